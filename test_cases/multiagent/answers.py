"""Wording and comparisons that the search kinds share."""

from __future__ import annotations

from collections.abc import Mapping

from grader.api import Wrong, close, show
from grader.api.text import number
from test_cases.multiagent.drivers import RAISE
from worlds.game import FORAGER

Choice = tuple[float, str | None]


def listing(values: Mapping[str, float]) -> str:
    """With more digits than `listed` gives, since large evaluations may differ by little."""
    return ", ".join(f"{action} {number(value)}" for action, value in values.items())


def mover(turn: int) -> str:
    return "the forager" if turn == FORAGER else f"chaser {turn}"


def check_action(action: str | None, values: Mapping[str, float], best: float, where: str) -> None:
    """Any action that is worth `best` will do."""
    good = " or ".join(name for name, value in values.items() if close(value, best))
    if action is None:
        raise Wrong(
            "no_action",
            f"{where}, your value is right but your action is None.",
            yours="None",
            expected=f"{good} (the actions are worth: {listing(values)})",
            hint="Even when every action is as bad as can be, one of them is a best one.",
        )
    if action not in values:
        raise Wrong(
            "illegal_action",
            f"{where}, your action is not one of that state's.",
            yours=show(action),
            expected=good,
            hint="Return the first move from this state, not one from further down.",
        )
    if not close(values[action], best):
        raise Wrong(
            "not_best_action",
            f"{where}, your value is right but your action does not achieve it.",
            yours=f"{action}, worth {number(values[action])}",
            expected=f"{good}, worth {number(best)}",
            hint="Change the action only when the value improves. With pruning, a branch that was "
            "cut short may seem to tie with the best one and yet be worse.",
        )


def check_second_search(value: float, right: float) -> None:
    """`right` is the value by the first search's evaluations."""
    if not close(value, right + RAISE):
        raise Wrong(
            "second_search",
            "your first search was right, but not a second from the same state, with an evaluate "
            f"that gives {RAISE} more everywhere.",
            yours=number(value),
            expected=number(right + RAISE),
            hint="A global, or a default argument like cache={}, outlives the call.",
        )
