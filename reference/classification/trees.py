"""Decision trees: learning (q7) and pruning (q8). `Node` is in worlds/classifiers.py."""

import math
from collections import Counter

import numpy as np

from worlds.classifiers import Array, Node, chi_squared_tail


def entropy(labels: Array) -> float:
    """Return the entropy, in bits, of the labels in a non-empty array."""
    # BEGIN SOLUTION
    shares = [count / len(labels) for count in Counter(labels.tolist()).values()]
    return -sum(share * math.log2(share) for share in shares)
    # END SOLUTION


def information_gain(values: Array, labels: Array) -> float:
    """Return the bits gained by splitting on an attribute; values[i] is its value in example i."""
    # BEGIN SOLUTION
    # Gain(A) is the entropy less Remainder(A).
    groups = [labels[values == value] for value in set(values.tolist())]
    remainder = sum(len(group) / len(labels) * entropy(group) for group in groups)
    return entropy(labels) - remainder
    # END SOLUTION


def learn_tree(examples: Array, labels: Array, num_labels: int) -> Node:
    """Grow a tree greedily by information gain. examples[i][a] is attribute a of example i.

    A node is a leaf just when its examples all have one label, or agree on every attribute.
    Otherwise it splits on an attribute that varies there, with a child for each value seen there.
    """
    # BEGIN SOLUTION
    # LEARN-DECISION-TREE, with information gain as IMPORTANCE.
    counts = np.bincount(labels, minlength=num_labels).tolist()
    varying = np.flatnonzero(np.ptp(examples, axis=0)).tolist()
    if max(counts) == len(labels) or not varying:
        return Node(counts)
    best = max(varying, key=lambda attribute: information_gain(examples[:, attribute], labels))
    children = {}
    for value in set(examples[:, best].tolist()):
        rows = examples[:, best] == value
        children[value] = learn_tree(examples[rows], labels[rows], num_labels)
    return Node(counts, best, children)
    # END SOLUTION


def chi_squared(split: Node) -> tuple[float, int]:
    """Return (statistic, degrees of freedom) for a node with children.

    Labels whose count at `split` is 0 play no part in either.
    """
    # BEGIN SOLUTION
    # Pearson's test of the null hypothesis that the attribute is irrelevant.
    present = [label for label, count in enumerate(split.counts) if count]
    statistic = 0.0
    for child in split.children.values():
        for label in present:
            expected = sum(child.counts) * split.counts[label] / sum(split.counts)
            statistic += (child.counts[label] - expected) ** 2 / expected
    return statistic, (len(split.children) - 1) * (len(present) - 1)
    # END SOLUTION


def prune(tree: Node, significance: float) -> Node:
    """Return the tree pruned from the bottom up. You may change `tree` or build a new one.

    A split whose children are all leaves becomes a leaf if its p-value is above `significance`.
    """
    # BEGIN SOLUTION
    # Chi-squared pruning.
    if tree.is_leaf():
        return tree
    children = {value: prune(child, significance) for value, child in tree.children.items()}
    at_bottom = all(child.is_leaf() for child in children.values())
    if at_bottom and chi_squared_tail(*chi_squared(tree)) > significance:
        return Node(tree.counts)
    return Node(tree.counts, tree.attribute, children)
    # END SOLUTION
