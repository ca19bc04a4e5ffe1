"""Grading the reference among only the files that ship, confined as a submission will be."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from grader.course.model import Project, Question
from grader.errors import UserError
from grader.files import write_atomically
from grader.judge.result import Result
from grader.judge.sandbox.confine import CANNOT_CONFINE
from grader.judge.soundness import shortfalls
from grader.submission.model import reference_submission


def rehearse(
    project: Project, files: Mapping[str, bytes], questions: Sequence[Question] = ()
) -> list[str]:
    """What goes wrong. `files` hold the framework too, so nothing else can be imported."""
    with tempfile.TemporaryDirectory() as folder:
        built, work, report = (Path(folder, name) for name in ("built", "work", "result.json"))
        work.mkdir()  # a project of written questions has no reference files
        for place, contents in ((built, files), (work, reference_submission(project).files)):
            for name, content in contents.items():
                write_atomically(place / name, content)
        command = [sys.executable, "-E", "-X", "utf8", "-c", _GRADE, "-p", project.id]
        command += ["--submission", str(work), "--json", str(report)]
        command += [f"--question={question.id}" for question in questions]
        errors = _errors_of(command, built)
        if errors.startswith(CANNOT_CONFINE):  # the code is the staff's own
            errors = _errors_of([*command, "--unconfined"], built)
        if not report.exists():
            return [errors.strip()[-1500:]]
        return shortfalls(Result.from_data(json.loads(report.read_bytes())))


# The folder leaves the path at once, as it may hold a stub called random.py.
_GRADE = "import sys, grader; del sys.path[0]; from grader.cli.main import run; run()"


def _errors_of(command: list[str], folder: Path) -> str:
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    return done.stderr.decode("utf-8", "replace")


def require_rehearsal(project: Project, files: Mapping[str, bytes], consequence: str) -> None:
    if faults := rehearse(project, files):
        raise UserError(
            f"{consequence}, as the reference solution itself falls short:\n  "
            + "\n  ".join(faults)
            + f"\nSee why with: grader verify -p {project.id}"
        )
