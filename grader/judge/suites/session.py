"""One run of pytest in a worker, beside the worker that holds the code under test."""

from __future__ import annotations

import math
import time
from collections.abc import Mapping
from contextlib import ExitStack
from typing import Any

from grader.api.kind import Wrong
from grader.api.shapes import conform
from grader.course.model import Limits
from grader.judge.in_process import InProcessRunner
from grader.judge.process.conversation import NOISE_SECONDS, WATCH_SECONDS, Conversation
from grader.judge.process.runner import ProcessRunner
from grader.judge.runner import Outcome, Unserved, data_of, failure_of
from grader.worker.protocol import (
    ERROR,
    FAILED,
    GRADER_ERROR,
    NOT_IMPLEMENTED,
    PASSED,
    RELAYED,
    SKIPPED,
    Failure,
    Order,
    Place,
)
from grader.worker.tester.suite import Ending, Found, Suite

TESTER = "grader.worker.tester.session.run_tests"
SUBJECT = "grader.worker.bridge.subject.serve"
_SCRIPT = "grader.worker.scripts.run_script"
_MOST_TESTS = 10_000
_ENDING = tuple[str, str, str, str, str, str, str, list[Place], str, float | None, bool]
_FOUND = tuple[str, str, str, float | None, bool]
_STATUSES = (PASSED, FAILED, ERROR, NOT_IMPLEMENTED, SKIPPED, GRADER_ERROR)


