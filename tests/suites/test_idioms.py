"""Tests that pass in one process pass in two."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.confinement import machines
from tests.support import ROOT, graded, succeed

IDIOMS = Path(__file__).with_name("idioms")
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    course = tmp_path_factory.mktemp("kit")
    words = "--solution kit.py greet.py --tests checks.py conftest.py examples.txt"
    words += " --data shapes.py words.txt"
    succeed("new", "kit", *(w if w[0] == "-" else IDIOMS / w for w in words.split()), cwd=course)
    return course


def test_they_pass_under_plain_pytest(tmp_path):
    folder = shutil.copytree(IDIOMS, tmp_path / "idioms")
    command = [sys.executable, "-m", "pytest", "checks.py", "-k", "not the_folder_is_new"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("where", ["confined", "spawned"])
def test_they_pass_apart_and_a_skipped_one_does_not_count(kit, where):
    options, spawn = ([], "") if where == "confined" else (["--unconfined"], "1")
    arguments = ["--submission", kit / "reference/kit", *options]
    done, result = graded(*arguments, cwd=kit, env={"GRADER_SPAWN": spawn})
    assert done.returncode == 0, done.stdout
    names = [case["id"] for case in result["questions"][0]["cases"]]
    assert "q1/test_scripts" in names and "q1/test_skipped" not in names


@machines.needs_root
def test_they_pass_in_a_chroot(kit):
    command = [*machines.NO_LANDLOCK, sys.executable, ROOT / "grader.py"]
    done = subprocess.run([*command, "--submission", "reference/kit"], cwd=kit, capture_output=True)
    assert done.returncode == 0, done.stdout.decode() + done.stderr.decode()
