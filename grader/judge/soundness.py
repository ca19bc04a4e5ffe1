"""Refusing to put a project before students while its own solution loses points."""

from grader.errors import UserError
from grader.judge.result import Result


def shortfalls(reference: Result) -> list[str]:
    faults = []
    for question in reference.questions:
        if failed := next((case for case in question.cases if not case.passed), None):
            faults.append(f"{failed.id}: {failed.message or failed.status}")
        elif question.cases and not question.full_marks:  # a handout lacks the hidden ones
            faults.append(f"{question.id}: low score")
    return faults


def require_full_marks(reference: Result, consequence: str) -> None:
    if faults := "".join(f"\n  {fault}" for fault in shortfalls(reference)):
        raise UserError(
            f"{consequence}, as the reference solution itself falls short:{faults}\n"
            f"See why with: grader verify -p {reference.project}"
        )
