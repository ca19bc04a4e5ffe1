"""Where submissions are graded: in stations on this machine, or on a Dask cluster's workers."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import threading
import uuid
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from grader.classroom.run.result_cache import engine_digest
from grader.course.contents import judge_files
from grader.course.loading import PACKAGE
from grader.course.model import Project
from grader.errors import UserError
from grader.judge.result import CaseResult

# Holds either "result" or "failure".
Reply = dict[str, Any]

_WAIT_FOR_WORKERS = 60
# The working folder is dropped from the path, since it may hold a student's random.py.
_START = """\
import sys
sys.path = [folder for folder in sys.path if folder]
if sys.argv[1] not in sys.path:
    sys.path.insert(0, sys.argv[1])
from grader.classroom.station import serve
serve()
"""


@dataclass(frozen=True)
class Pool:
    submit: Callable[[bytes], Future[Reply]]
    # How many jobs to have under way. More would only take memory.
    width: Callable[[], int]


def job_for(files: Mapping[str, bytes], known: Iterable[CaseResult] = ()) -> bytes:
    return _line({"files": _encoded(files), "known": [case.to_data() for case in known]})


def _encoded(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: b64encode(content).decode("ascii") for name, content in files.items()}


def _line(data: Mapping[str, Any]) -> bytes:
    return json.dumps(data).encode("ascii") + b"\n"


class _Stations:
    """Starts a station for each thread that needs one, and replaces any that fails."""

    def __init__(self, setup: bytes) -> None:
        self._setup = setup
        self._idle: list[subprocess.Popen[bytes]] = []
        self._running: set[subprocess.Popen[bytes]] = set()
        self._lock = threading.Lock()
        self._is_closed = False

    def grade(self, job: bytes) -> Reply:
        station = self._take()
        reply = _ask(station, job)
        if "failure" in reply:
            self._end(station)
        else:
            self._idle.append(station)
        return reply

    def _take(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._is_closed:
                raise UserError("The run has ended.")
            while self._idle:
                if (station := self._idle.pop()).poll() is None:
                    return station
            station = subprocess.Popen(
                [sys.executable, "-c", _START, str(PACKAGE.parent)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"},
                start_new_session=True,  # Ctrl-C is for the run, which then ends its stations
            )
            self._running.add(station)
        if failure := _ask(station, self._setup).get("failure"):
            self._end(station)
            raise UserError(failure)
        return station

    def _end(self, station: subprocess.Popen[bytes]) -> None:
        station.terminate()
        try:
            station.wait(10)
        except subprocess.TimeoutExpired:
            station.kill()
            station.wait()
        self._running.discard(station)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        for station in list(self._running):
            self._end(station)


def _ask(station: subprocess.Popen[bytes], line: bytes) -> Reply:
    assert station.stdin and station.stdout
    try:
        station.stdin.write(line)
        station.stdin.flush()
        return dict(json.loads(station.stdout.readline()))
    except (OSError, ValueError):
        with suppress(OSError):
            station.stdin.close()
        return {"failure": "The judge's process ended unexpectedly."}


@contextmanager
def local_pool(project: Project, confined: bool, jobs: int) -> Iterator[Pool]:
    root = str(project.course.root)
    stations = _Stations(_line({"root": root, "project": project.id, "confined": confined}))
    with ThreadPoolExecutor(jobs) as threads:
        try:
            yield Pool(lambda job: threads.submit(stations.grade, job), lambda: 2 * jobs)
        finally:
            stations.close()


@contextmanager
def dask_pool(project: Project, confined: bool, address: str) -> Iterator[Pool]:
    import asyncio

    try:
        from distributed import Client
    except ModuleNotFoundError as error:
        raise UserError("--scheduler needs Dask: pip install distributed") from error
    root = project.course.root
    files = {path.relative_to(root).as_posix(): path.read_bytes() for path in judge_files(project)}
    setup = {"project": project.id, "confined": confined, "engine": engine_digest()}
    connect: Callable[..., Any] = Client
    try:
        client = connect(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UserError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_WAIT_FOR_WORKERS)
        except (TimeoutError, asyncio.TimeoutError) as error:  # two classes in Python 3.10
            raise UserError(f"The Dask scheduler at {address} has no workers.") from error
        # A task, unlike scattered data, is made again when the worker that holds it dies.
        course = client.submit(bytes, _line({**setup, "files": _encoded(files)}), pure=False)
        executor, run = client.get_executor(pure=False), uuid.uuid4().hex
        try:
            yield Pool(
                lambda job: executor.submit(_grade_on_worker, run, course, job),
                lambda: 2 * max(1, sum(client.nthreads().values())),
            )
        finally:
            if client.status == "running":
                with suppress(OSError):
                    client.run(_close_on_worker, run, on_error="ignore")


_ON_THIS_WORKER: dict[str, _Stations] = {}


def _grade_on_worker(run: str, setup: bytes, job: bytes) -> Reply:
    return _ON_THIS_WORKER.setdefault(run, _Stations(setup)).grade(job)


def _close_on_worker(run: str) -> None:
    if stations := _ON_THIS_WORKER.pop(run, None):
        stations.close()
