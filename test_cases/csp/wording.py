"""Domains, assignments and long lists, as messages and drawings show them."""

from collections.abc import Iterable, Mapping
from textwrap import fill

from grader.api.text import brief
from worlds.csp import Value, Variable


def some(items: Iterable[object]) -> str:
    """The first few, since a Sudoku has 81 variables."""
    return brief(list(items), 16)[1:-1]


def in_order(values: Iterable[object]) -> list[object]:
    """Whole numbers by size, so that 10 follows 9, and anything else by name."""
    return sorted(values, key=lambda v: (0, v, "") if isinstance(v, int) else (1, 0, str(v)))


def braced(values: Iterable[object]) -> str:
    return f"{{{some(in_order(values))}}}"


def said(assignment: Mapping[Variable, Value]) -> str:
    pairs = [f"{name}={value}" for name, value in assignment.items()]
    return " ".join(pairs[:30] + ["..."] * (len(pairs) > 30)) or "{}"


def wrapped(title: str, items: Iterable[str]) -> str:
    """Items in a few lines, each item unbroken."""
    text = "   ".join(item[:80].replace(" ", "\0") for item in items) or "none"
    lines = fill(text, 92, initial_indent=f"{title:13}", subsequent_indent=" " * 13).split("\n")
    if len(lines) > 6:
        lines[5:] = [" " * 13 + "... and more, in the case's file"]
    return "\n".join(lines).replace("\0", " ")
