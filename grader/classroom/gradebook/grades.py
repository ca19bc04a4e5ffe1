"""From what a run found to final grades: adjustments first, then the late penalty."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from grader.classroom.gradebook.adjustments import Adjustment, read_adjustments
from grader.classroom.gradebook.attempts import Attempts
from grader.classroom.gradebook.corrections import Correction, corrections_of
from grader.classroom.gradebook.lateness import days_late_of, for_attempts, shared_extension
from grader.classroom.gradebook.marks import Marked, Marks
from grader.classroom.gradebook.slip_days import NONE, Balances, Days, balances
from grader.classroom.late import Extension, Policy, read_extensions, read_policy
from grader.classroom.lms.moodle_times import MoodleClock
from grader.classroom.people import Directory
from grader.classroom.run.folder import (
    GRADED,
    NEEDS_ATTENTION,
    NO_SUBMISSION,
    UNMARKED,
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
    marked: Marked = field(default_factory=Marked)
    # The questions that wait for a person.
    unmarked: Sequence[str] = ()
    # Slip days: the balance before this project and after it, or None if the course has none.
    slip_before: Days | None = None
    slip_left: Days | None = None
    slip_used: int = 0
    # How many the work would take from a full balance; None while its lateness is unsettled.
    slip_wanted: int | None = None
    # The times of the attempt that should count, and of an on-time one that a late one displaced.
    best_attempt: str = ""
    passed_over: str = ""
    attempt_note: str = ""

    @property
    def has_own_adjustments(self) -> bool:
        return not all(each.is_shared for each in self.adjustments)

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

    def known(self, question: str) -> Decimal | None:
        """A question's adjusted score, or None while nobody has given it one."""
        is_set = any(a.question == question and a.score is not None for a in self.adjustments)
        is_scored = question in self.row.scores or question in self.marked.marks
        if not is_set and (not is_scored or question in self.unmarked):
            return None
        return self.adjusted(question) if self.adjustments else self.questions[question]

    def scaled(self, points: Decimal | None) -> Decimal:
        return self.score if points is None else rounded(self.score * points / self.out_of)


def counted_points(run: ClassRun, dropped: Collection[str] = ()) -> dict[str, Decimal]:
    for question in dropped:
        if question not in run.points:
            raise UserError(f"Cannot drop {question!r}: the questions are {', '.join(run.points)}.")
    points = {name: Decimal(str(most)) for name, most in run.points.items() if name not in dropped}
    if not _out_of(run, points):
        raise UserError("No question with any points is left.")
    return points


def _out_of(run: ClassRun, points: Mapping[str, Decimal]) -> Decimal:
    return sum((points[name] for name in points if not run.questions[name].extra_credit), ZERO)


def final_grades(
    folder: RunFolder,
    run: ClassRun,
    dropped: Collection[str] = (),
    marks: Marks | None = None,
    slip: Balances | None = None,
    only: Sequence[Row] | None = None,
) -> list[Grade]:
    """Reads marks, corrections and earlier runs afresh, so an export never misses an edit."""
    directory, marks = Directory(run.rows), marks or Marks.read(folder, run)
    every, counted = counted_points(run), counted_points(run, dropped)
    adjustments = read_adjustments(folder.adjustments, directory, every, run.retired)
    grades = [
        _adjusted(run, row, marks.of(row), adjustments.get(row.id, []), every, counted)
        for row in (run.rows if only is None else only)
    ]
    extensions: dict[str, Extension] = {}
    if run.late:
        policy = read_policy(run.late)
        in_course = run.late.get("extensions", {})
        given = read_extensions(policy, in_course, folder.extensions, directory)
        clock = MoodleClock(policy, run.rows, "download_zone" in run.late)
        if slip is None:
            slip = balances(
                folder, run, lambda place, other, left: final_grades(place, other, slip=left)
            )
        teams = defaultdict(list)
        for row in run.rows:
            teams[row.submission or row.id].append(row)
        for grade in grades:
            team = teams[grade.row.submission or grade.row.id]
            extensions[grade.row.id] = shared = shared_extension(team, given, policy, clock)
            lateness = days_late_of(team, policy, shared.due, given, clock)
            _apply_policy(
                run, grade, team, policy, for_attempts(shared, team, given), lateness, slip
            )
    for grade in grades:
        row = grade.row
        listed = [each for each in grade.adjustments if not each.is_shared]
        grade.corrections = list(corrections_of(row, listed, extensions.get(row.id)))
        if any(each.is_of_a_time and each.doubt(run, row) for each in grade.corrections):
            grade.slip_wanted = None
        if grade.slip_before:
            wanted = grade.slip_wanted
            spent = Days(0, policy.max_slip_days) if wanted is None else Days(wanted, wanted)
            grade.slip_left = grade.slip_before.less(spent)
        if grade.status != GRADED:
            continue
        if doubt := next(filter(None, _doubts(run, grade, counted)), ""):
            grade.status, grade.problem = NEEDS_ATTENTION, doubt
        elif grade.unmarked:
            grade.status = UNMARKED
            grade.problem = f"a person has yet to mark {', '.join(grade.unmarked)}."
    return grades


