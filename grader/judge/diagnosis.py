"""Recognising a known mistake by which public cases fail, and for what reasons."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from grader.course.contents import DIAGNOSES
from grader.course.model import Project
from grader.errors import UserError, short_path
from grader.judge.result import CaseResult
from grader.worker.protocol import ERROR, FAILED, SKIPPED, TIMEOUT

FORMAT = 1
LEAST_LIKENESS = 0.7
LEAST_LEAD = 0.1
# These speak for themselves, and say nothing about the algorithm.
_UNTELLING = ("syntax", "missing_file", "missing_function", "forbidden", "crash", "exit", "memory")

Signature = Mapping[str, str]  # the reason why each case failed; "" for one that passed


def signature(cases: Iterable[CaseResult]) -> dict[str, str]:
    return {
        case.id.partition("/")[2]: TIMEOUT if case.status == TIMEOUT else case.reason
        for case in cases
        if not case.hidden and case.status != SKIPPED
    }


def read_diagnoses(project: Project) -> dict[str, Any]:
    """By question: `cases`, the names of those that were run, and `mistakes`."""
    path = project.folder / DIAGNOSES
    if not path.exists():
        return {}
    try:
        stored = json.loads(path.read_bytes())
        return dict(stored["questions"]) if stored["format"] == FORMAT else {}
    except (ValueError, KeyError, TypeError) as error:
        raise UserError(
            f"{short_path(path)} is damaged. Delete it, and run: grader generate"
        ) from error


def likeness(yours: Signature, theirs: Signature) -> float:
    """Of the cases that either fails, the share that both fail for the same reason."""
    failed = [name for name in yours if name in theirs and (yours[name] or theirs[name])]
    return sum(yours[name] == theirs[name] for name in failed) / len(failed) if failed else 0


def diagnose(known: Mapping[str, Any], cases: Sequence[CaseResult]) -> tuple[str, str]:
    """The name and hint of the one mistake that clearly matches; else two empty strings."""
    telling = [c for c in cases if not c.hidden and c.status in (FAILED, ERROR)]
    if not known or all(case.reason in _UNTELLING for case in telling):
        return "", ""
    yours = signature(cases)
    passing = dict.fromkeys(known["cases"], "")
    ranked = sorted(
        ((likeness(yours, passing | m["fails"]), m["name"], m["hint"]) for m in known["mistakes"]),
        reverse=True,
    )
    best, name, hint = ranked[0] if ranked else (0, "", "")
    rival = max((score for score, _, other in ranked if other != hint), default=0)
    is_clear = best >= LEAST_LIKENESS and (best - rival >= LEAST_LEAD or best == 1 > rival)
    return (name, hint) if is_clear else ("", "")
