"""Writes exports, and replaces no file but an earlier export."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from pathlib import Path

from grader.classroom.run.folder import RunFolder
from grader.errors import UserError
from grader.files import write_atomically


def write_exports(files: Mapping[Path, bytes], folder: RunFolder, roster: Path) -> None:
    for path in files:
        if folder.owns(path):
            raise UserError(f"{path} is one of the run's own files. Choose another name.")
        old = path.read_bytes() if path.is_file() else b""
        if roster.is_file() and old == roster.read_bytes():
            raise UserError(f"{path} is the roster. Choose another name.")
        if old and not _receipt(folder, old).exists():
            raise UserError(f"{path} is edited, or no export of this run. Rename or delete it.")
    for path, content in files.items():
        write_atomically(path, content)
        write_atomically(_receipt(folder, content), b"")


def _receipt(folder: RunFolder, content: bytes) -> Path:
    return folder.path / ".exported" / hashlib.sha256(content).hexdigest()
