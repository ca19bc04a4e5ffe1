"""What one side does to its own objects when the other asks."""

from __future__ import annotations

import copy
import inspect
import operator
import sys
import types
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from numbers import Number
from typing import Any

from grader.worker.bridge.access import Access
from grader.worker.bridge.handles import SPECIALS
from grader.worker.bridge.plain import BY_NAME

_CONVERSIONS: dict[str, Callable[[Any], Any]] = {
    **{kind.__name__: kind for kind in (str, list, tuple, set, frozenset, dict, complex, bytes)},
    "float": float,
}
_BUILT_IN: dict[str, Callable[..., Any]] = {
    "__iter__": iter,
    "__len__": len,
    "__getitem__": operator.getitem,
}


class Operations:
    """Each public method is an operation. Its first parameter is one of our objects."""

    def __init__(self, access: Access) -> None:
        self._access = access

    def _name(self, target: Any, name: str) -> str:
        if type(name) is not str or not self._access.allows(target, name):
            self._access.deny(target, str(name))
        return name

    def _changeable(self, target: Any, name: str) -> str:
        if self._access.is_guarded and isinstance(target, types.ModuleType | type):
            raise AttributeError(f"graded code may not change {name!r}")
        return self._name(target, name)

    def get(self, target: Any, name: str) -> Any:
        return getattr(target, self._name(target, name))

    def set(self, target: Any, name: str, value: Any) -> None:
        setattr(target, self._changeable(target, name), value)

    def delete(self, target: Any, name: str) -> None:
        delattr(target, self._changeable(target, name))

    def dir(self, target: Any) -> tuple[str, ...]:
        return tuple(name for name in dir(target) if self._access.allows(target, name))

    def vars(self, target: Any) -> tuple[tuple[str, Any], ...]:
        names = getattr(target, "__dict__", {})
        is_module = isinstance(target, types.ModuleType)
        wanted = (name for name in names if not (is_module and name[:2] == "__"))
        return tuple((name, names[name]) for name in wanted if self._access.allows(target, name))

    def call(self, target: Any, keywords: Any, *arguments: Any) -> Any:
        return target(*arguments, **dict(keywords)) if keywords else target(*arguments)

    def method(self, target: Any, name: str, keywords: Any, *arguments: Any) -> Any:
        return self.call(self.get(target, name), keywords, *arguments)

    def special(self, target: Any, name: str, *arguments: Any) -> Any:
        if name not in SPECIALS:
            raise TypeError(name)
        if name in _BUILT_IN:
            return _BUILT_IN[name](target, *arguments)
        if name == "__format__" and self._access.is_guarded:
            return format(target, *arguments)
        method = inspect.getattr_static(type(target), name)
        bind = getattr(type(method), "__get__", None)
        return (bind(method, target, type(target)) if bind else method)(*arguments)

    def copy(self, target: Any, is_deep: bool) -> Any:
        return copy.deepcopy(target) if is_deep else copy.copy(target)

    def array(self, target: Any) -> Any:
        import numpy

        has_gradients = hasattr(target, "detach")
        found = numpy.asarray(target.detach() if has_gradients else target)
        if found.dtype == object:
            raise TypeError(f"a {type(target).__name__} is not an array")
        return found

    def plain(self, target: Any, kind: str) -> Any:
        """Plain data of that kind which the object says that it equals."""
        bases: Any = (dict, list, set, deque, bytearray)
        if pandas := sys.modules.get("pandas"):
            bases += (pandas.DataFrame, pandas.Series)
        for base in bases:
            if isinstance(target, base):
                return base(target)
        with suppress(Exception):
            if hasattr(target, "detach"):
                return target.detach()
            if isinstance(target, Number) and kind in ("Fraction", "Decimal"):
                kind = "float"
            value = _CONVERSIONS[kind](target) if kind in _CONVERSIONS else BY_NAME[kind](target)
            if (target == value) is True:
                return value
        return NotImplemented

    def equals_anything(self, target: Any) -> bool:
        with suppress(Exception):
            return bool(target == object())
        return False

    def signature(self, target: Any) -> Any:
        try:
            found = inspect.signature(target)
        except (TypeError, ValueError) as error:
            raise AttributeError("__signature__") from error

        def given(**parts: Any) -> tuple[tuple[str, Any], ...]:
            shown = {} if self._access.is_guarded else parts
            return tuple(pair for pair in shown.items() if pair[1] is not found.empty)

        parameters = tuple(
            (p.name, int(p.kind), given(default=p.default, annotation=p.annotation))
            for p in found.parameters.values()
        )
        return parameters, given(return_annotation=found.return_annotation)

    def subclass(self, target: Any, name: str, bases: Any, members: Any) -> Any:
        if self._access.is_guarded:
            raise TypeError("graded code may not subclass this class")
        return types.new_class(name, bases, exec_body=lambda body: body.update(members))
