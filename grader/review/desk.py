"""One open run folder: its current state, and the only way in which the desk changes it."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from grader.classroom.gradebook.grades import Grade, final_grades
from grader.classroom.gradebook.marks import Marks
from grader.classroom.gradebook.mistakes import Mistake, mistakes_in
from grader.classroom.gradebook.slip_days import Balances, files_beside
from grader.classroom.run.folder import ClassRun, RunFolder
from grader.classroom.run.ledger import Change, Ledger
from grader.review.access import Markers
from grader.review.state import State
from grader.review.upkeep import Upkeep

# How long an open answer keeps other markers from being sent to it.
PRESENCE_SECONDS = 300


class Desk:
    def __init__(self, path: Path) -> None:
        self.folder = RunFolder(path)
        self._run: ClassRun = self.folder.last_finished() or self.folder.load()
        self.ledger = Ledger(self.folder.marks)
        self.markers = Markers(self.ledger)
        self.upkeep = Upkeep(path)
        self.lock = threading.RLock()
        self._stamps: list[object] = [None]
        self._mistakes: dict[str, tuple[object, list[Mistake]]] = {}
        self._slip: tuple[object, Balances] = None, {}
        self._present: dict[str, tuple[str, str, float]] = {}

    def state(self) -> State:
        """Follows the folder, which a run or a person's editor may change at any time."""
        with self.lock:
            folder = self.folder = RunFolder(self.folder.path)
            files = (
                folder.record,
                folder.adjustments,
                folder.extensions,
                *files_beside(folder, self._run),
            )
            stamps = [*map(_stamp, files), self.ledger.last()]
            if stamps[0] != self._stamps[0]:
                self._run = folder.last_finished() or folder.load()
                self._read_mistakes()
            if stamps != self._stamps:
                marks = Marks.read(folder, self._run, self.ledger)
                grades = self._grades(marks, stamps[3:-1])
                mistakes = {key: found for key, (_, found) in self._mistakes.items()}
                self._state = State(marks, grades, mistakes)
                is_edited = self._stamps[1:3] not in ([], stamps[1:3])
                if marks.last != self._run.marks_seen or is_edited or self.upkeep.is_behind:
                    self.upkeep.refresh_soon()
                self._stamps = stamps
            return self._state

    def _grades(self, marks: Marks, beside: list[object]) -> list[Grade]:
        """Slip days take every earlier run to work out, and no mark of this one moves them."""
        run = marks.run
        basis = beside, run.slip, [(row.id, row.name, row.aliases) for row in run.rows]
        known = self._slip[1] if self._slip[0] == basis else None
        grades = final_grades(self.folder, run, marks=marks, slip=known)
        self._slip = basis, {g.row.id: g.slip_before for g in grades if g.slip_before}
        return grades

    def _read_mistakes(self) -> None:
        for key in {row.submission for row in self._run.rows if row.submission}:
            stamp = _stamp(self.folder.result_file(key))
            if key not in self._mistakes or self._mistakes[key][0] != stamp:
                saved, hidden = self.folder.read_result(key), self.folder.read_hidden(key)
                self._mistakes[key] = stamp, mistakes_in(saved.result, hidden) if saved else []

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
