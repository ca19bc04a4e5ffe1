"""One open run folder: its current state, and the only way in which the desk changes it."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.classroom.gradebook.grades import Grade, final_grades
from grader.classroom.gradebook.marks import Marks
from grader.classroom.gradebook.mistakes import Mistake, mistakes_in
from grader.classroom.gradebook.slip_days import files_beside
from grader.classroom.run.folder import ClassRun, RunFolder
from grader.classroom.run.ledger import Change, Ledger
from grader.review.access import Markers
from grader.review.state import State
from grader.review.upkeep import Upkeep

# How long an open answer keeps other markers from being sent to it.
PRESENCE_SECONDS = 300


class _Basis(NamedTuple):
    """All but the marks that grades rest on."""

    run: ClassRun
    tables: list[object]
    beside: list[object]


class Desk:
    def __init__(self, path: Path) -> None:
        self.folder = RunFolder(path)
        self._run: ClassRun = self.folder.last_finished() or self.folder.load()
        self.ledger = Ledger(self.folder.marks)
        self.markers = Markers(self.ledger)
        self.upkeep = Upkeep(path)
        self.lock = threading.RLock()
        self._record: object = None
        self._basis: _Basis | None = None
        self._state: State
        self._mistakes: dict[str, tuple[object, list[Mistake]]] = {}
        self._present: dict[str, tuple[str, str, float]] = {}

    def state(self) -> State:
        """Follows the folder, which a run or a person's editor may change at any time."""
        with self.lock:
            folder = self.folder = RunFolder(self.folder.path)
            record, last = _stamp(folder.record), self.ledger.last()
            if record != self._record:
                self._read_run()
                self._record = record
            tables = [_stamp(folder.adjustments), _stamp(folder.extensions)]
            beside = list(map(_stamp, files_beside(folder, self._run)))
            basis, old = _Basis(self._run, tables, beside), self._basis
            if basis != old or last != self._state.marks.last:
                if old and old.run is self._run and last >= self._state.marks.last:
                    marks = self._state.marks.followed_by(self.ledger.entries())
                else:
                    marks = Marks.read(folder, self._run, self.ledger)
                mistakes = {key: found for key, (_, found) in self._mistakes.items()}
                self._state = State(marks, self._grades(marks, basis), mistakes)
                self._basis = basis
                if old and old.tables != tables:
                    self.upkeep.refresh_soon()
            return self._state

    def _grades(self, marks: Marks, basis: _Basis) -> list[Grade]:
        """Works out again only what can have changed, as a large class takes too long."""
        run, old = basis.run, self._basis
        if not old or (old.run, old.beside) != (run, basis.beside):
            return final_grades(self.folder, run, marks=marks)
        before = self._state
        slip = {grade.row.id: grade.slip_before for grade in before.grades if grade.slip_before}
        if old.tables != basis.tables or before.marks.rubrics != marks.rubrics:
            return final_grades(self.folder, run, marks=marks, slip=slip)
        touched = set(map(marks.owner, marks.entries[len(before.marks.entries) :]))
        rows = [row for row in run.rows if marks.key(row) in touched]
        new = {g.row.id: g for g in final_grades(self.folder, run, (), marks, slip, only=rows)}
        return [new.get(grade.row.id, grade) for grade in before.grades]

    def _read_run(self) -> None:
        run = self.folder.last_finished() or self.folder.load()
        # Rewriting the reports changes only these, and no grade rests on them.
        run.written, self._run.marks_seen = {}, run.marks_seen
        for row in run.rows:
            row.reported = ""
        if run != self._run:
            self._run = run
        self._read_mistakes()
        if self.upkeep.is_behind or run.marks_seen != self.ledger.last():
            self.upkeep.refresh_soon()

    def _read_mistakes(self) -> None:
        for key in {row.submission for row in self._run.rows if row.submission}:
            stamp = _stamp(self.folder.result_file(key))
            if key not in self._mistakes or self._mistakes[key][0] != stamp:
                saved, hidden = self.folder.read_result(key), self.folder.read_hidden(key)
                self._mistakes[key] = stamp, mistakes_in(saved.result, hidden) if saved else []
                self._basis = None

    def save(self, marker: str, plan: Callable[[State], Sequence[Change]], undoes: int = 0) -> int:
        """`plan` weighs the request against a state that nobody can change meanwhile."""
        with self.lock:
            state = self.state()
            changes = plan(state)
            batch = self.ledger.add(marker, changes, state.marks.last, undoes) if changes else 0
        self.upkeep.refresh_soon()
        return batch

    def has_similar(self) -> bool:
        """A run deletes the report as it begins, so one that is here is of the last run."""
        return self.folder.similar.is_file() and not self.folder.unfinished.exists()

    def visit(self, marker: str, question: str, work: str) -> None:
        self._present[marker] = question, work, time.monotonic()

    def others_at(self, marker: str, question: str) -> dict[str, str]:
        """Who else has an answer to this question open, by the answer."""
        return {
            work: name
            for name, (own, work, since) in list(self._present.items())
            if name != marker and own == question and time.monotonic() < since + PRESENCE_SECONDS
        }


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino
