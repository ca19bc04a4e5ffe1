"""Standings, allowing for whom each entry met and where.

A game's points are taken as the entry's strength, plus the ease of the opponent, plus the ease of
the round, plus noise. A Bayesian linear fit gives all of these with their joint uncertainty.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

PRIOR_SPREAD = 0.3  # of strengths and eases, before any game is seen
_DRAWS = 2000


class Outcome(NamedTuple):
    entry: int
    opponent: int
    round: int
    points: float


class Rating(NamedTuple):
    """The points to expect against the average opponent, and their 95% intervals."""

    entry: int
    points: float
    low: float
    high: float
    best_rank: int
    worst_rank: int


def rate(entries: Sequence[int], outcomes: Sequence[Outcome]) -> list[Rating]:
    """Best first."""
    factors = [entries, *(sorted({outcome[n] for outcome in outcomes}) for n in (1, 2))]
    names = [(n, level) for n, levels in enumerate(factors) for level in levels]
    column = {name: index for index, name in enumerate(names)}
    design = np.zeros((len(outcomes), len(names)))
    for row, outcome in zip(design, outcomes):
        row[[column[n, level] for n, level in enumerate(outcome[:3])]] = 1
    points = np.array([outcome.points - 0.5 for outcome in outcomes])

    gram, noise = design.T @ design, PRIOR_SPREAD**2
    for _ in range(8):  # the variance of the noise settles in a few rounds
        covariance = np.linalg.inv(gram / noise + np.eye(len(names)) / PRIOR_SPREAD**2)
        effects = covariance @ design.T @ points / noise
        freedom = len(outcomes) - np.sum(covariance * gram) / noise
        # One imagined game keeps a few like results from passing for certainty.
        noise = (np.sum((points - design @ effects) ** 2) + PRIOR_SPREAD**2) / (freedom + 1)

    typical = np.array([1 / len(factors[n]) if n else 0 for n, _ in names])
    readout = np.eye(len(entries), len(names)) + typical
    means, spread = 0.5 + readout @ effects, readout @ covariance @ readout.T
    margins = 1.96 * np.sqrt(np.diag(spread))
    draws = np.random.default_rng(0).multivariate_normal(means, spread, _DRAWS, method="cholesky")
    ranks = np.sort(1 + np.argsort(np.argsort(-draws)), axis=0)
    best, worst = ranks[_DRAWS // 40], ranks[-1 - _DRAWS // 40]
    bounded = np.clip([means, means - margins, means + margins], 0, 1).T.tolist()
    return [
        Rating(entries[n], bounded[n][0], bounded[n][1], bounded[n][2], int(best[n]), int(worst[n]))
        for n in np.argsort(-means, kind="stable")
    ]
