"""Compares an array with a stored one, and explains the first difference."""

from __future__ import annotations

from functools import cached_property
from typing import Any, ClassVar, TypedDict

import numpy as np

from grader.api import Expected, Wrong, conform, show
from grader.api.differences import tabled
from grader.api.pictures import Bars, Grid, Heat, Line, Markers, Picture, Plot, Style, by_cell
from grader.api.working import told_apart, worked
from test_cases.tracking.drivers import as_numbers
from test_cases.tracking.pictures import numbers
from test_cases.tracking.scenes import Row, Scene
from test_cases.tracking.slips import advice
from worlds.hunt import Floats

TOLERANCE = 1e-6
LONG = 100  # with this many readings, a zero or NaN is most likely an underflow
SERIES: tuple[Style, ...] = ("a", "b", "c", "d", "e", "f")


def read(value: object, shape: tuple[int, ...], what: str) -> Floats:
    """The value as numbers in that shape. NaN is let through, so that it can be explained."""
    if (array := as_numbers(value, shape)) is None:
        wanted = f"{shape[0]} numbers" if len(shape) == 1 else f"numbers in the shape {shape}"
        found = f"an array of shape {value.shape}" if isinstance(value, np.ndarray) else show(value)
        hint = "Did you forget to return it?" if value is None else ""
        raise Wrong("wrong_shape", f"{what} should be {wanted}.", yours=found, hint=hint)
    return array


def first_difference(yours: Floats, right: Floats, relative: bool) -> tuple[int, int] | None:
    """The row and column of the first entry that is out of tolerance. NaN always is."""
    allowed = TOLERANCE * np.abs(right) if relative else TOLERANCE
    wrong = np.argwhere(~(np.abs(yours - right) <= allowed))
    return (int(wrong[0, 0]), int(wrong[0, 1])) if len(wrong) else None


def sequence(answer: Any, what: str) -> Any:
    """An array stays one, so that a message can name its rows' shape."""
    is_array = isinstance(answer, np.ndarray) and answer.ndim
    return answer if is_array else conform(answer, list[object], what)


class Slip(TypedDict):
    row: int  # the first that it gets wrong
    values: Row


