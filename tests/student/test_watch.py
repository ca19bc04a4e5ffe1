import os
import shutil
import signal
import subprocess
import sys

import pytest

from tests.support import edit, succeed


@pytest.mark.slow
@pytest.mark.parametrize("spawn", ["", "1"])
def test_each_save_regrades_what_it_bears_on(course, tmp_path, spawn):
    handout = tmp_path / "handout"
    written = "questions:\n  q3: {title: Why, points: 1, answer: why.md}\n"
    edit(course / "test_cases/sums/project.yaml", "questions:\n", written)
    succeed("template", cwd=course)
    succeed("handout", "-o", handout, cwd=course)
    shutil.copy(course / "reference/sums/words.py", handout)
    process = subprocess.Popen(
        [sys.executable, "grader.py", "watch"],
        cwd=handout,
        env={**os.environ, "GRADER_SPAWN": spawn},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )

    def answer(**saved):
        for module, code in saved.items():
            (tmp_path / "next").write_text(code)
            (tmp_path / "next").replace(handout / f"{module}.py")
        lines = []
        for line in process.stdout:
            if line.startswith("Watching"):
                return "".join(lines)
            lines.append(line)
        pytest.fail("".join(lines))

    with process:
        try:
            first = answer()
            assert "TO DO q1" in first and "q2 Longest word: 3/3" in first and "q3" not in first
            wrong = answer(totals="def total(numbers):\n    return 1\n")
            assert "FAIL q1/" in wrong and "q2" not in wrong and "Total: 3/5" in wrong
            half = answer(totals="def total(numbers):\n    return sum(")
            assert "line 2" in half and "->" not in half
            right = answer(totals="def total(numbers):\n    return sum(numbers)\n")
            assert "q1 Total: 0/2 -> 2/2" in right and "Total: 5/5" in right
            assert "Total: 5/5" in answer(helper="add = sum\n")
            assert "Total: 5/5" in answer(totals="from helper import add as total\n")
            assert "2/2 -> 0/2" in answer(helper="add = len\n")
            process.send_signal(signal.SIGINT)
            assert "Traceback" not in process.communicate(timeout=60)[0]
        finally:
            process.kill()
