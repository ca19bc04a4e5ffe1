"""The files that are compared, each reduced to the runs and the flow that nobody handed out."""

from __future__ import annotations

import io
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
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
    paths: frozenset[int]  # hashes, as are the runs
    flow: frozenset[int]  # the paths and the operations


class Reader:
    def __init__(self, given: Iterable[Document]) -> None:
        self._given: set[int] = set()
        self._given_flow: dict[str, set[Hashable]] = defaultdict(set)
        for function in (each for file in given for each in _functions(file)):
            self._given.update(function.runs())
            self._given_flow[function.name] |= function.flow.paths | function.flow.operations
        self._read: dict[bytes, Work] = {}

    def work(self, document: Document) -> Work:
        if document.source not in self._read:
            found = _functions(document)
            parts = [(f.name, frozenset(f.runs()) - self._given) for f in found]
            runs = frozenset(run for _, runs in parts for run in runs)
            paths = self._own((f.name, f.flow.paths) for f in found)
            flow = paths | self._own((f.name, f.flow.operations) for f in found)
            self._read[document.source] = Work(runs, [p for p in parts if p[1]], paths, flow)
        return self._read[document.source]

    def _own(self, notes: Iterable[tuple[str, set[Hashable]]]) -> frozenset[int]:
        """A function that was handed out keeps its name. The author's helpers are pooled."""
        counts = Counter(
            (name if name in self._given_flow else "", note)
            for name, noted in notes
            for note in noted.difference(self._given_flow.get(name, ()))
        )
        return frozenset(hash((note, n)) for note, count in counts.items() for n in range(count))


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