class Numbers(Scene):
    values: Expected[Any]
    slips: Expected[dict[str, Slip]] = {}
    what = "your belief"
    distribution = True  # each row sums to 1, and the tolerance is absolute
    first_time: ClassVar[int | None] = None  # the time of the first row, if rows are steps

    @cached_property
    def right(self) -> Floats:
        return np.array(self.values, dtype=float)

    def rows(self, array: Floats) -> Floats:
        if self.first_time is None or not array.size:
            return np.atleast_2d(array)
        return array.reshape(len(array), -1)

    def parse(self, answer: object) -> Floats:
        if self.first_time is None:
            return read(answer, self.right.shape, self.what)
        found = []
        for row, item in enumerate(sequence(answer, "your list of beliefs")):
            what = f"{self.what} at step {row + self.first_time}"
            try:
                found.append(read(item, self.right.shape[1:], what))
            except Wrong:
                self.blame(row)
                raise
        if len(found) != len(self.right):
            raise Wrong(
                "wrong_length",
                f"there should be {len(self.right)} beliefs, and you returned {len(found)}.",
                hint="Return one belief for each reading. The prior is not one of them.",
            )
        return np.array(found)

    def place(self, row: int, column: int) -> str:
        step = "" if self.first_time is None else f"at step {row + self.first_time}, "
        return f"{step}{self.what} for {self.state(column)}"

    def working(self, row: int, column: int) -> str:
        """How an expected entry comes about, from the case's own numbers."""
        return ""

    def hold(self, answer: object) -> None:
        yours, right = self.rows(self.parse(answer)), self.rows(self.right)
        with np.errstate(all="ignore"):
            if (found := first_difference(yours, right, not self.distribution)) is None:
                return
            row, column = found
            self.blame(row, column)
            reason, hint = self.cause(yours, right, row)
        start = max(0, min(column - 3, len(right[row]) - 12))
        skipped = f"from index {start}: " if start else ""
        mine, due = told_apart(yours[row, column], right[row, column])
        raise Wrong(
            reason,
            f"{self.place(row, column)} is {mine}, but should be {due}.",
            yours=skipped + numbers(yours[row, start:]),
            expected=worked(skipped + numbers(right[row, start:]), due, self.working(row, column)),
            hint=hint,
        )

    def hold_tiny(self, answer: object) -> None:
        """Within the tolerance, a tiny chance may still not be dropped."""
        self.hold(answer)
        yours = self.parse(answer)
        if len(lost := np.flatnonzero((yours == 0) & (self.right > 0))):
            state, due = int(lost[0]), f"{self.right[lost[0]]:.6g}"
            self.blame(0, state)
            raise Wrong(
                "dropped",
                f"{self.place(0, state)} is 0, but should be {due}.",
                yours=numbers(yours),
                expected=worked(numbers(self.right), due, self.working(0, state)),
                hint="Tiny is not zero: a later reading can make this state the likeliest.",
            )

    def cause(self, yours: Floats, right: Floats, row: int) -> tuple[str, str]:
        def like(mine: Floats, other: Any) -> bool:
            return first_difference(mine[None], np.array([other]), not self.distribution) is None

        slips = self.slips.items()
        if names := [n for n, s in slips if s["row"] == row and like(yours[row], s["values"])]:
            return advice(names)
        totals = yours.sum(axis=1)
        if self.distribution and like(yours[row] / totals[row], right[row]):
            return "not_normalised", (
                f"The proportions are right, but they are not normalised: "
                f"they sum to {totals[row]:.6g}."
            )
        if len(right) >= LONG and (np.isnan(totals) | (totals == 0)).any():
            return "underflow", (
                "This looks like underflow: a product of many probabilities became 0. "
                "Rescale every message at every step."
            )
        if not np.isfinite(totals[row]):
            return "not_finite", "Did you divide by a total of 0?"
        if self.distribution and abs(totals[row] - 1) > 1e-3:
            return "not_a_distribution", f"Your values sum to {totals[row]:.6g}, and not to 1."
        if self.distribution and np.abs(yours[row] - right[row]).max() < 1e-3:
            return "imprecise", "This is close. Do you round, or stop an iteration too early?"
        return "wrong_value", ""

    def pictures(self, answer: object) -> list[Picture]:
        sides = {"Expected": self.right}
        if answer is not None:
            sides = {"Yours": self.parse(answer), **sides}
        pictures = [self.picture(title, self.rows(array)) for title, array in sides.items()]
        row, columns = self._fault
        if answer is not None and columns and (self.joint or not self.maze):
            yours, right = (dict(enumerate(self.rows(array)[row])) for array in sides.values())
            pictures += tabled("Where it goes wrong, by index", yours, right, columns)
        return pictures

    def picture(self, title: str, rows: Floats) -> Picture:
        if self.maze and not self.joint:
            return self.maze_map(title, rows)
        if len(rows) == 1:
            bars = Bars({str(i): value for i, value in enumerate(rows[0])})
            return Plot(title, x_label="index", marks=[bars])
        if self.first_time is not None and rows.shape[1] <= len(SERIES):
            lines = [
                Line(list(enumerate(column, self.first_time)), style=style, label=self.state(i))
                for i, (column, style) in enumerate(zip(rows.T, SERIES))
            ]
            return Plot(title, x_label="step", y_label="probability", y_range=(0, 1), marks=lines)
        heat = Heat(by_cell(rows), digits=2 if max(rows.shape) <= 12 else None)
        row, columns = self._fault
        rings = [Markers([(x, row)], "ring", style="bad", label="named above") for x in columns]
        return Grid(title, rows.shape[1], len(rows), origin="top", marks=[heat, *rings])
