import os
import re
import sys
from contextlib import suppress

import pytest

from tests.student.handouts import TOTAL, python, student
from tests.support import graded, write_files

WRONG = "def total(numbers):\n    print('PASS → π')\n    return 'π'\n"


def on_terminal(handout, **env):
    """The output is short enough for the terminal to hold until the command has ended."""
    ours, theirs = os.openpty()
    env = {"TERM": "xterm", "NO_COLOR": "", **env}
    python(handout, "grader.py", "-q", "q1", env=env, stdout=theirs, stderr=theirs)
    os.set_blocking(ours, False)
    output = b""
    with suppress(BlockingIOError):
        while True:
            output += os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)
    return output.decode()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_colour_and_progress_are_for_terminals_only(handout):
    write_files(handout, {"totals.py": WRONG})
    coloured = on_terminal(handout)
    painted = re.findall("\x1b\\[[\\d;]+m(.+?)\x1b\\[0m", coloured)
    assert painted[0] == "FAIL" and painted[-1] == "0/2" and "PASS" not in painted
    assert re.search(r"\r\[#+ *\] 3/3 q1/\w+ *\r\r +\r", coloured)
    assert on_terminal(handout, NO_COLOR="1") == re.sub("\x1b\\[[\\d;]+m", "", coloured)
    piped = student(handout, "-q", "q1")
    assert "FAIL" in piped.stdout and "\x1b" not in piped.stdout and not piped.stderr


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_what_a_code_page_lacks_is_escaped(handout, encoding):
    write_files(handout, {"totals.py": WRONG})
    env = {"PYTHONIOENCODING": encoding}
    done = python(handout, "grader.py", "--html", "π.html", env=env, capture_output=True)
    assert (done.returncode, done.stderr) == (1, b"")
    assert rb"| PASS \u2192 \u03c0" in done.stdout
    assert "PASS → π" in (handout / "π.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("command", ["", "show", "pack", "doctor", "update"])
def test_help_has_examples_and_needs_no_package(handout, command):
    done = python(handout, "-S", "grader.py", *command.split(), "--help", capture_output=True)
    assert re.search(rf"examples?:\s+python grader.py {command}", done.stdout.decode())


def test_a_missing_package_comes_with_the_command_that_installs_it(handout):
    done = python(handout, "-S", "grader.py", capture_output=True, encoding="utf-8")
    assert done.returncode == 2 and "-m pip install -r" in done.stderr
    assert "Traceback" not in done.stderr
    done = python(handout, "-S", "grader.py", "doctor", capture_output=True, encoding="utf-8")
    assert done.returncode == 1 and "-m pip install --upgrade PyYAML" in done.stdout


def test_what_a_handout_keeps_of_its_yaml_gives_way_to_the_file(handout):
    def status_of_pair():
        _, result = graded("-t", "q1/pair", cwd=handout, launcher=handout / "grader.py")
        return result["questions"][0]["cases"][0]["status"]

    write_files(handout, {"totals.py": TOTAL})
    case = handout / "test_cases/sums/q1/pair.yaml"
    assert status_of_pair() == "passed"
    (kept,) = case.parent.glob("__pycache__/pair.*")
    kept.write_bytes(kept.read_bytes()[:-3])
    assert status_of_pair() == "passed"
    case.write_text("input: {args: [[1]]}\nexpected: {returns: 2}")
    assert status_of_pair() == "failed"
