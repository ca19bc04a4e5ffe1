"""The typed fields of a case: their JSON Schemas, and their values from YAML."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence, Set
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
    for name, hint in get_type_hints(owner, include_extras=True).items():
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
        keys = {key: schema_of(each) for key, each in _keys_of(hint).items()}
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


def typed(value: Any, hint: Any) -> Any:
    """A valid value, with its lists as the tuples, sets and arrays that the type names."""
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    if origin is Annotated:
        if _dimensions(hint):
            import numpy

            return numpy.array(value, dtype=float)
        return typed(value, arguments[0])
    if not isinstance(value, list | tuple | dict):
        return value
    if origin in (Union, UnionType):
        options = [option for option in arguments if _holds(option, value)]
        return typed(value, options[0]) if len(options) == 1 else value
    if origin is Hashable:
        return frozen(value)
    if isinstance(value, dict):
        if is_typeddict(hint):
            return {key: typed(item, _keys_of(hint).get(key)) for key, item in value.items()}
        return (
            {key: typed(item, arguments[-1]) for key, item in value.items()} if arguments else value
        )
    if origin is tuple and arguments and ... not in arguments:
        return tuple(map(typed, value, arguments))
    if origin in (list, tuple, Sequence, set, frozenset, Set):
        is_flat = not arguments or arguments[0] in (int, float, str, bool, Any)
        items = value if is_flat else [typed(item, arguments[0]) for item in value]
        return {Sequence: list, Set: frozenset}.get(origin, origin)(items)
    return value


def _holds(hint: Any, value: Any) -> bool:
    return _json_type(hint) == ("object" if isinstance(value, dict) else "array")


@cache
def _json_type(hint: Any) -> object:
    return schema_of(hint).get("type")


def _dimensions(hint: Any) -> Dimensions | None:
    return next((mark for mark in hint.__metadata__ if isinstance(mark, Dimensions)), None)


@cache
def _keys_of(hint: Any) -> dict[str, Any]:
    return get_type_hints(hint, include_extras=True)
