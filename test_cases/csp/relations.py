"""Constraints as cases write them: a weight if any, a relation, and the variables.

[different, A, B]       [equal, A, B]       [less, A, B]       [sum, A, B, C]   A + B = C
[allow, A, B, 1/2 2/3]  just these pairs    [forbid, A, red]   any value but this
[3, different, A, B]    of weight 3
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from worlds.csp import CSP, Constraint

_RELATIONS: dict[str, tuple[Callable[..., bool], str]] = {
    "different": (operator.ne, "{} != {}"),
    "equal": (operator.eq, "{} = {}"),
    "less": (operator.lt, "{} < {}"),
    "sum": (lambda a, b, total: a + b == total, "{} + {} = {}"),
}


def _unweighted(row: Sequence[Any]) -> tuple[int, Sequence[Any]]:
    return (row[0], row[1:]) if isinstance(row[0], int) else (1, row)


def read_constraint(row: Sequence[Any]) -> Constraint:
    weight, (relation, *scope) = _unweighted(row)
    if relation in _RELATIONS:
        return Constraint(scope, _RELATIONS[relation][0], weight)
    table, wanted = set(str(scope.pop()).split()), {"allow": True, "forbid": False}[relation]
    return Constraint(
        scope, lambda *values: ("/".join(map(str, values)) in table) == wanted, weight
    )


def read_csp(problem: Mapping[str, Any]) -> CSP:
    return CSP(problem["domains"], map(read_constraint, problem["constraints"]))


def in_words(row: Sequence[Any]) -> str:
    weight, (relation, *scope) = _unweighted(row)
    price = f" (weight {weight})" if weight != 1 else ""
    if relation in _RELATIONS:
        return _RELATIONS[relation][1].format(*scope) + price
    table, names = scope.pop(), "/".join(map(str, scope))
    return f"{names} {'in' if relation == 'allow' else 'not in'} {{{table}}}{price}"
