"""Slips that only a detail of one case catches, so that no edit of that case drops it."""

import pytest

from grader.authoring.variants import apply_edit
from grader.course.loading import load_course, load_project
from grader.judge.grading import Judge
from grader.submission.model import Submission, reference_submission
from tests.support import ROOT

FUNCTIONS = {"q2": "minimax", "q4": "expectimax", "q6": "deepening_search"}
SLIPS = [
    ("q2", "state.turn == FORAGER", "state.turn not in (1, 2)"),
    ("q3", "if value > best_value:", "if not best_value or value > best_value:"),
    ("q3", "max(alpha, value)", "max(alpha or -inf, value)"),
    ("q3", "min(beta, value)", "min(beta or inf, value)"),
    ("q3", "max(alpha, value)", "best_value"),
    ("q4", "state.turn != FORAGER", "state.turn in (1, 2)"),
    ("q4", "action: values[action]", "action: values[action] or -inf"),
    ("q4", "chances(state).items()", "chances(state).items() if chance > 0.02"),
    ("q6", "state.is_over", "state.won"),
    ("q6", "evaluate(state)", "-inf if state.lost else evaluate(state)"),
    ("q6", "evaluate(state)", "round(evaluate(state), 2)"),
    ("q6", "if value > best_value:", "if not best_value or value > best_value:"),
    ("q6", "if value < best_value:", "if not best_value or value < best_value:"),
    ("q6", "if state.turn == FORAGER:", "if state.turn not in (1, 2):"),
]


@pytest.fixture(scope="module")
def project():
    return load_project(load_course(ROOT), "multiagent")


@pytest.mark.slow
@pytest.mark.parametrize(("question", "old", "new"), SLIPS)
def test_a_slip_fails_a_public_case(project, question, old, new):
    files = dict(reference_submission(project).files)
    function = FUNCTIONS.get(question) or ("min_value" if "beta" in old else "max_value")
    apply_edit({"in": function, "replace": old, "with": new}, files)
    with Judge(project) as judge:
        result = judge.grade(Submission(files), [project.question(question)], public_only=True)
    assert {case.status for case in result.questions[0].cases} & {"failed", "error"}
    assert not result.questions[0].full_marks
