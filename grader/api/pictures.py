"""What a kind can draw: grids, node-link diagrams, plots and tables. See docs/pictures.md.

A picture is plain data. It says what things mean (a `Style`), and the report chooses their looks.
"""

from __future__ import annotations

import math
import typing
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, fields
from itertools import pairwise
from numbers import Integral, Real
from typing import Any, Literal

from grader.api.themes import Ink, Surface, Theme

FORMAT = 2  # 1 had no themes
MAX_FRAMES = 1000  # longer animations are merged down to this many steps

Style = Literal[
    "plain", "muted", "active", "pending", "done", "good", "bad", "yours", "expected",
    "a", "b", "c", "d", "e", "f",
]  # fmt: skip
Shape = Literal["circle", "square", "diamond", "up", "down", "star", "cross", "ring", "dot"]
Layout = Literal["right", "down", "tree", "spring", "circle"]
Direction = Literal["north", "south", "east", "west"]
Cell = Sequence[int]
Point = Sequence[float]


@dataclass
class Mark:
    """Something drawn. Marks with a `label` make up the legend."""

    _: KW_ONLY
    style: Style | None = None  # plain, unless it changes a node or edge that has a style
    label: str = ""


@dataclass
class Fill(Mark):
    cells: Iterable[Cell]


@dataclass
class Heat(Mark):
    values: Mapping[Any, float]  # by cell
    _: KW_ONLY
    digits: int | None = None  # also print each value, with this many decimals


@dataclass
class Text(Mark):
    texts: Mapping[Any, object]  # by cell
    _: KW_ONLY
    corner: bool = False  # small and out of the way; left out where cells are tiny


@dataclass
class Arrows(Mark):
    directions: Mapping[Any, Direction | Sequence[Direction]]  # by cell


@dataclass
class Markers(Mark):
    """Shapes on the cells of a grid, or at the points of a plot."""

    at: Iterable[Point]
    shape: Shape = "circle"
    _: KW_ONLY
    text: str = ""


@dataclass
class Sprites(Mark):
    """Things that stand still. This and the next four need a Grid with a theme."""

    at: Iterable[Cell]
    sprite: str


@dataclass
class Patch(Mark):
    cells: Iterable[Cell]
    surface: str


@dataclass
class Actor(Mark):
    """Glides from where the actor of this id stood before, and faces the way that it went."""

    id: object
    cell: Cell
    sprite: str
    _: KW_ONLY
    facing: Direction | None = None


@dataclass
class Burst(Mark):
    """Something happens here."""

    cell: Cell
    text: str = ""


@dataclass
class Banner(Mark):
    """A few words across the top, such as how a game ended."""

    text: str


@dataclass
class Line(Mark):
    """A route through the cells of a grid or the nodes of a diagram, or a curve in a plot."""

    through: Iterable[Any]


@dataclass
class Node(Mark):
    id: object
    _: KW_ONLY
    text: str | None = None  # by default, the id
    note: str = ""
    shape: Shape | None = None
    at: Point | None = None


@dataclass
class Edge(Mark):
    source: object
    target: object
    text: object = ""


@dataclass
class Bars(Mark):
    heights: Mapping[Any, float]  # by name


@dataclass
class Region(Mark):
    corners: Iterable[Point]


@dataclass
class Frame:
    """One step of an animation, as a change to the step before."""

    caption: str = ""
    _: KW_ONLY
    add: Sequence[Mark] = ()  # stays from now on
    remove: Sequence[Mark] = ()
    show: Sequence[Mark] = ()  # in this frame only
    opens: bool = False  # the animation opens here, and not on its last frame


@dataclass
class Picture:
    title: str
    _: KW_ONLY
    caption: str = ""


@dataclass
class Figure(Picture):
    _: KW_ONLY
    marks: Sequence[Mark] = ()
    frames: Sequence[Frame] = ()


@dataclass
class Grid(Figure):
    width: int
    height: int
    _: KW_ONLY
    walls: Iterable[Cell] = ()
    origin: Literal["bottom", "top"] = "bottom"  # where y = 0 is
    scale: Sequence[float] | None = None  # the (low, high) of Heat
    columns: Sequence[object] = ()
    rows: Sequence[object] = ()
    x_label: str = ""
    y_label: str = ""
    blocks: int = 0  # a heavy rule after every so many cells
    small: bool = False
    pixels: bool = False  # an image: no rules, and a Text runs on to the right of its cell
    theme: Theme | None = None


@dataclass
class Diagram(Figure):
    _: KW_ONLY
    layout: Layout = "right"
    directed: bool = True


@dataclass
class Plot(Figure):
    _: KW_ONLY
    x_label: str = ""
    y_label: str = ""
    x_range: Sequence[float] | None = None
    y_range: Sequence[float] | None = None
    log_y: bool = False


@dataclass
class Table(Picture):
    header: Sequence[object] = ()
    rows: Iterable[Sequence[object]] = ()
    _: KW_ONLY
    styles: Mapping[Any, Style] | None = None  # by row number, or by (row, column)


def by_cell(rows: Iterable[Iterable[Any]]) -> dict[tuple[int, int], Any]:
    """A matrix as values by cell, for a Grid with origin="top"."""
    return {(x, y): value for y, row in enumerate(rows) for x, value in enumerate(row)}


def heat_map(title: str, matrix: Sequence[Sequence[float]] | Any) -> Grid:
    """A matrix, with its numbers where they fit."""
    rows, columns = len(matrix), max(map(len, matrix), default=0)
    heat = Heat(by_cell(matrix), digits=2 if max(rows, columns) <= 10 else None)
    return Grid(title, columns, rows, origin="top", marks=[heat])


