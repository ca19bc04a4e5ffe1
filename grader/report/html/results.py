"""A Result as a page. Of hidden cases it shows a count, and nothing else."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from grader.api.pictures import from_data
from grader.judge.result import CaseResult, QuestionResult, Result
from grader.report.html.document import Block, Code, Facts, Score, Section, page
from grader.report.terminal import (
    LABELS,
    is_about_the_case,
    question_points,
    rerun_line,
    traceback_text,
)
from grader.worker.protocol import GRADER_ERROR, NOT_IMPLEMENTED, SKIPPED

_STYLES = {SKIPPED: "muted", NOT_IMPLEMENTED: "muted", GRADER_ERROR: "pending"}


def result_page(result: Result, title: str = "", lead: Iterable[Block] = ()) -> str:
    """`lead` takes the place of the result's own score, as a final grade does."""
    blocks = list(lead)
    if result.score is None:
        blocks.append("There is no total, because the grader itself failed on a question.")
    elif result.scope != "cases" and not blocks:
        blocks.append(Score(result.score, result.max_score))
    if result.scope == "public":
        blocks.append("Only the public cases were run.")
    blocks += [f"Note: {note}" for note in result.notes]
    blocks += [_question(question, result) for question in result.questions]
    return page(title or result.title, blocks)


def case_blocks(case: CaseResult, command: str = "") -> Iterator[Block]:
    """One verdict, with evidence before advice."""
    if case.about and is_about_the_case(case):
        yield case.about.strip()
    if compared := _given(("Yours", case.yours), ("Expected", case.expected)):
        yield Facts(compared)
    if is_about_the_case(case):
        yield from map(from_data, case.pictures)
        if case.drawing:
            yield Code(case.drawing.strip("\n"))
    if case.frames:
        yield Code(traceback_text(case))
    if case.output:
        yield from ("Your code printed:", Code(case.output))
    if case.hint:
        yield f"Hint: {case.hint.strip()}"
    if command:
        yield Facts([("Rerun", rerun_line(case, command))])


def _given(*facts: tuple[str, str]) -> list[tuple[str, str]]:
    return [(name, text.strip("\n")) for name, text in facts if text]


def _question(question: QuestionResult, result: Result) -> Section:
    failures = [case for case in question.failures if not case.hidden]
    if all(case.status == NOT_IMPLEMENTED or not is_about_the_case(case) for case in failures):
        failures = failures[:1]
    rest = [c for c in question.cases if not c.hidden and (c.passed or c.status == SKIPPED)]
    blocks: list[Block] = [f"Likely cause: {question.diagnosis}"] if question.diagnosis else []
    blocks += question.notes
    blocks += [_case(case, result, unfolded=case is failures[0]) for case in failures]
    blocks += [_case(case, result, unfolded=True) for case in rest if case.pictures]
    for label, style, names in (
        ("PASS", "good", [case.id for case in rest if case.passed and not case.pictures]),
        ("SKIPPED", "muted", [case.id for case in rest if not case.passed]),
    ):
        if names:
            title = f"{len(names)} public case{'s' * (len(names) != 1)}"
            blocks.append(Section(title, [", ".join(names)], label, style))
    tallies = {"public": question.tally(hidden=False), "hidden": question.tally(hidden=True)}
    counts = [f"{passed}/{total} {name}" for name, (passed, total) in tallies.items() if total]
    picked = result.scope == "cases"
    done = all(case.passed for case in question.cases) if picked else question.full_marks
    waits = bool(question.by_hand and not question.cases)
    is_marked = not question.cases or any(note.startswith("Comment:") for note in question.notes)
    begun = not (failures and failures[0].status == NOT_IMPLEMENTED)
    style = "good" if done else "bad" if begun and question.score is not None else "muted"
    return Section(
        f"{question.id}  {question.title}" + " (extra credit)" * question.extra_credit,
        blocks,
        badge=("PASS" if done else "FAIL") if picked else question_points(question),
        style="pending" if waits else style,
        aside=f"{' and '.join(counts)} cases pass" if counts else "",
        unfolded=picked or (begun and not done) or is_marked,
    )


def _case(case: CaseResult, result: Result, unfolded: bool) -> Section:
    title = f"{case.id}: {case.message}" if case.message else case.id
    blocks = [] if case.status == NOT_IMPLEMENTED else list(case_blocks(case, result.command))
    return Section(title, blocks, LABELS[case.status], style_of(case), unfolded=unfolded)


def style_of(case: CaseResult) -> str:
    return "good" if case.passed else _STYLES.get(case.status, "bad")
