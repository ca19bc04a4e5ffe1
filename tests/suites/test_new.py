"""Bringing an assignment in, and using it as any other project."""

import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.scaffold.stubbing import with_markers
from grader.authoring.template.markers import stubbed
from tests.classroom.fixtures import scores as class_scores
from tests.support import ROOT, edit, graded, grader, scores, snapshot, succeed, write_files

EXAMPLE = {path.name: path.read_bytes() for path in ROOT.glob("examples/pytest/*.*")}
OPTIONS = ["--solution", "stats.py", "--tests", "test_stats.py", "--hidden", "test_more.py"]
OPTIONS += ["--data", "scores.csv"]
IN_PLACE = EXAMPLE["stats.py"].replace(
    b"ordered = sorted(values)", b"values.sort(); ordered = values"
)
DOUBLE = "def double(x):\n    return 2 * x\n"


@pytest.mark.slow
def test_the_example_from_handout_to_regrade(bring, tmp_path):
    course, _ = bring(EXAMPLE, *OPTIONS)
    succeed("verify", cwd=course)
    succeed("handout", "-o", handout := tmp_path / "handout", cwd=course)
    shipped = b"".join(snapshot(handout).values())
    assert b"[907, 13" not in shipped
    assert b"sorted(values)" not in (handout / "stats.py").read_bytes()
    assert "pytest" in (handout / "requirements.txt").read_text()
    home = {"cwd": handout, "launcher": "grader.py"}
    assert "write median() in stats.py" in grader(**home).stdout
    write_files(
        handout, {"stats.py": IN_PLACE.replace(b"    if not", b"    breakpoint()\n    if not")}
    )
    succeed(**home)
    assert (
        "[]" in succeed("-t", "q1/test_no_values", "--debug", input="p values\nc\n", **home).stdout
    )

    write_files(course, {"in/ana/stats.py": EXAMPLE["stats.py"], "in/ben/stats.py": IN_PLACE})
    succeed("class", "in", "-o", "run", cwd=course)
    assert class_scores(course / "run") == {"ana": "6", "ben": "3"}
    assert b"907" not in (course / "run/feedback/ben.html").read_bytes().partition(b"<body")[2]
    edit(
        course / "test_cases/one/q1/hidden/test_more.py",
        "    assert values == [907, 13, 458]\n",
        "",
    )
    assert "Ran 4 cases" in succeed("class", "in", "-o", "run", cwd=course).stdout
    assert class_scores(course / "run") == {"ana": "6", "ben": "6"}


@pytest.mark.slow
def test_gradescope_utils_keep_their_meaning(bring, tmp_path):
    tests = """
        import unittest
        from gradescope_utils.autograder_utils.decorators import *
        from gradescope_utils.autograder_utils.files import check_submitted_files
        from calc import double

        class Calc(unittest.TestCase):
            @weight(0)
            def test_files(self):
                self.assertEqual(check_submitted_files(["calc.py"]), [])

            @weight(1)
            def test_small(self):
                self.assertEqual(double(2), 4)

            @partial_credit(4)
            def test_some(self, set_score=None):
                set_score(sum(double(x) == 2 * x for x in range(4)))

            @weight(5)
            @visibility("after_published")
            def test_large(self):
                self.assertEqual(double(31415), 62830)
    """
    files = {"solution.py": DOUBLE, "tests.py": tests}
    course, _ = bring(files, "--solution", "solution.py", "--tests", "tests.py")
    write_files(course, {"square/calc.py": DOUBLE.replace("2 *", "x *")})
    result = graded("--submission", "square", cwd=course)[1]
    assert (result["score"], result["max_score"]) == (3, 10)
    succeed("handout", "-o", tmp_path / "handout", cwd=course)
    assert not any(b"31415" in content for content in snapshot(tmp_path / "handout").values())
    succeed("gradescope", cwd=course)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "idiom"),
    [
        ("subprocess.run(['ls'])", "another program"),
        ("eval(str(double(1)) + '+1')", "eval of text"),
        ("pickle.loads(pickle.dumps(range(1)))", "pickle"),
        ("asyncio.run(asyncio.sleep(0))", "async code"),
    ],
)
def test_what_cannot_cross_is_named_and_charged_to_nobody(bring, line, idiom):
    tests = (
        f"import asyncio, pickle, subprocess\nfrom calc import *\ndef test_it(): double(1); {line}"
    )
    files = {"calc.py": DOUBLE, "test_calc.py": tests}
    course, said = bring(files, "--solution", "calc.py", "--tests", "test_calc.py", status=1)
    assert idiom in said
    assert graded("--reference", cwd=course)[1]["score"] is None


