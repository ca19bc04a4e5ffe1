"""What an LMS's module may define. The defaults suit a plain download and a plain roster."""

from __future__ import annotations

from grader.classroom.lms.columns import IDS, students_in
from grader.classroom.lms.model import Item, Known, Roster, Scores, Sender, Student, Upload, Uploads
from grader.classroom.people import Directory, names_agree
from grader.classroom.tables import Table
from grader.submission.members import Member


class Lms:
    name = "plain"
    # A student's first id is the LMS's own number, which means nothing elsewhere.
    has_own_numbers = False
    # Its download and its gradebook use the same ids, so a name proves nothing.
    shares_ids = True
    # Its gradebook lists groups exactly as its download does, and both may be numbered alike.
    has_teams = False
    has_one_column = False
    caps_scores = False
    takes_grades = False
    takes_feedback = False
    untimed_note = ""

    def read_download(self, members: list[Member], uploads: Uploads, known: Known) -> list[Member]:
        """Files the members that it recognises under `uploads`, and returns the others."""
        return members

    def recognises(self, table: Table) -> bool:
        return False

    def read_roster(self, table: Table) -> Roster:
        return Roster("csv", table, tuple(students_in(table, table.lines, table.columns(*IDS))))

    def owners(
        self, upload: Upload, sender: Sender, students: Directory[Student], is_own_roster: bool
    ) -> list[Student]:
        """Whom the ids on an upload fit."""
        if not self.has_own_numbers:
            return students.with_aliases(sender.aliases)
        if is_own_roster:
            found = students.with_id(upload.label)
        else:
            found = students.with_aliases([upload.label, f"Participant {upload.label}"])
        # The number may be a team's, or from another series than the roster's.
        return [student for student in found if names_agree(sender.name, student)]

    def may_be_a_group(self, upload: Upload, student: Student) -> bool:
        return False

    def gradebook(self, roster: Roster, item: Item, scores: Scores) -> bytes:
        """The file to import: one assignment's column, and no blank cell."""
        raise NotImplementedError

    def feedback_path(self, student: Student, prefix: str) -> str:
        """Where a page goes in the zip of feedback; empty if the LMS would not take it."""
        return ""

    def export_notes(self, is_roster_new: bool, has_penalty: bool) -> list[str]:
        stale = (
            "If anyone was graded or excused since the run's roster, export with a new --roster."
        )
        return [] if is_roster_new else [stale]


class Plain(Lms):
    def owners(
        self, upload: Upload, sender: Sender, students: Directory[Student], is_own_roster: bool
    ) -> list[Student]:
        return students.with_any_id(upload.label)
