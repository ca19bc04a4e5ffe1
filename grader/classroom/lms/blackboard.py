"""Blackboard Original: its bulk download and its gradebook."""

from __future__ import annotations

import os
import re
from dataclasses import replace

from grader.classroom.lms.base import Lms
from grader.classroom.lms.columns import figure_after, score_rows, students_in
from grader.classroom.lms.model import Item, Known, Roster, Scores, Sender, Student, Upload, Uploads
from grader.classroom.people import Directory
from grader.classroom.tables import Table, write_table
from grader.classroom.times import time_or_none
from grader.errors import UserError
from grader.submission.members import MB, Member, UnreadableSubmission

_BLACKBOARD = re.compile(
    r"(?P<head>.+?_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))"
)

_BLACKBOARD_ITEM = re.compile(r"(?P<title>.*?)\s*\[(?P<about>[^\[]*)\]\s*\|(?P<id>\d+)")


class Blackboard(Lms):
    name = "blackboard"
    takes_grades = True

    def read_download(self, members: list[Member], uploads: Uploads, known: Known) -> list[Member]:
        matches = [(member, _BLACKBOARD.fullmatch(member.parts[0])) for member in members]
        found = [(member, match) for member, match in matches if match]
        title = os.path.commonprefix([match["head"] for _, match in found]).rpartition("_")[0]
        senders: dict[str, Sender] = {}
        originals: dict[str, str] = {}
        for member, match in found:
            if not match["file"]:
                _read_receipt(member, match["head"], senders, originals)
        for member, match in found:
            sender = senders.get(match["head"]) or Sender(
                "", (_username(match["head"], title, known),)
            )
            label = sender.aliases[0]
            upload = uploads.setdefault(label, Upload("blackboard", label, (sender,)))
            file = originals.get(member.parts[0], match["file"])
            stamp = "{}-{}-{} {}:{}:{}".format(*match["time"].split("-"))
            time = None if stamp in upload.attempts else time_or_none(stamp)
            upload.add(member, (file, *member.parts[1:]) if file else (), stamp, time)
        return [member for member, match in matches if not match]

    def recognises(self, table: Table) -> bool:
        return any(map(_BLACKBOARD_ITEM.fullmatch, table.header))

    def read_roster(self, table: Table) -> Roster:
        if table.column("username") is None:
            raise UserError(f"{table.path} needs a Username column. Download it in English.")
        items = [
            Item(index, cell, match["title"], match["id"], figure_after(":", match["about"]))
            for index, cell in enumerate(table.header)
            # Calculated totals are worth "up to" so many points, and take no upload.
            if (match := _BLACKBOARD_ITEM.fullmatch(cell)) and "up to" not in match["about"].lower()
        ]
        ids = table.columns("username", "studentid")
        return Roster(
            "blackboard", table, tuple(students_in(table, table.lines, ids)), tuple(items)
        )

    def owners(
        self, upload: Upload, sender: Sender, students: Directory[Student], is_own_roster: bool
    ) -> list[Student]:
        return (students.with_id if is_own_roster else students.with_any_id)(upload.label)

    def gradebook(self, roster: Roster, item: Item, scores: Scores) -> bytes:
        names = roster.table.columns("lastname", "firstname", "username")
        dialect = replace(roster.table.dialect, quote_all=True)
        return write_table(score_rows(roster, item, scores, names), dialect)


def _read_receipt(
    receipt: Member, head: str, senders: dict[str, Sender], originals: dict[str, str]
) -> None:
    try:
        text = receipt.read(MB).decode("utf-8-sig", "replace")
    except UnreadableSubmission:
        return
    match = re.match(r"[^:\n]*: *([^\n]*) \(([^()\n]+)\)", text)
    if match and head.endswith(f"_{match[2]}"):
        senders[head] = Sender(match[1], (match[2],))
    values = re.findall(r"^\t[^:\n]*: ([^\r\n]*)", text, re.MULTILINE)
    for original, stored in zip(values, values[1:]):
        # A student's comment is in the receipt too, and must not rename another's file.
        if stored.startswith(receipt.name.removesuffix(".txt")):
            originals[stored] = re.split(r"[/\\]", original)[-1]


def _username(head: str, title: str, known: Known) -> str:
    """What follows the title that all files share, or more where usernames begin alike too."""
    starts = [bar.end() for bar in re.finditer("_", head) if bar.start() <= len(title)]
    options = [head[start:] for start in starts] or [head.rpartition("_")[2]]
    return next(filter(known, options), options[-1])
