"""Running a case in a worker process, whose every word may be a lie."""

from __future__ import annotations

import marshal
import time
from typing import Any

from grader.api import Wrong, conform
from grader.course.model import Limits
from grader.judge.process.compiling import compiled
from grader.judge.process.launcher import Exit, Launcher, Worker, describe_exit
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
    Order,
    Place,
)

_PLACES = list[Place]
# On a busy machine the backstop waits for a starved worker, up to this many times as long.
_MOST_PATIENCE = 8
_NOISE_SECONDS = 1
_LOOP_HINT = "Look for a loop that never ends, or work that is repeated."


class ProcessRunner:
    def __init__(self, launcher: Launcher, is_trusted: bool = False) -> None:
        self._launcher = launcher
        self._is_trusted = is_trusted

    def run(self, order: Order, limits: Limits, serve: Serve, until: float) -> Outcome:
        sources = dict(order.sources)
        # Files are bulky and JSON is slow. marshal is safe in this direction only.
        files = {"sources": sources, "code": compiled(sources) if self._is_trusted else {}}
        opening = wire.encode(order._replace(sources={})) + marshal.dumps(files)
        worker = self._launcher.start(limits.seconds, limits.memory_mb)
        conversation = _Conversation(worker, limits, serve, until)
        try:
            worker.send(opening)
            outcome = conversation.follow()
            elapsed = conversation.own_seconds()
        finally:
            ending = worker.stop()
        if ending.seconds > limits.seconds:
            outcome = conversation.out_of_cpu_time()
        outcome = outcome or conversation.crashed(ending)
        output = ending.output.decode("utf-8", "replace")
        slept = elapsed - ending.seconds
        slept = slept if slept > _NOISE_SECONDS else 0
        return outcome._replace(seconds=ending.seconds, output=output, slept=slept)

    def close(self) -> None:
        self._launcher.close()


class _Conversation:
    def __init__(self, worker: Worker, limits: Limits, serve: Serve, until: float) -> None:
        self._worker, self._limits, self._serve, self._until = worker, limits, serve, until
        self._began = time.monotonic()
        self._excused_seconds = 0.0  # spent serving the worker's calls
        self._student_code_ran = False
        self._importing = ""
        self._places: Any = []

    def follow(self) -> Outcome | None:
        """None if the worker ended without a last word."""
        unread = bytearray()
        try:
            while (seconds := self._seconds_left()) > 0:
                chunk = self._worker.receive(seconds)
                if chunk == b"":
                    return None
                *ends, rest = (chunk or b"").split(b"\n")
                for end in ends:
                    line, unread = bytes(unread) + end, bytearray()
                    if outcome := self._hear(wire.decode(line)):
                        return outcome
                unread += rest
                if len(unread) > wire.MAX_BYTES:
                    raise wire.WireError("too long")
        except (wire.WireError, Unserved) as error:
            if not self._student_code_ran:
                return self._failure(GRADER_ERROR, "driver", f"the driver went wrong: {error}.")
            return self._failure(ERROR, "garbled", "your code disturbed the link to the grader.")
        if time.monotonic() >= self._until:
            return self._failure(TIMEOUT, DEADLINE, "the time for this question ran out.")
        if not self._student_code_ran:
            return self._driver_overran()
        message = f"your code gave no answer in {self._limits.wall_seconds:g} s{self._during()}."
        return self._failure(TIMEOUT, WALL_CLOCK, message, "Is it sleeping, or waiting for input?")

    def own_seconds(self) -> float:
        """How long the worker has run or slept, as opposed to waiting for us or a processor."""
        seconds = time.monotonic() - self._began - self._excused_seconds
        return seconds - self._worker.delayed_seconds() if seconds > _NOISE_SECONDS else seconds

    def _seconds_left(self) -> float:
        now, allowed = time.monotonic(), self._limits.wall_seconds
        left = self._began + allowed + self._excused_seconds - now
        if left <= 0:
            left += self._worker.delayed_seconds()
        return min(left, self._began + _MOST_PATIENCE * allowed - now, self._until - now)

    def _hear(self, message: Any) -> Outcome | None:
        match message if type(message) is list and message and type(message[0]) is str else None:
            case [protocol.ASK, str(name), list(arguments)]:
                return self._answer(name, arguments)
            case [protocol.LOADING, str(file)]:
                self._student_code_ran, self._importing = True, file[:100]
            case [protocol.AT, float(seconds), places]:
                self._places = _trusted(places, _PLACES)
                if seconds > self._limits.seconds:
                    return self.out_of_cpu_time()
            case [protocol.ANSWER, answer]:
                return Outcome(answer)
            case [protocol.FAILURE, dict(failure)]:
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
            self._worker.send(wire.encode(reply))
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
        if not self._student_code_ran:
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
        if not self._student_code_ran:
            return self._driver_overran()
        message = f"your code used more than {self._limits.seconds:g} s of CPU{self._during()}."
        guard = 'Put code that is not a definition under `if __name__ == "__main__":`.'
        return self._failure(TIMEOUT, "cpu", message, guard if self._importing else _LOOP_HINT)

    def crashed(self, ending: Exit) -> Outcome:
        if not self._student_code_ran:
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
