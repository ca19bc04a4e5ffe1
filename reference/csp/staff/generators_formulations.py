"""Puzzles for q1, and the good and bad assignments that are replayed on them."""

from collections.abc import Callable, Sequence
from itertools import combinations, product
from random import Random
from typing import Any

import backtracking
import filtering
import ordering

from grader.api import Case, Unsuitable, generator, oracle
from worlds.csp import CSP, Assignment, Constraint

from .problems import Draft, names, shuffled

Rules = list[tuple[str, Constraint]]  # each under the name that the check knows it by
SOLUTIONS, MOST_OF_A_RULE = 8, 10
COLOURS = ["red", "green", "blue", "gold", "grey"]


@generator("q1", public=1, hidden=2)
def woodland(rng: Random, size: float) -> Draft:
    regions, colours = names(6 + round(2 * size)), rng.sample(COLOURS, 3 + round(size))
    borders = rng.sample(list(combinations(regions, 2)), len(regions) + 2)
    banned = {region: rng.sample(colours, rng.randint(1, 2)) for region in rng.sample(regions, 3)}
    land = {"regions": regions, "borders": [shuffled(rng, pair) for pair in borders]}
    return {
        "kind": "map",
        "about": "A random map.",
        "input": {**land, "colours": colours, "banned": banned},
    }


@generator("q1", hidden=2)
def board(rng: Random, size: float) -> Draft:
    return {"kind": "queens", "about": "A larger board.", "input": {"n": rng.randint(7, 11)}}


@generator("q1", public=1, hidden=2)
def term(rng: Random, size: float) -> Draft:
    exams, days, periods = names(7), rng.randint(2, 3), rng.randint(3, 4)
    sitting = {"fox": 4, "hare": 3, "mole": 2}
    first, second, third = rng.sample(exams, 3)
    return {
        "kind": "timetable",
        "about": "A random term.",
        "input": {
            "exams": exams,
            "days": days,
            "periods": periods,
            "students": {student: rng.sample(exams, count) for student, count in sitting.items()},
            "closed": {
                e: sorted(rng.sample(range(days * periods), 2)) for e in rng.sample(exams, 2)
            },
            "before": [[first, second], [second, third]],
        },
    }


def _never(rule: str, scope: Sequence[Any], is_bad: Callable[..., bool]) -> tuple[str, Constraint]:
    return rule, Constraint(scope, lambda *values: not is_bad(*values))


def _same(a: object, b: object) -> bool:
    return a == b


@oracle("map")
def map_trials(case: Case) -> dict[str, Any]:
    land = case.input
    rules = [_never("banned", [name], bad.__contains__) for name, bad in land["banned"].items()]
    rules += [_never("border", pair, _same) for pair in land["borders"]]
    return _trials(case, land["regions"], land["colours"], rules)


@oracle("queens")
def queens_trials(case: Case) -> dict[str, Any]:
    def climbs(rise: int) -> Callable[[int, int], bool]:
        return lambda a, b: b - a == rise

    lines = range(case.input["n"])
    rules = [
        _never(rule, [left, right], climbs(slope * (right - left)))
        for left, right in combinations(lines, 2)
        for rule, slope in (("row", 0), ("rising", 1), ("falling", -1))
    ]
    return _trials(case, lines, lines, rules)


@oracle("timetable")
def timetable_trials(case: Case) -> dict[str, Any]:
    term, periods = case.input, case.input["periods"]
    rules = [_never("closed", [e], bad.__contains__) for e, bad in term.get("closed", {}).items()]
    for pair in term.get("before", []):
        rules += [_never("order", pair, lambda a, b: a > b), _never("together", pair, _same)]
    for exams in term["students"].values():
        rules += [_never("clash", pair, _same) for pair in combinations(exams, 2)]
        rules += [
            _never("crowded", trio, lambda a, b, c: a // periods == b // periods == c // periods)
            for trio in combinations(exams, 3)
        ]
    return _trials(case, term["exams"], range(term["days"] * periods), rules)


def _trials(
    case: Case, variables: Sequence[Any], values: Sequence[Any], rules: Rules
) -> dict[str, Any]:
    """Good and bad ones come both whole and partial, so that size tells nothing."""
    rng = Random(repr(case.input))

    def broken(assignment: Assignment) -> list[str]:
        return [name for name, rule in rules if rule.is_broken(assignment)]

    solutions = _solutions(rng, variables, values, [rule for _, rule in rules])
    if not solutions and case.kind != "queens":
        raise Unsuitable("it has no solution")
    bad: dict[str, list[Assignment]] = {}
    # The widest scopes first, since formulations most often overlook those.
    for name, rule in sorted(shuffled(rng, rules), key=lambda named: -_span(named[1])):
        if len(found := bad.setdefault(name, [])) < MOST_OF_A_RULE:
            tries = (dict(zip(rule.scope, row)) for row in product(values, repeat=len(rule.scope)))
            breaking = shuffled(rng, [one for one in tries if rule.is_broken(one)])
            found += sorted(breaking, key=lambda one: len(broken(one)))[:1]
    good = list(solutions)
    for solution in solutions:
        part = rng.sample(list(variables), min(rng.randint(1, 3), len(variables)))
        good.append({variable: solution[variable] for variable in sorted(part)})
        spoilt = {**solution, rng.choice(variables): rng.choice(values)}
        if faults := broken(spoilt):
            bad[faults[0]].append(spoilt)
    return {"good": good, "bad": dict(sorted(bad.items()))}


def _span(rule: Constraint) -> int:
    return max(rule.scope) - min(rule.scope) if isinstance(rule.scope[0], int) else 0


def _solutions(
    rng: Random, variables: Sequence[Any], values: Sequence[Any], rules: list[Constraint]
) -> list[Assignment]:
    solutions = []
    for _ in range(SOLUTIONS):
        csp = CSP({variable: shuffled(rng, values) for variable in shuffled(rng, variables)}, rules)
        domains = filtering.node_consistent(csp)
        found = domains and backtracking.backtracking_search(
            csp.part(domains), ordering.minimum_remaining_values, infer=filtering.forward_check
        )
        if not found:
            break
        if found not in solutions:
            solutions.append({variable: found[variable] for variable in variables})
    return solutions
