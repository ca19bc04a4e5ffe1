"""How often `grader similar` raises a false alarm, and how often it finds a disguised copy.

Run it with `python -m benchmarks.similarity`. The solutions are each file of a reference, and each
alternative to it that was written as a whole file. Those made by editing the reference are copies.
"""

from __future__ import annotations

import itertools
import sys
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks.disguises import DISGUISES
from grader.classroom.similarity.matches import LEAST_RUNS, Detector, Document
from grader.classroom.similarity.report import given_code
from grader.course.loading import load_course, load_project
from grader.course.model import Project

ROOT = Path(__file__).resolve().parents[1]


def solutions(project: Project, name: str) -> list[Document]:
    paths = [project.reference_folder / name, *project.staff_folder.glob(f"alternatives/*/{name}")]
    return [Document(path.parent.name, name, path.read_bytes()) for path in sorted(paths)]


def main() -> int:
    course = load_course(ROOT)
    counts: Counter[str] = Counter()
    shares = []
    for project in (load_project(course, name) for name in course.project_ids):
        if not project.template_folder.is_dir():
            continue
        detector = Detector(given_code(project))
        for name in project.files:
            documents = solutions(project, name)
            runs = [detector.own_runs(document) for document in documents]
            for match in detector.matches(documents, []):
                counts["false alarms"] += 1
                print(project.id, name, match.first.owner, match.second.owner, f"{match.share:.0%}")
            for first, second in itertools.combinations(runs, 2):
                counts["pairs"] += 1
                if (shorter := min(len(first), len(second))) >= LEAST_RUNS:
                    shares.append(len(np.intersect1d(first, second)) / shorter)
            for document, own in zip(documents, runs):
                counts["files"] += 1
                if len(own) >= LEAST_RUNS:
                    counts["long enough"] += 1
                    for disguise in DISGUISES:
                        source = disguise(document.source.decode("utf-8")).encode("utf-8")
                        copy = Document("a copier", name, source)
                        counts[disguise.__name__] += len(detector.matches([document, copy], []))
    print(f"False alarms: {counts['false alarms']} in {counts['pairs']} pairs.")
    print(f"Of the {len(shares)} pairs long enough to report, the closest share {max(shares):.0%}.")
    print(f"Copies found, of the {counts['long enough']} files in {counts['files']} long enough:")
    for disguise in DISGUISES:
        print(f"  {disguise.__name__:24}{counts[disguise.__name__]:4}")
    return int(counts["false alarms"] > 0)


if __name__ == "__main__":
    sys.exit(main())
