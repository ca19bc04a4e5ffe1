"""What a student should know about a question as a whole."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from grader.course.model import Limits, Project, Question
from grader.judge import scoring
from grader.judge.result import BY_HAND, CaseResult
from grader.judge.trial import NEAR_LIMIT
from grader.worker.protocol import GRADER_ERROR, SKIPPED


def notes_on(
    project: Project, question: Question, results: Mapping[str, list[CaseResult]], picked: bool
) -> Iterator[str]:
    cases = results[question.id]
    public = [case for case in cases if not case.hidden]
    if any(case.status == GRADER_ERROR for case in cases):
        yield "The grader itself failed here, so there is no score yet. Tell the course staff."
        return
    if question.answer or question.rubric:
        yield f"{BY_HAND} {question.answer or 'your code too'}."
    if not question.functions:
        return
    if not cases:
        yield "All of its cases are hidden, so it has no score until you hand it in."
        return
    if not all(case.passed for case in cases):
        yield from _prerequisites(project, question, results)
    failed = [case for case in cases if not case.passed]
    if failed and not picked and all(case.corner for case in failed):
        share = f"{question.corner_share:.0%}"
        yield f"Only corner cases fail, so you keep {share} of what the others earn."
    if skipped := [case for case in public if case.status == SKIPPED]:
        count = "1 more case was" if len(skipped) == 1 else f"{len(skipped)} more cases were"
        yield f"{count} {skipped[0].message}"
    if question.tests_of and len(public) == len(cases):
        yield "Its points come from the wrong solutions that your tests catch, which are hidden."
    if all(case.passed for case in public):
        if question.tiers and (measure := scoring.mean_measure(public)) is not None:
            name = question.measure[:1].upper() + question.measure[1:]
            yield f"{name}: {measure:.5g}.{'' if picked else _next_tier(question, measure)}"
        if (
            public
            and not picked
            and scoring.share(question, cases) < scoring.share(question, public)
        ):
            yield (
                "The hidden cases went worse than the public ones. They are of the same sort, so "
                "look for something that your code assumes of the public ones."
            )
    if slept := max((case.slept for case in public), default=0):
        yield f"Your code slept for {slept:g} s in a case, and that time counts too."
    yield from _near_limit(public, question.limits)


def _prerequisites(
    project: Project, question: Question, results: Mapping[str, list[CaseResult]]
) -> Iterator[str]:
    for other in (q.id for q in project.questions if q.id in question.depends):
        if other not in results:
            yield f"This builds on {other}: make sure that {other} passes."
        elif not all(case.passed for case in results[other]):
            yield f"This builds on {other}: fix {other} first."


def _near_limit(cases: Sequence[CaseResult], limits: Limits) -> Iterator[str]:
    warning = "and may run out of time on a slower machine."
    total = sum(case.seconds + case.slept for case in cases if case.passed)
    if slow := [case for case in cases if case.near_limit]:
        case = max(slow, key=lambda case: case.seconds)
        yield f"{case.id} took {case.seconds:.1f} s of the {limits.seconds:g} s allowed, {warning}"
    elif total > NEAR_LIMIT * limits.question_seconds:
        allowed = limits.question_seconds
        yield f"The cases took {total:.1f} s of the {allowed:g} s allowed, {warning}"


def _next_tier(question: Question, measure: float) -> str:
    beaten = [tier.name for tier in question.tiers if tier.name and tier.is_reached(measure)]
    text = f" You match {' and '.join(beaten)}." if beaten else ""
    missed = [tier for tier in question.tiers if not tier.is_reached(measure)]
    if not missed:
        return text
    tier = min(missed, key=lambda t: (t.share, bool(t.name), t.at_least or -(t.at_most or 0)))
    points = f"{scoring.points_for(question, tier.share):g} of {question.points:g} points"
    aim = f"To match {tier.name}" if tier.name else f"For {points}"
    return f"{text} {aim} it must be {tier.condition}."
