"""A handout's cases as pytest tests, with the verdicts that `python grader.py` gives."""

from __future__ import annotations

from pathlib import Path

import pytest

from grader.course.cases import case_ids
from grader.course.loading import load_course, load_project
from grader.course.model import Question
from grader.judge.grading import Judge
from grader.judge.result import QuestionResult
from grader.report.terminal import case_text, points
from grader.submission.find import read_work
from grader.worker.protocol import SKIPPED

# Where a question is scored by tiers, every case can pass with points still to earn.
_FULL_MARKS = "+full_marks"


class Suite:
    def __init__(self, folder: Path) -> None:
        project = self._project = load_project(load_course(folder))
        self._results: dict[str, QuestionResult] = {}
        self.names: list[str] = []
        for question in project.questions:
            self.names += case_ids(project, question, hidden=False)
            self.names += [_total(question)] if question.tiers else []

    def check(self, name: str, request: pytest.FixtureRequest) -> None:
        question = self._project.question(name.partition("/")[0])
        if question.id not in self._results:
            self._results[question.id] = self._grade(question, request.session)
        result = self._results[question.id]
        if name == _total(question):
            if not result.full_marks:
                score = f"{question.id} earns {points(result.score, result.max_score)} points."
                pytest.fail(" ".join([score, *result.notes]), pytrace=False)
            return
        case = next(case for case in result.cases if case.id == name)
        if case.status == SKIPPED:
            pytest.skip(case.message)
        if not case.passed:
            text = case_text(case, "python grader.py", result.diagnosis, alone=True)
            pytest.fail(text, pytrace=False)

    def _grade(self, question: Question, session: pytest.Session) -> QuestionResult:
        """The selected cases of a question run together, so that they share its budget."""
        project = self._project
        specs = (getattr(item, "callspec", None) for item in session.items)
        selected = [spec.params.get("name") for spec in specs if spec]
        submission = read_work(project, project.course.root, in_place=True)
        with Judge(project) as judge:
            cases = judge.cases(question, hidden=False)
            picked = [case for case in cases if case.id in selected]
            whole = len(picked) == len(cases) or _total(question) in selected
            result = judge.grade(
                submission, [question], public_only=True, picked=() if whole else picked
            )
        return result.questions[0]


def _total(question: Question) -> str:
    return f"{question.id}/{_FULL_MARKS}"
