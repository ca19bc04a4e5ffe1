"""Judges the order in which a search expanded states. Any child order and tie-break is right.

Nothing here chooses a state or finds a plan: each function follows the student's own trace.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence

from grader.api import Wrong
from test_cases.search.spaces import Graph, Grid, listed, number

# From the cost of the way to a state, and the estimate for the rest.
Priority = Callable[[float, float], float]


class Misstep(Wrong):
    """An expansion out of turn. It carries what the picture should point at."""

    named: dict[Hashable, str]  # with what is said of each; the first was expanded
    call: int | None  # which call of `successors` that was, if not the state's first

    def at(self, state: Hashable, other: Hashable, role: str, call: int | None = None) -> Misstep:
        self.named, self.call = {state: "expanded out of turn"}, call
        self.named.setdefault(other, role)
        return self


def exceeds(a: float, b: float) -> bool:
    """Whether a is above b by more than the order of a float sum could explain."""
    return a - b > 1e-9 * max(abs(a), abs(b))


def _so_far(order: Sequence[Hashable], index: int) -> str:
    return f"expanded {listed(order[: index + 1])}"


def _next(states: Sequence[Hashable]) -> str:
    return f"in place of the last, {listed(states, ' or ', 4)}"


def check_depth_first(space: Graph | Grid, order: Sequence[Hashable]) -> None:
    """The whole trace must fit one of the two ways of marking states."""
    slips = []
    for mark_on_push in (False, True):
        slip = _depth_first_slip(space, order, mark_on_push)
        if slip is None:
            return
        slips.append(slip)
    index, parent, waiting = max(slips, key=lambda slip: slip[0])
    if all(state in space.goals for state in waiting):
        raise _went_past(order, index, waiting[0])
    raise Misstep(
        "not_depth_first",
        f"you expanded {order[index]} before finishing with the successors of {parent}.",
        yours=_so_far(order, index),
        expected=_next(waiting),
        hint="Depth-first search goes on from the newest state. Which end do you take nodes from?",
    ).at(order[index], parent, "not finished with")


def _depth_first_slip(
    space: Graph | Grid, order: Sequence[Hashable], mark_on_push: bool
) -> tuple[int, Hashable, list[Hashable]] | None:
    """The first expansion out of turn, the state that was unfinished, and its waiting children."""
    done: set[Hashable] = set()
    pushed = {space.start}
    unfinished: list[tuple[Hashable, list[Hashable]]] = []
    for index, state in enumerate(order):
        while unfinished and done.issuperset(unfinished[-1][1]):
            unfinished.pop()
        if unfinished and state not in unfinished[-1][1]:
            parent, children = unfinished[-1]
            return index, parent, [child for child in children if child not in done]
        # A goal waits for ever, so no search can back out past one.
        if state not in space.goals:
            done.add(state)
        children = [child for child, _, _ in space.successors(state)]
        unfinished.append((state, [c for c in children if not (mark_on_push and c in pushed)]))
        pushed.update(children)
    return None


def check_best_first(
    space: Graph | Grid,
    order: Sequence[Hashable],
    priority: Priority,
    *,
    name: str,
    hint: str,
    count_steps: bool = False,
) -> None:
    """No state may be expanded while one with a lower priority, called `name`, is waiting."""
    ways: dict[Hashable, float] = {space.start: 0}
    waiting = {space.start: priority(0, space.estimate(space.start))}
    for index, state in enumerate(order):
        lowest = min(waiting.values())
        if exceeds(waiting[state], lowest):
            due = [other for other, value in waiting.items() if not exceeds(value, lowest)]
            if all(other in space.goals for other in due):
                raise _went_past(order, index, due[0])
            raise Misstep(
                "out_of_order",
                f"you expanded {state} ({name} {number(waiting[state])}) while "
                f"{due[0]} ({name} {number(lowest)}) was waiting.",
                yours=_so_far(order, index),
                expected=_next(due),
                hint=hint,
            ).at(state, due[0], "was waiting")
        if state not in space.goals:
            del waiting[state]
        for child, _, cost in space.successors(state):
            way = ways[state] + (1 if count_steps else cost)
            if child not in ways or (child in waiting and way < ways[child]):
                ways[child] = way
                waiting[child] = priority(way, space.estimate(child))


def _went_past(order: Sequence[Hashable], index: int, goal: Hashable) -> Wrong:
    return Misstep(
        "past_the_goal",
        f"you expanded {order[index]} when it was the turn of the goal {goal}.",
        yours=_so_far(order, index),
        expected="in place of the last, return the plan",
        hint="Stop as soon as a goal leaves the frontier. If you do, check the frontier's order.",
    ).at(order[index], goal, "the goal whose turn it was")


def while_consistent(space: Graph | Grid, order: Sequence[Hashable]) -> Sequence[Hashable]:
    """The trace until it meets an inconsistent edge, after which right versions of A* differ."""
    for index, state in enumerate(order):
        for child, _, cost in space.successors(state):
            if exceeds(space.estimate(state), cost + space.estimate(child)):
                return order[: index + 1]
    return order


def check_rounds(space: Graph | Grid, calls: Sequence[Hashable]) -> None:
    """Each new depth needs a new round from the start; the trace is known to go level by level."""
    depth = {space.start: 0}
    deepest, restarted = 0, False
    for index, state in enumerate(calls):
        restarted = restarted or state == space.start
        if depth[state] > deepest:
            if not restarted:
                raise Misstep(
                    "no_new_round",
                    f"you went on to depth {depth[state]} at {state} without starting again.",
                    yours=_so_far(calls, index),
                    expected=f"a new round, which expands {space.start} again",
                    hint="Each round is a fresh search that keeps nothing from the last one.",
                ).at(state, space.start, "where a round starts", index)
            deepest, restarted = depth[state], False
        for child, _, _ in space.successors(state):
            depth.setdefault(child, depth[state] + 1)


def check_rounds_are_depth_first(space: Graph | Grid, calls: Sequence[Hashable]) -> None:
    """Judged on trees alone: elsewhere a trace does not tell by which path a state was reached."""
    parents: dict[Hashable, Hashable] = {}
    for state in dict.fromkeys(calls):
        for child, _, _ in space.successors(state):
            if child in parents or child == space.start:
                return
            parents[child] = state
    # Calls after the last new state may only serve to rebuild the plan.
    last = calls.index(list(dict.fromkeys(calls))[-1]) if calls else 0
    path = [space.start]
    for index, state in enumerate(calls[: last + 1]):
        if state == space.start:
            continue
        if parents[state] not in path:
            raise Misstep(
                "round_not_depth_first",
                f"you jumped from {path[-1]} to {state}, in a branch that you had left.",
                yours=_so_far(calls, index),
                hint="Within a round, search depth-first: holding just one path saves the memory.",
            ).at(state, path[-1], "jumped from", index)
        path[path.index(parents[state]) + 1 :] = [state]
