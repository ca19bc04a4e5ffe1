"""What sits beside your Q-learner in `grader play`."""

from __future__ import annotations

from collections.abc import Callable
from random import Random, random
from typing import Any

from worlds.gridworld import Gridworld
from worlds.maze import Cell
from worlds.mdp import State

DISCOUNT, ALPHA, EPSILON = 0.9, 0.5, 0.2


class LearnerSeat:
    def __init__(self, load: Callable[[str], Any], layout: str) -> None:
        self.load, self.grid, self.rng = load, Gridworld(layout), Random(random())
        self.learner = load("qlearning.QLearner")(self.grid.actions, DISCOUNT, ALPHA)

    def q_values(self, cell: Cell) -> dict[str, Any]:
        return {action: self.learner.q_value(cell, action) for action in self.grid.actions(cell)}

    def table(self) -> list[list[Any]]:
        return [list(self.q_values(cell).values()) for cell in self.grid.cells]

    def learn(self, cell: Cell, action: str, reward: float, after: State) -> tuple[Any, Any]:
        """The Q-value of this step, before and after it."""
        before = self.learner.q_value(cell, action)
        self.learner.update(cell, action, reward, after)
        return before, self.learner.q_value(cell, action)

    def choose(self, cell: Cell) -> Any:
        # Shuffled, or a learner that knows nothing yet would always take the first action.
        options = list(self.q_values(cell).items())
        self.rng.shuffle(options)
        return self.load("qlearning.epsilon_greedy")(dict(options), EPSILON, self.rng)
