"""What a reader sees of a picture's data, frame by frame. It follows the page's scene.js."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

Data = Mapping[str, Any]

# A difference below this share of the largest number shows in no colour, bar or curve.
_VISIBLE = 0.01
_BY_PLACE = {"Heat": "values", "Text": "texts", "Arrows": "directions", "Bars": "heights"}
_SIDES = ("yours", "expected")


class Piece(NamedTuple):
    """The part of a mark that is in one place: a cell, a point, a node or a bar."""

    mark: Data
    place: Any
    value: Any = None


Scene = dict[tuple[Any, ...], Piece]


def scenes(picture: Data) -> Iterator[Scene]:
    """One for each frame, or one alone."""
    scene: Scene = {}
    for index, mark in enumerate(picture.get("marks", ())):
        is_curve = mark["type"] in ("Line", "Region")  # a figure's own curves never hide each other
        _add(scene, [{**mark, "serial": index} if is_curve else mark])
    for frame in picture.get("frames") or [{}]:
        _advance(scene, frame)
        shown = dict(scene)
        _add(shown, frame.get("show", ()))
        yield shown


def _advance(scene: Scene, frame: Data) -> None:
    for mark in frame.get("remove", ()):
        options = mark.keys() - {"type", "id", "source", "target"}
        for key, _ in pieces(mark):
            old = scene.pop(key, None)
            if old and options and mark["type"] in ("Node", "Edge"):
                scene[key] = old._replace(mark={k: old.mark[k] for k in old.mark.keys() - options})
    _add(scene, frame.get("add", ()))


def _add(scene: Scene, marks: Iterable[Data]) -> None:
    for mark in marks:
        if mark["type"] == "Frame":
            _advance(scene, mark)
            continue
        for key, piece in pieces(mark):
            merges = mark["type"] in ("Node", "Edge") and key in scene
            scene[key] = piece._replace(mark={**scene[key].mark, **mark}) if merges else piece


def pieces(mark: Data) -> Iterator[tuple[tuple[Any, ...], Piece]]:
    """Each with the key under which it replaces an earlier one."""
    kind = mark["type"]
    series = tuple(map(mark.get, ("style", "label", "serial")))
    found: list[tuple[Any, Any, object]]  # the place, the value, and what else tells it apart
    if kind in _BY_PLACE:
        found = [(at, value, kind == "Bars" and series) for at, value in mark[_BY_PLACE[kind]]]
    elif kind in ("Fill", "Patch"):
        found = [(at, None, None) for at in mark["cells"]]
    elif kind in ("Markers", "Sprites"):
        look = tuple(map(mark.get, ("shape", "text", "sprite")))
        found = [(at, None, look) for at in mark["at"]]
    elif kind in ("Line", "Region"):
        found = [(None, mark.get("through", mark.get("corners")), series)]
    elif kind == "Actor":
        found = [(None, mark["cell"], frozen(mark["id"]))]
    elif kind == "Edge":
        found = [([mark["source"], mark["target"]], None, None)]
    else:
        found = [(mark.get("id", mark.get("cell")), None, None)]
    for place, value, rest in found:
        yield (kind, frozen(place), rest), Piece(mark, frozen(place), value)


def frozen(value: Any) -> Any:
    return tuple(map(frozen, value)) if isinstance(value, list | tuple) else value


def look_alike(first: Iterable[Piece], second: Iterable[Piece]) -> bool:
    """Whether they differ in nothing but labels, whose side they are, or too little to see."""
    a, b = (sorted(map(_look, side), key=lambda look: repr(look[0])) for side in (first, second))
    if [form for form, _ in a] != [form for form, _ in b]:
        return False
    pairs = [pair for (_, x), (_, y) in zip(a, b) for pair in zip(x, y)]
    largest = max((abs(number) for pair in pairs for number in pair), default=0)
    return all(math.isclose(x, y, abs_tol=_VISIBLE * largest) for x, y in pairs)


def _look(piece: Piece) -> tuple[object, list[float]]:
    """What is seen exactly, and the numbers that are seen only as a colour or a height."""
    mark, value = piece.mark, piece.value
    style = None if mark.get("style") in _SIDES else mark.get("style")
    options = map(mark.get, ("type", "text", "note", "shape", "sprite", "surface"))
    form = (*options, style, piece.place)
    if isinstance(value, int | float) and mark["type"] in ("Heat", "Bars"):
        digits = mark.get("digits")
        return (form, None if digits is None else round(value, digits) + 0.0), [value]
    if mark["type"] == "Line" and all(_is_point(point) for point in value):
        return (form, [x for x, _ in value]), [y for _, y in value]
    return (form, frozen(value)), []


def _is_point(value: object) -> bool:
    return isinstance(value, list) and len(value) == 2 and isinstance(value[1], float)
