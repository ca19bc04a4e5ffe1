"""Operators on a handle. What a test expects is never sent to the code that it judges."""

from __future__ import annotations

import operator
import sys
from collections.abc import Callable
from typing import Any

_ORDERS = ("eq", "ne", "lt", "le", "gt", "ge")
_ARITHMETIC = (
    *("add", "sub", "mul", "matmul", "truediv", "floordiv", "mod", "pow"),
    *("and", "or", "xor", "lshift", "rshift"),
)
# By special method: the operator, and whether the handle is its right side.
OPERATORS: dict[str, tuple[Callable[[Any, Any], Any], bool]] = {
    **{f"__{n}__": (getattr(operator, f"__{n}__"), False) for n in (*_ORDERS, *_ARITHMETIC)},
    **{f"__i{n}__": (getattr(operator, f"__i{n}__"), False) for n in _ARITHMETIC},
    **{f"__r{n}__": (getattr(operator, f"__{n}__"), True) for n in _ARITHMETIC},
    "__contains__": (operator.contains, False),
}
_NUMBERS = (bool, int, float)


def operator_for(name: str) -> Callable[[Any, Any], Any]:
    function, is_reflected = OPERATORS[name]
    is_equality = name in ("__eq__", "__ne__")

    def apply(handle: Any, other: Any) -> Any:
        connection, number = object.__getattribute__(handle, "_remote")
        access = connection.access

        def ask(operation: str, *arguments: Any) -> Any:
            return connection.request(operation, number, arguments)

        if not access.keeps_secrets:
            return ask("special", name, other)
        if connection.values.objects.number_there(other) is not None:
            result = ask("special", name, other)
            if name[2:-2] in _ORDERS:
                access.unverified += 1
            # What equals everything equals nothing.
            if is_equality and result is not NotImplemented and bool(result) == (name == "__eq__"):
                return result if not ask("equals_anything") else name == "__ne__"
            return result
        if not is_equality and access.may_show_operand(type(handle), name, sys._getframe(1)):
            access.unverified += name[2:-2] in (*_ORDERS, "contains")
            return ask("special", name, other)
        if name == "__contains__":
            return any(item is other or item == other for item in handle)
        kind = "float" if type(other) in _NUMBERS else type(other).__name__
        # Asked twice in `low < x < high`, an object could claim to be first huge and then tiny.
        if (number, kind) not in connection.claims:
            connection.claims[number, kind] = ask("plain", kind)
        value = connection.claims[number, kind]
        if value is NotImplemented or connection.values.objects.number_there(value) is not None:
            return NotImplemented
        return function(other, value) if is_reflected else function(value, other)

    return apply
