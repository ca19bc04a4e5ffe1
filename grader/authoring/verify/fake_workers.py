"""Stand-ins for a worker that know no algorithm: one plays back a script, one memorises."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from grader.api import Wrong
from grader.course.model import Limits
from grader.judge.runner import Outcome, Runner, Serve, Unserved, failure_of
from grader.worker import wire
from grader.worker.protocol import ERROR, Failure, Order

_STUCK = Outcome(failure=Failure(ERROR, "stuck", "it has no answer."))


class Call(NamedTuple):
    name: str
    arguments: list[Any]
    reply: bytes = b""


class Transcript(NamedTuple):
    """All that passed between the judge and a worker, as the worker saw it."""

    given: bytes
    calls: list[Call]
    answer: Any


class Recorder:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self.last = Transcript(b"", [], None)

    def run(self, order: Order, limits: Limits, serve: Serve, until: float) -> Outcome:
        calls = []

        def listen(name: str, arguments: list[Any]) -> Any:
            asked = wire.copy(arguments)
            reply = serve(name, arguments)
            calls.append(Call(name, asked, wire.encode(reply)))
            return reply

        given = wire.encode(order.given)
        outcome = self._runner.run(order, limits, listen, until)
        self.last = Transcript(given, calls, wire.copy(outcome.answer))
        return outcome

    def close(self) -> None:
        """The runner within belongs to its judge."""


class Scripted:
    """Makes these calls and gives this answer, whatever the case."""

    def __init__(self, calls: Sequence[Call], answer: Any) -> None:
        self._calls, self._answer = calls, answer

    def run(self, order: Order, limits: Limits, serve: Serve, until: float) -> Outcome:
        try:
            for call in self._calls:
                serve(call.name, wire.copy(call.arguments))
        except Wrong as wrong:
            return Outcome(failure=failure_of(wrong))
        return Outcome(wire.copy(self._answer))

    def close(self) -> None:
        """There is no process to end."""


class Memoriser:
    """Repeats what the reference did on a public case, for as long as all looks the same.

    No submission could remember more: it sees only `given` and the judge's replies.
    """

    def __init__(self, transcripts: Sequence[Transcript]) -> None:
        self._transcripts = transcripts

    def run(self, order: Order, limits: Limits, serve: Serve, until: float) -> Outcome:
        given = wire.encode(order.given)
        alike = [transcript for transcript in self._transcripts if transcript.given == given]
        step = 0
        try:
            while alike and step < len(alike[0].calls):
                name, arguments, _ = alike[0].calls[step]
                reply = wire.encode(serve(name, wire.copy(arguments)))
                alike = [t for t in alike if [c.reply for c in t.calls[step : step + 1]] == [reply]]
                step += 1
        except (Wrong, Unserved):
            return _STUCK
        return Outcome(wire.copy(alike[0].answer)) if alike else _STUCK

    def close(self) -> None:
        """There is no process to end."""
