"""Finds files that closely match, by the runs of tokens that they share."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grader.classroom.similarity.code import Statement, passages, tokens

RUN_LENGTH = 22  # in tokens
LEAST_SHARE = 0.5
LEAST_RUNS = 110  # about eight lines: shorter answers agree by themselves
# What this many students wrote alike, and this share of the class, is the obvious way to write it.
COMMON_COUNT, COMMON_SHARE = 10, 0.5
NEARLY_ALL = 0.9
MOST_PARTNERS = 5  # or a copy that hundreds share would fill the report with its pairs

Runs = NDArray[np.int64]


@dataclass(frozen=True)
class Document:
    owner: str
    file: str
    source: bytes

    @property
    def lines(self) -> list[str]:
        text = self.source.decode("utf-8-sig", "replace")
        return io.StringIO(text, newline=None).read().split("\n")


@dataclass(frozen=True)
class Resemblance:
    first: Document
    second: Document
    share: float  # of the shorter file's own code
    runs: int
    with_reference: bool = False


class Detector:
    def __init__(self, template: Iterable[Document]) -> None:
        self._template = {run for file in template for run in _runs(file)}

    def own_runs(self, document: Document) -> Runs:
        return np.array(sorted(_runs(document) - self._template), dtype=np.int64)

    def matches(
        self, class_: Sequence[Document], reference: Sequence[Document]
    ) -> list[Resemblance]:
        """Return the matches between students, and with the reference, the closest first."""
        runs = [self.own_runs(document) for document in class_]
        found = list(_between_students(class_, runs))
        for solution in reference:
            solved = self.own_runs(solution)
            for document, own in zip(class_, runs):
                share, shared = _overlap(own, solved)
                if share:
                    found.append(
                        Resemblance(document, solution, share, shared, with_reference=True)
                    )
        return sorted(found, key=lambda m: (-m.share, -m.runs, m.first.owner, m.second.owner))

    def matching_lines(self, match: Resemblance) -> tuple[set[int], set[int]]:
        """Return the lines that match in each file, counted from 1."""
        shared = (_runs(match.first) & _runs(match.second)) - self._template
        return _lines_with(shared, match.first), _lines_with(shared, match.second)


def _between_students(documents: Sequence[Document], runs: list[Runs]) -> Iterator[Resemblance]:
    """Count shared runs through an index from run to files, so that no two are compared in full."""
    if not documents:
        return
    everything = np.concatenate(runs)
    order = np.argsort(everything)
    index = everything[order]
    holders = np.repeat(np.arange(len(runs)), [len(own) for own in runs])[order]
    names, owners = np.unique([document.owner for document in documents], return_inverse=True)
    most = max(COMMON_COUNT, COMMON_SHARE * len(names))
    spans = []
    for own in runs:
        span = np.stack([np.searchsorted(index, own), np.searchsorted(index, own, "right")], 1)
        spans.append(span[span[:, 1] - span[:, 0] <= most])
    sizes = np.array([len(span) for span in spans])
    found: dict[tuple[int, int], tuple[float, int]] = {}
    for this in np.flatnonzero(sizes >= LEAST_RUNS).tolist():
        holding = np.concatenate([holders[start:end] for start, end in spans[this].tolist()])
        shared = np.bincount(holding, minlength=len(runs)) * (owners != owners[this])
        shares = _close_share(shared, sizes[this], sizes)
        for other in np.argsort(-shares, kind="stable")[:MOST_PARTNERS].tolist():
            if shares[other]:
                found[min(this, other), max(this, other)] = float(shares[other]), int(shared[other])
    # A file that is little but common code may be a copy that most of the class has.
    examples: list[int] = []
    for this, own in enumerate(runs):
        if len(own) - sizes[this] >= max(LEAST_RUNS, NEARLY_ALL * len(own)):
            for other in examples:
                share, count = _overlap(own, runs[other])
                if share and owners[this] != owners[other]:
                    found[other, this] = share, count
                    break
            else:
                examples.append(this)
    for (first, second), (share, count) in found.items():
        yield Resemblance(documents[first], documents[second], share, count)


def _overlap(first: Runs, second: Runs) -> tuple[float, int]:
    shared = len(np.intersect1d(first, second, assume_unique=True))
    return float(_close_share(shared, len(first), len(second))), shared


def _close_share(shared: Any, first: Any, second: Any) -> Any:
    """Return the share that is alike, or 0 where it is too little to report. Takes arrays too."""
    share = shared / np.maximum(np.minimum(first, second), 1)
    return share * ((shared >= LEAST_RUNS) & (share >= LEAST_SHARE))


def _runs(document: Document) -> set[int]:
    return {run for passage in passages(document.lines) for run in _passage_runs(passage)}


def _passage_runs(passage: list[Statement]) -> list[int]:
    """Return a hash of the run that starts at each token. They hold within this process only."""
    words = tuple(word for statement in passage for word in tokens(statement.text))
    return [hash(words[n : n + RUN_LENGTH]) for n in range(len(words) - RUN_LENGTH + 1)]


def _lines_with(shared: set[int], document: Document) -> set[int]:
    numbers: set[int] = set()
    for passage in passages(document.lines):
        places = [statement.lines for statement in passage for _ in tokens(statement.text)]
        for start, run in enumerate(_passage_runs(passage)):
            if run in shared:
                numbers.update(*set(places[start : start + RUN_LENGTH]))
    return numbers
