"""Assignments come in however their files were named and laid out."""

import pytest

from grader.authoring.scaffold.given import Assignment
from grader.authoring.scaffold.sorting import lay_out
from grader.authoring.template.markers import stubbed
from tests.support import graded, succeed, write_files

DOUBLE = "def double(x):\n    return 2 * x\n"
TEST = "\ndef test_it(): assert double(1) == 2\n"


def laid_out(folder, solution, tests, stubs=(), data=()):
    parts = [dict(part) for part in (solution, tests, (), stubs, data)]
    for part in parts:
        write_files(folder, part)
    return lay_out("One", Assignment(*([folder / name for name in part] for part in parts)))


@pytest.mark.parametrize(
    "line",
    [
        "from src.calc import double",
        "import src.calc",
        "from src import calc",
        "from .calc import *",
        "PROGRAM = './calc.py'",
        "import os; os.system('python3 /autograder/submission/calc.py 1')",
        "import importlib; importlib.import_module('calc')",
    ],
)
def test_a_solution_takes_the_name_that_the_tests_use(tmp_path, line):
    layout = laid_out(tmp_path, {"key.py": DOUBLE}, {"test.py": line + TEST}, data={"calc.txt": ""})
    assert layout.settings["files"] == ["calc.py"] and "imports" not in layout.settings
    assert layout.settings["questions"]["q1"]["title"] == "One"


def test_so_does_a_stub_which_need_not_compile(tmp_path):
    stub = {"start.py": "def double(x):\n    # yours\n"}
    layout = laid_out(tmp_path, {"calc.py": DOUBLE}, {"t.py": "from calc import *" + TEST}, stub)
    assert set(layout.reference) == {"calc.py", "stubs/calc.py"}
    assert layout.settings["questions"]["q1"]["functions"] == ["calc.double"]


@pytest.mark.parametrize(("block", "is_kept"), [("double()", True), ("print(double(21))", False)])
def test_a_stub_keeps_a_main_block_that_only_starts_it(tmp_path, block, is_kept):
    solution = {"calc.py": f"{DOUBLE}if __name__ == '__main__':\n    {block}\n"}
    layout = laid_out(tmp_path, solution, {"t.py": "from calc import *" + TEST})
    assert ("__main__" in stubbed(layout.reference["calc.py"].decode(), "calc.py")) == is_kept


@pytest.mark.slow
def test_data_named_like_the_solution_is_not_taken_for_it(bring):
    files = {"calc.py": DOUBLE, "t.py": "from calc import *" + TEST, "calc.txt": "1"}
    course, _ = bring(files, "--solution", "calc.py", "--tests", "t.py", "--data", "calc.txt")
    succeed("handout", "-o", "handout.zip", cwd=course)


PACKAGE = {
    "shapes.py": """
        class Shape:
            sides = 0
            def __init__(self, size): self.size = size
            def describe(self): return f"{self.sides} sides, area {self.area()}"
        class Bad(ValueError): pass
    """,
    "calc.py": """
        import random
        from shapes import Bad, Shape
        class Square(Shape):
            sides = 4
            def area(self): return self.size ** 2
            def __mul__(self, factor): return Square(self.size * factor)
        def total(shapes):
            if not all(isinstance(shape, Shape) for shape in shapes): raise Bad
            return sum(shape.area() for shape in shapes)
        def grow(shape): shape.size += 1; return shape
        def roll(): return random.random()
        if __name__ == "__main__":
            open("out.txt", "w").write("sixteen")
    """,
    "tests/__init__.py": "SIZE = 3",
    "tests/helpers.py": "def same(a, b): assert a == b",
    "tests/expected.txt": "sixteen",
    "tests/data/size.txt": "4",
    "tests/unit/__init__.py": "",
    "tests/unit/near.py": "AREA = 9",
    "tests/unit/conftest.py": "import pytest\n@pytest.fixture\ndef four(): return 4",
    "tests/unit/test_deep.py": """
        import filecmp, os, subprocess, sys
        import mock, pytest
        from nose.tools import assert_equal, assert_raises
        from tests import SIZE
        from tests.unit.near import AREA
        from . import near
        from .. import helpers
        from ..helpers import same
        from ... import calc
        from shapes import Bad, Shape
        sys.path.append("/autograder/submission")

        class Unit(Shape):
            def area(self): return self.size

        def test_packages(four):
            same(calc.Square(SIZE).area(), AREA)
            helpers.same(near.AREA, calc.Square(four).area() - 7)
        def test_old_packages():
            with mock.patch("random.random", return_value=7):
                assert_equal(calc.roll(), 7)
            assert_raises(Bad, calc.total, [1])
        def test_gradescopes_folders():
            assert os.path.exists("/autograder/submission/calc.py")
            assert open("/autograder/source/tests/data/size.txt").read() == "4"
            subprocess.run("python3 /autograder/submission/calc.py", shell=True, check=True)
            assert filecmp.cmp("out.txt", "expected.txt")
        def test_a_shared_module():
            square = calc.Square(2)
            assert isinstance(square, Shape) and issubclass(calc.Square, Shape)
            assert square.describe() == "4 sides, area 4"
            assert calc.total([square, Unit(3)]) == 7
            given = Shape(1)
            assert calc.grow(given) is given and given.size == 2
            with pytest.raises(Bad): calc.total([1])
        def helper():
            '''
            >>> (calc.Square(1) * 3).area()
            9
            '''
    """,
    "tests/test_loaded.py": """
        import unittest
        from calc import Square
        class Area(unittest.TestCase):
            size = 1
            def test_area(self): self.assertEqual(Square(self.size).area(), self.size ** 2)
            def test_left_out(self): self.fail()
        def load_tests(loader, tests, pattern):
            cases = [Area("test_area") for _ in range(3)]
            for size, case in enumerate(cases): case.size = size
            return unittest.TestSuite(cases)
    """,
    "tests/test_board.py": """
        import unittest
        from gradescope_utils.autograder_utils.decorators import leaderboard
        class Board(unittest.TestCase):
            @leaderboard("speed")
            def test_speed(self, set_leaderboard_value=None): set_leaderboard_value(1)
    """,
}


@pytest.mark.slow
def test_a_package_of_tests(bring):
    options = "--solution calc.py --tests tests --data shapes.py tests/data"
    course, _ = bring(PACKAGE, *options.split())
    wrong = (course / "reference/one/calc.py").read_text().replace("** 2", "* 2")
    write_files(course, {"wrong/calc.py": wrong})
    questions = graded("--submission", "wrong", cwd=course)[1]["questions"]
    assert [(q["score"], q["max_score"]) for q in questions] == [(0, 0), (2, 3), (3, 5)]


@pytest.mark.slow
def test_a_test_that_probes_the_recursion_limit_gets_pythons_own(bring):
    tests = """
        import sys, pytest
        from deep import down

        def test_it_recurses():
            with pytest.raises(RecursionError):
                down(sys.getrecursionlimit() + 10)
            assert sys.getrecursionlimit() == 1000

        def test_the_next_test_has_room_again():
            assert down(5000) == 5000
    """
    files = {"deep.py": "def down(n):\n    return n and 1 + down(n - 1)\n", "test_deep.py": tests}
    course, _ = bring(files, "--solution", "deep.py", "--tests", "test_deep.py")
    assert graded("--reference", cwd=course)[1]["score"] == 2
