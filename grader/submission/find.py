"""Finds a student's files in whatever they handed in."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from grader.course.model import Project
from grader.errors import UserError
from grader.submission.answers import read_answers, unmarked
from grader.submission.attachments import copies_of, read_attachments
from grader.submission.members import (
    MAX_FILE_BYTES,
    MB,
    Member,
    UnreadableSubmission,
    file_member,
    folder_members,
    is_archive,
)
from grader.submission.model import ENTRY, Submission, edited_files, template_sources
from grader.submission.sources import (
    BACKUP,
    MAX_NOTEBOOK_BYTES,
    NUMBERED,
    Spellings,
    essence,
    module_file,
    read_source,
)

MAX_SOURCE_BYTES = 8 * MB
MAX_MODULES = 1000
MAX_ARCHIVES = 10
MAX_COPIES = 50

_OUR_FOLDERS = ("grader", "worlds", "test_cases")
_RENAMED = rf"{NUMBERED}\.py(\.txt|\.py)?"


class _Copy(NamedTuple):
    member: Member
    root: tuple[str, ...]
    source: bytes
    untouched: bool


def read_work(project: Project, path: Path, *, in_place: bool = False) -> Submission:
    """All that the project asks for, from what lies at `path`."""
    return read_submission(
        path,
        edited_files(project),
        project.provided,
        template=None if in_place else template_sources(project),
        in_place=in_place,
        attachments=project.attachments,
        answers=project.answers,
    )


def read_submission(
    path: Path,
    wanted: Sequence[str],
    ours: Collection[str] = (),
    *,
    template: Mapping[str, bytes] | None = None,
    in_place: bool = False,
    attachments: Sequence[str] = (),
    answers: Sequence[str] = (),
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
        members = _without_copies(members, [*wanted, *attachments, *answers])
    found, root = _assemble(members, wanted, ours, template or {}, attachments, answers, in_place)
    folder = path.joinpath(*root)
    return found._replace(folder=folder if folder.is_dir() else None)


def _without_copies(members: list[Member], wanted: Sequence[str]) -> list[Member]:
    """In a working folder, archives and scratch copies are the student's own business."""
    paths = {member.path for member in members}
    patterns = {name: Spellings(name) for name in wanted}

    def is_copy(member: Member) -> bool:
        return is_archive(member.name) or any(
            pattern.fullmatch(member.name) and (name in paths or member.parts[1:])
            for name, pattern in patterns.items()
        )

    return [member for member in members if member.path in wanted or not is_copy(member)]


def assemble(
    members: Sequence[Member],
    wanted: Sequence[str],
    ours: Collection[str] = (),
    template: Mapping[str, bytes] | None = None,
    attachments: Sequence[str] = (),
    answers: Sequence[str] = (),
) -> Submission:
    """As `read_submission`, for one student's share of a bulk download."""
    return _assemble(members, wanted, ours, template or {}, attachments, answers)[0]


def _assemble(
    members: Sequence[Member],
    wanted: Sequence[str],
    ours: Collection[str],
    template: Mapping[str, bytes],
    attachments: Sequence[str],
    answers: Sequence[str],
    in_place: bool = False,
) -> tuple[Submission, tuple[str, ...]]:
    notes: list[str] = []
    asked = [*attachments, *(name for name in answers if name not in wanted)]
    chosen, seen, failure = _search(members, wanted, template, asked, notes)
    known = [Spellings(name) for name in (*wanted, *ours, *asked, "grader.py", ENTRY)]
    others = [m for m in seen if not any(pattern.fullmatch(m.name) for pattern in known)]
    if not in_place:
        others = _add_stand_ins(chosen, wanted, others, template)
    lacks = len(chosen) < len(wanted) or not all(copies_of(name, seen) for name in asked)
    # The missing work may be in the archive that would not open, so this is not a zero.
    if failure and (lacks or all(copy.untouched for copy in chosen.values())):
        raise failure
    for name in wanted:
        if name not in chosen:
            notes.append(f"{name} was not handed in.")
        elif not f"/{chosen[name].member.path}".endswith(f"/{name}"):
            notes.append(f"{chosen[name].member.name} was read as {name}.")
    roots = list(dict.fromkeys(copy.root for copy in chosen.values()))
    files = {module_file(name): chosen[name].source for name in wanted if name in chosen}
    _add_helpers(files, seen, roots, {*map(module_file, wanted), *ours, "grader.py"}, notes)
    root = roots[0] if roots else ()
    written = read_answers([name for name in answers if name not in wanted], seen, root, notes)
    written |= {n: chosen[n].member.read(MAX_NOTEBOOK_BYTES) for n in answers if n in chosen}
    if not in_place and (files or written):
        from grader.submission.strays import check_strays

        undone = map(module_file, _undone(chosen, wanted))
        others = unmarked(others, answers, written)
        notes += check_strays(others, files, {name: template.get(name, b"") for name in undone})
    files |= read_attachments(attachments, seen, root, notes)
    return Submission(files, None, tuple(dict.fromkeys(notes)), _stamp(seen, root), written), root


def _undone(chosen: Mapping[str, _Copy], wanted: Sequence[str]) -> list[str]:
    return [name for name in wanted if name not in chosen or chosen[name].untouched]


def _add_stand_ins(
    chosen: dict[str, _Copy],
    wanted: Sequence[str],
    others: list[Member],
    template: Mapping[str, bytes],
) -> list[Member]:
    """Takes work that is in another form than was asked for, and returns what is left over."""
    from grader.submission.strays import stand_in

    for name in _undone(chosen, wanted):
        stub = template.get(module_file(name), b"")
        if found := stand_in(name, stub, others, is_alone=len(wanted) == 1):
            chosen[name] = _Copy(found[0], found[0].parts[:-1], found[1], untouched=False)
    taken = [copy.member for copy in chosen.values()]
    return [member for member in others if member not in taken]


def _search(
    members: Sequence[Member],
    wanted: Sequence[str],
    template: Mapping[str, bytes],
    attachments: Sequence[str],
    notes: list[str],
) -> tuple[dict[str, _Copy], list[Member], UnreadableSubmission | None]:
    """Loose files come first; archives are opened, layer by layer, while work is still missing."""
    chosen: dict[str, _Copy] = {}
    seen: list[Member] = []
    failure: UnreadableSubmission | None = None
    layer, opened = list(members), 0
    while layer:
        layer = without_our_packages(layer)
        seen += layer
        for name in _undone(chosen, wanted):
            copy = _choose(name, layer, template.get(module_file(name)), notes)
            if copy and (name not in chosen or not copy.untouched):
                chosen[name] = copy
        if not _undone(chosen, wanted) and all(copies_of(name, seen) for name in attachments):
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
    return chosen, seen, failure


def without_our_packages(members: list[Member]) -> list[Member]:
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
    patterns = Spellings(name)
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
        source = read_source(member, name)
        untouched = stub is not None and essence(source) == essence(stub)
        copies.append(_Copy(member, member.parts[: -len(tail)], source, untouched))
    best = [copy for copy in copies if not copy.untouched] or copies
    best = [copy for copy in best if not any(map(BACKUP.fullmatch, copy.root))] or best
    if len({essence(copy.source) for copy in best}) > 1:
        paths = " and ".join(copy.member.path for copy in best[:4])
        raise UnreadableSubmission(f"there are different copies of {name}: {paths}. Keep one.")
    if len(best) < len(copies):
        notes.append(f"Of {len(copies)} copies of {name}, {best[0].member.path} was graded.")
    return best[0] if best else None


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
                files[path] = read_source(member, path)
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
