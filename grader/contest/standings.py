"""What a contest writes: standings and replays for all to see, and a key for the staff."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from grader.api.pictures import Table
from grader.api.play import Match
from grader.contest.entries import Entry
from grader.contest.ratings import Outcome, Rating, rate
from grader.contest.schedule import Pairing
from grader.files import write_atomically
from grader.play.match import Record, replay
from grader.report.html import Block, Heading, page

HEADER = ("Rank", "Nickname", "Points", "95% interval", "Likely rank", "Games", "Forfeits")
SHOWN = 3  # so many of each role's leaders have a replay
_READING = (
    "Points are what an entry can expect, of 100, against the average opponent. The intervals "
    "allow for the luck of the draw: where likely ranks overlap, the order may be chance."
)
Played = tuple[Pairing, Record]


@dataclass
class Contest:
    title: str
    match: type[Match]
    entries: Sequence[Entry]
    games: Sequence[Played]

    @cached_property
    def ratings(self) -> list[list[Rating]]:
        """By side. An opponent's forfeit says nothing of an entry, so it is left out."""
        return [
            rate(
                [n for n, entry in enumerate(self.entries) if role in entry.roles],
                [
                    Outcome(one.sides[side], one.sides[1 - side], one.round, game.points_of(side))
                    for one, game in self.games
                    if game.forfeiter != 1 - side
                ],
            )
            for side, role in enumerate(self.match.roles)
        ]

    def games_of(self, entry: int, side: int) -> list[Played]:
        return [(pairing, game) for pairing, game in self.games if pairing.sides[side] == entry]

    def forfeits(self, entry: int, side: int) -> list[Record]:
        return [game for _, game in self.games_of(entry, side) if game.forfeiter == side]

    def rows(self, side: int) -> list[list[object]]:
        return [
            [
                rank,
                self.entries[one.entry].nickname,
                round(100 * one.points),
                f"{100 * one.low:.0f} to {100 * one.high:.0f}",
                f"{one.best_rank} to {one.worst_rank}",
                len(self.games_of(one.entry, side)),
                len(self.forfeits(one.entry, side)),
            ]
            for rank, one in enumerate(self.ratings[side], 1)
        ]

    def write(self, folder: Path) -> None:
        roles = list(enumerate(self.match.roles))
        tables = [Table(role, HEADER, self.rows(side)) for side, role in roles]
        rows = ([role, *row] for side, role in roles for row in self.rows(side))
        files = {
            "standings.html": page(
                f"{self.title}: standings", [self.match.points_are, _READING, *tables]
            ),
            "replays.html": page(f"{self.title}: replays", self._replays(), autoplay=True),
            "standings.csv": _csv(["Role", *HEADER], rows),
            "entrants.csv": _csv(["Nickname", "Students", "Roles", "Problem"], self._entrants()),
        }
        for name, text in files.items():
            write_atomically(folder / name, text)

    def _replays(self) -> Iterator[Block]:
        """Each leader's best game against the strongest opponent that it met."""
        for side, role in enumerate(self.match.roles):
            rivals = [rating.entry for rating in self.ratings[1 - side]]
            for rank, rating in enumerate(self.ratings[side][:SHOWN], 1):
                ranked = sorted(
                    (
                        game.forfeiter is not None,
                        rivals.index(one.sides[1 - side]),
                        -game.points_of(side),
                        n,
                    )
                    for n, (one, game) in enumerate(self.games)
                    if one.sides[side] == rating.entry
                )
                for one, game in (self.games[best[-1]] for best in ranked[:1]):
                    yield Heading(f"{role}, rank {rank}: {self.entries[rating.entry].nickname}")
                    names = [
                        f"{self.entries[n].nickname} as {part}"
                        for n, part in zip(one.sides, self.match.roles)
                    ]
                    yield replay(self.match, game, " against ".join(names))

    def _entrants(self) -> Iterator[list[object]]:
        for n, entry in enumerate(self.entries):
            lost = self.forfeits(n, 0) + self.forfeits(n, 1)
            problem = f"First of {len(lost)} forfeits: {lost[0].detail}" if lost else ""
            problem = f"Left out: {entry.problem}" if entry.problem else problem
            yield [entry.nickname, " ".join(entry.students), " ".join(entry.roles), problem]


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([header, *([_inert(cell) for cell in row] for row in rows)])
    return "\ufeff" + text.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet would take these for formulas."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@")) else cell
