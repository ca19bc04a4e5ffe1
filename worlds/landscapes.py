"""Mazes made from a seed, as layout text. The same seed gives the same maze in every Python."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from random import Random

from worlds.maze import DIRECTIONS, Cell, manhattan


def woodland(width: int, height: int, seed: int, chasers: int, food: float = 1) -> str:
    """Mirrored, with no dead ends. `food` is the share of the cells that hold some.

    The width must be 3 more than a multiple of 4, and the height odd.
    """
    rng, middle = Random(seed), width // 2
    half = _corridors(middle + 2, height, rng, loops=0.12, dead_ends=False)
    power_ups = [(1, height - 2), (1, 1)][: 1 + (height > 11)]
    fed = _shuffled(half, rng)[: round(food * len(half))]
    marks = dict.fromkeys(half, " ") | dict.fromkeys(fed, ".") | dict.fromkeys(power_ups, "o")
    marks |= {(width - 1 - x, y): mark for (x, y), mark in marks.items()}
    dens = [(middle + side * 2 * far, height - 2) for far in (1, 2) for side in (-1, 1)]
    return _text(width, height, marks | dict.fromkeys(dens[:chasers], "G") | {(middle, 1): "P"})


def fen(width: int, height: int, seed: int) -> str:
    """A long way from P to one food, with pools of mud (`~`). Width and height must be odd."""
    rng = Random(seed)
    floor = _corridors(width, height, rng, loops=0.2, dead_ends=True)
    pools = _shuffled(floor, rng)[: len(floor) // 55]
    for x, y in pools:
        around = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        floor |= {(x, y) for x, y in around if 0 < x < width - 1 and 0 < y < height - 1}
    marks = {cell: "~" if any(manhattan(cell, p) <= 2 for p in pools) else " " for cell in floor}
    return _text(width, height, marks | {(1, height // 2 | 1): "P", (width - 2, height - 2): "."})


def _corridors(width: int, height: int, rng: Random, loops: float, dead_ends: bool) -> set[Cell]:
    """Opens the hedges between rooms in a random order, where they part two regions."""
    rooms = [(x, y) for x in range(1, width - 1, 2) for y in range(1, height - 1, 2)]
    region, floor = {room: room for room in rooms}, set(rooms)
    gaps = [(x, y) for x in range(1, width - 1) for y in range(1, height - 1) if (x + y) % 2]
    for gap in _shuffled(gaps, rng):
        one, other = (region[cell] for cell in _beside(gap) if cell in region)
        if one != other or rng.random() < loops:
            floor.add(gap)
            region = {room: one if its == other else its for room, its in region.items()}
    for room in () if dead_ends else rooms:
        if len(floor.intersection(_beside(room))) < 2:
            floor.add(_shuffled(set(_beside(room)).intersection(gaps) - floor, rng)[0])
    return floor


def _beside(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in DIRECTIONS.values()]


def _shuffled(cells: Iterable[Cell], rng: Random) -> list[Cell]:
    return sorted(sorted(cells), key=lambda _: rng.random())


def _text(width: int, height: int, marks: Mapping[Cell, str]) -> str:
    rows = ("".join(marks.get((x, y), "%") for x in range(width)) for y in reversed(range(height)))
    return "\n".join(rows)
