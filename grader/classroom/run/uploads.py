"""uploads/ID.zip: every file that was handed in, graded or not, for the staff to read.

A zip, so that no name that a student chose becomes a path on this machine.
"""

from __future__ import annotations

import io
import json
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from grader.classroom.run.folder import FORMAT, RunFolder
from grader.files import write_atomically
from grader.submission.archives import archive_members
from grader.submission.find import MAX_ARCHIVES, without_our_packages
from grader.submission.members import MB, Member, UnreadableSubmission, is_archive

MAX_FILES = 500
MAX_BYTES = 100 * MB
LEFT_OUT = "(left out).txt"


def keep_upload(
    folder: RunFolder, key: str, attempts: Sequence[tuple[str, Sequence[Member]]], digest: str
) -> None:
    """`attempts` has the time and files of each, the newest first."""
    path = _path(folder, key)
    times = [time for time, _ in attempts[:100]]
    stamp = json.dumps({"format": FORMAT, "upload": digest, "attempts": times}).encode("ascii")
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as kept:
        if kept.comment == stamp:
            return
    files: dict[str, bytes] = {}
    left_out: list[str] = []
    room = MAX_BYTES
    for number, (time, members) in enumerate(attempts):
        for member in _unpacked(members):
            name = f"earlier attempt {time or number}/" * bool(number) + member.path[-300:]
            if len(files) + len(left_out) >= MAX_FILES:
                left_out.append(f"Whatever came after the first {MAX_FILES} files.")
                break
            try:
                files[name] = member.read(room)
                room -= len(files[name])
            except UnreadableSubmission as error:
                left_out.append(str(error))
                room = room // 2 if "larger than" in str(error) else room  # a flood of them ends
    if left_out:
        files[LEFT_OUT] = "\n".join(left_out).encode("utf-8", "replace")
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.comment = stamp
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
    write_atomically(path, buffer.getvalue())


def drop_upload(folder: RunFolder, key: str) -> None:
    _path(folder, key).unlink(missing_ok=True)


def _unpacked(members: Sequence[Member]) -> Iterator[Member]:
    waiting, opened = without_our_packages(list(members)), 0
    for member in waiting:
        if is_archive(member.name) and (opened := opened + 1) <= MAX_ARCHIVES:
            with suppress(UnreadableSubmission):
                inside = without_our_packages(archive_members(member))
                waiting += [Member(member.parts + each.parts, each.fetch) for each in inside]
                continue
        yield member


def uploaded_names(folder: RunFolder, key: str) -> list[str]:
    """Empty for a run that was made before uploads were kept."""
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(_path(folder, key)) as archive:
        return archive.namelist()
    return []


def read_uploaded(folder: RunFolder, key: str, name: str) -> bytes:
    with zipfile.ZipFile(_path(folder, key)) as archive:
        return archive.read(name)


def _path(folder: RunFolder, key: str) -> Path:
    return folder.uploads / f"{key}.zip"
