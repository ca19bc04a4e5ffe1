"""Coursework with large libraries gives the same answers on every kind of worker."""

import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from grader.judge.process.launcher import worker_environment
from tests.confinement import machines
from tests.support import ROOT, write_files

LIBRARIES = ["pandas", "sklearn", "matplotlib", "torch", "scipy"]
EXPECTED = {
    "costs": [True, True],
    "seeds": True,
    "tables": {
        "last": {"Oslo": "2021-03-29 02:00:00+02:00", "Rome": "2021-03-28 01:00:00+01:00"},
        "mean": {"Oslo": 2.5, "Rome": None},
    },
    "models": [True, 3],
    "plots": [[1, 3, 2], ["plot.pdf", "plot.png", "plot.svg", "sales.csv"]],
    "networks": [[True, True], [2, 2]],
    "science": [[2], 0.5, [[1, 0], [0, 1]]],
}
WORKERS = [
    pytest.param([], ["--unconfined"], {}, id="unconfined"),
    pytest.param([], ["--unconfined"], {"GRADER_SPAWN": "1"}, id="spawned"),
    pytest.param([], [], {}, id="confined", marks=machines.needs_linux),
    pytest.param(machines.NO_LANDLOCK, [], {}, id="chroot", marks=machines.needs_root),
]
pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def libraries():
    for name in LIBRARIES:
        if not find_spec(name):  # importing them here would only take time
            pytest.importorskip(name)


@pytest.mark.parametrize(("prefix", "options", "environment"), WORKERS)
def test_coursework(tmp_path, prefix, options, environment):
    project = {
        "title": "Work",
        "files": ["work.py"],
        "imports": LIBRARIES,
        "limits": {"seconds": 5, "memory_mb": 128},
        "questions": {"q1": {"title": "All", "points": 1, "functions": ["work.everything"]}},
    }
    source = Path(__file__).with_name("coursework.py").read_bytes()
    case = {"kind": "call", "input": {}, "expected": {"returns": EXPECTED}}
    files = {
        "course/course.yaml": "{format: 1, title: Work}",
        "course/test_cases/work/project.yaml": json.dumps(project),
        "course/test_cases/work/q1/all.yaml": json.dumps(case),
        "course/reference/work/work.py": source,
        "submission/work.py": source,
        "tmp/.keep": "",
    }
    write_files(tmp_path, files)
    command = [*prefix, sys.executable, "-m", "grader", "--submission", "../submission", *options]
    done = subprocess.run(
        [*command, "--json", "../result.json"],
        cwd=tmp_path / "course",
        env={**os.environ, **environment, "PYTHONPATH": str(ROOT), "TMPDIR": str(tmp_path / "tmp")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert not done.stderr and "Warning" not in (tmp_path / "result.json").read_text()
    assert os.listdir(tmp_path / "tmp") == [".keep"]


@machines.needs_linux
def test_loading_starts_no_thread_and_keeps_the_list_of_fonts(tmp_path):
    code = f"import os, grader.worker.libraries as l; l.load({LIBRARIES}, {str(tmp_path)!r});"
    code += "print(len(os.listdir('/proc/self/task')), *os.listdir(os.environ['MPLCONFIGDIR']))"
    printed = subprocess.check_output(
        [sys.executable, "-c", code], cwd=ROOT, env=worker_environment(0), text=True
    )
    assert printed.startswith("1 fontlist")
