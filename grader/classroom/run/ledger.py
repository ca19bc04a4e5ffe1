"""marks.sqlite: all that was done at the staff's desk. Entries are added, and never changed."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime, timezone
from pathlib import Path
from typing import Any, NamedTuple

from grader.errors import UserError

FORMAT = 1
_TABLES = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS entries (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, time TEXT NOT NULL, marker TEXT NOT NULL,
    subject TEXT NOT NULL, kind TEXT NOT NULL, slot TEXT NOT NULL,
    value TEXT NOT NULL, facts TEXT NOT NULL, undoes INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS markers (
    token TEXT PRIMARY KEY, name TEXT NOT NULL, is_owner INTEGER NOT NULL,
    hides_names INTEGER NOT NULL
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class Change(NamedTuple):
    subject: str  # the key of a student or group; empty for the whole class
    kind: str
    slot: str  # a later entry for the same subject, kind and slot takes this one's place
    value: Any  # None takes it away
    facts: dict[str, Any] = {}  # what it was made about


class Entry(NamedTuple):
    id: int
    batch: int  # the entries of one action share it
    time: str
    marker: str
    subject: str
    kind: str
    slot: str
    value: Any
    facts: dict[str, Any]
    undoes: int  # the batch that it takes back, or 0


class Overtaken(UserError):
    """Someone else changed this after the marker saw it."""


class Ledger:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._read: list[Entry] = []

    @contextmanager
    def connected(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on disk when it ends."""
        try:
            with closing(sqlite3.connect(self.path, timeout=20)) as database:
                version = database.execute("PRAGMA user_version").fetchone()[0]
                if version > FORMAT:
                    raise UserError(
                        f"{self.path} has format {version}, and this Gradewright reads {FORMAT}."
                    )
                if not version:
                    database.executescript(_TABLES)
                with database:
                    yield database
        except sqlite3.Error as error:
            raise UserError(f"Cannot use {self.path}, which holds the marks: {error}.") from error

    def last(self) -> int:
        if not self.path.exists():
            return 0
        with self.connected() as database:
            return _last(database)

    def entries(self) -> list[Entry]:
        if not self.path.exists():
            return []
        with self.connected() as database:
            known = self._read[-1].id if self._read else 0
            rows = database.execute("SELECT * FROM entries WHERE id > ? ORDER BY id", [known])
            new = [Entry._make([*row[:7], *map(json.loads, row[7:9]), row[9]]) for row in rows]
        self._read = self._read + new
        return self._read

    def add(self, marker: str, changes: Sequence[Change], after: int, undoes: int = 0) -> int:
        """Adds all or none, and returns the batch. `after` is the last entry that was weighed."""
        time = datetime.now(timezone.utc).isoformat(timespec="seconds")
        rows = [
            (after + 1, time, marker, *change[:3], *map(json.dumps, change[3:]), undoes)
            for change in changes
        ]
        with self.connected() as database:
            database.execute("BEGIN IMMEDIATE")
            if _last(database) != after:
                raise Overtaken("Another desk saved something at the same moment. Try again.")
            database.executemany("INSERT INTO entries VALUES (NULL,?,?,?,?,?,?,?,?,?)", rows)
        return after + 1


def _last(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT coalesce(max(id), 0) FROM entries").fetchone()[0])
