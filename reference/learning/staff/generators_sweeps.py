"""Many tiny inputs for each question. What only a slip gets wrong is kept for corner sweeps."""

from __future__ import annotations

from itertools import product
from random import Random

import numpy as np

from grader.api import sweep
from test_cases.learning.kinds.circuits import GATES

from .generators import Drawn, case, formula, grow, vector
from .generators_kernels import exact_alphas
from .generators_networks import ODD, random_state, random_weights

QUICK = 40  # steps of the dual's solver, so that a slower method has time for a whole sweep


def whole(rng: Random, rows: int, columns: int, reach: int = 3) -> list[list[int]]:
    return [[rng.randint(-reach, reach) for _ in range(columns)] for _ in range(rows)]


def examples_of(rng: Random, count: int) -> list[tuple[int, int]]:
    """They differ in x, come in no order, and often share a y."""
    return [(x, rng.randint(-2, 4)) for x in rng.sample(range(-3, 9), count)]


@sweep("q1", count=60)
def losses(rng: Random, size: float) -> Drawn:
    about = "Small numbers of either sign."
    if rng.random() < 0.3:
        names = ["absolute_loss", "squared_loss", "zero_one_loss"]
        return case("loss_table", about, losses=names, pairs=whole(rng, 1, 2))
    if rng.random() < 0.5:
        examples = examples_of(rng, grow(size, 1, 7))
        return case("empirical_loss", about, examples=examples, slope=rng.choice([-1, 0, 0.5]))
    given = {"epsilon": rng.choice([0.03, 0.2, 0.9]), "delta": rng.choice([0.001, 0.1, 0.7])}
    return case("sample_size", about, base=rng.randint(2, 30), exponent=1, **given)


def validated(rng: Random, about: str, examples: list[tuple[int, int]]) -> Drawn:
    k, given = rng.randint(2, len(examples)), {"examples": examples, "neighbours": [2]}
    options = [
        case("folds", about, examples=examples, k=k),
        case("holdout", about, **given, held_out=k - 1),
        case("k_fold", about, **given, k=k),
        case("k_fold", about, **given),
    ]
    return rng.choices(options, [3, 3, 3, 1])[0]


@sweep("q2", count=60)
def splits(rng: Random, size: float) -> Drawn:
    return validated(rng, "Any number of folds.", examples_of(rng, grow(size, 2, 8)))


@sweep("q2", count=12)
def shared_values(rng: Random, size: float) -> Drawn:
    examples = rng.sample([(x, y) for x in range(3) for y in range(3)], grow(size, 3, 6))
    return {**validated(rng, "Examples share an x or a y.", examples), "corner": True}


@sweep("q3", count=30)
def choices(rng: Random, size: float) -> Drawn | None:
    about, examples = "Learners may tie.", examples_of(rng, grow(size, 4, 7))
    if len({y for _, y in examples}) < len(examples) - 1:
        return None  # a loss of 0 is a corner
    given = {"examples": examples, "neighbours": rng.sample([1, 2, 3, 7], rng.randint(2, 3))}
    if rng.random() < 0.25:
        return case("nested", about, **given, outer=rng.randint(2, 3), inner=2)
    if rng.random() < 0.6:
        return case("selection", about, **given, k=rng.randint(2, 3))
    given |= {"neighbours": [2], "unseen": examples_of(rng, 2)}
    return case("learning_curve", about, **given, sizes=sorted(rng.sample(range(1, 5), 2)))


@sweep("q4", count=60)
def fits(rng: Random, size: float) -> Drawn | None:
    about, width = "Small whole numbers.", grow(size, 1, 3)
    count = width + rng.randint(1, 3)
    inputs, penalty = whole(rng, count, width), rng.choice([0, 0.5, 2])
    if np.linalg.cond(np.c_[np.ones(count), inputs]) > 50:
        return None
    data = {"inputs": inputs, "targets": whole(rng, 1, count)[0], "penalty": penalty}
    if rng.random() < 0.5:
        return case("exact_fit", about, **data)
    return case("descent", about, **data, weights=vector(rng, width + 1), rate=0.05, stops=[1, 3])


