"""Works out what Canvas lacks, and posts it one student at a time."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from tqdm import tqdm

from grader.classroom.export.plan import Entry, ExportPlan, plan_export
from grader.classroom.gradebook.feedback import feedback_text
from grader.classroom.gradebook.grades import Grade
from grader.classroom.lms.canvas import Canvas
from grader.classroom.lms.canvas_api import CanvasAssignment, CanvasFailure, signed
from grader.classroom.people import describe, printable
from grader.classroom.run.folder import GRADED, RunFolder
from grader.classroom.tables import figure
from grader.errors import UserError

MAX_FAILURES_IN_A_ROW = 5


@dataclass(frozen=True)
class Post:
    entry: Entry
    comment: tuple[str, str] | None

    def __str__(self) -> str:
        current = self.entry.cell.current
        before = figure(current) if isinstance(current, Decimal) else "no grade"
        parts = [f"{before} -> {figure(self.entry.score)}"] if self.entry.is_new else []
        parts += ["new comment"] if self.comment else []
        return f"{describe(self.entry.cell.student)}: {', '.join(parts)}"


def plan_posts(
    assignment: CanvasAssignment,
    folder: RunFolder,
    grades: Sequence[Grade],
    *,
    comments: bool,
    zero_missing: bool,
    overwrite: bool,
) -> tuple[list[Post], ExportPlan]:
    if any(g.penalty or g.slip_used for g in grades) and assignment.deducts_for_lateness():
        raise UserError(
            "Canvas deducts for lateness in this course, and so does course.yaml. "
            "Switch one of them off, or late students would pay twice."
        )
    plan = plan_export(
        grades,
        Canvas(),
        assignment.cells(),
        assignment.points,
        zero_missing=zero_missing,
        overwrite=overwrite,
    )
    if assignment.grades_groups:
        _leave_out_split_groups(plan, grades)
    posts = []
    for entry in plan.entries:
        comment = None
        if comments and entry.grade.status == GRADED:
            comment = signed(feedback_text(folder, entry.grade))
            if assignment.has_comment(entry.cell.student.id, comment[1]):
                comment = None
        if comment or entry.is_new:
            posts.append(Post(entry, comment))
    return posts, plan


def _leave_out_split_groups(plan: ExportPlan, grades: Sequence[Grade]) -> None:
    """Where grading one member grades all, a group can only be posted whole and alike."""
    sizes = Counter(grade.row.submission for grade in grades)
    scores = defaultdict(list)
    for entry in plan.entries:
        scores[entry.grade.row.submission].append(entry.score)
    entries, plan.entries = plan.entries, []
    for entry in entries:
        group = entry.grade.row.submission
        if group is None or scores[group] == [entry.score] * sizes[group]:
            plan.entries.append(entry)
        else:
            plan.left_out.append(
                f"{describe(entry.grade.row)}: Canvas would give this score to the whole group"
            )


def send(assignment: CanvasAssignment, posts: Sequence[Post]) -> list[str]:
    """Returns a line for each post that failed."""
    failures, in_a_row = [], 0
    for post in tqdm(posts, unit="student", disable=None):
        entry = post.entry
        try:
            if in_a_row >= MAX_FAILURES_IN_A_ROW:
                raise CanvasFailure("not tried, after so many failures.")
            assignment.post(
                entry.cell.student.id,
                entry.score if entry.is_new else None,
                post.comment,
                to_group=assignment.grades_groups and entry.grade.row.open_group,
            )
            in_a_row = 0
        except UserError as failure:
            in_a_row += 1
            failures.append(printable(f"{describe(entry.cell.student)}: {failure}"))
    return failures
