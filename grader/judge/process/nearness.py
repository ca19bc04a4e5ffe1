"""Keeping the judge and a worker on one processor while they take short turns.

Waking an idle processor for each of thousands of served calls takes longer than the calls.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress

_TURNS = 8
_ALLOWED = os.sched_getaffinity(0) if sys.platform == "linux" else set()


class Nearness:
    def __init__(self, threads: Callable[[], Iterable[int]]) -> None:
        """`threads` gives those that work for the worker."""
        self._threads = threads
        self._turns = 0

    def note_turn(self) -> None:
        self._turns += 1
        if self._turns == _TURNS and sys.platform == "linux":
            with suppress(OSError), open("/proc/thread-self/stat", "rb") as status:
                self._hold_to({int(status.read().rpartition(b")")[2].split()[36])})

    def release(self) -> None:
        """A long turn, or the last: the scheduler knows better where each should run."""
        if self._turns >= _TURNS:
            self._hold_to(_ALLOWED)
        self._turns = 0

    def _hold_to(self, processors: set[int]) -> None:
        if sys.platform == "linux":
            for thread in (0, *self._threads()):
                with suppress(OSError):
                    os.sched_setaffinity(thread, processors)


def threads_of(pid: int) -> list[int]:
    try:
        return list(map(int, os.listdir(f"/proc/{pid}/task")))
    except OSError:
        return []
