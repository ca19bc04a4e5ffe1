"""The general kinds, from `grader generate` to a student's report."""

import re
import shutil
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from grader.api import Wrong
from grader.api.general import Methods, Script
from grader.api.printed import expect_text
from grader.course.validation import validate
from grader.errors import UserError
from tests.support import ROOT, graded, grader, succeed, write_files

WORK = """
import sys
from sys import stdout
from types import SimpleNamespace

print("loading")


def peak(numbers):
    # BEGIN SOLUTION
    return numbers.index(max(numbers))
    # END SOLUTION


def point(x):
    return SimpleNamespace(x=x, y=2 * x)


def squeeze(numbers):
    numbers[:] = [n for n in numbers if n]
    return len(numbers)


def rows(stop=None):
    row = []
    while len(row) != stop:
        row.append(1)
        yield row


def ask():
    name = input("Name? ")
    stdout.write(f"Hi {name}\\n")


def copy(source):
    with open(source, "rb") as file, open("out/copy", "wb") as target:
        target.write(file.read())


class Stack:
    def __init__(self):
        self.items = []

    @property
    def size(self):
        return len(self.items)

    def push(self, item):
        self.items.append(item)

    def pop(self):
        return self.items.pop()

    def __iter__(self):
        yield from self.items

    def drain_into(self, target):
        target.extend(self.items)
        self.items = []
        return len(target)
"""
GREET = """
import sys

# BEGIN SOLUTION
name = input("Name: ")
print("Hello,", name)
print(len(sys.argv) / 3)
card = open("card.txt", "w")
card.write(name)
sys.exit(3)
# END SOLUTION
"""
STEPS, SCRIPT = re.findall(
    r"```yaml\n(kind.*?)```", (ROOT / "docs/general-kinds.md").read_text("utf-8"), re.DOTALL
)
CASES = {
    "any": "input: {args: [[5, 1, 5]]}\nexpected: {any_of: [0, 2]}",
    "point": "input: {function: work.point, args: [2], attributes: [x, y]}",
    "squeeze": "input: {function: work.squeeze, args: [[1, 0, 2]], in_place: true}",
    "finite": "kind: yields\ninput: {function: work.rows, args: [2]}",
    "endless": "kind: yields\ninput: {function: work.rows, take: 3}",
    "ask": "input: {function: work.ask, stdin: [Ada], prints: true}",
    "copy": "input: {function: work.copy, args: [out/a], files: {out/a: !!binary /wAB}, "
    "writes: [out/copy]}",
    "stack": STEPS.partition("expected")[0].replace("input:", "input:\n  class: work.Stack"),
    "greet": "kind: script\ninput: {script: greet, args: [-x], stdin: [Ada], writes: [card.txt]}",
    "loose": "kind: script\ninput: {script: greet, stdin: Bo}\n"
    "world: {ignore_prompts: true, ignore_case: true, tolerance: 0.01}",
    "hidden/peak": "input: {args: [[1, 7]]}",
}
PROJECT = """
title: All
files: [work.py, greet.py]
questions:
  q1: {title: All, points: 1, functions: [work.peak, greet], defaults: {kind: call}}
"""


@pytest.fixture(scope="module")
def general(tmp_path_factory):
    files = {f"test_cases/p/q1/{name}.yaml": f"{text}\n" for name, text in CASES.items()}
    files |= {"reference/p/work.py": WORK, "reference/p/greet.py": GREET}
    files |= {"course.yaml": "format: 1\ntitle: T", "test_cases/p/project.yaml": PROJECT}
    course = write_files(tmp_path_factory.mktemp("general"), files)
    succeed("template", cwd=course)
    succeed("generate", "--jobs", "1", cwd=course)
    return course


