"""Hopfield networks (q6). Flips are replayed, so any order passes; annealing is counted."""

import math
from collections.abc import Hashable
from itertools import product
from typing import Any, Literal

import numpy as np

from grader.api import Count, Expected, World, Wrong, check, conform, show, unlikely_count
from grader.api.arrays import Matrix
from grader.api.pictures import Fill, Frame, Grid, Markers, Picture, Text, compare
from grader.api.text import brief
from test_cases.learning import datasets
from test_cases.learning.common import Call, Positive
from worlds.learners import Array

MOST_FLIPS = 10_000


def signs(state: Any) -> str:
    return "".join("+" if value > 0 else "-" for value in state)


def pattern(
    title: str, state: Array, flips: list[int], fault: tuple[int, int] | None = None
) -> Picture:
    """The state, in a square where it fits one, and each flip. `fault` is a step and a unit."""
    side = math.isqrt(len(state))
    width = side if side**2 == len(state) and side > 2 else len(state)
    cells, state = [(unit % width, unit // width) for unit in range(len(state))], state.copy()

    def shown() -> list[Any]:
        ink = Fill([cell for cell, value in zip(cells, state) if value > 0], style="a", label="+1")
        return [ink] if width == side else [ink, Text(dict(zip(cells, signs(state))))]

    frames = [Frame("Start", show=shown())]
    for step, unit in enumerate(flips[:200], 1):
        state[unit] *= -1
        ring = Markers([cells[unit]], "ring", style="active", label="just flipped")
        frames.append(Frame(f"Flip {step}: unit {unit}", show=[*shown(), ring]))
    if fault and fault[0] < len(frames):
        frame, ring = (
            frames[fault[0]],
            Markers([cells[fault[1]]], "ring", style="bad", label="named above"),
        )
        frame.show, frame.opens = [*frame.show, ring], True
    parts: Any = {"frames": frames} if flips else {"marks": frames[0].show}
    return Grid(title, width, len(state) // width, origin="top", **parts)


class Flips(Call):
    """Settling from the state `start`."""

    function = "hopfield.settle"
    _fault: tuple[int, int] | None = None

    def prepare(self) -> None:
        self.start: Array = self.arguments()["state"]

    def read(self, answer: object) -> list[int]:
        flips: list[int] = conform(answer, list[int], "your flips")
        if len(flips) > MOST_FLIPS:
            raise Wrong("too_many_flips", f"you list over {MOST_FLIPS} flips.")
        if strange := [unit for unit in flips if not 0 <= unit < len(self.start)]:
            hint = "Return the numbers of the units that you flip, not the final state."
            raise Wrong("not_a_unit", f"there is no unit {strange[0]} to flip.", hint=hint)
        return flips

    def blame(self, step: int, unit: int) -> None:
        self._fault = step, unit

    def pictures(self, answer: object) -> list[Picture]:
        yours = pattern("Your flips", self.start, self.read(answer), self._fault)
        return [pattern("Start", self.start, []), yours]


class Network(Call):
    weights: Matrix
    state: list[Literal[-1, 1]]

    def arguments(self) -> dict[str, Any]:
        return {**self.inputs(), "state": np.array(self.state, dtype=float)}


class Settling(Network, Flips):
    """From a stored network and state."""


@check
def settling(case: Settling, answer: object) -> None:
    weights, state = case.weights, case.start.copy()

    def facts(unit: int) -> str:
        field = brief(weights[unit] @ state)
        return f"in the state {signs(state)}, it is {state[unit]:+g} and its field is {field}."

    flips = case.read(answer)
    for step, unit in enumerate(flips, 1):
        if state[unit] * (weights[unit] @ state) > 0:
            case.blame(step, unit)
            message = f"flip {step}, of unit {unit}, raises the energy: {facts(unit)}"
            hint = "Each flip changes the fields of the other units."
            reason = "uphill_at_once" if step == 1 else "uphill"
            raise Wrong(reason, message, yours=f"flips {show(flips)}", hint=hint)
        state[unit] *= -1
    for unit, row in enumerate(weights):
        if state[unit] * (row @ state) < 0:
            case.blame(len(flips), unit)
            message = f"you stop while unit {unit} opposes its field: {facts(unit)}"
            raise Wrong("unsettled", message, yours=f"flips {show(flips)}")


class SmudgedStamp(Flips):
    rank = 1
    smudged: list[int]
    world_stamp: World[int]

    def prepare(self) -> None:
        self.stamp = datasets.stamps()[self.world_stamp]
        self.start = self.end = self.stamp.copy()
        self.start[self.smudged] *= -1

    def arguments(self) -> dict[str, Any]:
        return {"patterns": datasets.stamps(), "state": self.start}

    def drawing(self) -> str:
        heading = f"  {'smudged':20}{'after your flips':20}the stamp"
        return f"{heading}\n{datasets.stamp_text([self.start, self.end, self.stamp])}"

    def pictures(self, answer: object) -> list[Picture]:
        return [*super().pictures(answer), pattern("The stamp", self.stamp, [])]


@check(driver="drivers.smudged_stamp")
def smudged_stamp(case: SmudgedStamp, answer: object) -> None:
    """The student's `store`, then `settle`. The smudge is so light that every order mends it."""
    flips = np.array(case.read(answer), dtype=int)
    case.end = case.start * (-1) ** np.bincount(flips, minlength=len(case.start))
    if len(wrong := np.flatnonzero(case.end != case.stamp)):
        message = f"after your {len(flips)} flips, units {show(wrong)} differ from the stamp."
        hint = "This case runs your settle on your own weights. Fix the smaller cases first."
        raise Wrong("not_restored", message, hint=hint)


class Annealing(Network):
    temperatures: list[Positive]
    runs: Count = 2000
    chances: Expected[list[float]]  # of each end state, from all -1 to all +1 as in binary counting

    def prepare(self) -> None:
        self.states = list(product((-1, 1), repeat=len(self.state)))

    def given(self) -> Any:
        return self.function, list(self.arguments().values())

    def read(self, answer: object) -> list[int]:
        counts = conform(answer, dict[Hashable, int], "your end states")
        if strange := [state for state in counts if state not in self.states]:
            due = f"{len(self.states[0])} values, each +1 or -1"
            raise Wrong("not_a_state", "anneal does not return a state.", show(strange[0]), due)
        if sum(counts.values()) != self.runs or min(counts.values()) < 0:
            raise Wrong("malformed", f"there are not {self.runs} end states.")
        return [counts.get(state, 0) for state in self.states]

    def pictures(self, answer: object) -> list[Picture]:
        names = list(map(signs, self.states))
        shares = [count / self.runs for count in self.read(answer)]
        yours, expected = dict(zip(names, shares)), dict(zip(names, self.chances))
        return [compare("Where the runs end", yours, expected, x_label="state", y_label="share")]


@check(driver="drivers.annealing", function="hopfield.anneal")
def annealing(case: Annealing, answer: object) -> None:
    counts, chances, runs = case.read(answer), case.chances, case.runs
    unlikely = [
        (abs(count - runs * chance), state, count, chance)
        for state, count, chance in zip(case.states, counts, chances)
        if unlikely_count(count, runs, chance, tests=len(counts))
    ]
    if not unlikely:
        return
    if runs in counts and max(chances) < 0.9:
        message = f"all {runs} runs end in {signs(case.states[counts.index(runs)])}."
        hint = "Draw each unit at random, with the generator that you are given."
        raise Wrong("not_random", message, hint=hint)
    _, state, count, chance = max(unlikely)
    # Which state is furthest off is down to chance, so the reason leaves it out.
    raise Wrong(
        "wrong_chances",
        f"of {runs} runs, too {'many' if count > runs * chance else 'few'} end in the state "
        f"{signs(state)} for it to be luck.",
        yours=f"{count / runs:.1%}",
        expected=f"about {chance:.1%}",
    )
