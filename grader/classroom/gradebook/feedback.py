"""What each student is told. Of hidden cases that is a count, as in every report."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from grader.classroom.gradebook.attempts import in_days
from grader.classroom.gradebook.grades import Grade
from grader.classroom.run.folder import (
    GRADED,
    MAY_BE_A_GROUP,
    NEEDS_ATTENTION,
    UNMARKED,
    ClassRun,
    RunFolder,
)
from grader.classroom.tables import figure, signed
from grader.errors import UserError
from grader.judge.result import BY_HAND, QuestionResult, Result
from grader.report.html import Block, Code, Facts, Section, page, result_page
from grader.report.html.document import Score
from grader.report.terminal import result_text

MAX_COMMENT_CHARACTERS = 15_000
_WAITING = "the staff have to look at this submission first."


def load_result(folder: RunFolder, grade: Grade) -> Result | None:
    """The result behind a grade, without the questions that do not count."""
    row = grade.row
    if row.submission is None or not row.scores:
        return None
    saved = folder.read_result(row.submission)
    if saved is None:
        raise UserError(f"{folder.result_file(row.submission)} is lost. Repeat `grader class`.")
    result = saved.result
    counted = tuple(question for question in result.questions if question.id in grade.questions)
    notes = tuple(note for note in row.notes if not note.endswith(MAY_BE_A_GROUP))
    return result._replace(questions=counted, notes=notes)


def feedback_page(run: ClassRun, grade: Grade, result: Result | None, personal: bool = True) -> str:
    title = f"{run.title}: {grade.row.name or grade.row.id}" if personal else run.title
    lead: list[Block] = [Facts(_facts(grade))]
    is_alike = not grade.has_own_adjustments and not grade.slip_before
    if grade.status == GRADED and (personal or is_alike):
        lead.insert(0, Score(float(grade.score), float(grade.out_of)))
    elif not personal:
        lead = ["Each member's final score is in the gradebook."]
        grade = replace(grade, adjustments=[each for each in grade.adjustments if each.is_shared])
    if comments := grade.marked.comments:
        blocks: list[Block] = []
        for comment in comments:
            blocks += [Code(f"{comment.place}\n    {comment.code}"), comment.text]
        lead.append(Section("Comments on your work", blocks, str(len(comments)), unfolded=True))
    if result:
        result = _as_marked(result, grade)
    elif grade.status == GRADED:
        lead += [f"{name}: {note}" for name in grade.questions for note in _remarks(grade, name)]
    return result_page(result, title, lead) if result else page(title, lead)


def _as_marked(result: Result, grade: Grade) -> Result:
    if grade.status not in (GRADED, UNMARKED):
        return result
    return result._replace(questions=tuple(_question(each, grade) for each in result.questions))


def _question(question: QuestionResult, grade: Grade) -> QuestionResult:
    name = question.id
    own = [f"Adjustment: {each}" for each in grade.adjustments if each.question == name]
    notes = [*_remarks(grade, name), *own]
    if name in grade.unmarked:
        return question._replace(notes=(*notes, *question.notes))
    is_changed = bool(own) or name in grade.marked.marks
    if is_changed and question.cases and question.score is not None:
        notes.insert(0, f"The cases gave {question.score:g}.")
    notes += [note for note in question.notes if not note.startswith(BY_HAND)]
    if is_changed:
        most = question.max_score + question.by_hand
        question = question._replace(score=float(grade.adjusted(name)), max_score=most)
    return question._replace(notes=tuple(notes), by_hand=0)


def _remarks(grade: Grade, name: str) -> Iterator[str]:
    if mark := grade.marked.marks.get(name):
        for item in mark.rubric:
            if item.id in mark.given:
                yield f"{'✓' if item.points >= 0 else '✗'} {item.text} ({signed(item.points)})"
            elif item.points > 0:
                yield f"Not given: {item.text} ({figure(item.points)})"
        if mark.extra:
            yield f"Points from the marker: {signed(mark.extra)}"
        if mark.comment:
            yield f"Comment: {mark.comment}"
    yield from (f"Comment: {text}" for about, text in grade.marked.remarks if about == name)


def feedback_text(folder: RunFolder, grade: Grade) -> str:
    result = load_result(folder, grade)
    result = _as_marked(result, grade) if result else None
    details = result_text(result) if result else ""
    comments = (f"{c.place}: {c.code}\n  {c.text}" for c in grade.marked.comments)
    details = "\n\n".join([*comments, details])
    if len(details) > MAX_COMMENT_CHARACTERS:
        half = MAX_COMMENT_CHARACTERS // 2
        details = f"{details[:half]}\n...\n{details[-half:]}"
    facts = "\n".join(f"{name}: {text}" for name, text in _facts(grade))
    return f"{facts}\n\n{details}".strip()


def _late_facts(grade: Grade) -> Iterator[tuple[str, str]]:
    if grade.attempt_note:
        yield "Attempt", grade.attempt_note
    if left := grade.slip_left:
        rest = f"{left.least} to {left.most} left, until earlier projects are settled"
        rest = rest if left.exact is None else f"{left.exact} left"
        yield "Slip days", f"{grade.slip_used} used on this project, {rest}"


def _facts(grade: Grade) -> list[tuple[str, str]]:
    if grade.status != GRADED:
        return [
            (
                "No grade yet",
                _WAITING if grade.status == NEEDS_ATTENTION else grade.problem or grade.status,
            )
        ]
    final = ("Final score", f"{figure(grade.score)} of {figure(grade.out_of)}")
    remarks = [("Comment", text) for about, text in grade.marked.remarks if not about]
    remarks = [*_late_facts(grade), *remarks]
    charged = grade.days_late - grade.slip_used
    if not grade.adjustments and not charged:
        return [final, *remarks]
    facts = [("Raw score", figure(grade.raw))]
    facts += [("Adjustment", str(adjustment)) for adjustment in grade.adjustments]
    if charged:
        days = in_days(charged) + (" beyond the slip days" if grade.slip_used else "")
        share = f"{figure(grade.penalty_percent)}% of {figure(grade.raw + grade.adjustment)}"
        facts.append(("Late penalty", f"{figure(grade.penalty)}, for {days} ({share})"))
    return [*facts, final, *remarks]
