"""A call works both at home and in a class, or in neither."""

import pytest

from tests.classroom.fixtures import PROJECT, RIGHT, case, grader, make_course, write_tree

HARMLESS = """
os.chdir(os.path.dirname(__file__) or "."); getpass.getuser(); pathlib.Path.home()
os.umask(0o22); os.getpgid(0); os.getgroups(); selectors.DefaultSelector()
signal.signal(signal.SIGUSR1, lambda *_: None); signal.raise_signal(signal.SIGUSR1)
class Late(Exception):
    def __init__(self, needed): ...
def ring(number, frame):
    raise Late(1)
signal.signal(signal.SIGALRM, ring)
try:
    signal.setitimer(signal.ITIMER_REAL, 0.02)
    while True: pass
except Late:
    pass
"""
REFUSED = [
    "multiprocessing.Queue()",
    "multiprocessing.Lock()",
    "mmap.mmap(-1, 10)",
    "os.nice(1)",
    "os.memfd_create('a')",
]
IMPORTS = "import getpass, mmap, multiprocessing, os, pathlib, selectors, signal\n"


@pytest.mark.parametrize("where", ["class", "home", "spawned"])
def test_harmless_calls_work_and_the_rest_are_refused(tmp_path, where):
    attempts = "".join(
        f"try: {call}\nexcept PermissionError as e: assert 'may not' in str(e)\nelse: 1 / 0\n"
        for call in REFUSED
    )
    course = write_tree(make_course(tmp_path), {"s/sums.py": IMPORTS + HARMLESS + attempts + RIGHT})
    options = [] if where == "class" else ["--unconfined"]
    grader(course, "--submission", "s", *options, GRADER_SPAWN="1" * (where == "spawned"))


@pytest.mark.slow
def test_sleep_counts_against_the_questions_time(tmp_path):
    files = {f"test_cases/sums/q1/more_{n}.yaml": case(n, 2 * n) for n in range(10)}
    files["test_cases/sums/project.yaml"] = PROJECT.replace(
        "{seconds", "{question_seconds: 2, seconds"
    )
    files["s/sums.py"] = "import time\ntime.sleep(3)\n" + RIGHT
    course = write_tree(make_course(tmp_path), files)
    output = grader(course, "--submission", "s", "-q", "q1", "--public", status=1)
    assert "more cases were skipped" in output and "Your code slept" in output
