"""Standard input and output as student code sees them."""

from __future__ import annotations

import builtins
import io
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from grader.worker.rules import Forbidden

KEPT_CHARACTERS = 16_000


class _Prints(io.TextIOBase):
    """Unbuffered, so that a crash loses nothing; past the cap, printing costs almost no time."""

    encoding = "utf-8"

    def __init__(self, report: Callable[[str], None]) -> None:
        self._report = report
        self._room = KEPT_CHARACTERS
        self.buffer = open(2, "wb", buffering=0, closefd=False)  # noqa: SIM115

    def write(self, text: str) -> int:
        if self._room > 0:
            self._report(str(text[: self._room]))
            self._room -= len(text)
        return len(text)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2

    def reconfigure(self, **settings: Any) -> None:
        """Scripts often set an encoding on their first line."""


def _no_keyboard(*arguments: object) -> NoReturn:
    raise Forbidden("wait for input(); nobody is typing")


def _skip_breakpoint(*arguments: object, **settings: object) -> None:
    print("(breakpoint() was skipped; it works with --debug)")


def capture(report: Callable[[str], None]) -> None:
    sys.stdout = sys.stderr = _Prints(report)
    sys.stdin = sys.__stdin__
    sys.breakpointhook = _skip_breakpoint
    vars(builtins).update(input=_no_keyboard, exit=sys.exit, quit=sys.exit)
