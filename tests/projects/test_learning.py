"""The learning reference against scikit-learn and scipy, and the project's data."""

import subprocess
import sys
from functools import partial
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import linalg, optimize, special, stats
from sklearn import metrics, model_selection
from sklearn.datasets import load_wine
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.neighbors import KNeighborsRegressor
from sklearn.svm import SVC

from test_cases.learning import datasets
from tests.support import ROOT, reference_module
from worlds.learners import nearest_neighbours, powers, predict, run_network, svm_scores

losses, validation, selection, regression, units, hopfield, svm, kernels = (
    reference_module("learning", name)
    for name in "losses validation selection regression units hopfield svm kernels".split()  # noqa: SIM905
)
close = partial(np.testing.assert_allclose, atol=1e-9)
MSE = "neg_mean_squared_error"


@pytest.fixture(params=range(6))
def rng(request):
    return np.random.default_rng(request.param)


class Striped:
    """The reference's folds, as a scikit-learn splitter."""

    def __init__(self, k):
        self.k = k

    def get_n_splits(self, *_, **__):
        return self.k

    def split(self, xs, *_, **__):
        return model_selection.PredefinedSplit(np.arange(len(xs)) % self.k).split()


def noisy_wave(rng, count):
    xs = rng.uniform(0, 6, count)
    ys = np.sin(xs) + rng.normal(0, 0.5, count)
    return xs[:, None], ys, list(zip(xs.tolist(), ys.tolist()))


def test_empirical_losses(rng):
    ys, guesses = rng.integers(4, size=(2, 30))
    for ours, theirs in (
        (losses.absolute_loss, metrics.mean_absolute_error),
        (losses.squared_loss, metrics.mean_squared_error),
        (losses.zero_one_loss, metrics.zero_one_loss),
    ):
        mean = losses.empirical_loss(ours, guesses.__getitem__, list(enumerate(ys)))
        close(mean, theirs(ys, guesses))


@given(st.integers(1, 10**12), st.floats(0.01, 0.9), st.floats(0.001, 0.9))
def test_the_sample_size_is_the_least_that_meets_the_bound(hypotheses, epsilon, delta):
    n = losses.pac_sample_size(hypotheses, epsilon, delta)
    assert hypotheses * np.exp(-epsilon * n) <= delta * (1 + 1e-9)
    assert hypotheses * np.exp(-epsilon * (n - 1)) > delta * (1 - 1e-9)
    assert hypotheses * stats.binom.pmf(0, n, epsilon) <= delta


def test_validation(rng):
    xs, ys, examples = noisy_wave(rng, 13)
    task = partial(nearest_neighbours, 3), losses.squared_loss, examples
    for ours, splitter in (
        (validation.holdout_loss(*task, 4), [(np.arange(4, 13), np.arange(4))]),
        (validation.k_fold_loss(*task, 4), Striped(4)),
        (validation.leave_one_out_loss(*task), model_selection.LeaveOneOut()),
    ):
        model = KNeighborsRegressor(3)
        close(
            ours, -model_selection.cross_val_score(model, xs, ys, cv=splitter, scoring=MSE).mean()
        )


@pytest.mark.slow
def test_selection_is_a_grid_search_and_nests_like_one(rng):
    xs, ys, examples = noisy_wave(rng, 26)
    counts = [1, 3, 8]
    task = [partial(nearest_neighbours, count) for count in counts], losses.squared_loss, examples
    search = model_selection.GridSearchCV(
        KNeighborsRegressor(), {"n_neighbors": counts}, cv=Striped(3), scoring=MSE
    )
    estimates, hypothesis = selection.select_model(*task, 3)
    close(estimates, -search.fit(xs, ys).cv_results_["mean_test_score"])
    close([hypothesis(x) for x in xs[:, 0]], search.predict(xs))
    # With two outer folds, both sides have the training examples in the same order.
    theirs = model_selection.cross_val_score(search, xs, ys, cv=Striped(2), scoring=MSE)
    close(selection.nested_loss(*task, 2, 3), -theirs.mean())


def test_learning_curve(rng):
    xs, ys, examples = noisy_wave(rng, 30)
    split, sizes = [(np.arange(20), np.arange(20, 30))], [3, 9, 20]
    _, seen, unseen = model_selection.learning_curve(
        KNeighborsRegressor(2), xs, ys, train_sizes=sizes, cv=split, scoring=MSE
    )
    learner = partial(nearest_neighbours, 2)
    ours = selection.learning_curve(
        learner, losses.squared_loss, examples[:20], examples[20:], sizes
    )
    close(ours, -np.c_[seen, unseen])


@pytest.mark.parametrize("penalty", [0, 0.3])
def test_both_regressions_are_ridge_regression(rng, penalty):
    inputs, targets = rng.normal(size=(20, 3)), rng.normal(5, 1, 20)
    theirs = Ridge(alpha=20 * penalty).fit(inputs, targets)
    best = [theirs.intercept_, *theirs.coef_]
    close(regression.fit_exactly(inputs, targets, penalty), best)
    close(regression.fit_by_descent(inputs, targets, penalty, np.zeros(4), 0.2, 600), best)


def test_curves_and_dependent_columns(rng):
    xs, targets = rng.uniform(-2, 2, (2, 15))
    close(regression.fit_exactly(powers(xs, 3), targets, 0), np.polyfit(xs, targets, 3)[::-1])
    inputs = np.c_[xs, 3 * xs + 1]
    theirs = LinearRegression().fit(xs[:, None], targets).predict(xs[:, None])
    close(predict(regression.fit_exactly(inputs, targets, 0), inputs), theirs)


