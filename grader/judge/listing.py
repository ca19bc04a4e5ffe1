"""Listing a question's tests, by running them on the reference. Any that it skips don't count."""

from __future__ import annotations

import json
import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from grader.course import tests
from grader.course.model import Project, Question
from grader.errors import UserError, short_path
from grader.files import write_atomically
from grader.judge.grading import Judge
from grader.judge.runner import Outcome
from grader.judge.suites.running import suite_of
from grader.judge.suites.session import Session
from grader.submission.model import Submission, edited_files, provided_sources, reference_submission
from grader.worker.protocol import SKIPPED
from grader.worker.tester.suite import Found

# The reference may be slow here; `verify` is what holds it to the limits.
_PATIENCE = 30


def refresh_listings(project: Project) -> list[Path]:
    """Returns the listings that it wrote. Without the reference, those at hand are believed."""
    if not (project.reference_folder / edited_files(project)[0]).is_file():
        return []
    written = []
    with ExitStack() as stack:
        judge = None
        for question in (q for q in project.questions if tests.has_tests(project, q)):
            sources = {**reference_submission(project).files, **provided_sources(project)}
            for hidden in (False, True):
                files = tests.suite_files(project, question, hidden)
                digest = Submission({**sources, **files}).digest[:16]
                if hidden and not _has_hidden(project, question, files):
                    (tests.folder_of(project, question, True) / tests.LISTING).unlink(
                        missing_ok=True
                    )
                elif tests.read_listing(project, question, hidden).get("digest") != digest:
                    judge = judge or stack.enter_context(Judge(project))
                    listing = _listing(judge, question, files, sources, hidden)
                    path = tests.folder_of(project, question, hidden) / tests.LISTING
                    document = {"format": tests.FORMAT, "digest": digest, **listing}
                    write_atomically(path, json.dumps(document, indent=1) + "\n")
                    written.append(path)
    return written


def _has_hidden(project: Project, question: Question, files: Mapping[str, bytes]) -> bool:
    return files != tests.suite_files(project, question, hidden=False)


def _listing(
    judge: Judge,
    question: Question,
    files: Mapping[str, bytes],
    sources: Mapping[str, bytes],
    hidden: bool,
) -> dict[str, Any]:
    project = judge.project
    public, secret = (
        [
            name
            for name, path in tests.paths_of(project, question, each).items()
            if tests.is_test_file(path)
        ]
        for each in (False, True)
    )
    secret = [f"hidden_{name}" if name in public else name for name in secret if hidden]
    if hidden:
        public = [name for name in public if files[name] != tests.without_hidden_tests(files[name])]
    limits = question.limits._replace(
        seconds=_PATIENCE * question.limits.seconds, question_seconds=3600
    )

    def attempt(shares_files: bool) -> Session:
        suite = suite_of(project, files, public + secret, sources)._replace(
            shares_files=shares_files
        )
        session = Session(suite, sources, limits, 0, math.inf)
        assert judge.processes
        session.run(judge.processes)
        for name in ("", *suite.tests):
            if (outcome := session.outcomes.get(name)) and outcome.failure:
                where = short_path(tests.folder_of(project, question, name in secret) / name)
                raise UserError(
                    f"{where} cannot be loaded with the reference: {outcome.failure.message}"
                )
        return session

    session, shares_files = attempt(False), False
    # Some suites read what an earlier test wrote, or expect the data to be changed.
    if _failures(session) and _failures(other := attempt(True)) < _failures(session):
        session, shares_files = other, True
    counted = [
        test
        for test in session.found
        if not _is_skipped(session.outcomes.get(test.node))
        and (not hidden or test.is_hidden or test.node.partition("::")[0] in secret)
    ]
    if not hidden and (unhidden := [test.node for test in counted if test.is_hidden]):
        raise UserError(f"{unhidden[0]} is hidden in a way that would ship. Move it to hidden/.")
    is_weighted = any(re.search(rb"gradescope_utils", text) for text in files.values()) and any(
        test.weight is not None for test in session.found
    )
    entries = [
        {
            "name": name,
            "node": test.node,
            "weight": (test.weight or 0) if is_weighted else 1,
            "about": test.about,
            "source": test.source,
            "is_unverified": test.node in session.unverified,
        }
        for name, test in zip(_names(counted, hidden), counted)
    ]
    passed = (outcome for outcome in session.outcomes.values() if not outcome.failure)
    places = sorted({place for outcome in passed for place in outcome.output.splitlines()})
    return {"shares_files": shares_files, "operand_places": places, "tests": entries}


def _is_skipped(outcome: Outcome | None) -> bool:
    return bool(outcome and outcome.failure and outcome.failure.status == SKIPPED)


def _failures(session: Session) -> int:
    return sum(bool(each.failure) and not _is_skipped(each) for each in session.outcomes.values())


def _names(found: Sequence[Found], hidden: bool) -> Iterator[str]:
    """Short, and safe in a shell. A hidden test's parameters stay out of its name."""
    seen: Counter[str] = Counter()
    for test in found:
        path, _, parameters = test.node.partition("[")
        name = path.rpartition("::")[2] + (
            "" if hidden or not parameters else f"-{parameters[:40]}"
        )
        name = re.sub(r"[^A-Za-z0-9_.-]+", "_", name).strip("_-.")
        seen[name.lower()] += 1
        yield name if seen[name.lower()] == 1 else f"{name}.{seen[name.lower()]}"
