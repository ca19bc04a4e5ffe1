"""What it costs that tests and student code are in two processes: python -m benchmarks.bridge"""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path

from benchmarks.timing import ROOT, cost

CALLS, TESTS = 20_000, 500
MOST_MICROSECONDS, MOST_MILLISECONDS = 150, 3
_TESTS = """\
import pytest
from adding import add

@pytest.mark.parametrize("n", range({tests}))
def test_add(n):
    for m in range({calls}):
        assert add(n, m) == n + m
"""


def extra_seconds(tests: int, calls: int) -> float:
    """Grading the reference, confined, less plain pytest on the same files."""
    with tempfile.TemporaryDirectory() as name:
        folder, grader = Path(name), ROOT / "grader.py"
        (folder / "work").mkdir()
        (folder / "work/adding.py").write_text("def add(a, b):\n    return a + b\n")
        (folder / "work/test_adding.py").write_text(_TESTS.format(tests=tests, calls=calls))
        (folder / "course.yaml").write_text("format: 1\ntitle: Sums\n")
        files = ("--solution", "work/adding.py", "--tests", "work/test_adding.py")
        cost(grader, "new", "adding", *files, cwd=folder)
        graded = (grader, "-p", "adding", "--submission", "work")
        plain = (
            "-m",
            "pytest",
            "-q",
            "-p",
            "no:cacheprovider",
            "--disable-plugin-autoload",
            "work",
        )
        ours, theirs = (min(cost(*c, cwd=folder).wall for _ in range(3)) for c in (graded, plain))
    return ours - theirs


def main() -> int:
    fixed = extra_seconds(1, 1)
    call = (extra_seconds(1, CALLS + 1) - fixed) / CALLS * 1e6
    test = (extra_seconds(TESTS + 1, 1) - fixed) / TESTS * 1e3
    print(f"A call costs {call:.0f} µs more than in one process (at most {MOST_MICROSECONDS}).")
    print(f"A test costs {test:.1f} ms more (at most {MOST_MILLISECONDS}).")
    return int(call > MOST_MICROSECONDS or test > MOST_MILLISECONDS)


if __name__ == "__main__":
    sys.exit(main())
