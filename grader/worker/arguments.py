"""Telling whether student code changed what it was given."""

from __future__ import annotations

from collections.abc import Mapping, Set
from typing import Any

_MAX_DEPTH = 50


def snapshot(value: Any, depth: int = 0) -> Any:
    """What a caller could see of a value: its items or public attributes, but no function's."""
    if isinstance(value, float):
        return value if value == value else "NaN"
    if isinstance(value, str | bytes | int | None):
        return value
    if callable(value) or depth > _MAX_DEPTH:
        return id(value)
    if hasattr(value, "tobytes") and hasattr(value, "shape"):
        return value.shape, value.tobytes()
    if isinstance(value, Mapping):
        return {key: snapshot(item, depth + 1) for key, item in value.items()}
    if isinstance(value, Set):
        return frozenset(value)
    if isinstance(value, list | tuple):
        return [snapshot(item, depth + 1) for item in value]
    attributes = getattr(value, "__dict__", {})
    # A cached property fills itself in when it is read, which changes nothing.
    public = (
        n for n in attributes if n[0] != "_" and not hasattr(getattr(type(value), n, 0), "func")
    )
    return {name: snapshot(attributes[name], depth + 1) for name in public}
