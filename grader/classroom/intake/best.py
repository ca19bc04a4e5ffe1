"""Under `count: best`: sets every attempt out for grading, and then puts one in the row."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from grader.classroom.run.batch import Batch
from grader.classroom.run.folder import Row, RunFolder, read_tree, write_tree
from grader.course.model import Project
from grader.submission.model import Submission


class _Candidate(NamedTuple):
    key: str
    upload: str
    notes: Sequence[str]
    # The points that a person might give it, by question.
    by_hand: Mapping[str, float]


class Candidates:
    def __init__(self, project: Project, folder: RunFolder) -> None:
        self._project, self._folder = project, folder
        # By the submission's key, and then by time.
        self._all: dict[str, dict[str, _Candidate]] = {}
        self.digests: dict[str, str] = {}

    def add(self, key: str, time: str, upload: str, work: Submission) -> None:
        own = attempt_key(key, time)
        self._folder.write_sources(own, work.files)
        write_tree(self._folder.answers / own, work.answers)
        self.digests[own] = work.digest
        by_hand = {
            question.id: question.by_hand
            for question in self._project.questions
            if not question.answer or self._is_answered(question.answer, work)
        }
        self._all.setdefault(key, {})[time] = _Candidate(own, upload, work.notes, by_hand)

    def _is_answered(self, name: str, work: Submission) -> bool:
        starter = self._project.template_folder / name
        blank = starter.read_bytes().split() if starter.is_file() else []
        return work.answers.get(name, b"").split() not in ([], blank)

    def instead_of_the_last(self, digests: Mapping[str, str]) -> dict[str, str]:
        return {key: each for key, each in digests.items() if key not in self._all} | self.digests

    def score(self, rows: Iterable[Row], batch: Batch) -> None:
        for row in rows:
            for time, candidate in self._all.get(row.submission or "", {}).items():
                # What we failed to grade might be the best, so it must come to the staff's notice.
                scores = {question.id: question.points for question in self._project.questions}
                saved = self._folder.read_result(candidate.key)
                if saved and candidate.key not in batch.failures:
                    for each in saved.result.questions:
                        if each.score is not None:
                            scores[each.id] = each.score + candidate.by_hand.get(each.id, 0)
                row.attempts[time] = scores

    def adopt(self, row: Row, time: str, batch: Batch) -> None:
        """From here on, this attempt is the submission: for marks, feedback and similarity."""
        folder, key = self._folder, row.submission or ""
        chosen, last = self._all[key][time], self._all[key][row.submitted]
        folder.write_sources(key, folder.read_sources(chosen.key))
        write_tree(folder.answers / key, read_tree(folder.answers / chosen.key))
        folder.write_hidden(key, folder.read_hidden(chosen.key).values())
        if chosen.key in batch.failures or not (saved := folder.read_result(chosen.key)):
            batch.failures[key] = batch.failures.get(chosen.key, "Its result is lost.")
        else:
            folder.write_result(key, saved)
        row.notes = [*(note for note in row.notes if note not in last.notes), *chosen.notes]
        row.submitted, row.upload = time, chosen.upload


def attempt_key(key: str, time: str) -> str:
    """No student's key has a tilde."""
    return f"{key}~{''.join(filter(str.isdigit, time))}"
