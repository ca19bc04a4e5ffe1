"""A question's `forbid`."""

from __future__ import annotations

from collections.abc import Mapping

from grader.course.model import Question
from grader.errors import UserError
from grader.judge.result import CaseResult
from grader.judge.runner import Runner


def forbidden_use(
    runner: Runner, question: Question, files: Mapping[str, bytes], provided: Mapping[str, bytes]
) -> CaseResult | None:
    raise UserError(f"{question.id}: `forbid` is not supported yet.")
