"""`grader verify --mutate`: which small changes to the reference keep full marks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from importlib.util import decode_source
from typing import Any, NamedTuple

from grader.authoring.reach import differing, parts, reach, uses_in
from grader.authoring.variants import Variant, load_variants
from grader.authoring.verify.mutants import Mutant, mutants_of, slips_of
from grader.course.model import Project, Question
from grader.judge import scoring
from grader.judge.grading import Judge
from grader.judge.pool import Pool
from grader.submission.model import Submission, reference_submission
from grader.worker.protocol import GRADER_ERROR

TARGET = 0.9
_kills: Counter[str] = Counter()  # in a pool's process: the cases to try first


class MutationScore(NamedTuple):
    question: Question
    total: int
    survivors: list[Mutant]
    slips: int = 0
    surviving_slips: Sequence[Mutant] = ()


def mutate(
    project: Project, questions: Sequence[Question], jobs: int, only_slips: bool = False
) -> list[MutationScore]:
    """A mutant belongs to the questions whose own code it lies in, and any may catch it."""
    reference = reference_submission(project)
    solutions = [Variant("", tuple(q.id for q in project.questions), reference, False)]
    solutions += [v for v in load_variants(project) if not v.is_mistake and v.share == 1]
    todo, owners = [], []
    for solution in solutions:
        uses = uses_in(solution.submission)
        graded = {name for q in project.all_questions for name in parts(q, uses)}
        meant = [q for q in project.questions if q.id in solution.questions]
        own = {q.id: reach(parts(q, uses), uses, graded) for q in meant}
        reached = {q.id: reach(parts(q, uses), uses, set()) for q in meant}
        # What an alternative shares with the reference has been tried there.
        shared = set(uses) - differing(solution.submission, reference) if solution.name else ()
        for mutant in _mutants(solution, only_slips):
            name = f"{mutant.file.removesuffix('.py')}.{mutant.definition}"
            mine = [q.id for q in questions if name in own.get(q.id, ())]
            if mine and name not in shared:
                users = sorted(
                    (q for q in meant if name in reached[q.id]), key=lambda q: q.id not in mine
                )
                files = {**solution.submission.files, mutant.file: mutant.source}
                todo.append((mutant, Submission(files), users))
                owners.append(mine)
    with Pool(project, jobs) as pool:
        survived = pool.map("mutants", _survives, [call[1:] for call in todo])
    scores = []
    for question in questions:
        fates = [
            (t[0], alive) for t, ids, alive in zip(todo, owners, survived) if question.id in ids
        ]
        counts: list[Any] = []
        for is_slip in (False, True):
            sort = [(mutant, alive) for mutant, alive in fates if mutant.is_slip == is_slip]
            counts += [len(sort), [mutant for mutant, alive in sort if alive]]
        scores.append(MutationScore(question, *counts))
    return scores


def _mutants(solution: Variant, only_slips: bool) -> Iterator[Mutant]:
    for file, content in solution.submission.files.items():
        if file.endswith(".py"):
            source = decode_source(content)
            yield from slips_of(file, source, solution.name)
            if not (solution.name or only_slips):
                yield from mutants_of(file, source)


def _survives(judge: Judge, submission: Submission, questions: Sequence[Question]) -> bool:
    """A mutant that only crashes a check has lost no points, so it counts as a survivor."""
    for question in questions:
        verdicts = []
        for case in sorted(judge.cases(question), key=lambda case: -_kills[case.id]):
            verdict = judge.attempt(case, submission).verdict()
            if verdict.status == GRADER_ERROR:
                continue
            verdicts.append(verdict)
            if not verdict.passed and (case.weight or not question.adds_up):
                _kills[case.id] += 1
                return False
        if verdicts and scoring.share(question, verdicts) < 1:
            return False
    return True
