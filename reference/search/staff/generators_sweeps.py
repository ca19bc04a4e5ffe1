"""Many tiny graphs for q1 to q6. What the right algorithm can miss by a slip is swept apart."""

from heapq import heappop, heappush
from math import inf
from random import Random
from typing import Any

from grader.api import sweep

Draft = dict[str, Any] | None
World = dict[str, Any]
Edges = list[list[Any]]


def _costs_left(edges: Edges, goals: list[str]) -> dict[str, float]:
    """From each state that leads to a goal."""
    known: dict[str, float] = dict.fromkeys(goals, 0)
    for _ in edges:
        for source, target, cost in edges:
            if known.get(target, inf) + cost < known.get(source, inf):
                known[source] = known[target] + cost
    return known


def _tangle(rng: Random, size: float, costs: range = range(1, 6)) -> World | None:
    """With ties, cycles, loops on one state, dead ends, and sometimes a second goal."""
    goals = ["G", "H"] if size > 0.3 and rng.random() < 0.3 else ["G"]
    states = ["S", *rng.sample("ABCDEF", 2 + round(4 * size)), *goals]
    edges = [
        [source, target, rng.choice(costs)]
        for index, source in enumerate(states[: -len(goals)])
        for near in [states[max(0, index - 2) : index + 4]]
        for target in rng.sample(near, rng.choice([0, 1, 2, 2, 3, 3]))
    ]
    is_solvable = "S" in _costs_left(edges, goals)
    return {"start": "S", "goals": goals, "edges": edges} if is_solvable else None


def _solvable(rng: Random, size: float, costs: range = range(1, 6)) -> World:
    while not (world := _tangle(rng, size, costs)):
        pass
    return world


def _crowd(rng: Random, count: int) -> World:
    """So many states wait at once, and cheaper ways to them keep turning up."""
    inner = rng.sample("ABCDEFHIJKLM", count)
    edges = [["S", state, rng.randint(1, 5 * count)] for state in inner]
    for source in inner:
        others = [state for state in inner if state != source]
        edges += [[source, target, rng.randint(1, count)] for target in rng.sample(others, 2)]
    return {"start": "S", "goals": ["G"], "edges": [*edges, [inner[0], "G", 5 * count]]}


def _shows_a_broken_heap(edges: Edges, swaps: bool) -> bool:
    """Whether a state leaves out of turn, if old entries are just taken out of the heap's list."""
    heap, best = [(0, "S")], {"S": 0}
    while heap and heap[0][0] == min(heap)[0]:
        cost, state = heappop(heap)
        for source, target, step in edges:
            if source == state and cost + step < best.get(target, inf):
                if (old := (best.get(target, -1), target)) in heap:
                    place = heap.index(old)
                    if swaps:
                        heap[place], place = heap[-1], -1
                    del heap[place]
                best[target] = cost + step
                heappush(heap, (cost + step, target))
    return bool(heap)


def _estimated(rng: Random, world: World, is_consistent: bool = True) -> World:
    """True costs in a graph with cheaper edges are consistent. Any part of each is admissible."""
    edges = world["edges"]
    if is_consistent:
        edges = [[a, b, rng.randint(cost // 2, cost)] for a, b, cost in edges]
    left = _costs_left(edges, world["goals"])
    beyond = max(left.values()) + 1
    table = {state: left.get(state, beyond) for edge in edges for state in edge[:2]}
    if not is_consistent:
        table = {state: rng.choice([0, cost]) for state, cost in table.items()}
    return {**world, "heuristic": table}


@sweep("q1", count=60)
@sweep("q2", count=60)
@sweep("q3", count=40)
@sweep("q5", count=40)
def graphs(rng: Random, size: float) -> Draft:
    return {"world": _solvable(rng, size)}


@sweep("q4", count=40)
@sweep("q6", count=60)
def estimates(rng: Random, size: float) -> Draft:
    return {"world": _estimated(rng, _solvable(rng, size))}


@sweep("q3", count=20)
@sweep("q4", count=20)
def crowds(rng: Random, size: float) -> Draft:
    """A broken heap seldom shows, so each graph is drawn until one sort of it does."""
    swaps, order = rng.choice([False, True]), rng.choice([1, -1])
    world = _crowd(rng, count := 8 + round(3 * size))
    while not _shows_a_broken_heap(world["edges"][::order], swaps):
        world = _crowd(rng, count)
    return {"about": "Cheaper ways turn up to states that are waiting.", "world": world}


@sweep("q4", count=20)
def inconsistent_estimates(rng: Random, size: float) -> Draft:
    world = _estimated(rng, _crowd(rng, 5), is_consistent=False)
    return {"about": "The heuristic is only admissible.", "corner": True, "world": world}


@sweep("q3", count=12)
@sweep("q4", count=12)
def strange_costs(rng: Random, size: float) -> Draft:
    world = _solvable(rng, 0.6, range(4))
    doubled = rng.sample(world["edges"], min(2, len(world["edges"])))
    world["edges"] += [[source, target, rng.randrange(4)] for source, target, _ in doubled]
    world, scale = _estimated(rng, world), rng.choice([0.00001, 0.00001, 0.25, 10**12])
    world["edges"] = [
        [source, target, cost * scale, f"road {number}"]
        for number, (source, target, cost) in enumerate(world["edges"], 1)
    ]
    world["heuristic"] = {state: cost * scale for state, cost in world["heuristic"].items()}
    about = "Costs may be zero, tiny or huge, and two actions may lead to the same state."
    return {"about": about, "corner": True, "world": world}


@sweep("q1", count=8)
@sweep("q2", count=8)
@sweep("q3", count=8)
@sweep("q4", count=8)
@sweep("q5", count=8)
@sweep("q6", count=8)
def false_names(rng: Random, size: float) -> Draft:
    """Each place on the only way to the goal in turn is 0, and then the empty string."""
    turn = round(8 * size) % 8
    names: list[Any] = [0, 1, 2, 3] if turn < 4 else ["", "A", "B", "C"]
    start, first, second, goal = names[-turn % 4 :] + names[: -turn % 4]
    actions = rng.sample(["", "on", "over"], 3)
    edges = [
        [start, first, 1, actions[0]],
        [first, start, 1, "back"],
        [first, second, 1, actions[1]],
        [second, first, 1, "back"],
        [second, goal, 1, actions[2]],
    ]
    about = "0 and the empty string, which Python takes for false, are names like any other."
    world = {"start": start, "goals": [goal], "edges": edges}
    return {"about": about, "corner": True, "world": world}
