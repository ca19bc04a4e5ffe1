"""The project's pictures."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from grader.api import pictures as draw
from grader.api.differences import compared
from test_cases.classification.common import differs
from test_cases.classification.datasets import Split
from worlds.classifiers import Array, Node

Path = tuple[int, ...]  # the values on the way from a tree's root to a node


def tiles(
    title: str, images: Sequence[Array], names: Sequence[str], caption: str = ""
) -> draw.Picture:
    """Square images, five to a row, each under its name."""
    side = len(images[0])
    step, heading = side + 1, (side + 3) // 4
    heat: dict[tuple[int, int], float] = {}
    text: dict[tuple[int, int], str] = {}
    for number, (image, name) in enumerate(zip(images, names)):
        left, top = step * (number % 5), (step + heading) * (number // 5)
        text[left, top] = name
        heat |= {(left + x, top + heading + y): float(v) for (y, x), v in np.ndenumerate(image)}
    width, height = step * min(len(images), 5) - 1, (step + heading) * ((len(images) + 4) // 5) - 1
    marks: list[Any] = [draw.Heat(heat), draw.Text(text)]
    return draw.Grid(title, width, height, origin="top", pixels=True, marks=marks, caption=caption)


def confusion(names: Sequence[str], truth: Array, readings: Array, when: str = "") -> draw.Picture:
    order = sorted(range(len(names)), key=names.__getitem__)
    counts = [[int(np.sum((truth == a) & (readings == b))) for b in order] for a in order]
    return draw.Grid(
        f"Confusion matrix{when}: {np.mean(truth == readings):.1%} right",
        len(names),
        len(names),
        origin="top",
        columns=sorted(names),
        rows=sorted(names),
        x_label="read as",
        y_label="truly",
        marks=[draw.Heat(draw.by_cell(counts), digits=0)],
    )


def misread(
    names: Sequence[str], truth: Array, readings: Array, images: Sequence[Array]
) -> list[draw.Picture]:
    wrong = np.flatnonzero(truth != readings)[:10]
    if not len(wrong):
        return []
    titles = [f"{names[truth[n]]} read as {names[readings[n]]}" for n in wrong]
    return [tiles("The first misread digits", [images[n] for n in wrong], titles)]


def digits_read(split: Split, readings: Array, when: str = "") -> list[draw.Picture]:
    seen = split.names, split.test_labels, readings
    return [confusion(*seen, when), *misread(*seen, [split.image(row) for row in split.test])]


def bars(title: str, names: Sequence[str], yours: Any, expected: Any) -> list[draw.Picture]:
    return compared(title, dict(zip(names, map(float, yours))), dict(zip(names, expected)))


def side_by_side(
    what: str, yours: Array, expected: Any, rows: Sequence[str] | None = None
) -> list[draw.Picture]:
    """Two tables of numbers, with the entries that differ marked in the first."""
    yours, expected = np.atleast_2d(yours), np.atleast_2d(expected)
    header = ["", *map(str, range(yours.shape[1]))]
    names = rows or [str(row) for row in range(len(yours))]
    wrong: Any = {(int(r), int(c) + 1): "bad" for r, c in np.argwhere(differs(yours, expected))}
    return [
        draw.Table(
            f"{side} {what}",
            header,
            [[name, *(f"{value:.6g}" for value in row)] for name, row in zip(names, table)],
            styles=styles,
        )
        for side, table, styles in (("Your", yours, wrong), ("Expected", expected, {}))
    ]


def tree(
    title: str, root: Node, bad: Path | None = None, depth: int = 8, cut: Collection[Path] = ()
) -> draw.Picture:
    """A tree down to `depth`. `bad` and the way to it are marked. Below `cut`, all is faint."""
    marks: list[Any] = []
    waiting: list[tuple[Path, Node]] = [((), root)]
    for path, node in waiting:
        gone = any(path[:length] in cut for length in range(len(path)))
        leads_there = bad is not None and path == bad[: len(path)]
        style: Any = "muted" if gone else "plain"
        style = "bad" if path == bad else "active" if leads_there else style
        shape: Any = "square" if node.is_leaf() else "circle"
        text = str(np.argmax(node.counts)) if node.is_leaf() else f"x{node.attribute}"
        note = " ".join(map(str, node.counts)) if len(node.counts) <= 4 else f"n={sum(node.counts)}"
        marks.append(draw.Node(("at", *path), text=text, note=note, shape=shape, style=style))
        if path:
            marks.append(draw.Edge(("at", *path[:-1]), ("at", *path), str(path[-1]), style=style))
        if len(path) < depth:
            waiting += [((*path, value), child) for value, child in sorted(node.children.items())]
    caption = "A circle tests an attribute, and a square is a leaf with its label."
    return draw.Diagram(title, layout="tree", marks=marks, caption=caption)
