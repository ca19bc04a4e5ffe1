"""Brightspace: its bulk download and its gradebook."""

from __future__ import annotations

import re

from grader.classroom.lms.base import Lms
from grader.classroom.lms.columns import figure_after, score_rows, students_in
from grader.classroom.lms.model import Item, Known, Roster, Scores, Sender, Upload, Uploads
from grader.classroom.people import plain_id
from grader.classroom.tables import Table, write_table
from grader.classroom.times import time_or_none
from grader.errors import UserError
from grader.submission.members import Member

_BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-\d+ - (?P<name>.+?) ?- "
    r"(?P<day>(?:(?!- ).)*?\d{4}(?:-\d\d-\d\d)?,?) (?P<hour>\d{1,2})[: .]?(?P<minute>\d\d)"
    r"(?P<half>\s?[AaPp][Mm])?(?: - (?P<file>.+))?"
)

_BRIGHTSPACE_ITEM = re.compile(r"(?P<title>.*) Points Grade\s*(<(?P<about>.*)>)?", re.IGNORECASE)


class Brightspace(Lms):
    name = "brightspace"
    shares_ids = False
    takes_grades = True

    def read_download(self, members: list[Member], uploads: Uploads, known: Known) -> list[Member]:
        rest = []
        for member in members:
            text = member.parts[0]
            # Some sites write underscores for spaces; the file's own name keeps them.
            if not (match := _BRIGHTSPACE.fullmatch(text.replace("_", " "))):
                rest.append(member)
                continue
            label, file = match["id"], text[match.start("file") :] if match["file"] else ""
            first, _, name = match["name"].partition(" - ")
            own_id = text[match.start("name") :][: len(first)]
            has_id = name and (known(own_id) or re.fullmatch(r"\S*\d\S*", first))
            sender = Sender(name, (own_id,)) if has_id else Sender(match["name"])
            upload = uploads.setdefault(label, Upload("brightspace", label, (sender,)))
            stamp = f"{match['day']} {match['hour']}:{match['minute']}{match['half'] or ''}"
            time = None if stamp in upload.attempts else time_or_none(stamp)
            upload.add(member, (*filter(None, [file]), *member.parts[1:]), stamp, time)
        return [member for member in rest if member.path != "index.html"]

    def recognises(self, table: Table) -> bool:
        has_item = any(map(_BRIGHTSPACE_ITEM.fullmatch, table.header))
        return has_item or bool(table.columns("endoflineindicator"))

    def read_roster(self, table: Table) -> Roster:
        if not table.columns("username", "orgdefinedid"):
            raise UserError(
                f"{table.path} needs a Username or OrgDefinedId column. Export it with one."
            )
        items = [
            Item(
                index, cell, match["title"], "", figure_after("Max ?Points:", match["about"] or "")
            )
            for index, cell in enumerate(table.header)
            if (match := _BRIGHTSPACE_ITEM.fullmatch(cell))
        ]
        ids = table.columns("username", "orgdefinedid", "email")
        return Roster(
            "brightspace", table, tuple(students_in(table, table.lines, ids)), tuple(items)
        )

    def gradebook(self, roster: Roster, item: Item, scores: Scores) -> bytes:
        table = roster.table
        ids = [
            index
            for index in sorted(table.columns("orgdefinedid", "username"))
            if all(plain_id(student.line.get(index)) for student, _ in scores)
        ]
        if not ids:
            raise UserError(f"{table.path} has no id for some students. Export it with usernames.")
        header, *rows = score_rows(roster, item, scores, ids)
        ended = [[*header, "End-of-Line Indicator"], *([*row, "#"] for row in rows)]
        return write_table(ended, table.dialect)
