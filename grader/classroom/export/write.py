"""`grader export`: the files that an LMS imports."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from grader.classroom.export.plan import ExportPlan, plan_export
from grader.classroom.gradebook.feedback import feedback_page, load_result
from grader.classroom.gradebook.grades import ZERO, Grade
from grader.classroom.gradebook.late_notes import moved_slip_days, notes_on_later_runs
from grader.classroom.gradebook.reports import refresh_reports
from grader.classroom.gradebook.sheets import plain_dialect, with_sections
from grader.classroom.lms import lms_called
from grader.classroom.lms.base import Lms
from grader.classroom.lms.columns import Cells
from grader.classroom.lms.model import Cell, Student
from grader.classroom.lms.rosters import cells_in, choose_item, read_roster
from grader.classroom.people import describe, some_people
from grader.classroom.run.folder import GRADED, ClassRun, RunFolder
from grader.classroom.run.ledger import Ledger
from grader.classroom.tables import Dialect, figure, write_table
from grader.errors import UserError
from grader.files import encoded, write_atomically
from grader.zipping import zipped


@dataclass(frozen=True)
class Request:
    to: str
    output: Path
    column: str | None = None
    points: Decimal | None = None
    roster: Path | None = None
    zero_missing: bool = False
    overwrite: bool = False


def export(
    folder: RunFolder, run: ClassRun, grades: Sequence[Grade], request: Request
) -> list[str]:
    """Writes the files, and returns what to tell the instructor."""
    lms, source = lms_called(request.to), request.roster or folder.roster
    roster = read_roster(source) if request.roster or source.exists() else None
    if lms.takes_grades and (roster is None or roster.lms != lms.name):
        raise UserError(
            f"This needs the gradebook as {lms.name.title()} exports it, for the students' ids, "
            "the column and the grades already there. Give it with --roster."
        )
    item = (
        choose_item(roster, request.column)
        if roster and (lms.takes_grades or request.column)
        else None
    )
    points = request.points or (item.points if item else None)
    if item and not points:
        raise UserError(f"The gradebook gives {item.title} no points. Give them with --points.")
    if roster and item and lms.takes_grades:
        cells = cells_in(roster, item)
    else:
        cells = [Cell(Student(grade.row.id)) for grade in grades if grade.row.on_roster]
    plan = plan_export(
        grades, lms, cells, points, zero_missing=request.zero_missing, overwrite=request.overwrite
    )
    if not plan.entries:
        raise UserError("\n".join(["There is no grade to export.", *plan.report()]))

    if roster and item and lms.takes_grades:
        if lms.caps_scores and item.points is not None:
            plan.cap(item.points)
        content = lms.gradebook(roster, item, [(e.cell.student, e.score) for e in plan.entries])
        has_penalty = any(entry.grade.penalty or entry.grade.slip_used for entry in plan.entries)
        plan.notes += lms.export_notes(request.roster is not None, has_penalty)
    else:
        content = _plain_file(plan, points, plain_dialect(roster))
    files = {request.output: content}
    column = f" for {item.title}" if item and not lms.has_one_column else ""
    out_of = figure(points or grades[0].out_of)
    lines = [f"Wrote {len(plan.entries)} grades{column}, out of {out_of}, to {request.output}."]
    if points and points != grades[0].out_of:
        lines.append(f"They are scaled from the project's {figure(grades[0].out_of)} points.")
    if lms.takes_feedback:
        feedback = request.output.parent / f"{request.output.stem}-feedback.zip"
        files[feedback] = _feedback_zip(lms, folder, run, plan)
        lines.append(f"Wrote their feedback to {feedback}.")
    _write(files, folder, source)
    if moved := moved_slip_days(run, grades):
        plan.notes.append(
            f"Slip days have moved since the run, and count as they are now: {some_people(moved)}."
        )
    plan.notes += notes_on_later_runs(folder, run)
    # feedback/ is handed out with an export.
    if run.slip or Ledger(folder.marks).last() != run.marks_seen:
        try:
            lines += refresh_reports(folder)
        except UserError as problem:
            lines.append(f"The pages in feedback/ may lack the latest marks. {problem}")
    return lines + plan.report()


def _plain_file(plan: ExportPlan, points: Decimal | None, dialect: Dialect) -> bytes:
    questions = list(plan.entries[0].grade.questions)
    totals = ["raw score", "adjustment", "late penalty", "score", "out of"]
    rows: list[Cells] = [["id", "name", "status", *questions, *totals]]
    for entry in plan.entries:
        grade = entry.grade
        figures = [*grade.questions.values(), grade.raw, grade.adjustment, grade.penalty]
        identity = [grade.row.id, grade.row.name or grade.row.id, grade.status]
        figures = figures if grade.status == GRADED else [ZERO] * len(figures)
        rows.append([*identity, *figures, entry.score, points or grade.out_of])
    return write_table(with_sections(rows, [entry.grade for entry in plan.entries]), dialect)


def _feedback_zip(lms: Lms, folder: RunFolder, run: ClassRun, plan: ExportPlan) -> bytes:
    graded = [entry for entry in plan.entries if entry.grade.status == GRADED]
    sharers = Counter(row.feedback_prefix for row in run.rows if row.feedback_prefix)
    adjusted = {e.grade.row.feedback_prefix: e.grade for e in graded if e.grade.has_own_adjustments}
    pages = {}
    for entry in graded:
        grade, prefix = entry.grade, entry.grade.row.feedback_prefix
        if not (path := lms.feedback_path(entry.cell.student, prefix)):
            plan.notes.append(
                f"{describe(grade.row)}: {lms.name.title()} takes no feedback file for this group. "
                "Hand out the page in feedback/."
            )
        elif path not in pages:
            # A team shares one folder, so its page holds nothing of any one member.
            is_personal = sharers[prefix] < 2
            shown = grade if is_personal else adjusted.get(prefix, grade)
            pages[path] = encoded(
                feedback_page(run, shown, load_result(folder, grade), is_personal)
            )
    return zipped(pages)


def _write(files: Mapping[Path, bytes], folder: RunFolder, roster: Path) -> None:
    for path in files:
        if folder.owns(path):
            raise UserError(f"{path} is one of the run's own files. Choose another name.")
        old = path.read_bytes() if path.is_file() else b""
        if roster.is_file() and old == roster.read_bytes():
            raise UserError(f"{path} is the roster. Choose another name.")
        if old and not _receipt(folder, old).exists():
            raise UserError(f"{path} is edited, or no export of this run. Choose another name.")
    for path, content in files.items():
        write_atomically(path, content)
        write_atomically(_receipt(folder, content), b"")


def _receipt(folder: RunFolder, content: bytes) -> Path:
    return folder.path / ".exported" / hashlib.sha256(content).hexdigest()
