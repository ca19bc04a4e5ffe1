"""Prints the figures in docs/projects/tracking.md, from real workers and the real checks.

From the course folder:  python -m reference.tracking.staff.measure sampling | tiers [SEEDS]
It exits with 1 if any solution earns other than it should.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import mean, stdev
from typing import Any

from tabulate import tabulate

from grader.api import Case
from grader.authoring.variants import Variant, load_variants
from grader.course.cases import build_case
from grader.course.loading import load_course, load_project
from grader.course.model import Question
from grader.judge import scoring
from grader.judge.grading import Judge
from grader.judge.result import FAILED, CaseResult
from grader.judge.trial import Trial
from grader.submission.model import provided_sources, reference_submission

HIDDEN_GAMES = 48
NOT_RANDOM = {"weigh", "joint_weigh", "estimate"}


def solutions(judge: Judge, name: str) -> Iterator[tuple[Question, Variant]]:
    project = judge.project
    question = next(question for question in project.questions if question.id == name)
    yield question, Variant("reference", (name,), reference_submission(project), False)
    yield from ((question, v) for v in load_variants(project) if name in v.questions)


def verdict(judge: Judge, question: Question, code: Variant, case: Case, seed: int) -> CaseResult:
    trial = Trial(judge.project, question, case)
    trial.run(judge.runner, {**code.submission.files, **provided_sources(judge.project)}, seed)
    return trial.verdict()


def sampling(judge: Judge, seeds: int) -> Iterator[dict[str, Any]]:
    """Each seed gives the solution other random numbers. Mistakes face the public cases alone."""
    for question, code in (*solutions(judge, "q7"), *solutions(judge, "q9")):
        cases, passes = list(judge.cases(question, hidden=not code.is_mistake)), 0
        for seed in range(seeds):
            for case in cases:
                if seed and case.kind in NOT_RANDOM and not code.is_mistake:
                    continue
                result = verdict(judge, question, code, case, seed)
                # A time-out on a busy machine must not count as catching a mistake.
                if result.status == FAILED or not (result.passed or code.is_mistake):
                    cases.insert(0, cases.pop(cases.index(case)))  # likely to fail again
                    break
            else:
                passes += 1
        due = 0 if code.is_mistake else seeds
        yield {"": question.id, "solution": code.name, "passes": passes, "ok": passes == due}


def tiers(judge: Judge, seeds: int) -> Iterator[dict[str, Any]]:
    """Each seed stands for one renewal of the hidden games."""
    sys.path.append(str(judge.project.reference_folder))
    from .generators_hunts import game

    games = [game(Random(number), 0.5) for number in range(seeds * HIDDEN_GAMES)]
    for question, code in solutions(judge, "q4"):
        if code.is_mistake:
            continue
        path = judge.project.folder / "q4/game.yaml"
        cases = (build_case(judge.project, question, data, path) for data in games)
        results = [verdict(judge, question, code, case, 0) for case in cases]
        sets = [results[start::seeds] for start in range(seeds)]
        means = [scoring.mean_measure(one) or 0 for one in sets]
        yield {
            "solution": code.name,
            "share": code.share,
            "least": min(means),
            "mean": mean(means),
            "most": max(means),
            "sd of a set": stdev(result.measure or 0 for result in results) / HIDDEN_GAMES**0.5,
            "ok": all(scoring.share(question, one) == code.share for one in sets),
        }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["sampling", "tiers"])
    parser.add_argument("seeds", type=int, nargs="?")
    arguments = parser.parse_args()
    table, seeds = {"sampling": (sampling, 200), "tiers": (tiers, 10)}[arguments.table]
    with Judge(load_project(load_course(Path(__file__).resolve().parents[3]), "tracking")) as judge:
        rows = list(table(judge, arguments.seeds or seeds))
    print(tabulate(rows, "keys", floatfmt=".3f"))
    return 0 if all(row["ok"] for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
