"""The driver of the worker that holds the code under test."""

from __future__ import annotations

import builtins
import io
import os
import sys
import warnings
from collections.abc import Mapping
from contextlib import suppress
from functools import reduce
from importlib import import_module
from types import ModuleType
from typing import Any

from grader.worker.api import Run
from grader.worker.bridge.access import Access, Guarded
from grader.worker.bridge.connection import Connection
from grader.worker.bridge.errors import Broken
from grader.worker.cells import LOST
from grader.worker.failures import describe
from grader.worker.scripts import MAX_OUTPUT_BYTES, read_line

# All that tests which a student wrote may patch beside a secret solution.
_HARMLESS_PATCHES = (
    "builtins.input",
    "builtins.open",
    "builtins.print",
    "sys.argv",
    "random.",
    "time.",
)
_ABSENT = object()


class _Open(Access):
    files: Mapping[str, str]

    def explain(self, error: BaseException) -> Any:
        return tuple(describe(error, self.files))


class _Output(io.TextIOBase):
    """Prints go to whatever stream the test has at the time."""

    encoding = "utf-8"

    def __init__(self, connection: Connection, stream: str) -> None:
        self._connection, self._stream = connection, stream
        self._also = sys.stderr  # for a report on code that never returns
        self.pending: list[str] = []
        self.size = 0

    def write(self, text: str) -> int:
        self.size += self._also.write(text)
        if self.size < MAX_OUTPUT_BYTES:
            self.pending.append(text)
        return len(text)

    def hand_over(self) -> None:
        self._connection.events.append(("print", self._stream, "".join(self.pending)))
        self.pending, self.size = [], 0

    def writable(self) -> bool:
        return True

    def reconfigure(self, **settings: Any) -> None:
        """Scripts often set an encoding on their first line."""


class _Input(io.TextIOBase):
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def read(self, size: int | None = -1) -> str:
        return str(self._connection.request("stdin", None, ["read", size]))

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        return str(self._connection.request("stdin", None, ["readline", size]))


def serve(run: Run, given: Mapping[str, Any]) -> None:
    assert run.peer
    own = {file.removesuffix(".py") for file in run.code.sources} - set(given["provided"])
    access = (Guarded if given["is_secret"] else _Open)(own, given["provided"])
    vars(access)["files"] = run.files
    connection = Connection(run.peer, access, is_first=False)
    _Subject(run, connection)
    with suppress(Broken):
        connection.serve_forever()


class _Subject:
    def __init__(self, run: Run, connection: Connection) -> None:
        self._run, self._connection = run, connection
        self._originals: dict[tuple[str, str, str], Any] = {}
        self._outputs = sys.stdout, sys.stderr = [
            _Output(connection, n) for n in ("stdout", "stderr")
        ]
        sys.stdin = _Input(connection)
        builtins.input = read_line
        warnings.simplefilter("always")
        warnings.showwarning = self._warn
        connection.before_sending = self._hand_over_prints
        connection.services = {"import": self._import, "run": self._execute, "names": self._names}
        usual = sys.getrecursionlimit()
        connection.listeners = {
            "patch": self._patch,
            "seed": self._seed,
            "environment": self._set_environment,
            "depth": lambda depth: sys.setrecursionlimit(max(depth or usual, 100)),
            "folder": os.chdir,
            "logging": self._forward_logs,
        }

    def _hand_over_prints(self, operation: str, values: Any) -> None:
        for output in self._outputs:
            if output.pending:
                output.hand_over()

    def _warn(self, message: Any, category: Any, *where: Any, **more: Any) -> None:
        if len(self._connection.events) < 100:
            self._connection.events.append(("warning", category, str(message)))

    def _import(self, name: str, again: bool) -> Any:
        if name not in self._connection.access.own and not name.partition(".")[0].isidentifier():
            raise ImportError(name)
        if self._connection.access.is_guarded and name not in self._connection.access.own:
            raise ImportError(name)
        if again:
            sys.modules.pop(name, None)
        return (
            self._run.load(name)
            if f"{name}.py" in self._run.code.sources
            or "." not in name
            and not self._is_package(name)
            else import_module(name)
        )

    def _is_package(self, name: str) -> bool:
        return any(file.startswith(f"{name}/") for file in self._run.code.sources)

    def _execute(self, file: str, name: str, names: Any) -> Any:
        """Runs a file among these global names, and returns its module."""
        if self._connection.access.is_guarded:
            names = ()
        module = ModuleType(name)
        vars(module).update(names)
        self._run.execute(file, vars(module))
        return module

    def _names(self, module: Any) -> tuple[str, ...]:
        """What `import *` would bring, but for modules."""
        names = vars(module)
        every = [*names, *(name for name in names.get(LOST, ()) if name not in names)]
        public = names.get("__all__", [name for name in every if name[0] != "_"])
        return tuple(name for name in public if not isinstance(names.get(name), ModuleType))

    def _patch(self, module: str, path: str, name: str, *value: Any) -> None:
        """With no value, the patch is undone."""
        if self._connection.access.is_guarded and (
            path or name[0] == "_" or not f"{module}.{name}".startswith(_HARMLESS_PATCHES)
        ):
            return
        target = reduce(getattr, filter(None, path.split(".")), import_module(module))
        original = self._originals.setdefault((module, path, name), vars(target).get(name, _ABSENT))
        if value or original is not _ABSENT:
            setattr(target, name, value[0] if value else original)
        else:
            delattr(target, name)

    def _seed(self, library: str, seed: Any) -> None:
        if library == "torch" and library in sys.modules:
            sys.modules[library].manual_seed(seed)
        elif library in ("random", "numpy.random") and library in sys.modules:
            sys.modules[library].seed(seed)

    def _set_environment(self, pairs: Any) -> None:
        os.environ.clear()
        os.environ.update(pairs)

    def _forward_logs(self, name: str, level: int) -> None:
        import logging

        def handle(logger: logging.Logger, record: logging.LogRecord) -> None:
            event = ("log", record.name, record.levelno, record.getMessage())
            if len(self._connection.events) < 1000:
                self._connection.events.append(event)
            if logger.hasHandlers():
                original(logger, record)

        key = ("logging", "Logger", "callHandlers")
        original = self._originals.setdefault(key, logging.Logger.callHandlers)
        logging.Logger.callHandlers = handle  # type: ignore[method-assign,assignment]
        logging.getLogger(name).setLevel(level)
