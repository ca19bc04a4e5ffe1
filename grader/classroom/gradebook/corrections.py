"""What each correction was made about, so that it holds a grade back once that has changed."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from grader.classroom.gradebook.adjustments import Adjustment
from grader.classroom.late import Extension
from grader.classroom.run.folder import ClassRun, Row

Facts = dict[str, str | float | None]
UPLOAD, POINTS, RAW = "the upload", "the points", "the raw score"


@dataclass(frozen=True)
class Correction:
    """`key` changes whenever the staff edit the correction, which is how they confirm it."""

    key: str
    what: str
    remedy: str
    # The question it concerns; empty for the total.
    question: str = ""
    rests_on: Sequence[str] = (UPLOAD,)
    # A time from the LMS comes with its download, and was not written after the run before.
    by_staff: bool = True
    is_of_a_time: bool = False

    def facts(self, run: ClassRun, row: Row) -> Facts:
        if self.rests_on == (UPLOAD,):  # as does nearly every row's time, so it must be quick
            return {UPLOAD: row.upload}
        questions = [self.question] if self.question else list(run.points)
        scored = all(name in row.scores for name in questions)
        known: Facts = {
            UPLOAD: row.upload,
            POINTS: sum(run.points.get(name, 0) for name in questions),
            RAW: sum(row.scores[name] for name in questions) if scored else None,
        }
        return {name: known[name] for name in self.rests_on}

    def doubt(self, run: ClassRun, row: Row) -> str:
        then = run.corrected_on.get(self.key, {})
        changed = [
            name for name, now in self.facts(run, row).items() if then.get(name) not in (None, now)
        ]
        if not changed:
            return ""
        return f"{' and '.join(changed)} changed after {self.what}; {self.remedy}."


def corrections_of(
    row: Row, adjustments: Sequence[Adjustment], extension: Extension | None
) -> Iterator[Correction]:
    """`extension` is None where lateness does not count."""

    def key(*parts: object) -> str:
        return hashlib.sha256(ascii([row.id, *map(str, parts)]).encode("ascii")).hexdigest()[:16]

    for each in adjustments:
        if not each.is_bonus:
            what = f"the adjustment '{each}' was made"
            remedy = "delete it, or reword its reason to confirm it"
            rests_on = (UPLOAD, POINTS, RAW) if (each.add or 0) > 0 else (UPLOAD, POINTS)
            yield Correction(key(each), what, remedy, each.question, rests_on)
    if row.replacement:
        remedy = "delete it, or edit it to confirm it, and repeat `grader class`"
        yield Correction(key(row.replacement), "the copy in replacements/ was made", remedy)
    if extension and extension.submitted:
        remedy = "give the new upload's time there, or change it by a second to confirm it"
        yield Correction(
            key(extension.submitted), "extensions.csv gave its time", remedy, is_of_a_time=True
        )
    elif extension and row.submitted:
        remedy = "give `grader class` a new --roster, or the time in extensions.csv"
        yield Correction(
            key(row.submitted), "its time was listed", remedy, by_staff=False, is_of_a_time=True
        )


def record_facts(
    run: ClassRun, before: ClassRun | None, corrections: Mapping[str, Sequence[Correction]]
) -> None:
    """A correction that no run has seen was written while looking at the run before."""
    earlier = {row.id: row for row in before.rows} if before else {}
    for row in run.rows:
        for each in corrections[row.id]:
            facts = now = each.facts(run, row)
            if before and each.by_staff and (old := earlier.get(row.id)):
                facts = each.facts(before, old)
            facts = before.corrected_on.get(each.key, facts) if before else facts
            run.corrected_on[each.key] = now | {k: v for k, v in facts.items() if v is not None}
