"""The product outside its checkout: from a wheel, from a git URL, and as a handout."""

import importlib.metadata
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.support import ROOT, succeed

SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--no-cache-dir")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation")


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def empty_environment(folder):
    """Its Python, and its site-packages."""
    venv.create(folder, symlinks=sys.platform != "win32")
    return folder / SCRIPTS / "python", next(folder.rglob("site-packages"))


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_grader_grades_and_starts_a_course(tmp_path, source):
    python, packages = empty_environment(tmp_path / "venv")
    # Our libraries, but not the checkout: .pth files in that folder are not followed.
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    checkout = tmp_path / "checkout"
    shutil.copytree(ROOT, checkout, ignore=shutil.ignore_patterns(".*", "__pycache__", "tests"))
    if source == "wheel":
        run(*PIP, "wheel", *OFFLINE, checkout, cwd=tmp_path)
        package = next(tmp_path.glob("gradewright-*.whl"))
    else:
        for command in ("init", "add .", "-c user.name=test -c user.email=test commit -m all"):
            run("git", *command.split(), cwd=checkout)
        package = f"git+{checkout.as_uri()}"
    install = ("install", *OFFLINE, "--ignore-installed", "--no-compile", package)
    run(*PIP, "--python", python, *install, cwd=tmp_path)
    shutil.rmtree(checkout)
    grader = python.with_name("grader")
    assert "3/3 points" in run(grader, "-q", "q3", "--reference", cwd=tmp_path)
    assert "bayesnets" in run(grader, "list", cwd=tmp_path)
    run(grader, "init", "mine", "-p", "search", cwd=tmp_path)
    assert "3/3 points" in run(python, "grader.py", "-q", "3", "--reference", cwd=tmp_path / "mine")
    run(grader, "handout", "-o", "handout", cwd=tmp_path / "mine")
    assert not (tmp_path / "mine/handout/grader/bundled").exists()


@pytest.mark.slow
def test_a_handout_needs_only_its_own_requirements(tmp_path):
    python, packages = empty_environment(tmp_path / "venv")
    handout = tmp_path / "handout"
    succeed("handout", "-p", "search", "-o", handout)
    for path in ROOT.glob("reference/search/*.py"):
        shutil.copy(path, handout)
    for line in (handout / "requirements.txt").read_text().splitlines():
        requirement = Requirement(line)
        if not requirement.marker or requirement.marker.evaluate():
            for file in importlib.metadata.files(requirement.name):
                if file.parts[0] != ".." and Path(file.locate()).exists():
                    (packages / file).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy(file.locate(), packages / file)
    assert "Total" in run(python, "grader.py", "--html", "page.html", cwd=handout)