@sweep("q5", count=60)
def circuits(rng: Random, size: float) -> Drawn:
    about = "Every input is tried."
    if rng.random() < 0.4:
        return case("gate", about, name=rng.choice(list(GATES)), n=rng.randint(2, 4))
    if rng.random() < 0.15:
        return case("parity", about, n=rng.choice([2, 4]))
    rows = list(product((0, 1), repeat=(n := grow(size, 2, 3))))
    return case("truth_table", about, n=n, true_rows=rng.sample(rows, rng.randrange(1, len(rows))))


@sweep("q6", count=80)
def networks(rng: Random, size: float) -> Drawn:
    about, count = "A few units.", 2 * grow(size, 1, 3)
    network = {"weights": random_weights(rng, count, ODD), "state": random_state(rng, count)}
    patterns = [random_state(rng, grow(size, 2, 4)) for _ in range(rng.randint(1, 4))]
    chance = {"field": rng.randint(-8, 8) / 2, "temperature": rng.choice([0.5, 1, 3])}
    options = [
        case("settling", about, **network),
        formula("hopfield.energy", about, **network),
        formula("hopfield.store", about, patterns=patterns),
        formula("hopfield.on_probability", about, **chance),
    ]
    return rng.choices(options, [4, 1, 1, 1])[0]


@sweep("q6", count=20)
def level_fields(rng: Random, size: float) -> Drawn:
    count = grow(size, 1, 5)
    weights, state = random_weights(rng, count, [-1, 0, 1]), random_state(rng, count)
    drawn = case("settling", "A field may be exactly 0.", weights=weights, state=state)
    return {**drawn, "corner": True}


def machine(rng: Random, size: float, about: str, corner: bool) -> Drawn | None:
    """Corners are points that coincide, and an intercept that no free alpha fixes."""
    points = np.array(whole(rng, grow(size, 3, 5), 2, reach=1 if corner else 3))
    labels, c = np.array(random_state(rng, len(points))), rng.choice([0.25, 1, 4])
    if not np.ptp(labels):
        return None
    alphas = exact_alphas(points @ points.T, labels, c, QUICK)
    room, given = np.minimum(alphas, c - alphas), {"points": points, "labels": labels, "c": c}
    if rng.random() < 0.5:
        coincide = len(np.unique(points, axis=0)) < len(points)
        return case("dual", about, **given) if coincide == corner else None
    if ((room > 0) & (room < 0.01)).any() or room.any() == corner:
        return None
    return case("intercept", about, **given, alphas=alphas)


@sweep("q7", count=40)
def machines(rng: Random, size: float) -> Drawn | None:
    return machine(rng, size, "A few points on a grid.", corner=False)


@sweep("q7", count=20)
def crowded_machines(rng: Random, size: float) -> Drawn | None:
    drawn = machine(rng, size, "Points may coincide, and every alpha may be 0 or c.", corner=True)
    return drawn and {**drawn, "corner": True}


@sweep("q8", count=60)
def small_kernels(rng: Random, size: float) -> Drawn | None:
    about, points = "Small whole numbers.", whole(rng, 2, grow(size, 1, 4))
    given = {"degree": rng.randint(1, 4), "offset": rng.choice([0.5, 1, 2])}
    if rng.random() < 0.2:
        return formula("kernels.polynomial_kernel", about, x=points[0], z=points[1], **given)
    if rng.random() < 0.4:
        return case("feature_map", about, points=points, **given)
    half = np.array(whole(rng, count := grow(size, 2, 4), count, reach=1))
    gram = half + half.T + rng.randint(1, 4) * np.eye(count, dtype=int)
    is_singular = np.abs(np.linalg.eigvalsh(gram)).min() < 0.01
    return None if is_singular else case("mercer", about, gram=gram)


@sweep("q8", count=20)
def singular_matrices(rng: Random, size: float) -> Drawn:
    points = np.array(whole(rng, grow(size, 1, 4), 2))
    gram = points * [1, rng.choice([-1, 0, 1])] @ points.T
    return {**case("mercer", "An eigenvalue may be exactly 0.", gram=gram), "corner": True}
