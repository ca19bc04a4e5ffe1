"""Decides which grades may go to an LMS. Files and the Canvas API follow the same rules."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal
from pathlib import Path

from grader.classroom.gradebook.grades import ZERO, Grade
from grader.classroom.gradebook.slip_days import earlier_runs, slip_terms
from grader.classroom.lms.base import Lms
from grader.classroom.lms.model import Cell, Student
from grader.classroom.people import Directory, describe, names_agree, printable
from grader.classroom.run.folder import GRADED, NO_SUBMISSION, ClassRun, RunFolder
from grader.classroom.run.result_cache import project_digest
from grader.classroom.tables import figure, rounded
from grader.classroom.times import parse_time
from grader.course.loading import PACKAGE, load_course, load_project
from grader.errors import UserError


@dataclass(frozen=True)
class Entry:
    grade: Grade
    cell: Cell
    score: Decimal

    @property
    def is_new(self) -> bool:
        return self.cell.current != self.score


@dataclass
class ExportPlan:
    entries: list[Entry] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def cap(self, most: Decimal) -> None:
        for position, entry in enumerate(self.entries):
            if entry.score > most:
                self.entries[position] = replace(entry, score=most)
                self.notes.append(
                    f"{entry.grade.row.id}: {figure(entry.score)} was lowered to the maximum."
                )

    def report(self, title: str = "Left out") -> list[str]:
        heading = [f"{title} ({len(self.left_out)}):"] if self.left_out else []
        lines = [*heading, *(f"  {line}" for line in self.left_out), *self.notes]
        return list(map(printable, lines))


def current_run(folder: RunFolder, as_graded: bool = False) -> ClassRun:
    """The finished run, unless the staff have since changed something that it rests on."""
    run = folder.load()
    if not as_graded and (changed := _changed_since(run, folder)):
        raise UserError(
            f"{changed} has changed since the run. Repeat its `grader class` first, or pass "
            "--as-graded for the scores as they were."
        )
    # Where the best attempt counts, a regrade may pick one that takes other slip days.
    for place, earlier in () if as_graded else earlier_runs(folder, run):
        if earlier.counts_best and (changed := _changed_since(earlier, place)):
            raise UserError(
                f"{changed} has changed since the run in {place.path}, which this one's slip days "
                "rest on. Repeat that run's `grader class` first, or pass --as-graded."
            )
    return run


def _changed_since(run: ClassRun, folder: RunFolder) -> str:
    if folder.corrections() != run.corrections:
        return "mapping.csv or replacements/"
    root = Path(run.course)
    # The bundled course changes with an upgrade, which is no wish for a regrade.
    if root.is_relative_to(PACKAGE) or not (root / "course.yaml").is_file():
        return ""
    course = load_course(root)
    policies = course.settings.get("late") or {}
    if json.loads(json.dumps(policies.get(run.project))) != run.late:
        return "The late policy in course.yaml"
    if slip_terms(course.settings, run.project) != run.slip:
        return "slip_days, or an earlier project's late policy, in course.yaml"
    is_kept = run.project in course.project_ids
    if is_kept and project_digest(load_project(course, run.project)) != run.project_digest:
        return f"A case, check or setting of {run.project}"
    return ""


def plan_export(
    grades: Sequence[Grade],
    lms: Lms,
    cells: Sequence[Cell],
    points: Decimal | None,
    *,
    zero_missing: bool,
    overwrite: bool,
) -> ExportPlan:
    if zero_missing:
        check_who_is_missing(grades)
    directory = Directory(cell.student for cell in cells)
    by_id = {cell.student.id: cell for cell in cells}
    found = [_find(grade, lms, directory) for grade in grades]
    claims = Counter(students[0].id for students in found if len(students) == 1)
    plan = ExportPlan()
    for grade, students in zip(grades, found):
        if len(students) != 1 or claims[students[0].id] > 1:
            why = "the ids fit several students" if students else "not in this gradebook"
            if not grade.row.on_roster:
                why = grade.row.problem
        else:
            cell = by_id[students[0].id]
            entry = Entry(grade, cell, grade.scaled(points) if grade.status == GRADED else ZERO)
            why = _objection(entry, zero_missing, overwrite)
            if not why:
                plan.entries.append(entry)
        if why:
            plan.left_out.append(f"{describe(grade.row)}: {why}")
    plan.left_out += [
        f"{describe(cell.student)}: not in this run (give `grader class` this --roster)"
        for cell in cells
        if cell.student.id not in claims
    ]
    return plan


def _find(grade: Grade, lms: Lms, directory: Directory[Student]) -> list[Student]:
    row = grade.row
    if not row.on_roster:
        return []
    if not lms.takes_grades:
        return directory.with_id(row.id)
    if lms.name in row.numbers:
        found = directory.with_id(row.numbers[lms.name])
        # A run with no roster cannot tell a team's number from a participant's.
        unchecked = lms.has_teams and not row.aliases
        return [student for student in found if not unchecked or names_agree(row.name, student)]
    return directory.with_aliases(row.aliases)


def _objection(entry: Entry, zero_missing: bool, overwrite: bool) -> str:
    grade, cell = entry.grade, entry.cell
    if cell.closed:
        return cell.closed
    if grade.status == NO_SUBMISSION:
        if cell.has_submitted:
            return "the LMS has a submission that the download lacks"
        if not zero_missing:
            return "no submission (--zero-missing gives a zero)"
    elif grade.status != GRADED:
        return f"{grade.status}: {grade.problem}"
    elif _is_later(cell.student.submitted, grade.row.submitted):
        return (
            f"the work was replaced on {cell.student.submitted}; download it again, and repeat "
            "`grader class`"
        )
    if cell.current is not None and entry.is_new and not overwrite:
        current = figure(cell.current) if isinstance(cell.current, Decimal) else cell.current
        return (
            f"already has {current}; ours is {figure(rounded(entry.score))} (--overwrite sets it)"
        )
    return ""


def _is_later(listed: str, graded: str) -> bool:
    with suppress(ValueError, TypeError):
        return parse_time(listed) > parse_time(graded)
    return False


def check_who_is_missing(grades: Sequence[Grade]) -> None:
    """A student who seems to have handed nothing in may own work that has no owner yet."""
    labels = sorted(
        {grade.row.label for grade in grades if grade.row.open_group or not grade.row.on_roster}
    )
    if labels and any(grade.status == NO_SUBMISSION for grade in grades):
        raise UserError(
            "No zeros can be given while these submissions may belong to students who seem to "
            f"have none: {printable(', '.join(labels))}. List all of their students in "
            "mapping.csv, or mark them ignore, and repeat `grader class`."
        )
