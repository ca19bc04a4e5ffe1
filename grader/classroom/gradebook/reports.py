"""The pages and tables that a run leaves in its folder."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal
from pathlib import Path

from grader.classroom.gradebook import adjustments, summary
from grader.classroom.gradebook.feedback import feedback_page, load_result
from grader.classroom.gradebook.grades import Grade, final_grades
from grader.classroom.gradebook.marks import Marks
from grader.classroom.gradebook.mistakes import Tally, mistakes_in
from grader.classroom.gradebook.sheets import everyone_file, plain_dialect
from grader.classroom.lms.rosters import read_roster
from grader.classroom.run.folder import GRADED, NO_SUBMISSION, UNMARKED, ClassRun, Row, RunFolder
from grader.classroom.tables import Dialect, number, write_table
from grader.files import write_atomically


def write_reports(
    folder: RunFolder,
    run: ClassRun,
    before: ClassRun | None,
    grades: Sequence[Grade],
    moves: Sequence[Sequence[str]],
    dialect: Dialect,
) -> list[str]:
    """Returns further notes."""
    if not folder.adjustments.exists():
        write_atomically(folder.adjustments, write_table([adjustments.HEADER], dialect))
    reports = _reports(folder, run, grades, moves, dialect)
    earlier = {folder.feedback / _page_name(row) for row in (before.rows if before else [])}
    return folder.write_reports(run, before, reports, earlier)


def refresh_reports(folder: RunFolder) -> list[str]:
    """Brings the reports up to date with the marks, and grades nothing. Returns notes."""
    with folder.claimed():
        run = folder.load()
        marks = Marks.read(folder, run)
        grades, run.marks_seen = final_grades(folder, run, marks=marks), marks.last
        dialect = plain_dialect(read_roster(folder.roster) if folder.roster.exists() else None)
        notes = write_reports(folder, run, run, grades, (), dialect)
        for grade in grades:  # or the next regrade would list every mark as a score that it moved
            grade.row.reported = summary.outcome(grade)
        folder.finish(run)
    return notes


def _reports(
    folder: RunFolder,
    run: ClassRun,
    grades: Sequence[Grade],
    moves: Sequence[Sequence[str]],
    dialect: Dialect,
) -> Iterator[tuple[Path, str | bytes]]:
    tally = Tally()
    titles: dict[str, str] = {}
    for grade in grades:
        if grade.status != NO_SUBMISSION:
            result = load_result(folder, grade)
            if result and grade.status in (GRADED, UNMARKED):
                hidden = folder.read_hidden(grade.row.submission or "")
                tally.add(grade.row.id, mistakes_in(result, hidden))
                titles |= {question.id: question.title for question in result.questions}
            yield folder.feedback / _page_name(grade.row), feedback_page(run, grade, result)
    yield folder.summary, summary.summary_page(run, grades, tally, titles)
    yield folder.grades, everyone_file(grades, list(run.points), dialect)
    if moves:
        rows = [[*row[:2], *map(_as_figure, row[2:4]), row[4]] for row in moves]
        yield folder.changes, write_table([summary.MOVES_HEADER, *rows], dialect)


def _page_name(row: Row) -> str:
    return f"{row.key}.html"


def _as_figure(text: str) -> str | Decimal:
    value = number(text)
    return text if value is None else value
