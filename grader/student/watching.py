"""`grader watch`: regrading what each save bears on."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from grader.course.model import Question
from grader.errors import UserError
from grader.judge.grading import Judge
from grader.judge.result import QuestionResult
from grader.report.terminal import points, question_lines
from grader.submission.model import Submission

_POLL_SECONDS, _REST_SECONDS = 0.01, 0.002
_WHOLE_FILE = ("syntax", "missing_file")


def saves(folder: Path) -> Iterator[None]:
    """At once, and then whenever the folder's files have changed and come to rest."""
    graded = earlier = None
    while True:
        state = _state(folder)
        if graded is None or graded != state == earlier:
            graded = state
            yield
        earlier = state
        time.sleep(_POLL_SECONDS if state == graded else _REST_SECONDS)


def _state(folder: Path) -> dict[str, tuple[int, int]]:
    state = {}
    for entry in os.scandir(folder):
        with suppress(FileNotFoundError):  # an editor's passing copy
            state[entry.name] = (entry.stat().st_mtime_ns, entry.stat().st_size)
    return state


class Watch:
    def __init__(self, judge: Judge, questions: Sequence[Question], command: str) -> None:
        self._judge, self._command = judge, command
        self._questions = [question for question in questions if question.functions]
        if not self._questions:
            raise UserError("There are no cases to run: a person marks this.")
        self._seen: Mapping[str, bytes] | None = None
        self._graded: Mapping[str, bytes] = {}
        self._results: dict[str, QuestionResult] = {}

    def is_new(self, submission: Submission) -> bool:
        seen, self._seen = self._seen, submission.files
        return seen != submission.files

    def regrade(self, submission: Submission) -> Iterator[str]:
        """What to print, as soon as it is known: changed scores, and the next failure."""
        is_shown = False
        for question in self._affected(submission.files) or self._questions:
            (result,) = self._judge.grade(submission, [question], public_only=True).questions
            report = "\n".join(question_lines(result, self._command))
            if result.failures and result.failures[0].reason in _WHOLE_FILE:
                yield report  # perhaps it was only half saved, so the scores stand
                self._graded = {}
                return
            if line := _change(self._results.get(question.id), result):
                yield line
            self._results[question.id] = result
            if not (result.full_marks or is_shown):
                is_shown = True
                yield f"\n{report}\n"
        self._graded = submission.files
        results = [self._results[question.id] for question in self._questions]
        if not is_shown and (left := [result for result in results if not result.full_marks]):
            yield "\n".join(["", *question_lines(left[0], self._command), ""])
        earned = sum(result.score or 0 for result in results)
        yield f"Total: {points(earned, sum(result.max_score for result in results))}"

    def _affected(self, files: Mapping[str, bytes]) -> list[Question]:
        """Those whose own function was edited come first."""
        old = self._graded
        changed = {name for name in {*files, *old} if files.get(name) != old.get(name)}
        if not old or not all(name.endswith(".py") for name in changed):
            return list(self._questions)
        for _ in files:  # a file that names a changed module has changed with it
            named = re.compile(
                rf"\b({'|'.join(re.escape(Path(n).stem) for n in changed)})\b".encode()
            )
            changed |= {name for name in files if changed and named.search(files[name])}
        functions = {question.id: question.functions for question in self._judge.project.questions}
        affected = [
            question
            for question in self._questions
            for built_on in (question.id, *question.depends)
            if any(f"{f.partition('.')[0]}.py" in changed for f in functions.get(built_on, ()))
        ]
        unique = {question.id: question for question in affected}.values()
        return sorted(unique, key=lambda q: _own_code(q, files) == _own_code(q, old))


def _own_code(question: Question, files: Mapping[str, bytes]) -> list[bytes]:
    names = (function.split(".") for function in question.functions)
    return [
        match[0]
        for module, *rest in names
        for match in re.finditer(
            rf"(?ms)^(def|class) {rest[0] if rest else ''}\b.*?(?=^(def|class) |\Z)".encode(),
            files.get(f"{module}.py", b""),
        )
    ]


def _change(before: QuestionResult | None, now: QuestionResult) -> str:
    score, (passed, total) = points(now.score, now.max_score), now.tally(False)
    if before is None:
        return f"{now.id} {now.title}: {score}"
    if (before.score, before.tally(False)) == (now.score, (passed, total)):
        return ""
    cases = f"{before.tally(False)[0]} -> {passed} of {total} cases pass"
    return f"{now.id} {now.title}: {points(before.score, now.max_score)} -> {score} ({cases})"
