"""What all the kinds share: how a model is written in a case, and what its states are called."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, TypedDict

import numpy as np

from grader.api import Parts, World
from grader.api.pictures import Frame, Grid, Heat, Mark, Markers
from grader.api.working import times
from test_cases.scenery import chaser as chaser_at
from test_cases.scenery import forager as forager_at
from test_cases.tracking.drivers import network_of, transition_of
from test_cases.tracking.pictures import animation, case_text
from worlds.hunt import Floats
from worlds.maze import Cell, Maze

Row = list[float]
Evidence = dict[str, int]


class Parented(TypedDict, total=False):
    parents: list[tuple[str, int]]


class Variable(Parented):
    name: str
    table: list[Any]  # nested once for each parent


class Scene(Parts):
    """A case about states, which may have names, be the cells of a maze or belong to a network."""

    names: World[list[str] | None] = None
    world_route: World[list[Cell] | None] = None  # where the forager was at each step
    chasers: World[list[list[Cell]] | None] = None  # where each chaser really was
    watch: World[list[str] | None] = None  # the variables that are counted, if not all
    driver = "drivers.call"
    joint = False  # whether the states are those of a dynamic Bayes net
    _fault: tuple[int, Sequence[int]] = (-1, ())  # the step, from 0, and the states that are named

    def given(self) -> Any:
        inputs = {key: value for key, value in self.inputs().items() if value is not None}
        return {"function": self.function, "joint": self.joint, **inputs}

    @cached_property
    def maze(self) -> Maze | None:
        return Maze(text) if (text := getattr(self, "input_maze", None)) else None

    @cached_property
    def variables(self) -> dict[str, int]:
        """The size of each state variable that is counted."""
        network = network_of(self.given())
        sizes = dict(zip(network.names, network.shape))
        return {name: sizes[name] for name in self.watch or sizes}

    def state(self, index: int) -> str:
        if self.joint:
            values = np.unravel_index(index, tuple(self.variables.values()))
            return ", ".join(f"{name}={value}" for name, value in zip(self.variables, values))
        if self.maze:
            return f"cell {self.maze.cells[index]} (state {index})"
        return f"state {index} ({self.names[index]})" if self.names else f"state {index}"

    def drawing(self) -> str:
        return case_text(self.case.input)

    def forager(self, t: int) -> list[Cell]:
        return self.world_route[t : t + 1] if self.world_route else []

    def chaser_marks(self, t: int, chaser: int = 0) -> list[Mark]:
        cells = [self.chasers[chaser][t]] if self.chasers else []
        return [chaser_at(chaser, cell, "the unseen chaser") for cell in cells]

    def maze_map(self, title: str, rows: Sequence[Any] | Floats, chaser: int = 0) -> Grid:
        """The maze, coloured by each row in turn, with the chaser and forager where they were."""
        assert self.maze
        frames = []
        for t, row in enumerate(rows):
            heat = Heat(dict(zip(self.maze.cells, row)), style="c", label="probability")
            forager = [forager_at(x, "the forager") for x in self.forager(t)]
            marks = [heat, *self.chaser_marks(t, chaser), *forager]
            frames.append(self.frame(t, marks))
        return animation(title, self.maze, frames)

    def frame(self, t: int, marks: list[Mark]) -> Frame:
        assert self.maze
        step, states = self._fault
        cells = [self.maze.cells[state] for state in states if t == step]
        rings = [Markers(cells, "ring", style="bad", label="named above")] if cells else []
        return Frame(f"Step {t + 1}", show=[*marks, *rings], opens=t == step)

    def blame(self, step: int, *states: int) -> None:
        self._fault = step, states


class Chain(Scene):
    """A matrix, or else a maze in which the chaser wanders."""

    transition: list[Row] | None = None
    input_maze: str | None = None

    @cached_property
    def matrix(self) -> Floats:
        return transition_of(self.given())

    def arrivals(self, before: Iterable[float], state: int) -> list[str]:
        """The terms of the chance of being in this state a step later."""
        return [times(was, move) for was, move in zip(before, self.matrix[:, state]) if move]


class Model(Chain):
    """Readings come as `likelihoods`, or as digits that pick columns of `sensor`."""

    driver = "drivers.with_model"
    prior: Row | None = None
    likelihoods: list[Row] | None = None
    sensor: list[Row] | None = None
    readings: str | None = None


class Network(Scene):
    """`start` and `transition`, or else a maze with a leader and a follower."""

    start: list[Variable] | None = None
    transition: list[Variable] | None = None
    sensors: list[Variable] | None = None
    input_maze: str | None = None
    joint = True
