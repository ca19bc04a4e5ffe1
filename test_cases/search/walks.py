"""Walks in a maze, for the kinds of q7 to q9."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random

from grader.api import Wrong, show
from worlds.maze import Cell, Maze


def stroll(maze: Maze, targets: Iterable[Cell], seed: int, most: int) -> list[str]:
    """An aimless walk that prefers less trodden cells, until it has chanced on every target."""
    rng = Random(seed)
    here, trodden = maze.start, {maze.start: 1}
    left = set(targets) - {here}
    walk: list[str] = []
    while left and len(walk) < most and maze.moves(here):
        direction, here = min(
            maze.moves(here), key=lambda move: trodden.get(move[1], 0) + 1.5 * rng.random()
        )
        trodden[here] = trodden.get(here, 0) + 1
        left.discard(here)
        walk.append(direction)
    return walk


class Stumble(Wrong):
    """A step that cannot be taken. It carries the cells up to there, for the picture."""

    cells: list[Cell]
    named: dict[Cell, str]


def trail(maze: Maze, start: Cell, walk: Sequence[object]) -> list[Cell]:
    """The cells of a walk, its start included. Raises Stumble."""
    cells = [start]
    for number, direction in enumerate(walk, 1):
        moves = dict(maze.moves(cells[-1]))
        if not isinstance(direction, str) or direction not in moves:
            stumble = Stumble(
                "illegal_action",
                f"step {number} of your plan from {start} is {show(direction)}, "
                f"which cannot be taken at {cells[-1]}.",
                yours=show(list(walk)),
                expected=f"at {cells[-1]}, {' or '.join(map(repr, moves)) or 'no step'}",
            )
            stumble.cells, stumble.named = (
                cells,
                {cells[-1]: f"where step {number} cannot be taken"},
            )
            stumble.named.setdefault(start, "where the plan starts")
            for cell in (cell for cell in maze.cells if repr(cell) == repr(direction)):
                stumble.named.setdefault(cell, "a cell, and not a direction")
            raise stumble
        cells.append(moves[direction])
    return cells
