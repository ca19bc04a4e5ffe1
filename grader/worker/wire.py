"""Messages between judge and worker: one line of JSON each.

Lists and scalars are plain JSON, with `NaN` and `Infinity` spelled so. Every other container is an
object with one key that tags its type, so no value can be mistaken for another.
"""

from __future__ import annotations

import binascii
import json
import sys
from collections import deque
from collections.abc import Collection, Mapping, MappingView, Sequence, Set
from numbers import Integral, Real
from typing import Any

MAX_BYTES = 16_000_000
MAX_DEPTH = 100
OUT_OF_MEMORY = 86  # a worker's exit status, for when not even a message can be made
_MAX_INTEGER_BITS = 10_000
_SCALARS = frozenset({type(None), bool, float, str})


class WireError(Exception):
    """A value that cannot be sent, or bytes that are not a message."""


class Opaque:
    """Stands for a value that is not plain data."""

    def __init__(self, type_name: str) -> None:
        self.type_name = type_name

    def __repr__(self) -> str:
        return f"<{self.type_name} object>"


class Labelled(dict[Any, Any]):
    """A Series by its labels, or a DataFrame by its columns. Unlike in a dict, order counts."""


_CONTAINERS = (list, tuple, frozenset, dict, Labelled)


def encode(value: object) -> bytes:
    line = _ENCODER.encode(_plain(value, 0, [MAX_BYTES // 2])).encode("ascii")
    if len(line) > MAX_BYTES:
        raise WireError(f"it is larger than {MAX_BYTES // 10**6} MB")
    return line + b"\n"


def decode(line: bytes) -> Any:
    """The value of one line, which may come from hostile code."""
    try:
        value = _DECODER.decode(line.decode("ascii"))
    except (ValueError, TypeError, OverflowError, RecursionError, ImportError) as error:
        raise WireError("it is not a message") from error
    if line.count(b"[") > MAX_DEPTH:
        _check_depth(value)
    return value


def copy(value: Any) -> Any:
    """The value as it would arrive in the other process."""
    return decode(encode(value))


def _plain(value: Any, depth: int, room: list[int]) -> Any:
    kind = type(value)
    if kind in _SCALARS:
        return value
    if kind is int:
        return value if value.bit_length() <= _MAX_INTEGER_BITS else {"opaque": "huge int"}
    if kind is list:
        return _items(value, depth, room)
    if isinstance(value, tuple):
        return {"tuple": _items(value, depth, room)}
    if isinstance(value, Mapping):
        tag = "labelled" if kind is Labelled else "dict"
        return {tag: _items([part for pair in value.items() for part in pair], depth, room)}
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, bytes | bytearray):
        return {"bytes": _base64(value)}
    if (numpy := sys.modules.get("numpy")) and isinstance(value, numpy.ndarray | numpy.generic):
        if value.dtype.kind == "f" and value.dtype.itemsize > 8:
            value = value.astype(float)
        if value.ndim and value.dtype.kind in "biuf":
            return {"array": [value.dtype.str, list(value.shape), _base64(value.tobytes())]}
        if value.dtype.kind in "biufUSO":
            return _plain(value.tolist(), depth + 1, room)
    if isinstance(value, Integral):
        return _plain(int(value), depth, room)
    if isinstance(value, Real) or kind.__name__ == "Decimal":
        return float(value)
    if isinstance(value, Sequence | deque | MappingView):
        return _items(value, depth, room)  # type: ignore[arg-type]
    if isinstance(value, Set):
        return {"set": _items(value, depth, room)}
    if not sys.modules.keys().isdisjoint(("pandas", "scipy.sparse", "torch")):
        from grader.worker.library_views import view

        try:
            seen = view(value, Labelled)
        except OverflowError as error:
            raise WireError(str(error)) from None
        if seen is not value:
            return _plain(seen, depth, room)
    return {"opaque": value.type_name if kind is Opaque else kind.__name__}


def _items(values: Collection[Any], depth: int, room: list[int]) -> list[Any]:
    if depth >= MAX_DEPTH:
        raise WireError(f"it is nested more than {MAX_DEPTH} deep, or contains itself")
    room[0] -= len(values)
    if room[0] < 0:
        raise WireError(f"it is larger than {MAX_BYTES // 10**6} MB")
    return [v if type(v) in _SCALARS else _plain(v, depth + 1, room) for v in values]


def _base64(data: bytes | bytearray) -> str:
    return binascii.b2a_base64(data, newline=False).decode("ascii")


def _untag(tagged: dict[str, Any]) -> Any:
    ((tag, content),) = tagged.items()
    if tag == "opaque":
        return Opaque(str(content)[:80])
    if tag == "bytes":
        return binascii.a2b_base64(content)
    if type(content) is not list:
        raise TypeError(tag)
    if tag == "tuple":
        return tuple(content)
    if tag == "set":
        return frozenset(_keys(content))
    if tag == "dict":
        return dict(zip(_keys(content[::2]), content[1::2], strict=True))
    if tag == "labelled":
        return Labelled(_untag({"dict": content}))
    if tag == "array":
        return _array(*content)
    raise ValueError(tag)


def _keys(keys: list[Any]) -> list[Any]:
    keys = [key if type(key) in _SCALARS else _hashable(key) for key in keys]
    # Keys crafted to share one hash would take quadratic time to store.
    if len(keys) > 1000 and len(set(map(hash, keys))) * 200 < len(keys):
        raise ValueError("colliding keys")
    return keys


def _hashable(key: Any) -> Any:
    """A range, or a list that the sender could hash, arrives as a list."""
    return tuple(map(_hashable, key)) if type(key) in (list, tuple) else key


def _array(dtype: str, shape: list[int], data: str) -> Any:
    import numpy

    if not (isinstance(dtype, str) and dtype[1:2] in tuple("biuf") and dtype[2:] in tuple("1248")):
        raise TypeError(dtype)
    array = numpy.frombuffer(bytearray(binascii.a2b_base64(data)), dtype).reshape(shape)
    if not array.size and numpy.prod([side or 1 for side in shape], dtype=float) > 10**6:
        raise ValueError("an empty array that would be huge as a list")
    return array


def _check_depth(value: Any) -> None:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        level = [item for item in level if type(item) in _CONTAINERS]
        if not level:
            return
        level = [
            part
            for item in level
            for part in ([*item, *item.values()] if isinstance(item, dict) else item)
        ]
    raise WireError(f"it is nested more than {MAX_DEPTH} deep")


_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)
_DECODER = json.JSONDecoder(object_hook=_untag)
