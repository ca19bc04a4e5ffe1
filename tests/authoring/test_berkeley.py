"""`grader import-berkeley`, on the small course. Every file is invented."""

import pytest

from tests.support import graded, grader, small_course, succeed, write_files

CONVERTER = """
from grader.api import Unsuitable
from grader.api.berkeley import converter, number

@converter("TotalTest")
def total(test, solution):
    if "roman" in test:
        raise Unsuitable("no question reads Roman numerals")
    terms = [number(word, "a term") for word in test["terms"].split()]
    return {"question": test.get("into", "q1"), "input": {test.get("as", "args"): [terms]},
            "expected": {"returns": solution.number("total") / test.number("parts", 1)}}
"""
GOOD = 'class: "TotalTest"\nterms: "20 22"\n'
ANSWER = 'total: "42"\n'


@pytest.fixture
def course(tmp_path):
    write_files(
        tmp_path / "theirs",
        {"test_cases/q7/two terms.TEST": GOOD, "test_cases/q7/two terms.solution": ANSWER},
    )
    return write_files(small_course(tmp_path), {"reference/sums/staff/berkeley.py": CONVERTER})


def run_import(course, folder="../theirs"):
    return grader("import-berkeley", folder, "-p", "sums", "--jobs", 1, cwd=course)


def contents(course):
    return {path: path.read_bytes() for path in course.glob("test_cases/**/*.*") if path.is_file()}


@pytest.mark.slow
def test_an_imported_case_is_graded_and_then_left_alone(course):
    assert run_import(course).stdout.endswith("sums: 1 added.\n")
    _, result = graded("--reference", "-t", "q1/berkeley_q7_two_terms", cwd=course)
    assert [case["status"] for case in result["questions"][0]["cases"]] == ["passed"]
    before = contents(course)
    succeed("verify", "-q", "q1", "--jobs", 1, "--seeds", 1, cwd=course)
    assert "nothing changed" in succeed("generate", "-q", "q1", "--jobs", 1, cwd=course).stdout
    again = run_import(course, "../theirs/test_cases/q7")
    assert (again.returncode, again.stdout) == (0, "sums: 1 up to date.\n")
    assert contents(course) == before


@pytest.mark.slow
def test_expected_is_the_solution_files_even_against_the_reference(course):
    case = course / "test_cases/sums/q1/berkeley_q7_two_terms.yaml"
    solution = course.parent / "theirs/test_cases/q7/two terms.solution"
    solution.write_text('total: "41"')
    done = run_import(course)
    assert done.returncode == 1 and "It gave 42; expected 41" in done.stdout
    assert grader("generate", "-q", "q1", "--jobs", 1, cwd=course).returncode == 1
    assert "returns: 41" in case.read_text()

    solution.write_text(ANSWER)
    assert "sums: 1 changed." in run_import(course).stdout
    case.write_text(edited := f"{case.read_text()}hint: Add them.\n")
    assert "edited by hand" in run_import(course).stdout
    assert case.read_text() == edited


@pytest.mark.slow
def test_each_test_that_cannot_be_imported_is_listed_with_its_reason(course):
    marker = course / "ran"
    faults = {
        "q7/other_class": ('class: "OddTest"', "no converter for the class OddTest"),
        "q7/no_class": ("", "no_class.test has no `class`"),
        "q7/off": (f'{GOOD}disabled: "TRUE"', "it is disabled"),
        "q7/broken": (f"{GOOD}oops", "broken.test, line 3"),
        "q7/latin": (b"# caf\xe9", "is not UTF-8"),
        "q7/roman": (f'{GOOD}roman: ""', "no question reads Roman numerals"),
        "q7/python": (f"{GOOD}terms: \"open('ran','w')\"", "a term should be a number"),
        "q7/crash": (f'{GOOD}parts: "0"', "crashed: ZeroDivisionError"),
        "q7/elsewhere": (f'{GOOD}into: "q9"', "sums has no question q9"),
        "q7/misfit": (f'{GOOD}as: "argz"', "no valid case of q1: unknown key 'argz'"),
        "q7/unrunnable": (f'{GOOD}into: "q2"', "the reference cannot run it"),
        "q7/two_terms": (GOOD, "the same name as that of"),
        "q7/alone": (GOOD, "there is no file alone.solution"),
        "q8/unlisted": (GOOD, "CONFIG leaves out q8"),
    }
    files = {f"{name}.test": text for name, (text, _) in faults.items()}
    files |= {f"{name}.solution": ANSWER for name in faults if name != "q7/alone"}
    files |= {"CONFIG": 'order: "q6 q7"', "q7/._two terms.test": b"\0\xff", "q7/#draft.test": ""}
    write_files(course.parent / "theirs/test_cases", files)
    done = run_import(course)
    assert done.returncode == 0, done.stderr
    lines = done.stdout.replace("\\", "/").splitlines()
    for name, (_, reason) in faults.items():
        (line,) = (line for line in lines if f"{name}.test: " in line)
        assert line.startswith("skipped") and reason in line
    assert lines[-1] == f"sums: {len(faults)} skipped, 1 added."
    assert len(list(course.glob("test_cases/*/*/berkeley*"))) == 1
    assert not marker.exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("folder", "converter", "cause"),
    [
        ("../nowhere", CONVERTER, "is not a folder"),
        ("reference", CONVERTER, "There is no .test file"),
        ("../theirs", None, "sums takes no Berkeley cases"),
        ("../theirs", "", "Nothing could be imported"),
        ("../theirs", "1 / 0", "Cannot load reference.sums.staff.berkeley"),
    ],
)
def test_an_import_that_can_do_nothing_says_why(course, folder, converter, cause):
    path = course / "reference/sums/staff/berkeley.py"
    if converter is None:
        path.unlink()
    else:
        path.write_text(converter)
    before = contents(course)
    done = run_import(course, folder)
    assert done.returncode == 2 and cause in done.stderr
    assert contents(course) == before
