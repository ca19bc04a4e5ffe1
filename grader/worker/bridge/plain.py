"""The types that cross by value. Whatever is built here may come from hostile code."""

from __future__ import annotations

import binascii
import datetime as dates
import pathlib
import re
import sys
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from itertools import chain
from typing import Any, NamedTuple
from uuid import UUID

from grader.worker import library_values, wire

COPIED = "_is_a_copy"  # marks a tensor whose original learns on the other side
SCALARS = frozenset({type(None), bool, int, float, str})


class Fixed(NamedTuple):
    """A type that cannot change: its parts, and how to make one from them."""

    parts: Callable[[Any], Any]
    make: Callable[..., Any]


class Changing(NamedTuple):
    """A container, whose copy is kept in step."""

    items: Callable[[Any], list[Any]]
    fill: Callable[[Any, list[Any]], None]


def _attributes(kind: Callable[..., Any], names: str) -> Fixed:
    return Fixed(lambda value: [getattr(value, name) for name in names.split()], kind)


def _text(kind: Callable[[str], Any]) -> Fixed:
    return Fixed(lambda value: [str(value)], kind)


def _zone(value: Any) -> dates.timezone | None:
    offset = value.utcoffset()
    return None if offset is None else dates.timezone(offset)


def _base64(data: bytes | bytearray) -> list[Any]:
    return [binascii.b2a_base64(data, newline=False).decode("ascii")]


_NO_DICT: dict[Any, Any] = {}
FIXED: dict[type, Fixed] = {
    tuple: Fixed(lambda value: value, lambda *items: items),
    frozenset: Fixed(list, lambda *items: frozenset(items)),
    bytes: Fixed(_base64, binascii.a2b_base64),
    complex: _attributes(complex, "real imag"),
    range: _attributes(range, "start stop step"),
    slice: _attributes(slice, "start stop step"),
    Fraction: _attributes(Fraction, "numerator denominator"),
    Decimal: _text(Decimal),
    UUID: _text(UUID),
    re.Pattern: _attributes(re.compile, "pattern flags"),
    dates.date: _attributes(dates.date, "year month day"),
    dates.timedelta: _attributes(dates.timedelta, "days seconds microseconds"),
    dates.timezone: Fixed(lambda zone: [zone.utcoffset(None)], dates.timezone),
    dates.time: Fixed(lambda t: [t.hour, t.minute, t.second, t.microsecond, _zone(t)], dates.time),
    dates.datetime: Fixed(lambda t: [*t.timetuple()[:6], t.microsecond, _zone(t)], dates.datetime),
    type(pathlib.Path()): _text(pathlib.Path),
    pathlib.PurePosixPath: _text(pathlib.PurePosixPath),
    pathlib.PureWindowsPath: _text(pathlib.PureWindowsPath),
    type(_NO_DICT.keys()): Fixed(list, lambda *keys: dict.fromkeys(keys).keys()),
    type(_NO_DICT.values()): Fixed(list, lambda *values: dict(enumerate(values)).values()),
    type(_NO_DICT.items()): Fixed(list, lambda *pairs: dict(pairs).items()),
    type(NotImplemented): Fixed(lambda value: [], lambda: NotImplemented),
    type(...): Fixed(lambda value: [], lambda: ...),
}


def flat_pairs(mapping: Any) -> list[Any]:
    return list(chain.from_iterable(mapping.items()))


def fill_mapping(mapping: Any, items: list[Any]) -> None:
    mapping.clear()
    for key, item in zip(items[::2], items[1::2]):
        mapping[key] = item


def _fill_list(value: Any, items: Any) -> None:
    value[:] = items


def _fill_set(value: Any, items: list[Any]) -> None:
    value.clear()
    value.update(items)


def _fill_default(value: Any, items: list[Any]) -> None:
    value.default_factory = items[0]
    fill_mapping(value, items[1:])


CHANGING: dict[type, Changing] = {
    list: Changing(list.copy, _fill_list),
    set: Changing(list, _fill_set),
    **dict.fromkeys((dict, OrderedDict, Counter), Changing(flat_pairs, fill_mapping)),
    defaultdict: Changing(lambda d: [d.default_factory, *flat_pairs(d)], _fill_default),
    deque: Changing(lambda d: [d.maxlen, *d], lambda d, i: deque.__init__(d, i[1:], i[0])),
    bytearray: Changing(list, _fill_list),
}
BY_NAME = {kind.__name__: kind for kind in (*FIXED, *CHANGING)}


def library_text(value: Any) -> str | None:
    """An array, frame or tensor as one text; None for anything else."""
    if getattr(value, "grad_fn", None) if "torch" in type(value).__module__ else False:
        return None  # its gradients are where it is
    numpy = sys.modules.get("numpy")
    if numpy and type(value) is numpy.ndarray and value.ndim and value.dtype.kind in "biuf":
        return wire.encode(["", value]).decode("ascii")
    found = library_values.to_plain(value)
    if found is None:
        return None
    parts: list[Any] = [*found]
    if found[0] == "torch.Tensor" and (value.requires_grad or _is_parameter(value)):
        gradient = None if value.grad is None else library_values.to_plain(value.grad)
        parts += [_is_parameter(value), value.requires_grad, gradient]
    return wire.encode(parts).decode("ascii")


def _is_parameter(tensor: Any) -> bool:
    return isinstance(tensor, sys.modules["torch"].nn.Parameter)


def library_value(text: str) -> Any:
    tag, data, *learning = wire.decode(text.encode("ascii"))
    value = library_values.from_plain(tag, data) if tag else data
    return _learning(value, *learning) if learning else value


def _learning(tensor: Any, is_parameter: bool, requires_grad: bool, gradient: Any) -> Any:
    if is_parameter:
        tensor = sys.modules["torch"].nn.Parameter(tensor, requires_grad=False)
    tensor.requires_grad_(requires_grad)
    tensor.grad = gradient and library_values.from_plain(*gradient)
    setattr(tensor, COPIED, True)
    return tensor


def can_change(value: Any) -> bool:
    return hasattr(type(value), "__setitem__") and getattr(value, "ndim", 1) > 0


def overwrite(value: Any, new: Any) -> bool:
    """Give an array, frame or tensor the contents of another. False if it cannot take them."""
    if type(value) is not type(new):
        return False
    if hasattr(value, "_update_inplace"):
        value._update_inplace(new)
    elif hasattr(value, "requires_grad"):
        value.data = new.data
        value.requires_grad_(new.requires_grad).grad = new.grad
    elif value.shape == new.shape and hasattr(value, "flags") and value.flags.writeable:
        value[...] = new
    else:
        return False
    return True
