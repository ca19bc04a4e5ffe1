"""Kinds whose answer is a belief, or a belief for each step."""

from __future__ import annotations

from grader.api import Count, Wrong, check, show
from grader.api.pictures import Picture
from grader.api.working import group, plus, share, times
from test_cases.tracking.arrays import TOLERANCE, Numbers
from test_cases.tracking.drivers import model_of
from test_cases.tracking.pictures import numbers
from test_cases.tracking.scenes import Chain, Evidence, Model, Network, Row
from worlds.hunt import Floats
from worlds.maze import Cell, Maze


class Walk(Numbers, Chain):
    """A chain, and one belief about it."""


class Balance(Walk):
    def working(self, row: int, column: int) -> str:
        return plus(self.arrivals(self.right, column))

    def cause(self, yours: Floats, right: Floats, row: int) -> tuple[str, str]:
        if (yours < -TOLERANCE).any() and (yours > TOLERANCE).any():
            return "mixed_signs", "If this is an eigenvector, is it the one for the eigenvalue 1?"
        return super().cause(yours, right, row)


@check(driver="drivers.stationary", what="your stationary distribution")
def stationary(case: Balance, answer: object) -> None:
    case.hold(answer)


class Step(Walk):
    belief: Row


class Move(Step):
    def working(self, row: int, column: int) -> str:
        return plus(self.arrivals(self.belief, column))


@check(driver="drivers.elapse")
def elapse(case: Move, answer: object) -> None:
    case.hold_tiny(answer)


class Steps(Step):
    steps: int

    def working(self, row: int, column: int) -> str:
        if self.steps == 1:
            return plus(self.arrivals(self.belief, column))
        if not (self.steps and (before := self.slips.get("one_step_short"))):
            return ""
        terms = plus(self.arrivals(before["values"], column))
        return f"{terms}\nA step earlier, the belief is {numbers(before['values'])}"


@check(function="chains.predict", what="your prediction")
def predict(case: Steps, answer: object) -> None:
    case.hold(answer)


class Reading(Numbers):
    input_maze: str
    reading: int
    distribution = False

    def forager(self, t: int) -> list[Cell]:
        return [Maze(self.input_maze).start]


@check(driver="drivers.likelihood", what="your likelihood")
def likelihood(case: Reading, answer: object) -> None:
    case.hold(answer)


class Observation(Numbers):
    belief: Row
    likelihood: Row

    def working(self, row: int, column: int) -> str:
        return share(list(map(times, self.belief, self.likelihood)), column)

    def pictures(self, answer: object) -> list[Picture]:
        return [] if self.values is None else super().pictures(answer)


@check(function="filtering.observe")
def observe(case: Observation, answer: object) -> None:
    if case.values is None:
        if answer is not None:
            raise Wrong(
                "impossible_reading",
                "the belief makes this reading impossible, so observe should return None.",
                yours=show(answer),
                expected="None",
            )
    elif answer is None:
        raise Wrong(
            "possible_reading",
            "observe returned None, but this reading is possible.",
            yours="None",
            expected=numbers(case.right),
            hint="Only a total of exactly 0 is impossible. A tiny one is just surprising.",
        )
    else:
        case.hold_tiny(answer)


class Route(Numbers):
    """The forager walks a route and takes a reading at each cell, while the chaser keeps still."""

    input_maze: str
    route: list[Cell]
    readings: list[int]
    first_time = 1

    def forager(self, t: int) -> list[Cell]:
        return [self.route[t]]


@check(driver="drivers.listen")
def listen(case: Route, answer: object) -> None:
    case.hold(answer)


class Readings(Numbers, Model):
    first_time = 1


class Filtered(Readings):
    def working(self, row: int, column: int) -> str:
        prior, _, likelihoods = model_of(self.given())
        if row and ((likelihoods > 0) & (likelihoods < 1e-4)).any():
            return ""  # stored beliefs are rounded, and here what they lose can matter
        before = self.right[row - 1] if row else prior
        moved = [group(self.arrivals(before, state)) for state in range(len(before))]
        return share(list(map(times, moved, likelihoods[row])), column)


@check(function="filtering.forward")
def forward(case: Filtered, answer: object) -> None:
    case.hold(answer)


@check(function="hindsight.smooth", what="your smoothed belief")
def smooth(case: Readings, answer: object) -> None:
    case.hold(answer)


class Particles(Numbers):
    particles: list[int]
    states: Count

    def working(self, row: int, column: int) -> str:
        return f"{self.particles.count(column)} / {len(self.particles)}"


@check(function="particles.estimate", what="your estimate")
def estimate(case: Particles, answer: object) -> None:
    case.hold(answer)


class Slices(Numbers, Network):
    """Step 0 comes from start_belief, and each later one from rollup."""

    evidence: list[Evidence]
    first_time = 0

    def place(self, row: int, column: int) -> str:
        function = "rollup" if row else "start_belief"
        return f"at step {row} ({function}), {self.what} for {self.state(column)}"


@check(driver="drivers.rollup", what="your joint belief")
def rollup(case: Slices, answer: object) -> None:
    case.hold(answer)
