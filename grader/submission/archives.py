"""Lists the files of a zip or tar. Nothing is unpacked to disk; every read is capped."""

from __future__ import annotations

import contextlib
import gzip
import io
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from functools import partial

from grader.submission.members import (
    MAX_MEMBERS,
    MB,
    TARS,
    Member,
    UnreadableSubmission,
    check_count,
    is_clutter,
    link_member,
    path_parts,
    refused_member,
)

MAX_ARCHIVE_BYTES = 200 * MB
MAX_TAR_HEADER_BYTES = 16 << 10
_UTF8_FLAG = 0x800
# What the standard library raises on a damaged archive.
_DAMAGE = (
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    OverflowError,
    NotImplementedError,
    RecursionError,  # a chain of extended tar headers
    IndexError,  # a sparse file's map, cut short
)


def archive_members(archive: Member) -> list[Member]:
    """The files of a student's archive, with paths that start at its root."""
    if not archive.name.lower().endswith((".zip", *TARS)):
        raise UnreadableSubmission(f"{archive.path} is a kind of archive we cannot open; use zip.")
    data = archive.read(MAX_ARCHIVE_BYTES)
    try:
        if archive.name.lower().endswith(TARS):
            return _without_clutter(list(_tar_members(archive, data)))
        # Counted before parsing, which would take far more memory than the zip itself.
        check_count(data.count(b"PK\x01\x02"), archive.path)
        return zip_members(zipfile.ZipFile(io.BytesIO(data)))
    except _DAMAGE as error:
        raise UnreadableSubmission(f"{archive.path} is a corrupt archive: {error}") from error


def zip_members(archive: zipfile.ZipFile) -> list[Member]:
    def fetch(info: zipfile.ZipInfo, size: int) -> bytes:
        try:
            with archive.open(info) as file:
                return file.read(size)
        except _DAMAGE as error:
            raise OSError(str(error)) from error

    members = []
    for info in archive.infolist():
        name = info.filename
        if not info.flag_bits & _UTF8_FLAG:
            # Many zippers write UTF-8 names without saying so.
            with contextlib.suppress(UnicodeError):
                name = name.encode("cp437").decode("utf-8")
        parts = path_parts(name)
        if not parts or name.endswith(("/", "\\")):
            continue
        if stat.S_ISLNK(info.external_attr >> 16):
            members.append(link_member(parts))
        elif info.flag_bits & 1:
            members.append(refused_member(parts, "is encrypted; zip it again without a password"))
        elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # zipfile cannot cap what the other methods expand to.
            members.append(refused_member(parts, "is compressed by an unusual method; use Deflate"))
        else:
            members.append(Member(parts, partial(fetch, info)))
    return _without_clutter(members)


class _TarHeaders(io.BytesIO):
    """tarfile reads only headers from this, and some of its parsing is quadratic in their size."""

    _allowance = MAX_MEMBERS * 3 * tarfile.BLOCKSIZE  # a pax header takes three blocks
    _extended_allowance = 256 << 10

    def read(self, size: int | None = -1) -> bytes:
        if size is None or not 0 <= size <= MAX_TAR_HEADER_BYTES:
            raise tarfile.TarError(f"a header is larger than {MAX_TAR_HEADER_BYTES >> 10} KB")
        self._allowance -= size
        self._extended_allowance -= size if size > 4 * tarfile.BLOCKSIZE else 0
        if min(self._allowance, self._extended_allowance) < 0:
            raise tarfile.TarError("it has too many headers")
        return super().read(size)


def _tar_members(archive: Member, data: bytes) -> Iterator[Member]:
    if not archive.name.lower().endswith(".tar"):
        data = Member(archive.parts, gzip.GzipFile(fileobj=io.BytesIO(data)).read).read(
            MAX_ARCHIVE_BYTES
        )
    with tarfile.open(fileobj=_TarHeaders(data), mode="r:") as tar:
        for count, info in enumerate(tar, 1):
            check_count(count, archive.path)
            if info.size < 0:
                raise tarfile.TarError("a file has a negative size")
            parts = path_parts(info.name)
            if parts and info.isreg():
                view = memoryview(data)[info.offset_data : info.offset_data + info.size]
                yield Member(parts, partial(_head, view))
            elif parts and not info.isdir():
                yield link_member(parts)


def _head(view: memoryview, size: int) -> bytes:
    return bytes(view[:size])


def _without_clutter(members: list[Member]) -> list[Member]:
    environments = {member.parts[:-1] for member in members if member.name == "pyvenv.cfg"} - {()}
    depths = {len(folder) for folder in environments}
    kept = (
        member
        for member in members
        if not any(map(is_clutter, member.parts))
        and not any(member.parts[:depth] in environments for depth in depths)
    )
    return sorted(kept, key=lambda member: member.parts)
