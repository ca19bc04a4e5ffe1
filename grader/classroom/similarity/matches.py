"""Finds files that closely match, and functions that share code which is rare in the class."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log2

import numpy as np

from grader.classroom.similarity.documents import Document, Reader, Runs, Work

# Short answers agree by themselves, so the fewer runs two files share, the closer they must be.
LEAST_RUNS, NEARLY_ALL = 80, 0.9
MANY_RUNS, MOST = 105, 0.6
# With fewer than that, files of LEAST_RUNS match if their variables are put to the same uses.
HALF, SAME_USES, LEAST_USES = 0.5, 0.91, 10
SAME_FILE = 0.75  # of both files, for a cluster to form
# A run counts in full until this many wrote it, and this share of those who wrote the file.
FEW, FEW_SHARE = 5, 0.1
# It is rare while fewer than this many wrote it, and less than this share.
RARE, RARE_SHARE = 10, 1 / 6
# Functions this alike, and together this long, match if their rare runs add up to so many bits.
SAME_FUNCTION, FUNCTION_RUNS, LEAST_BITS = 0.85, 50, 30
MOST_PARTNERS = 5


@dataclass(frozen=True)
class Match:
    """Two sides that resemble each other, or one cluster. A side's files are all much the same."""

    sides: tuple[tuple[Document, ...], ...]
    share: float
    runs: Runs  # those that the match rests on
    functions: tuple[str, ...] = ()  # if it rests on the rare code of these alone

    @property
    def owners(self) -> frozenset[str]:
        return frozenset(document.owner for side in self.sides for document in side)


def find_matches(reader: Reader, documents: Sequence[Document]) -> list[Match]:
    """The closest first."""
    groups = _versions(reader, documents)
    works = [reader.work(group[0]) for group in groups]
    links = dict(_Index(groups, works).links())
    home = list(range(len(groups)))
    for (first, second), link in links.items():
        if not link.functions and _likeness(works[first].runs, works[second].runs) >= SAME_FILE:
            home = [home[first] if place == home[second] else place for place in home]
    clusters: dict[int, tuple[Document, ...]] = defaultdict(tuple)
    for place, group in zip(home, groups):
        clusters[place] += tuple(group)
    found = [_cluster(reader, files) for files in clusters.values() if _owners(files)[1:]]
    closest: dict[frozenset[int], Match] = {}
    for pair, link in sorted(links.items(), key=lambda item: item[1].share):
        if len(places := frozenset(home[n] for n in pair)) == 2:
            # The file that matched stands first in its cluster.
            sides = tuple(tuple(dict.fromkeys((*groups[n], *clusters[home[n]]))) for n in pair)
            closest[places] = Match(sides, link.share, link.runs, link.functions)
    found += closest.values()
    return sorted(found, key=lambda m: (bool(m.functions), -m.share, sorted(m.owners)))