def verdicts(course, folder, changes):
    sources = {"work.py": WORK, "greet.py": GREET}
    for old, new in changes.items():
        (name,) = (name for name, text in sources.items() if text.count(old) == 1)
        sources[name] = sources[name].replace(old, new)
    _, result = graded("--submission", write_files(folder, sources), cwd=course)
    cases = result["questions"][0]["cases"]
    return {case["id"][3:]: case for case in cases if case["status"] != "passed"}


@pytest.mark.slow
def test_generate_fills_in_every_part_and_verify_agrees(general):
    def expected(name):
        return yaml.safe_load((general / f"test_cases/p/q1/{name}.yaml").read_bytes())["expected"]

    assert expected("point") == {"returns": {"x": 2, "y": 4}}
    assert expected("squeeze") == {"returns": 2, "leaves": {"args": [[1, 2]]}}
    assert expected("endless") == {"yields": [[1], [1, 1], [1, 1, 1]]}
    assert expected("ask") == {"prints": "Name? Hi Ada\n", "returns": None}
    assert expected("copy") == {"files": {"out/copy": b"\xff\0\1"}, "returns": None}
    assert expected("stack") == yaml.safe_load(STEPS)["expected"]
    prints = f"Name: Hello, Ada\n{2 / 3}\n"
    assert expected("greet") == {"prints": prints, "files": {"card.txt": "Ada"}, "status": 3}
    succeed("verify", "--jobs", "1", cwd=general)


@pytest.mark.slow
def test_other_right_answers_pass(general, tmp_path):
    changes = {
        "numbers.index(max(numbers))": "max(zip(numbers, range(9)))[1]",
        "yield row": "yield tuple(row)",
        '"loading"': '"my own test"',
        'print("Hello,", name)': 'print("Hello,", name, end=" \\r\\n")',
        "card.write(name)": "print(name, file=card); print(); print('debug', file=sys.stderr)",
    }
    assert verdicts(general, tmp_path, changes) == {}


@pytest.mark.slow
def test_world_loosens_only_its_own_case(general, tmp_path):
    changes = {"Name: ": "Who? ", "Hello": "HELLO", "len(sys.argv) / 3": "len(sys.argv) * 0.33"}
    assert list(verdicts(general, tmp_path, changes)) == ["greet"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "reasons"),
    [
        (
            {
                "numbers.index(max(numbers))": "1",
                "y=2 * x": "z=0",
                "numbers[:] =": "numbers =",
                "!= stop": "!= 0.5",
                "row.append(1)": "row = [1] * min(len(row) + 1, 3)",
                "Hi {name}": "Hi  {name}",
                "file.read()": "file.read(2)",
                "self.items.pop()": "None",
                "sys.exit(3)": "",
            },
            {
                "any": "wrong_value",
                "point": "missing_attribute",
                "squeeze": "wrong_in_place",
                "finite": "endless",
                "ask": "wrong_spacing",
                "copy": "wrong_bytes",
                "stack": "nothing_raised",
                "greet": "wrong_status",
                "loose": "wrong_status",
            },
        ),
        (
            {
                "yield row": "return [row]",
                'input("Name? ")': "input() + input()",
                '"out/copy"': '"copy"',
                "target.extend(self.items)": "target = target + self.items",
                "card.write(name)": "",
            },
            {
                "finite": "not_lazy",
                "endless": "not_lazy",
                "ask": "out_of_input",
                "copy": "file_not_written",
                "stack": "wrong_in_place",
                "greet": "missing_line",
            },
        ),
        ({'input("Name? ")': "sys.exit()"}, {"ask": "exit"}),
    ],
)
def test_wrong_answers_are_told_apart(general, tmp_path, changes, reasons):
    failed = verdicts(general, tmp_path, changes)
    assert {name: case["reason"] for name, case in failed.items()} == reasons


@pytest.mark.slow
def test_a_crash_shows_the_line_and_what_was_printed(general, tmp_path):
    case = verdicts(general, tmp_path, {"/ 3": "/ 0"})["greet"]
    assert case["reason"] == "raised_ZeroDivisionError"
    assert [(frame["file"], frame["line"]) for frame in case["frames"]] == [("greet.py", 6)]
    assert case["output"] == "Name: Hello, Ada\n"
    assert case["drawing"] == "python greet.py -x\nTyped in:\n| Ada"


