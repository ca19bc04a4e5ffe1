"""`grader verify --tiers`: whether right solutions keep their tiers on freshly drawn cases."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean, pstdev
from typing import NamedTuple

from tabulate import tabulate

from grader.authoring.generate.plan import fresh_hidden_cases
from grader.authoring.variants import Variant, load_variants
from grader.course.model import Project, Question
from grader.judge import scoring
from grader.judge.grading import Judge
from grader.judge.pool import Pool
from grader.submission.model import reference_submission

LEAST_HELD = 0.95


class TierResult(NamedTuple):
    question: Question
    solution: Variant
    measures: list[float]  # of each set that it passed
    held: float  # the share of sets on which it earned what it should


def measure_tiers(
    project: Project, questions: Sequence[Question], sets: int, jobs: int
) -> list[TierResult]:
    """Each set stands for the hidden cases of another course, with other random numbers too."""
    reference = Variant("the reference", (), reference_submission(project), is_mistake=False)
    right = [variant for variant in load_variants(project) if not variant.is_mistake]
    results = []
    with Pool(project, jobs) as pool:
        for question in (question for question in questions if question.tiers):
            solutions = [reference, *(each for each in right if question.id in each.questions)]
            calls = [(question, solutions, number) for number in range(1, sets + 1)]
            outcomes = pool.map(f"{question.id}: tiers", _on_fresh_set, calls)
            for solution, own in zip(solutions, zip(*outcomes)):
                measures = [measure for measure, _ in own if measure is not None]
                held = fmean(share == solution.share for _, share in own)
                results.append(TierResult(question, solution, measures, held))
    return results


def _on_fresh_set(
    judge: Judge, question: Question, solutions: Sequence[Variant], number: int
) -> list[tuple[float | None, float]]:
    cases = list(fresh_hidden_cases(judge, question, f"tiers {number}"))
    own = Judge(judge.project, runner=judge.runner, seed=number)
    outcomes = []
    for solution in solutions:
        verdicts = [own.attempt(case, solution.submission).verdict() for case in cases]
        outcomes.append((scoring.mean_measure(verdicts), scoring.share(question, verdicts)))
    return outcomes


def tier_faults(results: Sequence[TierResult]) -> list[str]:
    return [
        f"{each.question.id}: {each.solution.name} earns its {each.solution.share:.0%} on only "
        f"{each.held:.0%} of fresh sets. Move the tier, or measure over more cases."
        for each in results
        if each.held < LEAST_HELD
    ]


def tiers_text(results: Sequence[TierResult]) -> str:
    if not results:
        return "No question here is scored by tiers."
    rows = [
        [question.id, solution.name, f"{solution.share:.0%}", f"{held:.0%}"]
        + ([f"{f(measures):.4g}" for f in (fmean, pstdev, min, max)] if measures else [])
        for question, solution, measures, held in results
    ]
    header = ["", "Solution", "Share", "Held", "Mean", "Deviation", "Least", "Most"]
    return tabulate(rows, header, disable_numparse=True)
