"""The graph or maze of a case, read from its `world`, and how it is put into words."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Annotated, Any

from grader.api import Parts, Rule, World
from worlds.maze import Cell, manhattan
from worlds.routes import MUD, RouteProblem

Name = str | int
Cost = Annotated[float, Rule(minimum=0)]
# From, to, cost (1 by default) and action.
Edge = tuple[Name, Name] | tuple[Name, Name, Cost] | tuple[Name, Name, Cost, str]
Step = tuple[Any, str, float]  # next state, action, cost


def number(value: float) -> str:
    """Exact enough for costs, which are told apart to one part in 10^9."""
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def count(amount: int, noun: str) -> str:
    return f"{amount} {noun}{'' if amount == 1 else 's'}"


def listed(items: Sequence[object], joint: str = ", ", most: int = 10) -> str:
    """The items in a line, without the middle if they are many."""
    if len(items) > most:
        items = [*items[: most // 2], "...", *items[-(most // 2) :]]
    return joint.join(map(str, items))


def directions(plan: Sequence[object]) -> str:
    """A walk in few words: `east x3, north`."""
    runs = [(action, len(list(run))) for action, run in groupby(plan)]
    words = [f"{action} x{times}" if times > 1 else action for action, times in runs]
    return listed(words, most=8) or "no steps"


class Graph:
    """Named states, joined by one-way edges."""

    def __init__(
        self,
        start: Name,
        goals: Iterable[Hashable],
        edges: Iterable[Any],
        table: Mapping[Any, float],
    ) -> None:
        self.start: Hashable = start
        self.goals, self.table = frozenset(goals), table
        self.steps: dict[Hashable, list[Step]] = {start: []}
        for source, target, *rest in edges:
            action = rest[1] if len(rest) > 1 else f"{source}->{target}"
            self.steps.setdefault(source, []).append((target, action, rest[0] if rest else 1))
            self.steps.setdefault(target, [])

    def successors(self, state: Any) -> list[Step]:
        return self.steps[state]

    def estimate(self, state: Any) -> float:
        return self.table.get(state, 0)

    def describe(self, plan: Sequence[object], route: Sequence[Any]) -> str:
        return listed(route, " -> ")

    def draw(self, route: Sequence[Any]) -> str:
        """Every edge once, strung into chains."""
        priced = any(step[2] != 1 for steps in self.steps.values() for step in steps)
        undrawn = {state: steps[::-1] for state, steps in self.steps.items()}
        lines = []
        for source in self.steps:
            while undrawn[source]:
                here, line = source, str(source)
                while undrawn[here] and len(line) < 60:
                    here, _, cost = undrawn[here].pop()
                    line += f" --{number(cost)}--> {here}" if priced else f" --> {here}"
                lines.append(line)
        if len(lines) > 14:
            lines[13:] = [
                f'... and {len(lines) - 13} more lines; --html draws all in "Your search"'
            ]
        lines.append(f"start: {self.start}   goals: {listed(sorted(map(str, self.goals))) or '-'}")
        if self.table:
            estimates = [f"{state}={number(self.estimate(state))}" for state in self.steps]
            lines.append(f"heuristic: {listed(estimates, ' ', 20)}")
        return "\n".join(lines)


class Corridor(Graph):
    """Numbered states in a row: too many to list in a case, or to draw."""

    def __init__(self, length: int) -> None:
        super().__init__(1, [length + 1], [(n + 1, n + 2, 1, "on") for n in range(length)], {})

    def draw(self, route: Sequence[Any]) -> str:
        return f"1 --> 2 --> 3 --> ... --> {len(self.steps)}, which is the goal"


class Grid:
    """The cells of a maze."""

    def __init__(self, layout: str, goals: Any, costs: Iterable[tuple[int, int, float]]) -> None:
        self.problem = RouteProblem.from_layout(layout)
        self.mud = frozenset(self.problem.costs)
        self.problem.costs.update({(x, y): cost for x, y, cost in costs})
        self.maze, self.start = self.problem.maze, self.problem.start
        self.goals: frozenset[Cell] = self.problem.goals if goals is None else frozenset(goals)
        self._least_cost = min([1, *self.problem.costs.values()])  # keeps the estimate admissible

    def successors(self, state: Any) -> list[Step]:
        return self.problem.successors(state)

    def estimate(self, state: Any) -> float:
        return self._least_cost * min((manhattan(state, goal) for goal in self.goals), default=0)

    def describe(self, plan: Sequence[object], route: Sequence[Any]) -> str:
        return directions(plan)

    def draw(self, route: Sequence[Any]) -> str:
        marks = dict.fromkeys(self.mud, MUD) | dict.fromkeys(route, "*")
        marks |= dict.fromkeys(self.goals, ".") | {self.start: "P"}
        key = f"P start {self.start}   . goal" + "   ~ mud, costs 5" * bool(self.mud)
        return f"{self.maze.draw(marks)}\n{key}" + "   * your plan" * (len(route) > 1)


class Terrain(Parts):
    start: World[Name | None] = None
    goals: World[list[Name | Cell] | None] = None  # in a maze, the food by default
    edges: World[Sequence[Edge] | None] = None
    heuristic: World[dict[Name, float] | None] = None  # 0 by default
    maze: World[str] = ""  # its heuristic is the Manhattan distance to the nearest goal
    costs: World[Sequence[tuple[int, int, Cost]]] = ()  # x, y, the cost of entering that cell
    corridor: World[int | None] = None  # that many steps, from state 1 to the goal

    def prepare(self) -> None:
        self.space: Graph | Grid
        match self.start, self.goals, self.edges, self.maze, self.corridor:
            case str() | int() as start, [*goals], [*edges], "", None:
                self.space = Graph(start, goals, edges, self.heuristic or {})
            case _, _, None, "", int(length):
                self.space = Corridor(length)
            case _, _, None, layout, None if layout:
                self.space = Grid(layout, self.goals, self.costs)
            case _:
                raise ValueError("a world has either start, goals and edges, a maze or a corridor")
