"""Writes the file that each LMS imports: one assignment's column, and no blank cell."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from grader.classroom.export.plan import Cell, ExportPlan
from grader.classroom.gradebook.grades import ZERO, Grade
from grader.classroom.people import plain_id
from grader.classroom.rosters import Item, Roster, Student, moodle_dates
from grader.classroom.run.folder import GRADED
from grader.classroom.tables import Dialect, Verbatim, figure, heading, number, write_table
from grader.errors import UserError

Cells = list[str | Decimal]

_CLOSED = {"ex": "excused", "excused": "excused", "exempt": "excused", "na": "not assigned (N/A)"}
_WAITING = "needsgrading"
_UNGRADED = ("", _WAITING, "inprogress")


def choose_item(roster: Roster, name: str | None) -> Item:
    """The column that `name` means: its heading, its title or its id."""
    items = list(roster.items)
    if name is not None and roster.lms != "moodle":
        wanted = " ".join(name.casefold().split())
        items = [
            item
            for item in items
            if wanted
            in {" ".join(t.casefold().split()) for t in (item.header, item.title, item.id)}
        ]
    if len(items) == 1:
        return items[0]
    if not roster.items:
        raise UserError(f"{roster.table.path} has no assignment column. Export it with one.")
    choices = "".join(f"\n  {item.header}" for item in items or roster.items)
    start = f"No column is called {name!r}. " if not items else ""
    raise UserError(f"{start}Say with --column which assignment this is:{choices}")


def places_in(roster: Roster, item: Item) -> list[Cell]:
    changeable = roster.table.column("gradecanbechanged")
    places = []
    for student in roster.students:
        cell = student.line.get(item.index)
        value = number(cell)
        closed = _CLOSED.get(heading(cell), "")
        if heading(student.line.get(changeable)) == "no":
            closed = "the grade is locked"
        current = None if heading(cell) in _UNGRADED else cell if value is None else value
        submitted = heading(cell) == _WAITING or heading(student.status).startswith("submitted")
        places.append(Cell(student, current, closed, submitted))
    return places


def gradebook_file(roster: Roster, item: Item, plan: ExportPlan) -> bytes:
    """May lower a score in `plan` to what the LMS takes, and says so in its notes."""
    table, dialect = roster.table, roster.table.dialect
    before: list[int] = []
    after: list[int] = []
    if roster.lms == "canvas":
        # Canvas reads the identity columns by position, and only these separators.
        delimiter = ";" if dialect.delimiter == ";" else ","
        encoding = "utf-8" if dialect.encoding == "utf-8" else "utf-8-sig"
        section = table.column("section")
        rows: list[Cells] = [["Student", "ID", "Section", Verbatim(item.header)]]
        for change in plan.changes:
            student = change.place.student
            name, group = student.name or student.id, student.line.get(section) or "None"
            rows.append([name, student.id, group, change.score])
        return write_table(rows, replace(dialect, delimiter=delimiter, encoding=encoding))
    if roster.lms == "moodle":
        _cap(plan, item)
        dates = moodle_dates(table.header)
        before = table.columns("identifier") or [0]
        after = table.columns("lastmodifiedgrade") or list(dates[1:] if dates else ())
    elif roster.lms == "brightspace":
        before = [
            index
            for index in sorted(table.columns("orgdefinedid", "username"))
            if all(plain_id(each.place.student.line.get(index)) for each in plan.changes)
        ]
        if not before:
            raise UserError(f"{table.path} has no id for some students. Export it with usernames.")
    else:
        before = table.columns("lastname", "firstname", "username")
        dialect = replace(dialect, quote_all=True)
    end = roster.lms == "brightspace"
    header: Cells = [Verbatim(table.header[index]) for index in (*before, item.index, *after)]
    rows = [header + ["End-of-Line Indicator"] * end]
    for change in plan.changes:
        identity, dates_after = (_copied(change.place.student, at) for at in (before, after))
        rows.append([*identity, change.score, *dates_after, *["#"] * end])
    return write_table(rows, dialect)


def _copied(student: Student, columns: Sequence[int]) -> Cells:
    cells = [re.sub(r'^="(\w+)"$', r"\1", student.line.get(index)) or "-" for index in columns]
    return [Verbatim(cell) if cell == "-" else cell for cell in cells]


def _cap(plan: ExportPlan, item: Item) -> None:
    """Moodle silently skips a grade above the maximum."""
    for position, change in enumerate(plan.changes):
        if item.points is not None and change.score > item.points:
            plan.changes[position] = replace(change, score=item.points)
            plan.notes.append(
                f"{change.grade.row.id}: {figure(change.score)} was lowered to Moodle's maximum."
            )


def plain_dialect(roster: Roster | None) -> Dialect:
    """For our own tables: UTF-8, with the marks that the instructor's spreadsheet expects."""
    if roster and roster.table.dialect.delimiter == ";":
        return Dialect(";", decimal=roster.table.dialect.decimal)
    return Dialect()


def plain_file(plan: ExportPlan, points: Decimal | None, dialect: Dialect) -> bytes:
    questions = list(plan.changes[0].grade.questions)
    totals = ["raw score", "adjustment", "late penalty", "score", "out of"]
    rows: list[Cells] = [["id", "name", "status", *questions, *totals]]
    for change in plan.changes:
        grade = change.grade
        figures = [*grade.questions.values(), grade.raw, grade.adjustment, grade.penalty]
        identity = [grade.row.id, grade.row.name or grade.row.id, grade.status]
        figures = figures if grade.status == GRADED else [ZERO] * len(figures)
        rows.append([*identity, *figures, change.score, points or grade.out_of])
    return write_table(rows, dialect)


def everyone_file(grades: Sequence[Grade], questions: Sequence[str], dialect: Dialect) -> bytes:
    """The run's own table. It has a row for everyone, so it is for reading, not for import."""
    totals = ["raw score", "adjustment", "days late", "late penalty", "score", "out of"]
    rows: list[Cells] = [["id", "name", "status", *questions, *totals, "submitted", "notes"]]
    for grade in grades:
        figures: Cells = [*grade.questions.values(), grade.raw, grade.adjustment]
        figures += [Decimal(grade.days_late), grade.penalty, grade.score]
        if grade.status != GRADED:
            figures = [""] * len(figures)
        notes = [grade.problem, *grade.row.notes, *map(str, grade.adjustments)]
        identity = [grade.row.id, grade.row.name, grade.status]
        ending = [grade.row.submitted, " ".join(filter(None, notes))]
        rows.append([*identity, *figures, grade.out_of, *ending])
    return write_table(rows, dialect)
