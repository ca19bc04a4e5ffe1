"""What run_autograder runs on Gradescope: python -m grader.packaging.gradescope.run /autograder."""

from __future__ import annotations

import json
import sys
import time
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from grader.course.cases import load_cases
from grader.course.loading import load_course, load_project
from grader.course.model import Project
from grader.course.versions import version_notes
from grader.errors import UserError
from grader.files import write_atomically
from grader.judge.grading import Judge
from grader.judge.process.setup import worker_setup
from grader.judge.result import DEADLINE, CaseResult, Result
from grader.judge.retry import standing
from grader.packaging.gradescope.memory import Container, SharingRunner
from grader.packaging.handout import is_outdated
from grader.report.gradescope import results_json, ungraded_json
from grader.student.manifest import OLD_HANDOUT
from grader.submission.find import read_work
from grader.submission.members import UnreadableSubmission
from grader.submission.model import Submission
from grader.worker.protocol import SKIPPED

_ROUNDS = 3
_LEAST_SHARE_SECONDS = 1  # with less, even a question's known verdicts could miss the deadline


def check(root: Path) -> None:
    """So that a missing library fails the image's build, and not a student's run."""
    project = load_project(load_course(root / "source"), _settings(root)["project"])
    worker_setup(project, "")
    for question in project.questions:
        load_cases(project, question, True)


def main(root: Path) -> None:
    settings, results = _settings(root), root / "results/results.json"
    began, seconds = time.monotonic(), settings["seconds"]
    with ExitStack() as stack:
        try:
            project = load_project(load_course(root / "source"), settings["project"])
            judge = stack.enter_context(Judge(project, confined=True))
            container = Container(settings["memory_mb"])
            judge.runner = SharingRunner(judge.runner, container)
            submission = _read(project, root / "submission")
            if is_outdated(settings["handout"], submission.stamp):
                submission = submission._replace(notes=(*submission.notes, OLD_HANDOUT))
            submission = submission._replace(
                notes=(*submission.notes, *version_notes(root / "source"))
            )
            public = _grade_in_time(judge, submission, began + seconds / 2, {}, public_only=True)
        except UnreadableSubmission as error:
            write_atomically(results, ungraded_json(str(error), our_fault=False))
            return
        except UserError as problem:
            print(problem, file=sys.stderr)  # for staff only: it may quote a case
            cause = "the autograder cannot run here. Staff can read why in its output."
            write_atomically(results, ungraded_json(cause, our_fault=True))
            return
        # From here on, nothing that happens may change what the student sees at once.
        write_atomically(results, results_json(public, None, project.questions))
        until = began + seconds
        final = _grade_in_time(judge, submission, until, standing(public, True), public_only=False)
        write_atomically(results, results_json(public, final, project.questions))


def _settings(root: Path) -> Any:
    return json.loads((root / "source/gradescope.json").read_bytes())


def _read(project: Project, folder: Path) -> Submission:
    try:
        return read_work(project, folder)
    except MemoryError:
        raise UnreadableSubmission("the archives handed in are too large to open here.") from None


def _grade_in_time(
    judge: Judge,
    submission: Submission,
    until: float,
    known: Mapping[str, CaseResult],
    public_only: bool,
) -> Result:
    """Give each question an equal share of the time, then share out what the quick ones left."""
    settled = known
    unfinished = len(judge.project.questions)
    for round_ in range(_ROUNDS):
        share = max((until - time.monotonic()) / unfinished, _LEAST_SHARE_SECONDS)
        result = judge.grade(
            submission, public_only=public_only, known=known, wall_seconds_each=share
        )
        known = {**standing(result, is_settled=round_ > 0), **settled}
        unfinished = sum(
            any(
                c.id not in known and (c.status != SKIPPED or c.reason == DEADLINE) for c in q.cases
            )
            for q in result.questions
        )
        if not unfinished or time.monotonic() >= until:
            break
    return result


if __name__ == "__main__":
    (check if "--check" in sys.argv[2:] else main)(Path(sys.argv[1]))
