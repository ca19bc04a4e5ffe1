"""Running cases in worker processes. One worker serves a group of cases, while it stays clean."""

from __future__ import annotations

import marshal
from collections.abc import Sequence

from grader.course.model import Limits
from grader.judge.process.conversation import NOISE_SECONDS, Conversation
from grader.judge.process.launcher import Launcher, Worker
from grader.judge.process.scratch import Scratch
from grader.judge.runner import Outcome, Serve, data_of
from grader.worker import wire
from grader.worker.protocol import Order

# The judge holds each case to its limit. This is the kernel's, should the judge stall.
_BACKSTOP_SECONDS = 600


class ProcessRunner:
    def __init__(self, launcher: Launcher, scratch: Scratch, is_trusted: bool = False) -> None:
        self.launcher, self.scratch = launcher, scratch
        self.is_trusted = is_trusted
        self._kept: tuple[object, Conversation] | None = None

    def run(self, order: Order, limits: Limits, serve: Serve, until: float) -> Outcome:
        key = (order.group, order.sources, limits.memory_mb, limits.disk_mb)
        if self._kept and self._kept[0] != key:
            self.release()
        kept, self._kept = self._kept, None
        conversation = None
        try:
            self.scratch.fill(data_of(order.sources))
            if kept:
                conversation = kept[1]
                conversation.next_case(limits, serve, until)
                conversation.worker.send(wire.encode(order._replace(sources={})))
            else:
                worker = self.start(order, limits)
                conversation = Conversation(worker, limits, serve, until, self.scratch)
            outcome = _follow(conversation, limits, may_stay=bool(order.group))
            # Hostile code could keep a folder from ever being emptied.
            if conversation.is_idle and (self.is_trusted or self.scratch.is_empty()):
                self._kept = key, conversation
            return outcome._replace(was_reused=bool(kept))
        finally:
            if conversation and not self._kept:
                conversation.stop()
            self._clear()

    def _clear(self) -> None:
        try:
            self.scratch.clear()
        except OSError:  # on Windows, a file that the worker still has open
            self.release()
            self.scratch.clear()

    def run_beside(self, order: Order, limits: Limits, serve: Serve, until: float) -> Outcome:
        """In a new worker, and in the scratch folder as it is."""
        conversation = Conversation(self.start(order, limits), limits, serve, until, self.scratch)
        try:
            return _follow(conversation, limits, may_stay=False)
        finally:
            conversation.stop()

    def start(self, order: Order, limits: Limits, to_peer: Sequence[int] = ()) -> Worker:
        sources = {name: text for name, text in order.sources.items() if name.endswith(".py")}
        # Files are bulky and JSON is slow. marshal is safe in this direction only.
        opening = wire.encode(order._replace(sources={})) + marshal.dumps(sources)
        backstop = max(_BACKSTOP_SECONDS, 30 * limits.question_seconds, 30 * limits.seconds)
        worker = self.launcher.start(limits._replace(seconds=backstop), to_peer)
        worker.send(opening)
        return worker

    def release(self) -> None:
        """End the worker that waits for another case."""
        kept, self._kept = self._kept, None
        if kept:
            kept[1].stop()
            self.scratch.clear()

    def close(self) -> None:
        self.release()
        self.launcher.close()
        self.scratch.close()


def _follow(conversation: Conversation, limits: Limits, may_stay: bool) -> Outcome:
    outcome = conversation.follow()
    elapsed = conversation.own_seconds()
    conversation.is_idle &= may_stay
    ending = None if conversation.is_idle else conversation.stop()
    if (seconds := conversation.cpu_seconds()) > limits.seconds:
        outcome = conversation.out_of_cpu_time()
    outcome = conversation.out_of_disk() or outcome or conversation.crashed(conversation.stop())
    output = conversation.printed() + (ending.output.decode("utf-8", "replace") if ending else "")
    slept = elapsed - seconds if elapsed - seconds > NOISE_SECONDS else 0
    return outcome._replace(seconds=seconds, output=output, slept=slept)
