"""What sits beside your searches in `grader play`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from worlds.maze import Cell, manhattan
from worlds.routes import RouteProblem


class Watched(RouteProblem):
    expanded: dict[Cell, None]  # in the order of their first expansion

    def successors(self, state: Cell) -> list[tuple[Cell, str, float]]:
        self.expanded[state] = None
        return super().successors(state)


class RouteSeat:
    def __init__(self, load: Callable[[str], Any], layout: str, name: str, informed: bool) -> None:
        self.search, self.informed = load(name), informed
        self.whole = RouteProblem.from_layout(layout)

    def estimate(self, cell: Cell) -> int:
        return min(manhattan(cell, goal) for goal in self.whole.goals)

    def plan(self, start: Cell) -> tuple[Any, list[Cell]]:
        """Your plan from this cell, and the cells that were expanded for it."""
        problem = Watched(self.whole.maze, start, self.whole.goals, self.whole.costs)
        problem.expanded = {}
        plan = self.search(problem, self.estimate) if self.informed else self.search(problem)
        return plan, list(problem.expanded)
