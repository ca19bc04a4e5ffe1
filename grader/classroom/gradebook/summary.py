"""The class as a whole: scores, pass rates, common mistakes, and whose score moved."""

from __future__ import annotations

import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from grader.api.pictures import Bars, Plot, Table
from grader.classroom.gradebook.grades import Grade
from grader.classroom.people import describe
from grader.classroom.run.folder import GRADED, NEEDS_ATTENTION, NO_SUBMISSION, UNREADABLE, ClassRun
from grader.classroom.tables import figure
from grader.judge.result import Result
from grader.report.html import Block, Facts, Heading, page
from grader.worker.protocol import NOT_IMPLEMENTED

MOST_MISTAKES = 15
MOVES_HEADER = ("id", "name", "before", "after", "questions")


@dataclass
class Tally:
    """Takes results one at a time, so that a large class needs no more memory."""

    titles: dict[str, str] = field(default_factory=dict)
    mistakes: Counter[tuple[str, str]] = field(default_factory=Counter)
    examples: dict[tuple[str, str], str] = field(default_factory=dict)

    def add(self, result: Result) -> None:
        for question in result.questions:
            self.titles[question.id] = question.title
            if question.full_marks or question.score is None:
                continue
            if question.mistake:
                name, example = question.mistake, question.diagnosis
            elif failures := question.failures:
                first = failures[0]
                name = first.status if first.status == NOT_IMPLEMENTED else first.reason
                example = f"{first.id}: {first.message}"
            elif all(case.passed for case in question.cases):
                name, example = "below the top tier", ""
            else:
                name, example = "fails hidden cases only", ""
            mistake = (question.id, name.replace("_", " "))
            self.mistakes[mistake] += 1
            self.examples.setdefault(mistake, example[:200])


def headline(grades: Sequence[Grade]) -> str:
    counts = Counter(grade.status for grade in grades)
    statuses = (GRADED, NO_SUBMISSION, UNREADABLE, NEEDS_ATTENTION)
    return ", ".join(f"{counts[status]} {status}" for status in statuses if counts[status])


def troubled(grades: Sequence[Grade]) -> list[Grade]:
    return [grade for grade in grades if grade.status in (UNREADABLE, NEEDS_ATTENTION)]


def outcome(grade: Grade) -> str:
    return figure(grade.score) if grade.status == GRADED else grade.status


def moves(before: ClassRun | None, grades: Sequence[Grade]) -> list[list[str]]:
    """Rows under MOVES_HEADER for those whose final score differs from the last finished run's."""
    earlier = {row.id: row for row in before.rows} if before else {}
    rows = []
    for grade in grades:
        row = grade.row
        if (old := earlier.get(row.id)) and old.reported != outcome(grade):
            questions = dict.fromkeys([*old.scores, *row.scores])
            moved = [name for name in questions if old.scores.get(name) != row.scores.get(name)]
            rows.append([row.id, row.name, old.reported, outcome(grade), " ".join(moved)])
    return rows


def summary_page(run: ClassRun, grades: Sequence[Grade], tally: Tally, notes: Sequence[str]) -> str:
    blocks: list[Block] = [f"{len(grades)} rows: {headline(grades)}.", *notes]
    if trouble := troubled(grades):
        rows = [[describe(grade.row), grade.status, grade.problem] for grade in trouble]
        blocks.append(Table("For you to look at", ["Student", "Status", "Cause"], rows))
    if graded := [grade for grade in grades if grade.status == GRADED]:
        blocks += _distribution(graded)
        blocks += _questions(run, graded, tally)
    return page(f"{run.title}: class summary", blocks)


def _distribution(graded: Sequence[Grade]) -> Iterator[Block]:
    def middle(values: list[Decimal]) -> str:
        return f"mean {figure(statistics.mean(values))}, median {figure(statistics.median(values))}"

    yield Heading(f"Scores, out of {figure(graded[0].out_of)}")
    raw = [grade.raw for grade in graded if grade.row.scores]  # work marked by hand has none
    facts = [("Raw", middle(raw))] if raw else []
    if late := [grade.penalty for grade in graded if grade.days_late]:
        facts.append(("Late penalty", f"{len(late)} students, {middle(late)}"))
    yield Facts([*facts, ("Final", middle([grade.score for grade in graded]))])
    tenths = Counter(min(10, int(grade.score * 10 / grade.out_of)) for grade in graded)
    bars = Bars({str(10 * tenth): tenths[tenth] for tenth in range(11)})
    yield Plot("Final scores", marks=[bars], x_label="percent, from", y_label="students")


def _questions(run: ClassRun, graded: Sequence[Grade], tally: Tally) -> Iterator[Block]:
    yield Heading("Questions")
    rows = []
    for name, most in run.points.items():
        if scores := [grade.row.scores[name] for grade in graded if name in grade.row.scores]:
            rate = sum(score >= most for score in scores) / len(scores)
            mean = f"{statistics.mean(scores):.2f} of {most:g}"
            rows.append([name, tally.titles.get(name, ""), f"{rate:.0%}", mean])
    yield Table("Pass rates", ["Question", "Title", "Full marks", "Mean"], rows)
    if common := tally.mistakes.most_common(MOST_MISTAKES):
        mistakes = [[count, *mistake, tally.examples[mistake]] for mistake, count in common]
        header = ["Students", "Question", "Mistake", "What they were told"]
        yield Table("Commonest mistakes", header, mistakes)
