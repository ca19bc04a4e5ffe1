"""Recognising a known mistake by what the code did on the public cases."""

from __future__ import annotations

import json
import re
import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from grader.course.contents import DIAGNOSES
from grader.course.model import Project
from grader.errors import UserError, short_path
from grader.judge.result import CaseResult
from grader.worker.protocol import ERROR, FAILED, SKIPPED, TIMEOUT

FORMAT = 1
LEAST_LIKENESS = 0.55
LEAST_LEAD = 0.08
# How far a case speaks for a mistake, when it shows the very same wrong values, the same sort of
# failure, or only a failure.
_SAME_VALUES, _SAME_REASON, _BOTH_FAIL = 1, 0.65, 0.2
# A failure that the mistake does not explain may be a second bug's, so it counts for less.
_UNEXPLAINED = 0.5
_FROM_ELSEWHERE = 0.9
_ADDRESS = re.compile(r"0x[0-9a-fA-F]+")
# These speak for themselves, and say nothing about the algorithm.
UNTELLING = ("syntax", "missing_file", "missing_function", "forbidden", "crash", "exit", "memory")

Signature = Mapping[str, str]  # the reason why each case failed; "" for one that passed


def signature(cases: Iterable[CaseResult]) -> dict[str, str]:
    return {
        case.id.partition("/")[2]: TIMEOUT if case.status == TIMEOUT else case.reason
        for case in cases
        if not case.hidden and case.status != SKIPPED
    }


def marks(cases: Iterable[CaseResult]) -> dict[str, str]:
    """For each failure, a fingerprint of the wrong values or first wrong step that it shows."""
    return {
        case.id.partition("/")[2]: _fingerprint(f"{case.member} {case.message} {case.yours}")
        for case in cases
        if not case.hidden and case.status in (FAILED, ERROR)
    }


def _fingerprint(text: str) -> str:
    return f"{zlib.crc32(_ADDRESS.sub('', text).encode()) & 0xFFFFFF:06x}"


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


def likeness(yours: Signature, shown: Signature, mistake: Mapping[str, Any]) -> float:
    """From 0 to 1, over the cases that either fails. `shown` holds your marks."""
    theirs, their_marks = mistake["fails"], mistake.get("marks")
    agreed = total = 0.0
    for name, reason in yours.items():
        if name not in theirs:
            total += _UNEXPLAINED * bool(reason)
            continue
        total += 1
        if reason == theirs[name]:
            is_same = not their_marks or shown.get(name) == their_marks.get(name)
            agreed += _SAME_VALUES if is_same else _SAME_REASON
        elif reason:
            agreed += _BOTH_FAIL
    return agreed / (total or 1) * (_FROM_ELSEWHERE if "home" in mistake else 1)


def diagnose(
    known: Mapping[str, Any], cases: Sequence[CaseResult], solved: Collection[str] = ()
) -> tuple[str, str]:
    """The name and hint of the one or two mistakes that clearly match; else two empty strings.

    A mistake whose home is among the `solved` questions is ruled out.
    """
    telling = [c for c in cases if not c.hidden and c.status in (FAILED, ERROR)]
    if not known or all(case.reason in UNTELLING for case in telling):
        return "", ""
    yours = {name: reason for name, reason in signature(cases).items() if name in known["cases"]}
    shown = marks(cases)
    possible = [mistake for mistake in known["mistakes"] if mistake.get("home") not in solved]
    ranked = sorted((-likeness(yours, shown, m), m["name"], m["hint"]) for m in possible)
    best = -ranked[0][0] if ranked else 0
    lead = LEAST_LEAD if best < 1 else 1e-9
    names: dict[str, str] = {}
    for _, name, hint in (entry for entry in ranked if best + entry[0] < lead):
        names.setdefault(hint, name)
    if best < LEAST_LIKENESS or len(names) > 2:
        return "", ""
    hint = "One of two things.\n1. {}\n2. {}".format(*names) if len(names) == 2 else ranked[0][2]
    return " or ".join(names.values()), hint
