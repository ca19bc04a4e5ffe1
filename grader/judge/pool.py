"""Running tasks on every core, each beside a Judge, in processes that may crash or hang.

A task is a module's function whose first parameter is the Judge. Both ends of the pipe are ours,
so tasks and their results are pickled. A process writes nothing that lasts and ends with its
input, so a killed command leaves nothing behind.
"""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from tqdm import tqdm

from grader.course.loading import PACKAGE
from grader.course.model import Project
from grader.errors import UserError
from grader.judge.pool_process import PackedProject
from grader.judge.process.launcher import SINGLE_THREADED

T = TypeVar("T")

# The working folder is dropped from the path, since it may hold a student's random.py.
_START = """\
import sys
sys.path = [folder for folder in sys.path if folder]
if sys.argv[1] not in sys.path:
    sys.path.insert(0, sys.argv[1])
from grader.judge.pool_process import serve
serve(sys.argv[2])
"""


class Crashed(UserError):
    """A task ended its process, or was ended for taking too long. The pool goes on."""


class Pool:
    """Its judges read a project's cases once, so open another after changing them."""

    def __init__(
        self, project: Project | PackedProject, jobs: int, *, confined: bool = False, seed: int = 0
    ) -> None:
        """`seed` fixes the hashes of checks and generators, and the workers' random numbers."""
        self._opening, self._seed = (project, confined, seed), seed
        self._threads = ThreadPoolExecutor(jobs)
        self._idle: list[_Process] = []
        self._all: list[_Process] = []
        self._lock = threading.Lock()
        self._is_closed = False

    def __enter__(self) -> Pool:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self._all:
            process.end()

    def submit(self, task: Callable[..., T], *arguments: Any) -> Future[T]:
        return self._threads.submit(self.call, task, *arguments)

    def map(self, title: str, task: Callable[..., T], calls: Iterable[tuple[Any, ...]]) -> list[T]:
        """`task(judge, *call)` for each call, in their order, with a progress bar."""
        futures = [self.submit(task, *call) for call in calls]
        with tqdm(desc=title, total=len(futures), leave=False, delay=0.5, disable=None) as bar:
            for future in as_completed(futures):
                future.result()
                bar.update()
        return [future.result() for future in futures]

    def call(self, task: Callable[..., T], *arguments: Any) -> T:
        """Run one task now, in a process that no other thread is using."""
        with self._lock:
            if self._is_closed:
                raise UserError("The run has ended.")
            self._idle = [process for process in self._idle if process.is_alive]
            if not self._idle:
                self._all.append(_Process(self._seed))
            process = self._idle.pop() if self._idle else self._all[-1]
        try:
            result: T = process.ask(self._opening, task, arguments)
            return result
        finally:
            with self._lock:
                self._idle.append(process)


class _Process:
    def __init__(self, seed: int) -> None:
        handle, name = tempfile.mkstemp(prefix="gradewright-activity-")
        os.close(handle)
        self._activity = Path(name)
        self._is_open = False
        self._popen = subprocess.Popen(
            [sys.executable, "-c", _START, str(PACKAGE.parent), name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **SINGLE_THREADED, "PYTHONHASHSEED": str(seed)},
            start_new_session=True,  # Ctrl-C is for the command, which then ends its pool
        )

    @property
    def is_alive(self) -> bool:
        return self._popen.poll() is None

    def ask(self, opening: object, task: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        assert self._popen.stdin and self._popen.stdout
        try:
            request = (None if self._is_open else opening, task, arguments)
            self._is_open = True
            pickle.dump(pickle.dumps(request), self._popen.stdin)
            self._popen.stdin.flush()
            succeeded, value = pickle.load(self._popen.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            last_words = self._last_words()
            self.end()
            raise Crashed(last_words) from None
        if not succeeded:
            raise value
        return value

    def _last_words(self) -> str:
        text = ""
        with suppress(OSError):
            text = self._activity.read_text(encoding="utf-8", errors="replace")
        activity, _, dump = text.lstrip("\0").partition("\n")
        fate = "did not finish in time" if dump.startswith("Timeout") else "crashed Python"
        folders = [f"{os.sep}{name}{os.sep}" for name in ("test_cases", "reference", "worlds")]
        places = [line for line in dump.splitlines() if any(name in line for name in folders)]
        return "\n".join([f"{activity or 'The judge'} {fate}.", *places[:3]])

    def end(self) -> None:
        assert self._popen.stdin
        with suppress(OSError):
            self._popen.stdin.close()
        try:
            self._popen.wait(3)
        except subprocess.TimeoutExpired:  # it is inside a loop that Python cannot interrupt
            self._popen.kill()
            self._popen.wait()
        self._activity.unlink(missing_ok=True)
