"""Objects, classes and exceptions that stay on their side, and are known by a number."""

from __future__ import annotations

import builtins
import sys
from collections.abc import Iterator
from contextlib import suppress
from types import BuiltinFunctionType, FunctionType, GeneratorType, ModuleType
from typing import TYPE_CHECKING, Any, TypeGuard

from grader.worker.bridge import handles
from grader.worker.bridge.handles import IMMUTABLE_BASES, SPECIALS, Bound, Description
from grader.worker.bridge.plain import CHANGING, FIXED, SCALARS

if TYPE_CHECKING:
    from grader.worker.bridge.connection import Connection
    from grader.worker.bridge.values import Values

# Code that could name these could skip its own test, or reach into ours.
_TEST_MACHINERY = ("_pytest", "pytest", "pluggy", "unittest", "doctest", "bdb", "grader")
_PLAIN_CLASSES = {*SCALARS, *FIXED, *CHANGING, object}


class Objects:
    def __init__(self, connection: Connection, values: Values, numbers: Iterator[int]) -> None:
        self._connection, self._values, self._numbers = connection, values, numbers
        self._access = connection.access
        self.ours: dict[int, Any] = {}
        self._our_numbers: dict[int, int] = {}
        self._theirs: dict[int, Any] = {}  # what stands for each of the other side's
        self._their_numbers: dict[int, int] = {}
        self._mirrors: dict[int, Any] = {}

    def number_there(self, value: Any) -> int | None:
        return self._their_numbers.get(id(value))

    def stand_in(self, number: int, value: Any) -> Any:
        self._theirs[number], self._their_numbers[id(value)] = value, number
        return value

    def _number(self, value: Any) -> tuple[int, bool]:
        """And whether it is new."""
        if is_new := (number := self._our_numbers.get(id(value))) is None:
            number = self._our_numbers[id(value)] = next(self._numbers)
            self.ours[number] = value
        return number, is_new

    def encode(self, value: Any, sent: set[int]) -> Any:
        if type(value) is Bound:
            return self._values.encode(value.fetch(), sent)
        self._access.check_export(value)
        if isinstance(value, type):
            return ["class", self._class(value)]
        number, is_new = self._number(value)
        if not is_new:
            return ["known", number]
        if isinstance(value, BaseException):
            return self._exception(number, value, sent)
        if (
            self._access.sends_names
            and (name := _public_name(value))
            and name[0] not in self._access.own
        ):
            return ["named", number, *name]
        base = next((base for base in IMMUTABLE_BASES if isinstance(value, base)), None)
        content = None if base is None else self._values.encode(IMMUTABLE_BASES[base](value), sent)
        return ["object", number, self._class(type(value)), content]

    def _class(self, kind: type) -> Any:
        """Its number, or the first time its description."""
        if (there := self.number_there(kind)) is not None and handles.is_mirror(kind):
            return there
        number, is_new = self._number(kind)
        if not is_new:
            return number
        own = vars(kind)
        description = Description(
            kind.__name__,
            kind.__qualname__,
            str(kind.__module__),
            [name for name in SPECIALS if own.get(name) is not None and kind is not object],
            [name for name, member in own.items() if isinstance(member, FunctionType)],
            [*own["__dataclass_fields__"]] if "__dataclass_fields__" in own else None,
            "__hash__" in own and own["__hash__"] is None,
        )
        return [number, [self._class(base) for base in kind.__bases__], *description]

    def _exception(self, number: int, error: BaseException, sent: set[int]) -> list[Any]:
        text = ""
        with suppress(Exception):
            text = str(error)
        names = {name: item for name, item in vars(error).items() if name[0] != "_"}
        if isinstance(error, OSError) and error.filename is not None:
            names["filename"] = error.filename
        kind = self._values.encode(type(error), sent)
        parts = [error.args, tuple(names.items()), error.__cause__, self._access.explain(error)]
        return ["error", number, kind, text, *self._values.encode_all(parts, sent)]

    def decode(self, data: list[Any]) -> Any:
        match data:
            case ["yours", int(number)]:
                return self.ours[number]
            case ["known", int(number)]:
                return self._theirs[number]
            case ["class", description]:
                return self._theirs[self._mirror(description)]
            case ["named", int(number), str(module), str(name)] if self._access.takes_names:
                __import__(module)
                return self.stand_in(
                    number, getattr(sys.modules[module], name) if name else sys.modules[module]
                )
            case ["object", int(number), description, content]:
                mirror = self._mirrors[self._mirror(description)]
                handle = handles.new_handle(mirror, number, self._values.decode(content))
                self.stand_in(number, handle)
                if handles.library_class(mirror) is GeneratorType:
                    self._mirrors[-number] = handle  # to keep it, and so its id
                    return self.stand_in(number, _generator(handle))
                return handle
            case ["error", int(number), kind, str(text), *parts]:
                kind = self._values.decode(kind)
                return self._rebuilt(number, kind, text, parts)
        raise ValueError("an unknown tag")

    def _mirror(self, data: Any) -> int:
        if type(data) is int:
            return data
        number, described_bases, *fields = data
        bases = [self._mirror(base) for base in described_bases]
        description = Description(*fields)
        real = self._found(description)
        mirrors = [self._mirrors[base] for base in bases if base in self._mirrors]
        mirror = handles.new_mirror(self._connection, number, description, mirrors, real)
        self._mirrors[number] = mirror
        self._their_numbers[id(mirror)] = number
        errors = [
            e for base in bases if _is_error(e := self._theirs.get(base, self.ours.get(base)))
        ]
        if (
            real
            and (self._access.takes_names or real in _PLAIN_CLASSES or _may_be_raised(real))
            or real
            and real.__module__ in self._access.provided
            and not _is_error(real)
        ):
            self._theirs[number] = real
        elif errors or _is_error(real):
            self.stand_in(number, handles.new_error_class(description, errors or [Exception]))
        else:
            self._theirs[number] = mirror
        return int(number)

    def _found(self, description: Description) -> type | None:
        """The same class on this side, if it is a library's or the course's."""
        module, name = description.module, description.qualname
        if module == "builtins":
            return _BUILT_IN.get(name)
        if module in self._access.own or module.partition(".")[0] in _TEST_MACHINERY:
            return None
        if module in self._access.provided:
            __import__(module)
        loaded = sys.modules.get(module)
        found = vars(loaded).get(name) if type(loaded) is ModuleType else None
        return found if isinstance(found, type) and found.__module__ == module else None

    def _rebuilt(self, number: int, kind: Any, text: str, parts: list[Any]) -> BaseException:
        if not _is_error(kind):
            raise ValueError("not an exception")
        arguments = self._values.decode(parts[0])
        try:
            error: BaseException = kind(*arguments)
        except Exception:
            error = kind.__new__(kind)
        error.args = arguments
        self.stand_in(number, error)
        names, cause, failure = self._values.decode_all(parts[1:])
        for name, item in names:
            with suppress(AttributeError, TypeError):
                if name[0] != "_" and not callable(getattr(kind, name, None)):
                    setattr(error, name, item)
        error.__cause__ = cause
        vars(error).update(_text=text, _failure=failure, _remote=(self._connection, number))
        return error


