"""Reading and writing the columns that gradebooks have in common."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from grader.classroom.lms.model import Item, Roster, Scores, Student
from grader.classroom.people import plain_id
from grader.classroom.tables import Line, Table, Verbatim, number, rate_by

IDS = (
    *("id", "studentid", "sid", "studentnumber", "studentno", "idnumber", "userid", "uid"),
    *("identifier", "orgdefinedid", "sisuserid", "username", "login", "loginid", "sisloginid"),
    *("netid", "user", "email", "emailaddress", "mail"),
)

NAMES = ("name", "fullname", "studentname", "student")

_FIRST = ("firstname", "givenname", "first", "forename")

_LAST = ("lastname", "surname", "familyname", "last")

GROUP = ("group", "team")

_SUBMITTED = ("submitted", "submittedat", "submissiontime")

Cells = list[str | Decimal]


def rate_header(cells: Sequence[str]) -> int:
    return rate_by((*IDS, *NAMES, *_LAST), (*_FIRST, *GROUP, *_SUBMITTED, "section"))(cells)


def students_in(table: Table, lines: Sequence[Line], ids: Sequence[int]) -> Iterator[Student]:
    full, first, last = table.column(*NAMES), table.column(*_FIRST), table.column(*_LAST)
    group, submitted = table.column(*GROUP), table.column(*_SUBMITTED)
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


def figure_after(label: str, text: str) -> Decimal | None:
    match = re.search(rf"{label}\s*([\d.,]+)", text, re.IGNORECASE)
    return points_in(match[1]) if match else None


def points_in(cell: str) -> Decimal | None:
    """An LMS writes points to two places at most, so its 1,000 is a thousand."""
    return number(cell) or number(re.sub(r"(?<=\d),(?=\d{3}$)", "", cell))


def score_rows(
    roster: Roster, item: Item, scores: Scores, before: Sequence[int], after: Sequence[int] = ()
) -> list[Cells]:
    """The header and each score, between columns that are copied from the roster."""
    rows: list[Cells] = [[Verbatim(roster.table.header[i]) for i in (*before, item.index, *after)]]
    return rows + [[*_copied(s, before), score, *_copied(s, after)] for s, score in scores]


def _copied(student: Student, columns: Sequence[int]) -> Cells:
    cells = [re.sub(r'^="(\w+)"$', r"\1", student.line.get(index)) or "-" for index in columns]
    return [Verbatim(cell) if cell == "-" else cell for cell in cells]
