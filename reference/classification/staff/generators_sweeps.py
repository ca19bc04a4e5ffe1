"""Many tiny inputs for each question. What only a slip gets wrong is kept for corner sweeps."""

from __future__ import annotations

from random import Random

from grader.api import sweep
from worlds.classifiers import Node

from .generators import WORDS, Drawn, all_labels, distribution, grow, matrix, whole_examples
from .generators_trees import as_data


def case(kind: str, about: str, **given: object) -> Drawn:
    return {"kind": kind, "about": about, "input": given}


def labelled(rng: Random, size: float) -> Drawn:
    num_labels = rng.randint(2, 3)
    labels = all_labels(rng, num_labels, num_labels + rng.randint(0, grow(size, 1, 3)))
    return {"labels": labels, "num_labels": num_labels}


def evidence(rng: Random, size: float, about: str, chances: list[float]) -> Drawn:
    prior, pixels = distribution(rng, rng.randint(2, 3)), grow(size, 1, 3)
    ink, image = [rng.choices(chances, k=pixels) for _ in prior], rng.choices([0, 1], k=pixels)
    return case("pixel_posterior", about, prior=prior, ink=ink, image=image)


@sweep("q1", count=40)
def pixels(rng: Random, size: float) -> Drawn:
    about, given = "A few pixels.", labelled(rng, size)
    if rng.random() < 0.4:
        return evidence(rng, size, about, [0.1, 0.25, 0.5, 0.8])
    images = [rng.choices([0, 1], k=grow(size, 1, 3)) for _ in given["labels"]]
    return case("pixel_model", about, images=images, **given, k=rng.choice([0, 0.5, 1, 3]))


@sweep("q1", count=20)
def certain_pixels(rng: Random, size: float) -> Drawn:
    drawn = evidence(rng, size, "A probability may be exactly 0 or 1.", [0, 0.25, 0.5, 1])
    return {**drawn, "corner": True}


@sweep("q2", count=40)
def words(rng: Random, size: float) -> Drawn:
    about, given = "A few short letters.", labelled(rng, size)
    letters = [" ".join(rng.choices(WORDS[:3], k=rng.randint(1, 3))) for _ in given["labels"]]
    if rng.random() < 0.6:
        return case("word_model", about, letters=letters, **given, k=rng.choice([0.5, 1, 3]))
    prior = distribution(rng, given["num_labels"])
    likelihood = dict(zip(rng.sample(WORDS[:3], 2), zip(*(distribution(rng, 2) for _ in prior))))
    return case("word_posterior", about, prior=prior, likelihood=likelihood, letter=letters[0])


@sweep("q3", count=20)
def trials(rng: Random, size: float) -> Drawn | None:
    held_out, candidates = rng.randint(1, 4), rng.sample([0.5, 1, 2, 10], grow(size, 2, 4))
    labels = all_labels(rng, 2, held_out + rng.randint(1, 3))
    readings = [rng.choices([0, 1], k=held_out) for _ in candidates]
    if all(guess != label for row in readings for guess, label in zip(row, labels[-held_out:])):
        return None  # a best accuracy of 0 is a corner
    drawn = case("tuning", "Some may tie.", labels=labels, held_out=held_out, candidates=candidates)
    return {**drawn, "world": {"readings": readings}}


@sweep("q4", count=30)
def updates(rng: Random, size: float) -> Drawn:
    count, epochs = grow(size, 1, 3), rng.randint(1, 3)
    # Each bias has its own fractional part, so no scores ever tie.
    rows = [[bias, rng.randint(-2, 2)] for bias in rng.sample([-0.5, 0.25, 0.75], 3)]
    num_labels = rng.choice([0, 0, 2, 3, 3])
    labels = rng.choices(range(num_labels) or [-1, 1], k=count)
    given = {"weights": rows[:num_labels] or rows[0], "examples": whole_examples(rng, count, 1)}
    return case("perceptron_steps", "A few points.", **given, labels=labels, epochs=epochs)


@sweep("q5", count=40)
def batches(rng: Random, size: float) -> Drawn:
    about, count, features = "A few examples.", grow(size, 1, 4), rng.randint(1, 2)
    rows = matrix(rng, rng.randint(1, 3), features)
    given: Drawn = {
        "weights": rows if len(rows) > 1 else rows[0],
        "examples": matrix(rng, count, features),
        "labels": rng.choices(range(max(2, len(rows))), k=count),
    }
    if rng.random() < 0.7:
        return case("regression_loss", about, **given, l2=rng.choice([0, 0.5]))
    given |= {"weights": rows[0], "epochs": 2, "batch_size": rng.randint(1, 3)}
    return case("descent_steps", about, **given, rate=0.3, decay=rng.choice([0, 0.5]))


@sweep("q7", count=50)
def tables(rng: Random, size: float) -> Drawn:
    about = "Gains may tie, and rows may repeat."
    count, num_labels = grow(size, 2, 7), rng.randint(2, 3)
    columns = [rng.sample(range(4), rng.randint(1, 3)) for _ in range(grow(size, 1, 3))]
    given = {
        "examples": [list(map(rng.choice, columns)) for _ in range(count)],
        "labels": rng.choices(range(num_labels), k=count),
    }
    if rng.random() < 0.25:
        return case("entropy", about, **given)
    return case("greedy_tree", about, **given, num_labels=num_labels)


def random_split(rng: Random, num_labels: int, depth: int) -> Node:
    """Every label reaches every split."""
    children = {
        value: random_split(rng, num_labels, depth - 1)
        if depth and rng.random() < 0.4
        else Node(rng.choices([0, 1, 2, 6], k=num_labels))
        for value in rng.sample(range(4), rng.choice([2, 2, 3]))
    }
    rows = [child.counts for child in children.values()]
    counts = [sum(column) for column in zip(*rows)]
    if all(counts) and all(map(any, rows)):
        return Node(counts, depth, children)
    return random_split(rng, num_labels, depth)


@sweep("q8", count=30)
def splits(rng: Random, size: float) -> Drawn:
    about, tree = "A small tree.", as_data(random_split(rng, rng.randint(2, 3), grow(size, 0, 2)))
    if rng.random() < 0.3:
        return case("chi_squared", about, tree=tree)
    return case("pruned_tree", about, tree=tree, significance=rng.choice([0.01, 0.05, 0.3]))


@sweep("q9", count=20)
def networks(rng: Random, size: float) -> Drawn:
    sizes = [*(rng.randint(1, 2) for _ in range(grow(size, 2, 3))), rng.randint(2, 3)]
    layers = [
        {"weights": matrix(rng, units, below, 1), "biases": matrix(rng, 1, units, 1)[0]}
        for below, units in zip(sizes, sizes[1:])
    ]
    labels = rng.choices(range(sizes[-1]), k=rng.randint(1, 3))
    given = {"layers": layers, "examples": matrix(rng, len(labels), sizes[0]), "labels": labels}
    return case("gradient_check", "A layer may have just one unit.", **given)
