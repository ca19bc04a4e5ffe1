"""Trying an entry at home against the house, by the rules and the clock of the contest."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from grader.api.play import Match
from grader.errors import UserError
from grader.judge.grading import Judge
from grader.play.match import Files, Record, house_files, play_match, replay, roles_of
from grader.play.offers import match_of
from grader.report.html import Block, Code, Heading

HEADER = ("Your", "Against", "Points of 100", "Standard error", "Forfeits", "Most CPU (s)")


class Series(NamedTuple):
    side: int
    role: str
    rival: str
    records: list[Record]

    @property
    def forfeits(self) -> list[Record]:
        return [record for record in self.records if record.forfeiter == self.side]

    def row(self) -> list[object]:
        points = [100 * record.points_of(self.side) for record in self.records]
        error = round(stdev(points) / len(points) ** 0.5) if len(points) > 1 else "?"
        most = max(record.seconds[self.side] for record in self.records)
        return [self.role, self.rival, round(fmean(points)), error, len(self.forfeits), most]


def practise(judges: Sequence[Judge], files: Files, seeds: Sequence[int]) -> Iterator[Series]:
    kind = match_of(judges[0].project)
    roles, problem = roles_of(judges[0], files)
    if problem:
        raise UserError(f"This entry could not take part.\n{problem}")
    for name, house in house_files(kind).items():
        theirs, problem = roles_of(judges[0], house)
        if problem:
            raise UserError(f"The house entry {name} is broken.\n{problem}")
        for side, role in enumerate(kind.roles):
            if role in roles and kind.roles[1 - side] in theirs:
                entries = [house, files] if side else [files, house]
                yield Series(side, role, name, [play_match(judges, entries, s) for s in seeds])


def replays(kind: type[Match], series: Series) -> Iterator[Block]:
    ranked = sorted(series.forfeits + series.records, key=lambda one: one.points_of(series.side))
    yield Heading(f"Your {series.role} against {series.rival}")
    if series.forfeits:
        yield Code(ranked[0].detail)
    yield replay(kind, ranked[0], "Your worst game")
    yield replay(kind, ranked[-1], "Your best game")
