"""Seeded cases for losses, validation, selection and regression (q1 to q4)."""

from __future__ import annotations

import math
from random import Random
from typing import Any

import numpy as np

from grader.api import generator
from test_cases.learning import datasets

Drawn = dict[str, Any]
# (x, y): measurements of which the first says something about the second.
RELATED = [("colour", "alcohol"), ("phenols", "flavanoids"), ("proline", "alcohol")]


def grow(size: float, low: int, high: int) -> int:
    return low + round(size * (high - low))


def vector(rng: Random, length: int, reach: float = 2) -> list[float]:
    return [round(rng.uniform(-reach, reach), 1) for _ in range(length)]


def matrix(rng: Random, rows: int, columns: int, reach: float = 2) -> list[list[float]]:
    return [vector(rng, columns, reach) for _ in range(rows)]


def case(kind: str, about: str, **given: Any) -> Drawn:
    return {"kind": kind, "about": about, "input": given}


def formula(function: str, about: str, **args: Any) -> Drawn:
    return case("formula", about, function=function, args=args)


def wine_examples(rng: Random, count: int) -> tuple[str, list[tuple[float, float]]]:
    """Real wines that all differ in x."""
    x, y = rng.choice(RELATED)
    by_x = dict(zip(datasets.wines()[x].tolist(), datasets.wines()[y].tolist()))
    return f"Real wines: {y} from {x}.", rng.sample(list(by_x.items()), count)


@generator("q1", public=1, hidden=2)
def costs(rng: Random, size: float) -> Drawn:
    pairs = [*matrix(rng, 4, 2, reach=9), 2 * vector(rng, 1)]
    losses = ["absolute_loss", "squared_loss", "zero_one_loss"]
    return case("loss_table", "Random values and guesses.", losses=losses, pairs=pairs)


@generator("q1", public=1, hidden=2)
def mean_cost(rng: Random, size: float) -> Drawn:
    examples, slope = matrix(rng, grow(size, 4, 9), 2, reach=5), rng.choice([-1, 0.5, 2])
    return case("empirical_loss", "Random examples and a line.", examples=examples, slope=slope)


@generator("q1", public=1, hidden=3)
def sample_size(rng: Random, size: float) -> Drawn | None:
    base, exponent = rng.randint(2, 9), rng.randint(1, 9) + grow(size**3, 0, 2000)
    epsilon, delta = rng.randint(1, 30) / 100, rng.randint(1, 20) / 100
    # So near a whole number, the last digit of a logarithm would decide.
    if not 0.001 < (exponent * math.log(base) - math.log(delta)) / epsilon % 1 < 0.999:
        return None
    given = {"base": base, "exponent": exponent, "epsilon": epsilon, "delta": delta}
    drawn = case("sample_size", "A random hypothesis space.", **given)
    return {**drawn, "corner": True} if base**exponent >= 2**63 else drawn


@generator("q2", public=1, hidden=2)
def dealt(rng: Random, size: float) -> Drawn | None:
    count, k = rng.randint(8, 17), rng.randint(4, 7)
    about, examples = wine_examples(rng, count)
    return case("folds", about, examples=examples, k=k) if count % k > 1 else None


@generator("q2", public=1, hidden=2)
def held_out(rng: Random, size: float) -> Drawn:
    about, examples = wine_examples(rng, grow(size, 9, 20))
    return case("holdout", about, examples=examples, neighbours=[2], held_out=rng.randint(2, 4))


@generator("q2", public=1, hidden=3)
def k_fold(rng: Random, size: float) -> Drawn:
    about, examples = wine_examples(rng, rng.choice([11, 13, 17, 19]))
    neighbours, k = [rng.randint(1, 3)], grow(size, 3, 6)
    return case("k_fold", about, examples=examples, neighbours=neighbours, k=k)


@generator("q2", public=1, hidden=2)
def one_out(rng: Random, size: float) -> Drawn:
    about, examples = wine_examples(rng, grow(size, 7, 14))
    return case("k_fold", about, examples=examples, neighbours=[rng.randint(1, 3)])


@generator("q3", public=2, hidden=4)
def chosen(rng: Random, size: float) -> Drawn:
    about, examples = wine_examples(rng, grow(size, 11, 31))
    neighbours = rng.sample([1, 2, 4, len(examples)], grow(size, 3, 4))
    return case("selection", about, examples=examples, neighbours=neighbours, k=rng.randint(3, 5))


@generator("q3", public=2, hidden=3)
def nested(rng: Random, size: float) -> Drawn:
    about, examples = wine_examples(rng, grow(size, 13, 22))
    outer, inner = rng.sample([2, 3, 4], 2)
    given = {"neighbours": rng.sample([1, 2, 4, 20], 3), "outer": outer, "inner": inner}
    return case("nested", about, examples=examples, **given)


@generator("q3", public=1, hidden=2)
def curve(rng: Random, size: float) -> Drawn:
    about, examples = wine_examples(rng, 44)
    given = {"neighbours": [rng.randint(2, 4)], "sizes": [1, 2, 4, 8, 16, 24]}
    return case("learning_curve", about, examples=examples[:24], unseen=examples[24:], **given)


def wine_curve(rng: Random, count: int) -> tuple[str, Drawn]:
    (x, y), picked = rng.choice(RELATED), rng.sample(range(178), count)
    data = {"inputs": datasets.scaled(x)[picked, None], "targets": datasets.wines()[y][picked]}
    return f"Real wines: {y} from powers of {x}.", data


@generator("q4", public=2, hidden=3)
def fitted_curve(rng: Random, size: float) -> Drawn:
    about, data = wine_curve(rng, grow(size, 12, 24))
    penalty = rng.choice([0.01, 0.1, 2]) if size else 0
    return case("exact_fit", about, **data, penalty=penalty, degree=grow(size, 2, 4))


@generator("q4", public=1, hidden=3)
def fitted_plane(rng: Random, size: float) -> Drawn | None:
    inputs = [[rng.randint(-4, 4) for _ in range(3)] for _ in range(7)]
    if np.linalg.cond(np.c_[np.ones(7), inputs]) > 100:
        return None
    if size == 1:
        inputs = [[*row, row[0] - row[1]] for row in inputs]
    data = {"inputs": inputs, "targets": vector(rng, 7, 9), "penalty": 0.5 if size == 0.5 else 0}
    drawn = case("exact_fit", "Random inputs and targets.", **data)
    return {**drawn, "corner": True} if size == 1 else drawn


@generator("q4", public=1, hidden=3)
def descent(rng: Random, size: float) -> Drawn:
    count, width = grow(size, 3, 8), grow(size, 2, 4)
    data = {"inputs": matrix(rng, count, width), "targets": vector(rng, count, 5)}
    plan = {"weights": vector(rng, width + 1), "rate": rng.choice([0.02, 0.05]), "stops": [1, 2, 9]}
    return case("descent", "Random inputs.", **data, penalty=rng.choice([0.1, 0.5, 2]), **plan)


@generator("q4", public=1, hidden=1)
def descent_on_wines(rng: Random, size: float) -> Drawn:
    about, data = wine_curve(rng, 16)
    plan = {"weights": [0, 0, 0], "rate": 0.02, "stops": [1, 2, 10, 30, 100, 300]}
    return case("descent", about, **data, penalty=0, degree=2, **plan)
