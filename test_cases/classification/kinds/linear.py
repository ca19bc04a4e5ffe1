"""Perceptrons, regression and gradient descent on small data (q4, q5)."""

from functools import partial
from typing import Any

import numpy as np

from grader.api import Expected, Parts, Wrong, check, conform, expect_close
from grader.api import pictures as draw
from grader.api.arrays import Matrix
from grader.api.differences import tabled
from grader.api.text import brief
from grader.api.working import dot, group, plus, term, times
from test_cases.classification.common import OVERFLOW, TOLERANCE, examples_text, numbers, same
from test_cases.classification.pictures import side_by_side
from worlds.classifiers import Array

Weights = list[float] | list[list[float]]  # one row, or a row for each label
MOST_STOPS = 10  # each trains from the start, so a long run skips from here to its last epoch


class Training(Parts):
    weights: Weights
    examples: Matrix
    labels: list[int]

    def prepare(self) -> None:
        self.start = np.array(self.weights, dtype=float)

    def drawing(self) -> str:
        settings = [(k, v) for k, v in self.inputs().items() if k not in ("examples", "labels")]
        heading = ", ".join(f"{name} = {brief(value)}" for name, value in settings)
        return f"{heading}\n{examples_text(self.examples, self.labels)}"


class Steps(Training):
    """Trains on ever more of the data, then for ever more epochs, to find the first slip."""

    epochs: int
    after: Expected[list[Weights]]
    fault = -1  # the first wrong step

    def prepare(self) -> None:
        super().prepare()
        count, self.stride = len(self.labels), self.inputs().get("batch_size", 1)
        ends = [min(start + self.stride, count) for start in range(0, count, self.stride)]
        self.stops = [(end, 1) for end in ends] if self.epochs else [(count, 0)]
        later = range(2, self.epochs + 1)
        self.stops += [(count, epochs) for epochs in (*later[:-1][:MOST_STOPS], *later[-1:])]

    def given(self) -> dict[str, Any]:
        return {**self.inputs(), "stops": self.stops}

    def moment(self, step: int) -> str:
        count, epochs = self.stops[step]
        if epochs != 1:
            return f"after {epochs} epochs"
        batch = "" if self.stride == 1 else f"batch {step}, which ends with "
        return f"after {batch}example {count - 1} of the first epoch"

    def read(self, answer: object) -> list[Array]:
        results = conform(answer, list[object], "your results", len(self.stops))
        return [numbers(weights, self.start.shape, "weights") for weights in results]

    def cause(self, step: int, yours: Array, expected: Array) -> tuple[str, str]:
        """A reason and a hint, from the change that this step made and should have made."""
        raise NotImplementedError

    def working(self, step: int, before: Array, path: tuple[int, ...]) -> str:
        """One weight's update, in a step of the first epoch."""
        raise NotImplementedError

    def pictures(self, answer: object) -> list[draw.Picture]:
        steps = [self.moment(step) for step in range(len(self.stops))]
        yours, due = (np.reshape(w, (len(steps), -1)) for w in (self.read(answer), self.after))
        return side_by_side("weights", yours, due, steps)


def check_steps(case: Steps, answer: object) -> None:
    before = case.start
    for step, (yours, expected) in enumerate(zip(case.read(answer), np.array(case.after))):
        if not same(yours, expected):
            case.fault = step
            reason, hint = case.cause(step, yours - before, expected - before)
            hint = f"The weights were {brief(before)} before, and became {brief(yours)}. {hint}"
            when = f"{case.moment(step)}, "
            working: Any = partial(case.working, step, before) if case.stops[step][1] == 1 else ""
            expect_close(
                yours,
                expected,
                "weights",
                reason=reason,
                hint=hint,
                when=when,
                working=working,
            )
        before = expected


