"""What a test and its subject would share in one process: patches, seeds, prints and logs."""

from __future__ import annotations

import builtins
import logging
import os
import random
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from pkgutil import resolve_name
from types import ModuleType
from typing import Any
from unittest import mock

import pytest

from grader.worker.bridge.connection import Connection
from grader.worker.bridge.errors import Refused

_ABSENT = object()
_STREAMS = ("stdin", "stdout", "stderr")
# Tests assign to these without any patch that we could notice.
_ASSIGNED = ((builtins, "input"), (builtins, "print"), (builtins, "open"), (sys, "argv"))
_USUAL_DEPTH = 1000
_getcwd, _warn = os.getcwd, warnings.warn_explicit


class Surroundings:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        # By target and name: where to look, the value before any patch, and the one last sent.
        self._watched: dict[tuple[str, str, str], list[Any]] = {}
        self._environment = vars(os.environ)["_data"]
        self._sent_environment, self._sent_folder = dict(self._environment), _getcwd()
        self._depth = 0  # the recursion limit that the test knows of, if it asked or set one
        connection.services["stdin"] = self._read
        connection.listeners = {"print": self._print, "warning": self._warning, "log": self._log}

    def install(self) -> None:
        for target, name in _ASSIGNED:
            self._watch(target, name)
        before(
            mock._patch, "get_original", lambda patch: self._watch(patch.getter(), patch.attribute)
        )
        before(pytest.MonkeyPatch, "setattr", self._watch_monkeypatch)
        before(logging.Logger, "setLevel", self._set_level)
        before(os, "chdir", lambda path: vars(self).update(_sent_folder=""))
        for library, name in (
            ("random", "seed"),
            ("numpy.random", "seed"),
            ("torch", "manual_seed"),
        ):
            if library in sys.modules:
                before(sys.modules[library], name, self._seeder(library))
        self._set_level(logging.getLogger(), logging.WARNING)
        vars(sys)["getrecursionlimit"] = self._probe_depth
        vars(sys)["setrecursionlimit"] = self.limit_depth

    def _probe_depth(self) -> int:
        """A test that probes the limit means Python's own. `inspect` asks too, to no end."""
        caller = sys._getframe(1).f_globals.get("__name__", "").partition(".")[0]
        depth = self._depth or _USUAL_DEPTH
        return depth if caller in sys.stdlib_module_names else self.limit_depth(depth)

    def limit_depth(self, depth: int) -> int:
        """For the student's code, until the test ends. 0 is our own limit."""
        if depth != self._depth:
            self._depth = depth
            self._connection.events.append(("depth", depth))
        return depth

    def _seeder(self, library: str) -> Callable[..., None]:
        def seed(*arguments: Any, **keywords: Any) -> None:
            value = next(iter([*arguments, *keywords.values()]), None)
            self._connection.events.append(("seed", library, value))

        return seed

    def _set_level(self, logger: logging.Logger, level: Any) -> None:
        self._connection.events.append(("logging", logger.name, level))

    def _watch_monkeypatch(self, _: Any, target: Any, name: Any, *rest: Any, **more: Any) -> None:
        if isinstance(target, str):
            path, _, name = target.rpartition(".")
            with suppress(ImportError, AttributeError, ValueError):
                self._watch(resolve_name(path), name)
        else:
            self._watch(target, name)

    def _watch(self, target: Any, name: str) -> None:
        """A patch of the code under test itself needs nothing: its stand-ins pass it on."""
        if type(target) is ModuleType:
            key = target.__name__, "", name
        elif type(target) is type:
            key = target.__module__, target.__qualname__, name
        else:
            return
        if key[0] not in self._connection.access.own and not (target is sys and name in _STREAMS):
            original = vars(target).get(name, _ABSENT)
            self._watched.setdefault(key, [vars(target), original, original])

    def note_changes(self) -> None:
        events = self._connection.events
        for key, entry in self._watched.items():
            if (now := entry[0].get(key[2], _ABSENT)) is not entry[2]:
                entry[2] = now
                events.append(("patch", *key) if now is entry[1] else ("patch", *key, now))
        if self._environment != self._sent_environment:
            self._sent_environment = dict(self._environment)
            events.append(("environment", tuple(os.environ.items())))
        if not self._sent_folder:
            self._sent_folder = _getcwd()
            events.append(("folder", self._sent_folder))

    def _read(self, method: str, size: Any) -> Any:
        reader = sys.stdin.read if method == "read" else sys.stdin.readline
        try:
            return reader() if size in (None, -1) else reader(int(size))
        except OSError:  # pytest's own, where the test gave no input
            return ""

    def _print(self, stream: str, text: Any) -> None:
        (sys.stdout if stream == "stdout" else sys.stderr).write(str(text))

    def _warning(self, category: Any, text: Any) -> None:
        is_warning = isinstance(category, type) and issubclass(category, Warning)
        _warn(str(text), category if is_warning else UserWarning, "your code", 0)

    def _log(self, name: Any, level: Any, text: Any) -> None:
        logger = logging.getLogger(str(name))
        logger.handle(logger.makeRecord(logger.name, int(level), "", 0, str(text), (), None))


def seed_all(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy.random"):
        numpy.seed(seed)
    if torch := sys.modules.get("torch"):
        torch.manual_seed(seed)


def refuse(owner: Any, name: str, idiom: str) -> None:
    def refusal(*arguments: Any, **keywords: Any) -> None:
        raise Refused(idiom)

    setattr(owner, name, refusal)


def before(owner: Any, name: str, action: Callable[..., Any]) -> None:
    original = getattr(owner, name)

    @wraps(original)
    def both(*arguments: Any, **keywords: Any) -> Any:
        action(*arguments, **keywords)
        return original(*arguments, **keywords)

    setattr(owner, name, both)
