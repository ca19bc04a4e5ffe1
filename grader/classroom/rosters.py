"""Reads an LMS's gradebook export, or a plain list of students."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path

from grader.classroom.people import id_key, plain_id
from grader.classroom.tables import Line, Table, heading, number, rate_by, read_table
from grader.errors import UserError

# In these, a student's first id is the LMS's own number and means nothing elsewhere.
OWN_NUMBERS = ("canvas", "moodle")

_IDS = (
    *("id", "studentid", "sid", "studentnumber", "studentno", "idnumber", "userid", "uid"),
    *("identifier", "orgdefinedid", "sisuserid", "username", "login", "loginid", "sisloginid"),
    *("netid", "user", "email", "emailaddress", "mail"),
)
_NAMES = ("name", "fullname", "studentname", "student")
_FIRST = ("firstname", "givenname", "first", "forename")
_LAST = ("lastname", "surname", "familyname", "last")
_GROUP = ("group", "team")
_SUBMITTED = ("submitted", "submittedat", "submissiontime")

_CANVAS_ITEM = re.compile(r"(?P<title>.*) \((?P<id>\d+)\)", re.DOTALL)
_BRIGHTSPACE_ITEM = re.compile(r"(?P<title>.*) Points Grade\s*(<(?P<about>.*)>)?", re.IGNORECASE)
_BLACKBOARD_ITEM = re.compile(r"(?P<title>.*?)\s*\[(?P<about>[^\[]*)\]\s*\|(?P<id>\d+)")
_MOODLE_DATE = re.compile(r"(?P<stem>.+?) ?\(\D+\)")


@dataclass(frozen=True)
class Student:
    id: str
    name: str = ""
    aliases: tuple[str, ...] = ()
    group: str = ""
    submitted: str = ""
    status: str = ""
    due: str = ""
    line: Line = Line("", ())


@dataclass(frozen=True)
class Item:
    """An assignment's column in a gradebook."""

    index: int
    header: str
    title: str
    id: str
    points: Decimal | None


@dataclass(frozen=True)
class Roster:
    lms: str
    table: Table
    students: tuple[Student, ...]
    items: tuple[Item, ...] = ()


def read_roster(path: Path) -> Roster:
    table = read_table(path, _rate, "a column such as id, username, email or name")
    roster = _reader(table)(table)
    if not roster.students:
        raise UserError(f"{path} lists no students.")
    seen: dict[str, Student] = {}
    for student in roster.students:
        if not student.id:
            raise student.line.problem("this row has no student id. Fill it in or delete the row.")
        if re.fullmatch(r"\d([.,]\d+)?E\+\d+", student.id, re.IGNORECASE):
            raise student.line.problem(f"a spreadsheet rounded the id to {student.id}.")
        first = seen.setdefault(id_key(student.id), student)
        # A student in two sections is listed twice, which is harmless.
        if first is not student and (
            (first.name, first.aliases) != (student.name, student.aliases)
            or student.id == student.name
        ):
            raise student.line.problem(f"{student.id!r} also stands in {first.line.where}.")
    return replace(roster, students=tuple(seen.values()))


def _rate(cells: Sequence[str]) -> int:
    known = rate_by((*_IDS, *_NAMES, *_LAST), (*_FIRST, *_GROUP, *_SUBMITTED, "section"))(cells)
    return known + 2 * (moodle_dates(cells) is not None)


def _reader(table: Table) -> Callable[[Table], Roster]:
    if table.columns("id") and table.columns("section") and table.columns("student", "lastname"):
        has_points = any(_is_points_row(line) for line in table.lines[:3])
        if has_points or any(map(_CANVAS_ITEM.fullmatch, table.header)):
            return _canvas
    if table.columns("identifier") and table.columns("lastmodifiedgrade"):
        return _moodle
    if table.columns("endoflineindicator") or any(map(_BRIGHTSPACE_ITEM.fullmatch, table.header)):
        return _brightspace
    if any(map(_BLACKBOARD_ITEM.fullmatch, table.header)):
        return _blackboard
    if moodle_dates(table.header) and _translated_maximum(table) is not None:
        return _moodle
    return _plain


def _students(table: Table, lines: Sequence[Line], ids: Sequence[int]) -> Iterator[Student]:
    full, first, last = table.column(*_NAMES), table.column(*_FIRST), table.column(*_LAST)
    group, submitted = table.column(*_GROUP), table.column(*_SUBMITTED)
    for line in lines:
        parts = f"{line.get(first)} {line.get(last)}".strip()
        name = line.get(full) if full is not None and (first is None or last is None) else parts
        if first is not None and last is None and full is not None:
            name = f"{line.get(first)} {name}"
        aliases = tuple(dict.fromkeys(filter(None, (plain_id(line.get(index)) for index in ids))))
        if not ids:
            aliases = (name,) if name else ()
        yield Student(
            id=aliases[0] if aliases else "",
            name=name,
            aliases=aliases,
            group=line.get(group),
            submitted=line.get(submitted),
            line=line,
        )


def _plain(table: Table) -> Roster:
    return Roster("csv", table, tuple(_students(table, table.lines, table.columns(*_IDS))))


