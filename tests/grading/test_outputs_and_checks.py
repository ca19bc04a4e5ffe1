"""What is proved is what ships, and no command replaces a person's file."""

import pytest

from grader.api import difference
from tests.classroom.fixtures import PROJECT, RIGHT, case, grader, make_course, write_tree, zipped
from tests.support import edit


@pytest.mark.parametrize(
    ("yours", "expected", "tolerance", "passes"),
    [
        (100.0000000000001, 100, 0.01, True),
        (100.004, 100, 0.01, True),
        (102, 100, 0.01, False),
        (600_000.000_000_1, 600_000, None, True),
        (1_000_001, 1_000_000, None, False),
        (1_000_001.0, 1_000_000, None, False),
        (2**60 + 1, 2**60, 0, False),
    ],
)
def test_a_tolerance_applies_to_whole_numbers(yours, expected, tolerance, passes):
    assert (difference(yours, expected, tolerance) is None) == passes


def test_a_near_miss_shows_its_digits():
    assert difference(100.0000000000001, 100, 0)[1:] == ("100.0000000000001", "100")


def test_work_in_place_is_checked(tmp_path):
    reference = "def order(xs):\n    # BEGIN SOLUTION\n    xs.sort()\n    # END SOLUTION\n"
    question = "{title: Order, points: 1, functions: [sums.order], defaults: {kind: call}}"
    files = {
        "course.yaml": "format: 1\ntitle: Tiny\ndefault_project: sums\n",
        "reference/sums/sums.py": reference,
        "reference/sums/README.md": "# Sums\n",
        "test_cases/sums/project.yaml": f"title: S\nfiles: [sums.py]\nquestions:\n  q1: {question}",
        "test_cases/sums/q1/two.yaml": "input: {args: [[2, 1]]}\nworld: {may_mutate: true}\n",
        "idle/sums.py": "def order(xs): pass\n",
    }
    write_tree(tmp_path, files)
    grader(tmp_path, "generate")
    grader(tmp_path, "--reference")
    assert "left a wrong value" in grader(tmp_path, "--submission", "idle", status=1)
    typed = files["test_cases/sums/q1/two.yaml"] + "expected: {returns: null}\n"
    write_tree(tmp_path, {"test_cases/sums/q1/two.yaml": typed})
    assert "does nothing earns full marks" in grader(tmp_path, "verify", status=1)


@pytest.mark.parametrize("option", ["--html", "--json"])
def test_a_report_replaces_only_a_report(tmp_path, option):
    course = write_tree(make_course(tmp_path), {"mine.py": RIGHT})
    assert "holds something else" in grader(course, "--reference", option, "mine.py", status=2)
    assert (course / "mine.py").read_text() == RIGHT
    for _ in range(2):
        grader(course, "--reference", option, "report")
    (course / "report").write_bytes((course / "report").read_bytes().replace(b"Double", b"Mine"))
    assert "was edited" in grader(course, "--reference", option, "report", status=2)


@pytest.mark.slow
def test_handout_and_template_lose_no_file(tmp_path):
    course = write_tree(make_course(tmp_path), {"mine.zip": zipped({"a.txt": "Mine"})})
    assert "not as a handout left it" in grader(course, "handout", "-o", "mine.zip", status=2)
    for _ in range(2):
        grader(course, "handout", "-o", "handout.zip")
    write_tree(course, {"student_template/sums/sums.py": RIGHT})
    grader(course, "template")
    (kept,) = course.glob("student_template/sums/.replaced/*/sums.py")
    assert kept.read_text() == RIGHT
    write_tree(course, {"student_template/sums/sums.py": RIGHT})
    assert "was edited" in grader(course, "template", status=2)
    assert "holds something else" in grader(course, "gradescope", "-o", "mine.zip", status=2)


def course_with_driver(root, driver):
    kind = (
        "from grader.api.general import Call\n\n\nclass Own(Call):\n    driver = 'drivers.drive'\n"
    )
    project = PROJECT.replace("kind: call", "kind: own", 1).replace(
        "questions:", "drivers: [drivers]\nkinds: {own: kinds.Own}\nquestions:"
    )
    files = {"project.yaml": project, "kinds.py": kind, "drivers.py": driver}
    write_tree(make_course(root) / "test_cases/sums", files)
    return root


@pytest.mark.slow
def test_a_shared_helper_ships_and_so_does_what_a_check_imports(tmp_path):
    course = course_with_driver(tmp_path, "from test_cases.shared import drive\n")
    write_tree(course, {"test_cases/shared.py": "from grader.worker.general import call as drive"})
    write_tree(course, {"test_cases/staff_only.py": "SEED = 1\n"})
    grader(course, "handout", "-o", "out")
    assert [path.name for path in course.glob("out/test_cases/*.py")] == ["shared.py"]
    kinds = course / "test_cases/sums/kinds.py"
    write_tree(course, {"worlds/__init__.py": "", "worlds/unlisted.py": ""})
    kinds.write_text(f"import worlds.unlisted\n{kinds.read_text()}")
    write_tree(kinds.parent, {"parts/extra.py": "", "private/notes.py": ""})
    kinds.write_text(f"from .parts import extra\n{kinds.read_text()}")
    write_tree(
        course, {"worlds/unlisted.py": "SIZE = 1", "test_cases/sums/parts/extra.py": "A = 1"}
    )
    grader(course, "handout", "-o", "other")
    assert not (course / "other/test_cases/sums/private").exists()
    kinds.write_text(f"__import__('test_cases.staff_only')\n{kinds.read_text()}")
    assert "staff_only" in grader(course, "handout", "-o", "third", status=2)


@pytest.mark.slow
def test_verify_finds_what_only_confinement_would_break(course):
    probe = "    import ctypes\n    assert ctypes.CDLL(None).socket(1, 1, 0) >= 0\n"
    edit(
        course / "reference/sums/totals.py",
        "    # BEGIN SOLUTION\n",
        f"    # BEGIN SOLUTION\n{probe}",
    )
    assert "confinement of the handout" in grader(course, "verify", "-q", "q1", status=1)
    assert "falls short" in grader(course, "gradescope", status=2)


def test_verify_varies_the_hashes_of_a_check(tmp_path):
    course = course_with_driver(tmp_path, "from grader.worker.general import call as drive\n")
    given = (
        "    def given(self):\n        return {'args': [2 + ('0' != environ['PYTHONHASHSEED'])]}"
    )
    kinds = course / "test_cases/sums/kinds.py"
    kinds.write_text(f"from os import environ\n{kinds.read_text()}    drawing = str\n{given}")
    write_tree(course, {"test_cases/sums/q1/hidden/large.yaml": case(2, 4) + "weight: 2\n"})
    edit(course / "test_cases/sums/project.yaml", "points: 2,", "points: 2, fixed_answer: true,")
    assert "with seed 1" in grader(course, "verify", "-q", "q1", status=1)


@pytest.mark.slow
def test_a_looping_driver_is_our_fault(tmp_path):
    course = course_with_driver(tmp_path, "def drive(run, given):\n    while True: pass\n")
    assert "the driver ran out of time" in grader(course, "--reference", "-t", "q1/small", status=2)


def test_an_escape_code_in_a_name_stays_off_the_terminal(tmp_path):
    upload = zipped({"sums.py": RIGHT, "\x1b[2J/notes.txt": ""})
    output = grader(write_tree(make_course(tmp_path), {"s.zip": upload}), "--submission", "s.zip")
    assert "?[2J/notes.txt" in output and "\x1b" not in output
