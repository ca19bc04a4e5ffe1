"""`grader verify --mutate`: which small changes to the reference keep full marks."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Mapping, Sequence
from importlib.util import decode_source
from typing import NamedTuple

from grader.authoring.verify.mutants import Mutant, mutants_of
from grader.course.model import Project, Question
from grader.judge import scoring
from grader.judge.grading import Judge
from grader.judge.pool import Pool
from grader.submission.model import Submission, reference_submission
from grader.worker.protocol import GRADER_ERROR

TARGET = 0.9
_kills: Counter[str] = Counter()  # in a pool's process: the cases to try first

Uses = Mapping[str, set[str]]  # for each `module.name` or `module.Class.method`, those it uses


class MutationScore(NamedTuple):
    question: Question
    total: int
    survivors: list[Mutant]


def mutate(project: Project, questions: Sequence[Question], jobs: int) -> list[MutationScore]:
    """A mutant belongs to the questions whose own code it lies in, and any may catch it."""
    files = reference_submission(project).files
    sources = {name: decode_source(files[name]) for name in files if name.endswith(".py")}
    uses = _uses(sources)
    graded = {name for q in project.all_questions for name in _parts(q, uses)}
    own = {q.id: _reach(_parts(q, uses), uses, graded) for q in project.questions}
    reach = {q.id: _reach(_parts(q, uses), uses, set()) for q in project.questions}
    todo, owners = [], []
    for mutant in (m for file, source in sources.items() for m in mutants_of(file, source)):
        name = f"{mutant.file.removesuffix('.py')}.{mutant.definition}"
        if mine := [q.id for q in questions if name in own[q.id]]:
            users = [q for q in project.questions if name in reach[q.id]]
            todo.append((mutant, sorted(users, key=lambda q: q.id not in mine)))
            owners.append(mine)
    with Pool(project, jobs) as pool:
        survived = pool.map("mutants", _survives, todo)
    tallies = []
    for question in questions:
        fates = [
            (m, alive) for (m, _), ids, alive in zip(todo, owners, survived) if question.id in ids
        ]
        tallies.append(
            MutationScore(question, len(fates), [mutant for mutant, alive in fates if alive])
        )
    return tallies


def _survives(judge: Judge, mutant: Mutant, questions: Sequence[Question]) -> bool:
    """A mutant that only crashes a check has lost no points, so it counts as a survivor."""
    submission = Submission({**judge.reference.files, mutant.file: mutant.source})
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


def _parts(question: Question, uses: Uses) -> set[str]:
    """A question's functions; for a whole class, its methods."""
    return {name for name in uses for f in question.functions if f"{name}.".startswith(f"{f}.")}


def _reach(start: set[str], uses: Uses, barred: set[str]) -> set[str]:
    reached, waiting = set(start), list(start)
    while waiting:
        new = uses[waiting.pop()] - reached - barred
        reached |= new
        waiting += new
    return reached


def _uses(sources: Mapping[str, str]) -> Uses:
    """By name alone: a name means this module's definition if it has one, else any other's."""
    bodies: dict[str, list[ast.AST]] = {}
    members: dict[str, set[str]] = {}
    for file, source in sources.items():
        module = file.removesuffix(".py")
        for node in ast.parse(source).body:
            if isinstance(node, ast.ClassDef):
                owner = f"{module}.{node.name}"
                methods = {
                    f"{owner}.{m.name}": m for m in node.body if isinstance(m, ast.FunctionDef)
                }
                bodies[owner] = [*node.bases, *(p for p in node.body if p not in methods.values())]
                bodies |= {name: [method] for name, method in methods.items()}
                members |= {owner: set(methods), **{name: {owner} for name in methods}}
            elif isinstance(node, ast.FunctionDef):
                bodies[f"{module}.{node.name}"] = [node]
            elif name := next((n.id for n in ast.walk(node) if isinstance(n, ast.Name)), ""):
                bodies.setdefault(f"{module}.{name}", []).append(node)
    uses = {}
    for name, nodes in bodies.items():
        module = name.partition(".")[0]
        words = {getattr(n, "id", getattr(n, "attr", "")) for node in nodes for n in ast.walk(node)}
        local = {word for word in words if f"{module}.{word}" in bodies}
        uses[name] = members.get(name, set()) | {f"{module}.{word}" for word in local}
        uses[name] |= {other for other in bodies if other.partition(".")[2] in words - local}
    return uses
