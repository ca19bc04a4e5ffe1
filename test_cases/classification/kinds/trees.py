"""Decision trees (q7). A tree is judged split by split on stored gains, so any tie-break passes."""

from collections import Counter
from typing import Any

import numpy as np

from grader.api import Expected, Parts, World, Wrong, check, conform, expect_close
from grader.api.arrays import Vector
from grader.api.differences import tabled
from grader.api.pictures import Picture, Table
from grader.api.working import group, plus, term
from test_cases.classification import datasets, pictures
from test_cases.classification.common import Dealt, digit_split, examples_text, numbers, same
from test_cases.classification.pictures import Path
from worlds.classifiers import Array, Node

TIE = 1e-9
MOST_LINES, ALL = 20, "All the examples"


def read_tree(data: object, num_labels: int) -> Node:
    fields = conform(data, dict[str, object], "a node")
    counts = numbers(fields.get("counts"), (num_labels,), "a node's counts")
    if (counts != counts.round()).any():
        raise Wrong("fractional_counts", "a node's counts must be whole numbers of examples.")
    below = conform(fields.get("children", {}), dict[int, object], "a node's children")
    attribute = conform(fields.get("attribute"), int, "a split's attribute") if below else None
    children = {value: read_tree(child, num_labels) for value, child in below.items()}
    return Node([int(count) for count in counts], attribute, children)


def node_name(root: Node, path: Path) -> str:
    tests = []
    for value in path:
        tests.append(f"x{root.attribute} = {value}")
        root = root.children[value]
    return "the node where " + " and ".join(tests) if tests else "the root"


def rows_key(rows: Any) -> str:
    """How `expected` names the node that these examples reach."""
    return " ".join(str(row) for row in rows)


def entropy_terms(labels: list[int]) -> str:
    shares = [f"{count}/{len(labels)}" for _, count in sorted(Counter(labels).items())]
    return f"-({plus(f'{p} * log2({p})' for p in shares)})"


class Columns(Parts):
    examples: list[list[int]]
    labels: list[int]
    entropy: Expected[float]
    gains: Expected[Vector]

    def read(self, answer: object) -> tuple[Array, Array]:
        entropy, gains = conform(answer, tuple[object, object], "your results")
        cause = "A label that does not occur adds nothing, but 0 * log(0) is NaN."
        shape = (len(self.examples[0]),)
        return numbers(entropy, (), "the entropy", cause), numbers(gains, shape, "the gains", cause)

    def expect(self, answer: object) -> dict[str, Any]:
        entropy, gains = self.read(answer)
        return {"entropy": float(entropy) + 0.0, "gains": (gains.round(12) + 0.0).tolist()}

    def working(self, path: tuple[int, ...]) -> str:
        """For the entropy, or for a column's gain."""
        if not path:
            return entropy_terms(self.labels)
        column = [example[path[0]] for example in self.examples]
        parts = [[y for x, y in zip(column, self.labels) if x == v] for v in sorted(set(column))]
        left = group(f"{len(part)}/{len(column)} * {entropy_terms(part)}" for part in parts)
        return f"{term(self.entropy)} - {left}"

    def drawing(self) -> str:
        return examples_text(self.examples, self.labels)

    def pictures(self, answer: object) -> list[Picture]:
        bits, gains = self.read(answer)
        names = [f"x{attribute}" for attribute in range(len(gains))]
        wrong_bits = tabled("The entropy", {"bits": float(bits)}, {"bits": self.entropy})
        return wrong_bits or pictures.bars("Information gain", names, gains, self.gains)


@check(driver="drivers.entropy")
def entropy(case: Columns, answer: object) -> None:
    bits, gains = case.read(answer)
    reason, hint = "entropy", "Every label that occurs has a term, weighted by its share."
    if same(bits, case.entropy * np.log(2)):
        reason, hint = "nats", "Yours is in natural units. Bits take logarithms to base 2."
    expect_close(
        bits,
        case.entropy,
        "the entropy of the labels",
        reason=reason,
        hint=hint,
        working=case.working,
    )
    reason, hint = "gain", "Each value's group counts in proportion to its size."
    if same(gains, bits - case.gains):
        reason, hint = "remainder", "Yours is the entropy that remains, not what was gained."
    name = "the information gain of column {0[0]}".format
    expect_close(gains, case.gains, reason=reason, hint=hint, name=name, working=case.working)


