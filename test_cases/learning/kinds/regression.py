"""Linear regression (q4). Where several weights have the least loss, any of them passes."""

from functools import partial
from typing import Any

import numpy as np

from grader.api import Count, Expected, check, conform, difference, expect_close
from grader.api.arrays import Matrix, Vector
from grader.api.pictures import Frame, Line, Mark, Markers, Picture, Plot
from grader.api.working import dot, group, term, times
from test_cases.learning.common import Call, Positive, numbers
from worlds.learners import Array, powers, predict


class Fit(Call):
    input_inputs: Matrix
    targets: Vector
    penalty: float
    degree: Count | None = None  # replaces the one column of inputs by its powers

    def prepare(self) -> None:
        self.raw = self.input_inputs
        self.columns = powers(self.raw[:, 0], self.degree) if self.degree else self.raw
        self.width = 1 + self.columns.shape[1]

    def arguments(self) -> dict[str, Any]:
        return {"inputs": self.columns, "targets": self.targets, "penalty": self.penalty}

    def fits(self, yours: Array, expected: Array) -> list[Mark]:
        """Curves for one input; for more, each guess against its target."""
        if self.raw.shape[1] > 1:
            theirs, own = (np.c_[self.targets, predict(w, self.columns)] for w in (expected, yours))
            return [
                Markers(theirs, "ring", style="expected", label="expected"),
                Markers(own, "dot", style="yours", label="yours"),
            ]
        xs = np.linspace(self.raw.min(), self.raw.max(), 60)
        columns = powers(xs, self.degree or 1)
        theirs, own = (np.c_[xs, predict(w, columns)] for w in (expected, yours))
        return [
            Markers(np.c_[self.raw, self.targets], "circle", style="plain", label="examples"),
            Line(theirs, style="expected", label="expected"),
            Line(own, style="yours", label="yours"),
        ]

    def plot(self, **parts: Any) -> list[Picture]:
        across, up = ("target", "guess") if self.raw.shape[1] > 1 else ("x", "y")
        return [Plot("The fit", x_label=across, y_label=up, **parts)]


class ExactFit(Fit):
    weights: Expected[Vector]

    def read(self, answer: object) -> Array:
        return numbers(answer, (self.width,), "your weights")

    def expect(self, answer: object) -> dict[str, Any]:
        return {"weights": self.read(answer).round(10) + 0.0}

    def pictures(self, answer: object) -> list[Picture]:
        return self.plot(marks=self.fits(self.read(answer), self.weights))


@check(function="regression.fit_exactly")
def exact_fit(case: ExactFit, answer: object) -> None:
    yours = case.read(answer)
    rank = np.linalg.matrix_rank(np.c_[np.ones(len(case.columns)), case.columns])
    if case.penalty or rank == case.width:
        expect_close(yours, case.weights, "weights", reason="weights")
    else:
        guesses, due = (predict(weights, case.columns) for weights in (yours, case.weights))
        when = "many weights are best here, but all make the same guesses. With yours, "
        expect_close(guesses, due, "guess", reason="guesses", when=when)


class Descent(Fit):
    weights: Vector
    rate: Positive
    stops: list[int]
    expected_weights: Expected[Matrix]
    reached = -1  # the last number of steps to be checked

    def arguments(self) -> dict[str, Any]:
        return {**super().arguments(), "weights": self.weights, "rate": self.rate}

    def given(self) -> Any:
        return self.function, [*self.arguments().values(), self.stops]

    def move(self, before: Array, path: tuple[int, ...]) -> str:
        """What is taken from one weight in the step from `before`."""
        (j,), guesses = path, predict(before, self.columns)
        misses = [f"({term(guess)} - {term(y)})" for guess, y in zip(guesses, self.targets)]
        slope = f"2 * {dot(misses, self.columns[:, j - 1]) if j else group(misses)} / {len(misses)}"
        penalty = [times(2, self.penalty, before[j])] if j and self.penalty else []
        return times(self.rate, group([slope, *penalty]))

    def working(self, steps: int, path: tuple[int, ...]) -> str:
        stored = {0: self.weights, **dict(zip(self.stops, self.expected_weights))}
        if (before := stored.get(steps - 1)) is None:
            return ""
        return f"{term(before[path])} - {self.move(before, path)}"

    def pictures(self, answer: object) -> list[Picture]:
        yours = numbers(answer, self.expected_weights.shape, "your weights")
        stops = zip(self.stops, yours, self.expected_weights)
        frames = [
            Frame(f"steps = {n}", show=self.fits(*two), opens=n == self.reached)
            for n, *two in stops
        ]
        return self.plot(frames=frames)


@check(driver="drivers.descent", function="regression.fit_by_descent")
def descent(case: Descent, answer: object) -> None:
    """Calls the function once for each number of steps in `stops`, to find the first wrong one."""
    results = conform(answer, list[object], "your results", len(case.stops))
    for steps, result, expected in zip(case.stops, results, case.expected_weights):
        case.reached = steps
        yours = numbers(result, (case.width,), f"your weights with steps = {steps}")
        if steps == 1 and difference(yours, expected):
            # The move shows a wrong sign or factor, which the starting weights would hide.
            start, when = case.weights, "in the first step, the change in "
            expect_close(
                yours - start,
                expected - start,
                "weights",
                reason="move",
                when=when,
                working=lambda path: f"-{case.move(case.weights, path)}",
            )
        reason = "later_step" if steps else "start"
        when, working = f"with steps = {steps}, ", partial(case.working, steps)
        expect_close(yours, expected, "weights", reason=reason, when=when, working=working)
