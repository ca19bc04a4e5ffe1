"""Seeded cases for threshold circuits and Hopfield networks (q5, q6)."""

from __future__ import annotations

from itertools import combinations, product
from random import Random

import hopfield
import numpy as np

from grader.api import Case, generator, oracle
from test_cases.learning import datasets

from .generators import Drawn, case, formula, grow

# With these weights and an even number of units, no field is ever 0.
ODD: list[float] = [-5, -3, -1, 1, 3, 5]


@generator("q5", public=0, hidden=5)
def gate(rng: Random, size: float) -> Drawn:
    name = ["and", "or", "nand", "nor", "majority"][grow(size, 0, 4)]
    return case("gate", "A gate with many inputs.", name=name, n=rng.randint(4, 8))


@generator("q5", public=2, hidden=3)
def random_table(rng: Random, size: float) -> Drawn:
    n = grow(size, 3, 5)
    rows = rng.sample(list(product((0, 1), repeat=n)), rng.randint(3, 2**n * 2 // 3))
    return case("truth_table", "A random Boolean function.", n=n, true_rows=rows)


@generator("q5", public=0, hidden=2)
def parity(rng: Random, size: float) -> Drawn:
    return case("parity", "Many switches.", n=rng.choice([5, 7] if size else [4, 8]))


def random_state(rng: Random, count: int) -> list[int]:
    return rng.choices([-1, 1], k=count)


def random_weights(rng: Random, count: int, values: list[float]) -> list[list[float]]:
    weights: list[list[float]] = [[0] * count for _ in range(count)]
    for i, j in combinations(range(count), 2):
        weights[i][j] = weights[j][i] = rng.choice(values)
    return weights


@generator("q6", public=1, hidden=2)
def stored(rng: Random, size: float) -> Drawn:
    patterns = [random_state(rng, grow(size, 5, 7)) for _ in range(grow(size, 2, 4))]
    return formula("hopfield.store", "Random patterns.", patterns=patterns)


@generator("q6", public=1, hidden=2)
def energy(rng: Random, size: float) -> Drawn:
    weights, state = random_weights(rng, 5, [-2.5, -1, 0.3, 2]), random_state(rng, 5)
    return formula("hopfield.energy", "A random network.", weights=weights, state=state)


@generator("q6", public=2, hidden=3)
def settling(rng: Random, size: float) -> Drawn | None:
    count = 2 * grow(size, 3, 4)
    weights, state = random_weights(rng, count, ODD), random_state(rng, count)
    flips = hopfield.settle(np.array(weights), np.array(state))
    if not len(set(flips)) < len(flips) <= count:  # more flips than units is a corner
        return None
    return case("settling", "A unit may have to flip twice.", weights=weights, state=state)


@generator("q6", public=1, hidden=1)
def smudged_stamp(rng: Random, size: float) -> Drawn | None:
    number, smudged = rng.randrange(3), sorted(rng.sample(range(64), 10))
    stamp = datasets.stamps()[number]
    support = hopfield.store(datasets.stamps()) * np.outer(stamp, stamp)
    # Each field must favour the stamp whichever smudges are left, so that every order mends it.
    if (support.sum(axis=1) - 2 * support[:, smudged].clip(0).sum(axis=1)).min() <= 0:
        return None
    drawn = case("smudged_stamp", "Three synthetic stamps are stored.", smudged=smudged)
    return {**drawn, "world": {"stamp": number}}


@generator("q6", public=0, hidden=2)
def chance(rng: Random, size: float) -> Drawn:
    given = {"field": round(rng.uniform(-3, 3), 2), "temperature": rng.choice([0.5, 2, 4])}
    return formula("hopfield.on_probability", "A random field.", **given)


@generator("q6", public=0, hidden=2)
def annealed(rng: Random, size: float) -> Drawn:
    weights, state = random_weights(rng, 3, [-2, -1, -0.5, 1, 1.5]), random_state(rng, 3)
    temperatures = [rng.choice([4, 6]), 1.5] if size else [rng.choice([1.5, 2])]
    given = {"weights": weights, "state": state, "temperatures": temperatures}
    return case("annealing", "A random network.", **given)


@oracle("annealing")
def end_chances(annealing: Case) -> Drawn:
    """Carries the distribution forward by energies, so it shares no formula with `anneal`."""
    given = annealing.input
    states = np.array(list(product((-1, 1), repeat=len(given["state"]))))
    energies = -np.einsum("si,ij,sj->s", states, given["weights"], states) / 2
    chances = (states == given["state"]).all(axis=1).astype(float)
    for temperature in given["temperatures"]:
        heights = -energies / temperature
        for bit in reversed(range(states.shape[1])):
            flipped = np.arange(len(states)) ^ (1 << bit)
            share = np.exp(heights - np.logaddexp(heights, heights[flipped]))
            chances = (chances + chances[flipped]) * share
    return {"chances": chances}
