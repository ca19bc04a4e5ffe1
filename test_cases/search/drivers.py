"""Calls the student's code. Runs in the worker, which holds nothing that a score rests on."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from functools import cache, partial
from typing import Any

from grader.worker.api import Run
from worlds.maze import Maze


class SearchProblem:
    """A problem that the judge keeps, and reveals one expansion at a time."""

    def __init__(self, run: Run, given: dict[str, Any]) -> None:
        self._run = run
        self._length: int | None = given["corridor"]
        self._graph: dict[Hashable, Any] = dict(given["graph"])
        self._untold: list[Hashable] = []
        ask = self._step_on if self._length or self._graph else partial(run.ask, "successors")
        self._steps = cache(ask) if given["ignores_repeats"] else ask
        self.start = given["start"]
        # Facts come along with each state, which saves a call to the judge for each question.
        self._facts: dict[Hashable, tuple[bool, float]] = {self.start: given["facts"]}

    def __deepcopy__(self, memo: object) -> SearchProblem:
        return self  # the problem never changes, and the way to the judge cannot be copied

    def is_goal(self, state: Hashable) -> bool:
        return self._about(state, "is_goal")[0]

    def successors(self, state: Hashable) -> list[tuple[Hashable, str, float]]:
        self._about(state, "successors")
        triples = []
        for child, action, cost, goal, estimate in self._steps(state):
            self._facts[child] = (goal, estimate)
            triples.append((child, action, cost))
        return triples

    def _step_on(self, state: Any) -> list[Any]:
        """Where the problem is no secret, the judge hears of expansions a hundred at a time."""
        self._untold.append(state)
        if len(self._untold) == 100:
            self.tell()
        if self._length is None:
            return list(self._graph[state])
        return [[state + 1, "on", 1, state == self._length, 0]] if state <= self._length else []

    def tell(self) -> None:
        if untold := self._untold:
            self._untold = []
            self._run.ask("expanded", untold)

    def _about(self, state: Hashable, asker: str) -> tuple[bool, float]:
        try:
            return self._facts[state]
        except (KeyError, TypeError):
            self._run.reject(
                "not_a_state",
                f"you called {asker}({state!r:.80}), but that is not a state you have reached. "
                f"States here look like {self.start!r}.",
                hint="Pass the state alone, not a node or a (state, action, cost) triple.",
            )


def search(run: Run, given: dict[str, Any]) -> object:
    function = run.load()

    def solve(problem: SearchProblem) -> object:
        try:
            if given["informed"]:
                return function(problem, lambda state: problem._about(state, "heuristic")[1])
            return function(problem)
        finally:
            problem.tell()

    if given["twice"]:
        first = SearchProblem(run, given)  # kept, so that the second has another id
        run.ask("start_again", solve(first))
    return solve(SearchProblem(run, given))


def landmark_walks(run: Run, given: dict[str, Any]) -> object:
    """Follows each walk through the student's problem, and reports the states by number."""
    problem = run.load()(Maze(given["maze"]), dict(given["landmarks"]))
    numbers: dict[Hashable, int] = {}
    reports = []
    for walk in given["walks"]:
        state, report = problem.start, []
        for direction in [*walk, None]:
            try:
                number = numbers.setdefault(state, len(numbers))
            except TypeError:
                run.reject(
                    "unhashable",
                    f"your state {state!r:.120} cannot be hashed, so no search could remember it.",
                    hint="Build states from tuples and frozensets, not lists, sets or dicts.",
                )
            goal = bool(problem.is_goal(state))
            triples = [] if goal else _triples(run, problem.successors(state))
            report.append([number, goal, [(action, cost) for _, action, cost in triples]])
            onward = [child for child, action, _ in triples if action == direction]
            if not onward:
                break
            state = onward[0]
        reports.append(report)
    return reports, [f"{state!r:.120}" for state in numbers]


def _triples(run: Run, successors: Any) -> list[Any]:
    triples = list(successors) if isinstance(successors, Iterable) else [None]
    if not all(isinstance(item, tuple | list) and len(item) == 3 for item in triples):
        run.reject(
            "not_triples",
            f"successors should give (state, direction, cost) triples, not {successors!r:.120}.",
        )
    return triples


def landmark_tour(run: Run, given: dict[str, Any]) -> object:
    problem = run.load()(Maze(given["maze"]), dict(given["landmarks"]))
    return run.load("search.breadth_first_search")(problem)


def food_estimates(run: Run, given: dict[str, Any]) -> object:
    heuristic = run.load()(Maze(given["maze"]))
    if not callable(heuristic):
        run.reject(
            "not_a_function",
            f"food_heuristic should return a function of a state, not {heuristic!r:.80}.",
            hint="Define a function inside food_heuristic, and return it without calling it.",
        )
    larders = [frozenset(food) for food in given["larders"]]
    # Most food first, as in a search: a value that is wrongly reused then shows as too high.
    return [heuristic(((x, y), larders[larder])) for x, y, larder in given["states"][::-1]][::-1]


def explore(run: Run, given: dict[str, Any]) -> None:
    maze = Maze(given["maze"])
    explorer = run.load()(maze)
    turn = (maze.start, maze.food, None) if maze.food else None
    while turn:
        here, food, rubble = turn
        if rubble:
            explorer.bump(rubble)
        turn = run.ask("follow", explorer.plan(here, frozenset(food)))
