"""What q3, q4, q6 and q8 expect, worked out here so that the checks need hold no solution."""

from collections.abc import Callable, Iterator
from math import prod
from typing import Any

from grader.api import Case, oracle
from test_cases.csp.relations import read_csp
from worlds.csp import Domains, Value, Variable

from .problems import World


def _unassigned(world: World, given: dict[str, Any]) -> Domains:
    domains = {**world["domains"], **given.get("domains", {})}
    return {name: domains[name] for name in domains if name not in given.get("assignment", {})}


def ruled_out(world: World, given: dict[str, Any]) -> dict[Any, int]:
    csp, name, free = read_csp(world), given["variable"], _unassigned(world, given)
    pairs = [(other, theirs) for other in free if other != name for theirs in free[other]]
    return {
        value: sum(not csp.compatible(name, value, *pair) for pair in pairs) for value in free[name]
    }


def _crossed_off(case: Case, objects: Callable[[Variable, Value, Domains], bool]) -> Domains:
    """The unassigned variables' domains, once no value meets an objection or one runs empty."""
    left, before = _unassigned(case.world, case.input or {}), None
    while left != before:
        before = dict(left)
        for name in left:
            left[name] = [value for value in left[name] if not objects(name, value, left)]
            if not left[name]:
                return left
    return left


def _narrowed(case: Case, left: Domains) -> dict[str, Any]:
    start = _unassigned(case.world, case.input or {})
    return {"narrowed": {name: left[name] for name in left if left[name] != start[name]}}


@oracle("node_consistency")
@oracle("forward_checking")
def filtered(case: Case) -> dict[str, Any]:
    csp, given = read_csp(case.world), case.input or {}
    rules = csp.constraints_on(given["variable"]) if given else csp.constraints

    def breaks(name: Variable, value: Value, left: Domains) -> bool:
        return any(rule.is_broken({**given.get("assignment", {}), name: value}) for rule in rules)

    return _narrowed(case, _crossed_off(case, breaks))


@oracle("arc_consistency")
def supported(case: Case) -> dict[str, Any]:
    csp, given = read_csp(case.world), case.input or {}

    def lacks_support(x: Variable, a: Value, left: Domains) -> bool:
        return not all(any(csp.compatible(x, a, y, b) for b in left[y]) for y in csp.neighbours(x))

    start, left = _unassigned(case.world, given), _crossed_off(case, lacks_support)
    changed, is_alive = given.get("changed", csp.variables), all(left.values())
    # In any order, an arc is queued once at the start and once for each value its head loses.
    most = sum(
        ((head in changed) + len(start[head]) - is_alive * len(left[head]))
        * prod(len(start[name]) for name in constraint.scope)
        for constraint in csp.constraints
        for head in constraint.scope
    )
    return {**_narrowed(case, left), "budget": 2 * most}


@oracle("next_variable")
def smallest_domains(case: Case) -> dict[str, Any]:
    free = _unassigned(case.world, case.input or {})
    fewest = min(map(len, free.values()))
    return {"any_of": [name for name in free if len(free[name]) == fewest]}


@oracle("value_order")
def values_ruled_out(case: Case) -> dict[str, Any]:
    return {"rules_out": ruled_out(case.world, case.input)}


@oracle("cutset")
def chordless_cycles(case: Case) -> dict[str, Any]:
    """A set that meets these meets every cycle."""
    csp = read_csp(case.world)

    def closed(path: list[Variable]) -> Iterator[list[Variable]]:
        for step in csp.neighbours(path[-1]):
            near = csp.neighbours(step)
            if step < path[0] or step in path or any(name in near for name in path[1:-1]):
                continue
            if len(path) == 1 or path[0] not in near:
                yield from closed([*path, step])
            elif path[1] < step:
                yield [*path, step]

    return {"cycles": sorted((cycle for x in csp.variables for cycle in closed([x])), key=len)}
