"""Bringing a handout up to a reissued one. Whatever a student wrote is kept or backed up."""

from __future__ import annotations

import ast
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from grader.errors import UserError
from grader.files import fingerprint, write_atomically
from grader.student.manifest import MANIFEST, Manifest, holds_handout
from grader.student.merging import merged, merged_notebook

MAX_HANDOUT_MB = 500


@dataclass
class Update:
    writes: dict[str, bytes] = field(default_factory=dict)
    removals: list[str] = field(default_factory=list)
    backups: dict[str, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    backup_folder: str = ""


def update(folder: Path, source: Path) -> Update:
    if not holds_handout(folder):
        raise UserError(f"{folder} is not a handout. Run this in the folder of one.")
    new, files = _read_handout(source)
    old = _present_manifest(folder, new)
    if new.project != old.project:
        raise UserError(f"{source} is a handout for {new.project}, but this is {old.project}.")
    plan = _plan(folder, old, new, files)
    if plan.backups:
        names = (f"backup/{number}" for number in count(1))
        plan.backup_folder = next(name for name in names if not (folder / name).exists())
    # Backups come first and the manifest last, so an interrupted update can simply be run again.
    for name, content in plan.backups.items():
        write_atomically(folder / plan.backup_folder / name, content)
    for name, content in plan.writes.items():
        write_atomically(folder / name, content)
    for name in plan.removals:
        (folder / name).unlink()
    write_atomically(folder / MANIFEST, new.encoded())
    return plan


def _present_manifest(folder: Path, new: Manifest) -> Manifest:
    """Without one, nothing is known to be untouched, so whatever differs is kept or backed up."""
    try:
        return Manifest.read(folder)
    except UserError:
        is_same = (folder / "test_cases" / new.project).is_dir()
        return Manifest(new.project if is_same else "another project", "", {}, {})


def _plan(folder: Path, old: Manifest, new: Manifest, files: dict[str, bytes]) -> Update:
    plan = Update()

    def current(name: str) -> bytes | None:
        return (folder / name).read_bytes() if (folder / name).is_file() else None

    def put(name: str, content: bytes) -> None:
        before = current(name)
        if before is not None and fingerprint(before) == fingerprint(content):
            return
        plan.writes[name] = content
        if before is not None and fingerprint(before) != old.files.get(name):
            plan.backups[name] = before

    for name, content in files.items():
        yours = current(name)
        if yours is None or fingerprint(yours) in (old.files.get(name), new.files[name]):
            put(name, content)
        elif name not in new.templates:
            put(name, content)
            plan.notes.append(f"{name} is not handed in, so your version was replaced.")
        elif old.files.get(name) != new.files[name]:
            if both := _merge(name, old.templates.get(name), yours, new.templates[name]):
                put(name, both)
                plan.notes.append(f"{name} keeps your code and has the template's changes too.")
            else:
                # Jupyter opens a notebook only by its ending.
                beside = f"{name}.new".replace(".ipynb.new", ".new.ipynb")
                put(beside, content)
                plan.notes.append(
                    f"{name} is as you left it, because the template's changes could not be "
                    f"merged with yours. Copy what you need from {beside}."
                )
    for name in sorted(old.files.keys() - new.files.keys()):
        if (yours := current(name)) is None:
            continue
        edited = fingerprint(yours) != old.files[name]
        if edited and name in old.templates:
            plan.notes.append(f"{name} is no longer part of the assignment. It is as you left it.")
            continue
        plan.removals.append(name)
        if edited:
            plan.backups[name] = yours
    return plan


def _merge(name: str, old: str | None, yours: bytes, new: str) -> bytes | None:
    try:
        if name.endswith(".ipynb"):
            return merged_notebook(old.encode(), yours, new.encode()) if old else None
        text = yours.decode("utf-8-sig").replace("\r\n", "\n")
        both = merged(old, text, new) if old is not None else None
        if both is None:
            return None
        ast.parse(both)
    except (ValueError, SyntaxError, UserError):
        return None
    return (both.replace("\n", "\r\n") if b"\r\n" in yours else both).encode("utf-8")


def _read_handout(source: Path) -> tuple[Manifest, dict[str, bytes]]:
    try:
        if source.is_dir():
            found = [*source.glob(MANIFEST), *source.glob(f"*/{MANIFEST}")]
            names = [path.relative_to(source).as_posix() for path in found]
            return _verified(source, names, lambda name: (source / name).read_bytes())
        with zipfile.ZipFile(source) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_HANDOUT_MB << 20:
                raise UserError(f"{source} unpacks to more than {MAX_HANDOUT_MB} MB.")
            return _verified(source, archive.namelist(), archive.read)
    except OSError as error:
        raise UserError(f"Cannot read {error.filename or source}: {error.strerror}.") from error
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError) as error:
        raise UserError(f"{source} is not a whole handout zip. Download it again.") from error


def _verified(
    source: Path, names: list[str], read: Callable[[str], bytes]
) -> tuple[Manifest, dict[str, bytes]]:
    found = [name for name in names if name.rpartition("/")[2] == MANIFEST]
    if len(found) != 1:
        raise UserError(
            f"{source} is not one handout: it holds {len(found)} files named {MANIFEST}."
        )
    manifest = Manifest.parse(read(found[0]), f"The {MANIFEST} of {source}", "Download it again.")
    prefix = found[0].removesuffix(MANIFEST)
    files = {name: read(prefix + name) for name in manifest.files}
    for name, content in files.items():
        if fingerprint(content) != manifest.files[name]:
            raise UserError(f"{name} in {source} has been changed. Update from a fresh download.")
    return manifest, files
