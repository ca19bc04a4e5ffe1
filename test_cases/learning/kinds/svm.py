"""Support vector machines (q7). Any feasible alphas that reach the optimum pass."""

from collections.abc import Iterator
from typing import Any, Literal

import numpy as np

from grader.api import Expected, Wrong, check, show
from grader.api.arrays import Vector
from grader.api.pictures import Line, Markers, Picture, Plot
from grader.api.text import brief, named
from test_cases.learning import datasets
from test_cases.learning.common import Call, Pairs, Positive, numbers
from worlds.learners import Array, svm_scores

FEASIBLE = 1e-6
NEAR_BEST = 1e-4


def contour(grid: Array, heights: Array) -> Iterator[list[Array]]:
    """Short segments along which the heights cross 0. grid[i, j] is the place of heights[i, j]."""
    for i, j in np.ndindex(len(grid) - 1, len(grid) - 1):
        corners = [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1), (i, j)]
        crossings = [
            grid[a] + (grid[b] - grid[a]) * heights[a] / (heights[a] - heights[b])
            for a, b in zip(corners, corners[1:])
            if (heights[a] > 0) != (heights[b] > 0)
        ]
        yield from (crossings[n : n + 2] for n in range(0, len(crossings), 2))


class Machine(Call):
    input_points: Pairs
    input_labels: list[Literal[-1, 1]]
    c: Positive
    width: Positive | None = None  # of a Gaussian kernel; with none, the kernel is linear

    def prepare(self) -> None:
        self.points = np.array(self.input_points, dtype=float)
        self.labels = np.array(self.input_labels, dtype=float)
        self.gram = self.similarities(self.points)

    def similarities(self, points: Array) -> Array:
        if self.width is None:
            return np.asarray(points @ self.points.T)
        distances = np.linalg.norm(points[..., None, :] - self.points, axis=-1)
        return np.asarray(np.exp(-((distances / self.width) ** 2)))

    def arguments(self) -> dict[str, Any]:
        return {"gram": self.gram, "labels": self.labels, "c": self.c}

    def drawing(self) -> str:
        if len(self.points) > 6:
            return f"{named(c=self.c)}\n{datasets.scatter(self.points, self.labels)}"
        return named(points=self.points, **self.arguments())

    def boundary(self, title: str, alphas: Array, intercept: float, caption: str = "") -> Picture:
        low, high = self.points.min(axis=0) - 0.5, self.points.max(axis=0) + 0.5
        grid = np.stack(np.meshgrid(*np.linspace(low, high, 31).T), axis=-1)
        scores = svm_scores(self.similarities(grid), self.labels, alphas, intercept)
        marks: list[Any] = [
            Line(piece, style="muted", label="margin")
            for level in (-1, 1)
            for piece in contour(grid, scores - level)
        ]
        marks += [Line(piece, style="plain", label="boundary") for piece in contour(grid, scores)]
        marks += [
            Markers(self.points[alphas > FEASIBLE], "ring", style="active", label="support vector"),
            Markers(self.points[self.labels > 0], "up", style="a", label="+1"),
            Markers(self.points[self.labels < 0], "square", style="b", label="-1"),
        ]
        ranges = np.c_[low, high].tolist()
        return Plot(title, x_range=ranges[0], y_range=ranges[1], marks=marks, caption=caption)


class Dual(Machine):
    """`expected` is one optimal machine. Only the height of its objective counts."""

    alphas: Expected[Vector]
    intercept: Expected[float]

    def read(self, answer: object) -> Array:
        return numbers(answer, (len(self.labels),), "your alphas")

    def objective(self, alphas: Array) -> float:
        signed = alphas * self.labels
        return float(alphas.sum() - signed @ self.gram @ signed / 2)

    def pictures(self, answer: object) -> list[Picture]:
        best, b = self.alphas, self.intercept
        return [
            self.boundary("Your alphas", self.read(answer), b, "Drawn with the best intercept."),
            self.boundary("An optimal machine", best, b),
        ]


@check(function="svm.solve_dual")
def dual(case: Dual, answer: object) -> None:
    alphas, best = case.read(answer), case.alphas
    yours, slack = f"alphas {brief(alphas, 8)}", FEASIBLE * max(1, case.c)
    if alphas.min() < -slack:
        raise Wrong("negative", f"alphas[{alphas.argmin()}] is below 0: {alphas.min():g}.", yours)
    if alphas.max() > case.c + slack:
        message = f"alphas[{alphas.argmax()}] is above c = {case.c:g}: {show(alphas.max())}."
        raise Wrong("above_c", message, yours)
    if abs(balance := alphas @ case.labels) > slack:
        message = f"the sum of alphas[i] * labels[i] is {balance:g}, not 0."
        hint = "To keep that sum, a change to one alpha must be made up for by another."
        raise Wrong("unbalanced", message, yours, hint=hint)
    reached, optimum = case.objective(alphas), case.objective(best)
    if reached < optimum - NEAR_BEST * max(1, optimum):
        worst = np.abs(alphas - best).argmax()
        raise Wrong(
            "not_optimal" if alphas.any() else "never_moves",
            "your alphas are allowed, but others give a higher dual objective.",
            yours=f"objective {reached:.6g}, with alphas[{worst}] = {brief(alphas[worst])}",
            expected=f"objective {optimum:.6g}, with alphas[{worst}] = {brief(best[worst])}",
        )


class Intercept(Machine):
    alphas: Vector
    least: Expected[float]
    most: Expected[float]

    def arguments(self) -> dict[str, Any]:
        return {**super().arguments(), "alphas": self.alphas}

    def pictures(self, answer: object) -> list[Picture]:
        yours = float(numbers(answer, (), "your intercept"))
        return [
            self.boundary("Your intercept", self.alphas, yours),
            self.boundary("A right intercept", self.alphas, (self.least + self.most) / 2),
        ]


@check(function="svm.intercept")
def intercept(case: Intercept, answer: object) -> None:
    yours = float(numbers(answer, (), "your intercept"))
    least, most = case.least, case.most
    if not least - NEAR_BEST <= yours <= most + NEAR_BEST:
        way = "low" if yours < least else "high"
        due = f"anything from {least:g} to {most:g}" if most > least + NEAR_BEST else f"{most:g}"
        raise Wrong(f"intercept_{way}", f"your intercept is too {way}.", show(yours), due)
