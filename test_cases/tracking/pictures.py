"""A case as text, and a maze over time."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from grader.api.pictures import Frame, Grid
from worlds.maze import Maze

SHOWN_ROWS = 8


def numbers(values: Any) -> str:
    """A short row of numbers."""
    flat = np.ravel(values)
    rest = ", ..." if len(flat) > 12 else ""
    return "[" + ", ".join(f"{value:.4g}" for value in flat[:12]) + rest + "]"


def block(name: str, value: Any) -> list[str]:
    if isinstance(value, str | int | dict):
        text = str(value)
        rows = [text if len(text) <= 60 else f"{text[:50]}... ({len(text)} in all)"]
    elif value and isinstance(value[0], dict):
        rows = [arcs(item) if "table" in item else str(item) for item in value]
    elif np.ndim(value) <= 1:
        rows = [numbers(value)]
    else:
        rows = [numbers(row) if np.ndim(row) == 1 else str(row) for row in value]
    if len(rows) > SHOWN_ROWS:
        rows = [*rows[: SHOWN_ROWS - 1], f"... ({len(rows)} in all)"]
    return [f"{'' if i else name:12}{row}" for i, row in enumerate(rows)]


def arcs(node: dict[str, Any]) -> str:
    parents = [f"{name}[t{offset or ''}]" for name, offset in node.get("parents", ())]
    table = str(node["table"])
    head = f"P({node['name']}{' | ' if parents else ''}{', '.join(parents)})"
    return f"{head} = {table}" if len(table) <= 70 else head


def case_text(given: Mapping[str, Any]) -> str:
    lines = []
    for name, value in given.items():
        if name == "maze":
            lines += str(Maze(value)).splitlines()
        elif not ("maze" in given and name == "likelihoods"):
            lines += block(name, value)
    return "\n".join(lines)


def animation(title: str, maze: Maze, frames: list[Frame], caption: str = "") -> Grid:
    grid = Grid(title, maze.width, maze.height, walls=maze.walls, caption=caption)
    grid.marks, grid.frames = (frames[0].show, ()) if len(frames) == 1 else ((), frames)
    return grid
