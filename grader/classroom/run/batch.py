"""Grades the submissions whose saved result is missing or out of date."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass, field

from tqdm import tqdm

from grader.classroom.run.folder import RunFolder, SavedResult
from grader.classroom.run.result_cache import Fingerprints
from grader.course.model import Project
from grader.errors import UserError
from grader.judge.grading import Judge
from grader.judge.pool import Crashed, Pool
from grader.judge.pool_process import watch, watched
from grader.judge.result import CaseResult, Result
from grader.judge.retry import doubtful_cases
from grader.judge.soundness import require_full_marks
from grader.submission.model import Submission, reference_submission
from grader.worker.protocol import PASSED, SKIPPED

# How long a check may take beyond the longest that the judge waits for a worker.
CHECK_SECONDS = 120


@dataclass(frozen=True)
class Workers:
    """Where submissions are graded."""

    submit: Callable[..., Future[Result]]
    # How many jobs to have under way. More would only take memory.
    width: Callable[[], int]


@contextmanager
def on_this_machine(project: Project, confined: bool, jobs: int) -> Iterator[Workers]:
    with Pool(project, jobs, confined=confined) as pool:
        yield Workers(pool.submit, lambda: 2 * jobs)


def _grade(judge: Judge, files: Mapping[str, bytes], known: Mapping[str, CaseResult]) -> Result:
    # A check that loops on some odd answer must cost one result, and not the whole run.
    seconds = 10 * max(q.limits.wall_seconds for q in judge.project.questions) + CHECK_SECONDS
    with watched("The judge", seconds):
        return judge.grade(
            Submission(files),
            known=known,
            pictures=True,
            redact=False,
            progress=lambda *_: watch("A check", seconds),
        )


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
        return [
            key
            for key, digest in self.digests.items()
            if not self.fingerprints.is_done(self.folder.read_result(key), digest)
        ]

    def grade(self, keys: Sequence[str], workers: Workers) -> None:
        if doubtful := self._round(keys, workers, "Grading", is_last=False):
            # One at a time, so that our own jobs are not what slows them down.
            self._round(doubtful, Workers(workers.submit, lambda: 1), "Retrying", is_last=True)

    def _round(self, keys: Sequence[str], workers: Workers, title: str, is_last: bool) -> list[str]:
        """Returns the keys that deserve another try."""
        waiting, doubtful = list(reversed(keys)), []
        running: dict[Future[Result], tuple[str, set[str]]] = {}
        with tqdm(desc=title, total=len(keys), unit=" submissions", disable=None) as progress:
            while waiting or running:
                for _ in range(min(len(waiting), workers.width() - len(running))):
                    key = waiting.pop()
                    saved = self.folder.read_result(key)
                    known = self.fingerprints.reusable(saved, self.digests[key])
                    future = workers.submit(_grade, self.folder.read_sources(key), known)
                    running[future] = key, set(known)
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    key, reused = running.pop(future)
                    if not self._save(key, _result_of(future), reused, is_last):
                        doubtful.append(key)
                    progress.update()
        return sorted(doubtful)

    def _save(self, key: str, result: Result | str, reused: set[str], is_last: bool) -> bool:
        """Whether the result is settled."""
        if isinstance(result, str):
            self.failures[key] = result
            return False
        self.failures.pop(key, None)
        earlier = self.folder.read_hidden(key)
        failed = [c for c in result.cases if c.hidden and c.status not in (PASSED, SKIPPED)]
        self.folder.write_hidden(
            key, (earlier.get(c.id, c) if c.id in reused else c for c in failed)
        )
        result = _redacted(result)
        fresh = {case.id for case in result.cases if case.status != SKIPPED} - reused
        self.cases_run += len(fresh)
        settled = is_last or fresh.isdisjoint(doubtful_cases(result))
        saved = SavedResult(self.digests[key], *self.fingerprints, settled, result)
        self.folder.write_result(key, saved)
        return settled


def _redacted(result: Result) -> Result:
    """What is saved in results/ reaches students, and so holds nothing of a hidden case."""
    questions = (q._replace(cases=tuple(c.redacted() for c in q.cases)) for q in result.questions)
    return result._replace(questions=tuple(questions))


def _result_of(future: Future[Result]) -> Result | str:
    """Or why there is none. The reference has shown by now that the course itself is sound."""
    try:
        return future.result()
    except CancelledError as error:
        raise UserError("The Dask scheduler has gone. Repeat the command to resume.") from error
    except UserError as error:
        return str(error).partition("\n")[0] if isinstance(error, Crashed) else str(error)
    except Exception as error:  # also whatever Dask makes of workers that keep dying
        return f"{type(error).__name__}: {str(error).strip().splitlines()[-1:]}"


def check_reference(project: Project, workers: Workers) -> None:
    """A broken course, or too slow a machine, must not become a class of zeros."""
    files = reference_submission(project).files
    for _ in range(2):
        try:
            result = _redacted(workers.submit(_grade, files, {}).result())
        except UserError as error:
            raise UserError(f"Nothing was graded: {error}") from error
        if not doubtful_cases(result):
            break
    require_full_marks(result, "Nothing was graded")
