"""Finds a student's files in whatever they handed in."""

from __future__ import annotations

import codecs
import json
import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from grader.errors import UserError
from grader.submission.members import (
    MB,
    Member,
    UnreadableSubmission,
    file_member,
    folder_members,
    is_archive,
)
from grader.submission.model import Submission
from grader.submission.strays import check_strays

MAX_FILE_BYTES = 4 * MB
MAX_SOURCE_BYTES = 8 * MB
MAX_MODULES = 1000
MAX_ARCHIVES = 10
MAX_COPIES = 50

_OUR_FOLDERS = ("grader", "worlds", "test_cases")
_BACKUP = re.compile(r"(old|bak|backups?)([-_ ]?\d+)?", re.IGNORECASE)
# What browsers, editors and an LMS make of search.py: search (1).py, search-2.py, search.py.txt.
_RENAMED = r"( ?\(\d+\)|-\d+|-[0-9a-f-]{36})*\.py(\.txt|\.py)?"


class _Copy(NamedTuple):
    member: Member
    root: tuple[str, ...]
    source: bytes
    untouched: bool


def read_submission(
    path: Path,
    wanted: Sequence[str],
    ours: Collection[str] = (),
    *,
    template: Mapping[str, bytes] | None = None,
    in_place: bool = False,
) -> Submission:
    """Read the `wanted` files and their helper modules from a folder, an archive or one file.

    `template` tells an untouched stub from a student's work, where both were handed in.
    `in_place` is for a student's own handout: only the files at the top of `path` count.
    """
    if path.is_dir():
        members = folder_members(path, skipped=_OUR_FOLDERS if in_place else ())
    elif path.is_file():
        members = [file_member(path, (path.name,))]
        if not is_archive(path.name) and members[0].fetch(4) == b"PK\x03\x04":
            members = [file_member(path, (path.name + ".zip",))]
    else:
        raise UserError(f"{path} is not a folder or a file.")
    if in_place:
        members = _without_copies(members, wanted)
    found, root = _assemble(members, wanted, ours, template or {}, in_place)
    folder = path.joinpath(*root)
    return Submission(found.files, folder if folder.is_dir() else None, found.notes, found.stamp)


def _without_copies(members: list[Member], wanted: Sequence[str]) -> list[Member]:
    """In a working folder, archives and scratch copies are the student's own business."""
    paths = {member.path for member in members}
    patterns = {name: spellings(name) for name in wanted}

    def is_copy(member: Member) -> bool:
        return is_archive(member.name) or any(
            pattern.fullmatch(member.name) and (name in paths or member.parts[1:])
            for name, pattern in patterns.items()
        )

    return [member for member in members if member.path in wanted or not is_copy(member)]


def spellings(name: str) -> re.Pattern[str]:
    file = name.rpartition("/")[2]
    return re.compile(f"{re.escape(file)}|{re.escape(file.removesuffix('.py'))}{_RENAMED}", re.I)


def assemble(
    members: Sequence[Member],
    wanted: Sequence[str],
    ours: Collection[str] = (),
    template: Mapping[str, bytes] | None = None,
) -> Submission:
    """As `read_submission`, for one student's share of a bulk download."""
    return _assemble(members, wanted, ours, template or {})[0]


def _assemble(
    members: Sequence[Member],
    wanted: Sequence[str],
    ours: Collection[str],
    template: Mapping[str, bytes],
    in_place: bool = False,
) -> tuple[Submission, tuple[str, ...]]:
    notes: list[str] = []
    chosen, seen = _search(members, wanted, template, notes)
    for name in wanted:
        if name not in chosen:
            notes.append(f"{name} was not handed in.")
        elif not f"/{chosen[name].member.path}".endswith(f"/{name}"):
            notes.append(f"{chosen[name].member.name} was read as {name}.")
    roots = list(dict.fromkeys(copy.root for copy in chosen.values()))
    files = {name: chosen[name].source for name in wanted if name in chosen}
    _add_helpers(files, seen, roots, {*wanted, *ours, "grader.py"}, notes)
    if not in_place and files:
        undone = [name for name in wanted if name not in chosen or chosen[name].untouched]
        known = [spellings(name) for name in (*wanted, *ours, "grader.py")]
        others = [m for m in seen if not any(pattern.fullmatch(m.name) for pattern in known)]
        notes += check_strays(others, files, {name: template.get(name, b"") for name in undone})
    root = roots[0] if roots else ()
    return Submission(files=files, notes=tuple(notes), stamp=_stamp(seen, root)), root


def _search(
    members: Sequence[Member],
    wanted: Sequence[str],
    template: Mapping[str, bytes],
    notes: list[str],
) -> tuple[dict[str, _Copy], list[Member]]:
    """Loose files come first; archives are opened, layer by layer, while work is still missing."""
    chosen: dict[str, _Copy] = {}
    seen: list[Member] = []
    failure: UnreadableSubmission | None = None
    layer, opened = list(members), 0
    while layer:
        layer = _without_our_packages(layer)
        seen += layer
        for name in wanted:
            if name not in chosen or chosen[name].untouched:
                copy = _choose(name, layer, template.get(name), notes)
                if copy and (name not in chosen or not copy.untouched):
                    chosen[name] = copy
        if len(chosen) == len(wanted) and not any(copy.untouched for copy in chosen.values()):
            break
        archives, layer = [member for member in layer if is_archive(member.name)], []
        for archive in archives:
            from grader.submission.archives import archive_members

            opened += 1
            try:
                if opened > MAX_ARCHIVES:
                    raise UnreadableSubmission(
                        f"more than the limit of {MAX_ARCHIVES} archives were handed in."
                    )
                inside = archive_members(archive)
            except UnreadableSubmission as error:
                failure = failure or error
                continue
            layer += [Member(archive.parts + member.parts, member.fetch) for member in inside]
    # The missing work may be in the archive that would not open, so this is not a zero.
    if failure and (len(chosen) < len(wanted) or all(c.untouched for c in chosen.values())):
        raise failure
    return chosen, seen


