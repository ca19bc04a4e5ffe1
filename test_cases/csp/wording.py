"""Domains, assignments and long lists, as messages and drawings show them."""

from collections.abc import Iterable, Mapping
from textwrap import fill

from grader.api import Kind
from grader.api.pictures import Table
from grader.api.text import brief
from worlds.csp import Value, Variable

WHOLE = "The whole case"  # the title of the table that leaves nothing out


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
        lines[5:] = [" " * 13 + f'... and more; --html has all in "{WHOLE}"']
    return "\n".join(lines).replace("\0", " ")


def the_rest(kind: Kind) -> list[Table]:
    """All of a case, as its file gives it, if its drawing is shortened."""
    if "..." not in kind.drawing():
        return []
    rows = []
    for title, value in {**(kind.case.world or {}), **(kind.case.input or {})}.items():
        items = value if isinstance(value, list) else [value]
        if isinstance(value, dict):
            items = [f"{key}: {brief(item, 10**6)}" for key, item in value.items()]
        rows.append([title, "; ".join(brief(item, 10**6) for item in items)])
    return [Table(WHOLE, ["", ""], rows)]
