"""Measure every speed target, and print each beside its baseline. Needs a quiet Linux machine."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tabulate import tabulate
from tqdm import tqdm

from benchmarks import class_run, game_speed, grading
from benchmarks.timing import ROOT, cost, in_units, unit
from grader.course.loading import load_course

PROJECTS = load_course(ROOT).project_ids
# Berkeley's autograder on its own projects. It is not ours to ship, so these are not remeasured.
BERKELEY = {
    "search": "45",
    "multiagent": "42",
    "reinforcement": "106",
    "tracking": "295",
    "classification": "over 130",
}
# Growth counts as linear, and memory as flat, within this much noise.
LEEWAY = 1.2


class Row(NamedTuple):
    what: str
    measured: float
    at_most: float | None = None
    at_least: float | None = None
    baseline: str = ""

    @property
    def holds(self) -> bool:
        return (self.at_least or 0) <= self.measured <= (self.at_most or self.measured)

    def cells(self) -> list[str]:
        target = f"<= {self.at_most:g}" if self.at_most else ""
        target = f">= {self.at_least:,g}" if self.at_least else target
        figure = f"{self.measured:,.{2 if self.measured < 100 else 0}f}"
        return [self.what, figure, target, self.baseline, "" if self.holds else "MISSED"]


def _in_a_handout(project: str, handout: Path, way: str, whole: float, one: float) -> Iterator[Row]:
    took = in_units("grader.py", cwd=handout, runs=5)
    what = f"{project}, {way}: U of wall or CPU, whichever is more"
    yield Row(what, max(took.wall, took.cpu), whole, None, BERKELEY.get(project, ""))
    if project == "search":
        took = in_units("grader.py", "-q", "q3", cwd=handout, runs=41)
        yield Row(f"`-q q3`, {way}: U of wall", took.wall, one, None, "1")
        yield Row(f"`watch -q q3`, {way}: U from a save", grading.watch_answers(handout), 0.5)


def students(args: argparse.Namespace) -> Iterator[Row]:
    for project in PROJECTS:
        yield Row(f"{project}: its cases alone, U", grading.in_one_process(project))
        with grading.solved_handout(project) as handout:
            for way, whole, one in (("forked", 7, 0.8), ("spawned", 9, 1.2)):
                with grading.spawning(way == "spawned"):
                    yield from _in_a_handout(project, handout, way, whole, one)
    rate = game_speed.successors_per_second()
    yield Row("Maze game, successors a second", rate, None, game_speed.TARGET, "20,000")
    few, many = map(grading.copies_of_every_case, (1, 10))
    yield Row("10 times the cases: growth of time", many.wall / few.wall, 10 * LEEWAY)
    yield Row("10 times the cases: growth of memory", many.peak_mb / few.peak_mb, 10)


def authors(args: argparse.Namespace) -> Iterator[Row]:
    for project in PROJECTS:
        yield Row(
            f"{project}: verify, seconds", cost("grader.py", "verify", "-p", project).wall, 60
        )


def classes(args: argparse.Namespace) -> Iterator[Row]:
    small, large = args.students // 10, args.students
    alone, few = class_run.measure(small, jobs=1), class_run.measure(small, jobs=2)
    before = unit().cpu
    many = class_run.measure(large, jobs=2)
    each = many.cpu_seconds / large / ((before + unit().cpu) / 2)
    yield Row(f"{large:,} submissions, U of CPU each", each, 5)
    yield Row(f"{large:,} submissions, minutes", many.wall_seconds / 60, large / 100)
    yield Row(f"{large:,} submissions, peak MB", many.peak_mb)
    yield Row(
        f"{small:,} submissions, two jobs against one",
        alone.wall_seconds / few.wall_seconds,
        None,
        1.7,
    )
    yield Row(
        "10 times the students: growth of time", many.wall_seconds / few.wall_seconds, 10 * LEEWAY
    )
    yield Row("10 times the students: growth of memory", many.peak_mb / few.peak_mb, LEEWAY)


def main() -> int:
    parts = {part.__name__: part for part in (students, authors, classes)}
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("--only", choices=parts, action="append", help="may be repeated")
    parser.add_argument("--students", type=int, default=1000, help="in the larger class (1000)")
    args = parser.parse_args()
    print(f"U is {unit().wall:.3f} s here.\n", flush=True)
    measuring = (row for name in args.only or parts for row in parts[name](args))
    rows = list(tqdm(measuring, unit=" figures", leave=False, disable=None))
    headers = ["", "Measured", "Target", "Berkeley's", ""]
    print(tabulate([row.cells() for row in rows], headers, "github", disable_numparse=True))
    return int(not all(row.holds for row in rows))


if __name__ == "__main__":
    sys.exit(main())
