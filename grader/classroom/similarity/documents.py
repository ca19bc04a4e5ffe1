"""The files that are compared, each reduced to the runs of words that nobody handed out."""

from __future__ import annotations

import io
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from grader.classroom.similarity.code import RUN_LENGTH, Function, functions

Runs = frozenset[int]


@dataclass(frozen=True)
class Document:
    owner: str
    file: str
    source: bytes

    @property
    def lines(self) -> list[str]:
        text = self.source.decode("utf-8-sig", "replace")
        return io.StringIO(text, newline=None).read().removesuffix("\n").split("\n")


@dataclass(frozen=True)
class Work:
    """What is a document's own."""

    runs: Runs
    functions: list[tuple[str, Runs]]
    uses: frozenset[int]  # a hash of each of `Function.uses`, and another for each repeat


class Reader:
    def __init__(self, given: Iterable[Document]) -> None:
        self._given = {run for file in given for each in _functions(file) for run in each.runs()}
        self._read: dict[bytes, Work] = {}

    def work(self, document: Document) -> Work:
        if document.source not in self._read:
            found = _functions(document)
            parts = [(f.name, frozenset(f.runs()) - self._given) for f in found]
            everything = frozenset(run for _, runs in parts for run in runs)
            counts = Counter(use for function in found for use in function.uses(self._given))
            uses = frozenset(hash((use, n)) for use, count in counts.items() for n in range(count))
            self._read[document.source] = Work(everything, [p for p in parts if p[1]], uses)
        return self._read[document.source]


def lines_with(runs: Runs, document: Document) -> set[int]:
    """Counted from 1."""
    return {
        word.line
        for function in _functions(document)
        for start, run in enumerate(function.runs())
        if run in runs
        for word in function.words[start : start + RUN_LENGTH]
        if word.line
    }


def _functions(document: Document) -> list[Function]:
    return functions(document.lines)
