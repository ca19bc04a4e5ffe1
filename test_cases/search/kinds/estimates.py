"""The kind of q8: a heuristic is held to stored true costs, and to itself across each step."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from grader.api import Expected, Parts, World, Wrong, check, conform
from test_cases.search.spaces import count, listed, number
from test_cases.search.walks import stroll, trail
from worlds.maze import Cell, Maze
from worlds.routes import FoodProblem, FoodState

TOLERANCE = 1e-6
LONGEST_STROLL = 120
_HINTS = {
    "drops_on_walking": "Only the forager's cell changed. Does your estimate add up several "
    "distances from it, or switch to another piece as it moves?",
    "drops_on_eating": "Work out both estimates by hand. Which part of yours vanishes with the "
    "piece, and is it worth more than the one step?",
}


class Larder(Parts):
    input_maze: str
    # x, y, and a character for each piece of food in sorted order: "." if left, "-" if eaten.
    world_states: World[Sequence[tuple[int, int, str]]] = ()  # by default, the start alone
    costs: Expected[list[int]]  # the true cost of each of those states

    def prepare(self) -> None:
        maze = self.maze = Maze(self.input_maze)
        problem, pieces = FoodProblem(maze), sorted(maze.food)
        self.stored: list[FoodState] = [
            ((x, y), frozenset(piece for piece, mark in zip(pieces, marks) if mark == "."))
            for x, y, marks in self.world_states
        ] or [problem.start]
        cells = trail(maze, maze.start, stroll(maze, maze.cells, 0, LONGEST_STROLL))
        # The forager on each of those cells: with all the food, with what the stroll has left,
        # and one step from the last piece.
        self.field = [(cell, maze.food - {cell}) for cell in dict.fromkeys(cells)]
        probes, food = [*self.stored, *self.field], maze.food
        for before, cell in zip(cells, cells[1:]):
            if cell in food:
                probes.append((before, frozenset([cell])))
                food = food - {cell}
            probes.append((cell, food))
        self.steps = {state: problem.successors(state) for state in probes}
        states = {*self.steps, *(step[0] for steps in self.steps.values() for step in steps)}
        # Fewest pieces first, so that the first fault is the simplest.
        self.larders = sorted({food for _, food in states}, key=lambda f: (len(f), sorted(f)))
        self._place = {food: index for index, food in enumerate(self.larders)}
        self.states = sorted(states, key=lambda state: (self._place[state[1]], state[0]))
        costs = self.costs if self.case.expected else []  # a student's own maze comes without
        self.true_costs = sorted(zip(self.stored, costs), key=lambda pair: pair[1])
        self.estimates: dict[FoodState, float] = {}
        self.witness = problem.start  # the state to draw
        self.named: dict[Cell, str] = {}

    def given(self) -> dict[str, Any]:
        return {
            "maze": self.input_maze,
            "larders": [sorted(food) for food in self.larders],
            "states": [[*cell, self._place[food]] for cell, food in self.states],
        }

    def fault(self, reason: str, why: str, state: FoodState, expected: str = "") -> Wrong:
        here, food = self.witness = state
        estimate = number(self.estimates[state])
        self.named = {here: f"the forager, with h = {estimate}", **self.named}
        left = f"food at {listed(sorted(food), most=6)}" if food else "no food left"
        message = f"your heuristic gives {estimate} for the state drawn, but {why}."
        yours = f"h = {estimate} at {here}, with {left}"
        return Wrong(reason, message, yours, expected, _HINTS.get(reason, ""))

    def drawing(self) -> str:
        here, food = self.witness
        return self.maze.draw(dict.fromkeys(food, ".") | {here: "P"})

    def pictures(self, answer: object) -> list[Any]:
        from test_cases.search.walk_pictures import estimate_pictures

        if len(self.estimates) < len(self.states):
            return []
        field = {state[0]: self.estimates[state] for state in self.field}
        pairs = [(cost, self.estimates[state]) for state, cost in self.true_costs]
        return estimate_pictures(self.maze, field, pairs, self.witness, self.named)

    @classmethod
    def from_file(cls, text: str) -> dict[str, Any]:
        return {"input": {"maze": str(Maze(text))}, "world": {}}


@check(driver="drivers.food_estimates")
def food_heuristic(case: Larder, answer: list[object]) -> float:
    if len(answer) != len(case.states):
        raise Wrong("incomplete", "not every state was given an estimate.")
    estimates = case.estimates
    for state, value in zip(case.states, answer):
        case.witness = state  # drawn if the value is no number
        estimates[state] = conform(value, float, "your estimate")
    case.witness = case.stored[0]
    for state, estimate in estimates.items():
        if not state[1] and abs(estimate) > TOLERANCE:
            raise case.fault("goal_not_zero", "at a goal it must be 0", state, "0")
        if not -TOLERANCE <= estimate < math.inf:
            raise case.fault("out_of_range", "it must be finite and not negative", state)
    for state, cost in case.true_costs:
        if estimates[state] > cost + TOLERANCE:
            why = f"{count(cost, 'step')} can eat all the food: it is not admissible"
            raise case.fault("not_admissible", why, state, f"at most {cost}")
    for state, estimate in estimates.items():
        for child, direction, step in case.steps.get(state, []):
            if estimate > step + estimates[child] + TOLERANCE:
                eats, after = child[1] != state[1], number(estimates[child])
                move = f"one step {direction}{', which eats a piece,' * eats}"
                why = f"{move} drops it to {after}: it is not consistent"
                reason = "drops_on_eating" if eats else "drops_on_walking"
                case.named = {child[0]: f"one step {direction}, with h = {after}"}
                raise case.fault(reason, why, state, f"at most 1 + {after}")
    shares = [estimates[state] / cost for state, cost in case.true_costs if cost]
    return sum(shares) / len(shares) if shares else 1