def compare(title: str, yours: Any, expected: Any, **settings: Any) -> Plot:
    """Yours beside expected, as bars. Each is a mapping or a list; `yours` may be None."""
    sides: dict[Style, Any] = {"yours": yours, "expected": expected}
    marks = [
        Bars(side if isinstance(side, Mapping) else dict(enumerate(side)), style=name, label=name)
        for name, side in sides.items()
        if side is not None
    ]
    return Plot(title, marks=marks, **settings)


_TYPES: dict[str, type] = {
    kind.__name__: kind
    for kind in (
        *(Grid, Diagram, Plot, Table, Frame),
        *(Fill, Heat, Text, Arrows, Markers, Line, Node, Edge, Bars, Region),
        *(Sprites, Patch, Actor, Burst, Banner, Theme, Surface, Ink),
    )
}
_MAPPINGS = {"values", "texts", "directions", "heights", "styles", "sprites", "surfaces"}
_CHOICES = {
    "style": typing.get_args(Style),
    "shape": typing.get_args(Shape),
    "layout": typing.get_args(Layout),
}


def to_data(picture: Picture) -> dict[str, Any]:
    """The picture as strict JSON data. NaN and infinities become text, and are not plotted."""
    if isinstance(picture, Figure):
        _require_art(picture)
    return {"format": FORMAT, **_encode(picture)}


def _require_art(figure: Figure) -> None:
    theme = getattr(figure, "theme", None)
    for marks in (figure.marks, *((*frame.add, *frame.show) for frame in figure.frames)):
        for mark in marks:
            if not theme and isinstance(mark, (Sprites, Patch, Actor, Burst, Banner)):
                raise ValueError(f"{type(mark).__name__} needs a Grid with a theme")
            if theme and isinstance(mark, (Sprites, Actor)) and mark.sprite not in theme.sprites:
                raise ValueError(f"the theme has no sprite {mark.sprite!r}")
            if theme and isinstance(mark, Patch) and mark.surface not in theme.surfaces:
                raise ValueError(f"the theme has no surface {mark.surface!r}")


def from_data(data: Mapping[str, Any]) -> Picture:
    if data.get("format") not in (1, FORMAT):
        raise ValueError(f"cannot read a picture of format {data.get('format')!r}")
    picture: Picture = _decode({key: data[key] for key in data if key != "format"})
    return picture


def _encode(value: Any) -> Any:
    if value is None or isinstance(value, (str, bool)):
        return value
    if isinstance(value, (int, Integral)):
        return int(value) if abs(int(value)) < 2**53 else _encode_huge(int(value))
    if isinstance(value, (float, Real)):
        return float(f"{float(value):.7g}") if math.isfinite(value) else str(float(value))
    if isinstance(value, (Picture, Frame, Mark, Theme, Surface, Ink)):
        return _encode_part(value)
    if isinstance(value, Mapping):
        return [[_encode(key), _encode(item)] for key, item in value.items()]
    if isinstance(value, (set, frozenset)):
        return sorted(map(_encode, value), key=repr)
    if isinstance(value, Iterable):
        return [_encode(item) for item in value]
    return str(value)


def _encode_huge(number: int) -> str:
    # JavaScript would round it, and Python refuses to print the longest in decimal.
    return str(number) if number.bit_length() < 200 else f"a {number.bit_length()}-bit number"


def _encode_part(part: Picture | Frame | Mark | Theme | Surface | Ink) -> dict[str, Any]:
    data: dict[str, Any] = {"type": type(part).__name__}
    for field in fields(part):
        value = getattr(part, field.name)
        if value is field.default or (
            field.default == () and isinstance(value, list) and not value
        ):
            continue
        if field.name in _CHOICES and value not in _CHOICES[field.name]:
            raise ValueError(f"{value!r} is no {field.name}; use one of {_CHOICES[field.name]}")
        data[field.name] = _encode(_merged(list(value)) if field.name == "frames" else value)
    return data


def _merged(frames: list[Frame]) -> list[Frame]:
    """At most MAX_FRAMES frames that open on, and end in, the same picture."""
    if len(frames) <= MAX_FRAMES:
        return frames
    opening = next((number for number, frame in enumerate(frames, 1) if frame.opens), 0)
    # An actor whose steps were merged would jump, so a few of those are all kept.
    walk = [n for n, one in enumerate(frames, 1) if any(isinstance(m, Actor) for m in one.show)]
    kept = {opening, *(walk if len(walk) < MAX_FRAMES // 2 else ())}
    step = math.ceil(len(frames) / (MAX_FRAMES - len(kept)))
    cuts = sorted({*range(0, len(frames), step), *kept, len(frames)})
    groups = (frames[start:end] for start, end in pairwise(cuts))
    # A nested frame keeps its additions and removals in order.
    return [
        Frame(
            group[-1].caption,
            add=typing.cast(Any, [Frame(add=one.add, remove=one.remove) for one in group]),
            show=group[-1].show,
            opens=group[-1].opens,
        )
        for group in groups
    ]


def _decode(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(_decode, value))
    if not isinstance(value, dict):
        return value
    parts = {name: _decode(item) for name, item in value.items() if name != "type"}
    return _TYPES[value["type"]](
        **{name: dict(item) if name in _MAPPINGS else item for name, item in parts.items()}
    )
