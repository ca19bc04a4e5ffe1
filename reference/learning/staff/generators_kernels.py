"""Seeded cases for support vector machines and kernels (q7, q8)."""

from __future__ import annotations

from random import Random
from typing import Any

import numpy as np
import svm

from grader.api import Case, Unsuitable, generator, oracle
from test_cases.learning import datasets
from test_cases.learning.kinds.svm import Dual, Intercept
from worlds.learners import Array

from .generators import Drawn, case, formula, grow, matrix, vector

MOST_STEPS = 1000
ORDINARY_STEPS = 100  # to outlast a round cap is a corner


class Impatient:
    """A Gram matrix that counts the solver's steps, each of which multiplies by it once.

    Most problems take under 100. A rare one takes over 10,000, too many for plain loops.
    """

    def __init__(self, gram: Array, most_steps: int) -> None:
        self.gram, self.steps_left = gram, most_steps

    def __getitem__(self, place: Any) -> Any:
        return self.gram[place]

    def __matmul__(self, betas: Array) -> Any:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise Unsuitable("the method of the assignment converges too slowly on it")
        return self.gram @ betas


def wine_problem(rng: Random, count: int) -> Drawn:
    points, labels = datasets.cultivar_points("alcohol", "flavanoids", 2)
    sides = [np.flatnonzero(labels == label).tolist() for label in (1, -1)]
    picked = rng.sample(sides[0], count * 2 // 5) + rng.sample(sides[1], count - count * 2 // 5)
    rng.shuffle(picked)
    return {"points": points[picked].round(2), "labels": labels[picked].astype(int)}


@generator("q7", public=2, hidden=3)
def wines_by_line(rng: Random, size: float) -> Drawn:
    about = "Real wines: cultivar 2 or not, from alcohol and flavanoids. The kernel is linear."
    problem, c = wine_problem(rng, grow(size, 10, 25)), rng.choice([0.3, 0.5, 2])
    exact_alphas(problem["points"] @ problem["points"].T, problem["labels"], c, ORDINARY_STEPS)
    return case("dual", about, **problem, c=c)


@generator("q7", public=1, hidden=2)
def wines_by_curve(rng: Random, size: float) -> Drawn:
    about = "Real wines: cultivar 2 or not, from alcohol and flavanoids. The kernel is Gaussian."
    problem, c, width = wine_problem(rng, grow(size, 20, 30)), 3, 1.5
    distances = np.linalg.norm(problem["points"][:, None] - problem["points"], axis=-1)
    exact_alphas(np.exp(-((distances / width) ** 2)), problem["labels"], c, ORDINARY_STEPS)
    return case("dual", about, **problem, c=c, width=width)


def exact_alphas(gram: Array, labels: Array, c: float, most_steps: int = MOST_STEPS) -> Array:
    """The solver's last digits turn on rounding, so its free alphas are solved for exactly."""
    counted: Any = Impatient(gram, most_steps)
    alphas = svm.solve_dual(counted, labels, c).round(12)
    free = (alphas > 0) & (alphas < c)
    betas, count = np.where(free, 0, alphas * labels), free.sum()
    if count:
        left = np.block([[gram[free][:, free], np.ones((count, 1))], [np.ones(count), 0]])
        if np.linalg.cond(left) > 1e6:
            raise Unsuitable("its free alphas are barely determined")
        betas[free] = np.linalg.solve(left, [*(labels - gram @ betas)[free], -betas.sum()])[:-1]
    exact = (betas * labels).round(9) + 0.0
    if exact.min() < 0 or exact.max() > c:
        raise Unsuitable("an alpha is all but on a bound")
    return np.asarray(exact)


@oracle("dual")
def best_machine(dual: Case) -> Drawn:
    problem = Dual(dual)
    alphas = exact_alphas(problem.gram, problem.labels, problem.c)
    intercept = svm.intercept(problem.gram, problem.labels, problem.c, alphas)
    return {"alphas": alphas, "intercept": round(intercept, 6)}


@generator("q7", public=2, hidden=4)
def intercept(rng: Random, size: float) -> Drawn | None:
    problem, c = wine_problem(rng, grow(size, 6, 16)), rng.choice([0.2, 0.5, 2])
    alphas = exact_alphas(problem["points"] @ problem["points"].T, problem["labels"], c)
    room = np.minimum(alphas, c - alphas)
    # No alpha may be so near a bound that a threshold decides. Small cases have none between.
    if ((room > 0) & (room < 0.01)).any() or room.any() != (size > 0.5) or alphas.max() < c:
        return None
    drawn = case("intercept", "Real wines, with optimal alphas.", **problem, c=c, alphas=alphas)
    return drawn if room.any() else {**drawn, "corner": True}


@oracle("intercept")
def right_intercepts(given: Case) -> Drawn:
    """The range in which the primal's hinge loss is least, which ends at two of its corners."""
    problem = Intercept(given)
    scores = problem.gram @ (problem.labels * given.input["alphas"])
    corners = problem.labels - scores
    hinge = np.array([(1 - problem.labels * (scores + b)).clip(0).sum() for b in corners])
    best = corners[hinge < hinge.min() + 1e-9]
    return {"least": round(best.min(), 6) + 0.0, "most": round(best.max(), 6) + 0.0}


@generator("q7", public=1, hidden=2)
def weights(rng: Random, size: float) -> Drawn:
    a, b = rng.randint(1, 9) / 10, rng.randint(1, 9) / 10
    given = {"labels": [1, -1, 1, -1, 1], "alphas": [a, a + b, 0, 0, b]}
    points = matrix(rng, 5, grow(size, 2, 4))
    return formula("svm.weight_vector", "Random points.", points=points, **given)


@generator("q8", public=1, hidden=2)
def kernel(rng: Random, size: float) -> Drawn:
    given = {"degree": rng.randint(3, 5), "offset": rng.choice([0.5, 2, 3])}
    x, z = vector(rng, 4), vector(rng, 4)
    return formula("kernels.polynomial_kernel", "Random points.", x=x, z=z, **given)


@generator("q8", public=1, hidden=3)
def lifted(rng: Random, size: float) -> Drawn:
    given = {"degree": grow(size, 2, 4), "offset": rng.choice([0.5, 2, 3])}
    return case("feature_map", "Random points.", points=matrix(rng, 5, rng.randint(2, 4)), **given)


@oracle("feature_map")
def kernel_values(given: Case) -> Drawn:
    points = np.array(given.input["points"], dtype=float)
    return {"gram": (points @ points.T + given.input["offset"]) ** given.input["degree"]}


@generator("q8", public=1, hidden=2)
def true_kernel(rng: Random, size: float) -> Drawn:
    points = np.array([[rng.randint(-3, 3) for _ in range(2)] for _ in range(grow(size, 5, 8))])
    about = "The kernel (x · z)² on more points than it has features, so some eigenvalues are 0."
    return {**case("mercer", about, gram=(points @ points.T) ** 2), "corner": True}


@generator("q8", public=1, hidden=3)
def false_kernel(rng: Random, size: float) -> Drawn | None:
    points = np.array(matrix(rng, grow(size, 4, 7), 2))
    gram = np.tanh(points @ points.T / 2).round(3) + 0.0
    if np.linalg.eigvalsh(gram)[0] > -0.01:
        return None
    return case("mercer", "tanh(x · z / 2) is often used as a kernel. Is it one?", gram=gram)


@oracle("mercer")
def is_semidefinite(given: Case) -> Drawn:
    lowest = np.linalg.eigvalsh(given.input["gram"])[0]
    if -1e-3 < lowest < -1e-10:
        raise Unsuitable("its lowest eigenvalue is too near 0 to call")
    return {"semidefinite": bool(lowest >= -1e-10)}
