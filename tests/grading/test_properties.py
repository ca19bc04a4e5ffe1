"""What holds of every message between judge and worker, and of every score."""

import copy
import json
import math
import threading
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as st_numpy

from grader.api import Wrong, close, conform, difference
from grader.course.model import Question, Tier
from grader.judge import scoring
from grader.judge.result import CaseResult, QuestionResult, Result
from grader.worker import wire
from grader.worker.api import Run

scalars = st.one_of(
    st.none(), st.booleans(), st.integers(), st.floats(allow_nan=False), st.text(), st.binary()
)
keys = st.recursive(
    scalars, lambda inner: st.tuples(inner, inner) | st.frozensets(inner), max_leaves=4
)
values = st.recursive(
    keys,
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(keys, inner),
    max_leaves=12,
)
tags = st.sampled_from(["tuple", "set", "dict", "array", "bytes", "opaque", "other"])
forged = st.recursive(
    st.none() | st.integers() | st.floats() | st.sampled_from(["<f8", "|O", "<U9", "AAAA", "é"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(tags, inner, max_size=2),
    max_leaves=10,
)
SHAPES = [float, int, str, list[float], tuple[str, int], dict[str, list[int]], set[int] | None]


@given(values)
def test_a_value_crosses_unchanged_as_one_line(value):
    line = wire.encode(value)
    assert line.count(b"\n") == 1
    assert wire.decode(line) == value and type(wire.decode(line)) is type(value)


@given(st_numpy.arrays(st.sampled_from(["?", "u1", "i8", "f4", ">f8"]), st_numpy.array_shapes()))
def test_an_array_crosses_unchanged(array):
    np.testing.assert_array_equal(wire.decode(wire.encode(array.T)), array.T, strict=True)


@given(st.binary() | forged.map(lambda value: json.dumps(value).encode()))
def test_any_line_is_refused_or_gives_data_that_checks_can_handle(line):
    try:
        value = wire.decode(line)
    except wire.WireError:
        return
    assert difference(value, ["never", "sent"])
    for shape in SHAPES:
        try:
            conform(value, shape)
        except Wrong as wrong:
            assert wrong.message


@given(st.floats(), st.floats(min_value=0))
def test_nan_is_close_to_nothing(number, tolerance):
    assert not close(math.nan, number, tolerance) and not close(number, math.nan, tolerance)
    assert difference([math.nan], [number], tolerance)


questions = st.builds(
    lambda **fields: Question("q1", "A question", functions=("a.f",), **fields),
    points=st.integers(0, 100) | st.floats(0, 1000),
    scoring=st.sampled_from(["all", "weighted", "thresholds"]),
    tiers=st.just((Tier(0.25, at_least=1), Tier(1, at_least=5))),
)
cases = st.builds(
    lambda **fields: CaseResult("q1/case", **fields),
    status=st.sampled_from(["passed", "passed", "failed", "error", "timeout", "skipped"]),
    hidden=st.booleans(),
    weight=st.integers(0, 3) | st.floats(0, 1000),
    measure=st.none() | st.floats(-10, 10),
)


@given(questions, st.lists(cases, min_size=1), st.data())
def test_a_score_is_within_bounds_and_one_more_pass_never_lowers_it(question, results, data):
    before = scoring.score(question, results)
    index = data.draw(st.integers(0, len(results) - 1))
    results[index] = results[index]._replace(status="passed")
    assert 0 <= before <= scoring.score(question, results) <= question.points


@given(questions, st.lists(cases), st.booleans(), st.floats(1e-30, 1000))
def test_a_failure_that_counts_never_leaves_full_marks(question, results, hidden, weight):
    failure = CaseResult("q1/case", "failed", hidden, weight=weight)
    assert scoring.score(question, [*results, failure]) < question.points or not question.points


@given(questions, st.lists(cases))
def test_a_fault_of_ours_is_never_a_number(question, results):
    results.append(CaseResult("q1/case", "grader_error"))
    graded = QuestionResult("q1", "", scoring.score(question, results), 1, tuple(results))
    result = Result("project", "", (graded,))
    assert result.score is None
    assert Result.from_data(json.loads(json.dumps(result.to_data()))) == result


@pytest.mark.parametrize(("points", "passes", "earned"), [(3, 1, 1), (1, 2, 0.66), (0.3, 1, 0.1)])
def test_a_share_is_rounded_down_to_hundredths(points, passes, earned):
    results = [CaseResult("q1/case", "passed" if n < passes else "failed") for n in range(3)]
    assert (
        scoring.score(Question("q1", "", points, ("a.f",), scoring="weighted"), results) == earned
    )


def test_a_question_of_corners_alone_charges_a_failure_once():
    results = [CaseResult("q1/case", status, corner=True) for status in ("passed", "failed")]
    assert scoring.score(Question("q1", "", 2, ("a.f",), scoring="weighted"), results) == 1


def test_a_deep_copy_of_what_a_student_is_given_keeps_its_way_to_the_judge():
    run = Run("module.f", SimpleNamespace(files=threading.Lock()), 0, lambda *asked: asked, print)
    assert copy.deepcopy({"run": run})["run"].ask("name", 1) == ("name", (1,))