@pytest.mark.parametrize(
    ("tests", "words"),
    [
        ("x = 1", "None of those files holds a test"),
        ("from calc import absent\ndef test_a(): ...", "absent"),
    ],
)
def test_a_refusal_leaves_nothing(bring, tests, words):
    files = {"calc.py": DOUBLE, "test_calc.py": tests}
    course, said = bring(files, "--solution", "calc.py", "--tests", "test_calc.py", status=2)
    assert words in said and not list(course.iterdir())


@pytest.mark.slow
def test_a_students_own_tests_earn_points_for_each_mistake(bring):
    course, _ = bring(EXAMPLE, *OPTIONS)
    edit(
        course / "test_cases/one/project.yaml",
        "files: [stats.py]",
        "files: [stats.py, test_mine.py]",
    )
    with (course / "test_cases/one/project.yaml").open("a") as file:
        file.write("  q2: {title: Tests, points: 4, functions: [test_mine], tests_of: [q1]}\n")
    odd = "def test_odd(): assert stats.median([3, 1, 2]) == 2\n"
    even = "def test_even(): assert stats.median([1, 2]) == 1.5\n"
    mistakes = """
        - {name: unsorted, question: q1, hint: Sort., replace: sorted(values), with: values}
        - {name: upper, question: q1, hint: Two., replace: (len(values) - 1), with: len(values)}
    """
    own = f"import stats\n# BEGIN SOLUTION\n{odd}{even}# END SOLUTION\n"
    write_files(course / "reference/one", {"test_mine.py": own, "staff/mistakes.yaml": mistakes})
    for command in ("template", "generate", "verify"):
        succeed(command, cwd=course)
    peek = """def test_peek():
    import inspect
    for look in (lambda: stats.median.__code__.co_names, lambda: stats.median.__globals__,
                 lambda: inspect.getsource(stats), lambda: open("stats.py").read(),
                 lambda: stats.median([1], key=eval), lambda: stats.csv.sys.modules):
        try: text = str(look())
        except Exception: continue
        assert "ordered" not in text and "sorted" not in text
"""
    wrong = "def test_wrong(): assert stats.median([1, 2]) == 2\n"
    for tests, points in [
        (odd + even, 4),
        (odd, 2),
        (odd + even + wrong, 0),
        (odd + peek, 2),
        ("", 0),
    ]:
        write_files(
            course, {"s/stats.py": EXAMPLE["stats.py"], "s/test_mine.py": f"import stats\n{tests}"}
        )
        assert scores(graded("--submission", "s", "-q", "q2", cwd=course)[1]) == {"q2": points}


PARTS = [
    "import math",
    "LIMIT = 3",
    "TABLE = secret()",
    "def f(x=LIMIT):\n    '''Says.'''\n    return secret()",
    "def g(x): return secret()",
    "def _helper():\n    return secret()",
    "@decorator\nclass C:\n    size = 1\n\n    def m(self):\n        if 1:\n            secret()",
    "if __name__ == '__main__':\n    secret()",
    "a = secret(); b = secret()",
]


@given(st.lists(st.sampled_from(PARTS), min_size=1, unique=True), st.sets(st.sampled_from("fgC")))
def test_a_stub_keeps_no_solution_and_the_reference_its_meaning(parts, tested):
    source = "\n".join(parts) + "\n"
    marked = with_markers(source, "m.py", {*tested, "TABLE"})
    last = {ast.dump(node) for node in ast.parse(marked).body}
    assert {ast.dump(node) for node in ast.parse(source).body} <= last
    assert "secret" not in stubbed(marked, "m.py")
