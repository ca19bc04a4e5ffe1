"""Grades the submissions whose saved result is missing or out of date."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from dataclasses import dataclass, field

from tqdm import tqdm

from grader.classroom.run.cluster import Pool, Reply, job_for
from grader.classroom.run.folder import RunFolder
from grader.classroom.run.result_cache import Fingerprints, doubtful_cases
from grader.course.model import Project
from grader.errors import UserError
from grader.judge.result import SKIPPED, Result
from grader.judge.soundness import require_full_marks
from grader.submission.model import reference_submission


@dataclass
class Batch:
    folder: RunFolder
    fingerprints: Fingerprints
    # The digest of each submission, by its key.
    digests: Mapping[str, str]
    # Why a submission has no current result, by its key.
    failures: dict[str, str] = field(default_factory=dict)
    cases_run: int = 0

    def pending(self) -> list[str]:
        def is_done(key: str) -> bool:
            saved = self.folder.read_result(key)
            if not saved or not self.fingerprints.is_current(saved, self.digests[key]):
                return False
            return bool(saved.get("settled")) and saved["result"]["score"] is not None

        return [key for key in self.digests if not is_done(key)]

    def grade(self, keys: Sequence[str], pool: Pool) -> None:
        doubtful = self._round(keys, pool, pool.width, "Grading", is_last=False)
        if doubtful:
            # One at a time, so that our own jobs are not what slows them down.
            self._round(doubtful, pool, lambda: 1, "Retrying", is_last=True)

    def _round(
        self, keys: Sequence[str], pool: Pool, width: Callable[[], int], title: str, is_last: bool
    ) -> list[str]:
        """Returns the keys that deserve another try."""
        waiting, doubtful = list(reversed(keys)), []
        running: dict[Future[Reply], tuple[str, set[str]]] = {}
        with tqdm(desc=title, total=len(keys), unit=" submissions", disable=None) as progress:
            while waiting or running:
                for _ in range(min(len(waiting), width() - len(running))):
                    key = waiting.pop()
                    known = self.fingerprints.reusable(
                        self.folder.read_result(key), self.digests[key]
                    )
                    job = job_for(self.folder.read_sources(key), known)
                    running[pool.submit(job)] = key, {case.id for case in known}
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    key, reused = running.pop(future)
                    if not self._save(key, _reply_of(future), reused, is_last):
                        doubtful.append(key)
                    progress.update()
        return sorted(doubtful)

    def _save(self, key: str, reply: Reply, reused: set[str], is_last: bool) -> bool:
        """Whether the result is settled."""
        if "failure" in reply:
            self.failures[key] = reply["failure"]
            return False
        self.failures.pop(key, None)
        result = Result.from_data(reply["result"])
        fresh = {case.id for case in result.cases if case.status != SKIPPED} - reused
        self.cases_run += len(fresh)
        settled = is_last or fresh.isdisjoint(doubtful_cases(result))
        hashes = {"submission": self.digests[key], **vars(self.fingerprints)}
        self.folder.write_result(key, {**hashes, "settled": settled, **reply})
        return settled


def _reply_of(future: Future[Reply]) -> Reply:
    try:
        return future.result()
    except UserError:
        raise
    except CancelledError as error:
        raise UserError("The Dask scheduler has gone. Repeat the command to resume.") from error
    except Exception as error:  # whatever Dask makes of workers that keep dying
        return {"failure": f"{type(error).__name__}: {error}"}


def check_reference(project: Project, pool: Pool) -> None:
    """A broken course, or too slow a machine, must not become a class of zeros."""
    job = job_for(reference_submission(project).files)
    for _ in range(2):
        reply = _reply_of(pool.submit(job))
        if "failure" in reply:
            raise UserError(
                f"Nothing was graded, as the reference could not be: {reply['failure']}"
            )
        result = Result.from_data(reply["result"])
        if not doubtful_cases(result):
            break
    require_full_marks(result, "Nothing was graded")
