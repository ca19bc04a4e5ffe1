"""Moodle: its bulk download, worksheet and feedback files. `moodle_times` reads its times."""

from __future__ import annotations

import re
from collections.abc import Sequence

from grader.classroom.lms.base import Lms
from grader.classroom.lms.columns import GROUP, IDS, score_rows
from grader.classroom.lms.model import Item, Known, Roster, Scores, Sender, Student, Upload, Uploads
from grader.classroom.tables import Table, number, write_table
from grader.errors import UserError
from grader.submission.members import Member

_MOODLE = re.compile(
    r"(?P<owner>(?P<name>.*?)(?:_(?P<id>\d+))?)_assignsubmission_[a-z]+(?P<bar>_(?P<file>.*))?"
)

_MOODLE_DATE = re.compile(r"(?P<stem>.+?) ?\(\D+\)")


class Moodle(Lms):
    name = "moodle"
    has_own_numbers = has_teams = has_one_column = takes_grades = takes_feedback = True
    caps_scores = True  # it silently skips a grade above the maximum

    def read_download(self, members: list[Member], uploads: Uploads, known: Known) -> list[Member]:
        rest = []
        for member in members:
            if not (match := _MOODLE.fullmatch(member.parts[0])):
                rest.append(member)
                continue
            # A team's number may equal a participant's, so the name is part of the key.
            upload = uploads.setdefault(
                match["owner"],
                Upload("moodle", match["id"] or match["name"], (Sender(match["name"]),)),
            )
            ending = "_" if match["file"] else f"{match['bar'] or ''}/"
            upload.feedback_prefix = f"{match['owner']}_assignsubmission_file{ending}"
            upload.add(member, (*filter(None, [match["file"]]), *member.parts[1:]))
        return rest

    def recognises(self, table: Table) -> bool:
        is_english = table.columns("identifier") and table.columns("lastmodifiedgrade")
        return bool(is_english) or _translated_maximum(table) is not None

    def read_roster(self, table: Table) -> Roster:
        identifier, grade = table.column("identifier"), table.column("grade")
        name, maximum = table.column("fullname"), table.column("maximumgrade")
        submitted, others = table.column("lastmodifiedsubmission"), table.columns(*IDS)
        if identifier is None and (dates := moodle_dates(table.header)):
            identifier, name, submitted, maximum = 0, 1, dates[0], _translated_maximum(table)
            grade = maximum - 1 if maximum else None
            others = [index for index, cell in enumerate(table.lines[0].cells) if "@" in cell]
        if grade is None:
            raise UserError(
                f"{table.path} has no Grade column. Is the assignment graded in points?"
            )
        status, group, due = table.column("status"), table.column(*GROUP), table.column("duedate")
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

    def gradebook(self, roster: Roster, item: Item, scores: Scores) -> bytes:
        table, dates = roster.table, moodle_dates(roster.table.header)
        before = table.columns("identifier") or [0]
        after = table.columns("lastmodifiedgrade") or list(dates[1:] if dates else ())
        return write_table(score_rows(roster, item, scores, before, after), table.dialect)

    def feedback_path(self, student: Student, prefix: str) -> str:
        if prefix.startswith("Default group_assignsubmission"):
            return ""
        name = "".join(letter if letter.isalnum() else " " for letter in student.name).strip()
        prefix = prefix or f"{name or 'Participant'}_{student.id}_assignsubmission_file/"
        return f"{prefix}feedback.html"

    def export_notes(self, is_roster_new: bool, has_penalty: bool) -> list[str]:
        return ["Moodle skips a grade that changed after the worksheet was downloaded."]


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
