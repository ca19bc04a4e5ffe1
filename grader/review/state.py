"""A run with its marks at one moment. Pages read it, and never change it."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from grader.classroom.gradebook.grades import Grade
from grader.classroom.gradebook.marks import Marks
from grader.classroom.gradebook.mistakes import Mistake, Tally
from grader.classroom.gradebook.summary import Rate, pass_rates
from grader.classroom.people import describe
from grader.classroom.run.folder import Row
from grader.classroom.run.ledger import Entry


@cache
def work_id(key: str) -> str:
    """For addresses, which must not give a name away. It also shuffles the order of marking."""
    return hashlib.sha256(key.encode("utf-8")).hexdigest()[:12]


@dataclass
class Work:
    """One upload and its authors, or a student who handed nothing in."""

    key: str
    grades: list[Grade]
    entries: Mapping[tuple[str, str], Entry]

    @property
    def id(self) -> str:
        return work_id(self.key)

    @property
    def row(self) -> Row:
        return self.grades[0].row

    @property
    def is_handed_in(self) -> bool:
        return bool(self.row.label or self.row.team or self.row.submission)

    def name(self, hidden: bool) -> str:
        if hidden:
            return f"Submission {self.id[:5]}"
        return " and ".join(grade.row.name or grade.row.id for grade in self.grades)

    def live(self, kind: str) -> list[Entry]:
        return [e for e in self.entries.values() if e.kind == kind and e.value is not None]

    def version(self, kind: str = "", slot: str = "") -> str:
        """What a form was filled in about. It is refused once this has changed."""
        entry, row = self.entries.get((kind, slot)), self.row
        facts = work_id(ascii([row.upload, row.replacement, row.scores]))
        return f"{facts}-{entry.id if entry else 0}"

    def waits(self, question: str) -> bool:
        return any(question in grade.unmarked for grade in self.grades)


class State:
    def __init__(
        self, marks: Marks, grades: Sequence[Grade], mistakes: Mapping[str, Sequence[Mistake]]
    ) -> None:
        self.run, self.marks, self.grades, self._mistakes = marks.run, marks, grades, mistakes
        self.works: dict[str, Work] = {}
        for grade in grades:
            key = marks.key(grade.row)
            if (id := work_id(key)) not in self.works:
                self.works[id] = Work(key, [], marks.latest.get(key, {}))
            self.works[id].grades.append(grade)

    def work_of(self, grade: Grade) -> Work:
        return self.works[work_id(self.marks.key(grade.row))]

    def candidates(self, work: Work) -> list[Row]:
        """Those among whom the run could not choose this upload's owner."""
        problem = "" if work.row.on_roster else work.row.problem
        rows = (row for row in self.run.rows if row.on_roster) if problem else ()
        return [row for row in rows if f" {describe(row)}" in problem]

    def uploads_named(self, work: Work) -> list[Work]:
        """The other uploads that its problem speaks of."""
        problem = work.row.problem
        others = (w for w in self.queue if w is not work) if "mapping.csv" in problem else ()
        return [other for other in others if repr(other.row.label) in problem]

    def mistakes_of(self, row: Row) -> Sequence[Mistake]:
        return self._mistakes.get(row.submission or "", ())

    @cached_property
    def queue(self) -> list[Work]:
        """All that was handed in, in the order of marking."""
        works = (self.works[id] for id in sorted(self.works))
        return [work for work in works if work.is_handed_in]

    @cached_property
    def left(self) -> dict[str, int]:
        """How many wait for a mark, by question."""
        questions = (name for name, asked in self.run.questions.items() if asked.needs_a_mark)
        left = dict.fromkeys(questions, 0)
        for work in self.queue if left else ():
            for name in {name for grade in work.grades for name in grade.unmarked}:
                left[name] += 1
        return left

    @cached_property
    def tally(self) -> Tally:
        tally = Tally()
        for grade in self.grades:
            tally.add(grade.row.id, self.mistakes_of(grade.row))
        return tally

    @cached_property
    def rates(self) -> dict[str, Rate]:
        return pass_rates(self.run, self.grades)

    @cached_property
    def undone(self) -> set[int]:
        """The batches that are taken back. Undoing an undo restores one."""
        undone: set[int] = set()
        for entry in reversed(self.marks.entries):
            if entry.batch not in undone:
                undone.add(entry.undoes)
        return undone
