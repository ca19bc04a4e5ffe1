import ast

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.verify.mutants import slips_of
from grader.course.sweeps import pack, unpack
from tests.support import edit, graded, grader, scores, small_course, succeed, write_files

GENERATORS = """
from grader.api import sweep

@sweep("q1", count=150)
def lists(rng, size):
    return {"input": {"args": [[rng.randint(1, 40) for _ in range(1 + round(4 * size))]]}}
"""
HEAD = "def total(numbers):\n    return "


@pytest.fixture(scope="module")
def swept(tmp_path_factory):
    course = small_course(tmp_path_factory.mktemp("swept"))
    corner = {"corner": True, "input": {"args": [[10**20, 1]]}}
    write_files(
        course,
        {
            "reference/sums/staff/generators_small.py": GENERATORS,
            "test_cases/sums/q1/huge.yaml": yaml.dump(corner),
        },
    )
    succeed("generate", "--jobs", 1, cwd=course)
    return course


def grade(course, folder, code, *arguments):
    write_files(folder, {"totals.py": code})
    return graded("--submission", folder, "--unconfined", *(arguments or ["-q", "q1"]), cwd=course)


@pytest.mark.slow
def test_a_sweep_reports_its_smallest_failure_which_can_be_rerun(swept, tmp_path):
    code = HEAD + "sum(n for n in numbers if n != 13)"
    done, result = grade(swept, tmp_path, code)
    assert scores(result) == {"q1": 0}
    rerun = done.stdout.partition(" -t ")[2].split()[0]
    assert rerun.startswith("q1/sweep_lists.") and "total([13])" in done.stdout
    assert "total([13])" in grade(swept, tmp_path, code, "-t", rerun)[0].stdout
    assert grade(swept, tmp_path, HEAD + "sum(numbers)", "-t", rerun)[0].returncode == 0
    assert (swept / "test_cases/sums/q1/sweep_lists.yaml").stat().st_size < 2500


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "score", "words"),
    [
        (HEAD + "sum(numbers)", 2, "2/2"),
        (HEAD + "min(sum(numbers), 999999)", 1.6, "Only corner cases fail, so you keep 80%"),
        (HEAD + "max(numbers, default=0)", 0, "FAIL"),
        (
            "def total(numbers, memo={}):\n    return memo.setdefault(len(numbers), sum(numbers))",
            1.6,
            "right on this input alone",
        ),
        (
            "def total(numbers, memo={}):\n"
            "    return memo.setdefault(len(numbers), sum(numbers) + (13 in numbers[1:]))",
            0,
            "-t q1/sweep_lists.",
        ),
    ],
)
def test_only_a_near_miss_keeps_most_points(swept, tmp_path, code, score, words):
    done, result = grade(swept, tmp_path, code)
    assert scores(result) == {"q1": score} and words in done.stdout


@pytest.mark.slow
def test_verify_holds_both_sides_of_a_near_miss(course):
    mistakes = [
        {"name": "capped", "with": "return min(running_total, 999999)"},
        {"name": "doubled", "with": "return 2 * running_total", "near_miss": True},
    ]
    shared = {"question": "q1", "hint": "Look again.", "replace": "return running_total"}
    write_files(
        course,
        {
            "reference/sums/staff/mistakes_more.yaml": yaml.dump([m | shared for m in mistakes]),
            "test_cases/sums/q1/huge.yaml": "corner: true\ninput: {args: [[100000000, 1]]}",
        },
    )
    succeed("generate", "--jobs", 1, cwd=course)
    output = grader("verify", "--jobs", 1, cwd=course).stdout
    assert "only corner cases catch capped" in output and "the near miss doubled fails" in output
    edit(course / "test_cases/sums/project.yaml", "points: 2", "points: 2\n    corner_share: 0.5")
    assert scores(graded("--variant", "capped", "-q", "q1", cwd=course)[1]) == {"q1": 1}


@pytest.mark.slow
def test_slips_that_keep_full_marks_are_listed(course):
    totals = course / "reference/sums/totals.py"
    edit(totals, "for number in numbers:\n", "numbers = numbers[:]\n    while numbers:\n")
    edit(totals, "running_total += number", "number = numbers.pop(); running_total += number")
    (course / "reference/sums/staff/alternatives.yaml").unlink()
    output = grader("verify", "--slips", "-q", "q1", "--jobs", 1, cwd=course).stdout
    assert "q1: 0 of 1 slips lose points" in output and "at most 100 rounds" in output


@pytest.mark.parametrize(
    ("body", "argument", "right", "slipped"),
    [
        ("return x is None", 0, False, True),
        ("return x is not None", 0, True, False),
        ("return min(x, float('inf'))", 10**7, 10**7, 999_999),
        ("return x / 8", 0.001, 0.000125, 0),
        ("return __import__('numpy').array([x]) / 8", 0.001, 0.000125, 0),
        ("n = 0\nwhile n < x:\n    n += 1\nreturn n", 500, 500, 100),
        ("seen = []\nseen.append(x)\nreturn len(seen)", 1, 1, 2),
        ("x = x[:]\nfor n in list(x):\n    x.remove(n)\nreturn x", [1, 2], [], [2]),
    ],
)
def test_each_slip_goes_wrong_as_students_code_does(body, argument, right, slipped):
    source = "def f(x):\n" + "".join(f"    {line}\n" for line in body.split("\n"))
    (mutant,) = slips_of("f.py", source, "other")
    for code, answer in ((source, right), (mutant.source, slipped)):
        exec(compile(ast.parse(code), "f.py", "exec"), names := {})
        assert [names["f"](argument) for _ in range(2)][1] == answer


@pytest.mark.slow
@given(st.lists(st.dictionaries(st.text(), st.integers() | st.lists(st.text()))))
def test_a_sweep_unpacks_to_what_was_packed(members):
    assert unpack(pack(members)) == members


@pytest.mark.slow
def test_a_hidden_case_that_holds_a_corner_by_chance_is_drawn_again(course):
    near = {"name": "odd_start", "question": "q1", "hint": "Look again.", "near_miss": True}
    near |= {"replace": "return running_total", "with": "return running_total + numbers[0] % 2"}
    write_files(course, {"reference/sums/staff/mistakes_more.yaml": yaml.dump([near])})
    edit(course / "reference/sums/staff/generators.py", "public=1, hidden=2", "public=1, hidden=9")
    succeed("generate", "--jobs", 1, cwd=course)
    hidden = course.glob("test_cases/sums/q1/hidden/numbers_*.yaml")
    starts = [yaml.safe_load(path.read_bytes())["input"]["args"][0][0] for path in hidden]
    assert [start % 2 for start in starts] == [0] * 9
