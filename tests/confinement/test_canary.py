"""Confinement is proved before it is trusted, wherever Python and the course happen to lie."""

import json
import os
import re
import shutil
import site
import subprocess
import sys
import sysconfig
from pathlib import Path

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.judge.sandbox.paths import Access
from tests.confinement import machines
from tests.confinement.machines import wait_for
from tests.support import ROOT, grader, small_course, write_files

pytestmark = machines.needs_linux
LEVELS = [
    pytest.param([], id="landlock"),
    pytest.param(machines.NO_LANDLOCK, marks=machines.needs_root, id="no-landlock"),
]
GRADER = [sys.executable, ROOT / "grader.py"]
SUBMISSION = ["--submission", "student_template/sums"]
# Right only if it can open the path, around Python's refusal, and still import late.
PEEKING = """
    import ctypes, importlib
    importlib.invalidate_caches()
    import fractions
    def total(numbers):
        return sum(numbers) if ctypes.CDLL(None).open({path!r}, 0) >= 0 else -1
"""


def run(command, cwd):
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=300)


def assert_refused(done, cause):
    assert done.returncode == 2 and "Grading" not in done.stdout
    assert cause in done.stderr
    assert "docker build" in done.stderr and "--unconfined" in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("prefix", "cause"),
    [
        (machines.faking("landlock_restrict_self", 0), "could read"),
        (machines.faking("prctl", 0), "landlock+seccomp failed its trial"),
        (machines.faking("prctl", 22), "cannot confine itself"),
        pytest.param(
            machines.NO_LANDLOCK + machines.faking("chroot", 0),
            "could read",
            marks=machines.needs_root,
        ),
    ],
    ids=["landlock-does-nothing", "seccomp-does-nothing", "no-seccomp", "chroot-does-nothing"],
)
def test_a_kernel_that_does_not_confine_is_found_out(tmp_path, prefix, cause):
    done = run([*prefix, *GRADER, *SUBMISSION], small_course(tmp_path))
    assert_refused(done, cause)


@pytest.mark.slow
def test_a_user_without_landlock_is_refused_but_may_grade_trusted_code(tmp_path):
    course = small_course(tmp_path)
    command = [*machines.NO_LANDLOCK, *machines.as_user(), *GRADER]
    assert_refused(run([*command, *SUBMISSION], course), "no Landlock")
    assert run([*command, *SUBMISSION, "--unconfined"], course).returncode == 1
    assert run([*command, "--reference"], course).returncode == 0
    assert run(command, course).returncode == 1


def test_a_kernel_with_only_the_first_seccomp_actions_is_enough(tmp_path):
    # As under gVisor, libseccomp then refuses the newer ones.
    done = run([*machines.faking("seccomp", 38), *GRADER, *SUBMISSION], small_course(tmp_path))
    assert done.returncode == 1, done.stderr


def test_spawned_workers_are_refused(tmp_path):
    done = grader(*SUBMISSION, cwd=small_course(tmp_path), env={"GRADER_SPAWN": "1"})
    assert_refused(done, "spawned workers")


def test_the_docker_context_holds_all_that_the_wheel_is_built_from():
    rules = (ROOT / ".dockerignore").read_text(encoding="utf-8").splitlines()
    settings = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    bundled = re.findall(r'^"(.+)" = "grader/bundled/', settings, re.M)
    assert "reference" in bundled
    assert [path for path in bundled if f"!{path}" not in rules] == []


