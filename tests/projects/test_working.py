"""The arithmetic that a failure shows comes to the number that it is said to."""

import math
import re
from random import Random

import numpy as np
import pytest
from scipy.special import expit, softmax

from grader.api import Wrong, expect_close
from grader.api.working import dot, plus, share
from grader.course.cases import load_cases, members_of
from grader.course.kinds import kind_class
from grader.course.loading import load_course, load_project
from grader.testing import run_case
from tests.support import ROOT, reference_module

FUNCTIONS = {"ln": np.log, "log2": np.log2, "exp": np.exp, "ceil": math.ceil}
FUNCTIONS |= {"sigmoid": expit, "softmax": softmax}
WORKED = {
    "tracking": "stationary predict elapse observe forward forward_matrix estimate joint_weigh "
    "move resample",
    "bayesnets": "marginal conditional bayes_rule joint_probability noisy_or join eliminate "
    "normalise elimination_step estimate weighted weighted_estimate given_the_rest",
    "decisions": "lottery normalise combine decide vpi vpi_after update look_ahead",
    "learning": "empirical_loss sample_size descent formula",
    "classification": "pixel_model word_model pixel_posterior word_posterior perceptron_steps "
    "descent_steps regression_loss entropy chi_squared",
}


def spoiled(value, rng):
    """With one number changed, or one array in another order."""
    if isinstance(value, np.ndarray) and value.size:
        if value.dtype.kind == "i":
            return np.full_like(value, rng.choice(value.ravel()))
        return np.roll(value, 1) if rng.random() < 0.5 else spoiled(value.tolist(), rng)
    if isinstance(value, dict) and value:
        key = rng.choice(list(value))
        return {**value, key: spoiled(value[key], rng)}
    if isinstance(value, list | tuple) and value:
        n = rng.randrange(len(value))
        return type(value)([*value[:n], spoiled(value[n], rng), *value[n + 1 :]])
    return value + 1 if type(value) in (int, float) else value


def equations(kind, case, solution):
    answers, rng = [], Random(0)
    keeping = type(kind.__name__, (kind,), {"check": lambda self, answer: answers.append(answer)})
    keeping.__module__ = kind.__module__
    run_case(keeping, solution, case.input, case.world, case.expected)
    for _ in range(8):
        try:
            kind(case).check(spoiled(answers[0], rng))
        except Wrong as wrong:
            yield from re.findall(r"(?m)^([-\d.e+]+) = (.*)$", wrong.expected)


@pytest.mark.slow
@pytest.mark.parametrize("name", WORKED)
def test_the_terms_come_to_the_expected_number(name):
    project, kinds = load_project(load_course(ROOT), name), WORKED[name].split()
    solution = {file[:-3]: reference_module(name, file[:-3]) for file in project.files}
    seen = set()
    for question in project.questions:
        for whole in load_cases(project, question, hidden=False):
            for case in members_of(project, question, whole)[::5] if whole.sweep else [whole]:
                if case.kind not in kinds:
                    continue
                for value, terms in equations(kind_class(project, case.kind), case, solution):
                    if re.search(r"\bthe\b|^P\(|table|terms in all|\*\* \d{3}", terms):
                        continue  # partly in words, or it would underflow
                    # Terms have six digits, so large ones that cancel leave that much doubt.
                    doubt = 2e-5 * max(map(float, re.findall(r"\d+\.?\d*", terms)))
                    with np.errstate(all="ignore"):
                        found = eval(re.sub(r" if \w+", "", terms), dict(FUNCTIONS))
                        right = pytest.approx(float(value), rel=1e-4, abs=doubt)
                        assert found == right or found == math.inf, (case.id, terms)
                        seen.add(case.kind)
    assert seen == set(kinds)


def test_a_number_has_one_precision_and_enough_to_differ():
    def sides(yours, expected):
        with pytest.raises(Wrong) as caught:
            expect_close(yours, expected, working=lambda path: share([1, 2], path[0]))
        return caught.value.yours, caught.value.expected

    assert sides([0.5, 0.5], [1 / 3, 2 / 3]) == (
        "0.5, in [0.5, 0.5]",
        "0.333333, in [0.333333, 0.666667]\n0.333333 = 1 / (1 + 2)",
    )
    assert sides([100.0002, 1], [100, 1]) == ("100.0002", "100 = 1 / (1 + 2)")


def test_terms_are_bracketed_and_a_long_sum_says_how_long():
    assert (dot([1, -2], [3, 4]), dot([1], [3]), plus([])) == ("(1 * 3 + (-2) * 4)", "1 * 3", "0")
    assert plus(range(100)).endswith("39 + ... (100 terms in all)")
