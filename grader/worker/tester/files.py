"""The files that a test sees. It shares its folder with the code that it judges."""

from __future__ import annotations

import builtins
import io
import os
import pathlib
import shutil
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

BASE_TEMPORARY = ".pytest"
_open = io.open


class Files:
    """Files beside the tests are read from memory, and the data as it was given."""

    def __init__(
        self, secret: Mapping[str, bytes], are_shared: bool, is_closed: Callable[[], bool]
    ):
        self._folder = os.getcwd()
        self._are_shared, self._is_closed = are_shared, is_closed
        self._given = {
            path: pathlib.Path(path).read_bytes()
            for path in self._listing()
            if os.path.isfile(path)
        }
        self._secret = {self._path(name): content for name, content in secret.items()}
        for path in self._secret.keys() - self._given.keys():
            if not path.endswith(".py"):
                self._write(path, b"")  # so that a test finds it there
        self._stamps = {path: _stamp(path) for path in self._listing()}
        self._fixed: set[str] = set()  # what a fixture made for several tests
        self._written: set[str] = set()  # by a test, which so knows that they change

    def _path(self, name: Any) -> str:
        return os.path.abspath(os.fsdecode(name))

    def _listing(self) -> list[str]:
        found = []
        for folder, folders, names in os.walk(self._folder):
            folders[:] = [name for name in folders if name != BASE_TEMPORARY]
            found += [os.path.join(folder, name) for name in (*folders, *names)]
        return found

    def _write(self, path: str, content: bytes) -> None:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with _open(path, "wb") as file:
            file.write(content)

    def install(self) -> None:
        vars(builtins)["open"] = vars(io)["open"] = self.open
        if accessor := getattr(pathlib, "_NormalAccessor", None):  # Python 3.10
            accessor.open = staticmethod(self.open)
        if source := sys.modules.get("numpy.lib._datasource"):
            source._file_openers._file_openers[None] = self.open

    def open(self, file: Any, mode: str = "r", *arguments: Any, **settings: Any) -> Any:
        if isinstance(file, int) or self._is_closed():
            return _open(file, mode, *arguments, **settings)
        path = self._path(file)
        if set(mode) & set("wax+"):
            self._written.add(path)
        content = self._secret.get(path, None if self._are_shared else self._given.get(path))
        if content is None or path in self._written:
            return _open(file, mode, *arguments, **settings)
        stream = io.BytesIO(content)
        vars(stream)["name"] = os.fspath(file)
        options = dict(zip(("buffering", "encoding", "errors", "newline"), arguments), **settings)
        text: dict[str, Any] = {key: options.get(key) for key in ("encoding", "errors", "newline")}
        return stream if "b" in mode else io.TextIOWrapper(stream, **text)

    def hand_over(self, values: Iterable[Any]) -> None:
        """A file whose name a test gives to the code under test is an input, and no secret."""
        for value in values:
            if type(value) is str and len(value) < 4000 or isinstance(value, pathlib.PurePath):
                with suppress(ValueError):
                    path = self._path(value)
                    for name in self._secret:
                        is_inside = path != self._folder and name.startswith(path + os.sep)
                        if (name == path or is_inside) and not name.endswith(".py"):
                            self._write(name, self._secret[name])
            elif type(value) in (tuple, list) and len(value) < 20:
                self.hand_over(value)

    @property
    def has_secrets(self) -> bool:
        return any(not path.endswith(".py") for path in self._secret)

    def keep_what_is_there(self) -> None:
        self._fixed.update(self._listing())

    def reset(self) -> None:
        """Gives the next test the folder that the first one had."""
        os.chdir(self._folder)
        if self._are_shared:
            return
        for path in self._listing():
            if path not in self._stamps and path not in self._fixed:
                with suppress(OSError):
                    shutil.rmtree(path) if os.path.isdir(path) else os.remove(path)
        for path, stamp in self._stamps.items():
            if stamp and _stamp(path) != stamp and path not in self._fixed & self._written:
                with suppress(OSError):
                    self._write(path, self._given.get(path, b""))
                    self._stamps[path] = _stamp(path)
        self._written &= self._fixed


def _stamp(path: str) -> tuple[int, int] | None:
    """None for a folder."""
    try:
        status = os.stat(path)
    except OSError:
        return -1, -1
    return None if os.path.isdir(path) else (status.st_size, status.st_mtime_ns)
