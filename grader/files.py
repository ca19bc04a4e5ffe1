"""Writing files so that none is left half written, and nobody's work is replaced."""

import hashlib
import os
import re
from pathlib import Path

from grader.errors import UserError

# A report holds this, and `write_report` puts its fingerprint in place of the zeros.
SEAL = "gradewright-" + "0" * 16
_SEALS = re.compile(rb"gradewright-[0-9a-f]{16}\b")


def fingerprint(content: bytes) -> str:
    """SHA-256, blind to the line ends that Git and editors on Windows put in."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def encoded(content: str | bytes) -> bytes:
    return content.encode("utf-8", "replace") if isinstance(content, str) else content


def write_report(path: Path, content: str | bytes, *marks: bytes) -> None:
    """Replaces only an unedited report of the same sort, which has all of `marks`."""
    try:
        old = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from error
    if old and not all(mark in old for mark in marks):
        raise UserError(f"{path} holds something else. Choose another name, or delete it.")
    if _sealed(old) != old:
        raise UserError(f"{path} was edited after we wrote it. Choose another name, or delete it.")
    write_atomically(path, _sealed(encoded(content)))


def _sealed(content: bytes) -> bytes:
    if not (seals := list(_SEALS.finditer(content))):
        return content
    before, after = content[: seals[-1].end() - 16], content[seals[-1].end() :]
    return before + fingerprint(before + after)[:16].encode("ascii") + after


def write_atomically(path: Path, content: str | bytes) -> None:
    data = encoded(content)
    if path.is_char_device() or path.is_fifo():  # such as /dev/stdout, which must not be replaced
        path.write_bytes(data)
        return
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from error
