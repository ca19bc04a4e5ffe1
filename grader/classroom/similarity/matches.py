"""Finds files that closely match, and functions that share code which is rare in the class."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log2

import numpy as np

from grader.classroom.similarity.documents import Document, Reader, Runs, Work

# Short answers agree by themselves, so the fewer runs two files share, the closer they must be.
LEAST_RUNS, NEARLY_ALL = 80, 0.95
MANY_RUNS, MOST = 125, 2 / 3
# A rewrite breaks the runs. It leaves the paths, and most of the flow of the shorter file.
SAME_PATHS, MOST_FLOW, LEAST_FLOW = 0.98, 0.85, 10
# Few paths agree by themselves, so the whole flow must then be alike.
FEW_PATHS, SAME_FLOW = 20, 0.94
SAME_VERSION = 0.9  # of both files, to count as one writer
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
    is_rewritten: bool = False  # whether it rests on the flow of values

    @property
    def owners(self) -> frozenset[str]:
        return frozenset(document.owner for side in self.sides for document in side)


def find_matches(reader: Reader, documents: Sequence[Document]) -> list[Match]:
    """The closest first."""
    groups = _versions(reader, documents)
    works = [reader.work(group[0]) for group in groups]
    links = dict(_Links(groups, works))
    home = list(range(len(groups)))
    for (first, second), link in links.items():
        is_same = _likeness(works[first].runs, works[second].runs) >= SAME_FILE
        if link.is_rewritten or (is_same and not link.functions):
            home = [home[first] if place == home[second] else place for place in home]
    clusters: dict[int, tuple[Document, ...]] = defaultdict(tuple)
    for place, group in zip(home, groups):
        clusters[place] += tuple(group)
    rewritten = {home[first] for (first, _), link in links.items() if link.is_rewritten}
    found = [
        _cluster(reader, files, place in rewritten)
        for place, files in clusters.items()
        if _owners(files)[1:]
    ]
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
            if len(runs & other) >= max(LEAST_RUNS, SAME_VERSION * max(len(runs), len(other))):
                groups[number].append(document)
                break
        else:
            for run in rarest if len(runs) >= LEAST_RUNS else ():
                holding[run].append(len(groups))
            groups += [[document]] if runs else []
    return groups


class _Index:
    """From each run, or each part of a flow, to the files that hold it and to what it is worth."""

    def __init__(self, groups: list[list[Document]], contents: list[frozenset[int]]) -> None:
        self._contents = contents
        holding = defaultdict(list)
        for number, content in enumerate(contents):
            for item in content:
                holding[item].append(number)
        writers = Counter(group[0].file for group in groups)
        self._holders = {item: np.array(found) for item, found in holding.items() if found[1:]}
        self.weights: dict[int, float] = {}
        self.bits: dict[int, float] = {}
        for item, found in holding.items():
            count = len({groups[number][0].owner for number in found})
            peers = max(writers[groups[number][0].file] for number in found)
            self.weights[item] = min(1, max(FEW, FEW_SHARE * peers) / count)
            self.bits[item] = max(0, log2(min(RARE, RARE_SHARE * peers) / count))

    def weight(self, items: frozenset[int]) -> float:
        return sum(self.weights[item] for item in items)

    def pairs(self, worth: dict[int, float]) -> Iterator[tuple[int, int]]:
        """Each file with those that share most with it, so that few pairs are compared in full."""
        for number, content in enumerate(self._contents):
            if counted := [item for item in content if item in self._holders and worth[item]]:
                holders = [self._holders[item] for item in counted]
                each = np.repeat([worth[item] for item in counted], list(map(len, holders)))
                totals = np.bincount(np.concatenate(holders), each).round(6)
                totals[number] = 0
                best = np.argsort(-totals, kind="stable")[:MOST_PARTNERS]
                for other in best[totals[best] > 0].tolist():
                    yield min(number, other), max(number, other)


class _Links:
    def __init__(self, groups: list[list[Document]], works: list[Work]) -> None:
        self._groups, self._works = groups, works
        self._runs = _Index(groups, [work.runs for work in works])
        self._flow = _Index(groups, [work.flow for work in works])
        self._sizes = [self._runs.weight(work.runs) for work in works]

    def __iter__(self) -> Iterator[tuple[tuple[int, int], Match]]:
        runs, flow = self._runs, self._flow
        pairs = {*runs.pairs(runs.weights), *runs.pairs(runs.bits), *flow.pairs(flow.weights)}
        for first, second in sorted(pairs):
            is_one_author = not _owners([*self._groups[first], *self._groups[second]])[1:]
            if not is_one_author and (link := self._link(first, second)):
                yield (first, second), link

    def _link(self, first: int, second: int) -> Match | None:
        ours, theirs = self._works[first], self._works[second]
        shared = ours.runs & theirs.runs
        weight = self._runs.weight(shared)
        shorter, longer = sorted((self._sizes[first], self._sizes[second]))
        share = weight / shorter
        if weight >= (LEAST_RUNS if share >= NEARLY_ALL else MANY_RUNS) and share >= MOST:
            return Match((), _share(ours.runs, theirs.runs), shared)
        if longer >= LEAST_RUNS and self._has_same_flow(ours, theirs):
            return Match((), _share(ours.runs, theirs.runs), shared, is_rewritten=True)
        return self._rare_code(ours, theirs)

    def _has_same_flow(self, ours: Work, theirs: Work) -> bool:
        return (
            _likeness(ours.paths, theirs.paths) >= SAME_PATHS
            and self._flow.weight(ours.flow & theirs.flow) >= LEAST_FLOW
            and _share(ours.flow, theirs.flow) >= MOST_FLOW
            and (len(ours.paths) >= FEW_PATHS or _likeness(ours.flow, theirs.flow) >= SAME_FLOW)
        )

    def _rare_code(self, ours: Work, theirs: Work) -> Match | None:
        twins, left = [], [runs for _, runs in theirs.functions]
        for name, runs in ours.functions:
            twin = max(left, key=lambda other: _likeness(runs, other), default=None)
            if twin and (likeness := _likeness(runs, twin)) >= SAME_FUNCTION:
                left.remove(twin)
                if bits := sum(self._runs.bits[run] for run in runs & twin):
                    twins.append((name, likeness, runs & twin, bits if runs == twin else bits / 2))
        if not twins:
            return None
        names, shares, parts, evidence = zip(*twins)
        if sum(evidence) < LEAST_BITS or sum(map(len, parts)) < FUNCTION_RUNS:
            return None
        return Match((), min(shares), frozenset().union(*parts), names)


def _cluster(reader: Reader, files: tuple[Document, ...], is_rewritten: bool) -> Match:
    """It rests on what most of them hold, and so on no one member's file."""
    works = [reader.work(file).runs for file in files]
    counts = Counter(run for runs in works for run in runs)
    common = frozenset(run for run, count in counts.items() if count > len(files) / 2)
    share = sum(len(runs & common) for runs in works) / sum(map(len, works))
    side = tuple(sorted(files, key=lambda file: (file.owner, file.file)))
    return Match((side,), share, common, is_rewritten=is_rewritten)


def _share(first: Runs, second: Runs) -> float:
    return len(first & second) / min(len(first), len(second))


def _likeness(first: Runs, second: Runs) -> float:
    return 2 * len(first & second) / (len(first) + len(second)) if first or second else 1


def _owners(files: Sequence[Document]) -> list[str]:
    return sorted({file.owner for file in files})
