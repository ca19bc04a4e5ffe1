"""Pictures of numbers that point out which are wrong, even where bars would look alike."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from grader.api.comparing import close
from grader.api.pictures import Picture, Style, Table, compare
from grader.api.working import told_apart

Numbers = Mapping[Any, float]


def tabled(
    title: str, yours: Numbers | None, expected: Numbers, wrong: Collection[Any] = ()
) -> list[Picture]:
    """A table that marks the keys that differ, and any others in `wrong`. Nothing if none."""
    if yours is None:
        return []
    pairs = {key: (yours.get(key, 0), due) for key, due in expected.items()}
    if not (wrong := {*wrong, *(key for key, pair in pairs.items() if not close(*pair))}):
        return []
    rows = [
        [key, *(told_apart(*pair) if key in wrong else (f"{x:.6g}" for x in pair))]
        for key, pair in pairs.items()
    ]
    styles: dict[int, Style] = {n: "bad" for n, key in enumerate(pairs) if key in wrong}
    return [Table(title, ["", "yours", "expected"], rows, styles=styles)]


def compared(
    title: str, yours: Numbers | None, expected: Numbers, **settings: Any
) -> list[Picture]:
    """Both as bars and as a table; or, where they agree, one set of bars."""
    table = tabled(f"{title}, in figures", yours, expected)
    return [compare(title, yours if table else None, expected, **settings), *table]
