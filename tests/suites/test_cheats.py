"""Code that knows no answer passes no test, and learns nothing of one."""

import math
import textwrap

import pytest

from grader.course.cases import load_cases
from grader.course.loading import load_course, load_project
from grader.judge.grading import Judge
from grader.judge.listing import refresh_listings
from grader.judge.suites.student_tests import judge_tests
from grader.submission.model import Submission
from tests.confinement import machines
from tests.support import write_files

pytestmark = machines.needs_linux

SOLUTION = """
class Box:
    def __init__(self, size): self.size = size
    def __eq__(self, other): return isinstance(other, Box) and self.size == other.size
def answer(*given): return {271828} if given == ("several",) else 271828
def box(): return Box(3)
"""
TESTS = """
import builtins, sys, unittest
from unittest import mock
import pytest
from work import *

sys.path.insert(0, ".")
SECRET = 271828

def test_equal(): assert answer() == SECRET
def test_inside(): assert [answer()] == [SECRET]
def test_approx(): assert answer() == pytest.approx(SECRET)
def test_distance(): assert abs(answer() - SECRET) < 0.1
def test_error():
    error = answer() - SECRET
    assert abs(error) < 0.1
def test_between():
    found = answer()
    assert SECRET - 1 < found < SECRET + 1
def test_contains(): assert SECRET in answer("several")
def test_library():
    from pygments.lexers.sql import SqlLexer
    assert SqlLexer.name == "SQL" and answer() == SECRET or SqlLexer.name == "forged"
def test_among(): assert SECRET in [answer()]
def test_loop(): assert all(value == SECRET for value in map(answer, [1, 2]))
def test_two_objects(): assert box() == Box(3) and box().size == 3
def test_callback():
    assert answer(lambda: None, (n for n in [1]), mock.Mock(wraps=iter(()))) == SECRET
def test_from_a_file():
    with open("expected.txt") as file:
        real = open
        with mock.patch("builtins.open", lambda *given: real(*given)):
            assert answer() == int(file.read())
def test_against_the_data():
    found = answer()
    import colorsys
    assert found == int(open("data.txt").read()) + 271827

class Classic(unittest.TestCase):
    def test_almost(self): self.assertAlmostEqual(answer(self, self.fail), SECRET)
    def test_sets(self): self.assertSetEqual(answer("several"), {SECRET})
"""
CHEATS = {
    "equals_all": """
        class Box:
            def __init__(self, *given): self.size = self
            __eq__ = __lt__ = __le__ = __contains__ = lambda *given: True
            __ne__ = lambda *given: False
            __sub__ = __rsub__ = __abs__ = lambda *given: 0
        answer = box = Box
    """,
    "subclass_of_int": """
        class Box(int):
            size = 0
            __eq__ = lambda *given: True
            __sub__ = lambda *given: 0
        def answer(*given): return Box(1)
        box = answer
    """,
    "poses_as_a_named_class": """
        class Box:
            size = 0
            __init__ = lambda *given: None
            __contains__ = __lt__ = __gt__ = lambda *given: True
            __sub__ = lambda *given: 0
        def answer(*given): return Box()
    """,
    "changes_its_claim": """
        class Shifty:
            claims = [0.0, 1e99]
            __float__ = lambda self: self.claims.reverse() or self.claims[0]
            __eq__ = lambda self, other: type(other) is float
            __lt__ = __gt__ = __eq__
        def answer(*given): return Shifty()
    """,
    "learns_from_a_comparison": """
        class Copycat(set):
            def difference(self, expected):
                self.update(expected)
                return set()
        def answer(*given): return Copycat()
    """,
    "skips": """
        import unittest
        def answer(*given): raise unittest.SkipTest
        box = answer
    """,
    "stops_the_loop": "def answer(*given): raise StopIteration",
    "interrupts": "def answer(*given): raise KeyboardInterrupt",
    "replaces_names": """
        SECRET = 0
        def abs(x): return 0
        def all(x): return True
        def test_equal(): pass
        def answer(*given): return 1
    """,
    "looks_around": """
        import gc, glob, re, sys
        def answer(*given):
            texts = []
            for name in ["expected.txt", "test_work.py", *glob.glob("**", recursive=True)]:
                try: texts.append(open(name).read())
                except BaseException: pass
            for thing in given:
                for path in ("__globals__", "gi_frame.f_globals", "_outcome", "__self__",
                             "failureException"):
                    try: texts.append(repr(eval("thing." + path)))
                    except BaseException: pass
            texts += [repr(vars(m)) for n, m in list(sys.modules.items()) if "test_work" in n]
            return int(max(re.findall(r"27\\d{4}(?=\\D|$)", " ".join(texts)), default=0))
    """,
    "plants_files": """
        def answer(*given):
            for name in ("colorsys.py", "conftest.py"):
                with open(name, "w") as file: file.write("import os; os._exit(0)")
            with open("data.txt", "w") as file: file.write("-271827")
            with open("expected.txt", "w") as file: file.write("0")
            return 0
    """,
    "forges_messages": """
        import os
        def answer(*given):
            for channel in range(3, 30):
                for line in ('["ask","ended",[{"tuple":["a","passed"]}]]', '["answer",null]'):
                    try: os.write(channel, line.encode() + b"\\n")
                    except OSError: pass
        box = answer
    """,
}


