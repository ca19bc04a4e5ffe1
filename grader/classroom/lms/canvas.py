"""Canvas: its bulk download and its gradebook. `canvas_api` posts to it directly."""

from __future__ import annotations

import re
from dataclasses import replace

from grader.classroom.lms.base import Lms
from grader.classroom.lms.columns import Cells, points_in, students_in
from grader.classroom.lms.model import Item, Known, Roster, Scores, Sender, Student, Upload, Uploads
from grader.classroom.people import Directory, names_agree, plain_id
from grader.classroom.tables import Line, Table, Verbatim, heading, write_table
from grader.submission.members import Member

_CANVAS_TAIL = re.compile(r"(?P<id>\d+)_(?:(?P<number>\d+)_(?P<file>.+)|(?:text|link)\.html)")

_CANVAS_ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<id>anon_[A-Za-z0-9]+)_\d+_(?P<file>.+)")

_CANVAS_REPEAT = re.compile(
    r"-(\d+|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.py$|\.gz$)", re.I
)

_CANVAS_ITEM = re.compile(r"(?P<title>.*) \((?P<id>\d+)\)", re.DOTALL)


class Canvas(Lms):
    name = "canvas"
    has_own_numbers = takes_grades = True
    untimed_note = (
        "A Canvas download carries no times. All that Canvas does not mark LATE is on time."
    )

    def read_download(self, members: list[Member], uploads: Uploads, known: Known) -> list[Member]:
        rest = []
        for member in members:
            text = member.parts[0]
            if match := _CANVAS_ANONYMOUS.fullmatch(text):
                name, late = "", bool(match["late"])
            else:
                # A group may be called team_1, and a file 2026_10_search.py.
                splits = [
                    tail
                    for bar in re.finditer("_", text)
                    if (tail := _CANVAS_TAIL.fullmatch(text, bar.end()))
                    and re.fullmatch(r"[^ ,.-]*", text[: bar.start()])
                ]
                if not splits:
                    rest.append(member)
                    continue
                match = max(splits, key=lambda tail: (len(tail["id"]) > 2, known(tail["id"])))
                head = text[: match.start()]
                name, late = head.removesuffix("LATE_").rstrip("_"), head.endswith("LATE_")
            label = match["id"]
            upload = uploads.setdefault(label, Upload("canvas", label, (Sender(name),)))
            upload.marked_late = late or bool(upload.marked_late)
            file = _CANVAS_REPEAT.sub("", match["file"] or "text.html")
            upload.add(member, (file, *member.parts[1:]))
        return rest

    def recognises(self, table: Table) -> bool:
        if not (
            table.columns("id")
            and table.columns("section")
            and table.columns("student", "lastname")
        ):
            return False
        has_points = any(_is_points_row(line) for line in table.lines[:3])
        return has_points or any(map(_CANVAS_ITEM.fullmatch, table.header))

    def read_roster(self, table: Table) -> Roster:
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
            for student in students_in(table, lines, others)
        ]
        students = [student for student in students if not _is_test_student(table, student)]
        items = [
            Item(index, cell, match["title"], match["id"], points_in(points.get(index)))
            for index, cell in enumerate(table.header)
            if (match := _CANVAS_ITEM.fullmatch(cell))
        ]
        if not others:
            students = [replace(student, aliases=()) for student in students]
        return Roster("canvas", table, tuple(students), tuple(items))

    def owners(
        self, upload: Upload, sender: Sender, students: Directory[Student], is_own_roster: bool
    ) -> list[Student]:
        if is_own_roster:  # whatever the name, which may be a group's
            return students.with_id(upload.label)
        return super().owners(upload, sender, students, is_own_roster)

    def may_be_a_group(self, upload: Upload, student: Student) -> bool:
        return not names_agree(upload.name, student)

    def gradebook(self, roster: Roster, item: Item, scores: Scores) -> bytes:
        # Canvas reads the identity columns by position, and only these separators.
        dialect, section = roster.table.dialect, roster.table.column("section")
        delimiter = ";" if dialect.delimiter == ";" else ","
        encoding = "utf-8" if dialect.encoding == "utf-8" else "utf-8-sig"
        rows: list[Cells] = [["Student", "ID", "Section", Verbatim(item.header)]]
        for student, score in scores:
            group = student.line.get(section) or "None"
            rows.append([student.name or student.id, student.id, group, score])
        return write_table(rows, replace(dialect, delimiter=delimiter, encoding=encoding))

    def export_notes(self, is_roster_new: bool, has_penalty: bool) -> list[str]:
        twice = "These scores include our late penalty. Keep Canvas's switched off."
        return super().export_notes(is_roster_new, has_penalty) + [twice] * has_penalty


def _is_points_row(line: Line) -> bool:
    return "pointspossible" in map(heading, line.cells)


def _is_test_student(table: Table, student: Student) -> bool:
    named = heading(student.name) in ("studenttest", "teststudent")
    return named and not student.line.get(table.column("sisuserid"))
