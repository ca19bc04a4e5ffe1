"""The frame on which an animation opens, from its picture's data."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any

Data = Mapping[str, Any]


def opening_frame(picture: Data, row: Sequence[Data]) -> int:
    """Animations of a `row` that have the same captions run in step, and so open together."""
    twins = [other.get("frames", ()) for other in row if _captions(other) == _captions(picture)]
    steps = list(zip(*twins))
    for index, frames in enumerate(steps):
        if any(frame.get("opens") for frame in frames):
            return index
    differing = [
        index
        for index, (first, *others) in enumerate(steps)
        if not all(_is_near(first, other) for other in others)
    ]
    last = max(len(steps) - 1, 0)
    # Where they end alike, the telling frame is the first in which they differ.
    return differing[0] if differing and last not in differing else last


def _captions(picture: Data) -> list[object]:
    return [frame.get("caption") for frame in picture.get("frames", ())]


def _is_near(a: Any, b: Any) -> bool:
    if isinstance(a, int | float) and isinstance(b, int | float):
        return math.isclose(a, b, rel_tol=1e-5, abs_tol=1e-5)
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_is_near(a[key], b[key]) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(_is_near, a, b))
    return bool(a == b)