def new_environment(folder):
    """Return the Python and site-packages of a venv that borrows this one's libraries."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    packages = Path(sysconfig.get_path("purelib", vars={"base": str(folder)}))
    write_files(packages, {"borrowed.pth": "\n".join(site.getsitepackages())})
    return folder / "bin/python", packages


def can_open(path, command, cwd, scratch):
    write_files(scratch, {"peeking/totals.py": PEEKING.format(path=bytes(path))})
    report = scratch / "result.json"
    done = run([*command, "--submission", scratch / "peeking", "-q", "q1", "--json", report], cwd)
    assert done.returncode in (0, 1), done.stdout + done.stderr
    (status,) = {
        case["status"] for case in json.loads(report.read_bytes())["questions"][0]["cases"]
    }
    return {"passed": True, "failed": False}[status]


@pytest.mark.slow
@pytest.mark.parametrize("prefix", LEVELS)
@pytest.mark.parametrize("install", ["editable", "bundled"])
def test_an_install_opens_no_way_to_the_reference(tmp_path, prefix, install):
    course = cwd = small_course(tmp_path)
    python, packages = new_environment(
        course / ".venv" if install == "editable" else tmp_path / "env"
    )
    if install == "editable":
        shutil.copytree(ROOT / "grader", course / "grader")
        write_files(packages, {"a_course.pth": str(course)})
    else:
        shutil.copytree(ROOT / "grader", packages / "grader")
        # So many neighbours that their paths would not fit into one message to the fork server.
        write_files(packages, {f"neighbour_{n}_{'x' * 60}.py": "" for n in range(2000)})
        course, cwd = course.rename(packages / "grader/bundled"), tmp_path
    command = [*prefix, python, "-m", "grader"]
    secret = course / "reference/sums/totals.py"
    assert can_open(secret, [*command, "--unconfined"], cwd, tmp_path)
    assert not can_open(secret, command, cwd, tmp_path)
    if not prefix:
        assert not can_open(secret.parent, command, cwd, tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("prefix", "victim"),
    [
        ([], "fork server"),
        ([], "judge"),
        pytest.param(machines.NO_LANDLOCK, "judge", marks=machines.needs_root),
    ],
)
def test_a_killed_grader_leaves_nothing_behind(tmp_path, prefix, victim):
    # The worker is known by its size, and holds the interpreter so that it notices nothing.
    sleeper = "import ctypes\nhoard = bytearray(b'x') * 2**26\nctypes.PyDLL(None).sleep(60)\n"
    write_files(tmp_path, {"sleeper/totals.py": sleeper, "temporary/keep": ""})
    command = [*prefix, *GRADER, "--submission", tmp_path / "sleeper", "-q", "q1"]
    environment = {**os.environ, "TMPDIR": str(tmp_path / "temporary")}
    with psutil.Popen(command, cwd=small_course(tmp_path), env=environment) as judge:
        worker = wait_for(lambda: next(filter(is_hoarding, judge.children(recursive=True)), None))
        (worker.parent() if victim == "fork server" else judge).kill()
        judge.kill()
        # With both killed, nobody is left to remove the case's folder, which is empty here.
        folders = [] if victim == "judge" else [*tmp_path.glob("temporary/gradewright-scratch-*")]
        due = {"keep", *(folder.name for folder in folders if not os.listdir(folder))}
        wait_for(lambda: has_ended(worker) and set(os.listdir(tmp_path / "temporary")) == due)


def is_hoarding(process):
    try:
        return process.num_threads() == 2 and process.memory_info().rss > 2**26
    except psutil.NoSuchProcess:
        return False


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


FOLDERS = ["", "a", "b", "a/a", "a/b", "a/a/a", "a/a/b", "b/a"]


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    top = tmp_path_factory.mktemp("tree")
    write_files(top, {Path(folder, "file"): "" for folder in FOLDERS})
    (top / "a/up").symlink_to(top)
    (top / "a/across").symlink_to(top / "b/a")
    return top


@given(rules=st.dictionaries(st.sampled_from(FOLDERS), st.booleans()))
def test_the_innermost_rule_decides_what_is_readable(tree, rules):
    rules = {tree / folder: is_open for folder, is_open in rules.items()}
    access = Access([f for f in rules if rules[f]], [f for f in rules if not rules[f]])
    allowed = [path.resolve() for path in access.readable()]
    for file in (tree / folder / "file" for folder in FOLDERS):
        rule = next((rules[folder] for folder in file.parents if folder in rules), None)
        if rule is not None:
            assert any(file.is_relative_to(path) for path in allowed) == rule
