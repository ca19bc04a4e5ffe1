"""The typed fields of a case: their JSON Schemas, and their values from YAML."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from functools import cache
from types import UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from grader.api.comparing import frozen
from grader.api.schemas import ANY, BOOLEAN, INTEGER, NUMBER, TEXT, Schema, list_of, map_of, record
from grader.api.shapes import Dimensions

T = TypeVar("T")
World = Annotated[T, "world"]
Expected = Annotated[T, "expected"]

PARTS = ("input", "world", "expected")
_LISTS = (list, tuple)
_SIMPLE: dict[Any, Schema] = {
    **dict.fromkeys((Any, object, Hashable), ANY),
    **dict.fromkeys((None, type(None)), {"type": "null"}),
    bool: BOOLEAN,
    int: INTEGER,
    float: NUMBER,
    str: TEXT,
}


class Rule:
    """More JSON Schema for a type, as in `Annotated[int, Rule(minimum=1)]`."""

    def __init__(self, **keywords: Any) -> None:
        self.keywords = keywords


Count = Annotated[int, Rule(minimum=1)]
Fraction = Annotated[float, Rule(minimum=0, maximum=1)]


class Field(NamedTuple):
    name: str
    part: str
    key: str
    type: Any
    is_required: bool


@cache
def fields_of(owner: type) -> list[Field]:
    fields = []
    for name, hint in _hints_of(owner).items():
        if name[0] != "_" and ClassVar not in (hint, get_origin(hint)):
            part = next(
                (mark for mark in getattr(hint, "__metadata__", ()) if mark in PARTS), "input"
            )
            key = name.removeprefix(f"{part}_")
            fields.append(Field(name, part, key, hint, not hasattr(owner, name)))
    return fields


def part_schema(owner: type, part: str) -> Schema | None:
    fields = [field for field in fields_of(owner) if field.part == part]
    schema = record({field.key: schema_of(field.type) for field in fields})
    return {**schema, "required": [f.key for f in fields if f.is_required]} if fields else None


def schema_of(hint: Any) -> Schema:
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    if origin is Annotated:
        rules = {k: v for m in arguments[1:] if isinstance(m, Rule) for k, v in m.keywords.items()}
        if dimensions := _dimensions(hint):
            return {**schema_of(dimensions.as_lists), **rules}
        return {**schema_of(arguments[0]), **rules}
    if origin in _SIMPLE:
        return _SIMPLE[origin]
    if origin is Literal:
        return {"enum": list(arguments)}
    if is_typeddict(hint):
        keys = {key: schema_of(each) for key, each in _hints_of(hint).items()}
        return {**record(keys), "required": sorted(hint.__required_keys__)}
    parts = [schema_of(part) for part in arguments if part is not ...] or [ANY]
    if origin in (Union, UnionType):
        return {"anyOf": parts}
    if origin in (dict, Mapping):
        return map_of(parts[-1])
    if origin is tuple and arguments and ... not in arguments:
        return {"type": "array", "prefixItems": parts, "minItems": len(parts), "items": False}
    if origin in (list, tuple, Sequence, set, frozenset, Set):
        return list_of(parts[0])
    raise TypeError(f"a case cannot hold the type {hint!r}")


@cache
def reader(hint: Any) -> Callable[[Any], Any]:
    """What gives a valid value the tuples, sets and arrays that the type names for its lists."""
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    if origin is Annotated:
        return _as_array if _dimensions(hint) else reader(arguments[0])
    if origin is Hashable:
        return frozen
    if origin in (Union, UnionType):
        lists, dicts = (_reader_among(arguments, kind) for kind in ("array", "object"))
        return lambda value: (dicts if isinstance(value, dict) else lists)(value)
    if is_typeddict(hint):
        return _of(dict, lambda value: {k: reader(_hints_of(hint).get(k))(value[k]) for k in value})
    parts = [reader(part) for part in arguments if part is not ...] if origin is not Literal else []
    if origin in (dict, Mapping) and parts:
        return _of(dict, lambda value: {key: parts[-1](item) for key, item in value.items()})
    if origin is tuple and arguments and ... not in arguments:
        return _of(_LISTS, lambda value: tuple([read(item) for read, item in zip(parts, value)]))
    if origin in (list, tuple, Sequence, set, frozenset, Set):
        make = {Sequence: list, Set: frozenset}.get(origin, origin)
        is_flat = not parts or parts[0] is _as_it_is
        return _of(_LISTS, make if is_flat else lambda value: make(map(parts[0], value)))
    return _as_it_is


def _reader_among(options: Sequence[Any], json_type: str) -> Callable[[Any], Any]:
    fitting = [option for option in options if schema_of(option).get("type") == json_type]
    return _of((*_LISTS, dict), reader(fitting[0])) if len(fitting) == 1 else _as_it_is


def _of(types: Any, read: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda value: read(value) if isinstance(value, types) else value


def _as_it_is(value: Any) -> Any:
    return value


def _as_array(value: Any) -> Any:
    import numpy

    return numpy.array(value, dtype=float)


def _dimensions(hint: Any) -> Dimensions | None:
    return next((mark for mark in hint.__metadata__ if isinstance(mark, Dimensions)), None)


@cache
def _hints_of(owner: Any) -> dict[str, Any]:
    """Evaluating them is slow, and most kinds add none to their base's."""
    if len(owner.__bases__) == 1 and not getattr(owner, "__annotations__", True):
        return _hints_of(owner.__bases__[0])
    return get_type_hints(owner, include_extras=True)
