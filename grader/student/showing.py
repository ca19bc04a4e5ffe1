"""Running a student's code on one case, or on a file of their own, to draw what it did."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from grader.api import Case, Kind
from grader.course.kinds import kind_class
from grader.course.model import Question
from grader.errors import UserError
from grader.judge.grading import Judge
from grader.judge.result import CaseResult, QuestionResult
from grader.report.html import Section, page
from grader.report.html.document import Block
from grader.report.html.results import case_blocks, style_of
from grader.report.terminal import LABELS, score_line
from grader.submission.model import Submission
from grader.worker.protocol import GRADER_ERROR, PASSED

MAX_FILE_BYTES = 1 << 20
_ROOMY_NODES = 32


class Shown(NamedTuple):
    case: CaseResult
    standing: Sequence[str] = ()  # what is known of its question; nothing, for one's own file
    diagnosis: str = ""


def one_case(judge: Judge, question: Question, case: Case, submission: Submission) -> Shown:
    """With its question's points, since to pass one case says too little."""
    drawn = judge.grade(submission, picked=[case], pictures=True).cases[-1]
    known = {drawn.id: drawn._replace(about=drawn.about or case.about)}
    (whole,) = judge.grade(submission, [question], public_only=True, known=known).questions
    failures = whole._replace(cases=tuple(known.values())).failures
    return _shown(failures[0] if failures else known[drawn.id], whole)


def most_telling(judge: Judge, question: Question, submission: Submission) -> Shown:
    """The smallest failure that has a picture; if all pass, the case with most to see."""
    cases = {case.id: case for case in judge.cases(question, hidden=False)}
    if not cases:
        raise UserError(f"All cases of {question.id} are hidden, so there is none to show.")
    # Only picked cases are drawn when they pass, and only a whole question is diagnosed.
    ran = judge.grade(submission, picked=list(cases.values()), pictures=True)
    known = {one.id: one for one in ran.cases}
    (whole,) = judge.grade(submission, [question], public_only=True, known=known).questions
    if failures := whole.failures:
        return _shown(next((case for case in failures if case.pictures), failures[0]), whole)
    best = max((known[id] for id in cases), key=_appeal)
    return _shown(best._replace(about=cases[best.id].about), whole)


def _shown(case: CaseResult, whole: QuestionResult) -> Shown:
    return Shown(case, [score_line(whole), *whole.notes], "" if case.passed else whole.diagnosis)


def _appeal(case: CaseResult) -> tuple[int, ...]:
    """Animations come first, and among them grids, which fit the screen at any size."""
    figures = [picture for picture in case.pictures if picture["type"] != "Table"]
    if not figures:
        return (bool(case.pictures),)
    first = figures[0]
    frames = first.get("frames", [])
    marks = [*first.get("marks", ()), *(mark for one in frames for mark in one.get("add", ()))]
    fits = len({repr(mark["id"]) for mark in marks if "id" in mark}) <= _ROOMY_NODES
    meanings = len({mark["label"] for mark in marks if "label" in mark})
    # Past a few hundred steps, an animation is a blur.
    pace = -abs(len(frames) - 150)
    return 2, len(frames) > 1, first["type"] == "Grid", fits, meanings, len(figures), pace


def on_own_file(judge: Judge, question: Question, path: Path, submission: Submission) -> Shown:
    """No right answer is stored for such a file, so only what is plainly wrong is reported."""
    case = _own_case(judge, question, path)
    trial = judge.attempt(case, submission)
    result = trial.verdict()
    if result.status == GRADER_ERROR and not trial.outcome.failure:  # the check missed `expected`
        result = CaseResult(case.id, PASSED)
    return Shown(result._replace(pictures=trial.pictures()))


def _own_case(judge: Judge, question: Question, path: Path) -> Case:
    text = _read(path)
    readers = [case for case in judge.cases(question, hidden=False) if _reads_files(judge, case)]
    for model in readers:
        try:
            parts = kind_class(judge.project, model.kind).from_file(text)
        except ValueError as error:
            raise UserError(f"{path}: {str(error).rstrip('.')}.") from error
        if parts is not None:
            defaults = question.defaults
            inherited = defaults if defaults.get("kind", model.kind) == model.kind else {}
            given, world = (
                {**inherited.get(key, {}), **(parts.get(key) or {})} for key in ("input", "world")
            )
            return Case(f"{question.id}/{path.name}", model.kind, model.folder, given, world)
    able = [
        other.id
        for other in judge.project.questions
        if any(_reads_files(judge, case) for case in judge.cases(other, hidden=False))
    ]
    advice = f"These do: {', '.join(able)}." if able else "No question of this project does."
    raise UserError(f"{question.id} cannot run on a file of your own. {advice}")


def _reads_files(judge: Judge, case: Case) -> bool:
    if case.sweep:
        return False
    ancestors = kind_class(judge.project, case.kind).__mro__
    return any("from_file" in vars(kind) for kind in ancestors if kind is not Kind)


def _read(path: Path) -> str:
    if not path.is_file():
        raise UserError(f"There is no file {path}.")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UserError(f"{path} is larger than the limit of {MAX_FILE_BYTES >> 20} MB.")
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise UserError(f"{path} is not plain text. Save it as UTF-8.")
    return text


def show_page(question: Question, shown: Shown, command: str) -> str:
    case = shown.case
    if case.passed and not shown.standing:
        verdict = Section(case.id, (), "NOT GRADED", aside="No answer is stored for your own file")
    else:
        title = f"{case.id}: {case.message}" if case.message else case.id
        verdict = Section(title, (), LABELS[case.status], style_of(case))
    keys = "Keys: space plays and pauses, ← and → step, Home and End jump."
    animated = any(len(picture.get("frames", ())) > 1 for picture in case.pictures)
    blocks: list[Block] = [verdict, *shown.standing]
    blocks += [f"Likely cause: {shown.diagnosis}"] if shown.diagnosis else []
    blocks += [*case_blocks(case, command), *([keys] if animated else [])]
    return page(question.title, blocks, autoplay=True)
