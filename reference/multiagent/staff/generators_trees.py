"""Random game trees. No state is worth 0, which is a corner with cases of its own."""

from __future__ import annotations

from itertools import count
from random import Random
from typing import Any

import adversarial

from grader.api import generator, sweep
from test_cases.multiagent.drivers import chances_in, make_tree

Draft = dict[str, Any]
ACTIONS = {1: ["on"], 2: ["left", "right"], 3: ["left", "middle", "right"]}


def _tree(rng: Random, agents: int, depth: int, least: float, most: float) -> Draft | None:
    """Of so many states. Some games end early, and some go on for a move past the horizon."""
    horizon = agents * depth
    moves: dict[str, dict[str, str]] = {}
    level, names = ["A"], ["A"]
    for ply in range(horizon + 1):
        fresh = (f"{'BCDEFGH'[ply]}{number}" for number in count(1))
        below: list[str] = []
        for name in level:
            if ply == horizon:
                branching = int(rng.random() < 0.3)
            else:
                branching = rng.choice([0, 1, 2, 2, 2, 2, 2, 3] if ply else [2, 3])
            if branching:
                moves[name] = {action: next(fresh) for action in ACTIONS[branching]}
                below += moves[name].values()
        level = below
        names += below
    if not level or not least <= len(names) <= most:
        return None
    spread = rng.choice([3, 9, 99])  # a narrow one makes ties
    worth = {name: rng.choice([-1, 1]) * rng.randint(1, spread) for name in names}
    return {
        "input": {"agents": agents, "depth": depth, "start": "A", "moves": moves},
        "world": {"evaluation": worth},
    }


def _with_chances(rng: Random, draft: Draft) -> Draft | None:
    given = {**draft["input"], "chances": {}}
    states, worth = make_tree(given).states(given["depth"]), draft["world"]["evaluation"]
    for state in states:
        if state.turn and len(actions := state.actions()) > 1:
            cuts = [0, *sorted(rng.sample(range(1, 10), len(actions) - 1)), 10]
            odds = [(high - low) / 10 for low, high in zip(cuts, cuts[1:])]
            given["chances"][state.name] = dict(zip(actions, odds))
    for state in states:
        rounds = given["depth"] - len(state.path) // state.agents
        value, _ = adversarial.expectimax(
            state, rounds, lambda s: worth[s.name], lambda s: chances_in(given, s)
        )
        if abs(value) < 1e-9:
            return None
    return {**draft, "input": given}


@generator("q2", public=1, hidden=6)
@generator("q3", public=2, hidden=8)
def random_tree(rng: Random, size: float) -> Draft | None:
    shapes = [(2, 1), (3, 1)] if size < 0.25 else [(2, 2), (2, 2), (3, 2), (4, 1), (2, 3)]
    agents, depth = rng.choice(shapes)
    draft = _tree(rng, agents, depth, 7 + 30 * size, 16 + 60 * size)
    about = f"A random tree with {agents} agents, searched to depth {depth}."
    return draft and {"about": about, **draft}


@generator("q4", public=1, hidden=6)
def chance_tree(rng: Random, size: float) -> Draft | None:
    draft = random_tree(rng, size)
    return draft and _with_chances(rng, draft)


@sweep("q2", count=30)
@sweep("q3", count=40)
def trees(rng: Random, size: float) -> Draft:
    agents, depth = (2, 1) if size < 0.1 else rng.choice([(2, 2), (2, 2), (3, 1), (4, 1)])
    while not (draft := _tree(rng, agents, depth, 6, 7 + 2 * agents * depth + 4 * size)):
        pass
    return draft


@sweep("q4", count=30)
def chance_trees(rng: Random, size: float) -> Draft | None:
    return _with_chances(rng, trees(rng, size))


@sweep("q6", count=20)
def budgets(rng: Random, size: float) -> Draft | None:
    """The budget covers the first round, and may run out anywhere after it."""
    if not (draft := _tree(rng, rng.choice([2, 2, 3]), 2, 10, 18 + 12 * size)):
        return None
    given, world = draft["input"], draft["world"]
    given["max_depth"] = given.pop("depth")
    world["budget"] = rng.randint(len(make_tree(given).states(1)), len(world["evaluation"]))
    return draft
