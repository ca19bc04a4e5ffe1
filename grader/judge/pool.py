"""Running authoring tasks on every core, in processes that may crash or hang without harm."""

from __future__ import annotations

import faulthandler
import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from tqdm import tqdm

from grader.course.model import Project
from grader.errors import UserError
from grader.judge.grading import Judge
from grader.judge.process.launcher import worker_environment

T = TypeVar("T")
_context: dict[str, Any] = {}  # of a task's process: its project, and the file of its activity


class Workshop:
    """Its processes read a project's cases once, so open another after changing them."""

    def __init__(self, project: Project, jobs: int, hash_seed: int = 0) -> None:
        self._project = project
        self._activities = tempfile.TemporaryDirectory(prefix="grader-")
        # Generators must give the same bytes each time, even those that walk a set of strings.
        os.environ.update(
            {
                k: v
                for k, v in worker_environment(hash_seed).items()
                if "_" in k or k == "PYTHONHASHSEED"
            }
        )
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(jobs, context, _open, (project, self._activities.name))

    def __enter__(self) -> Workshop:
        return self

    def __exit__(self, error: type[BaseException] | None, *details: object) -> None:
        if error:
            for process in multiprocessing.active_children():
                process.kill()
        self._pool.shutdown(cancel_futures=True)
        self._activities.cleanup()

    def run(self, label: str, task: Callable[..., T], calls: Iterable[tuple[Any, ...]]) -> list[T]:
        """`task(*call)` for each call, in their order."""
        futures = [self._pool.submit(task, *call) for call in calls]
        title = f"{self._project.id}: {label}"
        try:
            with tqdm(desc=title, total=len(futures), leave=False, delay=0.5, disable=None) as bar:
                for future in as_completed(futures):
                    future.result()
                    bar.update()
        except BrokenProcessPool:
            raise UserError(self._last_words()) from None
        return [future.result() for future in futures]

    def _last_words(self) -> str:
        paths = Path(self._activities.name).iterdir()
        notes = [path.read_text(encoding="utf-8", errors="replace") for path in paths]
        activity, _, dump = max(
            notes, key=lambda note: (note.count("\n"), note), default=""
        ).partition("\n")
        fate = "did not finish in time" if dump.startswith("Timeout") else "crashed Python"
        root = str(self._project.course.root)
        places = [line for line in dump.splitlines() if root in line and "/grader/" not in line]
        return "\n".join([f"{activity or 'A task'} {fate}.", *places[:3]])


def _open(project: Project, activities: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends us
    threading.Thread(target=_end_with_parent, daemon=True).start()
    activity = Path(activities, str(os.getpid())).open("ab", buffering=0)  # noqa: SIM115
    faulthandler.enable(activity)
    _context.update(project=project, activity=activity)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def current_project() -> Project:
    project: Project = _context["project"]
    return project


@cache
def current_judge() -> Judge:
    """Its worker ends when this process does."""
    return Judge(current_project())


@contextmanager
def watched(activity: str, seconds: float) -> Iterator[None]:
    """If the staff's code in this block hangs or crashes Python, the error names the activity."""
    file = _context["activity"]
    file.write(f"{activity}\n".encode())
    faulthandler.dump_traceback_later(seconds, file=file, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()
        file.truncate(0)
