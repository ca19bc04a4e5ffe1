"""Whether each reference gets the same verdicts confined as unconfined, and at what cost.

Run it with `python -m benchmarks.confinement [PROJECT ...]`.
"""

from __future__ import annotations

import os
import sys
from pathlib import Path

from grader.course.loading import load_course, load_project
from grader.judge.grading import Judge
from grader.submission.model import Submission, reference_submission

ROOT = Path(__file__).resolve().parents[1]
REPEATS = 300


def cpu_seconds() -> float:
    """Of this process, and of those below it that have ended."""
    return sum(os.times()[:4])


def differing_cases(name: str) -> tuple[int, list[str]]:
    project = load_project(load_course(ROOT), name)
    verdicts = []
    for confined in (False, True):
        with Judge(project, confined=confined) as judge:
            cases = judge.grade(reference_submission(project)).cases
        verdicts.append({case.id: (case.status, case.measure) for case in cases})
    free, closed_in = verdicts
    return len(free), [case for case in free if free[case] != closed_in[case]]


def cost(confined: bool, repeats: int) -> float:
    """Start a judge, and run a case that ends at once."""
    project = load_project(load_course(ROOT), "search")
    began = cpu_seconds()
    with Judge(project, confined=confined) as judge:
        case = judge.cases(project.questions[0])[0]
        for _ in range(repeats):
            judge.attempt(case, Submission({}))
    return cpu_seconds() - began


def main() -> int:
    cost(False, 1)  # imports
    once = cost(True, 1) - cost(False, 1)
    each = (cost(True, REPEATS) - cost(False, REPEATS) - once) / REPEATS
    print(f"Confinement costs {once:.2f} s of CPU once, and {1000 * each:.1f} ms for each case.")
    failed = False
    for name in sys.argv[1:] or load_course(ROOT).project_ids:
        count, differing = differing_cases(name)
        print(f"{name}: {len(differing)} of {count} verdicts differ", *differing, flush=True)
        failed |= bool(differing)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
