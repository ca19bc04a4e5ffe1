import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.template.markers import BEGIN, END, stubbed
from grader.errors import UserError
from tests.support import edit, grader, snapshot, succeed, write_files

TOTALS = "reference/sums/totals.py"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (BEGIN, "# BEGIN SOLUTON", "line 3: `# BEGIN SOLUTON` is a mistyped marker"),
        (BEGIN, "### begin solution", "mistyped marker"),
        (f"\n    {END}", f"  {END}", "alone on its line"),
        (END, "", "line 3: this region is never closed"),
        (BEGIN, "", "has no `# BEGIN SOLUTION`"),
        ("    return", f"    {BEGIN}\n    return", "cannot be nested"),
        ("def total", "def sum_up", "does not define total"),
    ],
)
def test_a_bad_marker_ships_nothing(course, old, new, words):
    edit(course / TOTALS, old, new)
    before = snapshot(course)
    for command in (["template"], ["handout", "-o", "handout"]):
        done = grader(*command, cwd=course)
        assert done.returncode == 2
        assert TOTALS in done.stderr and words in done.stderr
    assert snapshot(course) == before


def test_a_graded_function_must_be_stubbed(course):
    write_files(course, {TOTALS: "def total(numbers):\n    return sum(numbers)"})
    assert "is not stubbed" in grader("template", cwd=course).stderr


@pytest.mark.slow
def test_drift_is_found_and_mended(course):
    succeed("template", "--check", cwd=course)
    edit(course / TOTALS, "the sum", "the total")
    assert grader("template", "--check", cwd=course).returncode == 1
    succeed("template", cwd=course)
    stub = (course / "student_template/sums/totals.py").read_text()
    assert "the total" in stub and "running_total" not in stub


LINES = ["public()", "", "# A remark.", f"text = '{BEGIN}'", "call(\n    1,\n)", BEGIN, END]


@given(st.lists(st.sampled_from(LINES), max_size=12), st.booleans())
def test_code_between_markers_never_ships(lines, in_function):
    depth, body, is_sound = 0, [], True
    for line in lines:
        depth += (line == BEGIN) - (line == END)
        is_sound &= depth in (0, 1)
        body += [line, "secret()"] if line == BEGIN else line.split("\n")
    indent = "    " * in_function
    source = "\n".join(["def f():", "    pass", *(indent + line for line in body)])
    if is_sound and depth == 0:
        stub = stubbed(source, "f.py")
        assert "secret" not in stub
        assert stub.count("NotImplementedError") == lines.count(BEGIN) * in_function
        ast.parse(stub)
    else:
        with pytest.raises(UserError, match=r"f\.py, line \d+"):
            stubbed(source, "f.py")


@given(st.data(), st.text("ABEIOSx #_-", max_size=1), st.booleans())
def test_the_same_typo_in_both_markers_never_ships_the_solution(data, typed, lower):
    def mistyped(marker):
        at = data.draw(st.integers(1, len(marker) - 1))
        text = marker[:at] + typed + marker[at + data.draw(st.integers(0, 1)) :]
        return text.lower() if lower else text

    source = f"def f():\n    {mistyped(BEGIN)}\n    secret()\n    {mistyped(END)}\n"
    try:
        assert "secret" not in stubbed(source, "f.py")
    except UserError as problem:
        assert "marker" in str(problem)
