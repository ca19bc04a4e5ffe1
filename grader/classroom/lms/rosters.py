"""Reads an LMS's gradebook export, or a plain list of students."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from grader.classroom.lms import PLAIN, SYSTEMS, lms_called
from grader.classroom.lms.columns import rate_header
from grader.classroom.lms.model import Cell, Item, Roster, Student
from grader.classroom.lms.moodle import moodle_dates
from grader.classroom.people import id_key
from grader.classroom.tables import heading, number, read_table
from grader.errors import UserError


def read_roster(path: Path) -> Roster:
    table = read_table(path, _rate, "a column such as id, username, email or name")
    roster = next((lms for lms in SYSTEMS if lms.recognises(table)), PLAIN).read_roster(table)
    if not roster.students:
        raise UserError(f"{path} lists no students.")
    seen: dict[str, Student] = {}
    sections: dict[str, dict[str, None]] = {}
    section_at = next(iter(table.columns("section", "sections")), None)
    for student in roster.students:
        if not student.id:
            raise student.line.problem("this row has no student id. Fill it in or delete the row.")
        if re.fullmatch(r"\d([.,]\d+)?E\+\d+", student.id, re.IGNORECASE):
            raise student.line.problem(f"a spreadsheet rounded the id to {student.id}.")
        first = seen.setdefault(id_key(student.id), student)
        sections.setdefault(first.id, {})[student.line.get(section_at)] = None
        # A student in two sections is listed twice, which is harmless.
        if first is not student and (
            (first.name, first.aliases) != (student.name, student.aliases)
            or student.id == student.name
        ):
            raise student.line.problem(f"{student.id!r} also stands in {first.line.where}.")
    students = (replace(s, section=", ".join(filter(None, sections[s.id]))) for s in seen.values())
    github_at = table.column("githubusername")
    students = (replace(s, github=s.line.get(github_at).lstrip("@")) for s in students)
    return replace(roster, students=tuple(students))


def _rate(cells: Sequence[str]) -> int:
    return rate_header(cells) + 2 * (moodle_dates(cells) is not None)


_CLOSED = {"ex": "excused", "excused": "excused", "exempt": "excused", "na": "not assigned (N/A)"}

_WAITING = "needsgrading"

_UNGRADED = ("", _WAITING, "inprogress")


def choose_item(roster: Roster, name: str | None) -> Item:
    """The column that `name` means: its heading, its title or its id."""
    items = list(roster.items)
    if name is not None and not lms_called(roster.lms).has_one_column:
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


def cells_in(roster: Roster, item: Item) -> list[Cell]:
    changeable = roster.table.column("gradecanbechanged")
    cells = []
    for student in roster.students:
        text = student.line.get(item.index)
        value = number(text)
        closed = _CLOSED.get(heading(text), "")
        if heading(student.line.get(changeable)) == "no":
            closed = "the grade is locked"
        current = None if heading(text) in _UNGRADED else text if value is None else value
        submitted = heading(text) == _WAITING or heading(student.status).startswith("submitted")
        cells.append(Cell(student, current, closed, submitted))
    return cells
