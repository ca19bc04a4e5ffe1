"""Classifiers put to work. The judge keeps the test labels and works out each accuracy."""

from typing import Any

import numpy as np

from grader.api import Expected, World, Wrong, check, conform
from grader.api.pictures import Line, Markers, Picture, Plot, Table
from test_cases.classification import datasets, pictures
from test_cases.classification.common import OVERFLOW, Dealt, digit_split, letter_split, numbers
from worlds.classifiers import Array

SLACK = 0.02  # the algorithms are fixed, so this need only allow for rounding in close calls


class Reads(Dealt):
    """Trains on the first `sizes[i]` examples, for each i, and must keep up with the reference."""

    rank = 1
    sizes: World[list[int]]
    expected_accuracies: Expected[list[float]]

    def prepare(self) -> None:
        self.split = digit_split(self.seed, max(self.sizes), self.test, self.permuted)

    def given(self) -> dict[str, Any]:
        return {**self.inputs(), "labels": self.split.train_labels, **self.data()}

    def data(self) -> dict[str, Any]:
        """The examples, as the driver takes them."""
        raise NotImplementedError

    def readings(self, result: object) -> Array:
        """The label that one trained classifier gives to each test example."""
        shape = (len(self.split.test), len(self.split.names))
        table = numbers(result, shape, "the posteriors of the test examples", OVERFLOW)
        # Rounded, so that labels which tie are settled alike however their sums were ordered.
        return np.asarray(table.clip(-1, 2).round(9).argmax(axis=1))

    def results(self, answer: object) -> Any:
        return conform(answer, list[object], "your results", len(self.sizes))

    def accuracies(self, answer: object) -> list[float]:
        truth = self.split.test_labels
        return [float(np.mean(self.readings(result) == truth)) for result in self.results(answer)]

    def shortfall(self, accuracies: list[float]) -> int | None:
        """The first run that falls behind."""
        pairs = enumerate(zip(accuracies, self.expected_accuracies))
        return next((run for run, (yours, due) in pairs if yours < due - SLACK - 1e-9), None)

    def shown(self, answer: object) -> tuple[object, str]:
        """The result that the message speaks of, or else the last; and words that say which."""
        run = self.shortfall(self.accuracies(answer))
        run = -1 if run is None else run
        return self.results(answer)[run], f", trained on {self.sizes[run]} examples"

    def expect(self, answer: object) -> dict[str, Any]:
        return {"accuracies": self.accuracies(answer)}

    def drawing(self) -> str:
        return ""

    def learning_curve(self, answer: object) -> Picture:
        yours = list(zip(self.sizes, self.accuracies(answer)))
        expected = list(zip(self.sizes, self.expected_accuracies))
        marks = [
            Line(expected, style="expected", label="expected"),
            Line(yours, style="yours", label="yours"),
            Markers(yours, "dot", style="yours"),
        ]
        return Plot("Learning curve", x_label="training examples", y_label="accuracy", marks=marks)

    def digit_pictures(self, title: str, by_label: Array, answer: object) -> list[Picture]:
        result, when = self.shown(answer)
        images = [self.split.image(row) for row in by_label]
        return [
            pictures.tiles(title + when, images, self.split.names),
            *pictures.digits_read(self.split, self.readings(result), when),
            self.learning_curve(answer),
        ]


def keep_up(case: Reads, answer: object) -> float:
    accuracies = case.accuracies(answer)
    if (run := case.shortfall(accuracies)) is None:
        return accuracies[-1]
    expected = case.expected_accuracies[run]
    raise Wrong(
        "inaccurate",
        f"trained on {case.sizes[run]} examples, your classifier gets too many of "
        f"{len(case.split.test)} unseen ones wrong.",
        yours=f"{accuracies[run]:.1%} right",
        expected=f"{expected:.1%} right, or at worst {expected - SLACK:.1%}",
        hint="Fix any smaller cases first: they name the number that is wrong.",
    )


class BayesOnDigits(Reads):
    k: float

    def data(self) -> dict[str, Any]:
        train, test = map(datasets.black_and_white, (self.split.train, self.split.test))
        return {"sizes": self.sizes, "train": train, "test": test}

    def readings(self, result: object) -> Array:
        return super().readings(conform(result, tuple[object, object], "a result")[1])

    def pictures(self, answer: object) -> list[Picture]:
        ink, _ = conform(self.shown(answer)[0], tuple[object, object], "a result")
        return self.digit_pictures("Your P(ink | label)", numbers(ink, (10, 64), "ink"), answer)


class BayesOnLetters(Reads):
    k: float

    def prepare(self) -> None:
        self.split = letter_split(self.seed, max(self.sizes), self.test, self.permuted)

    def data(self) -> dict[str, Any]:
        train, test = (list(map(" ".join, part)) for part in (self.split.train, self.split.test))
        return {"sizes": self.sizes, "train": train, "test": test}

    def pictures(self, answer: object) -> list[Picture]:
        result, when = self.shown(answer)
        split, readings = self.split, self.readings(result)
        rows = [
            [split.names[split.test_labels[n]], split.names[readings[n]], " ".join(split.test[n])]
            for n in np.flatnonzero(readings != split.test_labels)[:5]
        ]
        return [
            pictures.confusion(split.names, split.test_labels, readings, when),
            self.learning_curve(answer),
            Table("The first missorted letters (synthetic)", ["truly", "read as", "letter"], rows),
        ]


class LinearOnDigits(Reads):
    """The student returns weights, so not even the test images leave the judge."""

    epochs: int

    def data(self) -> dict[str, Any]:
        return {
            # Not zeros, so that no two labels ever tie.
            "weights": datasets.uniform(self.seed, "weights", 10, 65) / 100,
            # Half precision holds sixteenths exactly.
            "examples": datasets.with_bias(self.split.train).astype(np.float16),
            "stops": [(size, self.epochs) for size in self.sizes],
        }

    def readings(self, result: object) -> Array:
        weights = numbers(result, (10, 65), "weights", OVERFLOW)
        return np.asarray((datasets.with_bias(self.split.test) @ weights.T).argmax(axis=1))

    def pictures(self, answer: object) -> list[Picture]:
        weights = numbers(self.shown(answer)[0], (10, 65), "weights")
        return self.digit_pictures("Your weights, label by label", weights, answer)


class SoftmaxOnDigits(LinearOnDigits):
    batch_size: int
    rate: float
    decay: float
    l2: float


@check(driver="drivers.bayes_reads_digits")
def bayes_reads_digits(case: BayesOnDigits, answer: object) -> float:
    return keep_up(case, answer)


@check(driver="drivers.bayes_sorts_letters")
def bayes_sorts_letters(case: BayesOnLetters, answer: object) -> float:
    return keep_up(case, answer)


@check(driver="drivers.perceptron")
def perceptron_reads_digits(case: LinearOnDigits, answer: object) -> float:
    return keep_up(case, answer)


@check(driver="drivers.descent")
def softmax_reads_digits(case: SoftmaxOnDigits, answer: object) -> float:
    return keep_up(case, answer)
