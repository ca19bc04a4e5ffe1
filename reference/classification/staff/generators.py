"""Seeded cases for naive Bayes, tuning, the linear models and features (q1 to q6)."""

from __future__ import annotations

from random import Random
from typing import Any

import bayes
import numpy as np

from grader.api import generator
from test_cases.classification import datasets

Drawn = dict[str, Any]
WORDS = ["acorn", "bill", "dear", "due", "free", "jam", "love", "now", "prize", "rent", "win"]


def grow(size: float, low: int, high: int) -> int:
    return low + round(size * (high - low))


def as_corner(drawn: Drawn, is_corner: bool) -> Drawn:
    return {**drawn, "corner": True} if is_corner else drawn


def matrix(rng: Random, rows: int, columns: int, reach: float = 2) -> list[list[float]]:
    return [[round(rng.uniform(-reach, reach), 2) for _ in range(columns)] for _ in range(rows)]


def all_labels(rng: Random, num_labels: int, count: int) -> list[int]:
    """`count` labels in which each occurs at least once."""
    labels = [*range(num_labels), *(rng.randrange(num_labels) for _ in range(count - num_labels))]
    rng.shuffle(labels)
    return labels


def distribution(rng: Random, count: int) -> list[float]:
    cuts = [0, *sorted(rng.sample(range(1, 100), count - 1)), 100]
    return [(high - low) / 100 for low, high in zip(cuts, cuts[1:])]


def split(rng: Random, sizes: list[int], test: int) -> Drawn:
    return {"seed": rng.getrandbits(48), "sizes": sizes, "test": test, "permuted": True}


@generator("q1", public=2, hidden=4)
def counted_pixels(rng: Random, size: float) -> Drawn:
    num_labels, count, pixels = grow(size, 2, 4), grow(size, 5, 21), grow(size, 3, 6)
    given = {
        "images": [[rng.randrange(2) for _ in range(pixels)] for _ in range(count)],
        "labels": all_labels(rng, num_labels, count),
        "num_labels": num_labels,
        "k": 0 if size == 0 else rng.choice([0.5, 2, 3]),
    }
    return {"kind": "pixel_model", "about": "Random images and labels.", "input": given}


@generator("q1", public=2, hidden=4)
def weighed_pixels(rng: Random, size: float) -> Drawn:
    num_labels, pixels = grow(size, 2, 5), grow(size, 3, 9)
    ink = [[rng.randint(1, 19) / 20 for _ in range(pixels)] for _ in range(num_labels)]
    if size == 1:
        ink[rng.randrange(num_labels)][rng.randrange(pixels)] = rng.choice([0, 1])
    image = [rng.randrange(2) for _ in range(pixels)]
    given = {"prior": distribution(rng, num_labels), "ink": ink, "image": image}
    drawn = {"kind": "pixel_posterior", "about": "A random model and image.", "input": given}
    return as_corner(drawn, size == 1)


@generator("q1", public=0, hidden=1)
def bayes_digits(rng: Random, size: float) -> Drawn:
    about = "Real digits, with labels and pixels permuted."
    world = split(rng, [800], 300)
    return {"kind": "bayes_reads_digits", "about": about, "input": {"k": 1}, "world": world}


@generator("q2", public=2, hidden=4)
def counted_words(rng: Random, size: float) -> Drawn:
    num_labels, count, words = grow(size, 2, 4), grow(size, 3, 11), WORDS[: grow(size, 4, 11)]
    given = {
        "letters": [" ".join(rng.choices(words, k=rng.randint(1, 7))) for _ in range(count)],
        "labels": all_labels(rng, num_labels, count),
        "num_labels": num_labels,
        "k": rng.choice([0.1, 0.5, 2]),
    }
    return {"kind": "word_model", "about": "Random letters and labels.", "input": given}


@generator("q2", public=2, hidden=4)
def weighed_words(rng: Random, size: float) -> Drawn:
    num_labels, known = grow(size, 2, 4), rng.sample(WORDS, grow(size, 3, 7))
    # Each label has the same probabilities in another order, so a long letter stays a close call.
    shares = distribution(rng, len(known))
    columns = [rng.sample(shares, len(shares)) for _ in range(num_labels)]
    letter = [*known, "unheard"] if size > 0.5 else rng.choices([*known, "unheard"], k=5)
    given: Drawn = {
        "prior": distribution(rng, num_labels),
        "likelihood": {word: list(row) for word, row in zip(known, zip(*columns))},
        "letter": " ".join(letter),
    }
    if size > 0.5:
        given["repeat"] = rng.randint(200, 400)
    drawn = {"kind": "word_posterior", "about": "A random model and letter.", "input": given}
    return as_corner(drawn, "repeat" in given)


@generator("q2", public=0, hidden=1)
def bayes_letters(rng: Random, size: float) -> Drawn:
    about = "Synthetic letters, with labels permuted."
    world = split(rng, [200], 150)
    return {"kind": "bayes_sorts_letters", "about": about, "input": {"k": 1}, "world": world}


