"""The class as a whole: scores, pass rates, common mistakes, and whose score moved."""

from __future__ import annotations

import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from grader.api.pictures import Bars, Plot, Table
from grader.classroom.gradebook.grades import Grade
from grader.classroom.gradebook.linked import mistakes_html, students_html
from grader.classroom.gradebook.mistakes import Tally
from grader.classroom.people import describe
from grader.classroom.run.folder import (
    GRADED,
    NEEDS_ATTENTION,
    STATUSES,
    UNMARKED,
    UNREADABLE,
    ClassRun,
)
from grader.classroom.tables import figure
from grader.report.html import Block, Facts, Heading, page

MOVES_HEADER = ("id", "name", "before", "after", "questions")


def headline(grades: Sequence[Grade]) -> str:
    counts = Counter(grade.status for grade in grades)
    return ", ".join(f"{counts[status]} {status}" for status in STATUSES if counts[status])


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


def summary_page(
    run: ClassRun, grades: Sequence[Grade], tally: Tally, titles: Mapping[str, str]
) -> str:
    blocks: list[Block] = [f"{len(grades)} rows: {headline(grades)}.", *run.notes]
    if trouble := troubled(grades):
        rows = [[describe(grade.row), grade.status, grade.problem] for grade in trouble]
        blocks.append(Table("For you to look at", ["Student", "Status", "Cause"], rows))
    if graded := [grade for grade in grades if grade.status == GRADED]:
        blocks += _distribution(graded)
    rates = [
        [name, titles.get(name, ""), f"{rate.full:.0%}", f"{rate.mean:.2f} of {run.points[name]:g}"]
        for name, rate in pass_rates(run, grades).items()
    ]
    if rates:
        header = ["Question", "Title", "Full marks", "Mean"]
        blocks += [Heading("Questions"), Table("Pass rates", header, rates)]
    # A page's blocks are made for students' text, and hold no links.
    head, end, tail = page(f"{run.title}: class summary", blocks).rpartition("</main>")
    return head + mistakes_html(tally, grades) + students_html(run, grades) + end + tail


def tenth(grade: Grade) -> int:
    return min(10, int(grade.score * 10 / grade.out_of))


class Rate(NamedTuple):
    full: float
    mean: float


def pass_rates(run: ClassRun, grades: Sequence[Grade]) -> dict[str, Rate]:
    counted = [grade for grade in grades if grade.status in (GRADED, UNMARKED)]
    rates = {}
    for name, most in run.points.items():
        is_plain = not run.questions[name].needs_a_mark
        known = (
            grade.row.scores.get(name) if is_plain and not grade.adjustments else grade.known(name)
            for grade in counted
        )
        if scores := [float(score) for score in known if score is not None]:
            full = sum(score >= most for score in scores) / len(scores)
            rates[name] = Rate(full, statistics.fmean(scores))
    return rates


def _distribution(graded: Sequence[Grade]) -> Iterator[Block]:
    def middle(values: list[Decimal]) -> str:
        return f"mean {figure(statistics.mean(values))}, median {figure(statistics.median(values))}"

    yield Heading(f"Scores, out of {figure(graded[0].out_of)}")
    raw = [grade.raw for grade in graded if grade.row.scores]  # work marked by hand has none
    facts = [("Raw", middle(raw))] if raw else []
    if late := [grade.penalty for grade in graded if grade.days_late > grade.slip_used]:
        facts.append(
            ("Late penalty", f"{len(late)} student{'s' * (len(late) > 1)}, {middle(late)}")
        )
    yield Facts([*facts, ("Final", middle([grade.score for grade in graded]))])
    tenths = Counter(map(tenth, graded))
    bars = Bars({str(10 * each): tenths[each] for each in range(11)})
    yield Plot("Final scores", marks=[bars], x_label="percent, from", y_label="students")
