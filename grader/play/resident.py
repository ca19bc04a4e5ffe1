"""A student's code in a worker that stays for a whole game, and is held to a clock."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, NoReturn

from grader.course.model import Limits
from grader.judge.grading import Judge
from grader.judge.process.conversation import Conversation
from grader.judge.runner import Outcome, Unserved, data_of
from grader.judge.trial import printable
from grader.submission.model import provided_sources
from grader.worker import console, protocol, wire
from grader.worker.protocol import ERROR, TIMEOUT, Failure, Order
from grader.worker.resident import KEPT_CHARACTERS

_WATCH_SECONDS = 0.02
_LIFE_SECONDS = 3600  # of CPU: the kernel's backstop for a whole game


class Clock(NamedTuple):
    """CPU seconds. Each call adds `increment`, and what is not used is kept, up to `most`."""

    start: float
    increment: float
    most: float = math.inf


class Fault(Exception):
    """The code crashed, ran out of time or broke a rule."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure

    def __str__(self) -> str:
        return fault_text(self.failure)


def fault_text(failure: Failure) -> str:
    places = [f'  File "{file}", line {line}, in {name}' for file, line, name in failure.frames]
    message = failure.message
    if message.partition(" ")[0].isalpha():  # and not the name of a file or a function
        message = message[0].upper() + message[1:]
    lines = [message, *places[-8:], failure.hint]
    return printable("\n".join(filter(None, lines)), KEPT_CHARACTERS)


def no_service(name: str, arguments: list[Any]) -> NoReturn:
    raise Unserved(name[:40])


class _Turns(Conversation):
    """A worker asks for its next call, and gives the answer to the last one with the question."""

    def hear_line(self, line: bytes) -> Outcome | None:
        match wire.decode(line):
            case [protocol.ASK, "next", [answer, str(printed)]]:
                return Outcome(answer, output=printed)
        return super().hear_line(line)


class Resident:
    """The worker starts with the first call. After a fault, each call raises that again.

    It has the judge's scratch folder to itself, so rivals need a judge each.
    """

    def __init__(
        self,
        judge: Judge,
        files: Mapping[str, bytes],
        seat: type,
        setting: Callable[[], Sequence[Any]],
        clock: Clock,
        seed: int,
    ) -> None:
        assert judge.processes
        self._runner, self._limits = judge.processes, judge.project.limits
        self._sources = {**files, **provided_sources(judge.project)}
        self._seat, self._setting, self._clock, self._seed = seat, setting, clock, seed
        self._talk: _Turns | None = None
        self._allowed = clock.start  # in all, since the worker began
        self._waited = self._excused = 0.0
        self.seconds = 0.0
        self.prints = ""
        self.fault: Fault | None = None

    def call(self, method: str, *arguments: Any) -> Any:
        if self.fault:
            raise self.fault
        self._allowed = min(self._allowed + self._clock.increment, self.seconds + self._clock.most)
        talk = self._talk or self._start()
        talk.worker.send(wire.encode([method, list(arguments)]))
        return self._answer(talk)

    def _start(self) -> _Turns:
        given = (self._seat.__module__, self._seat.__name__, list(self._setting()))
        order = Order("grader.worker.resident.serve", given, "", self._seed, self._sources)
        self._runner.scratch.fill(data_of(self._sources))
        worker = self._runner.start(order, self._limits._replace(seconds=_LIFE_SECONDS))
        talk = self._talk = _Turns(worker, self._limits, no_service, math.inf, self._runner.scratch)
        talk.has_cpu_limit = False
        self._answer(talk)
        return talk

    def _answer(self, talk: _Turns) -> Any:
        began, before, outcome = time.monotonic(), self.seconds, None
        if self._clock.most < math.inf:  # then no call pays for the waiting of earlier ones
            self._waited, self._excused = 0, talk.worker.delayed_seconds()
        while not outcome:
            try:
                outcome = talk.listen(_WATCH_SECONDS)
            except EOFError:
                outcome = talk.crashed(talk.stop())
            self.seconds = max(self.seconds, talk.cpu_seconds())
            if not (outcome and outcome.failure):
                outcome = self._overrun(talk, before, time.monotonic() - began) or outcome
        self._waited += time.monotonic() - began
        if outcome.failure:
            self.fault = Fault(outcome.failure)
            if len(talk.printed()) < console.KEPT_CHARACTERS:  # so it holds the last call's too
                self.prints = talk.printed()[-KEPT_CHARACTERS:]
            self.close()
            raise self.fault
        self.prints = (self.prints + outcome.output)[-KEPT_CHARACTERS:]
        return outcome.answer

    def _overrun(self, talk: _Turns, before: float, elapsed: float) -> Outcome | None:
        patience = Limits(min(self._allowed, self._clock.most)).wall_seconds
        waited = self._waited + elapsed
        if self.seconds > self._allowed:
            left = max(0, self._allowed - before)
            reason, hint = "cpu", "Look for a loop that never ends, or do less on each move."
            message = f"your code used more than the {left:.2g} s of CPU that it had for this move."
        elif (
            waited > patience and waited - talk.worker.delayed_seconds() + self._excused > patience
        ):
            reason, hint = "wall_clock", "Is it sleeping, or waiting for input?"
            message = f"your code kept the game waiting for more than {patience:.2g} s."
        else:
            return None
        frames = (talk.garbled().failure or Failure(ERROR, "", "")).frames  # where it was last seen
        return Outcome(failure=Failure(TIMEOUT, reason, message, hint, frames=frames))

    def close(self) -> None:
        if self._talk:
            self._talk.stop()
            self._runner.scratch.clear()
            self._talk = None
