"""Runs beside the student's code: builds the games, calls the student, and returns plain data."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from numbers import Real
from random import Random
from typing import Any

from grader.worker.api import Run
from worlds.budget import OutOfBudget
from worlds.chasers import BEHAVIOURS
from worlds.game import FORAGER, State, new_game
from worlds.game_tree import EndlessTree, GameTree, Path, TreeState
from worlds.maze import manhattan

Given = dict[str, Any]
RAISE = 100  # what a second search finds added to every evaluation


def make_tree(given: Given) -> GameTree:
    if given.get("branching"):
        return EndlessTree(given["branching"], given["agents"])
    ends = given.get("won", ()), given.get("lost", ())
    return GameTree(given["moves"], given["start"], given["agents"], *ends)


def chances_in(given: Given, state: TreeState) -> dict[str, float]:
    """As the case lists them, or else equal."""
    actions = state.actions()
    if state.turn == FORAGER or not actions:
        raise ValueError(f"chances({state}) has no answer: no chaser is to move there")
    listed = (given["chances"] or {}).get(state.name)
    return dict(listed or dict.fromkeys(actions, 1 / len(actions)))


def tree_search(run: Run, given: Given) -> object:
    """Search from the root with the judge watching, then from every other state in reach."""
    search, tree, depth = run.load(), make_tree(given), given["depth"]
    extra = [lambda state: chances_in(given, state)] if "chances" in given else []
    watched = cache(lambda path: run.ask("evaluate", path))
    at_root = search(tree.root, depth, lambda state: watched(_tree_state(state).path), *extra)
    evaluation = run.ask("commit", at_root)

    def search_from(start: TreeState) -> tuple[object, Path | None]:
        """The answer, and the first state it evaluated that is not one to stop at."""
        strays = []

        def evaluate(state: TreeState) -> float:
            moves, horizon = len(_tree_state(state).path), depth * tree.agents
            if moves > horizon or (moves < horizon and not state.is_over):
                strays.append(state.path)
            return float(evaluation.get(state.name, 0))

        rounds = depth - len(start.path) // tree.agents
        try:
            return search(start, rounds, evaluate, *extra), strays[0] if strays else None
        except Exception:
            print(f"[grader] This search began at {start}: turn {start.turn}, depth {rounds}.")
            raise

    others = [search_from(state) for state in tree.states(depth)[1:]]
    if given["twice"]:
        run.ask(
            "again", search(tree.root, depth, lambda s: evaluation.get(s.name, 0) + RAISE, *extra)
        )
    return others


def _tree_state(state: object) -> TreeState:
    if not isinstance(state, TreeState):
        raise TypeError(f"evaluate takes a state, not {state!r}")
    return state


def elbow_room(state: State) -> float:
    """The evaluation function of the maze cases of q2 to q4."""
    return state.score + sum(manhattan(state.forager, chaser.cell) for chaser in state.chasers)


def maze_search(run: Run, given: Given) -> object:
    state = new_game(given["layout"]).after(given["opening"])
    extra = [BEHAVIOURS[given["chasers"]]] if given["chasers"] else []
    return run.load()(state, given["depth"], elbow_room, *extra)


def budgeted_search(run: Run, given: Given) -> object:
    search, known = run.load(), {}

    def evaluate(state: TreeState) -> float:
        name = _tree_state(state).name
        if name not in known:
            if (value := run.ask("evaluate", name)) is None:
                raise OutOfBudget("the budget of evaluations is spent")
            known[name] = float(value)
        return known[name]

    root, max_depth = make_tree(given).root, given["max_depth"]
    try:
        answer = search(root, max_depth, evaluate)
        if given["twice"]:
            run.ask("again", search(root, max_depth, lambda state: evaluate(state) + RAISE))
        return answer
    except OutOfBudget:
        run.reject(
            "budget_not_caught",
            "evaluate raised OutOfBudget, and your search ended without an answer.",
            "Catch it, and answer from the last depth that you finished.",
        )


def reflex_games(run: Run, given: Given) -> None:
    _play(run, given, run.load())


def evaluated_games(run: Run, given: Given) -> None:
    """Play the move whose result the student's function rates highest; break ties at random."""
    evaluate, rng = run.load(), Random(run.seed)

    def rating(state: State) -> Any:
        value: Any = evaluate(state)
        if not isinstance(value, (int, float, Real)) or value != value:
            message = f"evaluate returned {value!r:.60}, which is not a number, for\n\n{state}"
            run.reject("not_a_number", message, "Does every path through it end in a return?")
        return value

    def agent(state: State) -> str:
        values = {action: rating(state.result(action)) for action in state.actions()}
        best = max(values.values())
        return rng.choice([action for action in values if values[action] == best])

    _play(run, given, agent)


def _play(run: Run, given: Given, agent: Callable[[State], object]) -> None:
    """A case's games advance together, so a round of them all costs one message."""
    states = [new_game(given["layout"])] * given["games"]
    while states:
        rounds = run.ask("step", [agent(state) for state in states])
        states = [state.after(turns.split()) for state, turns in zip(states, rounds) if turns]
