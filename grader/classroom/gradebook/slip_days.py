"""Slip days, which projects share. No balance is stored: it is worked out from the earlier runs."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from grader.classroom.late import read_policy
from grader.classroom.people import SHARE_AN_ID, Directory, lookalikes, same_people
from grader.classroom.run.folder import NO_SUBMISSION, ClassRun, Row, RunFolder
from grader.errors import UserError

if TYPE_CHECKING:
    from grader.classroom.gradebook.grades import Grade

Runs = Sequence[tuple[RunFolder, ClassRun]]


class Days(NamedTuple):
    """A number of days, which is a range while something is unsettled. `why` says what."""

    least: int
    most: int
    why: str = ""

    @property
    def exact(self) -> int | None:
        return self.least if self.least == self.most else None

    def less(self, other: Days) -> Days:
        least, most = max(self.least - other.most, 0), max(self.most - other.least, 0)
        return Days(least, most, (self.why or other.why) if least != most else "")


NONE = Days(0, 0)
# The days that each student has before a run, by id.
Balances = Mapping[str, Days]


def slip_terms(settings: Mapping[str, Any], project: str) -> dict[str, Any] | None:
    """What course.yaml says of a project's slip days: how many, and the policies due before it."""
    policies = json.loads(json.dumps(settings.get("late") or {}))
    if not settings.get("slip_days") or project not in policies:
        return None
    order = sorted(policies, key=lambda name: (read_policy(policies[name]).due, name))
    earlier = [
        name for name in order[: order.index(project)] if policies[name].get("max_slip_days") != 0
    ]
    return {
        "days": int(settings["slip_days"]),
        "earlier": {name: policies[name] for name in earlier},
    }


def runs_beside(folder: RunFolder) -> Runs:
    here, runs = folder.path.resolve(), []
    for path in sorted(here.parent.iterdir()):
        with suppress(UserError, OSError):
            if path.resolve() != here and (run := (other := RunFolder(path)).last_finished()):
                runs.append((other, run))
    return runs


def files_beside(folder: RunFolder, run: ClassRun) -> list[Path]:
    """Those in which a change may move this run's slip days."""
    names = ("run.json", "unfinished", "marks.sqlite", "*.csv", "*.xlsx") if run.slip else ()
    here = folder.path.resolve()
    return sorted(p for name in names for p in here.parent.glob(f"*/{name}") if p.parent != here)


def earlier_runs(folder: RunFolder, run: ClassRun) -> Iterator[tuple[RunFolder, ClassRun]]:
    """Those of the runs that this one's slip days rest on which can be found."""
    if not run.slip or not run.slip["earlier"]:
        return
    beside = runs_beside(folder)
    for project in run.slip["earlier"]:
        with suppress(UserError):
            yield _run_of(project, run.slip, beside)


def _run_of(project: str, terms: Mapping[str, Any], beside: Runs) -> tuple[RunFolder, ClassRun]:
    named = [(folder, run) for folder, run in beside if run.project == project]
    if not named:
        raise UserError(
            f"no run of {project} lies beside this one. Grade it, or move its run folder here."
        )
    # Another term's run has another due date, and so drops out here.
    found = [(folder, run) for folder, run in named if run.late == terms["earlier"][project]]
    if len(found) > 1:
        names = " and ".join(folder.path.name for folder, _ in found)
        raise UserError(f"{names} are each a run of {project}. Move all but one elsewhere.")
    folder, run = (found or named)[0]
    # Made with other slip days, it may have penalised the very days that would be taken here.
    is_alike = found and run.slip and run.slip["days"] == terms["days"]
    if not is_alike or folder.unfinished.exists() or folder.corrections() != run.corrections:
        raise UserError(f"the run of {project} is out of date. Repeat `grader class` for both.")
    return folder, run


def balances(
    folder: RunFolder,
    run: ClassRun,
    grades_of: Callable[[RunFolder, ClassRun, Balances], Sequence[Grade]],
) -> Balances:
    if not run.slip:
        return {}
    days, earlier = run.slip["days"], run.slip["earlier"]
    beside = runs_beside(folder) if earlier else []
    history: list[_Spending] = []

    def after_history(rows: Sequence[Row]) -> Balances:
        left = {row.id: Days(days, days) for row in rows}
        for spending in history:
            left = {id: left[id].less(wanted) for id, wanted in spending.of(rows)}
        return left

    for project, policy in earlier.items():
        cap = min(int(policy.get("max_slip_days", days)), days)
        try:
            place, other = _run_of(project, run.slip, beside)
            grades = grades_of(place, other, after_history(other.rows))
            history.append(_Spending(project, cap, grades))
        except UserError as problem:
            history.append(_Spending(project, cap, (), str(problem)))
    return after_history(run.rows)


class _Spending:
    """How many slip days each student's work on one project calls for."""

    def __init__(self, project: str, cap: int, grades: Sequence[Grade], problem: str = "") -> None:
        self._project, self._cap, self._problem = project, cap, problem
        self._grades = {grade.row.id: grade for grade in grades}
        self._directory = Directory(grade.row for grade in grades if grade.row.on_roster)
        self._has_stray = any(
            grade.slip_wanted != 0 and (grade.row.open_group or not grade.row.on_roster)
            for grade in grades
        )

    def of(self, rows: Sequence[Row]) -> Iterator[tuple[str, Days]]:
        found = [same_people(self._directory, row) for row in rows]
        known = {each.id for people in found for each in people}
        for row, people in zip(rows, found):
            unclaimed = [p for p in lookalikes(self._directory, row) if p.id not in known]
            if self._problem:
                yield row.id, Days(0, self._cap, self._problem)
            elif len(people) > 1 or (not people and (unclaimed or not known)):
                why = f"the run of {self._project} has other ids. {SHARE_AN_ID}"
                yield row.id, Days(0, self._cap, why)
            else:
                yield row.id, self._wanted(self._grades[people[0].id] if people else None)

    def _wanted(self, grade: Grade | None) -> Days:
        if grade is None or grade.status == NO_SUBMISSION:
            why = f"late work in the run of {self._project} may be theirs. Settle whose it is."
            return Days(0, self._cap, why) if self._has_stray else NONE
        if grade.slip_wanted is None:
            return Days(
                0, self._cap, f"their row in the run of {self._project} is unsettled. Settle it."
            )
        return Days(grade.slip_wanted, grade.slip_wanted)
