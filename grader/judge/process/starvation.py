"""Telling a worker that waits for a processor from one that sleeps, where no kernel counts it.

A starved worker still gets some time, so the time that it uses excuses its waits.
"""

from __future__ import annotations

_MOST_SLOWDOWN = 50
_LONGEST_WAIT_SECONDS = 5  # Windows gives a starved thread a turn after about 4 s
_LEAST_IDLE = 0.1


class Starvation:
    def __init__(self) -> None:
        self.seconds = 0.0
        self._excusable: float = _LONGEST_WAIT_SECONDS

    def note(self, elapsed: float, used: float, idle: float) -> None:
        """All in seconds: that passed, that the worker used, and that processors were idle."""
        most = _LONGEST_WAIT_SECONDS if idle < _LEAST_IDLE * elapsed else 0
        self._excusable = min(self._excusable, most) + _MOST_SLOWDOWN * used
        waited = min(max(0, elapsed - used), self._excusable)
        self._excusable -= waited
        self.seconds += waited
