"""The tests of nbgrader and otter, and tests of a notebook in which something fails."""

import json
import textwrap

import pytest

from tests.support import graded, snapshot, succeed, write_files

pytestmark = pytest.mark.slow


def notebook(*cells):
    """A cell is its code, or that and nbgrader's labels."""
    pairs = [(cell, None) if isinstance(cell, str) else cell for cell in cells]
    made = [
        {
            "cell_type": "code",
            "source": textwrap.dedent(code).strip(),
            "metadata": {"nbgrader": labels} if labels else {},
            "outputs": [],
            "execution_count": None,
        }
        for code, labels in pairs
    ]
    return json.dumps({"cells": made, "metadata": {}, "nbformat": 4, "nbformat_minor": 2})


def answer(code):
    return code, {"solution": True}


def check(code, name, points):
    return code, {"grade": True, "grade_id": name, "points": points}


NBGRADER = notebook(
    "%matplotlib inline\nfrom nose.tools import assert_equal\nfrom math import *",
    "table = {}\nfor n in range(3):\n    table[n] = 2 * n",
    "def agrees(n):\n    assert_equal(double(n), table[n])",
    answer("def double(x):\n    ###BEGIN SOLUTION\n    return x * 2\n    ###END SOLUTION"),
    check(
        """
        for n in table: agrees(n)
        ### BEGIN HIDDEN TESTS
        assert isclose(double(31415), 62830)
        ### END HIDDEN TESTS
        """,
        "doubles",
        2,
    ),
    answer("def fourfold(x):\n    return double(double(x))"),
    check(
        """
        kept = double
        del double
        try: fourfold(1)
        except NameError: pass
        else: raise AssertionError
        finally: double = kept
        """,
        "uses_double",
        0.5,
    ),
    answer("result = [fourfold(2)]"),
    check("result.append(1)\nassert result == [8, 1]", "first", 1),
    answer("result = 'another'"),
    check("assert len(result) == 7", "second", 1),
    ("essay = 'marked by a person'", {"grade": True, "solution": True, "points": 3}),
)


def scores_of(course, file, *changes):
    text = (course / "reference/one" / file).read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    write_files(course, {f"handed/{file}": text})
    return [q["score"] for q in graded("--submission", "handed", cwd=course)[1]["questions"]]


def test_nbgraders_cells(bring, tmp_path):
    course, said = bring(
        {"1 - A.ipynb": NBGRADER}, "--solution", "1 - A.ipynb", "--tests", "1 - A.ipynb"
    )
    file = "notebook_1_A.ipynb"
    assert "cell 12 is marked by hand" in said and "template earns" not in said
    assert scores_of(course, file) == [2, 0.5, 1, 1]
    assert scores_of(course, file, ("x * 2", "x * 2 % 100"), ("double(double(x))", "4 * x")) == [
        0,
        0,
        1,
        1,
    ]
    # The notebook's own data and helpers are not the ones that judge.
    tampering = (
        ("x * 2", "x * 2 * (x > 2)"),
        ("2 * n", "0"),
        ("assert_equal(double", "print(double"),
    )
    assert scores_of(course, file, *tampering)[0] == 0
    succeed("handout", "-o", tmp_path / "handout", cwd=course)
    shipped = b"".join(snapshot(tmp_path / "handout/test_cases").values())
    shipped += (tmp_path / "handout" / file).read_bytes()
    assert b"def fourfold" in shipped
    for secret in (b"31415", b"x * 2", b"double(double", b"'another'", b"by a person"):
        assert secret not in shipped


OTTER = {
    "hw-1.ipynb": notebook(
        "import otter\ngrader = otter.Notebook()\nimport math",
        "x = 17 # SOLUTION",
        'grader.check("prime")',
        "def root(n):\n    half = 0.5 # SOLUTION\n    return n ** half # SOLUTION",
        "x = root(9) # SOLUTION",
        'grader.check("roots")',
    ),
    "tests/prime.py": r"""
        test = {"name": "prime", "points": 4, "suites": [{"cases": [
            {"code": ">>> math.gcd(x, 6)\n1", "points": 1},
            {"code": ">>> for n in [x]:\n...     print(n)\n17", "hidden": True},
        ]}]}
    """,
    "tests/roots.py": """
        from otter.test_files import test_case
        OK_FORMAT = False
        name = "roots"
        @test_case(points=2)
        def test_root(root, math, x): assert math.isclose(root(4), 2) and x == 3
    """,
}


def test_otters_files(bring):
    course, _ = bring(OTTER, "--solution", "hw-1.ipynb", "--tests", "tests")
    assert scores_of(course, "hw_1.ipynb") == [4, 2]
    assert scores_of(course, "hw_1.ipynb", ("17", "19")) == [1, 2]
    template = (course / "student_template/one/hw_1.ipynb").read_text()
    assert 'notebook.check(\\"q2' in template
    assert not any(word in template for word in ("17", "half", "otter"))


@pytest.mark.parametrize("names", ["*", "double, size, total"])
def test_a_failed_cell_costs_only_the_tests_that_need_it(bring, names):
    tests = f"""
        import pytest
        from hw import {names}
        def test_double(): assert double(2) == 4
        def test_size(): assert size == 3
        def test_total(): assert total == 6
        def test_raises():
            with pytest.raises(Exception): size + "text"
    """
    files = {"hw.ipynb": notebook("def double(x): return 2 * x", "size = 3", "total = 6")}
    course, _ = bring({**files, "t.py": tests}, "--solution", "hw.ipynb", "--tests", "t.py")
    cells = "def double(x): return 2 * x", "size = 1 / 0", "def f(): raise NotImplementedError"
    write_files(course, {"handed/hw.ipynb": notebook(*cells, "total = f()")})
    cases = graded("--submission", "handed", cwd=course)[1]["questions"][0]["cases"]
    assert [case["status"] for case in cases] == ["passed", "error", "not_implemented", "error"]
    assert "cell 2" in cases[1]["message"] and "write f()" in cases[2]["message"]
