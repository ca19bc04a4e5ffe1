"""Changes that staff make to scores by hand."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from grader.classroom.late import STUDENT
from grader.classroom.people import Directory, P
from grader.classroom.tables import figure, optional_number, rate_by, read_table, signed

HEADER = ("student", "question", "add", "score", "reason")


@dataclass(frozen=True)
class Adjustment:
    """Adds points to a question or the total (`question` is empty), or sets its score."""

    question: str
    add: Decimal | None
    score: Decimal | None
    reason: str
    # Made at the desk, and so for a whole group; or else a row of adjustments.csv.
    is_shared: bool = False

    @property
    def is_bonus(self) -> bool:
        """Only a bonus may pass full marks, and it holds whatever the work earns."""
        said = re.search(r"\b(bonus|extra[ -]credit)\b", self.reason, re.IGNORECASE)
        return said is not None and (self.add or 0) > 0

    def __str__(self) -> str:
        if self.score is not None:
            return f"{self.question or 'Total'} set to {figure(self.score)}: {self.reason}"
        return f"{self.question or 'Total'} {signed(self.add or Decimal(0))}: {self.reason}"


def read_adjustments(
    path: Path,
    directory: Directory[P],
    points: Mapping[str, Decimal],
    retired: tuple[str, ...] = (),
) -> dict[str, list[Adjustment]]:
    """Adjustments by student id. Those to a `retired` question went with it."""
    if not path.exists():
        return {}
    columns = ", ".join(HEADER)
    table = read_table(path, rate_by(STUDENT, HEADER), f"the columns {columns}")
    table.refuse_misspelt(HEADER[1:])
    who = table.column(*STUDENT)
    question_at, add_at, score_at, reason_at = map(table.column, HEADER[1:])
    questions = {"": "", "total": ""} | {name.casefold(): name for name in (*points, *retired)}
    adjustments: defaultdict[str, list[Adjustment]] = defaultdict(list)
    for line in table.lines:
        try:
            student = directory.one(line.get(who)).id
        except ValueError as error:
            raise line.problem(str(error)) from error
        question = questions.get(line.get(question_at).casefold())
        if question is None:
            raise line.problem(f"{line.get(question_at)!r} is none of {', '.join(points)}.")
        if question in retired:
            continue
        add, score = optional_number(line, add_at), optional_number(line, score_at)
        most = points[question] if question else sum(points.values(), Decimal(0))
        if (add is None) == (score is None):
            raise line.problem("fill in either add or score.")
        if score is not None and not 0 <= score <= most:
            raise line.problem(f"the score must be from 0 to {figure(most)}. For a bonus, use add.")
        if add is not None and abs(add) > sum(points.values()):
            raise line.problem(f"{figure(add)} is more than the whole project is worth.")
        if not line.get(reason_at):
            raise line.problem("give a reason. The student will see it.")
        adjustment = Adjustment(question, add, score, line.get(reason_at))
        if adjustment in adjustments[student]:
            raise line.problem("this row repeats an earlier one. Delete it, or change its reason.")
        earlier = [each.score for each in adjustments[student] if each.question == question]
        if score is not None and any(each is not None for each in earlier):
            raise line.problem(f"an earlier row sets this score for {student}. Keep one.")
        adjustments[student].append(adjustment)
    return dict(adjustments)
