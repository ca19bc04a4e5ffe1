"""Graphs and mazes for q1 to q6."""

from collections.abc import Hashable
from random import Random
from typing import Any

import search
import tradeoffs

from grader.api import generator
from test_cases.search.kinds.plans import Search
from test_cases.search.spaces import Step

from .shapes import carve, read_space, scatter

Draft = dict[str, Any] | None
NAMES = "ABCDEFHIJKLMNOPQRTUVWXYZ"  # S starts and G is the goal


class _TooDear(Exception):
    pass


class _Problem:
    def __init__(self, world: dict[str, Any], calls: int = 10_000) -> None:
        self.space, self.calls = read_space(world), calls
        self.start: Hashable = self.space.start

    def is_goal(self, state: Hashable) -> bool:
        return state in self.space.goals

    def successors(self, state: Hashable) -> list[Step]:
        self.calls -= 1
        if self.calls < 0:
            raise _TooDear
        return self.space.successors(state)


def _steps(world: dict[str, Any]) -> int:
    return len(search.breadth_first_search(_Problem(world)) or [])


def _graph(rng: Random, size: float, degree: int = 3) -> dict[str, Any] | None:
    """Edges mostly join near neighbours in a row of states, so that plans are long."""
    states = ["S", *rng.sample(NAMES, 7 + round(size * 14)), "G"]
    edges = []
    for index, source in enumerate(states):
        near = [state for state in states[max(0, index - 3) : index + 5] if state != source]
        for target in rng.sample(near, rng.randint(degree - 1, degree)):
            edges.append([source, target, rng.randint(1, 9)])
    world = {"start": "S", "goals": ["G"], "edges": edges}
    return world if _steps(world) >= 3 else None


def _distances(edges: list[list[Any]]) -> dict[str, float]:
    """The cost from each state to G; for a dead end, more than any other."""
    known: dict[str, float] = {"G": 0}
    for _ in NAMES:
        for source, target, cost in edges:
            if target in known and known[target] + cost < known.get(source, float("inf")):
                known[source] = known[target] + cost
    beyond = max(known.values()) + 1
    return {state: known.get(state, beyond) for state, _, _ in edges}


def _maze(rng: Random, size: float, loops: int, mud: int = 0) -> dict[str, Any] | None:
    floor = carve(rng, 4 + round(size * 4), 3 + round(size), loops)
    world = {"maze": scatter(rng, floor, "P." + "~" * mud)}
    return world if _steps(world) >= 8 + 6 * size else None


def _draft(about: str, world: dict[str, Any] | None) -> Draft:
    return world and {"about": about, "world": world}


def _corner(about: str, world: dict[str, Any] | None) -> Draft:
    return world and {"about": about, "corner": True, "world": world}


@generator("q1", public=1, hidden=4)
@generator("q2", public=1, hidden=4)
@generator("q3", public=1, hidden=3)
def graph(rng: Random, size: float) -> Draft:
    return _draft("A random graph with cycles.", _graph(rng, size))


@generator("q3", hidden=2)
@generator("q4", hidden=1)
def odd_costs(rng: Random, size: float) -> Draft:
    if world := _graph(rng, size):
        scale = rng.choice([0.01, 0.1, 10**12])
        for edge in world["edges"]:
            edge[2] = (edge[2] - 1) * scale
    return _corner("A random graph with free steps, and fractional or huge costs.", world)


@generator("q1", hidden=1)
@generator("q2", hidden=1)
@generator("q3", hidden=1)
@generator("q4", hidden=1)
@generator("q6", hidden=1)
def unreachable(rng: Random, size: float) -> Draft:
    if world := _graph(rng, size):
        world["edges"] = [edge for edge in world["edges"] if edge[1] != "G"]
    return _corner("A random graph in which no edge leads to the goal.", world)


@generator("q1", public=1, hidden=2)
@generator("q2", public=1, hidden=2)
@generator("q6", hidden=2)
def maze(rng: Random, size: float) -> Draft:
    return _draft("A maze with loops.", _maze(rng, size, loops=5))


@generator("q3", public=1, hidden=2)
@generator("q4", public=1, hidden=2)
def muddy_maze(rng: Random, size: float) -> Draft:
    return _draft("A maze with mud, which a detour may avoid.", _maze(rng, size, loops=6, mud=6))


@generator("q4", public=1, hidden=2)
@generator("q6", public=1, hidden=3)
def consistent(rng: Random, size: float) -> Draft:
    if world := _graph(rng, size):
        # True costs in a graph with cheaper edges are consistent.
        relaxed = [[a, b, rng.randint((cost + 1) // 2, cost)] for a, b, cost in world["edges"]]
        world["heuristic"] = _distances(relaxed)
    return _draft("A random graph with a consistent heuristic.", world)


@generator("q4", hidden=3)
def inconsistent(rng: Random, size: float) -> Draft:
    if world := _graph(rng, size):
        costs = _distances(world["edges"])
        world["heuristic"] = {state: rng.choice([0, cost]) for state, cost in costs.items()}
    return _corner("A random graph with a heuristic that is only admissible.", world)


def _for_deepening(about: str, world: dict[str, Any] | None) -> Draft:
    """Only a case that leaves a wide margin below the cap on calls."""
    try:
        if world:
            tradeoffs.iterative_deepening_search(_Problem(world, Search.max_calls // 25))
    except _TooDear:
        return None
    return _draft(about, world) if world and _calls_in_circles(world) <= Search.max_calls else None


def _calls_in_circles(world: dict[str, Any]) -> int:
    """The most that deepening needs with no test for circles, which only a corner may catch."""
    space, steps = read_space(world), _steps(world)
    ends, calls = [space.start], 0
    for rounds_left in range(steps, 0, -1):
        calls += rounds_left * len(ends)
        if calls > Search.max_calls:
            break
        ends = [child for state in ends for child, _, _ in space.successors(state)]
    return calls


@generator("q5", public=1, hidden=3)
def sparse_graph(rng: Random, size: float) -> Draft:
    return _for_deepening("A random graph with cycles.", _graph(rng, size, degree=2))


@generator("q5", public=1, hidden=1)
def small_maze(rng: Random, size: float) -> Draft:
    return _for_deepening("A maze with a loop.", _maze(rng, 0, loops=1))


@generator("q5", hidden=2)
def tree(rng: Random, size: float) -> Draft:
    states = ["S", *rng.sample(NAMES, 8 + round(size * 8)), "G"]
    edges = [
        [rng.choice(states[index // 3 : index]), states[index]] for index in range(1, len(states))
    ]
    world = {"start": "S", "goals": ["G"], "edges": edges}
    return _for_deepening("A random tree.", world if _steps(world) >= 4 else None)
