"""Acting on instinct: a reflex agent (q1)."""

from __future__ import annotations

from math import inf

from worlds.game import State
from worlds.maze import manhattan


def choose_action(state: State) -> str:
    """One of `state.actions()`, chosen from this state alone. It is the forager's turn."""
    # BEGIN SOLUTION
    # A greedy choice, one move ahead, by a weighted sum of features.
    return max(state.actions(), key=lambda action: appeal(state.result(action)))
    # END SOLUTION


# BEGIN SOLUTION
def appeal(after: State) -> float:
    """How good things look just after the forager's move."""
    if after.is_over:
        return inf if after.won else -inf
    to_food = min(manhattan(after.forager, cell) for cell in after.food)
    threats = sum(manhattan(after.forager, chaser.cell) <= 1 for chaser in after.chasers)
    return -100 * len(after.food) - to_food - 1000 * threats


# END SOLUTION