class PerceptronSteps(Steps):
    def cause(self, step: int, yours: Array, expected: Array) -> tuple[str, str]:
        if self.stops[step][1] != 1:
            return "epochs", "Each epoch goes through all the examples, from the weights so far."
        if not expected.any():
            return "needless_update", "This example was read correctly, so nothing should change."
        if same(yours, 0):
            return "missed_update", "This example was misread, so they should have changed."
        if same(yours, -expected):
            return "backwards", "They moved the wrong way: the true label's score must rise."
        if self.start.ndim == 2 and not same(yours.sum(axis=0), 0):
            return "unbalanced", "One row gains the example, and one row loses it."
        return "update", "A mistake adds or subtracts the whole example, once."

    def working(self, step: int, before: Array, path: tuple[int, ...]) -> str:
        example, row = self.examples[step], path[:-1]
        sign = np.sign((np.array(self.after[step]) - before)[row] @ example)  # as stored
        scores = [
            f"{brief(w @ example)} = {plus(map(times, w, example))}" for w in np.atleast_2d(before)
        ]
        heading = f"The example has label {self.labels[step]}, and scored"
        return "\n".join([plus([before[path], times(sign, example[path[-1]])]), heading, *scores])

    def pictures(self, answer: object) -> list[draw.Picture]:
        is_plane = self.start.shape == (3,) and (self.examples[:, 0] == 1).all()
        return [*([self.boundaries(answer)] if is_plane else []), *super().pictures(answer)]

    def boundaries(self, answer: object) -> draw.Picture:
        """The line between the labels as it moves, for a bias and two features."""
        points, labels = self.examples[:, 1:], np.array(self.labels)
        reach, frames = float(np.abs(points).max() + 1), []
        sides: dict[draw.Style, Any] = {"yours": self.read(answer), "expected": self.after}
        for step, (count, epochs) in enumerate(self.stops):
            shown: list[draw.Mark] = [
                draw.Line(ends, style=side, label=side)
                for side, weights in sides.items()
                if (ends := boundary(*weights[step], reach=reach))
            ]
            if epochs == 1:
                shown.append(draw.Markers([points[count - 1]], "ring", style="active"))
            caption = self.moment(step).capitalize()
            frames.append(draw.Frame(caption, show=shown, opens=step == self.fault))
        marks = [
            draw.Markers(points[labels == 1], "up", style="a", label="+1"),
            draw.Markers(points[labels != 1], "down", style="b", label="-1"),
        ]
        span, title = (-reach, reach), "Where the score is 0"
        return draw.Plot(title, x_range=span, y_range=span, marks=marks, frames=frames)


def boundary(bias: float, a: float, b: float, *, reach: float) -> list[tuple[float, float]]:
    """Where the line bias + a x + b y = 0 meets the square from -reach to reach."""
    ends = [(x, -(bias + a * x) / b) for x in (-reach, reach) if b]
    ends += [(-(bias + b * y) / a, y) for y in (-reach, reach) if a]
    return [(float(x), float(y)) for x, y in ends if max(abs(x), abs(y)) <= reach]


@check(driver="drivers.perceptron")
def perceptron_steps(case: PerceptronSteps, answer: object) -> None:
    check_steps(case, answer)


class Separable(Training):
    epochs: int

    def given(self) -> dict[str, Any]:
        return {**self.inputs(), "stops": [(len(self.labels), self.epochs)]}

    def read(self, answer: object) -> Array:
        (weights,) = conform(answer, tuple[object], "your results")
        return numbers(weights, self.start.shape, "weights")

    def pictures(self, answer: object) -> list[draw.Picture]:
        weights = self.read(answer)
        rows = [[brief(x), y, brief(weights @ x)] for x, y in zip(self.examples, self.labels)]
        return [draw.Table("Scores under your weights", ["example", "label", "score"], rows)]


@check(driver="drivers.perceptron")
def perceptron_separates(case: Separable, answer: object) -> None:
    """From zero weights scores tie, so runs may differ. All of them must end with no mistake."""
    weights = case.read(answer)
    # A single row of weights is the same as a row for -1 and a row for +1.
    rows = np.array([-weights, weights]) if weights.ndim == 1 else weights
    # Scaling changes no guess, and keeps the scores finite.
    scores = case.examples @ (rows / (np.abs(rows).max() or 1)).T
    if same(scores, scores[:, :1]):
        hint = "If every tie counts as a success, nothing is ever learned from zero weights."
        raise Wrong("never_moves", "all labels still tie on every example.", hint=hint)
    for number, (label, row) in enumerate(zip(case.labels, scores)):
        if not same(row[max(label, 0)], row.max()):
            raise Wrong(
                "not_separated",
                f"after {case.epochs} epochs, example {number} is still misread.",
                yours=f"weights {brief(weights)}",
                hint="These examples can be separated, so a perceptron stops making mistakes.",
            )


