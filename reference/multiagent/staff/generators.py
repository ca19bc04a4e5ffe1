"""Seeded cases, and the stored values that they are checked against."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from random import Random
from textwrap import dedent
from typing import Any

import adversarial
import deepening
from mazes import MAZES

from grader.api import Case, generator, oracle
from test_cases.multiagent.drivers import elbow_room, make_tree
from test_cases.multiagent.kinds.budgets import Drift
from worlds.budget import OutOfBudget, with_budget
from worlds.chasers import BEHAVIOURS
from worlds.game import new_game
from worlds.game_tree import EndlessTree, TreeState
from worlds.referee import Referee

Draft = dict[str, Any]

# `grader verify --tiers` shows that so many are enough. Scores vary more than wins do.
GAMES = {"meadow": 100, "clearing": 100, "hedges": 150, "burrow": 150}
MOVE_LIMITS = {"meadow": 80, "clearing": 80, "hedges": 120, "burrow": 120}


def layout(maze: str) -> str:
    return dedent(MAZES[maze]).strip() + "\n"


def games(maze: str, rng: Random) -> Draft:
    return {
        "about": f"{GAMES[maze]} games in the {maze}, against wanderers.",
        "input": {"layout": layout(maze), "games": GAMES[maze]},
        "world": {
            "chasers": "wanderer",
            "seed": rng.getrandbits(63),
            "max_moves": MOVE_LIMITS[maze],
        },
    }


@generator("q1", public=1, hidden=1)
def meadow(rng: Random, size: float) -> Draft:
    return games("meadow", rng)


@generator("q1", public=1, hidden=1)
def clearing(rng: Random, size: float) -> Draft:
    return games("clearing", rng)


@generator("q5", public=1, hidden=1)
def hedges(rng: Random, size: float) -> Draft:
    return games("hedges", rng)


@generator("q5", public=1, hidden=1)
def burrow(rng: Random, size: float) -> Draft:
    return games("burrow", rng)


@generator("q2", public=1, hidden=2)
@generator("q3", public=1, hidden=2)
def maze_position(rng: Random, size: float) -> Draft | None:
    """A position from a random game, with a chaser near."""
    maze = layout(rng.choice(["hedges", "burrow"]))
    game, opening = Referee(maze, "hunter", rng.getrandbits(32), max_moves=99), []
    for _ in range(rng.randint(3, 12)):
        opening += game.step(rng.choice(game.state.actions()))
        if game.finished:
            return None
    if elbow_room(game.state) - game.state.score > 9:
        return None
    return {
        "kind": "maze_search",
        "about": "The same search, on a position of the maze game.",
        "corner": True,  # the trees test the algorithm
        "input": {"layout": maze, "opening": opening, "depth": 2 + round(2 * size)},
    }


@generator("q4", public=1, hidden=2)
def hunted_position(rng: Random, size: float) -> Draft | None:
    draft = maze_position(rng, size)
    return draft and {**draft, "input": {**draft["input"], "chasers": "hunter"}}


@oracle("maze_search")
def action_values(case: Case) -> Draft:
    given = case.input
    state = new_game(given["layout"]).after(given.get("opening", ()))
    values = {}
    for action in state.actions():
        child = state.result(action)
        depth = adversarial.depth_at(child, given["depth"])
        if "chasers" in given:
            chances = BEHAVIOURS[given["chasers"]]
            values[action], _ = adversarial.expectimax(child, depth, elbow_room, chances)
        else:
            values[action], _ = adversarial.minimax(child, depth, elbow_room)
    return {"values": values}


def race(rng: Random, agents: int, branching: int, budget: int) -> Draft | None:
    """A tree on which ordering reaches depth 4 with room to spare, and the listed order only 3."""
    seed, root = rng.getrandbits(63), EndlessTree(branching, agents).root
    drift = Drift(seed)

    def worth(state: TreeState) -> float:
        return drift(state.name)

    if deepening.deepening_search(root, 4, with_budget(worth, int(0.85 * budget)))[0] < 4:
        return None
    unordered, finished = with_budget(worth, budget), 0
    try:
        for depth in range(1, 5):
            adversarial.alpha_beta(root, depth, unordered)
            finished = depth
    except OutOfBudget:
        pass
    if finished != 3:
        return None
    return {
        "about": "A race: how deep can you get on this budget?",
        "input": {"agents": agents, "branching": branching, "max_depth": 8},
        "world": {"seed": seed, "budget": budget},
    }


@generator("q6", public=2, hidden=4)
def race_one_chaser(rng: Random, size: float) -> Draft | None:
    return race(rng, agents=2, branching=3, budget=rng.randint(330, 380))


@generator("q6", public=1, hidden=2)
def race_two_chasers(rng: Random, size: float) -> Draft | None:
    return race(rng, agents=3, branching=2, budget=rng.randint(480, 530))


def is_settled(root: TreeState, depth: int, worth: Callable[[str], float]) -> bool:
    """Whether ended games alone decide the value, so that some order of pruning meets no other."""

    def value_if(unfinished: float) -> float:
        return adversarial.alpha_beta(
            root, depth, lambda state: worth(state.name) if state.is_over else unfinished
        )[0]

    return value_if(-inf) == value_if(inf)


@oracle("budgeted_search")
def values_by_depth(case: Case) -> Draft:
    given, world = case.input, case.world
    tree = make_tree(given)
    worth = Drift(world["seed"]) if "seed" in world else world["evaluation"].__getitem__
    children = {action: tree.root.result(action) for action in tree.root.actions()}
    values, at_least, must_go_on = [], 1, True
    for depth in range(1, given["max_depth"] + 1):
        if "branching" in given:
            # Proving a value takes every reply to one plan of the forager's, and the reverse.
            plans = given["branching"] ** depth
            if plans + plans ** (tree.agents - 1) - 1 > world["budget"]:
                break
        values.append(
            {
                action: adversarial.alpha_beta(
                    child, adversarial.depth_at(child, depth), lambda state: worth(state.name)
                )[0]
                for action, child in children.items()
            }
        )
        must_go_on = must_go_on and len(tree.states(depth)) <= world["budget"]
        if must_go_on:
            at_least = depth
            must_go_on = not is_settled(tree.root, depth, worth)
    return {"values": values, "at_least": at_least}