@pytest.mark.slow
def test_an_expected_that_leaves_a_part_unchecked_is_refused(general, tmp_path):
    course = shutil.copytree(general, tmp_path / "course")
    text = "input: {function: work.ask, stdin: a, prints: true}\nexpected: {returns: null}"
    write_files(course, {"test_cases/p/q1/ask.yaml": text})
    assert "needs `prints`" in grader("generate", "--jobs", "1", cwd=course).stdout


@pytest.mark.parametrize(
    ("kind", "case", "advice"),
    [
        (Script, {"input": {"files": {"../a": ""}}}, "within the case's folder"),
        (Script, {"input": {"writes": ["/a"]}}, "within the case's folder"),
        (Script, {"input": {"files": {"a": 1}}}, "Put quotes around it"),
        (Script, {"expected": {"status": 0}}, "needs the key 'prints'"),
        (Script, {"expected": {"prints": "", "any_of": [""]}}, "takes its place"),
        (Methods, {"input": {"calls": [{"metod": "a"}]}}, "unknown key 'metod'"),
    ],
)
def test_a_bad_case_is_explained(kind, case, advice):
    validate(yaml.safe_load(SCRIPT), Script, Path("case"))
    with pytest.raises(UserError, match=advice):
        validate(case, kind, Path("case"))


def complaint(yours, expected, **world):
    try:
        return expect_text(yours, expected, world, "it")
    except Wrong as wrong:
        return wrong


LINES = st.lists(st.text("aB1. ", min_size=1).map(lambda s: f"{s}x"), min_size=1, max_size=6)


@given(LINES, st.sampled_from(["\r\n", " \n", "\t \r\n"]), st.sampled_from(["", "\n\n"]))
def test_line_ends_and_trailing_blanks_count_only_if_exact(lines, end, last):
    yours, expected = end.join(lines) + last, "\n".join(lines) + "\n"
    assert complaint(yours, expected) is None
    assert complaint(yours, expected, exact=True)


@given(LINES, st.data())
def test_the_line_that_differs_is_named_with_visible_spaces(lines, data):
    index = data.draw(st.integers(0, len(lines) - 1))
    yours = "\n".join(" " * (at == index) + line for at, line in enumerate(lines))
    wrong = complaint(yours, "\n".join(lines))
    assert wrong.message.startswith(f"line {index + 1} of it differs in white space")
    assert wrong.yours.count("·") == wrong.expected.count("·") + 1
    assert complaint(yours, "\n".join(lines), ignore_spacing=True) is None


@given(st.text(), st.text())
def test_exact_is_equality(yours, expected):
    assert (complaint(yours, expected, exact=True) is None) == (yours == expected)


@given(st.floats(-1e6, 1e6))
def test_numbers_in_text_meet_the_tolerance(number):
    expected = f"mean {number} mm"
    assert complaint(f"mean {number:.3f} mm", expected, tolerance=0.001) is None
    assert complaint(f"mean {2 * abs(number) + 1} mm", expected, tolerance=0.001)
    assert complaint(f"mean {number} cm", expected, tolerance=0.001)


def test_long_numbers_that_differ_are_not_equal():
    assert complaint("1" * 30 + "2", "1" * 31, tolerance=0)
    assert complaint("2e999", "1e999", tolerance=0.1)
    assert complaint("1e" + "9" * 30, "1", tolerance=0.1)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["script", "data_files"])
def test_the_example_is_a_sound_course(name, tmp_path):
    course = shutil.copytree(ROOT / "examples" / name, tmp_path / name)
    report = succeed("verify", "--jobs", "1", cwd=course).stdout
    assert ("mistake sorts: caught by q2/forbid" in report) == (name == "script")