class DescentSteps(Steps):
    batch_size: int
    rate: float
    decay: float

    def cause(self, step: int, yours: Array, expected: Array) -> tuple[str, str]:
        count, epochs = self.stops[step]
        if epochs != 1:
            return "epochs", "The weights and the step number t carry on from epoch to epoch."
        if same(yours, 0):
            short = "A short last batch takes a step too."
            return "no_step", short if count % self.stride else "No step was taken."
        if (factor := common_factor(yours, expected)) is None:
            return "direction", "Each step follows the gradient of its own batch alone."
        if factor < 0:
            return "uphill", "They moved uphill. The gradient points the way that the loss rises."
        reason = "first_rate" if step == 0 else "later_rate"
        return reason, f"Step t = {step} is {factor:.4g} times as long as it should be."

    def working(self, step: int, before: Array, path: tuple[int, ...]) -> str:
        batch, weight = slice(step * self.stride, self.stops[step][0]), term(before[path])
        labels, rate = self.labels[batch], f"{term(self.rate)} / (1 + {times(self.decay, step)})"
        mean = f"{dot(labels, self.examples[batch, path[-1]])} / {len(labels)}"
        return f"{weight} - {rate} * ({weight} - {mean})"

    def drawing(self) -> str:
        objective = "This objective's gradient is weights - (the batch's mean of label * example)."
        return f"{super().drawing()}\n{objective}"


def common_factor(yours: Array, expected: Array) -> float | None:
    """The one number that turns `expected` into `yours`, if there is evidence of one."""
    if np.count_nonzero(np.abs(expected) > TOLERANCE) < 2:
        return None
    largest = np.argmax(np.abs(expected))
    factor = float(yours.flat[largest]) / float(expected.flat[largest])
    return factor if abs(factor) < 1e100 and same(yours, factor * expected) else None


@check(driver="drivers.descent")
def descent_steps(case: DescentSteps, answer: object) -> None:
    check_steps(case, answer)


class Loss(Training):
    l2: float
    loss: Expected[float]
    gradient: Expected[Weights]

    def read(self, answer: object) -> tuple[Array, Array]:
        loss, gradient = conform(answer, tuple[object, object], "your (loss, gradient)")
        loss = numbers(loss, (), "the loss", OVERFLOW)
        return loss, numbers(gradient, self.start.shape, "gradient", OVERFLOW)

    def expect(self, answer: object) -> dict[str, Any]:
        loss, gradient = self.read(answer)
        return {"loss": float(loss), "gradient": gradient.tolist()}

    def chance(self, example: Array, label: int) -> str:
        scores = self.start @ example
        if self.start.ndim == 2:
            return f"softmax({brief(scores)})[{label}]"
        return f"sigmoid({brief(scores if label else -scores)})"

    def working(self, path: tuple[int, ...]) -> str:
        """For the loss, or for an entry of the gradient."""
        pairs = zip(self.examples, self.labels)
        if path:
            own = path[0] if self.start.ndim == 2 else 1
            terms = [
                times(f"({self.chance(x, own)} - {y == own:d})", x[path[-1]]) for x, y in pairs
            ]
            penalty = times(self.l2, self.start[path])
        else:
            terms = [f"(-ln({self.chance(x, y)}))" for x, y in pairs]
            penalty = f"{term(self.l2)} / 2 * {group(f'{term(w)} ** 2' for w in self.start.flat)}"
        return f"{group(terms)} / {len(terms)}" + f" + {penalty}" * bool(self.l2)

    def drawing(self) -> str:
        return f"{'logistic' if self.start.ndim == 1 else 'softmax'}_loss with {super().drawing()}"

    def pictures(self, answer: object) -> list[draw.Picture]:
        loss, gradient = self.read(answer)
        wrong_loss = tabled("The loss", {"loss": float(loss)}, {"loss": self.loss})
        return wrong_loss or side_by_side("gradient", gradient, self.gradient)


@check(driver="drivers.regression_loss")
def regression_loss(case: Loss, answer: object) -> None:
    loss, gradient = case.read(answer)
    for name, yours, right, extra in (
        ("loss", loss, case.loss, case.l2 / 2 * np.sum(case.start**2)),
        ("gradient", gradient, np.array(case.gradient), case.l2 * case.start),
    ):
        if same(yours - extra, (right - extra) * len(case.labels)):
            reason, hint = "summed", "Yours is a sum over the examples, not a mean."
        elif same(yours, right - extra):
            reason, hint = "no_penalty", "Yours leaves out the penalty on the weights."
        elif same(yours, right + extra):
            reason, hint = "double_penalty", "The penalty's part in yours is twice too large."
        elif name == "loss":
            reason, hint = "value", "Use natural logarithms, and do not clip probabilities."
        else:
            reason, hint = "value", "Your loss is right. Nudge this weight, and watch it move."
        what = "the loss" if name == "loss" else name
        expect_close(yours, right, what, reason=f"{name}_{reason}", hint=hint, working=case.working)
