"""A Result as text: for each question, the smallest failure in about a screen."""

from __future__ import annotations

from collections.abc import Iterator

from grader.judge.result import CaseResult, QuestionResult, Result
from grader.worker.protocol import (
    ERROR,
    FAILED,
    GRADER_ERROR,
    NOT_IMPLEMENTED,
    PASSED,
    SKIPPED,
    TIMEOUT,
)

LABELS = {
    PASSED: "PASS",
    FAILED: "FAIL",
    ERROR: "ERROR",
    TIMEOUT: "TIMEOUT",
    NOT_IMPLEMENTED: "TO DO",
    SKIPPED: "SKIPPED",
    GRADER_ERROR: "GRADER ERROR",
}
_SHOWN_PRINTS = 8
_SHOWN_OTHERS = 4
_LINE_CHARACTERS = 160


def points(score: float | None, max_score: float) -> str:
    return f"{'?' if score is None else format(score, 'g')}/{max_score:g}"


def question_points(question: QuestionResult) -> str:
    by_cases = points(question.score, question.max_score)
    if not question.by_hand:
        return by_cases
    return f"{by_cases} + " * bool(question.max_score) + f"{question.by_hand:g} to be marked"


def result_text(result: Result) -> str:
    blocks = [f"Note: {note}" for note in result.notes]
    for question in result.questions:
        if result.scope == "cases":
            blocks += [case_text(case, result.command, alone=True) for case in question.cases]
            blocks += question.notes
        elif lines := list(question_lines(question, result.command)):
            blocks.append("\n".join(lines))
    if result.scope != "cases":
        blocks.append(scores_text(result))
    return "\n\n".join(blocks)


def question_lines(question: QuestionResult, command: str) -> Iterator[str]:
    if failures := question.failures:
        first, *others = failures
        yield case_text(first, command, question.diagnosis)
        if others and first.status != NOT_IMPLEMENTED:
            names = [case.id.partition("/")[2] for case in others]
            more = f" and {len(names) - _SHOWN_OTHERS} more" if len(names) > _SHOWN_OTHERS else ""
            yield f"  Also failing: {', '.join(names[:_SHOWN_OTHERS])}{more}"
    for note in question.notes:
        yield f"  {note}" if failures else f"{question.id}: {note}"


def case_text(case: CaseResult, command: str, diagnosis: str = "", alone: bool = False) -> str:
    """One verdict, with evidence before advice. A case run `alone` shows all of its prints."""
    label = LABELS[case.status]
    if case.status == NOT_IMPLEMENTED:
        return f"{label} {case.id.partition('/')[0]}: {case.message}"
    headline = f"{label} {case.id}" + (f": {case.message}" if case.message else "")
    advice = [_labelled("Hint: ", case.hint)] if case.hint else []
    advice += [_labelled("Likely cause: ", diagnosis)] if diagnosis else []
    advice += [f"Rerun: {rerun_line(case, command)}"] if command and not case.passed else []
    compared = (("Yours:    ", case.yours), ("Expected: ", case.expected))
    parts = [
        case.about.strip() if is_about_the_case(case) else "",
        case.drawing.strip("\n") if is_about_the_case(case) else "",
        "\n".join(_labelled(name, text) for name, text in compared if text),
        traceback_text(case),
        _prints(case.output, alone),
        "\n".join(advice),
    ]
    return "\n\n".join([headline, *(_indented(part) for part in parts if part)])


def rerun_line(case: CaseResult, command: str) -> str:
    question, _, name = case.id.partition("/")
    is_a_rule = case.required and name == "forbid"
    return f"{command} -q {question}" if is_a_rule else f"{command} -t {case.rerun_id}"


def is_about_the_case(case: CaseResult) -> bool:
    """A fault in a whole file is not explained by the case that met it."""
    return case.reason not in ("syntax", "missing_file", "missing_function")


def _indented(text: str) -> str:
    return "\n".join(f"  {line}".rstrip() for line in text.split("\n"))


def _labelled(label: str, text: str) -> str:
    return label + text.strip("\n").replace("\n", "\n" + " " * len(label))


def traceback_text(case: CaseResult) -> str:
    if not case.frames:
        return ""
    title = "Your code was last seen here:" if case.status == TIMEOUT else "Traceback of your code:"
    places = [
        f'  File "{f.file}", line {f.line}, in {f.function}\n    {f.code}' for f in case.frames
    ]
    return "\n".join([title, *places])


def _prints(output: str, in_full: bool) -> str:
    lines = output.splitlines()
    if not in_full:
        lines = [line[:_LINE_CHARACTERS] + "..." * (len(line) > _LINE_CHARACTERS) for line in lines]
        if len(lines) > _SHOWN_PRINTS + 1:
            half = _SHOWN_PRINTS // 2
            lines[half:-half] = [f"... {len(lines) - 2 * half} lines more; rerun to see them ..."]
    # The bar keeps a printed "PASS" or score from looking like ours.
    return "\n".join(["Your code printed:", *(f"| {line}" for line in lines)]) if lines else ""


def score_line(question: QuestionResult) -> str:
    if question.by_hand and not question.max_score:
        return f"{question.id} {question.title}: {question.by_hand:g} points to be marked"
    hidden = f" and {_tally(question, True)} hidden" if _tally(question, True) else ""
    return (
        f"{question.id} {question.title}: {points(question.score, question.max_score)} points "
        f"({_tally(question, False)} public{hidden} cases pass)"
    )


def _tally(question: QuestionResult, hidden: bool) -> str:
    passed, total = question.tally(hidden)
    return f"{passed}/{total}" if total else ""


def scores_text(result: Result) -> str:
    has_hidden = any(case.hidden for case in result.cases)
    if len(result.questions) == 1:
        return score_line(result.questions[0])
    from tabulate import tabulate  # as slow to import as one question is to grade

    kinds = (False, True) if has_hidden else (False,)
    rows = [
        [q.id, q.title + " (extra credit)" * q.extra_credit]
        + [*(_tally(q, hidden) for hidden in kinds), question_points(q)]
        for q in result.questions
    ]
    waiting = sum(q.by_hand for q in result.questions if not q.extra_credit)
    total = points(result.score, result.max_score) + f" + {waiting:g} to be marked" * bool(waiting)
    rows.append(["", "Total", *("" for _ in kinds), total])
    headers = ["", "Question", *("Hidden" if hidden else "Public" for hidden in kinds), "Points"]
    alignment = ["left", "left", *["right"] * (len(kinds) + 1)]
    return tabulate(rows, headers, disable_numparse=True, colalign=alignment)
