"""Whatever a submission does, it gets a result and loses only the questions that it touches."""

import pytest

from tests.support import graded, scores, write_files

# Each runaway ends by itself within a minute, should the grader fail to end it.
SPIN = "import time\nend = time.monotonic() + 60\n"


def total(*lines):
    return "def total(numbers):\n" + "".join(f"    {line}\n" for line in lines)


RUNAWAYS = {
    "loop": (SPIN + total("while time.monotonic() < end: pass"), "timeout", "line 4, in total"),
    "loop_at_import": (
        SPIN + "while time.monotonic() < end: pass",
        "timeout",
        "while totals.py was being imported",
    ),
    "loop_in_c": (total("return sum(range(3 * 10**9))"), "timeout", "more than 2 s of CPU"),
    "loop_that_swallows_everything": (
        SPIN + total("while time.monotonic() < end:", "  try: abs(1)", "  except BaseException: 0"),
        "timeout",
        "more than 2 s of CPU",
    ),
    "sleep": ("import time\n" + total("time.sleep(60)"), "timeout", "Is it sleeping"),
    "input": (total("return input()"), "error", "nobody is typing"),
    "sys_exit": ("import sys\n" + total("sys.exit(0)"), "error", "called exit()"),
    "os_exit": ("import os\n" + total("os._exit(0)"), "error", "exit status 0"),
    "segfault": ("import ctypes\n" + total("ctypes.string_at(0)"), "error", "segmentation fault"),
    "recursion": (total("return total(numbers)"), "error", "more than 10,000 calls deep"),
    "memory": (
        total("return len([b'x' * 10**7 for _ in range(200)])"),
        "error",
        "ran out of memory",
    ),
}
SLIPS = {
    "syntax": ("\ndef total(numbers:\n    return 0", "error", "syntax error in totals.py, line"),
    "not_text": (total("return 0").encode("utf-16-le"), "error", "save it as UTF-8"),
    "missing_function": ("def totl(numbers): pass", "error", "totals.py does not define total"),
    "wrong_parameters": ("def total(): pass", "error", "Compare your parameters"),
    "wrong_type": (total("return str(sum(numbers))"), "failed", "Yours:    '0'"),
    "prints_instead": (total("print(sum(numbers))"), "failed", "instead of returning"),
    "nan": (total("return float('nan')"), "failed", "nan"),
    "object": (total("return object()"), "failed", "<object object>"),
    "contains_itself": (total("a = []", "a.append(a)", "return a"), "error", "contains itself"),
    "mutates": (total("numbers.append(0)", "return sum(numbers)"), "failed", "changed an argument"),
    "stub": (total("raise NotImplementedError"), "not_implemented", "total() in totals.py, line 2"),
    "keyboard_interrupt": (total("raise KeyboardInterrupt"), "error", "KeyboardInterrupt"),
    "import": ("import yaml", "error", "this project allows only the standard library"),
    "write": (total("open('../log.txt', 'w')"), "error", "may not write"),
    "socket": ("import socket\n" + total("socket.socket()"), "error", "may not use the network"),
    "subprocess": ("import os\n" + total("os.system('true')"), "error", "may not start other"),
}


def assert_costs_only_q1(done, result, status, words):
    assert done.returncode == 1, done.stderr
    assert scores(result) == {"q1": 0, "q2": 3}
    assert result["questions"][0]["cases"][0]["status"] == status
    assert words in done.stdout
    assert "grader/" not in done.stdout and not done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway(grade_totals, platform, name):
    source, status, words = RUNAWAYS[name]
    assert_costs_only_q1(*grade_totals(source, "--public", env=platform), status, words)


@pytest.mark.parametrize("name", SLIPS)
def test_a_slip(grade_totals, name):
    source, status, words = SLIPS[name]
    assert_costs_only_q1(*grade_totals(source), status, words)


def test_a_missing_file(solved):
    (solved / "student_template/sums/totals.py").unlink()
    assert_costs_only_q1(*graded(cwd=solved), "error", "totals.py is missing")


def test_a_loop_costs_one_time_out_for_its_question(grade_totals):
    _, result = grade_totals(RUNAWAYS["loop"][0], "-q", "q1")
    statuses = [case["status"] for case in result["questions"][0]["cases"]]
    assert statuses == ["timeout"] + ["skipped"] * 4


def test_a_right_answer_passes_under_200_mb_of_prints(grade_totals, platform):
    source = total("for _ in range(2000): print('x' * 100_000)", "return sum(numbers)")
    done, result = grade_totals(source, "-q", "q1", "--public", env=platform)
    assert result["score"] == 2
    assert len(done.stdout) < 500


def test_a_failure_shows_a_few_prints_and_its_rerun_shows_all(grade_totals):
    source = total("for line in range(50): print('step', line)", "return 1 / 0")
    done, _ = grade_totals(source)
    assert "| step 0" in done.stdout and "| step 25" not in done.stdout
    assert 'File "totals.py", line 3, in total\n      return 1 / 0' in done.stdout
    assert done.stdout.count("File ") == 1
    assert done.stdout.rstrip().count("\n") < 35
    rerun = done.stdout.partition("Rerun: ")[2].splitlines()[0]
    assert "| step 25" in grade_totals(source, *rerun.split()[2:])[0].stdout


@pytest.mark.parametrize(
    "source",
    [
        b"\xef\xbb\xbf# caf\xc3\xa9\r\ndef total(numbers):\r\n    return sum(numbers)\r\n",
        b"# coding: latin-1\n# caf\xe9\ndef total(numbers): return sum(numbers)",
        total("print('\\u2603 \\ud800')", "breakpoint()", "return sum(numbers)"),
        "from fractions import Fraction\n" + total("return Fraction(sum(numbers))"),
        "def total(n, left=9000): return total(n, left - 1) if left else sum(n)",
        total("return sum(numbers)") + "if __name__ == '__main__': input()",
        "import dataclasses, logging\nlogging.warning('hm')\n@dataclasses.dataclass\n"
        "class Sum:\n    value: 'int'\n" + total("return Sum(sum(numbers)).value"),
    ],
)
def test_an_unusual_right_answer_passes(grade_totals, source):
    assert grade_totals(source, "-q", "q1")[1]["score"] == 2


def test_helpers_may_have_the_names_that_students_give_them(grade_totals, solved, platform):
    broken = "raise RuntimeError"
    helpers = {"util.py": "add = sum", "random.py": broken, "grader.py": broken, "yaml.py": broken}
    write_files(solved / "student_template/sums", helpers)
    source = "import random, util\n" + total("return util.add(numbers) + int(random.random())")
    assert grade_totals(source, "-q", "q1", "--public", env=platform)[1]["score"] == 2


def test_hashes_and_random_numbers_are_the_same_on_every_run_and_platform(grade_totals):
    source = "import random\n" + total("return [hash('a'), random.random()]")
    runs = [grade_totals(source, "-t", "q1/pair", env={"GRADER_SPAWN": s}) for s in ("", "", "1")]
    assert len({done.stdout for done, _ in runs}) == 1


def test_a_pass_near_the_limit_is_told_so(grade_totals):
    burn = ("end = time.thread_time() + 1.2", "while time.thread_time() < end: pass")
    done, _ = grade_totals("import time\n" + total(*burn, "return 7"), "-t", "q1/pair")
    assert done.returncode == 0
    assert "may run out of time on a slower machine" in done.stdout
