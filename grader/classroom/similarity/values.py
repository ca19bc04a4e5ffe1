"""What is noted of a function's values: where they come from, and what is done with them.

A *source* is a parameter or a *step*: a call or an attribute that is not Python's or NumPy's own.
A copier can respell an operator or a builtin in endless ways, but has to keep every step.
"""

from __future__ import annotations

import builtins
import functools
import itertools
import math
import operator
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np

_MOST_SOURCES = 50  # of one value, or a long function would take quadratic time
_KINDS = {
    spelling: kind
    for kind, spellings in {
        "add": "Add Sub add sub subtract sum fsum",
        "multiply": "Mult Div Pow mul multiply truediv divide pow power square sqrt",
        "product": "MatMult matmul dot",
        "rank": "Lt LtE Gt GtE lt le gt ge max min maximum minimum sorted abs fabs",
        "test": "Eq NotEq Is IsNot In NotIn eq ne contains",
        "look up": "Subscript getitem get items values",
    }.items()
    for spelling in spellings.split()
}
# A count or a truth can be had from a loop or a branch too, where nothing flows into it.
_VERDICTS = {"len", "shape", "range", "count", "any", "all", "bool", "isinstance"}
_VERDICTS |= {"lt", "le", "gt", "ge", "eq", "ne", "contains"}
_PLUMBING = {"T", "transpose", "array", "asarray", "deepcopy", "negative", "inf"}.union(
    _KINDS, _VERDICTS, *map(dir, (builtins, list, dict, set, functools, itertools, operator))
) - {"reversed"}  # which changes a result
_LIBRARY = set().union(*map(dir, (math, np, np.ndarray)))  # noted, but no source


class Value(NamedTuple):
    """A container has the value of its items."""

    nearest: frozenset[str] = frozenset()  # the sources that reach it through no further step
    sources: frozenset[str] = frozenset()


NOTHING = Value()


def source(name: str, earlier: Value = NOTHING) -> Value:
    return Value(frozenset([name]), earlier.sources | {name})


def merged(values: Sequence[Value]) -> Value:
    distinct = set(values) - {NOTHING}
    if len(distinct) < 2:
        return next(iter(distinct), NOTHING)
    nearest, sources = (sorted(frozenset().union(*sets))[:_MOST_SOURCES] for sets in zip(*distinct))
    return Value(frozenset(nearest), frozenset(sources))


class Notes:
    """No rewrite should change the `paths`. One may add `operations`, but seldom removes any."""

    def __init__(self) -> None:
        self.operations: set[Hashable] = set()
        self._paths: set[Hashable] = set()
        self._loops: dict[Hashable, int] = {}

    @property
    def paths(self) -> set[Hashable]:
        return self._paths | set(self._loops.items())

    def call(self, name: str, arguments: Sequence[Value], loops: int) -> Value:
        """`loops` is the number of loops around it."""
        if name in _PLUMBING or name.startswith("__"):
            result = self.operation(name.strip("_"), arguments)
            return NOTHING if name.strip("_") in _VERDICTS else result
        inputs = merged(arguments)
        step = name, inputs.nearest
        if name in _LIBRARY:
            self._paths.add(step)
            return inputs
        if name == "reversed" and not inputs.nearest:  # as `range` can count down
            return NOTHING
        self._loops[step] = min(loops, self._loops.get(step, loops))
        self._paths.add((name, "after", inputs.sources))
        self._paths.update((name, origin) for origin in inputs.nearest)
        return source(name, inputs)

    def operation(self, name: str, operands: Sequence[Value]) -> Value:
        result = merged(operands)
        if result.nearest and name in _KINDS:
            self.operations.add((_KINDS[name], result.nearest))
        return result