def _without_our_packages(members: list[Member]) -> list[Member]:
    """Drop a handout's grader/ and worlds/, but not a folder that merely has such a name."""
    packages = {
        member.parts[:-1]
        for member in members
        if member.name == "__init__.py" and member.parts[-2:-1] in [("grader",), ("worlds",)]
    }
    depths = {len(package) for package in packages}
    return [
        member
        for member in members
        if "test_cases" not in member.parts
        and not any(member.parts[:depth] in packages for depth in depths)
    ]


def _choose(name: str, members: list[Member], stub: bytes | None, notes: list[str]) -> _Copy | None:
    tail = name.lower().split("/")
    patterns = spellings(name)
    found = [
        member
        for member in members
        if patterns.fullmatch(member.name)
        and [part.lower() for part in member.parts[-len(tail) : -1]] == tail[:-1]
    ]
    if len(found) > MAX_COPIES:
        raise UnreadableSubmission(f"there are more than {MAX_COPIES} copies of {name}.")
    copies = []
    for member in sorted(found, key=lambda member: (len(member.parts), member.name != tail[-1])):
        source = _source(member)
        untouched = stub is not None and _text(source) == _text(stub)
        copies.append(_Copy(member, member.parts[: -len(tail)], source, untouched))
    best = [copy for copy in copies if not copy.untouched] or copies
    best = [copy for copy in best if not any(map(_BACKUP.fullmatch, copy.root))] or best
    if len({_text(copy.source) for copy in best}) > 1:
        paths = " and ".join(copy.member.path for copy in best[:4])
        raise UnreadableSubmission(f"there are different copies of {name}: {paths}. Keep one.")
    if len(best) < len(copies):
        notes.append(f"Of {len(copies)} copies of {name}, {best[0].member.path} was graded.")
    return best[0] if best else None


def _source(member: Member) -> bytes:
    """Windows tools save UTF-16, which Python does not read."""
    source = member.read(MAX_FILE_BYTES)
    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return source.decode("utf-16", "replace").encode("utf-8")
    return source


def _text(source: bytes) -> bytes:
    """A source without the differences that merely saving it again makes."""
    return source.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").strip()


def _add_helpers(
    files: dict[str, bytes],
    members: list[Member],
    roots: list[tuple[str, ...]],
    taken: Collection[str],
    notes: list[str],
) -> None:
    """Add the modules below the student's files, and any handed in loose beside an archive."""
    reserved = {name.lower() for name in taken}
    size = sum(map(len, files.values()))
    # A helper under its own name comes before a browser's "util (1).py".
    members = sorted(members, key=lambda member: not _is_module(member.parts[-1:]))
    for root in [*roots, None] if roots else []:
        for member in members:
            if root is None:
                parts = () if member.parts[1:] else member.parts
            else:
                parts = member.parts[len(root) :] if member.parts[: len(root)] == root else ()
            parts = (*parts[:-1], *(re.sub(f"{_RENAMED}$", ".py", name) for name in parts[-1:]))
            path = "/".join(parts)
            if not _is_module(parts) or path.lower() in reserved:
                continue
            reserved.add(path.lower())
            try:
                files[path] = _source(member)
            except UnreadableSubmission as error:
                module = re.escape(member.name.removesuffix(".py").encode("utf-8"))
                if any(re.search(rb"\b%s\b" % module, source) for source in files.values()):
                    raise
                notes.append(f"Left out: {error}")
                size += MAX_FILE_BYTES // 16  # so that a flood of such files ends too
            size += len(files.get(path, b""))
            if size > MAX_SOURCE_BYTES or len(files) > MAX_MODULES:
                raise UnreadableSubmission(
                    f"the Python files exceed the limit of {MAX_MODULES:,} files "
                    f"or {MAX_SOURCE_BYTES // MB} MB in all."
                )


def _is_module(parts: tuple[str, ...]) -> bool:
    return (
        bool(parts)
        and parts[-1].endswith(".py")
        and parts[0] not in _OUR_FOLDERS
        and len("/".join(parts).encode("utf-8")) <= 200
        and all(part.isidentifier() for part in (*parts[:-1], parts[-1].removesuffix(".py")))
    )


def _stamp(members: list[Member], root: tuple[str, ...]) -> dict[str, Any] | None:
    """What `grader pack` or the handout says of itself. A damaged stamp costs nothing."""
    for name in ("gradewright.json", "handout.json"):
        for member in members:
            if member.parts == (*root, name):
                try:
                    stamp = json.loads(member.read(MB))
                except (UnreadableSubmission, ValueError, RecursionError):
                    continue
                if isinstance(stamp, dict):
                    return stamp if name == "gradewright.json" else {"handout": stamp.get("digest")}
    return None
