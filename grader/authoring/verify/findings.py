"""`grader verify`: proof that a project's cases tell right from wrong."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import NamedTuple

from grader.authoring.generate.diagnoses import (
    VariantResult,
    essentials,
    pairs,
    signatures_of,
)
from grader.authoring.generate.expected import summary
from grader.authoring.template.write import outdated_files, stub_sources
from grader.authoring.variants import load_variants
from grader.authoring.verify.audits import (
    HEADROOM,
    audit_question,
    limit_faults,
    measures,
    seed_faults,
    try_variant,
)
from grader.course.cases import load_cases
from grader.course.model import Project, Question
from grader.errors import short_path
from grader.judge import scoring
from grader.judge.diagnosis import read_diagnoses
from grader.judge.pool import Pool
from grader.judge.result import CaseResult
from grader.submission.model import Submission, reference_submission
from grader.worker.protocol import GRADER_ERROR


class Findings(NamedTuple):
    question: Question
    reference: list[CaseResult]
    results: list[VariantResult]
    faults: list[str]
    unverified: list[str]
    page_flaws: list[str]  # they cost no points, so they are no faults


def project_faults(project: Project) -> Iterator[str]:
    for path in outdated_files(project):
        yield f"{short_path(path)} is out of date. Run: grader template"
    read = {q.id for q in project.all_questions}
    read |= {f"{question}/hidden" for question in read}
    for folder in sorted({path.parent for path in project.folder.glob("*/**/*.y*ml")}):
        name = folder.relative_to(project.folder).as_posix()
        if name not in read and name.split("/")[0] != "data":
            yield f"{short_path(folder)} is no question's folder, so its cases never run."


def verify(
    project: Project, questions: Sequence[Question], seeds: int, jobs: int
) -> list[Findings]:
    questions = [question for question in questions if question.functions]
    template = Submission(stub_sources(project))
    todo = pairs(questions, load_variants(project))
    with Pool(project, jobs) as pool:
        audits = pool.map("reference", audit_question, [(q, template) for q in questions])
        tries = pool.map("mistakes and alternatives", try_variant, todo)
        results = [tried for tried, _ in tries]
        findings = {}
        for question, audit in zip(questions, audits):
            own = [tried for tried in results if tried.question.id == question.id]
            faults = audit.faults + [fault for tried in own for fault in _variant_faults(tried)]
            faults += _unearned_rungs(question, [audit.reference, *(t.result.cases for t in own)])
            listed = load_cases(project, question)
            unverified = [case.id for case in listed if case.world.get("is_unverified")]
            flaws = [f for tried, some in tries if tried.question.id == question.id for f in some]
            findings[question.id] = Findings(
                question, audit.reference, own, faults, unverified, flaws
            )
        # A question that is already at fault would only repeat it under each seed.
        sound = [found for found in findings.values() if not found.faults]
        timed = [call for found in sound for call in _near_limits(project, found)]
        for call, faults in zip(timed, pool.map("limits", limit_faults, timed)):
            findings[call[0].id].faults.extend(faults)

    def reseeded(seed: int) -> list[tuple[str, str]]:
        with Pool(project, 1, seed=seed) as own:
            return own.call(seed_faults, [found.question for found in sound], results)

    with ThreadPoolExecutor(jobs) as threads:
        for name, fault in chain.from_iterable(threads.map(reseeded, range(1, seeds + 1))):
            findings[name].faults.append(fault)
    stored = read_diagnoses(project)
    for found in sound:
        current = signatures_of(project, found.question, found.results)
        if current["mistakes"] and essentials(current) != essentials(
            stored.get(found.question.id, {})
        ):
            found.faults.append("its diagnoses are stale. Run: grader generate")
    return list(findings.values())


def _unearned_rungs(question: Question, runs: Sequence[Sequence[CaseResult]]) -> Iterator[str]:
    passed = (cases for cases in runs if all(case.passed for case in cases))
    means = [scoring.mean_measure([case for case in cases if not case.hidden]) for cases in passed]
    for tier in (tier for tier in question.tiers if tier.name):
        if not any(mean is not None and tier.is_reached(mean) for mean in means):
            yield f"neither the reference nor an alternative reaches the house result {tier.name}."


def _variant_faults(tried: VariantResult) -> Iterator[str]:
    variant, result = tried.variant, tried.result
    if crashes := [case for case in result.cases if case.status == GRADER_ERROR]:
        yield f"{variant.name}, on {crashes[0].id}: {crashes[0].message}"
    elif variant.is_mistake:
        if tried.share == 1:
            yield f"no public case catches the mistake {variant.name}. Try: grader generate"
        elif (
            all(
                case.passed
                for case in result.cases
                if not case.hidden and (case.weight or case.required)
            )
            and not tried.question.tiers
            and any(c.weight and not c.hidden for c in result.cases)
        ):
            yield f"only hidden cases catch the mistake {variant.name}."
        elif variant.near_miss and (
            failed := [c.id for c in result.cases if not (c.passed or c.corner)]
        ):
            yield f"the near miss {variant.name} fails {failed[0]}, which is no corner case."
        elif (
            not variant.near_miss
            and not tried.question.tiers
            and all(c.passed or c.corner for c in result.cases)
        ):
            yield (
                f"only corner cases catch {variant.name}, so it keeps most of the points. If that "
                "is fair, give it `near_miss: true`; otherwise add an ordinary case."
            )
    elif tried.share != variant.share:
        cause = (
            f" It fails {result.failures[0].id}: {summary(result.failures[0])}"
            if result.failures
            else ""
        )
        yield (
            f"the alternative {variant.name} earns {tried.share:.0%}, not {variant.share:.0%}"
            f"{measures(tried.question, result.cases)}.{cause}"
        )


def _near_limits(
    project: Project, found: Findings
) -> Iterator[tuple[Question, str, Submission, Sequence[CaseResult]]]:
    limits = found.question.limits
    right: list[tuple[str, Submission, Sequence[CaseResult]]]
    right = [("the reference", reference_submission(project), found.reference)]
    right += [
        (s.variant.name, s.variant.submission, s.result.cases)
        for s in found.results
        if not s.variant.is_mistake and s.variant.share
    ]
    for name, code, cases in right:
        seconds = [case.seconds for case in cases]
        if (
            max(max(seconds) / limits.seconds, sum(seconds) / limits.question_seconds) * HEADROOM
            > 1
        ):
            yield found.question, name, code, cases