def _versions(reader: Reader, documents: Sequence[Document]) -> list[list[Document]]:
    """Nearly equal files count once, or a solution that went around would pass for obvious."""
    groups: list[list[Document]] = []
    holding: dict[int, list[int]] = defaultdict(list)
    counts = Counter(run for document in documents for run in reader.work(document).runs)
    for document in documents:
        runs = reader.work(document).runs
        # Sets this close share one of their rarest members, in any one order.
        rarest = sorted(runs, key=lambda run: (counts[run], run))[: len(runs) // 5 + 1]
        for number in sorted({number for run in rarest for number in holding[run]}):
            other = reader.work(groups[number][0]).runs
            if len(runs & other) >= max(LEAST_RUNS, NEARLY_ALL * max(len(runs), len(other))):
                groups[number].append(document)
                break
        else:
            for run in rarest if len(runs) >= LEAST_RUNS else ():
                holding[run].append(len(groups))
            groups += [[document]] if runs else []
    return groups


class _Index:
    """From each run to the files that hold it, so that few pairs are compared in full."""

    def __init__(self, groups: list[list[Document]], works: list[Work]) -> None:
        self._groups, self._works = groups, works
        holding = defaultdict(list)
        for number, work in enumerate(works):
            for run in work.runs:
                holding[run].append(number)
        writers = Counter(group[0].file for group in groups)
        self._holders = {run: np.array(found) for run, found in holding.items() if found[1:]}
        self._weights: dict[int, float] = {}
        self._bits: dict[int, float] = {}
        for run, found in holding.items():
            count = len({groups[number][0].owner for number in found})
            peers = max(writers[groups[number][0].file] for number in found)
            self._weights[run] = min(1, max(FEW, FEW_SHARE * peers) / count)
            self._bits[run] = max(0, log2(min(RARE, RARE_SHARE * peers) / count))
        self._sizes = [sum(self._weights[run] for run in work.runs) for work in works]

    def links(self) -> Iterator[tuple[tuple[int, int], Match]]:
        pairs = {(min(n, m), max(n, m)) for n in range(len(self._works)) for m in self._partners(n)}
        for first, second in sorted(pairs):
            is_one_author = not _owners([*self._groups[first], *self._groups[second]])[1:]
            if not is_one_author and (link := self._link(first, second)):
                yield (first, second), link

    def _partners(self, number: int) -> Iterator[int]:
        runs = [run for run in self._works[number].runs if run in self._holders]
        for worth in (self._weights, self._bits):
            if counted := [run for run in runs if worth[run]]:
                holders = [self._holders[run] for run in counted]
                each = np.repeat([worth[run] for run in counted], list(map(len, holders)))
                totals = np.bincount(np.concatenate(holders), each).round(6)
                totals[number] = 0
                best = np.argsort(-totals, kind="stable")[:MOST_PARTNERS]
                yield from best[totals[best] > 0].tolist()

    def _link(self, first: int, second: int) -> Match | None:
        ours, theirs = self._works[first], self._works[second]
        shared = ours.runs & theirs.runs
        weight = sum(self._weights[run] for run in shared)
        shorter, longer = sorted((self._sizes[first], self._sizes[second]))
        share = weight / shorter
        is_close = weight >= (LEAST_RUNS if share >= NEARLY_ALL else MANY_RUNS) and share >= MOST
        if is_close or (longer >= LEAST_RUNS and share >= HALF and _same_uses(ours, theirs)):
            return Match((), len(shared) / min(len(ours.runs), len(theirs.runs)), shared)
        twins, left = [], [runs for _, runs in theirs.functions]
        for name, runs in ours.functions:
            twin = max(left, key=lambda other: _likeness(runs, other), default=None)
            if twin and (likeness := _likeness(runs, twin)) >= SAME_FUNCTION:
                left.remove(twin)
                if bits := sum(self._bits[run] for run in runs & twin):
                    twins.append((name, likeness, runs & twin, bits if runs == twin else bits / 2))
        if not twins:
            return None
        names, shares, parts, evidence = zip(*twins)
        if sum(evidence) < LEAST_BITS or sum(map(len, parts)) < FUNCTION_RUNS:
            return None
        return Match((), min(shares), frozenset().union(*parts), names)


def _cluster(reader: Reader, files: tuple[Document, ...]) -> Match:
    """It rests on what most of them hold, and so on no one member's file."""
    works = [reader.work(file).runs for file in files]
    counts = Counter(run for runs in works for run in runs)
    common = frozenset(run for run, count in counts.items() if count > len(files) / 2)
    share = sum(len(runs & common) for runs in works) / sum(map(len, works))
    return Match((tuple(sorted(files, key=lambda file: (file.owner, file.file))),), share, common)


def _same_uses(ours: Work, theirs: Work) -> bool:
    is_enough = len(ours.uses & theirs.uses) >= LEAST_USES
    return is_enough and _likeness(ours.uses, theirs.uses) >= SAME_USES


def _likeness(first: Runs, second: Runs) -> float:
    return 2 * len(first & second) / (len(first) + len(second))


def _owners(files: Sequence[Document]) -> list[str]:
    return sorted({file.owner for file in files})
