"""What the page of a result says."""

import pytest

from grader.api.pictures import (
    Bars,
    Diagram,
    Edge,
    Frame,
    Grid,
    Markers,
    Node,
    Plot,
    Table,
    Text,
    to_data,
)
from grader.judge.result import CaseResult, QuestionResult, Result
from grader.judge.result import Frame as StackFrame
from grader.report.html import Code, Facts, Heading, Section, result_page

MARKUP = '</script></pre><!--<script><img src=x onerror="document.title=1">&amp;\ud800'
SHOWN = MARKUP.removesuffix("\ud800")


def test_hidden_cases_are_only_counted_even_if_not_redacted():
    texts = dict.fromkeys(("message", "yours", "expected", "output", "about"), "SECRET")
    failed = CaseResult("q1/hidden/SECRET", "failed", True, **texts)
    cases = (
        CaseResult("q1/open", "passed"),
        failed._replace(pictures=(to_data(Table("SECRET")),)),
        failed._replace(status="passed"),
        failed._replace(status="skipped"),
    )
    text = result_page(Result("p", "P", (QuestionResult("q1", "One", 0, 2, cases),)))
    assert "SECRET" not in text
    assert "1/1 public and 1/3 hidden cases pass" in text


def test_a_fault_of_ours_is_not_shown_as_a_zero():
    case = CaseResult("q1/a", "grader_error", message="the check crashed")
    text = result_page(Result("p", "P", (QuestionResult("q1", "One", None, 2, (case,)),)))
    assert "There is no total" in text and "?/2" in text and 'class="score"' not in text


def test_a_fault_in_a_whole_file_is_told_once():
    cases = tuple(
        CaseResult(f"q1/{n}", "error", False, "a.py is gone", "missing_file") for n in "ab"
    )
    text = result_page(Result("p", "P", (QuestionResult("q1", "One", 0, 2, cases),)))
    assert text.count("a.py is gone") == 1


@pytest.mark.slow
def test_student_text_stays_text(visit):
    m = MARKUP
    pictures = [
        Grid(m, 1, 1, caption=m, rows=[m], columns=[m], marks=[Text({(0, 0): m}, label=m)]),
        Diagram(m, marks=[Node(m, note=m), Edge(m, "b", m)], frames=[Frame(m), Frame(m)]),
        Plot(m, x_label=m, marks=[Bars({m: 1}), Markers([(0, 0)], text=m)]),
        Table(m, [m], [[m]], styles={0: m}),
    ]
    case = CaseResult(m, "failed", False, m, m, m, m, m, m, m, (StackFrame(m, 1, m, m),), m)
    case = case._replace(pictures=tuple(map(to_data, pictures)))
    result = Result(m, m, (QuestionResult(m, m, 0, 1, (case,), (m,), m, m),), notes=(m,), command=m)
    tab = visit(
        result_page(result, lead=[Heading(m), Code(m), Facts([(m, m)]), Section(m, [m], m, m, m)])
    )
    assert tab.locator("img").count() == 0
    assert tab.locator("svg[role=img]").count() == 3
    for text in (tab.title(), tab.inner_text("td"), tab.inner_text(".step"), tab.inner_text("pre")):
        assert text.startswith(SHOWN)
