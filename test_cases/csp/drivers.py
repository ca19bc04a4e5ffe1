"""Calls the student's code. Runs in the worker, which holds nothing that a score rests on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, KeysView
from itertools import count, product
from random import Random
from typing import Any

from grader.worker.api import Run
from test_cases.csp.relations import read_csp
from worlds.csp import CSP, Assignment, Constraint, Domains, Variable
from worlds.exams import Term
from worlds.sudoku import read_clues, sudoku

Given = dict[str, Any]


def _watched(run: Run, csp: CSP, allowed: float, hint: str) -> CSP:
    """The same problem, which counts each check, and each time a value is looked up in a table."""
    looks = count(1)

    def look() -> bool:
        if next(looks) > allowed:
            message = f"you were stopped after {allowed:,} checks and look-ups, this case's budget."
            run.reject("too_many_looks", message, hint=hint)
        return True

    class Watched(int):
        def __hash__(self) -> int:
            look()
            return int.__hash__(self)

    def watched(constraint: Constraint) -> Constraint:
        return Constraint(constraint.scope, lambda *values: look() and constraint.test(*values))

    domains = {name: map(Watched, values) for name, values in csp.domains.items()}
    return CSP(domains, map(watched, csp.constraints))


def _problem(run: Run, given: Given) -> CSP:
    if "puzzle" in given:
        return sudoku(read_clues(given["puzzle"]))
    if "looks" in given:
        return _watched(run, read_csp(given), *given["looks"])
    if "constraints" in given:
        return read_csp(given)

    def counted(number: int, scope: list[Variable]) -> Constraint:
        return Constraint(scope, lambda *values: run.ask("test", number, values))

    return CSP(given["domains"], [counted(*pair) for pair in enumerate(given["scopes"])])


def _copy(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _copy(value) for key, value in data.items()}
    return [_copy(item) for item in data] if isinstance(data, list) else data


def _call(run: Run, function: Any, csp: CSP, arguments: Given, *more: object) -> Any:
    """Calls the function, and sees that it leaves its arguments as they were."""
    watched = {"csp.domains": csp.domains, "csp.variables": csp.variables, **arguments}
    before = _copy(watched)
    answer = function(csp, *arguments.values(), *more)
    for name in watched:
        if watched[name] != before[name]:
            run.reject(
                f"changed_{name.replace('.', '_')}",
                f"your function changed `{name}`, which its caller still needs: "
                f"from {before[name]!r:.150} to {watched[name]!r:.150}.",
                hint="Work on a copy. A copy of a dict still shares the lists inside it.",
            )
    return list(answer) if isinstance(answer, Iterator | KeysView) else answer


def call(run: Run, given: Given) -> object:
    csp, arguments = _problem(run, given), given["arguments"]
    if "looks" in given and "domains" in arguments:
        left = arguments["domains"]
        arguments["domains"] = {x: [v for v in csp.domains[x] if v in left[x]] for x in left}
    return _call(run, run.load(given["function"]), csp, arguments)


def _formulated(run: Run, csp: object) -> CSP:
    if not isinstance(csp, CSP):
        run.reject("not_a_csp", f"your function should return a CSP, not {csp!r:.100}.")
    return csp


def replay(run: Run, given: list[Any]) -> object:
    """The student's domains, and for each assignment the scope of a constraint that it breaks."""
    name, inputs, assignments = given
    arguments = [Term(**inputs)] if name == "formulations.timetable" else inputs.values()
    csp = _formulated(run, run.load(name)(*arguments))

    def objection(assignment: Assignment) -> object:
        if all(value in csp.domains.get(variable, ()) for variable, value in assignment.items()):
            return next((c.scope for c in csp.constraints if c.is_broken(assignment)), None)
        return None

    return csp.domains, [objection(assignment) for assignment in assignments]


def guided_search(run: Run, given: Given) -> object:
    def select(csp: CSP, assignment: Assignment, domains: Domains) -> Any:
        return run.ask("select", assignment, domains)

    def order(csp: CSP, variable: Variable, assignment: Assignment, domains: Domains) -> Any:
        return run.ask("order", variable, assignment, domains)

    def infer(csp: CSP, variable: Variable, assignment: Assignment, domains: Domains) -> Any:
        return run.ask("infer", variable, assignment, domains)

    return _call(run, run.load(), _problem(run, given), {}, select, order, infer)


def repair_steps(run: Run, given: Given) -> object:
    """How often each move is made, always from the same assignment."""
    step, rng = run.load(given["function"]), Random(run.seed)

    def tally(csp: CSP, assignment: Assignment) -> object:
        moves: Counter[object] = Counter()
        for _ in range(given["trials"]):
            move = step(csp, assignment, rng)
            if assignment != start:
                break
            try:
                variable, value = move
                moves[variable, value] += 1
            except (TypeError, ValueError):
                run.reject("not_a_move", f"a step should be (variable, value), not {move!r:.100}.")
        return moves

    start = dict(given["arguments"]["assignment"])
    return _call(run, tally, _problem(run, given), given["arguments"])


def repair_walk(run: Run, given: Given) -> object:
    def step(csp: CSP, assignment: Assignment, rng: Random) -> Any:
        return run.ask("step", assignment)

    search = run.load(given["function"])
    return _call(run, search, _problem(run, given), given["arguments"], Random(run.seed), step)


def clauses(run: Run, given: Given) -> object:
    """For each call: the domains, and each constraint's scope with the values that it forbids."""
    draw, rng = run.load("hardness.random_clauses"), Random(run.seed)
    triples = list(product([False, True], repeat=3))

    def problem() -> object:
        csp = _formulated(run, draw(given["n"], given["ratio"], rng))
        return csp.domains, [
            (c.scope, [values for values in triples if len(c.scope) == 3 and not c.test(*values)])
            for c in csp.constraints
        ]

    return [problem() for _ in range(given["calls"])]
