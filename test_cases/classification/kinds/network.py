"""The multilayer network: a gradient check (q9), and accuracy on unseen digits (q10)."""

from typing import Any, TypedDict

import numpy as np

from grader.api import Expected, World, Wrong, check, conform, expect_close
from grader.api.arrays import Matrix, Vector
from grader.api.differences import tabled
from grader.api.pictures import Picture
from grader.api.text import brief
from test_cases.classification import datasets, pictures
from test_cases.classification.common import (
    OVERFLOW,
    Call,
    Dealt,
    digit_split,
    examples_text,
    numbers,
    same,
)
from worlds.classifiers import Array, Layer, network_scores

MAX_LAYERS = 10
MAX_UNITS = 1000
HOPELESS = 0.4
DIVERGED = "Training diverged. Is the learning rate too high, or does a step go uphill?"
GRADIENT = "the gradient for layer {}'s {}"


class StoredLayer(TypedDict):
    weights: Matrix
    biases: Vector


def as_pairs(layers: list[StoredLayer]) -> list[Layer]:
    return [(layer["weights"], layer["biases"]) for layer in layers]


class Batch(Call):
    """`gradients` come from nudging each weight up and down, not from back-propagation."""

    layers: list[StoredLayer]
    examples: Matrix
    labels: list[int]
    loss: Expected[float]
    gradients: Expected[list[StoredLayer]]

    def arguments(self) -> list[Any]:
        return [as_pairs(self.layers), self.examples, np.array(self.labels)]

    def read(self, answer: object) -> tuple[Array, list[Layer]]:
        shape = tuple[object, list[tuple[object, object]]]
        loss, pairs = conform(answer, shape, "your (loss, gradients)")
        if len(pairs) != (count := len(self.layers)):
            raise Wrong("layer_count", f"you give {len(pairs)} gradients for {count} layers.")
        return numbers(loss, (), "the loss", OVERFLOW), [
            (
                numbers(weights, layer["weights"].shape, GRADIENT.format(n, "weights"), OVERFLOW),
                numbers(biases, layer["biases"].shape, GRADIENT.format(n, "biases"), OVERFLOW),
            )
            for n, (layer, (weights, biases)) in enumerate(zip(self.layers, pairs))
        ]

    def cause(self, last: bool, part: str, yours: Array, expected: Array) -> tuple[str, str]:
        if same(yours, expected * len(self.labels)):
            return f"{part}_summed", "Yours is for the sum over the examples, not the mean."
        if part == "weights":
            return "weights", "This layer's biases are right. What flowed into each weight?"
        if last:
            return "output", "Your loss is right. How does it change with each output score?"
        if yours[expected == 0].any():
            return "unit_off", "The layers above are right. A unit that is off passes nothing back."
        return "hidden", "The layers above are right, so look at how the error is passed down."

    def drawing(self) -> str:
        lines = [
            f"layer {number}: weights {brief(layer['weights'])}, biases {brief(layer['biases'])}"
            for number, layer in enumerate(self.layers)
        ]
        return "\n".join([*lines, examples_text(self.examples, self.labels)])

    def pictures(self, answer: object) -> list[Picture]:
        loss, gradients = self.read(answer)
        if tables := tabled("The loss", {"loss": float(loss)}, {"loss": self.loss}):
            return tables
        for number, both in enumerate(zip(gradients, as_pairs(self.gradients))):
            yours, expected = map(np.column_stack, both)
            tables += pictures.side_by_side(f"layer {number} (biases last)", yours, expected)
        return tables


@check(function="network.backpropagate")
def gradient_check(case: Batch, answer: object) -> None:
    loss, gradients = case.read(answer)
    hint = "Check the forward pass: ReLU on the hidden layers only, then a mean of -ln P."
    expect_close(loss, case.loss, "the loss", reason="loss", hint=hint)
    # From the output down, since a slip in one layer spoils all below it.
    for number in reversed(range(len(gradients))):
        (weights, biases), due = gradients[number], case.gradients[number]
        parts = ("biases", biases, due["biases"]), ("weights", weights, due["weights"])
        for part, yours, expected in parts:
            reason, hint = case.cause(number == len(gradients) - 1, part, yours, expected)
            expect_close(yours, expected, GRADIENT.format(number, part), reason=reason, hint=hint)


class Negatives(Dealt):
    train: World[int]

    def prepare(self) -> None:
        self.split = digit_split(self.seed, self.train, self.test, self.permuted, negatives=True)

    def given(self) -> dict[str, Any]:
        return {"pixels": self.split.train, "labels": self.split.train_labels}

    def read(self, answer: object) -> list[Layer]:
        pairs = conform(answer, list[tuple[object, object]], "your network")
        if not 2 <= len(pairs) <= MAX_LAYERS:
            message = f"your network must have 2 to {MAX_LAYERS} layers, but it has {len(pairs)}."
            raise Wrong("layer_count", message, hint="It needs a hidden layer and an output layer.")
        layers, below = [], 64
        for number, (weights, biases) in enumerate(pairs):
            shape = (10 if number == len(pairs) - 1 else None, below)
            matrix = numbers(weights, shape, f"layer {number}'s weights", DIVERGED)
            if not 1 <= (below := len(matrix)) <= MAX_UNITS:
                raise Wrong("width", f"layer {number} has {below} units, not 1 to {MAX_UNITS}.")
            layers.append((matrix, numbers(biases, (below,), f"layer {number}'s biases", DIVERGED)))
        return layers

    def readings(self, layers: list[Layer], pixels: Array) -> Array:
        with np.errstate(all="ignore"):
            return np.asarray(network_scores(layers, pixels / datasets.FULL_INK).argmax(axis=1))

    def drawing(self) -> str:
        images = datasets.as_text([self.split.image(row) / 16 for row in self.split.train[:4]])
        names = ", ".join(self.split.names[label] for label in self.split.train_labels[:4])
        return f"The first training digits are {names}:\n{images}"

    def pictures(self, answer: object) -> list[Picture]:
        layers = self.read(answer)
        units = [self.split.image(row) for row in layers[0][0][:10]]
        return [
            pictures.tiles("Weights of your first hidden units", units, list("0123456789")),
            *pictures.digits_read(self.split, self.readings(layers, self.split.test)),
        ]


@check(driver="drivers.train_network")
def network_reads_negatives(case: Negatives, answer: object) -> float:
    """The student returns a network and the judge runs it, so the test digits never leave."""
    layers, split = case.read(answer), case.split
    readings = case.readings(layers, split.test)
    accuracy = float(np.mean(readings == split.test_labels))
    if accuracy >= HOPELESS:
        return accuracy
    trained = np.mean(case.readings(layers, split.train) == split.train_labels)
    first = layers[0][0]
    if len(first) > 1 and (first == first[0]).all():
        reason, hint = "symmetric", "Your hidden units are all alike. Did they start alike?"
    elif max(np.abs(weights).max() for weights, _ in layers) > 1e3:
        reason, hint = "diverged", DIVERGED
    else:
        reason = "not_learning"
        hint = "Print the loss as you train. Does it fall, and is that the network you return?"
    message = (
        f"your network reads only {accuracy:.1%} of the test digits correctly, "
        f"and {trained:.1%} of those it was trained on."
    )
    raise Wrong(reason, message, hint=hint)
