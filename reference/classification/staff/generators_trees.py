"""Seeded cases and oracles for decision trees (q7, q8)."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
import trees

from grader.api import Case, Unsuitable, generator, oracle
from test_cases.classification import datasets
from test_cases.classification.kinds.pruning import nodes, path_key
from test_cases.classification.kinds.trees import read_tree, rows_key
from worlds.classifiers import Array, Node, chi_squared_tail

from .generators import Drawn, all_labels, as_corner, grow

MAX_NODES = 60


def table(rng: Random, size: float) -> Drawn:
    count, num_labels = grow(size, 7, 18), grow(size, 2, 3)
    arities = [rng.randint(2, 3) for _ in range(grow(size, 3, 5))]
    return {
        "examples": [[rng.randrange(arity) for arity in arities] for _ in range(count)],
        "labels": all_labels(rng, num_labels, count),
        "num_labels": num_labels,
    }


@generator("q7", public=2, hidden=3)
def gains(rng: Random, size: float) -> Drawn:
    given = table(rng, size)
    del given["num_labels"]
    return {"kind": "entropy", "about": "A random table.", "input": given}


@generator("q7", public=3, hidden=5)
def grown(rng: Random, size: float) -> Drawn:
    given = table(rng, size)
    refuse_close_calls(greedy_gains(np.array(given["examples"]), np.array(given["labels"]), 2))
    return {"kind": "greedy_tree", "about": "A random table.", "input": given}


@generator("q7", public=1, hidden=0)
def staircase(rng: Random, size: float) -> Drawn:
    """Each split peels off the largest group that is left, so no gains tie."""
    labels = [label for label in range(12) for _ in range(label + 1)]
    examples = [[int(label == column) for column in range(1, 12)] for label in labels]
    given = {"examples": examples, "labels": labels, "num_labels": 12}
    about = "This tree is eleven splits deep."
    return {"kind": "greedy_tree", "about": about, "corner": True, "input": given}


@generator("q7", public=1, hidden=0)
def serial_numbers(rng: Random, size: float) -> Drawn:
    labels = all_labels(rng, 2, 105)
    given = {"examples": [[n] for n in range(len(labels))], "labels": labels, "num_labels": 2}
    about = "Each example has a value of its own, so the root has over a hundred children."
    return {"kind": "greedy_tree", "about": about, "corner": True, "input": given}


@generator("q7", public=0, hidden=1)
def tree_digits(rng: Random, size: float) -> Drawn:
    world = {"seed": rng.getrandbits(48), "train": 100, "test": 300, "permuted": True}
    about = "Real digits, with labels and pixels permuted."
    refuse_close_calls(digit_gains(world))
    return {"kind": "tree_reads_digits", "about": about, "world": world}


def greedy_gains(examples: Array, labels: Array, fewest: int) -> dict[str, list[float]]:
    """The gains at each node of at least `fewest` examples, under every way of breaking ties."""
    found: dict[str, list[float]] = {}
    waiting = [np.arange(len(labels))]
    for rows in waiting:
        varying = np.flatnonzero(np.ptp(examples[rows], axis=0))
        if rows_key(rows) in found or len(rows) < fewest or not np.ptp(labels[rows]):
            continue
        row = [trees.information_gain(column, labels[rows]) for column in examples[rows].T]
        found[rows_key(rows)] = [round(gain, 11) + 0.0 for gain in row]
        for attribute in varying:
            if row[attribute] > max(row) - 1e-7:
                column = examples[rows, attribute]
                waiting += [rows[column == value] for value in np.unique(column)]
    if len(found) > MAX_NODES:
        raise Unsuitable("too many trees tie")
    return found


def digit_gains(world: Mapping[str, Any]) -> dict[str, list[float]]:
    split = datasets.digit_split(**world)
    examples = datasets.black_and_white(split.train)
    return greedy_gains(examples, split.train_labels, fewest=len(examples) // 5)


def refuse_close_calls(gains: dict[str, list[float]]) -> None:
    if any(1e-7 < max(row) - gain < 1e-3 for row in gains.values() for gain in row):
        raise Unsuitable("gains that all but tie are a corner")


@oracle("greedy_tree")
def all_gains(case: Case) -> Drawn:
    examples, labels = np.array(case.input["examples"]), np.array(case.input["labels"])
    return {"gains": greedy_gains(examples, labels, fewest=2)}


@oracle("tree_reads_digits")
def top_gains(case: Case) -> Drawn:
    return {"gains": digit_gains(case.world)}


def as_data(tree: Node) -> dict[str, Any]:
    if tree.is_leaf():
        return {"counts": tree.counts}
    children = {value: as_data(child) for value, child in sorted(tree.children.items())}
    return {"counts": tree.counts, "attribute": tree.attribute, "children": children}


@generator("q8", public=2, hidden=4)
def one_split(rng: Random, size: float) -> Drawn:
    width, num_labels = grow(size, 2, 4), grow(size, 2, 4)
    rows = [[rng.randint(1, 12) for _ in range(num_labels)] for _ in range(width)]
    rows[0][rng.randrange(num_labels)] = 0
    if size > 0.5:
        absent = rng.randrange(num_labels)
        rows = [[*row[:absent], 0, *row[absent:]] for row in rows]
    children = {value: Node(row) for value, row in enumerate(rows)}
    tree = Node([sum(column) for column in zip(*rows)], rng.randrange(5), children)
    drawn = {"kind": "chi_squared", "about": "A random split.", "input": {"tree": as_data(tree)}}
    return as_corner(drawn, 0 in tree.counts)


@generator("q8", public=3, hidden=6)
def noisy_digits(rng: Random, size: float) -> Drawn | None:
    split = datasets.digit_split(rng.getrandbits(48), grow(size, 25, 70), 1, permuted=True)
    labels = (split.train_labels + [rng.random() < 0.15 for _ in split.train_labels]) % 2
    columns = np.argsort(-split.train.var(axis=0).round(6), kind="stable")[: grow(size, 3, 5)]
    tree = trees.learn_tree(split.train[:, columns] // 6, labels, 2)
    significance = rng.choice([0.01, 0.05, 0.1])
    if not 1 < trees.prune(tree, significance).size() < tree.size():
        return None
    return {
        "kind": "pruned_tree",
        "about": "A tree grown on a few pixels of real digits, in two groups, some mislabelled.",
        "input": {"tree": as_data(tree), "significance": significance},
    }


@oracle("pruned_tree")
def surviving_splits(case: Case) -> Drawn:
    tree = read_tree(case.input["tree"], len(case.input["tree"]["counts"]))
    significance = case.input["significance"]
    p_values = {
        path_key(path): chi_squared_tail(*trees.chi_squared(node))
        for path, node in nodes(tree)
        if node.children
    }
    if any(abs(p - significance) < 1e-6 for p in p_values.values()):
        raise Unsuitable("a p-value is too close to call")
    pruned = trees.prune(tree, significance)
    kept = [path_key(path) for path, node in nodes(pruned) if node.children]
    return {"kept": kept, "p_values": p_values}
