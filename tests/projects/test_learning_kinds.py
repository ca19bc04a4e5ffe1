"""The learning checks that must accept many answers, and only those."""

from functools import partial
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.testing import run_case
from test_cases.learning.experiments import partitions
from test_cases.learning.kinds.circuits import gate
from test_cases.learning.kinds.hopfield import settling
from test_cases.learning.kinds.kernels import mercer
from test_cases.learning.kinds.regression import exact_fit
from test_cases.learning.kinds.svm import dual, intercept
from test_cases.learning.kinds.validation import k_fold
from worlds.learners import cautious_loss, nearest_neighbours

EXAMPLES = [[1, 2], [2, 4], [4, 3], [7, 8], [8, 6], [11, 1], [15, 9]]


def reason(kind, answer, expected=None, **given):
    return run_case(kind, lambda *_: answer, given, expected=expected).reason or None


def k_fold_reason(loss, trainings, k):
    def k_fold_loss(learner, _, examples, k):
        for numbers in trainings:
            learner([examples[n] for n in numbers])
        return loss

    given = {"examples": EXAMPLES, "neighbours": [2], "k": k}
    return run_case(k_fold, k_fold_loss, given).reason or None


def experiment(folds):
    """The losses on each fold, and the examples that each training takes."""
    rests = [[n for n in range(len(EXAMPLES)) if n not in fold] for fold in folds]
    guesses = [nearest_neighbours(2, [EXAMPLES[n] for n in rest]) for rest in rests]
    costs = [
        [cautious_loss(EXAMPLES[n][1], guess(EXAMPLES[n][0])) for n in fold]
        for guess, fold in zip(guesses, folds)
    ]
    return costs, rests


@given(st.permutations(range(7)), st.integers(2, 7))
@pytest.mark.slow
def test_any_folds_pass_with_either_mean_and_extra_calls(order, k):
    costs, trainings = experiment([order[first::k] for first in range(k)])
    trainings = [range(7), [3], *trainings, trainings[0]]
    for mean in (np.mean([np.mean(fold) for fold in costs]), np.mean(sum(costs, []))):
        assert k_fold_reason(mean, trainings, k) is None
        assert k_fold_reason(mean + 1e-4, trainings, k) is not None


@pytest.mark.parametrize(
    ("folds", "why"),
    [
        ([[0, 1, 2], [2, 3], [4, 5]], "never_held_out"),
        ([[0, 1, 2], [2, 3, 4], [5, 6]], "not_folds"),
        ([[0, 1, 2], [3, 4, 5], [6]], "fold_too_small"),
    ],
)
def test_the_right_mean_of_invalid_folds_fails(folds, why):
    costs, trainings = experiment(folds)
    assert k_fold_reason(np.mean(sum(costs, [])), trainings, 3) == why


def test_the_search_for_folds_gives_up_on_a_flood():
    pairs = [frozenset(pair) for pair in combinations(range(29), 2)]
    assert partitions(frozenset(range(30)), pairs, 15) == []


@pytest.mark.slow
@given(st.floats(-100, 100))
def test_any_line_through_a_single_point_passes(slope):
    problem = {"inputs": [[2]], "targets": [5], "penalty": 0}
    assert reason(exact_fit, [5 - 2 * slope, slope], {"weights": [1, 2]}, **problem) is None
    assert reason(exact_fit, [6 - 2 * slope, slope], {"weights": [1, 2]}, **problem)


@given(st.floats(0, 0.5))
@pytest.mark.slow
def test_any_optimal_alphas_pass(share):
    square = {"points": [[0, 0], [0, 2], [2, 0], [2, 2]], "labels": [-1, -1, 1, 1], "c": 10}
    verdict = partial(
        reason, dual, expected={"alphas": [0.5, 0, 0.5, 0], "intercept": -1}, **square
    )
    alphas = np.array([share, 0.5 - share] * 2)
    assert verdict(alphas) is None
    assert verdict(alphas * 0.9) == "not_optimal"
    assert verdict(alphas + [0.1, 0, 0, 0]) == "unbalanced"
    assert verdict(alphas + [1, -1, 1, -1]) == "negative"
    assert verdict(alphas + 11) == "above_c"


def test_any_intercept_in_the_range_passes():
    problem = {"points": [[0, 0], [2, 0]], "labels": [-1, 1], "c": 0.25, "alphas": [0.25, 0.25]}
    verdict = partial(reason, intercept, expected={"least": -1, "most": 0}, **problem)
    reasons = [verdict(b) for b in (-1.01, -1, -0.3, 0, 0.01)]
    assert reasons == ["intercept_low", None, None, None, "intercept_high"]


def test_either_rival_may_flip_but_not_both():
    verdict = partial(reason, settling, weights=[[0, -1], [-1, 0]], state=[1, 1])
    reasons = [verdict(flips) for flips in ([0], [1], [0, 1], [], [-1])]
    assert reasons == [None, None, "uphill", "unsettled", "not_a_unit"]


def test_a_unit_fires_on_its_threshold():
    verdict = partial(reason, gate, name="and", n=2)
    assert [verdict(([1, 3], t)) for t in (3, 3.5, 4, 4.5)] == ["fires", None, None, "silent"]


@given(st.floats(1e-50, 1e50))
def test_a_witness_may_have_any_length(scale):
    verdict = partial(reason, mercer, expected={"semidefinite": False}, gram=[[1, 2], [2, 1]])
    assert verdict([scale, -2 * scale]) is None
    assert verdict([scale, scale]) == verdict([0, 0]) == "not_a_witness"
