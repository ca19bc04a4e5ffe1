"""Who takes part, and under which nickname."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from grader.api.play import Match
from grader.classroom.run.folder import ClassRun, RunFolder
from grader.errors import UserError, suggestion
from grader.play.match import Files, house_files
from grader.submission.model import ENTRY, Submission

MOST_CHARACTERS = 24
_NICKNAME = re.compile(r"""(?m)^NICKNAME *(?:: *str *)?= *(["'])(.{0,200}?)\1""")


@dataclass
class Entry:
    nickname: str
    files: Files
    students: list[str] = field(default_factory=list)  # their ids; none for the house
    roles: list[str] = field(default_factory=list)
    problem: str = ""

    @cached_property
    def digest(self) -> str:
        return Submission(self.files).digest


def entries_of(
    folder: RunFolder, run: ClassRun, match: type[Match], renamed: Mapping[str, str]
) -> list[Entry]:
    """The house, and then each submission that has an entry. A group has one."""
    groups: dict[str, list[str]] = {}
    for row in run.rows:
        if row.submission and (folder.sources(row.submission) / ENTRY).is_file():
            groups.setdefault(row.submission, []).append(row.id)
    entrants = [id for ids in groups.values() for id in ids]
    for id in renamed.keys() - entrants:
        raise UserError(f"--rename: no student {id} has an entry. {suggestion(id, entrants)}")
    entries = [Entry(f"{name} (house)", files) for name, files in house_files(match).items()]
    for key, ids in sorted(groups.items()):
        files = folder.read_sources(key)
        chosen = _NICKNAME.search(files[ENTRY].decode("utf-8-sig", "replace"))
        wanted = next((renamed[id] for id in ids if id in renamed), chosen[2] if chosen else "")
        entries.append(Entry(_unique(_tidy(wanted) or "Anonymous", entries), files, ids))
    return entries


def _tidy(nickname: str) -> str:
    """Nothing that a terminal or a spreadsheet would act on, and no brackets to pose as house."""
    text = unicodedata.normalize("NFKC", nickname)
    kept = "".join(c for c in text if unicodedata.category(c)[0] in "LMN" or c in " '._-!?&")
    return " ".join(kept.lstrip("- ").split())[:MOST_CHARACTERS].strip()


def _unique(nickname: str, entries: list[Entry]) -> str:
    taken = {entry.nickname.casefold() for entry in entries}
    names = [nickname, *(f"{nickname} ({n})" for n in range(2, len(entries) + 2))]
    return next(name for name in names if name.casefold() not in taken)