class _Over(Exception):
    """The present test ends so, and the session with it."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class _Side(Conversation):
    """Passes on what is for the other worker, where the two have no pipe of their own."""

    other: _Side
    has_turn = False

    def hear_line(self, line: bytes) -> Outcome | None:
        if not line.startswith(RELAYED):
            return super().hear_line(line)
        self.other.worker.send(line[1:] + b"\n")
        self.has_turn, self.other.has_turn = False, True
        return None


class Session:
    def __init__(
        self, suite: Suite, sources: Mapping[str, bytes], limits: Limits, seed: int, until: float
    ) -> None:
        self._suite, self._sources, self._limits = suite, sources, limits
        self._seed, self._until = seed, until
        self.nodes: list[str] | None = None  # what was collected, in the order that it runs
        self.found: list[Found] = []
        # By node; by file for one that could not be imported; under "" if none could.
        self.outcomes: dict[str, Outcome] = {}
        self.unverified: set[str] = set()
        self._sides: list[_Side] = []
        self._ended = 0
        self._spent = 0.0
        self._begin_test()

    def _begin_test(self) -> None:
        self._began, self._script_seconds = time.monotonic(), 0.0
        self._script_crash: Failure | None = None
        for side in self._sides:
            side.begin_again()

    def run(self, runner: ProcessRunner | InProcessRunner) -> None:
        self._runner = runner
        try:
            if isinstance(runner, ProcessRunner):
                self._run_apart(runner)
            else:
                order = Order(TESTER, self._suite, seed=self._seed, sources=self._sources)
                self._finish(runner.run(order, self._limits, self._serve, self._until))
        except _Over as over:
            running = self.nodes[self._ended :][:1] if self.nodes is not None else [""]
            self.outcomes.update(dict.fromkeys(running, over.outcome))

    def _finish(self, outcome: Outcome) -> None:
        if outcome.failure or self.nodes is None or self._ended < len(self.nodes):
            cause = outcome.output.strip()[-300:]
            status = ERROR if self._suite.is_secret else GRADER_ERROR
            failure = Failure(status, "pytest", f"pytest stopped early. {cause}")
            raise _Over(Outcome(failure=outcome.failure or failure))

    def _run_apart(self, runner: ProcessRunner) -> None:
        suite, limits = self._suite, self._limits
        provided = {f"{name}.py": self._sources[f"{name}.py"] for name in suite.provided}
        about = {"provided": suite.provided, "is_secret": suite.is_secret}
        orders = (
            Order(TESTER, suite, seed=self._seed, sources=provided),
            Order(SUBJECT, about, seed=self._seed, sources=self._sources),
        )
        with ExitStack() as stack:
            runner.release()
            stack.callback(runner.scratch.clear)
            runner.scratch.fill(data_of(self._sources) if suite.is_secret else self._sources)
            for order, ends, serve in zip(orders, runner.launcher.pipes(), (self._serve, _none)):
                worker = runner.start(order, limits, ends)
                self._sides.append(_Side(worker, limits, serve, self._until, runner.scratch))
                stack.callback(self._sides[-1].stop)
            tester, subject = self._sides
            tester.other, subject.other = subject, tester
            tester.student_code_ran = suite.is_secret
            tester.has_cpu_limit = False
            try:
                self._follow(tester, subject)
            except _Over as over:
                over.outcome = over.outcome._replace(seconds=subject.cpu_seconds())
                if not over.outcome.output and not suite.is_secret:
                    printed = subject.printed() + subject.stop().output.decode("utf-8", "replace")
                    over.outcome = over.outcome._replace(output=printed)
                raise

    def _follow(self, tester: _Side, subject: _Side) -> None:
        watched = time.monotonic()
        while True:
            if outcome := self._listen(subject if subject.has_turn else tester, WATCH_SECONDS):
                return self._finish(outcome)
            if time.monotonic() < watched + WATCH_SECONDS:
                continue
            watched = time.monotonic()
            self._listen(subject, 0)
            if outcome := self._listen(tester, 0):
                return self._finish(outcome)
            if tester.seconds_left(subject) <= 0:
                raise _Over((subject if subject.student_code_ran else tester).out_of_time())

    def _listen(self, side: _Side, seconds: float) -> Outcome | None:
        """The tests' last word, if it came."""
        try:
            outcome = side.listen(seconds)
        except EOFError:
            raise _Over(side.crashed(side.stop())) from None
        if outcome and side is self._sides[1]:
            raise _Over(outcome if outcome.failure else side.garbled())
        if outcome and outcome.failure and outcome.failure.reason == "disk":
            raise _Over(outcome)
        return outcome

    def _serve(self, name: str, arguments: list[Any]) -> Any:
        """A student may have written the tests, so nothing is taken on trust."""
        try:
            match name, arguments:
                case "ready", []:
                    self._begin_test()
                case "collected", [list(nodes), list(found), list(errors)] if self.nodes is None:
                    self.nodes = conform(nodes[:_MOST_TESTS], list[str])
                    self.found = [Found(*conform(each, _FOUND)) for each in found]
                    for ending in map(_ending, reversed(errors)):
                        self.outcomes[ending.node] = self._outcome(ending)
                    self._begin_test()
                case "ended", [ending] if self.nodes and self._ended < len(self.nodes):
                    self._record(self.nodes[self._ended], _ending(ending))
                case "script", [dict(given)]:
                    return self._run_script(given)
                case "broken", [_]:
                    self._hear_last_words()
                case _:
                    raise Unserved(name[:40])
        except Wrong as wrong:
            raise Unserved(wrong.message) from None
        return None

    def _hear_last_words(self) -> None:
        subject, until = self._sides[1], time.monotonic() + 10 * WATCH_SECONDS
        while time.monotonic() < until:
            self._listen(subject, WATCH_SECONDS)
        raise _Over(subject.garbled())

    def _record(self, node: str, ending: Ending) -> None:
        outcome = self._outcome(ending)
        if self._sides and outcome.failure and (full := self._sides[1].out_of_disk()):
            raise _Over(full)
        if self._sides and outcome.seconds > self._limits.seconds:
            raise _Over(self._sides[1].out_of_cpu_time())
        self.outcomes[node] = outcome
        self.unverified.update([node] * ending.is_unverified)
        self._ended += 1
        self._spent += outcome.seconds + outcome.slept
        self._begin_test()
        if self._spent > self._limits.question_seconds and self._ended < len(self.nodes or ()):
            raise _Over(Outcome(failure=Failure(SKIPPED, "budget", "")))

    def _outcome(self, ending: Ending) -> Outcome:
        failure = None if ending.status == PASSED else Failure(*ending[1:8])
        if failure and failure.status != GRADER_ERROR and self._script_crash:
            failure = self._script_crash  # it says more than what the test made of it
        seconds, slept = self._script_seconds, 0.0
        if self._sides:
            tester, subject = self._sides
            seconds += (own := subject.cpu_seconds())
            if time.monotonic() > self._began + NOISE_SECONDS:
                slept = tester.own_seconds() - subject.delayed_seconds()
                slept -= own + tester.cpu_seconds()
        slept = slept if slept > NOISE_SECONDS else 0
        return Outcome(ending.points, failure, seconds, ending.output, slept)

    def _run_script(self, given: dict[str, Any]) -> Any:
        order = Order(_SCRIPT, given, seed=self._seed, sources=self._sources)
        outcome = self._runner.run_beside(order, self._limits, _none, self._until)
        self._script_seconds += outcome.seconds
        if outcome.failure:
            raise _Over(outcome)
        try:
            done = conform(outcome.answer, dict[str, object])
            parts = [done.get(key) for key in ("stdout", "stderr", "status", "crash")]
            stdout, stderr, status, crash = conform(parts, tuple[bytes, bytes, int, object])
            crash = crash and conform(crash, tuple[str, str, str, str, str, str, list[Place]])
        except Wrong as wrong:
            raise _Over(Outcome(failure=failure_of(wrong))) from None
        self._script_crash = Failure(ERROR, *crash[1:]) if crash else None
        return {"stdout": stdout, "stderr": stderr, "status": status}


def _ending(data: Any) -> Ending:
    try:
        ending = Ending(*conform(data, _ENDING))
    except Wrong:  # its frames are the word of the code under test
        ending = Ending(
            *conform([*data[:7], [], *data[8:]] if type(data) is tuple else data, _ENDING)
        )
    if ending.status not in _STATUSES or not math.isfinite(ending.points or 0):
        raise Unserved("an unknown ending")
    return ending


def _none(name: str, arguments: list[Any]) -> Any:
    raise Unserved(name[:40])
