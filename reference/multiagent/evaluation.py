"""Judging a position: an evaluation function (q5)."""

from __future__ import annotations

# BEGIN SOLUTION
from functools import cache

# END SOLUTION
from worlds.game import State
from worlds.maze import Cell, Maze


def evaluate(state: State) -> float:
    """How good `state` is for the forager: higher is better. It may be anyone's turn."""
    # BEGIN SOLUTION
    # A weighted sum of features: the score, the food, and the distances to food and chasers.
    # Food left counts in a lost game too, or else dying would be a way to be rid of it.
    value: float = state.score - 10 * len(state.food)
    if state.is_over:
        return value
    steps = steps_from(state.maze, state.forager)
    value -= 0.5 * min(steps[cell] for cell in state.food)
    for chaser in state.chasers:
        if chaser.resting and state.power > 1:
            continue
        distance = steps[chaser.cell]
        if state.power > distance:
            value += 30 / (distance + 1)
        elif distance <= 1:
            value -= 150
    return value
    # END SOLUTION


# BEGIN SOLUTION
@cache
def steps_from(maze: Maze, start: Cell) -> dict[Cell, int]:
    """The length of the shortest walk from `start` to each cell."""
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for _, neighbour in maze.moves(cell):
            if neighbour not in steps:
                steps[neighbour] = steps[cell] + 1
                queue.append(neighbour)
    return dict.fromkeys(maze.cells, len(maze.cells)) | steps


# END SOLUTION
