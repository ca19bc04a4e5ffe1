"""`grader term`: one table over several runs."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path

from grader.classroom.export.plan import ExportPlan, check_who_is_missing, current_run
from grader.classroom.gradebook.grades import ZERO, Grade, final_grades
from grader.classroom.gradebook.sheets import plain_dialect, with_sections
from grader.classroom.gradebook.slip_days import Runs, earlier_runs
from grader.classroom.late import read_policy
from grader.classroom.lms.columns import Cells
from grader.classroom.lms.rosters import read_roster
from grader.classroom.people import SHARE_AN_ID, Directory, describe, lookalikes, same_people
from grader.classroom.run.folder import GRADED, NO_SUBMISSION, RunFolder
from grader.classroom.tables import write_table
from grader.errors import UserError
from grader.files import write_atomically


@dataclass
class _Student:
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    # By project.
    grades: dict[str, Grade] = field(default_factory=dict)

    @property
    def with_section(self) -> Grade:
        """The last grade whose roster gave a section, if any did."""
        return max(reversed(self.grades.values()), key=lambda grade: bool(grade.row.section))


def write_term(
    paths: Sequence[Path], output: Path, as_graded: bool, zero_missing: bool
) -> list[str]:
    """Writes the table, and returns what to tell the instructor."""
    runs = _read_runs(paths, as_graded)
    students: list[_Student] = []
    plan, out_of = ExportPlan(), ZERO
    for folder, run in runs:
        grades = final_grades(folder, run)
        if zero_missing:
            check_who_is_missing(grades)
        out_of += grades[0].out_of
        _join(students, run.project, [grade for grade in grades if grade.row.on_roster])
        strays = [grade for grade in grades if not grade.row.on_roster]
        plan.left_out += [f"{describe(g.row)}, {run.project}: {g.row.problem}" for g in strays]
    has_slip = any(run.slip for _, run in runs)
    slip_columns = ["slip days used", "slip days left"] * has_slip
    projects = [run.project for _, run in runs]
    rows: list[Cells] = [["id", "name", *projects, "total", "out of", *slip_columns, "notes"]]
    directory = Directory(students)
    for student in students:
        cells, gaps = _scores(student, lookalikes(directory, student), runs, zero_missing)
        total = "" if gaps else sum(map(Decimal, cells), ZERO)
        slip = _slip_days(student, runs) if has_slip else []
        rows.append([student.id, student.name, *cells, total, out_of, *slip, " ".join(gaps)])
        plan.left_out += [f"{describe(student)}, {gap}" for gap in gaps]
    rows = with_sections(rows, [student.with_section for student in students])
    roster = next((folder.roster for folder, _ in runs if folder.roster.exists()), None)
    _write(output, write_table(rows, plain_dialect(read_roster(roster) if roster else None)), runs)
    return [
        f"Wrote {len(students)} students over {', '.join(projects)} to {output}.",
        *plan.report("Scores that the table lacks"),
    ]


def _read_runs(paths: Sequence[Path], as_graded: bool) -> Runs:
    runs, places = [], {}
    for folder in map(RunFolder, paths):
        folder.load()
        try:
            run = current_run(folder, as_graded)
        except UserError as problem:
            raise UserError(f"{folder.path}: {problem}") from problem
        if run.project in places:
            raise UserError(f"{folder.path} is a second run of {run.project}. Give one of each.")
        places[run.project] = folder.path.resolve()
        runs.append((folder, run))
    for folder, run in runs:
        for place, earlier in earlier_runs(folder, run):
            if places.get(earlier.project) not in (None, place.path.resolve()):
                raise UserError(f"The slip days of {folder.path} rest on {place.path}. Give that.")
    return runs


def _join(students: list[_Student], project: str, grades: Sequence[Grade]) -> None:
    directory = Directory(students)
    matches = [same_people(directory, grade.row) for grade in grades]
    if students and grades and not any(matches):
        raise UserError(f"No student of {project} has an id of the runs before it. {SHARE_AN_ID}")
    for grade, found in zip(grades, matches):
        row = grade.row
        if len(found) > 1 or (found and project in found[0].grades):
            raise UserError(
                f"The ids of {describe(row)} in {project} fit several students. {SHARE_AN_ID}"
            )
        if not found:
            # A Moodle participant's number holds for one assignment only.
            lasting = row.aliases if row.numbers.get("moodle") == row.id else ()
            found = [_Student(next(iter(lasting), row.id), row.name)]
            students += found
        found[0].aliases = tuple(dict.fromkeys([*found[0].aliases, *row.aliases]))
        found[0].grades[project] = grade


def _scores(
    student: _Student, alike: Sequence[_Student], runs: Runs, zero_missing: bool
) -> tuple[Cells, list[str]]:
    """A cell for each run, and why any of them is no score."""
    cells: Cells = []
    gaps = []
    twins = [each for each in alike if not each.grades.keys() & student.grades.keys()]
    for folder, run in runs:
        grade = student.grades.get(run.project)
        twin = next((each for each in twins if run.project in each.grades), None)
        # A run without a roster has no row for those who handed nothing in.
        absent = "not in this run" if twin or folder.roster.exists() else NO_SUBMISSION
        status = grade.status if grade else absent
        if grade and status == GRADED:
            cells.append(grade.score)
        elif status == NO_SUBMISSION and zero_missing:
            cells.append(ZERO)
        else:
            cells.append(status)
            why = grade.problem if grade else "give its `grader class` a --roster that lists them."
            why = f"is {describe(twin)} the same student? {SHARE_AN_ID}" if twin else why
            why = "--zero-missing gives a zero." if status == NO_SUBMISSION else why
            gaps.append(f"{run.project}: {status}: {why}")
    return cells, gaps


def _slip_days(student: _Student, runs: Runs) -> Cells:
    """Used and left, after the student's project that was due last."""
    own = [
        (read_policy(run.late).due, run.project, run.slip["days"])
        for _, run in runs
        if run.late and run.slip and run.project in student.grades
    ]
    if own:
        _, project, days = max(own)
        left = student.grades[project].slip_left
        if left and left.exact is not None:
            return [Decimal(days - left.exact), Decimal(left.exact)]
    return ["unknown", "unknown"]


def _write(path: Path, content: bytes, runs: Runs) -> None:
    def receipts(table: bytes) -> list[Path]:
        name = f"term-{hashlib.sha256(table).hexdigest()}"
        return [folder.path / ".exported" / name for folder, _ in runs]

    if any(folder.owns(path) for folder, _ in runs):
        raise UserError(f"{path} is one of a run's own files. Choose another name.")
    old = path.read_bytes() if path.is_file() else b""
    if old and not any(map(Path.exists, receipts(old))):
        raise UserError(f"{path} is edited, or no table of these runs. Choose another name.")
    write_atomically(path, content)
    for receipt in receipts(content):
        write_atomically(receipt, b"")
