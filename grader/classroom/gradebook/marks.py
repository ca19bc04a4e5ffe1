"""What the entries of marks.sqlite come to for each student, and which no longer hold."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, NamedTuple

from grader.classroom.gradebook.adjustments import Adjustment
from grader.classroom.gradebook.corrections import POINTS, RAW, UPLOAD, Facts
from grader.classroom.run.folder import Asked, ClassRun, Row, RunFolder
from grader.classroom.run.ledger import Entry, Ledger
from grader.errors import UserError

# The kinds of entry. The slot of a mark is its question, and that of an item "question/id".
MARK, ITEM, ADJUSTMENT, COMMENT = "mark", "item", "adjustment", "comment"
COPY, START = "the staff's copy", "the score that the rubric starts from"
# Among an entry's facts: what the download called the upload.
LABEL = "label"


class Item(NamedTuple):
    id: str
    text: str
    points: Decimal


class Mark(NamedTuple):
    points: Decimal  # what it adds to the cases' score
    rubric: Sequence[Item]
    given: Collection[str]
    extra: Decimal
    comment: str


class Comment(NamedTuple):
    file: str
    line: int
    place: str
    code: str
    text: str


@dataclass
class Marked:
    """All that people said of one upload."""

    marks: dict[str, Mark] = field(default_factory=dict)
    adjustments: list[Adjustment] = field(default_factory=list)
    comments: list[Comment] = field(default_factory=list)
    # These two by question, which is empty for the whole.
    remarks: list[tuple[str, str]] = field(default_factory=list)
    doubts: list[tuple[str, str]] = field(default_factory=list)
    # Why a question's mark no longer counts.
    outdated: dict[str, str] = field(default_factory=dict)


def as_adjustment(value: Mapping[str, Any]) -> Adjustment:
    """One with neither `add` nor `score` is a remark."""
    add, score = (Decimal(value[name]) if value[name] else None for name in ("add", "score"))
    return Adjustment(value["question"], add, score, value["reason"], is_shared=True)


class Marks:
    def __init__(self, run: ClassRun, entries: Sequence[Entry]) -> None:
        self.run = run
        # A group is marked once, under its first member's key.
        self._keys = {row.id: row.team or row.submission or row.key for row in run.rows}
        self._by_label = {row.label: self._keys[row.id] for row in run.rows if row.label}
        self._by_member = {row.key: self._keys[row.id] for row in run.rows}
        self.latest: defaultdict[str, dict[tuple[str, str], Entry]] = defaultdict(dict)
        self._take_in(entries, 0)

    def followed_by(self, entries: Sequence[Entry]) -> Marks:
        """For a ledger that has grown. Its old entries are not gone through again."""
        marks = copy(self)
        marks.latest = defaultdict(dict, {key: own.copy() for key, own in self.latest.items()})
        marks._take_in(entries, len(self.entries))
        return marks

    def _take_in(self, entries: Sequence[Entry], known: int) -> None:
        self.entries, self.last = entries, entries[-1].id if entries else 0
        for entry in entries[known:]:
            self.latest[self.owner(entry)][entry.kind, entry.slot] = entry
        self.rubrics = {name: self._rubric(name) for name in self.run.points}
        self._starts = {name: self.start_with(name, own) for name, own in self.rubrics.items()}
        self._ids = {name: {item.id for item in own} for name, own in self.rubrics.items()}
        self._marked: dict[str, Marked] = {}

    @classmethod
    def read(cls, folder: RunFolder, run: ClassRun, ledger: Ledger | None = None) -> Marks:
        marks = cls(run, (ledger or Ledger(folder.marks)).entries())
        if marks.last < run.marks_seen:
            raise UserError(
                f"{folder.marks} lacks marks that this run had. Restore it, or repeat "
                "`grader class` to go on without them."
            )
        return marks

    def owner(self, entry: Entry) -> str:
        """An entry follows its upload to whoever owns that now, and else stays with the student."""
        by_label = self._by_label.get(entry.facts.get(LABEL, ""))
        return by_label or self._by_member.get(entry.subject, entry.subject)

    def key(self, row: Row) -> str:
        return self._keys[row.id]

    def _rubric(self, question: str) -> list[Item]:
        """An edit at the desk stands until project.yaml changes that item."""
        given = self.run.questions[question].rubric
        items = dict(given)
        for (kind, slot), entry in self.latest[""].items():
            name, _, id = slot.partition("/")
            is_ours = (kind, name) == (ITEM, question) and entry.value
            if is_ours and (was := entry.value["was"]) is None:
                items.setdefault(id, entry.value["now"])  # unless project.yaml has taken it over
            elif is_ours and id in given:
                both = zip(entry.value["now"], was, given[id])
                items[id] = [edited if then == now else now for edited, then, now in both]
        return [Item(id, text, Decimal(str(points))) for id, (text, points) in items.items()]

    def facts(self, row: Row, kind: str, slot: str, value: Mapping[str, Any]) -> Facts:
        """What an entry rests on, by the rules of `corrections`."""
        facts: Facts = {UPLOAD: row.upload, COPY: row.replacement}
        if kind == MARK and slot in self.rubrics:
            facts[START] = "full marks" if self.start(slot) else "0"
            if Decimal(value["points"]):
                facts[POINTS] = self.run.points[slot]
        elif kind == ADJUSTMENT:
            adjustment = as_adjustment(value)
            questions = [adjustment.question] if adjustment.question else list(self.run.points)
            facts[POINTS] = sum(self.run.points.get(name, 0) for name in questions)
            if adjustment.score is None and (adjustment.add or 0) >= 0:
                facts[RAW] = sum(row.scores.get(name, 0) for name in questions)
        return facts

    def changed(self, entry: Entry, row: Row) -> str:
        """What has changed since the entry was made, or nothing if it holds."""
        now = self.facts(row, entry.kind, entry.slot, entry.value)
        names = [name for name in now if entry.facts.get(name, now[name]) != now[name]]
        if entry.kind == MARK and set(entry.value["items"]) - self._ids.get(entry.slot, set()):
            names.append("the rubric")
        return " and ".join(names)

    def start(self, question: str) -> Decimal:
        return self._starts[question]

    def start_with(self, question: str, items: Sequence[Item]) -> Decimal:
        """A rubric that only deducts starts from full marks. project.yaml's decides, if any."""
        asked = self.run.questions[question]
        worths = [points for _, points in asked.rubric.values()] or [i.points for i in items]
        return Decimal(str(asked.by_hand if worths and max(worths) <= 0 else 0))

    def mark(self, question: str, value: Mapping[str, Any]) -> Mark:
        rubric, extra = self.rubrics[question], Decimal(value["points"])
        points = sum((i.points for i in rubric if i.id in value["items"]), self.start(question))
        most = Decimal(str(self.run.questions[question].by_hand))
        return Mark(min(points + extra, most), rubric, value["items"], extra, value["comment"])

    def of(self, row: Row) -> Marked:
        key = self._keys[row.id]
        if key not in self._marked:
            marked = self._marked[key] = Marked()
            for entry in self.latest.get(key, {}).values():
                if entry.value is not None:
                    self._weigh(entry, row, marked)
            marked.comments.sort()
        return self._marked[key]

    def _weigh(self, entry: Entry, row: Row, marked: Marked) -> None:
        value, changed = entry.value, self.changed(entry, row)
        if entry.kind == COMMENT and not changed:
            marked.comments.append(Comment(**value))
        elif entry.kind == MARK and self.run.questions.get(entry.slot, Asked()).needs_a_mark:
            if changed:
                marked.outdated[entry.slot] = (
                    f"{changed} changed after {entry.marker} marked {entry.slot}; mark it again "
                    "in `grader review`."
                )
            else:
                marked.marks[entry.slot] = self.mark(entry.slot, value)
        elif entry.kind == ADJUSTMENT:
            each = as_adjustment(value)
            if each.add is None and each.score is None:
                marked.remarks += [] if changed else [(each.question, each.reason)]
                return
            marked.adjustments.append(each)
            if changed and not each.is_bonus:
                why = f"{changed} changed after {entry.marker} made the adjustment '{each}'"
                remedy = "confirm or remove it in `grader review`"
                marked.doubts.append((each.question, f"{why}; {remedy}."))
