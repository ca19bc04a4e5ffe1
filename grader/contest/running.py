"""A contest from start to finish. Repeating it plays only the games that are missing."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from functools import cache
from typing import Any, NamedTuple

from tqdm import tqdm

from grader.classroom.run.batch import Workers, on_this_machine
from grader.classroom.run.cluster import on_cluster
from grader.classroom.run.folder import RunFolder
from grader.classroom.run.result_cache import fingerprints_of
from grader.contest.entries import entries_of
from grader.contest.journal import Journal
from grader.contest.schedule import Pairing, default_rounds, pairings
from grader.contest.standings import Contest
from grader.course.model import Project
from grader.errors import UserError
from grader.files import fingerprint
from grader.judge.grading import Judge
from grader.judge.pool_process import until_the_end, watched
from grader.play.match import Files, Record, play_match, roles_of
from grader.play.offers import match_of
from grader.submission.model import ENTRY

FOLDER = "contest"
_GAME_SECONDS = 600  # after which the course's own rules are taken to hang


class Settings(NamedTuple):
    confined: bool
    jobs: int
    scheduler: str | None
    rounds: int | None
    seed: int | None
    renamed: Mapping[str, str]


def run_contest(project: Project, folder: RunFolder, settings: Settings) -> tuple[Contest, int]:
    """Also returns how many games had to be played."""
    match, confined = match_of(project), settings.confined
    with folder.claimed():
        entries = entries_of(folder, folder.load(), match, settings.renamed)
        if not any(entry.students for entry in entries):
            raise UserError(f"No submission in {folder.path} has an {ENTRY}.")
        journal = Journal(folder.path / FOLDER / "games.jsonl", settings.seed)
        rules = fingerprints_of(project, confined).checks

        def key(pairing: Pairing) -> str:
            digests = [entries[n].digest for n in pairing.sides]
            return fingerprint(ascii([rules, pairing.seed, digests]).encode())[:24]

        with (
            on_cluster(project, confined, settings.scheduler)
            if settings.scheduler
            else on_this_machine(project, confined, settings.jobs)
        ) as workers:
            for n, found in _each(workers, "Loading", roles_of, [(e.files,) for e in entries]):
                entries[n].roles, entries[n].problem = found
                if found[1] and not entries[n].students:
                    raise UserError(f"{entries[n].nickname} is broken.\n{found[1]}")
            fields = [[n for n, e in enumerate(entries) if role in e.roles] for role in match.roles]
            for role, field in zip(match.roles, fields):
                if not field:
                    raise UserError(f"No entry defines {role}, and neither does the house.")
            rounds = settings.rounds or default_rounds(fields)
            schedule = list(pairings(fields, rounds, journal.seed))
            due = list(
                {key(one): one for one in schedule if key(one) not in journal.records}.values()
            )
            calls = [([entries[n].files for n in one.sides], one.seed) for one in due]
            for n, record in _each(workers, "Playing", _play, calls):
                journal.add(key(due[n]), record)
        games = [(one, journal.records[key(one)]) for one in schedule]
        contest = Contest(project.title, match, entries, games)
        contest.write(folder.path / FOLDER)
    return contest, len(due)


def _each(
    workers: Workers, title: str, task: Callable[..., Any], calls: Sequence[tuple[Any, ...]]
) -> Iterator[tuple[int, Any]]:
    """The number and the result of each call, as it ends."""
    waiting = list(enumerate(calls))[::-1]
    running: dict[Future[Any], int] = {}
    with tqdm(desc=title, total=len(calls), leave=False, disable=None) as progress:
        while waiting or running:
            for _ in range(min(len(waiting), workers.width() - len(running))):
                number, call = waiting.pop()
                running[workers.submit(task, *call)] = number
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), _result_of(future)
                progress.update()


def _result_of(future: Future[Any]) -> Any:
    try:
        return future.result()
    except CancelledError as error:
        raise UserError("The Dask scheduler has gone. Repeat to resume.") from error
    except Exception as error:  # also whatever Dask makes of workers that keep dying
        cause = error if isinstance(error, UserError) else f"{type(error).__name__}: {error}"
        raise UserError(f"{cause}\nThe games so far are saved. Repeat to resume.") from error


def _play(judge: Judge, entries: Sequence[Files], seed: int) -> Record:
    with watched("A game", _GAME_SECONDS):
        return play_match([judge, _second_judge(judge)], entries, seed)


@cache
def _second_judge(judge: Judge) -> Judge:
    """So that rivals share no folder."""
    second = Judge(judge.project, confined=judge.confinement != "none", seed=judge.seed)
    return until_the_end.enter_context(second)
