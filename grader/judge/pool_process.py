"""The life of one process of a pool."""

from __future__ import annotations

import faulthandler
import os
import pickle
import queue
import signal
import sys
import tempfile
import threading
import traceback
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from grader.course.loading import load_course, load_project
from grader.course.model import Project
from grader.errors import UserError
from grader.files import write_atomically
from grader.judge.grading import Judge

# On a cluster, the input stays open after a run is killed.
IDLE_SECONDS = 900

# Where this process says what it is doing, for its pool to read if it dies.
_activity: BinaryIO | None = None
_is_busy = threading.Event()
until_the_end = ExitStack()  # for what is closed when this process ends


class PackedProject(NamedTuple):
    """A project for a machine that does not have the course."""

    id: str
    files: Mapping[str, bytes]

    def unpack(self, stack: ExitStack) -> Project:
        root = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="gradewright-course-")))
        for name, content in self.files.items():
            write_atomically(root / name, content)
        return load_project(load_course(root), self.id)


def serve(activity: str) -> None:
    global _activity
    _activity = open(activity, "ab", buffering=0)  # noqa: SIM115
    faulthandler.enable(_activity)
    signal.signal(signal.SIGTERM, _leave)
    replies = open(os.dup(1), "wb")  # noqa: SIM115
    os.dup2(2, 1)  # a check that prints must not disturb the replies
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    try:
        threading.Thread(target=_listen, args=[requests], daemon=True).start()
        with until_the_end as stack:
            _answer(requests, replies, stack)
    except Exception as error:
        if not isinstance(error, BrokenPipeError | queue.Empty):
            traceback.print_exc()
    finally:
        with suppress(OSError):
            os.remove(activity)
        os._exit(0)


def _answer(requests: queue.SimpleQueue[bytes], replies: BinaryIO, stack: ExitStack) -> None:
    judge, opening = None, None
    while request := requests.get(timeout=IDLE_SECONDS):
        first, task, arguments = pickle.loads(request)
        opening = opening or first
        _is_busy.set()
        try:
            if judge is None:
                project, confined, seed = opening
                if isinstance(project, PackedProject):
                    project = project.unpack(stack)
                judge = stack.enter_context(Judge(project, confined=confined, seed=seed))
            reply = (True, task(judge, *arguments))
        except (UserError, ModuleNotFoundError) as error:
            reply = (False, error)
        except Exception:
            reply = (False, RuntimeError(traceback.format_exc()))
        _is_busy.clear()
        pickle.dump(reply, replies)
        replies.flush()


def _listen(requests: queue.SimpleQueue[bytes]) -> None:
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    requests.put(b"")
    if _is_busy.is_set():
        os.kill(os.getpid(), signal.SIGTERM)


def _leave(*_: object) -> None:
    # In the midst of an import, Python may turn the exit into an error and print it.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    sys.exit(1)


def watch(activity: str, seconds: float) -> None:
    """End this process unless `watch` is called again in time, or its block ends."""
    if _activity:
        _activity.truncate(0)
        _activity.write(f"{activity}\n".encode())
        faulthandler.dump_traceback_later(seconds, file=_activity, exit=True)


@contextmanager
def watched(activity: str, seconds: float) -> Iterator[None]:
    """If the course's code in this block hangs or crashes Python, the error names the activity."""
    watch(activity, seconds)
    try:
        yield
    finally:
        if _activity:
            faulthandler.cancel_dump_traceback_later()
            _activity.truncate(0)
