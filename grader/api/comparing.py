"""Comparing plain data, and saying where it differs."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

from grader.worker.wire import Labelled

_SHOWN_CHARACTERS = 200


def unpacked(value: Any) -> Any:
    """A numpy array or scalar as plain Python, without importing numpy."""
    return value.tolist() if hasattr(value, "tolist") else value


def frozen(value: Any) -> Any:
    """Lists as tuples and sets as frozensets, all the way down."""
    value = unpacked(value)
    if isinstance(value, list | tuple):
        return tuple(map(frozen, value))
    if isinstance(value, set):
        return frozenset(value)
    if isinstance(value, dict):
        return {key: frozen(item) for key, item in value.items()}
    return value


def show(value: Any) -> str:
    """Short text for a message. Floats keep enough digits to show a difference of 1e-9."""
    text = _text(value)
    return text if len(text) <= _SHOWN_CHARACTERS else f"{text[:150]} ... {text[-45:]}"


def _text(value: Any) -> str:
    value = unpacked(value)
    if isinstance(value, float):
        return repr(float(f"{value:.10g}"))
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_text(k)}: {_text(v)}" for k, v in value.items()) + "}"
    if isinstance(value, set | frozenset):
        return "{" + ", ".join(sorted(map(_text, value))) + "}" if value else "set()"
    if isinstance(value, list | tuple):
        items = ", ".join(map(_text, value if len(value) < 200 else [*value[:100], *value[-100:]]))
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    return repr(value)


def close(a: float, b: float, tolerance: float = 1e-6) -> bool:
    try:
        return math.isclose(a, b, rel_tol=tolerance, abs_tol=tolerance)
    except OverflowError:
        return a == b


class Difference(NamedTuple):
    path: tuple[Any, ...]  # keys and indices, from the outside in
    yours: str
    expected: str

    @property
    def where(self) -> str:
        return "".join(f"[{show(key)}]" for key in self.path)


def difference(
    yours: Any, expected: Any, tolerance: float | None = None, unordered: bool = False
) -> Difference | None:
    """The first place where two values differ. `unordered` is for the outermost list or table."""
    yours, expected = unpacked(yours), unpacked(expected)
    if isinstance(yours, Labelled):
        if isinstance(expected, dict):
            return _by_label(yours, expected, tolerance, unordered)
        if isinstance(expected, list | tuple) and list(yours) == list(range(len(yours))):
            yours = list(yours.values())
    if isinstance(expected, dict) and isinstance(yours, dict):
        for key in expected:
            if key not in yours:
                return Difference((key,), "no such key", show(expected[key]))
        for key in yours:
            if key not in expected:
                return Difference((key,), show(yours[key]), "no such key")
        return _first(((key, yours[key], expected[key]) for key in expected), tolerance)
    sequences, sets = (list, tuple), (set, frozenset)
    bags = sequences + sets if unordered else sets
    if isinstance(expected, bags) and isinstance(yours, bags):
        return _unordered(list(yours), list(expected), tolerance)
    if isinstance(expected, sequences) and isinstance(yours, sequences):
        if len(yours) != len(expected):
            return Difference((), *(f"{show(v)} (length {len(v)})" for v in (yours, expected)))
        return _first(zip(range(len(yours)), yours, expected), tolerance)
    if _same(yours, expected, tolerance):
        return None
    texts = show(yours), show(expected)
    alike = texts[0].removesuffix(".0") == texts[1].removesuffix(".0")
    return Difference((), *(_told_apart(yours, expected) if alike else texts))


def _by_label(
    yours: Labelled, expected: dict[Any, Any], tolerance: float | None, unordered: bool
) -> Difference | None:
    for label in expected:
        if label not in yours:
            absent = f"no such label among {show(list(yours))}"
            return Difference((label,), absent, show(expected[label]))
    for label, value in yours.items():
        if label not in expected:
            return Difference((label,), show(value), "no such label")
        is_column = isinstance(value, Labelled)
        if found := difference(value, expected[label], tolerance, unordered and is_column):
            return found._replace(path=(label, *found.path))
    if unordered or list(yours) == list(expected):
        return None
    return Difference((), *(f"labels in the order {show(list(v))}" for v in (yours, expected)))


def _same(yours: Any, expected: Any, tolerance: float | None) -> bool:
    if type(yours) in (int, float) and type(expected) in (int, float):
        if yours == expected or tolerance is not None:
            return bool(yours == expected or (tolerance and close(yours, expected, tolerance)))
        # Unless a tolerance says so, 1,000,001 is not close enough to a count of 1,000,000.
        return close(yours, expected) and (type(expected) is float or round(yours) == expected)
    return type(yours) is type(expected) and bool(yours == expected)


def _told_apart(yours: Any, expected: Any) -> tuple[str, str]:
    """Two values that `show` prints alike, cut around the place where they differ."""
    a, b = repr(yours), repr(expected)
    if a == b:
        return a, f"{b}, which equals nothing"
    split = next((i for i, pair in enumerate(zip(a, b)) if pair[0] != pair[1]), min(len(a), len(b)))
    start = max(0, split - 40)
    lead = "..." * bool(start)
    return lead + a[start : split + 40], lead + b[start : split + 40]


def _first(parts: Any, tolerance: float | None) -> Difference | None:
    for key, yours, expected in parts:
        if found := difference(yours, expected, tolerance):
            return found._replace(path=(key, *found.path))
    return None


def _unordered(yours: list[Any], expected: list[Any], tolerance: float | None) -> Difference | None:
    # Sorted alike, a match is nearly always the last item left, so this takes one pass.
    left = sorted(yours, key=lambda item: _text(frozen(item)))
    for item in sorted(expected, key=lambda item: _text(frozen(item)), reverse=True):
        for index in reversed(range(len(left))):
            if not difference(left[index], item, tolerance):
                del left[index]
                break
        else:
            return Difference((), f"{show(yours)}, which lacks {show(item)}", show(expected))
    if left:
        return Difference((), f"{show(yours)}, with an extra {show(left[0])}", show(expected))
    return None
