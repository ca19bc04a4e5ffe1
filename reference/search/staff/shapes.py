"""Random mazes, for the generators."""

from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Any

from grader.api import Case
from test_cases.search.spaces import Graph, Grid, Terrain
from worlds.maze import DIRECTIONS, Cell


def carve(rng: Random, across: int, up: int, loops: int) -> list[Cell]:
    """The floor of a maze of so many rooms: a tree of corridors, with so many walls then opened."""
    rooms = [(2 * x + 1, 2 * y + 1) for x in range(across) for y in range(up)]
    growing = [rng.choice(rooms)]
    floor = set(growing)
    while growing:
        # Mostly the newest room, for long corridors; sometimes another, for branches.
        x, y = growing[-1] if rng.random() < 0.7 else rng.choice(growing)
        ways = [
            (dx, dy)
            for dx, dy in DIRECTIONS.values()
            if (room := (x + 2 * dx, y + 2 * dy)) in rooms and room not in floor
        ]
        if not ways:
            growing.remove((x, y))
            continue
        dx, dy = rng.choice(ways)
        growing.append((x + 2 * dx, y + 2 * dy))
        floor |= {(x + dx, y + dy), growing[-1]}
    shut = [
        (x, y)
        for x in range(1, 2 * across)
        for y in range(1, 2 * up)
        if (x + y) % 2 and (x, y) not in floor
    ]
    return sorted(floor.union(rng.sample(shut, min(loops, len(shut)))))


def layout(floor: list[Cell], marks: Mapping[Cell, str]) -> str:
    symbols = dict.fromkeys(floor, " ") | dict(marks)
    width, height = (max(side) + 2 for side in zip(*floor))
    return "".join(
        "".join(symbols.get((x, y), "%") for x in range(width)) + "\n"
        for y in reversed(range(height))
    )


def scatter(rng: Random, floor: list[Cell], symbols: str) -> str:
    """A layout with each of the symbols on a cell of its own."""
    return layout(floor, dict(zip(rng.sample(floor, len(symbols)), symbols)))


def read_space(world: dict[str, Any]) -> Graph | Grid:
    """The graph or maze of a world that is not yet in a case."""
    return Terrain(Case("", "", Path(), {}, world)).space
