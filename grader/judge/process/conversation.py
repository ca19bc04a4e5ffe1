"""Listening to a worker, whose every word may be a lie, and holding it to its limits."""

from __future__ import annotations

import time
from typing import Any

from grader.api import Wrong, conform
from grader.course.model import Limits
from grader.judge.process.launcher import Exit, Worker, describe_exit
from grader.judge.process.scratch import MAX_ENTRIES, Scratch
from grader.judge.result import DEADLINE, WALL_CLOCK
from grader.judge.runner import Outcome, Serve, Unserved, failure_of
from grader.worker import protocol, wire
from grader.worker.protocol import (
    ERROR,
    FAILED,
    GRADER_ERROR,
    NOT_IMPLEMENTED,
    TIMEOUT,
    Failure,
    Place,
)

_PLACES = list[Place]
# On a busy machine the backstop waits for a starved worker, up to this many times as long.
_MOST_PATIENCE = 20
_KEPT_CHARACTERS = 16_000
NOISE_SECONDS = 1
WATCH_SECONDS = 0.05
_LOOP_HINT = "Look for a loop that never ends, or work that is repeated."


class Conversation:
    def __init__(
        self, worker: Worker, limits: Limits, serve: Serve, until: float, scratch: Scratch
    ) -> None:
        self.worker, self._scratch = worker, scratch
        self._unread = bytearray()
        self._ending: Exit | None = None
        self.has_cpu_limit = True
        self.next_case(limits, serve, until)

    def next_case(self, limits: Limits, serve: Serve, until: float) -> None:
        self._limits, self._serve, self._until = limits, serve, until
        self.student_code_ran = self.is_idle = self._offers_more = False
        self._importing = ""
        self.begin_again()

    def begin_again(self) -> None:
        """Start the clocks."""
        self._began = self._looked = time.monotonic()
        self._excused_seconds = 0.0  # spent serving the worker's calls
        self._places: Any = []
        self._printed = ""
        self._cpu_before = self.worker.cpu_seconds()
        self._delayed_before: float | None = None

    def printed(self) -> str:
        return self._printed

    def delayed_seconds(self) -> float:
        """Counted from the judge's first look, as a quick case is not worth the asking."""
        delayed = self.worker.delayed_seconds()
        if self._delayed_before is None:
            self._delayed_before = delayed - (time.monotonic() - self._began)
        return delayed - self._delayed_before

    def cpu_seconds(self) -> float:
        spent = self._ending.seconds if self._ending else self.worker.cpu_seconds()
        return max(0, spent - self._cpu_before)

    def stop(self) -> Exit:
        self._ending = self._ending or self.worker.stop()
        return self._ending

    def follow(self) -> Outcome | None:
        """None if the worker ended without a last word."""
        try:
            while (seconds := self.seconds_left()) > 0:
                if outcome := self.listen(min(seconds, WATCH_SECONDS)):
                    return outcome
        except EOFError:
            return None
        return self.out_of_time()

    def listen(self, seconds: float) -> Outcome | None:
        """Hear what comes within that time. Raises EOFError once the worker is gone."""
        if time.monotonic() > self._looked + WATCH_SECONDS:
            if self._delayed_before is None:
                self.delayed_seconds()
            if self.has_cpu_limit and self.cpu_seconds() > self._limits.seconds:
                return self.out_of_cpu_time()
            if outcome := self.out_of_disk():
                return outcome
        if (chunk := self.worker.receive(seconds)) == b"":
            raise EOFError
        *ends, rest = (chunk or b"").split(b"\n")
        try:
            for end in ends:
                line, self._unread = bytes(self._unread) + end, bytearray()
                if outcome := self.hear_line(line):
                    return outcome
            self._unread += rest
            if len(self._unread) > wire.MAX_BYTES:
                raise wire.WireError("too long")
        except (wire.WireError, Unserved) as error:
            if not self.student_code_ran:
                return self._failure(GRADER_ERROR, "driver", f"the driver went wrong: {error}.")
            return self.garbled()
        return None

    def garbled(self) -> Outcome:
        return self._failure(ERROR, "garbled", "your code disturbed the link to the grader.")

    def hear_line(self, line: bytes) -> Outcome | None:
        return self._hear(wire.decode(line))

    def out_of_disk(self) -> Outcome | None:
        exceeds = self._scratch.exceeds(self._limits.disk_mb)
        self._looked = time.monotonic()
        if not exceeds:
            return None
        message = f"your code wrote more than {self._limits.disk_mb} MB or {MAX_ENTRIES:,} files."
        return self._failure(ERROR, "disk", message, _LOOP_HINT)

    def out_of_time(self) -> Outcome:
        if time.monotonic() >= self._until:
            return self._failure(TIMEOUT, DEADLINE, "the time for this question ran out.")
        if not self.student_code_ran:
            return self._driver_overran()
        message = f"your code gave no answer in {self._limits.wall_seconds:g} s{self._during()}."
        return self._failure(TIMEOUT, WALL_CLOCK, message, "Is it sleeping, or waiting for input?")

    def own_seconds(self) -> float:
        """How long the worker has run or slept, as opposed to waiting for us or a processor."""
        seconds = time.monotonic() - self._began - self._excused_seconds
        return seconds - self.delayed_seconds() if seconds > NOISE_SECONDS else seconds

    def seconds_left(self, *others: Conversation) -> float:
        now, allowed = time.monotonic(), self._limits.wall_seconds
        left = self._began + allowed + self._excused_seconds - now
        if left <= 0:
            left += sum(each.delayed_seconds() for each in (self, *others))
        return min(left, self._began + _MOST_PATIENCE * allowed - now, self._until - now)

    def _hear(self, message: Any) -> Outcome | None:
        match message if type(message) is list and message and type(message[0]) is str else None:
            case [protocol.ASK, str(name), list(arguments)]:
                return self._answer(name, arguments)
            case [protocol.LOADING, str(file)]:
                self.student_code_ran, self._importing = True, file[:100]
            case [protocol.PRINTED, str(text)]:
                self._printed += text[: _KEPT_CHARACTERS - len(self._printed)]
            case [protocol.IDLE]:
                self._offers_more = True
            case [protocol.AT, places]:
                self._places = _trusted(places, _PLACES)
            case [protocol.ANSWER, answer]:
                self.is_idle = self._offers_more
                return Outcome(answer)
            case [protocol.FAILURE, dict(failure)]:
                self.is_idle = self._offers_more and failure.get("reason") != "memory"
                return self._reported(failure)
            case _:
                raise wire.WireError("an unknown message")
        return None

    def _answer(self, name: str, arguments: list[Any]) -> Outcome | None:
        began = time.monotonic()
        try:
            reply = self._serve(name, arguments)
        except Wrong as wrong:
            return Outcome(failure=failure_of(wrong))
        try:
            if name != protocol.NEXT:
                self.worker.reply(wire.encode(reply))
        except wire.WireError as error:
            raise ValueError(f"the reply of {name}() cannot be sent: {error}") from error
        self._excused_seconds += time.monotonic() - began
        return None

    def _reported(self, failure: dict[Any, Any]) -> Outcome:
        self._places = _trusted(failure.get("frames", []), _PLACES)
        status, reason, message, hint = (
            _trusted(failure.get(key, ""), str) for key in ("status", "reason", "message", "hint")
        )
        if status not in (FAILED, ERROR, NOT_IMPLEMENTED):
            raise wire.WireError("an unknown status")
        if not self.student_code_ran:
            message = message.rpartition(" raised ")[2]
            return self._failure(GRADER_ERROR, "driver", f"the driver crashed: {message}")
        return self._failure(status, reason[:60] or status, message or "your code failed.", hint)

    def _during(self) -> str:
        return f", while {self._importing} was being imported" if self._importing else ""

    def _failure(self, status: str, reason: str, message: str, hint: str = "") -> Outcome:
        return Outcome(failure=Failure(status, reason, message, hint, frames=self._places))

    def _driver_overran(self) -> Outcome:
        message = "the driver ran out of time, before any of your code ran."
        return self._failure(GRADER_ERROR, "driver", message)

    def out_of_cpu_time(self) -> Outcome:
        if not self.student_code_ran:
            return self._driver_overran()
        message = f"your code used more than {self._limits.seconds:g} s of CPU{self._during()}."
        guard = 'Put code that is not a definition under `if __name__ == "__main__":`.'
        return self._failure(TIMEOUT, "cpu", message, guard if self._importing else _LOOP_HINT)

    def crashed(self, ending: Exit) -> Outcome:
        if not self.student_code_ran:
            message = f"the worker {describe_exit(ending.code)}, before any of your code ran."
            return self._failure(GRADER_ERROR, "worker", message)
        if ending.code == wire.OUT_OF_MEMORY:
            message = f"your code ran out of memory ({self._limits.memory_mb} MB)."
            return self._failure(ERROR, "memory", message, "Does something keep growing?")
        self._places = []
        message = f"your code {describe_exit(ending.code)}{self._during()}."
        return self._failure(ERROR, "crash", message)


def _trusted(value: Any, shape: Any) -> Any:
    try:
        return conform(value, shape)
    except Wrong as wrong:
        raise wire.WireError(wrong.message) from None