def _is_points_row(line: Line) -> bool:
    return "pointspossible" in map(heading, line.cells)


def _canvas(table: Table) -> Roster:
    own = table.column("id")
    name = table.column("student", "lastname")
    points = next((line for line in table.lines if _is_points_row(line)), Line("", ()))
    # The rows of posting policies and points stand before the students, and have no id.
    lines = [
        line
        for position, line in enumerate(table.lines)
        if line is not points and (line.get(own) or line.get(name) and position > 1)
    ]
    others = table.columns("sisuserid", "sisloginid", "integrationid")
    students = [
        replace(student, id=plain_id(student.line.get(own)))
        for student in _students(table, lines, others)
    ]
    students = [student for student in students if not _is_test_student(table, student)]
    items = [
        Item(index, cell, match["title"], match["id"], _points(points.get(index)))
        for index, cell in enumerate(table.header)
        if (match := _CANVAS_ITEM.fullmatch(cell))
    ]
    if not others:
        students = [replace(student, aliases=()) for student in students]
    return Roster("canvas", table, tuple(students), tuple(items))


def _is_test_student(table: Table, student: Student) -> bool:
    named = heading(student.name) in ("studenttest", "teststudent")
    return named and not student.line.get(table.column("sisuserid"))


def moodle_dates(header: Sequence[str]) -> tuple[int, int] | None:
    """Where 'Last modified (submission)' and 'Last modified (grade)' stand, in any language."""
    stems: dict[str, int] = {}
    for index, cell in enumerate(header):
        if (match := _MOODLE_DATE.fullmatch(cell)) and stems.setdefault(
            match["stem"], index
        ) != index:
            return stems[match["stem"]], index
    return None


def _translated_maximum(table: Table) -> int | None:
    """In a translated worksheet, the last column before the dates with one number throughout."""
    dates = moodle_dates(table.header)
    if not dates or not all(re.fullmatch(r"\D+\d+", line.get(0)) for line in table.lines):
        return None
    for index in range(dates[0] - 1, 1, -1):
        values = {number(line.get(index)) for line in table.lines}
        if len(values) == 1 and None not in values:
            return index
    return None


def _moodle(table: Table) -> Roster:
    identifier, grade = table.column("identifier"), table.column("grade")
    name, maximum = table.column("fullname"), table.column("maximumgrade")
    submitted, others = table.column("lastmodifiedsubmission"), table.columns(*_IDS)
    if identifier is None and (dates := moodle_dates(table.header)):
        identifier, name, submitted, maximum = 0, 1, dates[0], _translated_maximum(table)
        grade = maximum - 1 if maximum else None
        others = [index for index, cell in enumerate(table.lines[0].cells) if "@" in cell]
    if grade is None:
        raise UserError(f"{table.path} has no Grade column. Is the assignment graded in points?")
    status, group, due = table.column("status"), table.column(*_GROUP), table.column("duedate")
    students = [
        Student(
            id="".join(re.findall(r"\d+$", line.get(identifier))),
            name=line.get(name),
            aliases=tuple(filter(None, (line.get(at) for at in others if at != identifier))),
            group=line.get(group),
            submitted=line.get(submitted).strip("-"),
            status=line.get(status),
            due=line.get(due),
            line=line,
        )
        for line in table.lines
    ]
    points = next(filter(None, (number(line.get(maximum)) for line in table.lines)), None)
    item = Item(grade, table.header[grade], table.header[grade], "", points)
    return Roster("moodle", table, tuple(students), (item,))


def _brightspace(table: Table) -> Roster:
    if not table.columns("username", "orgdefinedid"):
        raise UserError(
            f"{table.path} needs a Username or OrgDefinedId column. Export it with one."
        )
    items = [
        Item(index, cell, match["title"], "", _figure_after("Max ?Points:", match["about"] or ""))
        for index, cell in enumerate(table.header)
        if (match := _BRIGHTSPACE_ITEM.fullmatch(cell))
    ]
    ids = table.columns("username", "orgdefinedid", "email")
    return Roster("brightspace", table, tuple(_students(table, table.lines, ids)), tuple(items))


def _blackboard(table: Table) -> Roster:
    if table.column("username") is None:
        raise UserError(f"{table.path} needs a Username column. Download it in English.")
    items = [
        Item(index, cell, match["title"], match["id"], _figure_after(":", match["about"]))
        for index, cell in enumerate(table.header)
        # Calculated totals are worth "up to" so many points, and take no upload.
        if (match := _BLACKBOARD_ITEM.fullmatch(cell)) and "up to" not in match["about"].lower()
    ]
    ids = table.columns("username", "studentid")
    return Roster("blackboard", table, tuple(_students(table, table.lines, ids)), tuple(items))


def _figure_after(label: str, text: str) -> Decimal | None:
    match = re.search(rf"{label}\s*([\d.,]+)", text, re.IGNORECASE)
    return _points(match[1]) if match else None


def _points(cell: str) -> Decimal | None:
    """An LMS writes points to two places at most, so its 1,000 is a thousand."""
    return number(cell) or number(re.sub(r"(?<=\d),(?=\d{3}$)", "", cell))