@generator("q3", public=3, hidden=6)
def tuned_on_digits(rng: Random, size: float) -> Drawn | None:
    train, held_out = grow(size, 20, 90), grow(size, 15, 45)
    digits = datasets.digit_split(rng.getrandbits(48), train, held_out, permuted=True)
    candidates = rng.sample([0, 0.01, 0.1, 0.5, 1, 3, 10, 100], grow(size, 3, 6))
    images, tests = datasets.black_and_white(digits.train), datasets.black_and_white(digits.test)
    readings = []
    for k in candidates:
        model = bayes.fit_pixels(images, digits.train_labels, 10, k)
        posteriors = [bayes.pixel_posterior(*model, image) for image in tests]
        readings.append(np.round(posteriors, 9).argmax(axis=1).tolist())
    if len({int(np.sum(digits.test_labels == row)) for row in readings}) == 1:
        return None
    labels = [*digits.train_labels.tolist(), *digits.test_labels.tolist()]
    drawn = {
        "about": "These are the readings that naive Bayes gives on real digits.",
        "input": {"labels": labels, "held_out": held_out, "candidates": candidates},
        "world": {"readings": readings},
    }
    return as_corner(drawn, 0 in candidates)


def whole_examples(rng: Random, count: int, features: int) -> list[list[int]]:
    return [[1, *(rng.randint(-4, 4) for _ in range(features))] for _ in range(count)]


@generator("q4", public=2, hidden=4)
def binary_steps(rng: Random, size: float) -> Drawn:
    count, features = grow(size, 4, 9), grow(size, 2, 4)
    # Updates are whole numbers, so a bias that ends in .5 keeps every score away from 0.
    given = {
        "weights": [rng.choice([-0.5, 0.5]), *(rng.randint(-2, 2) for _ in range(features))],
        "examples": whole_examples(rng, count, features),
        "labels": [2 * label - 1 for label in all_labels(rng, 2, count)],
        "epochs": grow(size, 2, 4),
    }
    return {"kind": "perceptron_steps", "about": "Random points with two labels.", "input": given}


@generator("q4", public=2, hidden=4)
def multiclass_steps(rng: Random, size: float) -> Drawn:
    num_labels, count, features = grow(size, 3, 4), grow(size, 4, 8), grow(size, 2, 3)
    # Each bias has its own fractional part, so no two labels ever tie.
    biases = rng.sample([0, 0.25, 0.5, 0.75], num_labels)
    given = {
        "weights": [[bias, *(rng.randint(-2, 2) for _ in range(features))] for bias in biases],
        "examples": whole_examples(rng, count, features),
        "labels": all_labels(rng, num_labels, count),
        "epochs": grow(size, 2, 3),
    }
    return {"kind": "perceptron_steps", "about": "Random points, several labels.", "input": given}


@generator("q4", public=0, hidden=1)
def perceptron_digits(rng: Random, size: float) -> Drawn:
    about = "Real digits, with labels and pixels permuted."
    given, world = {"epochs": 3}, split(rng, [500], 600)
    return {"kind": "perceptron_reads_digits", "about": about, "input": given, "world": world}


def loss_case(rng: Random, size: float, num_labels: int, rows: int | None) -> Drawn:
    count, features = grow(size, 3, 8), grow(size, 2, 5)
    weights = matrix(rng, rows or 1, features, reach=900 if size == 1 else 2)
    given = {
        "weights": weights if rows else weights[0],
        "examples": matrix(rng, count, features),
        "labels": [rng.randrange(num_labels) for _ in range(count)],
        "l2": 0.0001 if size == 1 else rng.choice([0.1, 0.5, 2]),
    }
    drawn = {"kind": "regression_loss", "about": "Random weights and examples.", "input": given}
    return as_corner(drawn, size == 1)


@generator("q5", public=2, hidden=3)
def logistic(rng: Random, size: float) -> Drawn:
    return loss_case(rng, size, 2, None)


@generator("q5", public=2, hidden=3)
def softmax(rng: Random, size: float) -> Drawn:
    num_labels = grow(size, 3, 4)
    return loss_case(rng, size, num_labels, num_labels)


@generator("q5", public=2, hidden=4)
def descent(rng: Random, size: float) -> Drawn:
    count, features = grow(size, 5, 11), grow(size, 2, 3)
    given = {
        "weights": matrix(rng, 1, features)[0],
        "examples": matrix(rng, count, features),
        "labels": [rng.randint(1, 3) for _ in range(count)],
        "epochs": grow(size, 2, 3),
        "batch_size": rng.randint(2, 4),
        "rate": rng.choice([0.2, 0.5, 0.8]),
        "decay": rng.choice([0.1, 0.5, 2]),
    }
    return {"kind": "descent_steps", "about": "Random examples and a schedule.", "input": given}


@generator("q5", public=0, hidden=1)
def softmax_digits(rng: Random, size: float) -> Drawn:
    about = "Real digits, with labels and pixels permuted."
    given = {"epochs": 3, "batch_size": 16, "rate": 1, "decay": 0.02, "l2": 0.0001}
    world = split(rng, [500], 600)
    return {"kind": "softmax_reads_digits", "about": about, "input": given, "world": world}


@generator("q6", public=1, hidden=1)
def scanned(rng: Random, size: float) -> Drawn:
    about = "All 1,797 digits, each with its own place, pen and paper."
    return {"about": about, "world": {"seed": rng.getrandbits(48)}}
