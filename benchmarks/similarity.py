"""How often `grader similar` raises a false alarm, and how often it finds a disguised copy.

Run it with `python -m benchmarks.similarity`. The solutions are each file of a reference, and each
alternative to it that was written as a whole file. Those made by editing the reference are copies.

The detector was not built on the rewrites of `disguises_held_out.py`. Once it is changed with them
in view, they measure nothing.
"""

from __future__ import annotations

import sys
from collections import Counter
from math import comb
from pathlib import Path

from benchmarks.disguises import DISGUISES, Disguise, renamed
from benchmarks.disguises_held_out import held_out
from benchmarks.disguises_thorough import THOROUGH
from grader.classroom.similarity.documents import Document, Reader
from grader.classroom.similarity.matches import LEAST_RUNS, find_matches
from grader.classroom.similarity.report import given_code
from grader.course.loading import load_course, load_project
from grader.course.model import Project

ROOT = Path(__file__).resolve().parents[1]


def solutions(project: Project, name: str) -> list[Document]:
    paths = [project.reference_folder / name, *project.staff_folder.glob(f"alternatives/*/{name}")]
    return [Document(path.parent.name, name, path.read_bytes()) for path in sorted(paths)]


def is_found(reader: Reader, peers: list[Document], original: Document, disguise: Disguise) -> bool:
    source = disguise(original.source.decode("utf-8")).encode("utf-8")
    matches = find_matches(reader, [*peers, Document("a copier", original.file, source)])
    return any(match.owners == {original.owner, "a copier"} for match in matches)


def main() -> int:
    disguises = [*DISGUISES, *THOROUGH, held_out]
    course = load_course(ROOT)
    counts: Counter[str] = Counter()
    for project in (load_project(course, name) for name in course.project_ids):
        if not project.template_folder.is_dir():
            continue
        reader = Reader(given_code(project))
        files = [solutions(project, name) for name in project.files]
        for match in find_matches(reader, [document for peers in files for document in peers]):
            counts["false alarms"] += 1
            print(project.id, match.sides[0][0].file, *sorted(match.owners), f"{match.share:.0%}")
        for peers in files:
            counts.update(pairs=comb(len(peers), 2), files=len(peers))
            for original in (d for d in peers if len(reader.work(d).runs) >= LEAST_RUNS):
                counts["long enough"] += 1
                source = original.source.decode("utf-8")
                counts["untouched"] += disguises[-1](source) == renamed(source)
                for disguise in disguises:
                    counts[disguise.__name__] += is_found(reader, peers, original, disguise)
    print(f"False alarms: {counts['false alarms']} in {counts['pairs']} pairs.")
    print(f"Copies found, of the {counts['long enough']} files in {counts['files']} long enough:")
    for disguise in disguises:
        found = counts[disguise.__name__]
        print(f"  {disguise.__name__:24}{found:4}{found / counts['long enough']:6.0%}")
    print(f"The last left {counts['untouched']} files unchanged but for their names.")
    return int(counts["false alarms"] > 0)


if __name__ == "__main__":
    sys.exit(main())
