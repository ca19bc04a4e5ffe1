import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from grader.course.loading import load_course, load_project
from grader.packaging.handout import handout_files
from tests.support import ROOT, write_files

PATIENCE = 300  # seconds: only to end a hang, so far above what a starved machine takes


def heed_ctrl_c():
    """A shell has its background jobs ignore it, and their children inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.fixture(scope="session")
def pristine(tmp_path_factory):
    files = handout_files(load_project(load_course(ROOT), "multiagent"))
    return write_files(tmp_path_factory.mktemp("handout"), files)


@pytest.fixture
def handout(pristine, tmp_path):
    return shutil.copytree(pristine, tmp_path / "handout")


@pytest.fixture
def serving():
    """Runs `grader play` in a folder, and gives its address. Ctrl-C must end it cleanly."""

    @contextmanager
    def serve(folder, *arguments, launcher="grader.py"):
        command = [sys.executable, launcher, "play", "--no-browser", "--seed", "4", *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        pipes["preexec_fn"] = heed_ctrl_c if os.name == "posix" else None
        with subprocess.Popen(command, cwd=folder, **pipes) as process:
            try:
                line = process.stdout.readline()
                assert line.startswith("Play at http://127.0.0.1:"), process.stderr.read()
                yield line.split()[-1]
                process.send_signal(signal.SIGINT)
                assert (process.wait(PATIENCE), process.stderr.read()) == (0, "")
            finally:
                process.kill()

    return serve
