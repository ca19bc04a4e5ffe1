"""Opens a bulk download, tells which LMS made it, and sorts its files by student."""

from __future__ import annotations

import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from grader.classroom.lms import PLAIN, SYSTEMS
from grader.classroom.lms.model import Download, Known, Sender, Upload, Uploads
from grader.errors import UserError
from grader.submission.archives import zip_members
from grader.submission.members import ARCHIVES, Member, folder_members, is_archive
from grader.submission.sources import Spellings
from grader.worker.cells import notebook_name

MAX_DOWNLOAD_FILES = 2_000_000


@contextmanager
def open_download(path: Path, wanted: Sequence[str], known: Known) -> Iterator[Download]:
    if path.is_dir():
        yield sort_members(folder_members(path, MAX_DOWNLOAD_FILES), wanted, known)
        return
    try:
        archive = zipfile.ZipFile(path)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from error
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise UserError(f"{path} is not a folder or a whole zip. Download it again.") from error
    with archive:
        yield sort_members(zip_members(archive), wanted, known)


def sort_members(members: list[Member], wanted: Sequence[str], known: Known) -> Download:
    ignored: list[str] = []
    while True:
        for lms in SYSTEMS:
            uploads: Uploads = {}
            rest = lms.read_download(members, uploads, known)
            if uploads and len(uploads) >= len(_plain(rest, wanted, known, [])):
                # What staff added by hand, such as work sent by email, is graded too.
                extra = _plain(rest, wanted, known, ignored)
                return Download(lms.name, (*uploads.values(), *extra), tuple(ignored))
        wrapper = _wrapper(members, wanted, known)
        if wrapper is None:
            return Download(
                PLAIN.name, tuple(_plain(members, wanted, known, ignored)), tuple(ignored)
            )
        ignored += [member.path for member in members if len(member.parts) == 1]
        members = [Member(each.parts[1:], each.fetch) for each in members if each.parts[1:]]


def _wrapper(members: list[Member], wanted: Sequence[str], known: Known) -> str | None:
    """The one folder that holds the whole class, as opposed to the folder of a class of one."""
    tops = {each.parts[0] for each in members if each.parts[1:] or _is_work(each.name)}
    if len(tops) != 1:
        return None
    [top] = tops
    inside = [member.parts[1:] for member in members if member.parts[0] == top]
    if known(top) or () in inside:
        return None
    loose = [parts[0] for parts in inside if len(parts) == 1 and _is_work(parts[0])]
    if any(Spellings(name).fullmatch(file) for name in _forms(wanted) for file in loose):
        return None
    entries = [Member(parts, bytes) for parts in inside]
    if len(loose) != 1 or any(lms.read_download(entries, {}, known) != entries for lms in SYSTEMS):
        return top
    # One file: is it named after a student, or is the folder?
    label = _loose(loose[0], wanted)[0]
    names_a_student = known(label) or any(loose[0].endswith(name) for name in _forms(wanted))
    return top if names_a_student or any(parts[1:] for parts in inside) else None


def _forms(wanted: Sequence[str]) -> list[str]:
    """The names that the wanted files may have when they lie loose."""
    notebooks = [notebook_name(name) for name in wanted if name.endswith(".py")]
    return [*(name.rpartition("/")[2] for name in wanted), *notebooks]


def _is_work(name: str) -> bool:
    return is_archive(name) or name.lower().endswith((".py", ".ipynb"))


def _plain(
    members: list[Member], wanted: Sequence[str], known: Known, ignored: list[str]
) -> list[Upload]:
    """A folder, an archive or a file for each student, named after them."""
    uploads: Uploads = {}
    for member in members:
        label, parts = member.parts[0], member.parts[1:]
        if not parts:
            label, parts = _loose(member.name, wanted)
            if not label or not (_is_work(member.name) or known(label)):
                ignored.append(member.name)
                continue
        sender = Sender(label, (label,))
        uploads.setdefault(label.casefold(), Upload(PLAIN.name, label, (sender,))).add(
            member, parts
        )
    return list(uploads.values())


def _loose(name: str, wanted: Sequence[str]) -> tuple[str, tuple[str, ...]]:
    for file in _forms(wanted):
        if name.lower() == file.lower():
            return "", ()
        if name.lower().endswith((f"_{file.lower()}", f"-{file.lower()}")):
            return name[: -len(file) - 1], (file,)
    for ending in ARCHIVES:
        if name.lower().endswith(ending):
            return name[: -len(ending)], (name,)
    is_the_file = sum(file.endswith(".py") for file in wanted) == 1 and name.lower().endswith(".py")
    return name.rpartition(".")[0], (wanted[0] if is_the_file else name,)
