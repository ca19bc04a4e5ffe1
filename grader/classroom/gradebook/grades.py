"""From what a run found to final grades: adjustments first, then the late penalty."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from grader.classroom.gradebook.adjustments import Adjustment, read_adjustments
from grader.classroom.gradebook.corrections import Correction, corrections_of
from grader.classroom.late import Extension, Policy, read_extensions, read_policy
from grader.classroom.lms.moodle_times import MoodleClock
from grader.classroom.people import Directory
from grader.classroom.run.folder import (
    GRADED,
    NEEDS_ATTENTION,
    NO_SUBMISSION,
    ClassRun,
    Row,
    RunFolder,
)
from grader.classroom.tables import figure, rounded
from grader.errors import UserError

ZERO = Decimal(0)


@dataclass
class Grade:
    """`score` is `raw + adjustment - penalty`. The figures count only if `status` is graded."""

    row: Row
    status: str
    problem: str
    out_of: Decimal
    questions: dict[str, Decimal] = field(default_factory=dict)
    adjustments: Sequence[Adjustment] = ()
    adjustment: Decimal = ZERO
    days_late: int = 0
    penalty: Decimal = ZERO
    penalty_percent: Decimal = ZERO
    corrections: Sequence[Correction] = ()

    @property
    def raw(self) -> Decimal:
        return sum(self.questions.values(), ZERO)

    @property
    def score(self) -> Decimal:
        return self.raw + self.adjustment - self.penalty

    def adjusted(self, question: str, with_bonus: bool = True) -> Decimal:
        own = [each for each in self.adjustments if each.question == question]
        score = next((a.score for a in own if a.score is not None), self.questions[question])
        return score + sum(each.add or 0 for each in own if with_bonus or not each.is_bonus)

    def scaled(self, points: Decimal | None) -> Decimal:
        return self.score if points is None else rounded(self.score * points / self.out_of)


def counted_points(run: ClassRun, dropped: Collection[str] = ()) -> dict[str, Decimal]:
    for question in dropped:
        if question not in run.points:
            raise UserError(f"Cannot drop {question!r}: the questions are {', '.join(run.points)}.")
    points = {name: Decimal(str(most)) for name, most in run.points.items() if name not in dropped}
    if not sum(points.values()):
        raise UserError("No question with any points is left.")
    return points


def final_grades(folder: RunFolder, run: ClassRun, dropped: Collection[str] = ()) -> list[Grade]:
    """Reads the adjustments and extensions afresh, so an export never misses an edit."""
    directory = Directory(run.rows)
    every, counted = counted_points(run), counted_points(run, dropped)
    adjustments = read_adjustments(folder.adjustments, directory, every, run.retired)
    grades = [_adjusted(row, adjustments.get(row.id, []), every, counted) for row in run.rows]
    extensions: dict[str, Extension] = {}
    if run.late:
        policy = read_policy(run.late)
        in_course = run.late.get("extensions", {})
        extensions = read_extensions(policy, in_course, folder.extensions, directory)
        clock = MoodleClock(policy, run.rows, "download_zone" in run.late)
        teams = defaultdict(list)
        for row in run.rows:
            teams[row.submission or row.id].append(row)
        for grade in grades:
            team = teams[grade.row.submission or grade.row.id]
            extensions[grade.row.id] = _shared_extension(team, extensions, policy, clock)
            if grade.status == GRADED:
                _penalise(grade, team, policy, extensions[grade.row.id], clock)
    for grade in grades:
        row = grade.row
        grade.corrections = list(corrections_of(row, grade.adjustments, extensions.get(row.id)))
        doubts = filter(None, (each.doubt(run, row) for each in grade.corrections))
        if grade.status == GRADED and (doubt := next(doubts, "") or _excess(grade, counted)):
            grade.status, grade.problem = NEEDS_ATTENTION, doubt
    return grades


def _excess(grade: Grade, counted: Mapping[str, Decimal]) -> str:
    """Why the adjustments cannot stand, if they pass full marks without being a bonus."""
    plain = [each for each in grade.adjustments if not each.is_bonus]
    bonus = sum(each.add or ZERO for each in grade.adjustments if each.is_bonus)
    totals = [(name, grade.adjusted(name, with_bonus=False), counted[name]) for name in counted]
    totals.append(("the total", grade.raw + grade.adjustment - bonus, grade.out_of))
    for name, score, most in totals:
        if plain and score > most:
            return (
                f"adjustments bring {name} to {figure(score)} of {figure(most)}; lower them, or "
                "write 'bonus' in the reason."
            )
    return ""


def _adjusted(
    row: Row,
    adjustments: Sequence[Adjustment],
    every: Mapping[str, Decimal],
    counted: Mapping[str, Decimal],
) -> Grade:
    adjustments = [each for each in adjustments if not each.question or each.question in counted]
    fixed = {each.question: each.score for each in adjustments if each.score is not None}
    grade = Grade(row, row.status, row.problem, sum(counted.values(), ZERO))
    grade.questions = {name: Decimal(str(row.scores.get(name, 0))) for name in counted}
    grade.adjustments = adjustments
    faults = [why for name, why in row.faults.items() if name in counted and name not in fixed]
    if "" in fixed or all(name in fixed for name in counted):
        grade.status, grade.problem = GRADED, ""
    elif grade.status == GRADED and faults:
        grade.status, grade.problem = NEEDS_ATTENTION, faults[0]
    elif grade.status == NO_SUBMISSION and adjustments:
        grade.status = NEEDS_ATTENTION
        grade.problem = "there is an adjustment but no submission; set the total score instead."
    if "" in fixed:
        total = rounded(fixed[""] * grade.out_of / sum(every.values()))
    else:
        total = sum((fixed.get(name, score) for name, score in grade.questions.items()), ZERO)
    total += sum(each.add or ZERO for each in adjustments)
    grade.adjustment = max(total, ZERO) - grade.raw
    return grade


def _shared_extension(
    team: Sequence[Row], extensions: Mapping[str, Extension], policy: Policy, clock: MoodleClock
) -> Extension:
    """One upload has one time and one deadline: the latest that any of its authors has."""
    own = [extensions.get(row.id, Extension()) for row in team]
    dues = [each.due or clock.deadline(row) for row, each in zip(team, own)]
    dues += [policy.due] if any(dues) and not all(dues) else []
    times = [each.submitted for each in own]
    return Extension(max(filter(None, dues), default=None), max(filter(None, times), default=None))


def _penalise(
    grade: Grade, team: Sequence[Row], policy: Policy, extension: Extension, clock: MoodleClock
) -> None:
    doubt = ""
    try:
        time = extension.submitted or max(filter(None, map(clock.submitted, team)), default=None)
    except ValueError as error:
        time, doubt = None, str(error)
    if time is not None:
        grade.days_late = policy.days_late(time, extension.due)
        grade.penalty_percent = policy.percent(grade.days_late)
        grade.penalty = rounded(grade.score * grade.penalty_percent / 100)
        if grade.days_late and extension.due is None and any(row.extended_in_lms for row in team):
            doubt = "late, but the LMS shows an extension; give it in extensions.csv."
    elif not doubt and any(row.marked_late for row in team):
        doubt = "marked late, but the download has no time; give it in extensions.csv."
    if doubt:
        grade.status, grade.problem = NEEDS_ATTENTION, doubt
