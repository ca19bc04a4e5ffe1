import json

import pytest

from grader.course.loading import load_course, load_project
from grader.judge.result import Result
from grader.report.gradescope import results_json
from tests.support import edit, graded, grader, scores, write_files

KIND = """
from grader.api import Parts, check

class Nothing(Parts):
    numbers: list[int]

@check
def measured(case: Nothing, answer: float) -> float:
    return answer
"""
QUESTION = """defaults: {kind: measured}
    scoring: thresholds
    measure: size
    leaderboard: true
    tiers:
      - {at_least: 1, share: 1}
      - {at_least: 50, share: 1, name: the Heron}
      - {at_least: 5, share: 1, name: the Vole}
  q2:"""


@pytest.fixture
def laddered(solved):
    edit(solved / "test_cases/sums/project.yaml", "defaults: {kind: call}\n  q2:", QUESTION)
    for path in solved.glob("test_cases/sums/q1/**/*.yaml"):
        path.unlink()
    case = "input: {numbers: [3, 4]}"
    return write_files(
        solved, {"test_cases/sums/kinds.py": KIND, "test_cases/sums/q1/a.yaml": case}
    )


def test_a_student_with_full_marks_is_shown_whom_to_beat(laddered):
    done, result = graded("-q", "q1", cwd=laddered)
    assert scores(result) == {"q1": 2}
    assert "Size: 7. You match the Vole. To match the Heron it must be at least 50." in done.stdout
    questions = load_project(load_course(laddered), "sums").questions[:1]
    uploaded = json.loads(results_json(Result.from_data(result), None, questions))
    assert uploaded["leaderboard"] == [{"name": "q1: size", "value": 7, "order": "desc"}]


@pytest.mark.slow
def test_a_house_result_must_have_been_reached(laddered):
    output = grader("verify", "-q", "q1", "--jobs", 1, cwd=laddered).stdout
    assert "the house result the Heron" in output and "the house result the Vole" not in output
