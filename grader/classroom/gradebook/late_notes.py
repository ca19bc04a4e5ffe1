"""What a run says of attempts and slip days."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from grader.classroom.gradebook.grades import Grade, final_grades
from grader.classroom.gradebook.slip_days import runs_beside
from grader.classroom.people import some_people
from grader.classroom.run.folder import ClassRun, Row, RunFolder
from grader.errors import UserError


def late_notes(run: ClassRun, grades: Sequence[Grade]) -> Iterator[tuple[str, list[str]]]:
    if passed_over := [grade.row for grade in grades if grade.passed_over]:
        note = (
            "A late attempt counts, though an earlier one was on time: "
            f"{some_people(passed_over)}. "
            "To count the best instead, put 'count: best' in the late policy."
        )
        yield note, [row.id for row in passed_over]
    if run.counts_best and not any(row.attempts for row in run.rows):
        yield "The best attempt counts, but this download holds only one of each student.", []
    unknown: dict[str, list[Row]] = {}
    for grade in grades:
        if grade.slip_before and grade.slip_before.why and grade.row.on_roster:
            unknown.setdefault(grade.slip_before.why, []).append(grade.row)
    for why, rows in unknown.items():
        yield f"The slip days of {some_people(rows)} are not known: {why}", [r.id for r in rows]


def slip_days_used(grades: Sequence[Grade]) -> dict[str, int]:
    return {grade.row.id: grade.slip_used for grade in grades if grade.slip_used}


def moved_slip_days(run: ClassRun, grades: Sequence[Grade]) -> list[Row]:
    """Who now spends other slip days than when the run was made."""
    now = slip_days_used(grades)
    return [row for row in run.rows if now.get(row.id) != run.slip_used.get(row.id)]


def notes_on_later_runs(folder: RunFolder, run: ClassRun) -> Iterator[str]:
    """Their grades may be in the LMS already, where nothing of ours can hold them back."""
    for place, later in runs_beside(folder) if run.slip else ():
        if later.slip and run.project in later.slip["earlier"]:
            with suppress(UserError):
                if moved := moved_slip_days(later, final_grades(place, later)):
                    yield (
                        f"Slip days have moved in {place.path.name}, for {some_people(moved)}. "
                        "Repeat its `grader class`, and export it again."
                    )
