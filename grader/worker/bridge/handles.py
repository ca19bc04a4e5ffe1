"""Stand-ins for the other side's objects and classes. `comparing` has their operators."""

from __future__ import annotations

import dataclasses
import inspect
from collections.abc import Callable, Sequence
from contextlib import suppress
from types import FunctionType, MethodType
from typing import Any, NamedTuple

from grader.worker.bridge import comparing
from grader.worker.bridge.errors import Refused
from grader.worker.bridge.plain import FIXED, SCALARS

FORWARDED = [
    f"__{name}__"
    for name in (
        *("repr", "str", "format", "bytes", "bool", "len", "hash", "iter", "next", "reversed"),
        *("getitem", "setitem", "delitem", "enter", "exit", "fspath", "round", "floor", "ceil"),
        *("int", "float", "complex", "index", "trunc", "neg", "pos", "abs", "invert"),
    )
]
SPECIALS = [*FORWARDED, "__call__", "__await__", *comparing.OPERATORS]
# No other such name is fetched: `__array_interface__`, for one, would be a pointer into us.
READABLE = {
    f"__{name}__"
    for name in (
        *("name", "qualname", "module", "doc", "annotations", "defaults", "kwdefaults", "code"),
        *("func", "self", "members", "slots", "abstractmethods", "isabstractmethod", "author"),
        *("version", "init", "new", "post_init", "del", "getattr", "setattr"),
    )
} | set(SPECIALS)
IMMUTABLE_BASES: dict[type, Callable[[Any], Any]] = {
    int: lambda value: int.__add__(value, 0),
    float: float.__float__,
    str: lambda value: "".join(str.__iter__(value)),
    tuple: lambda value: tuple(tuple.__iter__(value)),
    frozenset: lambda value: frozenset(frozenset.__iter__(value)),
    bytes: lambda value: bytes(bytes.__iter__(value)),
}
_FIELDS = "__dataclass_fields__"


class Description(NamedTuple):
    name: str
    qualname: str
    module: str
    specials: list[str]
    methods: list[str]
    fields: list[str] | None
    is_unhashable: bool


def ask(stand_in: Any, operation: str, *arguments: Any) -> Any:
    connection, number = _own(stand_in, "_remote")
    return connection.request(operation, number, arguments)


def _own(stand_in: Any, name: str) -> Any:
    return (type if isinstance(stand_in, type) else object).__getattribute__(stand_in, name)


def fetch_attribute(stand_in: Any, name: str) -> Any:
    if name == "__signature__":
        parameters, returns = ask(stand_in, "signature")
        made = [inspect.Parameter(n, kind, **dict(rest)) for n, kind, rest in parameters]
        return inspect.Signature(made, **dict(returns))
    if name == "_remote" or (name[:2] == name[-2:] == "__" and name not in READABLE):
        raise AttributeError(name)
    return ask(stand_in, "get", name)


class _Forwarding:
    def __getattr__(self, name: str) -> Any:
        return fetch_attribute(self, name)

    def __setattr__(self, name: str, value: Any) -> None:
        ask(self, "set", name, value)

    def __delattr__(self, name: str) -> None:
        ask(self, "delete", name)

    def __dir__(self) -> list[str]:
        return list(ask(self, "dir"))


def _special(name: str) -> Callable[..., Any]:
    return lambda self, *arguments: ask(self, "special", name, *arguments)


def _call(self: Any, /, *arguments: Any, **keywords: Any) -> Any:
    return ask(self, "call", *_packed(arguments, keywords))


def _packed(arguments: tuple[Any, ...], keywords: dict[str, Any]) -> tuple[Any, ...]:
    return (tuple(keywords.items()) if keywords else None, *arguments)


def _await(self: Any) -> Any:
    raise Refused("async code")


class Mirror(_Forwarding, type):
    """The other side's class. Its instances here are handles."""

    def __new__(cls, name: str, bases: tuple[type, ...], members: dict[str, Any]) -> Any:
        if "_remote" in members:
            return super().__new__(cls, name, bases, members)
        # A test's subclass is made beside its base, with methods that call back.
        cell = members.pop("__classcell__", None)
        own = tuple((k, v) for k, v in members.items() if k[:2] != "__" or type(v) is FunctionType)
        made = ask(next(filter(is_mirror, bases)), "subclass", name, bases, own)
        if cell is not None:
            cell.cell_contents = made
        return made

    def __init__(cls, *arguments: Any) -> None: ...

    __call__ = _call
    __iter__, __len__, __getitem__ = map(_special, ("__iter__", "__len__", "__getitem__"))

    def __bool__(cls) -> bool:
        return True

    @property  # type: ignore[misc]
    def __dict__(cls) -> Any:  # type: ignore[override]
        return {**_members(cls), **dict(ask(cls, "vars"))}


def _members(mirror: type) -> Any:
    return vars(type)["__dict__"].__get__(mirror)


class _Documentation:
    def __get__(self, handle: Any, mirror: Any) -> Any:
        return ask(mirror if handle is None else handle, "get", "__doc__")


