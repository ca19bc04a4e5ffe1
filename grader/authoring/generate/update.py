"""`grader generate`: drawn cases, `expected` from the reference, aimed cases, diagnoses."""

from __future__ import annotations

import secrets
from collections.abc import Iterator, Sequence

from grader.authoring.course_files import read_text
from grader.authoring.generate.counterexamples import aim
from grader.authoring.generate.diagnoses import (
    diagnoses_text,
    grade_variants,
    pairs,
    signatures_of,
    spread,
)
from grader.authoring.generate.plan import Change, plan_cases
from grader.authoring.variants import load_variants
from grader.course.contents import DIAGNOSES
from grader.course.model import Project, Question
from grader.errors import UserError, short_path
from grader.files import write_atomically
from grader.judge import diagnosis
from grader.judge.pool import Pool

SEED_FILE = "hidden_seed"
_LEAST_SEED_CHARACTERS = 16


def fresh_seed() -> str:
    return secrets.token_hex(16)


def stored_seed(project: Project) -> str:
    path = project.staff_folder / SEED_FILE
    return read_text(path).strip() if path.exists() else ""


def generate(project: Project, questions: Sequence[Question], jobs: int) -> Iterator[Change]:
    """Make the changes, yielding each. A fault in one step leaves that step's files untouched."""
    yield from _update_cases(project, questions, stored_seed(project) or fresh_seed(), False, jobs)
    yield from update_diagnoses(project, questions, jobs)


def renew_hidden(project: Project, seed: str, jobs: int) -> Iterator[Change]:
    """New hidden cases, also for the questions that are switched off for now."""
    if len(seed) < _LEAST_SEED_CHARACTERS:
        raise UserError(
            f"A seed of under {_LEAST_SEED_CHARACTERS} characters could be guessed. "
            "Leave it out to get a random one."
        )
    return _update_cases(project, project.all_questions, seed, True, jobs)


def _update_cases(
    project: Project, questions: Sequence[Question], seed: str, hidden_only: bool, jobs: int
) -> Iterator[Change]:
    with Pool(project, jobs) as pool:
        plans = pool.map("cases", plan_cases, [(q, seed, hidden_only) for q in questions])
    changes = [change for plan in plans for change in plan]
    if seed != stored_seed(project):
        path = project.staff_folder / SEED_FILE
        verb = "changed" if path.exists() else "added"
        changes.insert(0, Change(verb, path, f"{seed}\n".encode(), "keep it secret"))
    return applied(changes)


def applied(changes: list[Change]) -> Iterator[Change]:
    for change in changes:
        if change.content is not None:
            write_atomically(change.path, change.content)
        elif change.verb == "removed":
            change.path.unlink()
    return iter(changes)


def update_diagnoses(
    project: Project, questions: Sequence[Question], jobs: int, aiming: bool = True
) -> Iterator[Change]:
    variants = load_variants(project)
    mistakes = [variant for variant in variants if variant.is_mistake]
    right = [variant for variant in variants if not variant.is_mistake]
    with Pool(project, jobs) as pool:
        results = grade_variants(pool, pairs(questions, mistakes))
        hunts = [
            (s.question, s.variant, [variant for _, variant in pairs([s.question], right)])
            for s in results
            if aiming and s.share == 1
        ]
        aimed = pool.map("aimed cases", aim, hunts)
    yield from applied(aimed)
    if grown := {change.path.parent.name for change in aimed if change.content}:
        with Pool(project, jobs) as pool:
            again = pairs([question for question in questions if question.id in grown], mistakes)
            results = [s for s in results if s.question.id not in grown]
            results += grade_variants(pool, again)
    with Pool(project, jobs) as pool:
        results += grade_variants(pool, spread(project, questions, mistakes))
    stored = diagnosis.read_diagnoses(project)
    recorded = stored | {q.id: signatures_of(project, q, results) for q in questions}
    recorded = {q.id: recorded[q.id] for q in project.all_questions if q.id in recorded}
    if recorded != stored:
        content = diagnoses_text(recorded).encode("utf-8")
        verb = "changed" if stored else "added"
        yield from applied([Change(verb, project.folder / DIAGNOSES, content)])


def change_line(change: Change) -> str:
    return f"{change.verb:8}{short_path(change.path)}" + (
        f": {change.detail}" if change.detail else ""
    )
