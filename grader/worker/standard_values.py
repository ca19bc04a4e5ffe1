"""The standard library's values that arrays and tables hold, packed for `library_values`."""

from __future__ import annotations

import datetime as dt
from collections.abc import Callable
from decimal import Decimal
from functools import cache
from typing import Any

SCALARS = frozenset({type(None), bool, int, float, str, bytes})
Pack = Callable[[Any], Any]


class Unsupported(Exception):
    """A value that could not be rebuilt as it is."""


def require(condition: object) -> None:
    if not condition:
        raise ValueError("malformed")


def pack(value: Any, inner: Pack) -> list[Any]:
    kind = type(value)
    if kind in (list, tuple, set, frozenset):
        return [kind.__name__, [inner(item) for item in value]]
    if kind is dict:
        return ["dict", [inner(part) for pair in value.items() for part in pair]]
    if kind is complex:
        return ["complex", [value.real, value.imag]]
    if kind is Decimal:
        return ["Decimal", str(value)]
    if kind is dt.timedelta:
        return ["timedelta", [value.days, value.seconds, value.microseconds]]
    if kind is dt.date:
        return ["date", value.isoformat()]
    if kind in (dt.datetime, dt.time):
        naive = value.replace(tzinfo=None).isoformat()
        return [kind.__name__, [naive, pack_zone(value.tzinfo), value.fold]]
    raise Unsupported


def pack_zone(zone: Any) -> str | float | None:
    """Its name, or else its fixed offset in seconds."""
    if zone is None:
        return None
    if name := getattr(zone, "key", None) or getattr(zone, "zone", None):  # zoneinfo, pytz
        return str(name)
    if (offset := zone.utcoffset(None)) is None:
        raise Unsupported
    return float(offset.total_seconds())


def read_zone(packed: Any) -> dt.tzinfo | None:
    if packed is None:
        return None
    if type(packed) is not str:
        return dt.timezone(dt.timedelta(seconds=packed)) if packed else dt.timezone.utc
    from zoneinfo import ZoneInfo

    require(packed in _zone_names())  # any other name would be tried as a file and as a module
    return ZoneInfo(packed)


@cache
def _zone_names() -> set[str]:
    from zoneinfo import available_timezones

    return available_timezones()


def _keys(reader: Any, packed: Any) -> list[Any]:
    keys = list(map(reader.read, packed))
    # Keys crafted to share one hash would take quadratic time to store.
    require(len(keys) <= 1000 or len(set(map(hash, keys))) * 200 >= len(keys))
    return keys


def _moment(kind: Any, data: Any) -> Any:
    naive, zone, fold = data
    return kind.fromisoformat(naive).replace(tzinfo=read_zone(zone), fold=fold)


def _decimal(reader: Any, data: Any) -> Decimal:
    number = Decimal(data)
    reader.spend(abs(number.adjusted()))  # the digits that it has as an integer
    return number


BUILDERS: dict[str, Callable[[Any, Any], Any]] = {
    "list": lambda reader, data: list(map(reader.read, data)),
    "tuple": lambda reader, data: tuple(map(reader.read, data)),
    "set": lambda reader, data: set(_keys(reader, data)),
    "frozenset": lambda reader, data: frozenset(_keys(reader, data)),
    "dict": lambda reader, data: dict(
        zip(_keys(reader, data[::2]), map(reader.read, data[1::2]), strict=True)
    ),
    "complex": lambda reader, data: complex(*data),
    "Decimal": _decimal,
    "timedelta": lambda reader, data: dt.timedelta(*data),
    "date": lambda reader, data: dt.date.fromisoformat(data),
    "datetime": lambda reader, data: _moment(dt.datetime, data),
    "time": lambda reader, data: _moment(dt.time, data),
}
