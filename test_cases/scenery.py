"""The look of the forager's world, seen from above: a hedgehog, foxes, berries and hedges."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from grader.api.pictures import Actor, Banner, Burst, Frame, Grid, Mark, Sprites, Style
from grader.api.themes import Ink, Sprite, Surface, Theme, oval
from worlds.maze import Cell, Maze

DARK, CREAM, GOLD = "#2b1d14", "#fff3dc", "#ffc531"


def _spiky(x: float, inner: float, outer: float, points: int, squash: float = 1) -> str:
    turns = [(math.pi * n / points, inner if n % 2 else outer) for n in range(2 * points)]
    corners = (f"{x + r * math.cos(a):.0f} {r * squash * math.sin(a):.0f}" for a, r in turns)
    return "M" + " ".join(corners) + "z"


def _pair(x: float, y: float, across: float, down: float | None = None) -> str:
    return oval(x, y, across, down) + oval(x, -y, across, down)


def _hedgehog(spines: int, coat: str, eyes: Ink) -> Sprite:
    return [
        Ink(_pair(12, 29, 8, 6) + _pair(-26, 28, 8, 6), "#d99a6c", DARK, 2),
        Ink("M4-26Q34-24 50 0Q34 24 4 26z", "#f6d7a7", DARK),
        Ink(_spiky(-13, 29, spines, 13, 0.95), coat, DARK),
        Ink(_spiky(-14, 14, 24, 9), "#a9763f"),
        Ink(_spiky(-14, 5, 11, 6), coat),
        Ink(oval(49, 0, 6), DARK),
        eyes,
    ]


def _fox(coat: str, edge: str, eye: float) -> Sprite:
    return [
        Ink("M-14 0Q-26-22-46-13Q-58-6-58 8Q-34 24-14 0z", coat, edge),
        Ink("M-46-13Q-58-6-58 8Q-50 13-42 13L-46 5-39 0-46-4z", CREAM, edge, 2),
        Ink(_pair(2, 22, 8, 5) + _pair(-17, 19, 7, 5), edge),
        Ink(oval(-6, 0, 21, 18), coat, edge),
        Ink("M22-22L-4-39 2-8zM22 22L-4 39 2 8z", edge, edge, 4),
        Ink("M4-18Q14-32 26-26Q34-10 52 0Q34 10 26 26Q14 32 4 18Q-2 0 4-18z", coat, edge),
        Ink("M26-25Q34-10 50-1L28-9 20-22zM26 25Q34 10 50 1L28 9 20 22z", CREAM),
        Ink(_pair(23, 10, eye), "#fff"),
        Ink(_pair(25, 10, 3.6) + oval(51, 0, 5), DARK),
    ]


_EYES = Ink(_pair(33, 9, 3.6), DARK)
_SPRITES: dict[str, Sprite] = {
    "forager": _hedgehog(39, "#6b4423", _EYES),
    "bristling": [Ink(_spiky(-6, 44, 64, 11), GOLD, "#b97800"), *_hedgehog(46, "#6b4423", _EYES)],
    "curled": [
        Ink(_spiky(0, 30, 41, 14), "#6b4423", DARK),
        Ink(oval(0, 0, 20), "#f6d7a7", DARK, 2),
        Ink("M-13-9l8 8m0-8l-8 8M5-9l8 8m0-8l-8 8" + oval(0, 9, 2), stroke=DARK),
    ],
    "chaser": _fox("#ec6a1e", "#54200a", 0.1),
    "scared": _fox("#e9e4f2", "#5b5080", 8),
    "resting": [
        Ink(oval(0, 4, 32, 29), "#cf9a76", "#6d4b36"),
        Ink("M-30 12Q-6 46 28 20Q6 10-30 12z", CREAM, "#6d4b36", 2),
        Ink("M-18-8L-14-30 0-16 14-30 18-8 0 12z", "#dcae8c", "#6d4b36"),
        Ink("M-11-6h6M5-6h6M26-44h16l-16 16h16", stroke=DARK),
    ],
    "food": [
        Ink("M0-8Q2-26 20-22Q16-8 0-8z", "#3f8f3a"),
        Ink(oval(-10, 6, 11) + oval(10, 8, 11) + oval(0, -6, 11), "#c81e4b", "#7c0f2d", 2),
        Ink(oval(-3, -9, 3) + oval(-14, 4, 2.5) + oval(8, 7, 2.5), "#ffd0da"),
    ],
    "power-up": [
        Ink(_spiky(0, 30, 45, 8), "#ffe48a", "#e0a100", 2),
        Ink("M-17-4Q-19 22 0 30Q19 22 17-4z", GOLD, "#7a4a00"),
        Ink("M-22-3Q-20-22 0-22Q20-22 22-3zM0-22l4-9", "#8a5a1e", "#4d2f08"),
    ],
    "goal": [
        Ink(oval(0, 26, 32, 14), "#8b6b43", "#57401f"),
        Ink("M-10 26V-40", stroke=DARK, width=6),
        Ink("M-8-42L38-24-8-4z", "#c81e4b", "#7c0f2d"),
    ],
    "rubble": [
        Ink("M-40 30L-32 0-8-6 4 30z", "#8d9099", "#44474f"),
        Ink("M-4 32L6-2 32 2 42 32z", "#a7aab2", "#44474f"),
        Ink("M-20-2L-12-32 14-34 24-2 2 8z", "#c2c5cb", "#44474f"),
    ],
}
_HEDGE = [
    Ink(oval(-17, -12, 15) + oval(16, 13, 13), "#529a48"),
    Ink(oval(-20, -15, 6) + oval(18, -16, 5) + oval(13, 10, 5), "#79bd62"),
    Ink("M-24 16q7 9 16 3", stroke="#2c6534", width=4),
]
_MUD = [
    Ink(oval(-10, -12, 21, 12) + oval(16, 20, 12, 8), "#82501f"),
    Ink("M-22-14q10-7 20-3" + oval(22, -12, 5) + oval(-18, 22, 4), stroke="#e0bb8a"),
]
STONE = Surface("#a7aab2", "#5d6069", [Ink("M-24-8l14-9 12 7M4 20l16-8", stroke="#7d808a")])
THEME = Theme(
    floor=Surface("#f1efcf", detail=[Ink("M14 34l-5-13M21 34v-17M28 34l5-12", stroke="#c3cf8e")]),
    wall=Surface("#3f8540", "#1f4d2a", _HEDGE),
    sprites=_SPRITES,
    surfaces={"mud": Surface("#a9713a", "#caa269", _MUD)},
)


def board(title: str, maze: Maze, **options: Any) -> Grid:
    return Grid(title, maze.width, maze.height, walls=maze.walls, theme=THEME, **options)


def forager(cell: Cell, label: str = "forager", sprite: str = "forager") -> Actor:
    return Actor("forager", cell, sprite, label=label)


def chaser(number: int, cell: Cell, label: str = "chaser", sprite: str = "chaser") -> Actor:
    return Actor(f"chaser {number}", cell, sprite, label=label)


def food(cells: Iterable[Cell]) -> Sprites:
    return Sprites(sorted(cells), "food", label="food")


def catch(cell: Cell) -> list[Mark]:
    """Where the forager has just found an unseen chaser."""
    return [Burst(cell, "Got one!", style="good")]


def ended(grid: Grid, ending: str, style: Style) -> Grid:
    """A replay that says how it ended: below it at all times, and across its last frame."""
    grid.caption = f"{ending}. {grid.caption}".strip()
    *before, last = grid.frames or [Frame()]
    show = [*last.show, Banner(ending, style=style)]
    grid.frames = [*before, replace(last, show=show)]
    return grid
