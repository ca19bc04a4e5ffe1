"""games.jsonl: the contest's seed, and then a line for each game as soon as it is played."""

from __future__ import annotations

import json
import secrets
from contextlib import suppress
from pathlib import Path

from grader.errors import UserError
from grader.files import write_atomically
from grader.play.match import Record

FORMAT = 1


class Journal:
    def __init__(self, path: Path, seed: int | None) -> None:
        """Unless one is given, the seed is drawn once, so that no entry can prepare for it."""
        self._path = path
        self.records: dict[str, Record] = {}
        head, *lines = (path.read_bytes().splitlines() if path.exists() else []) or [b""]
        stored = self._seed_in(head) if head else secrets.randbits(32)
        self.seed = stored if seed is None else seed
        whole = [json.dumps({"format": FORMAT, "seed": self.seed}).encode()]
        for line in lines:
            with suppress(ValueError, KeyError, TypeError):  # cut short, so it is played again
                data = json.loads(line)
                self.records[data["key"]] = Record(**data["game"])
                whole.append(line)
        write_atomically(path, b"\n".join([*whole, b""]))

    def _seed_in(self, head: bytes) -> int:
        try:
            data = json.loads(head)
            if (version := data["format"]) != FORMAT:
                raise UserError(f"{self._path} has format {version}; we read format {FORMAT}.")
            return int(data["seed"])
        except (ValueError, KeyError, TypeError) as error:
            raise UserError(f"{self._path} is damaged. Delete it to start again.") from error

    def add(self, key: str, record: Record) -> None:
        self.records[key] = record
        with self._path.open("a", encoding="utf-8") as file:
            file.write(json.dumps({"key": key, "game": record._asdict()}) + "\n")