class _Method:
    """Spares a method's call the round trip of fetching it."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._owner, self._name = owner, name

    def __get__(self, handle: Any, mirror: Any) -> Any:
        if handle is None:
            return ask(mirror, "get", self._name)
        for base in type(handle).__mro__:
            if base is self._owner:
                break
            if self._name in _members(base):  # so this is reached through super()
                return MethodType(ask(self._owner, "get", self._name), handle)
        return Bound(handle, self._name)


class Bound:
    def __init__(self, handle: Any, name: str) -> None:
        self._handle, self._name = handle, name

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        return ask(self._handle, "method", self._name, *_packed(arguments, keywords))

    def fetch(self) -> Any:
        return ask(self._handle, "get", self._name)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.fetch(), name)

    def __repr__(self) -> str:
        return self._name

    __doc__ = property(lambda self: self.fetch().__doc__)


class Handle(_Forwarding):
    __repr__, __str__ = _special("__repr__"), _special("__str__")

    @property
    def __dict__(self) -> Any:  # type: ignore[override]
        return dict(ask(self, "vars"))

    @property  # type: ignore[misc]
    def __class__(self) -> Any:
        """So that it passes for an instance of the library's class that it derives from."""
        return _own(type(self), "_guise") or type(self)

    def __copy__(self) -> Any:
        return ask(self, "copy", False)

    def __deepcopy__(self, memo: object) -> Any:
        return ask(self, "copy", True)

    def __array__(self, *arguments: Any, **settings: Any) -> Any:
        import numpy

        return numpy.asarray(ask(self, "array"), *arguments[:1])

    @classmethod
    def __torch_function__(cls, function: Any, _: Any, arguments: Any, keywords: Any = None) -> Any:
        """A tensor that has gradients is compared by its value."""
        named = {name: _detached(each) for name, each in (keywords or {}).items()}
        return function(*_detached(arguments), **named)


def _detached(value: Any) -> Any:
    if type(value) in (list, tuple):
        return type(value)(map(_detached, value))
    if is_handle(value) and is_handle(value := value.detach()):
        raise TypeError("this is not a tensor")
    return value


def is_handle(value: Any) -> bool:
    return type(type(value)) is Mirror


def is_mirror(value: Any) -> bool:
    return type(value) is Mirror


def library_class(mirror: type) -> type | None:
    found: type | None = _members(mirror)["_real"]
    return found


def library_bases(mirror: type) -> list[type]:
    return [real for base in mirror.__mro__ if is_mirror(base) and (real := library_class(base))]


def new_mirror(
    connection: Any, number: int, about: Description, bases: Sequence[Any], real: type | None
) -> Any:
    members: dict[str, Any] = {
        name: _Method() for name in about.methods if name[:2] != "__" or name == "__init__"
    }
    if real not in IMMUTABLE_BASES:
        members |= {name: _operation(name) for name in about.specials if name in SPECIALS}
    if "__eq__" in members and "__hash__" not in members:
        members["__hash__"] = None if about.is_unhashable else _special("__hash__")
    if real is FunctionType:
        members["__get__"] = lambda self, it, _=None: self if it is None else MethodType(self, it)
    if about.fields is not None:
        members[_FIELDS] = vars(dataclasses.make_dataclass("_", about.fields))[_FIELDS]
    libraries = [real] if real else [r for base in bases for r in library_bases(base)]
    members |= {
        "_remote": (connection, number),
        "_real": real,
        "_guise": _guise(about.name, real, libraries),
        "__doc__": _Documentation(),
        "__module__": about.module,
        "__qualname__": about.qualname,
    }
    own = (real,) if real in IMMUTABLE_BASES else ()
    return Mirror(about.name, (*(bases or [Handle]), *own), members)


def _operation(name: str) -> Any:
    if name in comparing.OPERATORS:
        return comparing.operator_for(name)
    return {"__call__": _call, "__await__": _await}.get(name) or _special(name)


def _guise(name: str, real: type | None, libraries: list[type]) -> type | None:
    for library in libraries:
        is_plain = library in SCALARS or library in FIXED or library is type
        package = library.__module__.partition(".")[0]
        if is_plain or package == "numpy" or (package == "pandas" and hasattr(library, "equals")):
            return None  # it would be trusted to behave as one
        if library is not object and library.__module__ not in ("abc", "typing", "enum"):
            with suppress(Exception):
                return real or type(library)(name, (library,), {})
    return None


def new_handle(mirror: Any, number: int, content: Any) -> Any:
    base = next((base for base in IMMUTABLE_BASES if base in mirror.__mro__), None)
    if base and type(content) is not base:
        raise ValueError("no content")
    handle = base.__new__(mirror, content) if base else object.__new__(mirror)
    object.__setattr__(handle, "_remote", (_own(mirror, "_remote")[0], number))
    return handle


def new_error_class(about: Description, bases: Sequence[type]) -> type:
    def text(self: BaseException) -> str:
        return str(vars(self).get("_text", BaseException.__str__(self)))

    def attribute(self: BaseException, name: str) -> Any:
        if name[0] == "_" or "_remote" not in vars(self):
            raise AttributeError(name)
        return fetch_attribute(self, name)

    members = {"__module__": about.module, "__qualname__": about.qualname, "__str__": text}
    return type(about.name, tuple(dict.fromkeys(bases)), {**members, "__getattr__": attribute})
