"""A process that holds one Judge, and grades what comes over its standard input.

Checks are Python and take real CPU, so each parallel job needs a process of its own. The first
line is a setup and every later one a job; each is answered by a line. All are JSON. A station
writes no results, and ends with its input, so a killed run leaves nothing that could do harm.
"""

from __future__ import annotations

import faulthandler
import json
import os
import signal
import sys
import tempfile
import threading
from base64 import b64decode
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from grader.classroom.run.result_cache import engine_digest
from grader.course.loading import load_course, load_project
from grader.errors import UserError
from grader.judge.grading import Judge
from grader.judge.result import CaseResult
from grader.submission.model import Submission

# On a Dask worker, the input stays open after a run is killed.
IDLE_SECONDS = 900
# How long a check may take beyond the longest that the judge waits for a worker.
CHECK_SECONDS = 120


def serve() -> None:
    signal.signal(signal.SIGTERM, _leave)
    with suppress(BrokenPipeError), ExitStack() as stack:
        replies = stack.enter_context(open(os.dup(1), "w", encoding="ascii"))
        os.dup2(2, 1)  # a check that prints must not disturb the replies
        judge = None
        reply: dict[str, Any]
        while line := _next_line():
            try:
                if judge is None:
                    judge, reply = _open(json.loads(line), stack), {}
                else:
                    reply = {"result": _grade(judge, json.loads(line))}
            except UserError as problem:
                reply = {"failure": str(problem)}
            except ModuleNotFoundError as error:
                reply = {"failure": f"The project needs {error.name}: pip install {error.name}"}
            print(json.dumps(reply), file=replies, flush=True)


def _leave(*_: object) -> None:
    # In the midst of an import, Python may turn the exit into an error and print it.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    sys.exit(1)


def _next_line() -> bytes:
    timer = threading.Timer(IDLE_SECONDS, os.kill, [os.getpid(), signal.SIGTERM])
    timer.start()
    try:
        return sys.stdin.buffer.readline()
    finally:
        timer.cancel()


def _open(setup: dict[str, Any], stack: ExitStack) -> Judge:
    if "root" in setup:
        root = Path(setup["root"])
    else:
        if setup["engine"] != engine_digest():
            raise UserError(
                "A Dask worker has another version of Gradewright. Install the same one."
            )
        root = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="gradewright-course-")))
        for name, content in setup["files"].items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(b64decode(content))
    project = load_project(load_course(root), setup["project"])
    return stack.enter_context(Judge(project, confined=setup["confined"]))


def _grade(judge: Judge, job: dict[str, Any]) -> dict[str, Any]:
    longest = max(question.limits.wall_seconds for question in judge.project.questions)

    def watch(*_: object) -> None:
        # A check that loops on some odd answer must cost one result, and not the whole run.
        faulthandler.dump_traceback_later(10 * longest + CHECK_SECONDS, exit=True)

    submission = Submission({name: b64decode(source) for name, source in job["files"].items()})
    known = {case["id"]: CaseResult.from_data(case) for case in job["known"]}
    try:
        return judge.grade(submission, known=known, pictures=True, progress=watch).to_data()
    finally:
        faulthandler.cancel_dump_traceback_later()
