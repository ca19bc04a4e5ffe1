"""Cases share a worker, and a busy machine or a noisy library fails nobody."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

import pytest

from grader.judge.process.starvation import Starvation
from tests.support import edit, grader, scores, write_files

RIGHT = "def total(numbers):\n    return sum(numbers)\n"


def test_each_case_gets_the_students_modules_afresh(grade_totals, platform):
    code = "seen = []\ndef total(numbers):\n    seen.extend(numbers)\n    return sum(seen)\n"
    assert scores(grade_totals(code, "-q", "q1", env=platform)[1]) == {"q1": 2}


def test_what_one_case_does_to_a_library_costs_no_other(grade_totals, platform):
    code = """
        import math
        def total(numbers):
            math.calls = getattr(math, "calls", 0) + 1
            return sum(numbers) * math.calls
    """
    assert scores(grade_totals(code, "-q", "q1", env=platform)[1]) == {"q1": 2}


def test_no_hidden_case_runs_where_a_public_one_did(grade_totals, solved):
    for path in solved.glob("test_cases/sums/q1/**/*.yaml"):
        path.unlink()
    cases = {
        f"test_cases/sums/q1/{name}.yaml": f"input: {{args: [[{n}]]}}\nexpected: {{returns: 0}}"
        for n, name in enumerate(["a", "b", "hidden/c"])
    }
    write_files(solved, cases)
    code = """
        import math
        def total(numbers):
            was_used, math.was_used = hasattr(math, "was_used"), True
            return int(numbers == [2] and was_used) - int(numbers == [1] and not was_used)
    """
    assert scores(grade_totals(code, "-q", "q1")[1]) == {"q1": 2}


def test_a_library_that_prints_much_as_it_loads(grade_totals, solved, platform, tmp_path):
    write_files(tmp_path, {"site/chatty.py": "print('x' * 300_000, flush=True)"})
    edit(solved / "test_cases/sums/project.yaml", "questions:", "imports: [chatty]\nquestions:")
    env = {**platform, "PYTHONPATH": str(tmp_path / "site")}
    assert scores(grade_totals("import chatty\n" + RIGHT, "-q", "q1", env=env)[1]) == {"q1": 2}


@pytest.mark.slow
def test_waiting_for_a_processor_is_not_sleeping(solved):
    """0.7 s of work, at a fifteenth of a processor, outlasts the backstop of 8 s."""
    code = """
        import time
        def total(numbers):
            began = time.process_time()
            while time.process_time() < began + 0.7:
                pass
            return sum(numbers)
    """
    write_files(solved, {"student_template/sums/totals.py": code})

    def grade(spawn):
        return grader("-t", "q1/numbers_1", cwd=solved, env={"GRADER_SPAWN": spawn})

    ours = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(ours)})
    spin = "import time\nend = time.monotonic() + 60\nwhile time.monotonic() < end: pass"
    start = [sys.executable, "-S", "-c", spin]
    rivals = [subprocess.Popen(start, start_new_session=True) for _ in range(13)]
    try:
        with ThreadPoolExecutor(2) as threads:
            runs = list(threads.map(grade, ("", "1")))
    finally:
        os.sched_setaffinity(0, ours)
        for rival in rivals:
            rival.kill()
            rival.wait()
    for done in runs:
        assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(
    ("used", "idle", "least", "most"),
    [
        ([0.02], 0, 57, 60),  # a twenty-fifth of a processor
        ([0.06, 0, 0, 0, 0], 0, 57, 60),  # a fortieth, in rare turns
        ([0.1], 0.5, 47, 49),  # held to a busy processor, beside an idle one
        ([0], 0, 0, 5),  # asleep, on a busy machine
        ([0.01] + [0] * 19, 0, 0, 8),  # and telling the judge where it is
        ([0], 0.5, 0, 0),
    ],
)
def test_how_much_of_a_minute_is_put_down_to_the_machine(used, idle, least, most):
    starvation = Starvation()
    for seconds in islice(cycle(used), 120):
        starvation.note(0.5, seconds, idle)
    assert least <= starvation.seconds <= most
