"""Spelling values as JSON, and keeping the copies of a container in step.

A scalar is itself. Anything else is a list that starts with a tag. Each side numbers what it
sends, one with even numbers and the other with odd ones.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from enum import Enum
from itertools import count
from operator import is_
from types import FunctionType, TracebackType
from typing import TYPE_CHECKING, Any

from grader.worker.bridge import plain
from grader.worker.bridge.objects import Objects
from grader.worker.bridge.plain import BY_NAME, CHANGING, FIXED, SCALARS, Changing

if TYPE_CHECKING:
    from grader.worker.bridge.connection import Connection

# What an object may have kept is compared at every message, so only the latest few stay in step.
MOST_LINKS = 16
MOST_LINKED_ITEMS = 5000
_LIBRARIES = ("numpy", "pandas", "scipy", "torch")


def _slots(kind: type) -> Iterator[str]:
    return (name for base in kind.__mro__ for name in vars(base).get("__slots__", ()))


def _state(value: Any) -> list[Any]:
    slots = {
        n: getattr(value, n) for n in _slots(type(value)) if n[:2] != "__" and hasattr(value, n)
    }
    return plain.flat_pairs({**getattr(value, "__dict__", {}), **slots})


def _set_state(value: Any, items: list[Any]) -> None:
    getattr(value, "__dict__", {}).clear()
    for name, item in zip(items[::2], items[1::2]):
        # No method may be replaced, or a test could end up calling the student's instead.
        if name[:2] != "__" and not isinstance(getattr(type(value), name, None), FunctionType):
            object.__setattr__(value, name, item)


_INSTANCE = Changing(_state, _set_state)
_LIBRARY = Changing(lambda value: [plain.library_text(value)], _set_state)


class Values:
    def __init__(self, connection: Connection, is_first: bool) -> None:
        self._numbers = count(is_first, 2)
        self._access = connection.access
        self.objects = Objects(connection, self, self._numbers)
        # By number: the container, how to read it, and its items when it last crossed.
        self._links: dict[int, tuple[Any, Changing, list[Any]]] = {}
        self._known: dict[int, Any] = {}  # those, and every instance of a provided class
        self._number_of: dict[int, int] = {}
        self._fresh: list[int] = []
        self.may_be_kept = False  # whether the present call involves an object with a memory

    def encode_all(self, values: Any, sent: set[int]) -> list[Any]:
        return [v if type(v) in SCALARS else self.encode(v, sent) for v in values]

    def encode(self, value: Any, sent: set[int]) -> Any:
        """`sent` has the containers that this message holds already."""
        kind = type(value)
        if kind in SCALARS:
            return value
        if way := CHANGING.get(kind):
            return self._linked(kind.__name__, value, way, way.items(value), sent)
        if kind in FIXED:
            return [kind.__name__, *self.encode_all(FIXED[kind].parts(value), sent)]
        if kind is TracebackType:
            return None
        self.may_be_kept = True
        if (number := self.objects.number_there(value)) is not None:
            return ["yours", number]
        module = type.__getattribute__(kind, "__module__")
        if module.partition(".")[0] in _LIBRARIES and (text := plain.library_text(value)):
            if not plain.can_change(value):
                return ["library", None, text]
            return self._linked("library", value, _LIBRARY, [text], sent)
        if module in self._access.provided and (found := self._provided(value, sent)):
            return found
        return self.objects.encode(value, sent)

    def _provided(self, value: Any, sent: set[int]) -> Any:
        """Both sides have the course's own classes, so their instances cross by value."""
        kind = type(value)
        name = f"{kind.__module__}:{kind.__qualname__}"
        if "<" in name or isinstance(value, BaseException | type):
            return None
        if isinstance(value, Enum):
            return ["member", name, value.name]
        if isinstance(value, tuple):
            return ["record", name, *self.encode_all(value, sent)]
        if all(base.__module__ != "builtins" for base in kind.__mro__[:-1]):
            return self._linked(name, value, _INSTANCE, _state(value), sent)
        return None

    def _linked(self, tag: str, value: Any, way: Changing, items: list[Any], sent: set[int]) -> Any:
        if (number := self._number_of.get(id(value))) is None:
            number = next(self._numbers)
            self._learn(number, value)
        elif number in sent:
            return ["again", number]
        sent.add(number)
        self._links[number] = value, way, items
        return [tag, number, *self.encode_all(items, sent)]

    def _learn(self, number: int, value: Any) -> None:
        self._known[number], self._number_of[id(value)] = value, number
        self._fresh.append(number)

    def changes(self, sent: set[int]) -> list[Any]:
        """The linked containers that are not as they were when they last crossed."""
        changed = []
        for number, (value, way, before) in list(self._links.items()):
            if number not in sent:
                now = way.items(value)
                is_same = now == before if way is _LIBRARY else all(map(is_, now, before))
                if not is_same or len(now) != len(before):
                    changed.append(self.encode(value, sent))
        return changed

    def decode_all(self, items: list[Any]) -> list[Any]:
        return [item if type(item) in SCALARS else self.decode(item) for item in items]

    def decode(self, data: Any) -> Any:
        if type(data) in SCALARS:
            return data
        tag = data[0]
        if kind := BY_NAME.get(tag):
            if kind in FIXED:
                return FIXED[kind].make(*self.decode_all(data[1:]))
            return self._filled(kind, CHANGING[kind], data)
        if tag == "again":
            return self._known[data[1]]
        self.may_be_kept = True
        if tag == "library":
            return self._library(*data[1:])
        if tag == "member":
            return self._provided_class(data[1], Enum)[data[2]]
        if tag == "record":
            return tuple.__new__(self._provided_class(data[1], tuple), self.decode_all(data[2:]))
        if ":" in tag:
            return self._filled(self._provided_class(tag, object), _INSTANCE, data)
        return self.objects.decode(data)

    def _provided_class(self, name: str, base: type) -> Any:
        module, _, path = name.partition(":")
        if module not in self._access.provided:
            raise ValueError(name)
        __import__(module)
        found: Any = sys.modules[module]
        for part in path.split("."):
            found = vars(found)[part]
        if found.__module__ != module or not issubclass(found, base):
            raise ValueError(name)
        return found

    def _filled(self, kind: Any, way: Changing, data: list[Any]) -> Any:
        number = data[1]
        if type(value := self._known.get(number)) is not kind:
            self._learn(number, value := object.__new__(kind) if way is _INSTANCE else kind())
        items = self.decode_all(data[2:])
        # Left alone where nothing differs, as a loop may be walking it.
        link = self._links.get(number)
        if link is None or link[1] is not way or not _alike(way.items(value), items):
            way.fill(value, items)
        self._links[number] = value, way, way.items(value)
        return value

    def _library(self, number: int | None, text: str) -> Any:
        value = plain.library_value(text)
        if number is not None:
            link = self._links.get(number)
            if (
                link
                and link[1] is _LIBRARY
                and (link[2] == [text] or plain.overwrite(link[0], value))
            ):
                value = link[0]
            else:
                self._learn(number, value)
            self._links[number] = value, _LIBRARY, _LIBRARY.items(value)
        return value

    def settle(self) -> None:
        """After a whole call: forget the containers that nobody can have kept."""
        if self._links:
            if not self.may_be_kept:
                for number in self._fresh:
                    self._forget(number)
            room = MOST_LINKED_ITEMS
            for age, (number, link) in enumerate(reversed(list(self._links.items()))):
                size = len(link[2][0] or "") // 10 if link[1] is _LIBRARY else len(link[2])
                if age >= MOST_LINKS or size > room:
                    self._forget(number)
                else:
                    room -= size
        self._fresh.clear()
        self.may_be_kept = False

    def _forget(self, number: int) -> None:
        if (link := self._links.pop(number, None)) and link[1] is not _INSTANCE:
            self._number_of.pop(id(self._known.pop(number, None)), None)


def _alike(now: list[Any], new: list[Any]) -> bool:
    return len(now) == len(new) and all(
        a is b or (type(a) is type(b) and type(a) in SCALARS and a == b) for a, b in zip(now, new)
    )
