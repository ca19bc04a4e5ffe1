"""The look of a grid, as data: what its floor, its walls and the things on it are made of."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass
class Ink:
    """An SVG path. A cell runs from -50 to 50, with y downward."""

    path: str
    fill: str = ""
    stroke: str = ""
    width: float = 3


Sprite = Sequence[Ink]  # back to front; one that moves is drawn facing east


@dataclass
class Surface:
    """Covers neighbouring cells as one shape."""

    fill: str
    edge: str = ""
    detail: Sprite = ()  # scattered over it


@dataclass
class Theme:
    floor: Surface  # pale, as the other marks are drawn on it in their daylight colours
    wall: Surface
    sprites: Mapping[str, Sprite]
    surfaces: Mapping[str, Surface]


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """The path of an ellipse with these radii, or of a circle."""
    arc = f"a{across:g} {down or across:g} 0 1 0"
    return f"M{x - across:g} {y:g}{arc} {2 * across:g} 0{arc} {-2 * across:g} 0z"
