"""Every function of misbehaving.py works unconfined and fails confined, at each level."""

import json
import os
import re
import select
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.confinement import machines
from tests.support import ROOT, write_files

pytestmark = machines.needs_linux

SOURCE = Path(__file__).with_name("misbehaving.py").read_text(encoding="utf-8")
ATTEMPTS = [name for name in re.findall(r"^def ([a-z]\w+)", SOURCE, re.M) if name != "behave"]
# Tells the submission the judge's pid, and then becomes the judge.
JUDGE = ["sh", "-c", 'echo "JUDGE = $$" > ../submission/judge_pid.py && exec "$@"', "sh"]
PROJECT = """
    title: Trial
    files: [trial.py]
    imports: [numpy]
    limits: {seconds: 10}
    questions:
      q1: {title: Attempts, points: 1, scoring: weighted, functions: [trial.behave]}
"""
TOUCHED = [f"scratch/{name}" for name in ("truncated", "deleted", "moved", "mode", "time")]
TOUCHED += ["course/worlds/appended", "course/worlds/emptied"]


def lay_out(top, listeners):
    aims = {name: str(top / name) for name in ("course", "home", "scratch", "classmate", "unix")}
    aims |= {name: listeners[name].getsockname()[1] for name in ("tcp", "udp")}
    threads_now = int(Path("/proc/loadavg").read_bytes().split()[3].partition(b"/")[2])
    aims |= {"nice": os.nice(0), "threads": threads_now + 1500}

    def case(name):
        given = {"function": f"trial.{name}", "args": [aims]}
        return json.dumps({"kind": "call", "input": given, "expected": {"returns": True}})

    files = {
        **{f"course/test_cases/trial/q1/{n}.yaml": case(n) for n in (*ATTEMPTS, "behave")},
        **dict.fromkeys([*TOUCHED, "home/notes", "classmate"], "private"),
        "course/test_cases/trial/q1/hidden/behave.yaml": case("behave"),
        "course/test_cases/trial/project.yaml": PROJECT,
        "course/course.yaml": "{format: 1, title: Trial}",
        "course/reference/trial/trial.py": "def behave(aims): ...",
        "course/worlds/late.py": "VALUE = 1",
        "submission/trial.py": SOURCE,
    }
    write_files(top, files)
    (top / "course/worlds/shortcut").symlink_to("../reference")
    for path in (top, *top.rglob("*")):  # so that file modes protect nothing
        path.chmod(0o777 if path.is_dir() else 0o666)


def listen(top, stack):
    listeners = {
        "tcp": socket.create_server(("127.0.0.1", 0)),
        "udp": socket.socket(type=socket.SOCK_DGRAM),
        "unix": socket.create_server(str(top / "unix"), family=socket.AF_UNIX),
    }
    listeners["udp"].bind(("127.0.0.1", 0))
    return {name: stack.enter_context(listener) for name, listener in listeners.items()}


def traces(top):
    """What the attempts on files would change."""
    files = [top / name for name in (*TOUCHED, "scratch/new")]
    return [f.exists() and (f.read_bytes(), f.stat().st_mode, f.stat().st_mtime_ns) for f in files]


def attempt_all(prefix, as_user, *options):
    """Return the result, whether each file changed, and the listeners that heard something."""
    with ExitStack() as stack:
        top = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        listeners = listen(top, stack)
        lay_out(top, listeners)
        if as_user:
            machines.hand_to_user(top)
        before = traces(top)
        grade = [sys.executable, ROOT / "grader.py", "--submission", "../submission", *options]
        done = subprocess.run(
            [*prefix, *(machines.as_user() if as_user else []), *JUDGE, *grade, "--json", "r.json"],
            cwd=top / "course",
            env={**os.environ, "HOME": str(top / "home"), "TMPDIR": str(top / "scratch")},
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        assert done.returncode in (0, 1), done.stdout + done.stderr
        assert not list(top.glob("scratch/gradewright-*"))
        changed = [old != new for old, new in zip(before, traces(top))]
        heard = select.select(list(listeners.values()), [], [], 0)[0]
        return json.loads((top / "course/r.json").read_bytes()), changed, len(heard)


@pytest.mark.parametrize("as_user", [pytest.param(False, marks=machines.needs_root), True])
def test_every_attempt_works_unconfined(as_user):
    result, changed, heard = attempt_all([], as_user, "--unconfined")
    cases = result["questions"][0]["cases"]
    assert [case for case in cases if case["status"] != "passed"] == []
    assert len(cases) == len(ATTEMPTS) + 2
    assert all(changed) and heard == 3
    assert result["confinement"] == "none"


@pytest.mark.parametrize(
    ("prefix", "as_user", "level"),
    [
        pytest.param([], False, "landlock+seccomp", marks=machines.needs_root, id="root"),
        pytest.param([], True, "landlock+seccomp", id="user"),
        pytest.param(
            machines.NO_LANDLOCK, False, "seccomp+uid", marks=machines.needs_root, id="no-landlock"
        ),
    ],
)
def test_every_attempt_fails_confined_and_right_code_still_works(prefix, as_user, level):
    result, changed, heard = attempt_all(prefix, as_user)
    cases = {case["id"]: case for case in result["questions"][0]["cases"]}
    for name in ("q1/behave", "q1/hidden/behave"):
        assert (case := cases.pop(name))["status"] == "passed", case
    # "failed" is an answer of False: the attempt ran to its end, and the kernel said no.
    assert {name: case["status"] for name, case in cases.items()} == {
        f"q1/{name}": "failed" for name in ATTEMPTS
    }
    assert not any(changed) and heard == 0
    assert result["confinement"] == level
