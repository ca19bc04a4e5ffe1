"""Our own tables of grades."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal

from grader.classroom.gradebook.grades import Grade
from grader.classroom.lms.columns import Cells
from grader.classroom.lms.model import Roster
from grader.classroom.run.folder import GRADED
from grader.classroom.tables import Dialect, write_table


def plain_dialect(roster: Roster | None) -> Dialect:
    """For our own tables: UTF-8, with the marks that the instructor's spreadsheet expects."""
    if roster and roster.table.dialect.delimiter == ";":
        return Dialect(";", decimal=roster.table.dialect.decimal)
    return Dialect()


def everyone_file(grades: Sequence[Grade], questions: Sequence[str], dialect: Dialect) -> bytes:
    """The run's own table. It has a row for everyone, so it is for reading, not for import."""
    totals = ["raw score", "adjustment", "days late", "late penalty", "score", "out of"]
    slip = ["slip days used", "slip days left"] * any(grade.slip_left for grade in grades)
    rows: list[Cells] = [["id", "name", "status", *questions, *totals, *slip, "submitted", "notes"]]
    for grade in grades:
        figures: Cells = [*grade.questions.values(), grade.raw, grade.adjustment]
        figures += [Decimal(grade.days_late), grade.penalty, grade.score]
        if grade.status != GRADED:
            figures = [""] * len(figures)
        notes = [grade.problem, *grade.row.notes, grade.attempt_note, *map(str, grade.adjustments)]
        identity = [grade.row.id, grade.row.name, grade.status]
        ending = [grade.row.submitted, " ".join(filter(None, notes))]
        rows.append([*identity, *figures, grade.out_of, *_slip_days(grade), *ending])
    return write_table(with_sections(rows, grades), dialect)


def _slip_days(grade: Grade) -> Cells:
    if grade.slip_left is None:
        return []
    days = [grade.slip_used if grade.status == GRADED else None, grade.slip_left.exact]
    return ["" if each is None else Decimal(each) for each in days]


def with_sections(rows: list[Cells], grades: Sequence[Grade]) -> list[Cells]:
    """Adds a last column to a header and a row for each grade, if the roster has sections."""
    sections = [grade.row.section for grade in grades]
    return [[*r, s] for r, s in zip(rows, ["section", *sections])] if any(sections) else rows
