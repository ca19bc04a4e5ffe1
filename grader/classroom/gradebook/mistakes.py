"""Which submissions fail alike. Hidden cases tell mistakes apart, and are never quoted."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.classroom.people import some
from grader.judge.result import CaseResult, QuestionResult, Result
from grader.worker.protocol import ERROR, NOT_IMPLEMENTED, TIMEOUT

# One of these spoils a whole file, and with it each of the file's questions.
_WHOLE_FILE = ("syntax", "missing_file")
_INITIALS = re.compile(r"\b[b-df-hj-np-tv-xz]{2,4}\b")  # a word with no vowel
_PLACES = re.compile(r",? (on |at )?(cell \d+, )?line \d+| at 0x[0-9a-f]+")


class Mistake(NamedTuple):
    id: str
    questions: tuple[str, ...]
    name: str
    example: str


def mistakes_in(result: Result, hidden: Mapping[str, CaseResult]) -> list[Mistake]:
    found: dict[object, tuple[tuple[str, ...], str, str]] = {}
    for question in result.questions:
        if not question.full_marks and question.score is not None:
            key, name, example = _describe(question, hidden)
            questions = found[key][0] if key in found else ()
            found[key] = (*questions, question.id), name[:160], example[:300]
    return [
        Mistake(hashlib.sha256(ascii([key, rest[0]]).encode("ascii")).hexdigest()[:12], *rest)
        for key, rest in found.items()
    ]


def _describe(
    question: QuestionResult, hidden: Mapping[str, CaseResult]
) -> tuple[object, str, str]:
    """What tells this mistake from others, its name, and what the student was told."""
    failed = tuple((case.id, case.status) for case in question.cases if not case.passed)
    if not question.failures:
        count = f"{len(failed)} hidden case{'s' * (len(failed) > 1)}"
        names = some([id.rpartition("/")[2] for id, _ in failed])
        name = f"Fails only {count}: {names}" if failed else "Below the top tier"
        ways = tuple(_way(hidden[id]) for id, _ in failed if id in hidden)
        return (question.id, failed, ways, question.score), name, ""
    first = question.failures[0]
    message = _PLACES.sub("", first.message)
    told = f"{first.id}: {first.message}"
    if first.reason in _WHOLE_FILE:
        return message, _sentence(message), first.message
    if first.status == NOT_IMPLEMENTED:
        return (question.id, NOT_IMPLEMENTED), "Not written", first.message
    error = message.removeprefix("your code raised ") if first.status == ERROR else ""
    if question.mistake:
        name = _sentence(_INITIALS.sub(lambda m: m[0].upper(), question.mistake.replace("_", " ")))
        return (question.id, question.mistake, error), name, question.diagnosis
    if error and first.frames and first.frames[-1].function == "<module>":
        return message, f"The file fails to load: {error}", first.message
    if error:
        return (question.id, first.id, error), _sentence(error), told
    if first.status == TIMEOUT:
        return (question.id, first.id, TIMEOUT), f"Runs out of time on {first.id}", told
    answers = tuple(map(_way, question.failures))
    is_short = first.yours and first.expected and len(first.yours + first.expected) < 60
    name = f"gives {first.yours}, not {first.expected}" if is_short else message
    return answers, f"On {first.id.partition('/')[2]}: {name}", told


def _way(case: CaseResult) -> tuple[object, ...]:
    return case.id, case.reason, case.yours or _PLACES.sub("", case.message)


def _sentence(text: str) -> str:
    first, space, rest = text.partition(" ")
    return (first.capitalize() if first.isalpha() and first.islower() else first) + space + rest


@dataclass
class Tally:
    """Takes results one at a time, so that a large class needs no more memory."""

    mistakes: dict[str, Mistake] = field(default_factory=dict)
    who: dict[str, list[str]] = field(default_factory=dict)

    def add(self, student: str, mistakes: Iterable[Mistake]) -> None:
        for mistake in mistakes:
            self.mistakes.setdefault(mistake.id, mistake)
            self.who.setdefault(mistake.id, []).append(student)

    def commonest(self) -> list[tuple[Mistake, list[str]]]:
        pairs = [(mistake, self.who[id]) for id, mistake in self.mistakes.items()]
        return sorted(pairs, key=lambda pair: -len(pair[1]))