class Growing(Parts):
    """`gains` holds each attribute's gain at every node that some greedy tree splits."""

    driver = "drivers.learn_tree"
    gains: Expected[dict[str, list[float]]]

    def prepare(self) -> None:
        given = self.given()
        self.table, self.truth = np.array(given["examples"]), np.array(given["labels"])
        self.width: int = given["num_labels"]
        self.fault: Path | None = None

    def checked_tree(self, answer: object) -> Node:
        self.root = read_tree(answer, self.width)
        waiting: list[tuple[Path, Node, Array]] = [((), self.root, np.arange(len(self.truth)))]
        for path, node, rows in waiting:
            self.fault = path
            self.check_node(node, rows, node_name(self.root, path))
            for value, child in node.children.items():
                reaching = rows[self.table[rows, node.attribute] == value]
                waiting.append(((*path, value), child, reaching))
        self.fault = None
        return self.root

    def check_node(self, node: Node, rows: Array, name: str) -> None:
        counts = np.bincount(self.truth[rows], minlength=self.width).tolist()
        if node.counts != counts:
            message = f"{name} miscounts the labels of the examples that reach it."
            raise Wrong("counts", message, yours=str(node.counts), expected=str(counts))
        values = [sorted(set(column)) for column in self.table[rows].T.tolist()]
        varying = [attribute for attribute, seen in enumerate(values) if len(seen) > 1]
        mixed = np.count_nonzero(counts) > 1
        if node.attribute is None:
            if mixed and varying:
                message = f"{name} is a leaf, but its counts are {counts} and x{varying[0]} varies."
                raise Wrong("stopped_early", message, hint="Split even where the best gain is 0.")
            return
        if not mixed:
            raise Wrong("split_pure", f"{name} splits, though its examples all have one label.")
        if node.attribute not in varying:
            message = f"{name} splits on x{node.attribute}, not an attribute that varies there."
            hint = "An attribute is a column number of the original examples, all the way down."
            raise Wrong("split_constant", message, hint=hint)
        gains = self.gains.get(rows_key(rows))
        if gains and gains[node.attribute] < max(gains) - TIE:
            raise Wrong(
                "root_not_greedy" if node is self.root else "not_greedy",
                f"{name} does not split on an attribute with the highest gain.",
                yours=f"x{node.attribute}, gain {gains[node.attribute]:.6g}",
                expected=f"x{np.argmax(gains)}, gain {max(gains):.6g}",
                hint=f"The gains come from the {len(rows)} examples that reach this node.",
            )
        if sorted(node.children) != values[node.attribute]:
            raise Wrong(
                "children",
                f"{name} needs a child for just the values of x{node.attribute} seen there.",
                yours=str(sorted(node.children)[:20]),
                expected=str(values[node.attribute]),
            )


class SmallTable(Growing):
    examples: list[list[int]]
    labels: list[int]
    num_labels: int

    def drawing(self) -> str:
        text, rest = (
            examples_text(self.examples[:MOST_LINES], self.labels),
            self.labels[MOST_LINES:],
        )
        return text + f'\nand {len(rest)} more: "{ALL}" in --html' * bool(rest)

    def pictures(self, answer: object) -> list[Picture]:
        drawn = []
        if answer is not None:
            drawn.append(pictures.tree("Your tree", read_tree(answer, self.num_labels), self.fault))
        if len(self.labels) > MOST_LINES:
            header = ["example", *(f"x{n}" for n in range(len(self.examples[0]))), "label"]
            rows = [[n, *row, self.labels[n]] for n, row in enumerate(self.examples)]
            drawn.append(Table(ALL, header, rows))
        return drawn


@check
def greedy_tree(case: SmallTable, answer: object) -> None:
    case.checked_tree(answer)


class Digits(Growing, Dealt):
    """Here the greedy trees are too many to list, so gains are stored only for the larger nodes."""

    rank = 1
    train: World[int]

    def prepare(self) -> None:
        self.split = digit_split(self.seed, self.train, self.test, self.permuted)
        super().prepare()

    def given(self) -> dict[str, Any]:
        examples = datasets.black_and_white(self.split.train)
        return {"examples": examples, "labels": self.split.train_labels, "num_labels": 10}

    def readings(self, tree: Node) -> Array:
        return np.array([tree.classify(row) for row in datasets.black_and_white(self.split.test)])

    def drawing(self) -> str:
        return f"{self.train} digits in black and white. Each pixel is an attribute."

    def pictures(self, answer: object) -> list[Picture]:
        root = read_tree(answer, 10)
        top = pictures.tree(f"The top of your tree of {root.size()} nodes", root, self.fault, 3)
        if self.fault is not None:
            return [top]
        return [top, *pictures.digits_read(self.split, self.readings(root))]


@check
def tree_reads_digits(case: Digits, answer: object) -> float:
    """Ties move accuracy by several points, so it is measured and shown but sets no bar."""
    return float(np.mean(case.readings(case.checked_tree(answer)) == case.split.test_labels))
