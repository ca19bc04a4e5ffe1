"""Numbers and lists as a message or a drawing shows them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from grader.api.comparing import show, unpacked

_MOST_ROWS = 8


def number(value: float, digits: int = 8) -> str:
    """Without a trailing .0, and never -0."""
    return f"{value + 0.0:.{digits}g}"


def brief(value: Any, most: int = 12) -> str:
    """A number, or the first items of a list or mapping, on one line. Text loses its quotes."""
    value = unpacked(value)
    if type(value) in (int, float) and abs(value) < 1e300:
        return number(value, 6)
    if isinstance(value, Mapping):
        items = [f"{brief(key)}: {brief(item, most)}" for key, item in list(value.items())[:most]]
    elif isinstance(value, list | tuple):
        items = [brief(item, most) for item in value[:most]]
    else:
        return value[:200] if isinstance(value, str) else show(value)
    ends = "{}" if isinstance(value, Mapping) else "()" if isinstance(value, tuple) else "[]"
    return ends[0] + ", ".join(items + ["..."] * (len(value) > most)) + ends[1]


def listed(items: Iterable[Any], empty: str = "nothing") -> str:
    """`a, b, c`; of a mapping, `a 1, b 2`."""
    if isinstance(items, Mapping):
        return ", ".join(f"{brief(key)} {brief(item)}" for key, item in items.items()) or empty
    return ", ".join(map(brief, items)) or empty


def named(**values: Any) -> str:
    """A line for each value, and for each row of a matrix."""
    width, lines = max(map(len, values)), []
    for name, value in values.items():
        value = unpacked(value)
        is_matrix = isinstance(value, list) and value and isinstance(value[0], list | tuple)
        rows = [brief(row) for row in value[:_MOST_ROWS]] if is_matrix else [brief(value)]
        if is_matrix and len(value) > _MOST_ROWS:
            rows.append(f"and {len(value) - _MOST_ROWS} more rows")
        lines += [f"{'' if index else name:{width}}  {row}" for index, row in enumerate(rows)]
    return "\n".join(lines)
