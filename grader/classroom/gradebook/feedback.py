"""What each student is told. Of hidden cases that is a count, as in every report."""

from __future__ import annotations

from grader.classroom.gradebook.grades import Grade
from grader.classroom.run.folder import GRADED, MAY_BE_A_GROUP, NEEDS_ATTENTION, ClassRun, RunFolder
from grader.classroom.tables import figure
from grader.errors import UserError
from grader.judge.result import Result
from grader.report.html import Block, Facts, page, result_page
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
    if grade.status == GRADED and (personal or not grade.adjustments):
        lead.insert(0, Score(float(grade.score), float(grade.out_of)))
    elif not personal:
        lead = ["Each member's final score is in the gradebook."]
    if result and personal and grade.status == GRADED:
        result = _with_adjustments(result, grade)
    return result_page(result, title, lead) if result else page(title, lead)


def _with_adjustments(result: Result, grade: Grade) -> Result:
    questions = []
    for question in result.questions:
        if own := [each for each in grade.adjustments if each.question == question.id]:
            notes = [f"The cases gave {figure(grade.questions[question.id])}."] * (
                question.score is not None
            ) + [f"Adjustment: {each}" for each in own]
            score = float(grade.adjusted(question.id))
            question = question._replace(score=score, notes=(*notes, *question.notes))
        questions.append(question)
    return result._replace(questions=tuple(questions))


def feedback_text(folder: RunFolder, grade: Grade) -> str:
    result = load_result(folder, grade)
    result = _with_adjustments(result, grade) if result else None
    details = result_text(result) if result else ""
    if len(details) > MAX_COMMENT_CHARACTERS:
        half = MAX_COMMENT_CHARACTERS // 2
        details = f"{details[:half]}\n...\n{details[-half:]}"
    facts = "\n".join(f"{name}: {text}" for name, text in _facts(grade))
    return f"{facts}\n\n{details}".strip()


def _facts(grade: Grade) -> list[tuple[str, str]]:
    if grade.status != GRADED:
        return [
            (
                "No grade yet",
                _WAITING if grade.status == NEEDS_ATTENTION else grade.problem or grade.status,
            )
        ]
    final = ("Final score", f"{figure(grade.score)} of {figure(grade.out_of)}")
    if not grade.adjustments and not grade.days_late:
        return [final]
    facts = [("Raw score", figure(grade.raw))]
    facts += [("Adjustment", str(adjustment)) for adjustment in grade.adjustments]
    if grade.days_late:
        days = "1 day" if grade.days_late == 1 else f"{grade.days_late} days"
        share = f"{figure(grade.penalty_percent)}% of {figure(grade.raw + grade.adjustment)}"
        facts.append(("Late penalty", f"{figure(grade.penalty)}, for {days} ({share})"))
    return [*facts, final]
