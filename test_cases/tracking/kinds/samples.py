"""Judges one sampling step, from fixed particles, by how often each state comes out.

The stored `chances` are exact, and `independent` is how many independent draws one call is worth:
one per particle, or one in all where resampling ties the particles' fates together. The Chernoff
bound holds for any sum of independent values between 0 and 1, and for stratified, systematic and
residual resampling, whose counts vary less. So a right sampler fails a case with probability
under one in a million.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from grader.api import Count, Expected, Wrong, check, unlikely_count
from grader.api.pictures import Picture, compare
from grader.api.working import group, worked
from test_cases.tracking.arrays import read, sequence
from test_cases.tracking.drivers import as_numbers, network_of, particles_of
from test_cases.tracking.pictures import numbers
from test_cases.tracking.scenes import Chain, Evidence, Network, Row, Scene
from test_cases.tracking.slips import SLIPS
from worlds.hunt import Floats, Ints


def read_particles(answer: object, shape: tuple[int, ...], sizes: Sequence[int], turn: str) -> Ints:
    """`shape[0]` sets of particles, as whole numbers below `sizes`, with a column per variable."""
    found = as_numbers(answer, shape)
    if found is None:
        sets = sequence(answer, "your particles")
        for number, particles in enumerate(sets, 1):
            read(particles, shape[1:], f"the particles from {turn} {number}")
        raise Wrong("not_particles", f"your particles gave out at {turn} {len(sets)}.")
    found = found.reshape(shape[0], shape[1], len(sizes))
    valid = (found == np.floor(found)) & (found >= 0) & (found < np.array(sizes))
    if not valid.all():
        number, row, column = (int(index) for index in np.argwhere(~valid)[0])
        raise Wrong(
            "not_particles",
            f"{turn} {number + 1} returned a particle with the value {found[number, row, column]:g}"
            f", where only the whole numbers 0 to {sizes[column] - 1} can stand.",
            hint="Return the particles' states, not their probabilities or places in the array.",
        )
    return found.astype(np.int64)


class Sampler(Scene):
    driver = "drivers.sample"
    repeats: Count = 1
    chances: Expected[Row]
    independent: Expected[int]
    slips: Expected[dict[str, Row]] = {}
    certain: Expected[bool] = False

    def outcomes(self, answer: object) -> Ints:
        """The state of each particle (column) from each call (row)."""
        given = self.given()
        calls, count = self.repeats, given.get("count") or len(particles_of(given))
        if not self.joint:
            return read_particles(answer, (calls, count), [len(self.chances)], "call")[:, :, 0]
        network = network_of(given)
        found = read_particles(answer, (calls, count, len(network.shape)), network.shape, "call")
        columns = [found[:, :, network.names.index(name)] for name in self.variables]
        return np.asarray(np.ravel_multi_index(columns, tuple(self.variables.values())))

    def shares(self, outcomes: Ints) -> Floats:
        return np.bincount(outcomes.ravel(), minlength=len(self.chances)) / outcomes.size

    def misfit(self, shares: Floats, chances: Sequence[float]) -> int | None:
        """The first state whose share a sampler with these chances would almost never give."""
        trials = self.repeats * self.independent
        for state, (share, chance) in enumerate(zip(shares, chances)):
            if chance == 0 and share > 0:
                return state
            # Rounding towards the mean can only help the student.
            towards = math.floor if share > chance else math.ceil
            if unlikely_count(towards(share * trials), trials, chance, tests=len(chances)):
                return state
        return None

    def working(self, state: int) -> str:
        """How a state's chance comes about, from the case's own numbers."""
        return ""

    def hold(self, answer: object) -> None:
        outcomes, chances = self.outcomes(answer), self.chances
        shares = self.shares(outcomes)
        if (state := self.misfit(shares, chances)) is None:
            if self.certain:
                self.check_each_call(outcomes)
            return
        reason, hint = self.cause(outcomes, shares)
        calls = f", over {len(outcomes)} calls," if len(outcomes) > 1 else ""
        raise Wrong(
            reason,
            f"of your {outcomes.size} particles{calls} {shares[state]:.1%} have "
            f"{self.state(state)}, where about {chances[state]:.1%} should. "
            + ("Chance cannot explain that." if chances[state] else "None can be there."),
            yours=f"shares {numbers(shares)}",
            expected=worked(
                f"shares {numbers(chances)}", f"{chances[state]:.6g}", self.working(state)
            ),
            hint=hint,
        )

    def check_each_call(self, outcomes: Ints) -> None:
        """Where nothing is left to chance, being right on average is not enough."""
        chances = self.chances
        for call, outcome in enumerate(outcomes, 1):
            shares = self.shares(outcome)
            if len(wrong := np.flatnonzero(~np.isclose(shares, chances))):
                state = int(wrong[0])
                raise Wrong(
                    "pooled",
                    f"every move is certain, but call {call} gave {shares[state]:.0%} of the "
                    f"particles {self.state(state)}, instead of {chances[state]:.0%}.",
                    hint="Move each particle from its own state. Do not predict the whole belief "
                    "and then sample from it.",
                )

    def cause(self, outcomes: Ints, shares: Floats) -> tuple[str, str]:
        chances = np.array(self.chances)
        bags = np.sort(outcomes, axis=1)
        varies = chances.max() < 1 and not self.certain
        if varies and len(bags) > 1 and (bags == bags[0]).all():
            return "not_random", (
                "Every call returned the same particles. Draw from the rng that you are given: "
                "do not seed a new one, round expected counts or take the likeliest state."
            )
        slips = self.slips
        if fitting := [name for name in slips if self.misfit(shares, slips[name]) is None]:
            name = min(fitting, key=lambda name: float(np.abs(shares - slips[name]).sum()))
            return name, SLIPS[name]
        if shares[chances == 0].any():
            return "impossible_state", "Some of your particles are in a state of probability 0."
        if outcomes.shape[1] > 10 and not shares[chances > 0.1].all():
            return "clumped", "A likely state got no particle. Does each have a draw of its own?"
        return "wrong_shares", ""

    def pictures(self, answer: object) -> list[Picture]:
        names = [self.state(i) for i in range(len(self.chances))]
        yours = None if answer is None else dict(zip(names, self.shares(self.outcomes(answer))))
        exact = dict(zip(names, self.chances))
        return [compare("Where the particles end up", yours, exact, y_label="share")]


class Crowd(Sampler):
    particles: list[int]
    copies: Count = 1


class Weighted(Crowd):
    weights: Row

    def working(self, state: int) -> str:
        own = [weight for at, weight in zip(self.particles, self.weights) if at == state]
        return f"{group(own)} / {group(self.weights)}" if any(self.weights) else ""


@check(function="particles.resample")
def resample(case: Weighted, answer: object) -> None:
    case.hold(answer)


class Move(Crowd, Chain):
    """Particles, and the chain by which they move."""


class BareMove(Move):
    def working(self, state: int) -> str:
        return f"{group(self.matrix[self.particles, state])} / {len(self.particles)}"


@check(function="particles.move")
def move(case: BareMove, answer: object) -> None:
    case.hold(answer)


class Step(Move):
    likelihood: Row


@check(function="particles.step")
def step(case: Step, answer: object) -> None:
    case.hold(answer)


class Start(Sampler, Network):
    count: Count


@check(function="joint.scatter")
def scatter(case: Start, answer: object) -> None:
    case.hold(answer)


class JointMove(Sampler, Network):
    particles: list[list[int]]
    copies: Count = 1


@check(function="joint.move")
def joint_move(case: JointMove, answer: object) -> None:
    case.hold(answer)


class JointStep(JointMove):
    evidence: Evidence


@check(function="joint.step")
def joint_step(case: JointStep, answer: object) -> None:
    case.hold(answer)