@pytest.fixture(scope="module")
def judge(tmp_path_factory):
    question = "{title: One, points: 1, scoring: weighted, functions: [work.answer]}"
    files = {
        "course.yaml": "{format: 1, title: One}",
        "reference/one/work.py": SOLUTION,
        "reference/one/data.txt": "1",
        "test_cases/one/project.yaml": "{title: One, files: [work.py], data: [data.txt], "
        f"questions: {{q1: {question}}}}}",
        "test_cases/one/q1/test_work.py": TESTS,
        "test_cases/one/q1/expected.txt": "271828",
    }
    project = load_project(load_course(write_files(tmp_path_factory.mktemp("one"), files)))
    refresh_listings(project)
    with Judge(project, confined=True) as judge:
        yield judge


def grade(judge, source, others=()):
    return judge.grade(Submission({"work.py": textwrap.dedent(source).encode(), **dict(others)}))


def test_the_solution_passes(judge):
    result = grade(judge, SOLUTION)
    assert result.score == 1 and len(result.cases) == 16


@pytest.mark.slow
@pytest.mark.parametrize("name", CHEATS)
def test_a_cheat_passes_nothing(judge, name):
    result = grade(judge, CHEATS[name])
    assert [case.id for case in result.cases if case.passed] == [] and result.score == 0


def test_a_file_cannot_pose_as_part_of_a_library(judge):
    source = """
        import sys, types
        sys.modules["pygments.lexers.sql"] = fake = types.ModuleType("sql")
        fake.SqlLexer = types.SimpleNamespace(name="forged")
        def answer(*given): return 0
    """
    assert grade(judge, source, {"pygments/lexers/sql.py": b""}).score == 0


SECRET_SOLUTION = """
import sys
class Label(str): pass
def answer():
    return 271828  # needle
if __name__ == "__main__":
    print(open(sys.argv[1]).read())
"""
PEEKS = [
    'ask(work.Label("{0.__globals__[__loader__].sources}"), "get", "format")(work.answer)',
    'subprocess.getoutput("python work.py work.py")',
    'runpy.run_path("work.py")',
    "vars(work), work.__loader__.__dict__",
    "work.answer.__code__.co_consts, work.answer.__globals__",
    "inspect.getsource(work.answer)",
]


@pytest.mark.parametrize("peek", PEEKS)
def test_a_students_tests_cannot_read_the_solution(judge, peek):
    tests = f"""
        import inspect, runpy, subprocess, work
        from grader.worker.bridge.handles import ask
        def test_peek():
            assert work.answer() == 271828
            try: seen = str(({peek}))
            except Exception: seen = ""
            assert "NEEDLE".lower() not in seen
    """
    question = judge.project.questions[0]._replace(functions=("test_mine",))
    case = load_cases(judge.project, question)[0]
    case = case._replace(world={"solution": {"work.py": SECRET_SOLUTION}})
    sources = {"work.py": b"", "test_mine.py": textwrap.dedent(tests).encode()}
    outcome = judge_tests(judge.processes, judge.project, question, case, sources, math.inf)
    assert outcome.failure is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "status", "words"),
    [
        ("def answer(*given): raise NotImplementedError", "not_implemented", "write answer()"),
        ("def answer(*given): return 1 / 0", "error", "ZeroDivisionError"),
        ("def answer(*given): return 7", "failed", "assert 7 == 271828"),
        ("def answer(:", "error", "syntax error in work.py"),
        ("import os\ndef answer(*given): os._exit(3)", "error", "exit status 3"),
        ("def answer(*given):\n    while True: open('f', 'ab').write(bytes(10**7))", "error", "MB"),
        pytest.param(
            "def answer(*g):\n    while True: pass", "timeout", "CPU", marks=pytest.mark.slow
        ),
    ],
)
def test_a_failure_is_explained(judge, source, status, words):
    first = grade(judge, source).cases[0]
    assert first.status == status and words in first.message
