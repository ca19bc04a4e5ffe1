"""A hunt with the forager's own sensor, and what sits beside your code for it when you play."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from worlds.hunt import Floats, as_matrix, sensor_table, wander
from worlds.maze import Cell, Maze, manhattan

Heard = tuple[Cell, dict[int, int]]  # where the forager stood, and a reading for each free chaser


class Hunt:
    """The forager moves, and then the chasers. One that it meets before or after is caught."""

    def __init__(self, maze: Maze, seed: int | None) -> None:
        self.maze, self.position = maze, maze.start
        self.free = dict(enumerate(maze.chasers))
        self.heard: list[Heard] = []  # after each turn
        self._transition, self._sensor = as_matrix(wander(maze)), sensor_table(maze)
        self._rng = np.random.default_rng(seed)

    def moves(self) -> dict[str, Cell]:
        return {**dict(self.maze.moves(self.position)), "wait": self.position}

    def step(self, action: str) -> None:
        cells, readings = self.maze.cells, {}
        self.position = here = self.moves()[action]
        for chaser, cell in list(self.free.items()):
            later = self.free[chaser] = cells[self._draw(self._transition[cells.index(cell)])]
            if here in (cell, later):
                del self.free[chaser]
            else:
                readings[chaser] = self._draw(self._sensor[manhattan(here, later)])
        self.heard.append((here, readings))

    def _draw(self, chances: Floats) -> int:
        return int(self._rng.choice(len(chances), p=chances))


def _shaped(value: Any, shape: tuple[int, ...], function: str) -> Floats:
    if np.shape(value) != shape:
        found = "None" if value is None else f"the shape {np.shape(value)}"
        raise ValueError(f"{function}() should return the shape {shape} here, but gave {found}")
    return np.array(value, dtype=float)


class HuntSeat:
    def __init__(self, load: Callable[[str], Any], layout: str) -> None:
        self.load, self.maze = load, Maze(layout)
        self.transition, self.sensor = as_matrix(wander(self.maze)), sensor_table(self.maze)
        anywhere = np.full(len(self.maze.cells), 1 / len(self.maze.cells))
        self.beliefs: dict[int, Floats] = dict.fromkeys(range(len(self.maze.chasers)), anywhere)
        self.hunter: Any = None

    def hear(self, news: list[Heard]) -> list[Floats]:
        """Your filter's belief about each free chaser, after these further turns."""
        for position, readings in news:
            self.beliefs = {k: self._after(k, position, value) for k, value in readings.items()}
        return list(self.beliefs.values())

    def _after(self, chaser: int, position: Cell, reading: int) -> Floats:
        weigh, forward = self.load("filtering.reading_likelihood"), self.load("filtering.forward")
        states = len(self.maze.cells)
        heard = weigh(self.maze.cells, position, reading, self.sensor.copy())
        rows = np.array([_shaped(heard, (states,), "reading_likelihood")])
        after = forward(self.beliefs[chaser].copy(), self.transition.copy(), rows)
        return _shaped(after, (1, states), "forward").ravel()

    def act(self, position: Cell) -> Any:
        if self.hunter is None:
            self.hunter = self.load("hunter.Hunter")(self.maze)
        return self.hunter.act(position, [belief.copy() for belief in self.beliefs.values()])