def _doubts(run: ClassRun, grade: Grade, counted: Mapping[str, Decimal]) -> Iterator[str]:
    yield from (each.doubt(run, grade.row) for each in grade.corrections)
    yield from (why for name, why in grade.marked.doubts if not name or name in counted)
    outdated = grade.marked.outdated
    yield from (outdated[name] for name in grade.unmarked if name in outdated)
    fixed = [each.question for each in grade.adjustments if each.score is not None]
    for name in (name for name in fixed if fixed.count(name) > 1):
        yield f"both adjustments.csv and `grader review` set {name or 'the total'}; keep one."
    yield excess(grade, counted)


def excess(grade: Grade, counted: Mapping[str, Decimal]) -> str:
    """Why the adjustments cannot stand, if they pass full marks without being a bonus."""
    plain = [each for each in grade.adjustments if not each.is_bonus]
    if not plain:
        return ""
    bonus = sum(each.add or ZERO for each in grade.adjustments if each.is_bonus)
    totals = [(name, grade.adjusted(name, with_bonus=False), counted[name]) for name in counted]
    totals.append(("the total", grade.raw + grade.adjustment - bonus, sum(counted.values(), ZERO)))
    for name, score, most in totals:
        if score > most:
            return (
                f"adjustments bring {name} to {figure(score)} of {figure(most)}; lower them, or "
                "write 'bonus' in the reason."
            )
    return ""


def _adjusted(
    run: ClassRun,
    row: Row,
    marked: Marked,
    adjustments: Sequence[Adjustment],
    every: Mapping[str, Decimal],
    counted: Mapping[str, Decimal],
) -> Grade:
    adjustments = [
        a for a in (*adjustments, *marked.adjustments) if not a.question or a.question in counted
    ]
    fixed = {each.question: each.score for each in adjustments if each.score is not None}
    grade = Grade(row, row.status, row.problem, _out_of(run, counted), marked=marked)
    grade.questions = {name: Decimal(str(row.scores.get(name, 0))) for name in counted}
    marks = {name: mark for name, mark in marked.marks.items() if name in counted}
    for name, mark in marks.items():
        grade.questions[name] = max(grade.questions[name] + mark.points, ZERO)
    grade.adjustments = adjustments
    unfixed = [] if "" in fixed else [name for name in counted if name not in fixed]
    if row.status != NO_SUBMISSION:
        grade.unmarked = [n for n in unfixed if run.questions[n].needs_a_mark and n not in marks]
    faults = [why for name, why in row.faults.items() if name in counted and name not in fixed]
    handed_in = row.status != NO_SUBMISSION
    if fixed and all(handed_in and run.questions[name].is_written for name in unfixed):
        grade.status, grade.problem = GRADED, ""
    elif grade.status == GRADED and faults:
        grade.status, grade.problem = NEEDS_ATTENTION, faults[0]
    elif grade.status == NO_SUBMISSION and adjustments:
        grade.status = NEEDS_ATTENTION
        grade.problem = "there is an adjustment but no submission; set the total score instead."
    if "" in fixed:
        total = rounded(fixed[""] * grade.out_of / _out_of(run, every))
    else:
        total = sum((fixed.get(name, score) for name, score in grade.questions.items()), ZERO)
    total += sum(each.add or ZERO for each in adjustments)
    grade.adjustment = max(total, ZERO) - grade.raw
    return grade


def _apply_policy(
    run: ClassRun,
    grade: Grade,
    team: Sequence[Row],
    policy: Policy,
    extension: Extension,
    lateness: tuple[int, str],
    slip: Balances,
) -> None:
    row, left = grade.row, slip.get(grade.row.id, NONE)
    attempts = Attempts(row, policy, extension, grade.questions)
    days, doubt = lateness
    days = attempts.days.get(row.submitted, days)
    grade.slip_before = slip.get(row.id)
    theirs = [slip.get(member.id, NONE) for member in team]
    grade.best_attempt = attempts.best([each.least for each in theirs])
    is_open = attempts.best([each.most for each in theirs]) != grade.best_attempt
    if not doubt and not is_open and grade.best_attempt not in ("", row.submitted):
        doubt = f"the attempt of {grade.best_attempt} is now the best; repeat `grader class`."
        if len(grade.questions) < len(run.points):
            doubt += " Switch a question off in project.yaml, and not with --drop."
    is_on_time = row.label and not days and not any(attempts.days.values())
    if not (doubt or is_open) and (grade.status in (GRADED, NO_SUBMISSION) or is_on_time):
        grade.slip_wanted = policy.slip_days(days)
    if grade.status != GRADED:
        return
    grade.days_late, grade.slip_used = days, policy.slip_days(days, left.least)
    grade.penalty_percent = policy.percent(days - grade.slip_used)
    grade.penalty = rounded(grade.score * grade.penalty_percent / 100)
    if is_open or grade.slip_used != policy.slip_days(days, left.most):
        why = left.why or next(each.why for each in theirs if each.why)
        doubt = doubt or f"late, and the slip days left are not known: {why}"
    if doubt:
        grade.status, grade.problem = NEEDS_ATTENTION, doubt
    else:
        by_hand = any(question.by_hand for question in run.questions.values())
        grade.attempt_note = attempts.note(left.least, by_hand)
        grade.passed_over = attempts.passed_over
