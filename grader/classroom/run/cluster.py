"""Grading on a Dask cluster, each of whose workers keeps a pool of its own."""

from __future__ import annotations

import asyncio
import pickle
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from grader.classroom.run.batch import Workers
from grader.classroom.run.result_cache import engine_digest
from grader.course.contents import judge_files
from grader.course.model import Project
from grader.errors import UserError
from grader.judge.pool import Pool
from grader.judge.pool_process import PackedProject

_WAIT_FOR_WORKERS = 60
_POOLS: dict[str, Pool] = {}  # on a worker, by run


@contextmanager
def on_cluster(project: Project, confined: bool, address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ModuleNotFoundError as error:
        raise UserError("--scheduler needs Dask: pip install distributed") from error

    root = project.course.root
    files = {path.relative_to(root).as_posix(): path.read_bytes() for path in judge_files(project)}
    opening = pickle.dumps((engine_digest(), PackedProject(project.id, files), confined))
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
        course = client.submit(bytes, opening, pure=False)
        executor, run = client.get_executor(pure=False), uuid.uuid4().hex
        try:
            yield Workers(
                # Pickled here, or Dask would look for tasks of its own among the arguments.
                lambda *call: executor.submit(_call, run, course, pickle.dumps(call)),
                lambda: 2 * max(1, sum(client.nthreads().values())),
            )
        finally:
            if client.status == "running":
                with suppress(OSError):
                    client.run(_close, run, on_error="ignore")


def _call(run: str, opening: bytes, call: bytes) -> Any:
    if run not in _POOLS:
        engine, project, confined = pickle.loads(opening)
        if engine != engine_digest():
            raise UserError("A Dask worker has another version of Gradewright. Install the same.")
        _POOLS.setdefault(run, Pool(project, 1, confined=confined))
    return _POOLS[run].call(*pickle.loads(call))


def _close(run: str) -> None:
    if pool := _POOLS.pop(run, None):
        pool.close()
