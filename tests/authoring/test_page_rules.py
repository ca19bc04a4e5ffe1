"""Each rule for a failure's page: a page that breaks it, and the same page mended."""

import pytest

from grader.api.pictures import (
    Bars,
    Diagram,
    Edge,
    Fill,
    Frame,
    Grid,
    Heat,
    Line,
    Markers,
    Node,
    Plot,
    Table,
    compare,
    to_data,
)
from grader.authoring.verify.pages import page_flaws
from grader.judge.result import CaseResult, QuestionResult
from grader.judge.trial import UNDRAWABLE
from grader.report.html import results
from tests.support import succeed, write_files


def failure(*pictures, message="it is wrong.", **texts):
    data = tuple(map(to_data, pictures))
    return CaseResult("q1/a", "failed", message=message, pictures=data, **texts)


def flaws(*cases):
    return page_flaws(QuestionResult("q1", "One", 0, 1, cases, diagnosis="A slip."))


def heat(value, *marks, digits=None):
    return Grid("Heat", 2, 2, marks=[Heat({(0, 0): value, (0, 1): 1.0}, digits=digits), *marks])


def film(*values, opens=None):
    frames = [
        Frame(f"Step {n}", add=[Heat({(0, 0): value})], opens=n == opens)
        for n, value in enumerate(values)
    ]
    return Grid("Film", 1, 1, frames=frames)


def curves(end):
    sides = {"yours": end, "expected": 2.0}
    return Plot("Curves", marks=[Line([(0, 1.0), (1, y)], style=s) for s, y in sides.items()])


def graph(*marks):
    return Diagram("Graph", marks=[Node("A", style="done"), Node("B"), Edge("A", "B"), *marks])


BAD = Fill([(1, 0)], style="bad")
RULES = {
    "crash": (failure(Table(UNDRAWABLE, [""], [["KeyError"]])), failure(Table("T")), "KeyError"),
    "texts": (failure(yours="1", expected="1"), failure(yours="1", expected="2"), "read the same"),
    "grids": (failure(heat(0.5), heat(0.501)), failure(heat(0.5), heat(0.6)), "look the same"),
    "digits": (
        failure(heat(0.5, digits=2), heat(0.501, digits=2)),
        failure(heat(0.5, digits=3), heat(0.501, digits=3)),
        "look the same",
    ),
    "pointed_out": (failure(heat(1), heat(1)), failure(heat(1, BAD), heat(1)), "look the same"),
    "tables": (
        failure(Table("Yours", "x", [[1]]), Table("Expected", "x", [[1]])),
        failure(Table("Yours", "x", [[1]]), Table("Expected", "x", [[2]])),
        "look the same",
    ),
    "bars": (
        failure(compare("Bars", [1, 2.001], [1, 2])),
        failure(compare("Bars", [1, 3], [1, 2])),
        'the same in "Bars"',
    ),
    "curves": (failure(curves(2.001)), failure(curves(3.0)), 'the same in "Curves"'),
    "still": (failure(film(1, 1, 1)), failure(film(1, 2, 1)), "every frame"),
    "opening": (
        failure(film(1, 2, 3), message="after step 1, no."),
        failure(film(1, 2, 3, opens=1), message="after step 1, no."),
        'names step 1, but "Film" opens on "Step 2"',
    ),
    "cell": (
        failure(heat(1, Markers([(1, 0), (1, 1)])), message="not at (1, 0)."),
        failure(heat(1, BAD), message="not at (1, 0)."),
        "names (1, 0)",
    ),
    "node": (
        failure(graph(), message="A is wrong."),
        failure(graph(Node("A", style="bad")), message="A is wrong, and so is 'B'."),
        "names A,",
    ),
    "drawing": (
        failure(Table("All rows"), drawing="... and 5 more"),
        failure(Table("All rows"), drawing='... and 5 more, in "All rows"'),
        "drawing is cut off",
    ),
    "long": (failure(drawing="x" * 4000 + " ..."), failure(drawing="x" * 4000), "4,000 characters"),
    "rows": (
        failure(Table("T", "x", [[1]] * 2001)),
        failure(Table("T", "x", [[1]] * 2000)),
        "cut off after",
    ),
    "nodes": (
        failure(Diagram("D", marks=[Node(n) for n in range(401)])),
        failure(Diagram("D", marks=[Node(n) for n in range(400)])),
        "is not drawn",
    ),
}


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_can_be_broken_and_kept(rule):
    broken, mended, words = RULES[rule]
    (flaw,) = flaws(broken)
    assert words in flaw
    assert flaws(mended) == []


def test_a_page_that_drops_the_input_is_found(monkeypatch):
    case = failure(Plot("P", marks=[Bars({"x": 1})]), drawing="discount 0.9", output="a print")
    assert flaws(case) == []
    blocks = results.case_blocks
    monkeypatch.setattr(
        results, "case_blocks", lambda case, command: blocks(case._replace(drawing=""), command)
    )
    assert flaws(case) == ["q1/a: the page lacks the terminal's line 'discount 0.9'."]


def test_later_failures_are_held_to_the_rules_if_they_have_another_reason():
    later = failure(film(1, 1), reason="other")._replace(id="q1/b", size=9)
    (flaw,) = flaws(failure(film(1, 2)), later)
    assert flaw.startswith("q1/b: every frame")


@pytest.mark.slow
def test_a_broken_rule_is_a_note_and_the_course_still_verifies(course):
    kind = """
        from grader.api import Parts, Wrong, check
        from grader.api.pictures import Frame, Grid

        @check
        class Still(Parts):
            numbers: list[int]

            def check(self, answer: int):
                if answer != 3:
                    raise Wrong("sum", "the sum is wrong.")

            def pictures(self, answer):
                return [Grid("Sum", 1, 1, frames=[Frame("one"), Frame("two")])]
    """
    case = "kind: still\ninput: {numbers: [1, 2]}"
    write_files(course / "test_cases/sums", {"kinds.py": kind, "q1/still.yaml": case})
    succeed("generate", "-q", "q1", "--jobs", 1, cwd=course)
    report = succeed("verify", "-q", "q1", "--seeds", 1, "--jobs", 1, cwd=course).stdout
    assert 'note: the page of keeps_only_the_last, q1/still: every frame of "Sum"' in report