def test_every_boolean_function_of_three_inputs():
    rows = list(product((0, 1), repeat=3))
    for table in product((0, 1), repeat=8):
        network = units.network_for(3, [row for row, bit in zip(rows, table) if bit])
        assert tuple(run_network(network, row)[-1][0] for row in rows) == table


def test_settling_descends_to_a_local_minimum(rng):
    patterns, state = rng.choice([-1.0, 1.0], (3, 12)), rng.choice([-1.0, 1.0], 12)
    weights = hopfield.store(patterns)
    close(hopfield.energy(weights, state), (patterns.size - np.sum((patterns @ state) ** 2)) / 2)
    for unit in hopfield.settle(weights, state):
        before = hopfield.energy(weights, state)
        state[unit] *= -1
        assert hopfield.energy(weights, state) < before
    nearby = [hopfield.energy(weights, state * flip) for flip in 1 - 2 * np.eye(12)]
    assert min(nearby) >= hopfield.energy(weights, state)


@given(st.floats(-1e4, 1e4), st.floats(1e-3, 1e3))
def test_on_probability(field, temperature):
    close(hopfield.on_probability(field, temperature), special.expit(2 * field / temperature))


@pytest.mark.slow
def test_long_annealing_at_one_temperature_gives_the_boltzmann_distribution():
    weights, rng = np.array([[0, 1, -0.5], [1, 0, 0.7], [-0.5, 0.7, 0]]), np.random.default_rng(0)
    states = list(product((-1, 1), repeat=3))
    ends = [tuple(hopfield.anneal(weights, np.ones(3), [2] * 8, rng)) for _ in range(2000)]
    due = special.softmax([-hopfield.energy(weights, np.array(state)) / 2 for state in states])
    assert stats.chisquare([ends.count(state) for state in states], 2000 * due).pvalue > 1e-6


@pytest.mark.parametrize("degree", [1, 2])
def test_the_machine_is_libsvms(rng, degree):
    points, labels, c = rng.normal(size=(24, 2)), np.resize([1.0, -1.0], 24), rng.uniform(0.2, 2)
    points += labels[:, None] / 2
    gram = metrics.pairwise.polynomial_kernel(points, degree=degree, gamma=1, coef0=1)
    theirs = SVC(C=c, kernel="precomputed", tol=1e-9).fit(gram, labels)
    alphas = svm.solve_dual(gram, labels, c)
    scores = svm_scores(gram, labels, alphas, svm.intercept(gram, labels, c, alphas))
    close(scores, theirs.decision_function(gram), atol=1e-3)
    if degree == 1:
        line = SVC(C=c, kernel="linear", tol=1e-9).fit(points, labels)
        close(svm.weight_vector(points, labels, alphas), line.coef_[0], atol=1e-4)


def test_a_general_optimiser_finds_no_higher_dual(rng):
    points, labels = rng.normal(size=(10, 2)), np.resize([1.0, -1.0], 10)
    gram = metrics.pairwise.rbf_kernel(points)

    def cost(alphas):
        return (alphas * labels) @ gram @ (alphas * labels) / 2 - alphas.sum()

    balance = {"type": "eq", "fun": labels.dot}
    theirs = optimize.minimize(cost, np.zeros(10), bounds=[(0, 2)] * 10, constraints=balance)
    close(cost(svm.solve_dual(gram, labels, 2)), theirs.fun, atol=1e-4)


def test_kernels(rng):
    points, degree, offset = rng.normal(size=(6, 3)), int(rng.integers(1, 5)), rng.uniform(0, 3)
    gram = metrics.pairwise.polynomial_kernel(points, degree=degree, gamma=1, coef0=offset)
    close([[kernels.polynomial_kernel(x, z, degree, offset) for z in points] for x in points], gram)
    lifted = np.array([kernels.feature_map(x, degree, offset) for x in points])
    close(lifted @ lifted.T, gram)
    assert kernels.mercer_witness(gram) is None
    spoiled = gram - (linalg.eigvalsh(gram)[0] + 0.01) * np.eye(6)
    witness = kernels.mercer_witness(spoiled)
    assert witness @ spoiled @ witness < 0


def test_the_wines_are_scikit_learns():
    theirs = load_wine()
    assert (np.array(datasets.wines().tolist()) == np.c_[theirs.target + 1, theirs.data]).all()


@pytest.mark.parametrize(("folder", "unwritten"), [("reference", 0), ("student_template", 5)])
@pytest.mark.slow
def test_the_cellar_runs(folder, unwritten):
    launch = "import sys; sys.path.insert(0, sys.argv.pop()); import cellar; cellar.main()"
    done = subprocess.run(
        [sys.executable, "-c", launch, f"{folder}/learning"], cwd=ROOT, capture_output=True
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.count(b"not written yet") == unwritten
    assert (b"Wrong on the sealed wines" in done.stdout) == (not unwritten)


@pytest.mark.slow
def test_no_case_is_drawn_on_which_the_given_method_crawls():
    launch = """if True:
        import sys
        from random import Random
        sys.path.insert(0, "reference/learning")
        from reference.learning.staff.generators_kernels import exact_alphas, wine_problem

        for seed in (0, 361):  # the second takes 5,171 steps
            points, labels = wine_problem(Random(seed), 25).values()
            print(len(exact_alphas(points @ points.T, labels, 2)))
    """
    done = subprocess.run([sys.executable, "-c", launch], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "25\n"
    assert "converges too slowly" in done.stderr