def _generator(handle: Any) -> Any:
    """A real one, as tests ask for its type."""
    steps = {"__iter__": lambda self: self, "__next__": lambda self: next(handle)}
    steps["__getattr__"] = lambda self, name: getattr(handle, name)  # type: ignore[assignment,misc]
    return (yield from type("Steps", (), steps)())


def _public_name(value: Any) -> tuple[str, str] | None:
    """Of a library's function or module, which the other side has too."""
    if type(value) is ModuleType:
        return value.__name__, ""
    if type(value) in (FunctionType, BuiltinFunctionType) or type(value).__name__ == "ufunc":
        module = getattr(value, "__module__", None) or "numpy"
        name = value.__name__
        is_ours = module.partition(".")[0] in _TEST_MACHINERY
        if not is_ours and getattr(sys.modules.get(module), name, None) is value:
            return module, name
    return None


def _is_error(kind: Any) -> TypeGuard[type[BaseException]]:
    return (
        type(kind) is not handles.Mirror
        and isinstance(kind, type)
        and issubclass(kind, BaseException)
    )


def _may_be_raised(kind: type) -> bool:
    is_plain = _is_error(kind) and issubclass(kind, Exception | SystemExit)
    return is_plain and all(
        b.__module__.partition(".")[0] not in _TEST_MACHINERY for b in kind.__mro__
    )


_BUILT_IN: dict[str, type] = {
    kind.__name__: kind
    for module in (builtins, sys.modules["types"])
    for kind in vars(module).values()
    if isinstance(kind, type) and kind.__module__ == "builtins"
} | {kind.__name__: kind for kind in _PLAIN_CLASSES if kind.__module__ == "builtins"}
