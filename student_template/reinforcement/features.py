"""q10: what the forager notices in the maze."""

from functools import cache

from worlds.game import Chaser, State
from worlds.maze import Cell, Maze


def maze_features(state: State, action: str) -> dict[str, float]:
    """Describe taking the action in the state, as {name: number}. The forager is to move."""
    # Your code goes here.
    raise NotImplementedError
