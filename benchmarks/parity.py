"""Proof that sharing a worker changes no verdict, on every reference, mistake and alternative.

Run it with `python -m benchmarks.parity [PROJECT]...`. Each is graded on its questions' public and
hidden cases twice: as usual, and with a new worker for every case.
"""

from __future__ import annotations

import os
import sys
from unittest import mock

from benchmarks.timing import ROOT
from grader.authoring.variants import Variant, load_variants
from grader.course.loading import load_course, load_project
from grader.judge.grading import Judge
from grader.judge.pool import Pool
from grader.submission.model import reference_submission


def verdicts(judge: Judge, variant: Variant) -> dict[str, str]:
    questions = [judge.project.question(name) for name in variant.questions]
    result = judge.grade(variant.submission, questions, redact=False)
    return {case.id: f"{case.status} {case.reason} {case.measure}" for case in result.cases}


def main(names: list[str]) -> int:
    course, differences = load_course(ROOT), 0
    for name in names or course.project_ids:
        project = load_project(course, name)
        questions = tuple(question.id for question in project.questions)
        reference = Variant("reference", questions, reference_submission(project), False)
        variants, ways = [reference, *load_variants(project)], []
        for fresh in ("", "1"):
            with mock.patch.dict(os.environ, GRADER_FRESH=fresh), Pool(project, 2) as pool:
                ways.append(pool.map(name, verdicts, [(variant,) for variant in variants]))
        for variant, shared, apart in zip(variants, *ways):
            for case in (case for case in shared if shared[case] != apart[case]):
                print(f"{name}, {variant.name}, {case}: {shared[case]}; but alone, {apart[case]}")
                differences += 1
        print(f"{name}: {len(variants)} solutions, {sum(map(len, ways[0]))} verdicts", flush=True)
    print(f"{differences} verdicts differ.")
    return int(differences > 0)


if __name__ == "__main__":
    from benchmarks import parity  # by this name the pool's processes can find `verdicts`

    sys.exit(parity.main(sys.argv[1:]))
