"""A case as text, and a maze over time."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from grader.api.pictures import Frame, Grid, Heat, Line
from test_cases.scenery import board, catch, chaser, ended, forager
from worlds.maze import Cell, Maze

SHOWN_ROWS = 8


def numbers(values: Any) -> str:
    """A short row of numbers."""
    flat = np.ravel(values)
    rest = ", ..." if len(flat) > 12 else ""
    return "[" + ", ".join(f"{value:.6g}" for value in flat[:12]) + rest + "]"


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
    grid = board(title, maze, caption=caption)
    grid.marks, grid.frames = (frames[0].show, ()) if len(frames) == 1 else ((), frames)
    return grid


def hunt_replay(
    maze: Maze,
    route: Sequence[Cell],
    free: Sequence[Mapping[int, Cell]],
    beliefs: Sequence[Any],
    is_finished: bool,
) -> Grid:
    """For each time: where the hunter and each free chaser were, and the summed beliefs."""
    frames = [
        Frame(
            f"Turn {time}: {len(free[time])} free",
            show=[
                Heat(dict(zip(maze.cells, beliefs[time])), style="c"),
                Line(route[: time + 1], style="yours", label="your route"),
                *(chaser(k, cell, "unseen chasers") for k, cell in free[time].items()),
                forager(here, "your hunter"),
                *catch(here) * (time > 0 and len(free[time]) < len(free[time - 1])),
            ],
        )
        for time, here in enumerate(route)
    ]
    grid = board("Your hunt", maze, frames=frames, caption="Colour shows the sum of the beliefs.")
    if not free[-1]:
        return ended(grid, f"All caught on turn {len(route) - 1}", "good")
    if is_finished:
        return ended(grid, f"Out of turns, {len(free[-1])} of {len(free[0])} free", "pending")
    return ended(grid, f"Broken off before turn {len(route)}", "bad")
