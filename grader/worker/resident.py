"""The driver of a worker that stays for a whole game, and answers one call after another."""

from __future__ import annotations

import sys
from importlib import import_module
from typing import Any, NoReturn

from grader.worker.api import Run

KEPT_CHARACTERS = 2000


def serve(run: Run, given: tuple[str, str, list[Any]]) -> NoReturn:
    module, name, setting = given
    printed, write = "", sys.stdout.write

    def keep(text: str) -> int:
        nonlocal printed
        printed = (printed + text)[-KEPT_CHARACTERS:]
        return write(text)

    # The judge keeps only a worker's first prints, and a player wants the latest.
    vars(sys.stdout)["write"] = keep
    seat, answer = getattr(import_module(module), name)(run.load, *setting), None
    while True:
        fresh, printed = printed, ""
        method, arguments = run.ask("next", answer, fresh)
        answer = getattr(seat, method)(*arguments)


def defined(run: Run, given: tuple[str, list[str]]) -> list[str]:
    """Those of the names that the student's module has."""
    module, names = given
    loaded = run.load(module)
    return [name for name in names if hasattr(loaded, name)]
