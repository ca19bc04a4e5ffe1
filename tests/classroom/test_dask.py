"""A class run on a real Dask scheduler and two workers, all on loopback."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import pytest

from tests.classroom.fixtures import (
    HALF,
    REPOSITORY,
    RIGHT,
    make_course,
    scores,
    start,
    write_tree,
)

distributed = pytest.importorskip("distributed")

# The classes, since the `dask` command would also open an HTTP port on every interface.
NODE = """\
import asyncio, sys
from distributed import Scheduler, Worker

async def main(role, file):
    local = dict(host="127.0.0.1", dashboard=False, dashboard_address="127.0.0.1:0")
    if role == "scheduler":
        node = Scheduler(port=0, scheduler_file=file, **local)
    else:
        node = Worker(scheduler_file=file, nthreads=1, name=role, local_directory=".", **local)
    async with node:
        await node.finished()

asyncio.run(main(*sys.argv[1:]))
"""


@contextmanager
def node(role, root):
    home = root / role
    home.mkdir()
    process = subprocess.Popen(
        [sys.executable, "-c", NODE, role, root / "scheduler.json"],
        cwd=home,
        env=os.environ | {"PYTHONPATH": str(REPOSITORY), "TMPDIR": str(home)},
        stderr=subprocess.DEVNULL,
    )
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.slow
def test_a_worker_killed_mid_run_loses_no_grade(tmp_path):
    course = make_course(tmp_path / "course")
    slow = "import time; time.sleep(0.2)\n"
    download = {f"s{n}/sums.py": slow + [RIGHT, HALF][n % 2] for n in range(16)}
    write_tree(course / "download", download)
    with ExitStack() as stack:
        stack.enter_context(node("scheduler", tmp_path))
        workers = [stack.enter_context(node(name, tmp_path)) for name in ("one", "two")]
        file = str(tmp_path / "scheduler.json")
        client = stack.enter_context(distributed.Client(scheduler_file=file, timeout=120))
        client.wait_for_workers(2, timeout=120)
        address = client.scheduler.address
        run = stack.enter_context(
            start(course, "class", "download", "-o", "run", "--scheduler", address)
        )
        stack.callback(run.kill)

        def copies():
            return list(tmp_path.glob("*/gradewright-course-*"))

        until(lambda: len(copies()) == 2 or run.poll() is not None)
        # Each worker grades from its own copy of the course, so the original may go.
        (course / "test_cases").rename(course / "moved")
        assert run.poll() is None and not (course / "run/grades.csv").exists()
        workers[0].kill()
        output = run.communicate(timeout=200)[0]
        assert run.returncode == 0, output
        until(lambda: not copies())
    assert scores(course / "run") == {f"s{n}": "52"[n % 2] for n in range(16)}
    saved = json.loads((course / "run/results/s0.json").read_text(encoding="utf-8"))
    assert saved["result"]["confinement"] != "none"
