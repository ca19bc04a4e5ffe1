"""The house players of the contest. None of them looks for food or thinks ahead."""

from __future__ import annotations

import random
from collections import Counter

from worlds.chasers import BEHAVIOURS, draw_action
from worlds.game import State
from worlds.maze import Cell, Maze, manhattan


class Rambler:
    """A forager that prefers the cells where it has been least."""

    def __init__(self, maze: Maze) -> None:
        self.visits: Counter[Cell] = Counter()

    def act(self, state: State) -> str:
        self.visits[state.forager] += 1
        moves = dict(state.maze.moves(state.forager))
        return min(moves, key=lambda way: (self.dislike(state, moves[way]), random.random()))

    def dislike(self, state: State, cell: Cell) -> float:
        return self.visits[cell]


class ShyRambler(Rambler):
    """It also shies away from chasers, even from those that it could catch."""

    def dislike(self, state: State, cell: Cell) -> float:
        room = min(manhattan(cell, chaser.cell) for chaser in state.chasers)
        return self.visits[cell] + 10 * max(0, 3 - room)


class Wanderers:
    """Chasers that take any turning."""

    behaviour = "wanderer"

    def __init__(self, maze: Maze) -> None:
        self.rng = random.Random(random.random())

    def act(self, state: State) -> str:
        return draw_action(BEHAVIOURS[self.behaviour], state, self.rng)


class Hunters(Wanderers):
    """Chasers that mostly head for the forager."""

    behaviour = "hunter"
