"""Running a case in a worker process of its own."""

from __future__ import annotations

import marshal
from collections.abc import Sequence

from grader.course.model import Limits
from grader.judge.process.compiling import compiled
from grader.judge.process.conversation import NOISE_SECONDS, Conversation
from grader.judge.process.launcher import Launcher, Worker
from grader.judge.process.scratch import Scratch
from grader.judge.runner import Outcome, Serve, data_of
from grader.worker import wire
from grader.worker.protocol import Order


class ProcessRunner:
    def __init__(self, launcher: Launcher, scratch: Scratch, is_trusted: bool = False) -> None:
        self.launcher, self.scratch = launcher, scratch
        self._is_trusted = is_trusted

    def run(self, order: Order, limits: Limits, serve: Serve, until: float) -> Outcome:
        try:
            self.scratch.fill(data_of(order.sources))
            return self.run_beside(order, limits, serve, until)
        finally:
            self.scratch.clear()

    def run_beside(self, order: Order, limits: Limits, serve: Serve, until: float) -> Outcome:
        """In the scratch folder as it is."""
        worker = self.start(order, limits)
        conversation = Conversation(worker, limits, serve, until, self.scratch)
        try:
            outcome = conversation.follow()
            elapsed = conversation.own_seconds()
        finally:
            ending = worker.stop()
        if ending.seconds > limits.seconds:
            outcome = conversation.out_of_cpu_time()
        outcome = conversation.out_of_disk() or outcome or conversation.crashed(ending)
        output = ending.output.decode("utf-8", "replace")
        slept = elapsed - ending.seconds
        slept = slept if slept > NOISE_SECONDS else 0
        return outcome._replace(seconds=ending.seconds, output=output, slept=slept)

    def start(self, order: Order, limits: Limits, to_peer: Sequence[int] = ()) -> Worker:
        sources = {name: text for name, text in order.sources.items() if name.endswith(".py")}
        # Files are bulky and JSON is slow. marshal is safe in this direction only.
        files = {"sources": sources, "code": compiled(sources) if self._is_trusted else {}}
        opening = wire.encode(order._replace(sources={})) + marshal.dumps(files)
        worker = self.launcher.start(limits, to_peer)
        worker.send(opening)
        return worker

    def close(self) -> None:
        self.launcher.close()
        self.scratch.close()
