"""Kinds made by @check, and the comparisons that they share."""

import re
import sys
from types import ModuleType
from typing import Literal, TypedDict

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.api import (
    Count,
    Expected,
    Parts,
    World,
    Wrong,
    check,
    expect_best,
    expect_close,
    expect_distribution,
)
from grader.api.arrays import Matrix, Vector
from grader.errors import UserError
from grader.testing import run_case
from tests.support import ROOT, grader, succeed, write_files

EXAMPLES = re.findall(r"```\w+\n(.*?)```", (ROOT / "docs/kinds.md").read_text("utf-8"), re.DOTALL)
PROJECT = """
title: Games
files: [games.py]
questions:
  q1: {title: Move, points: 1, functions: [games.move]}
  q2: {title: Guess, points: 1, functions: [games.guess]}
"""
SOLUTION = """
def move(piles):
    # BEGIN SOLUTION
    return "right" if piles == (1, 2) else "left"
    # END SOLUTION

def guess(limit, is_above):
    # BEGIN SOLUTION
    return 1 + is_above(1)
    # END SOLUTION
"""


def test_the_kinds_in_the_manual_grade_and_ship(course):
    kind, case, served, driver, _ = EXAMPLES
    files = {
        "project.yaml": PROJECT,
        "kinds/moves.py": kind,
        "kinds/guesses.py": f"from grader.api import *\n{served}",
        "drivers.py": f"from grader.worker.api import Run\n{driver}",
        "q1/two.yaml": case,
        "q2/small.yaml": "kind: guessing\ninput: {limit: 2}\nworld: {secret: 2}",
    }
    write_files(course / "test_cases/games", files)
    write_files(course, {"reference/games/games.py": SOLUTION})
    succeed("handout", "-p", "games", "-o", "out", cwd=course)
    write_files(course, {"out/games.py": SOLUTION.replace("1, 2", "2, 1")})
    report = grader(cwd=course / "out", launcher="grader.py").stdout
    assert "your move is left, but right is worth more" in report and "piles = (1, 2)" in report
    assert "1/2" in report


def test_the_unit_test_in_the_manual_passes(monkeypatch):
    module = ModuleType("manual")
    module.__file__ = __file__
    monkeypatch.setitem(sys.modules, "manual", module)
    exec(EXAMPLES[0] + EXAMPLES[-1], vars(module))
    assert module.verdict.yours == "left, worth 0"


class Options(TypedDict, total=False):
    corner: tuple[int, int]


class Scaling(Parts):
    rows: Matrix
    times: Count = 2
    options: Options | None = None
    unit: World[Literal["m", "km"]] = "m"
    expected_rows: Expected[Matrix]


@check
def scaled(case: Scaling, answer: Matrix) -> None:
    expect_close(answer, case.expected_rows)


def verdict(solution, **inputs):
    return run_case(scaled, solution, {"rows": [[1, 2]], **inputs}, None, {"rows": [[2, 4]]})


def test_fields_arrive_in_their_types():
    def solution(rows, times, options):
        assert options == {"corner": (0, 1)}
        return rows * times

    assert verdict(solution, options={"corner": [0, 1]}).passed


@pytest.mark.parametrize(
    ("solution", "reason"),
    [
        (lambda rows, times, _: np.multiply(rows, times, out=rows), "changed_argument"),
        (lambda rows, times, _: None, "returned_none"),
        (lambda rows, times, _: rows[0], "wrong_shape"),
        (lambda rows, times, _: rows * np.nan, "nan"),
        (lambda rows, times, _: rows, "value_halved"),
    ],
)
def test_an_answer_is_held_to_its_type(solution, reason):
    assert verdict(solution).reason == reason


@pytest.mark.parametrize(
    ("inputs", "words"),
    [({"times": 0}, "minimum"), ({"time": 2}, "Did you mean times"), ({"rows": [1]}, "a list")],
)
def test_a_case_is_held_to_its_fields(inputs, words):
    with pytest.raises(UserError, match=words):
        verdict(None, **inputs)


def test_a_field_cannot_hide_a_method():
    class Clashing(Parts):
        given: Vector

    with pytest.raises(TypeError, match="call the field input_given"):
        check(Clashing)


@pytest.mark.parametrize(
    ("compare", "yours", "expected", "reason"),
    [
        (expect_close, 3, 4, "value_too_low"),
        (expect_close, [-1, -2], [1, 2], "value_negated"),
        (expect_close, {"a": 3, "b": 6}, {"a": 1, "b": 2}, "value_scaled"),
        (expect_close, [2, 1], [1, 2], "value_misplaced"),
        (expect_close, 0.33, 1 / 3, "value_rounded"),
        (expect_close, {"a": 1}, {"a": 1, "b": 2}, "wrong_keys"),
        (expect_close, [1], [1, 2], "wrong_length"),
        (expect_close, 1e308, float("inf"), "value_too_low"),
        (expect_distribution, {"a": 1, "b": 3}, {"a": 0.25, "b": 0.75}, "value_not_normalised"),
        (expect_distribution, [0.25, 0.5], [0.25, 0.75], "value_not_a_distribution"),
        (expect_distribution, {"c": 1}, {"a": 1}, "wrong_keys"),
        (expect_best, "b", {"a": 1, "b": 0}, "not_best"),
        (expect_best, [], {"a": 1}, "illegal_choice"),
        (expect_best, None, {"a": 1}, "no_choice"),
    ],
)
def test_a_difference_is_explained(compare, yours, expected, reason):
    with pytest.raises(Wrong) as wrong:
        compare(yours, expected)
    assert wrong.value.reason == reason


@given(st.lists(st.floats(-1e9, 1e9), min_size=1), st.data())
def test_close_passes_and_one_wrong_entry_is_named(numbers, data):
    expect_close(np.array(numbers) * (1 + 1e-9), numbers)
    at = data.draw(st.integers(0, len(numbers) - 1))
    wrong = np.array(numbers)
    wrong[at] += 1 + abs(numbers[at])
    with pytest.raises(Wrong, match=rf"\[{at}\] is too high"):
        expect_close(wrong, numbers)


@given(st.dictionaries(st.text(), st.sampled_from([0, 1, float("-inf")]), min_size=1))
def test_every_tie_for_the_best_passes(values):
    for key in (key for key in values if values[key] == max(values.values())):
        assert expect_best(key, values) == key
