"""Writing files so that an interruption never leaves one half written."""

import os
from pathlib import Path

from grader.errors import Problem

PAGE_MARKS = (b'<!doctype html>\n<html lang="en">', b"default-src 'none'; style-src 'sha256-")


def refuse_to_replace(path: Path, *marks: bytes) -> None:
    """Refuses a file that holds anything but an earlier output, which has all of `marks`."""
    try:
        content = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise Problem(f"Cannot write {path}: {error.strerror}.") from error
    if content and not all(mark in content for mark in marks):
        raise Problem(f"{path} holds something else. Choose another name, or delete it.")


def write_atomically(path: Path, content: str | bytes) -> None:
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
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
        raise Problem(f"Cannot write {path}: {error.strerror}.") from error
