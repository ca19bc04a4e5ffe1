"""The files of a folder or archive. Every read is capped, and no link is followed.

A student's every run comes this way, so what only archives need is in `archives`.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from grader.errors import UserError

MB = 1 << 20
MAX_FILE_BYTES = 4 * MB  # of Python
MAX_MEMBERS = 100_000

TARS = (".tar", ".tar.gz", ".tgz")
ARCHIVES = (".zip", ".rar", ".7z", ".tar.bz2", ".tar.xz", *TARS)
_CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "Thumbs.db", "desktop.ini"}
_CONTROLS = dict.fromkeys([*range(32), *range(127, 160)], "?")


class UnreadableSubmission(UserError):
    """What was handed in cannot be graded as it stands."""


class Member(NamedTuple):
    """A file in a folder or archive. `fetch(n)` gives at most its first n bytes."""

    parts: tuple[str, ...]
    fetch: Callable[[int], bytes]

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def path(self) -> str:
        """As messages show it: an escape code in a name must not reach the terminal."""
        return "/".join(self.parts).translate(_CONTROLS)

    def read(self, limit: int) -> bytes:
        try:
            data = self.fetch(limit + 1)
        except OSError as error:
            raise UnreadableSubmission(f"{self.path} is damaged or unreadable: {error}") from error
        if len(data) > limit:
            raise UnreadableSubmission(f"{self.path} is larger than the limit of {limit // MB} MB.")
        return data


def is_archive(name: str) -> bool:
    return name.lower().endswith(ARCHIVES)


def file_member(path: Path, parts: tuple[str, ...]) -> Member:
    def fetch(size: int) -> bytes:
        with path.open("rb") as file:
            return file.read(min(size, os.fstat(file.fileno()).st_size))

    return Member(parts, fetch)


def folder_members(
    folder: Path, most: int = MAX_MEMBERS, skipped: Collection[str] = ()
) -> list[Member]:
    """`skipped` names folders at the top that are not looked into."""
    members: list[Member] = []
    pending: list[tuple[str, ...]] = [()]
    while pending:
        parents = pending.pop()
        try:
            entries = list(os.scandir(folder.joinpath(*parents)))
        except OSError as error:
            members.append(
                refused_member((*parents, "?.zip"), f"cannot be listed: {error.strerror}")
            )
            continue
        if parents and any(entry.name == "pyvenv.cfg" for entry in entries):
            continue
        for entry in entries:
            parts = (*parents, entry.name)
            if is_clutter(entry.name) or parts[0] in skipped:
                continue
            if entry.is_dir(follow_symlinks=False):
                pending.append(parts)
            elif entry.is_file(follow_symlinks=False):
                members.append(file_member(Path(entry.path), path_parts("/".join(parts))))
            else:
                members.append(link_member(path_parts("/".join(parts))))
        check_count(len(members), folder.name, most)
    return sorted(members, key=lambda member: member.parts)


def path_parts(name: str) -> tuple[str, ...]:
    """A path's parts, without those that would lead out of the archive."""
    if not name.isascii():
        from unicodedata import normalize

        name = normalize("NFC", name.encode("utf-8", "replace").decode("utf-8"))
    parts = name.replace("\\", "/").split("/")
    return tuple(part for part in parts if part not in ("", ".", ".."))


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name in _CLUTTER


def link_member(parts: tuple[str, ...]) -> Member:
    return refused_member(parts, "is a symbolic link or special file, which we never follow")


def refused_member(parts: tuple[str, ...], why: str) -> Member:
    def fetch(size: int) -> bytes:
        raise UnreadableSubmission(f"{'/'.join(parts)} {why}.")

    return Member(parts, fetch)


def check_count(count: int, name: str, most: int = MAX_MEMBERS) -> None:
    if count > most:
        raise UnreadableSubmission(f"{name} holds more than the limit of {most:,} files.")
