"""Results as Gradescope's results.json.

Students may resubmit at will, so whatever they see at once must not depend on a hidden case. It is
made from a result that was complete before the first hidden case ran.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from grader.course.model import Question
from grader.judge.result import DEADLINE, QuestionResult, Result
from grader.judge.scoring import mean_measure
from grader.report.terminal import points, result_text

_NOT_A_VERDICT = "This is no verdict on your code. Ask the course staff to grade it again."


def results_json(public: Result, final: Result | None, questions: Iterable[Question] = ()) -> str:
    """`final` has the hidden cases too. None stands for a run that was cut off before them."""
    tests = [
        _feedback(public, question) for question in public.questions if not _is_written(question)
    ]
    if final:
        tests += [_points(question) for question in final.questions if not _is_written(question)]
        attention = [text for question in final.questions if (text := _attention(question))]
    else:
        attention = ["The run was cut off during the hidden cases."]
        tests.append(_after_publishing("Not graded", 0, public.max_score, attention[0], False))
    lines = [
        *(f"Note: {note}" for note in public.notes),
        *_standing(public),
        *(f"{q.id}: {note}" for q in public.questions if _is_written(q) for note in q.notes),
    ]
    score = sum(question.score or 0 for question in final.questions) if final else 0
    ranked = list(_leaderboard(public, questions))
    return _document(
        score, "\n".join(lines), tests, attention, ranked, confinement=public.confinement
    )


def _standing(public: Result) -> Iterator[str]:
    if not all(map(_is_written, public.questions)):
        extra = sum(q.score or 0 for q in public.questions if q.extra_credit)
        part = f", with {extra:g} of extra credit" if extra else ""
        yield f"On the public cases you have {points(public.score, public.max_score)} points{part}."
        yield "Your grade also rests on hidden cases, and shows once grades are published."
    if by_hand := sum(q.by_hand for q in public.questions if not q.extra_credit):
        yield f"Marking by a person can add {by_hand:g}, which this score leaves out."


def _leaderboard(public: Result, questions: Iterable[Question]) -> Iterator[dict[str, Any]]:
    cases = {question.id: question.cases for question in public.questions}
    for question in (question for question in questions if question.leaderboard):
        measure = mean_measure(cases[question.id])
        if measure is not None and all(case.passed for case in cases[question.id]):
            order = "asc" if question.tiers[0].at_least is None else "desc"
            name = f"{question.id}: {question.measure}"
            yield {"name": name, "value": round(measure, 4), "order": order}


def ungraded_json(cause: str, *, our_fault: bool) -> str:
    """Gradescope has no way to say "no score", so this is a zero that explains itself."""
    advice = _NOT_A_VERDICT if our_fault else "Put that right, and hand it in again."
    return _document(0, f"NOT GRADED: {cause}\n{advice}", [], [cause])


def _document(
    score: float,
    output: str,
    tests: list[dict[str, Any]],
    attention: list[str],
    leaderboard: Sequence[object] = (),
    **extra: str,
) -> str:
    # No execution_time: a hidden case's code could spell out its input in it.
    document = {
        "score": round(score, 6),
        "output": output,
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "extra_data": {"format": 1, "needs_attention": attention, **extra},
        "tests": tests,
        **({"leaderboard": leaderboard} if leaderboard else {}),
    }
    return json.dumps(document, indent=1, allow_nan=False) + "\n"


def _is_written(question: QuestionResult) -> bool:
    """Such a question is marked in Gradescope's own outline, and is no test."""
    return bool(question.by_hand) and not question.max_score


def _feedback(public: Result, question: QuestionResult) -> dict[str, Any]:
    return {
        "name": f"{question.id} {question.title}: public cases",
        "status": "passed" if question.full_marks else "failed",
        "output": result_text(public._replace(questions=(question,), notes=())),
        "visibility": "visible",
    }


def _points(question: QuestionResult) -> dict[str, Any]:
    counts = "{} of {} public and {} of {} hidden cases pass.".format(
        *question.tally(hidden=False), *question.tally(hidden=True)
    )
    return _after_publishing(
        f"{question.id} {question.title}",
        question.score or 0,
        0 if question.extra_credit else question.max_score,
        f"{counts}\n{_attention(question)}".strip(),
        question.full_marks,
    )


def _after_publishing(
    name: str, score: float, max_score: float, output: str, passed: bool
) -> dict[str, Any]:
    return {
        "name": name,
        "score": score,
        "max_score": max_score,
        "status": "passed" if passed else "failed",
        "output": output,
        "visibility": "after_published",
    }


def _attention(question: QuestionResult) -> str:
    if question.score is None:
        return f"NOT GRADED: the grader failed on {question.id}. {_NOT_A_VERDICT}"
    if any(case.reason == DEADLINE for case in question.cases):
        return f"Gradescope's time ran out before all cases of {question.id} had run."
    return f"{question.id}: {question.doubt}." if question.doubt else ""
