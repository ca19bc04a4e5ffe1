"""Feeding a check nonsense, which it must neither crash on nor accept."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from grader.api import Case, Opaque, show
from grader.api.comparing import unpacked
from grader.authoring.verify.fake_workers import Call, Scripted, Transcript
from grader.course.kinds import kind_class
from grader.course.model import Project, Question
from grader.judge.result import CaseResult
from grader.judge.trial import Trial
from grader.worker.protocol import GRADER_ERROR

_NEVER_RIGHT = ("\0junk", math.nan, Opaque("junk"), [Opaque("junk")], {"\0junk": math.nan})
_ODD: tuple[Any, ...] = (
    None,
    "\0junk",
    math.nan,
    math.inf,
    -1,
    0,
    10**30,
    1e308,
    [],
    {},
    Opaque("junk"),
)
_MOST_ANSWERS = 150
_MOST_REPLAYED_CALLS = 10_000


def junk_faults(
    project: Project, question: Question, case: Case, right: Transcript
) -> Iterator[str]:
    """At most one fault of each sort. `right` is how the reference passed the case."""

    def verdict(calls: Sequence[Call], answer: Any) -> CaseResult:
        trial = Trial(kind_class(project, case.kind), question, case)
        trial.run(Scripted(calls, answer), {})
        return trial.verdict()

    # A kind that judges only the calls may ignore the answer, but not the lack of both.
    scripts = [[], right.calls] if right.calls and right.answer is not None else [[]]
    for calls in scripts:
        if accepted := [junk for junk in _NEVER_RIGHT if verdict(calls, junk).passed]:
            yield f"the check of {case.id} accepts the junk answer {show(accepted[0])}."
            break
    damaged = list(islice(_damaged(right.answer), _MOST_ANSWERS))
    stride = 1 + len(damaged) * len(right.calls) // _MOST_REPLAYED_CALLS
    attempts: list[tuple[list[Call], Any]] = (
        [([], answer) for answer in (*_ODD, right.answer)] if right.calls else []
    )
    attempts += [(right.calls, answer) for answer in damaged[::stride]]
    first_calls = {call.name: index for index, call in reversed(list(enumerate(right.calls)))}
    for index in first_calls.values():
        name, arguments, _ = right.calls[index]
        for position, argument in enumerate(arguments):
            for odd in islice(_damaged(argument), 3 * len(_ODD)):
                call = Call(name, [*arguments[:position], odd, *arguments[position + 1 :]])
                attempts.append(([*right.calls[:index], call], None))
    for calls, answer in attempts:
        if (result := verdict(calls, answer)).status == GRADER_ERROR:
            is_call = calls and not calls[-1].reply
            junk = (
                f"{calls[-1].name}{show(tuple(calls[-1].arguments))}" if is_call else show(answer)
            )
            yield f"{case.id}, given the junk {junk}: {result.message}"
            break


def _damaged(value: Any, depth: int = 0) -> Iterator[Any]:
    """The value with one part replaced, missing or doubled."""
    yield from _ODD
    value = unpacked(value)
    if depth > 4 or not value:
        return
    if isinstance(value, dict):
        key = next(iter(value))
        yield {k: v for k, v in value.items() if k != key}
        yield {**value, "\0junk": value[key]}
        for key in islice(value, 3 if depth == 0 else 1):
            yield from ({**value, key: part} for part in _damaged(value[key], depth + 1))
    elif isinstance(value, list | tuple):
        yield from (value[1:], value[:-1], [*value, value[-1]], value[::-1])
        for index in range(len(value)) if len(value) <= 3 and depth < 2 else [0]:
            for part in _damaged(value[index], depth + 1):
                yield type(value)([*value[:index], part, *value[index + 1 :]])
