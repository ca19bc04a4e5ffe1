"""Turns a case's `input` into the objects of `worlds`, alike for the drivers and the checks.

Case files name the cell (2, 0) "2,0", and the number 0 "0". Any other name is the state itself.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from worlds.gridworld import Gridworld
from worlds.mdp import MDP, Action, Episode, Model, State, Step, Values

Given = Mapping[str, Any]


@cache
def state_of(name: str) -> State:
    if name == "0":
        return 0
    cell = re.fullmatch(r"(\d+),(\d+)", name)
    return (int(cell[1]), int(cell[2])) if cell else name


def name_of(state: State) -> str:
    return ",".join(map(str, state)) if isinstance(state, tuple) else str(state)


def by_state(table: Mapping[str, Any]) -> dict[State, Any]:
    return {state_of(name): value for name, value in table.items()}


def values_of(table: Mapping[str, float]) -> Values:
    return {state_of(name): float(value) for name, value in table.items()}


def mdp_of(given: Given) -> MDP:
    if given.get("grid"):
        return Gridworld(given["grid"], given.get("noise", 0.2), given.get("living_reward", 0.0))
    model: Model = {}
    for state, action, after, probability, reward in given["table"]:
        outcome = (state_of(after), float(probability), float(reward))
        model.setdefault((state_of(state), action), []).append(outcome)
    return MDP(model)


def actions_of(given: Given) -> dict[State, tuple[Action, ...]]:
    """The actions of every state, from a plain listing, a table of features or a grid."""
    if listing := given.get("actions") or given.get("features"):
        return {state_of(name): tuple(actions) for name, actions in listing.items()}
    grid = mdp_of(given)
    return {state: grid.actions(state) for state in grid.states}


def episodes_of(given: Given, steps: int | None = None) -> list[Episode]:
    """The recorded episodes, cut off after that many steps in all."""
    episodes = []
    for rows in given["episodes"]:
        if kept := rows[:steps]:
            episodes.append([Step(state_of(s), a, float(r), state_of(to)) for s, a, r, to in kept])
        if steps is not None:
            steps -= len(kept)
    return episodes


def steps_of(given: Given) -> list[Step]:
    return [step for episode in episodes_of(given) for step in episode]
