"""The life of a worker: one case after another, each with the student's modules loaded afresh."""

from __future__ import annotations

import _thread
import builtins
import gc
import marshal
import os
import sys
import time
from importlib import import_module
from types import FrameType
from typing import Any, NoReturn

from grader.worker import console, rules, wire
from grader.worker.failures import student_places
from grader.worker.job import Job
from grader.worker.mounting import mount_course
from grader.worker.protocol import (
    ASK,
    AT,
    IDLE,
    LOADING,
    NEXT,
    PRINTED,
    RELAYED,
    Order,
    Peer,
    Setup,
)
from grader.worker.signals import Handlers
from grader.worker.wire import OUT_OF_MEMORY

STACK_BYTES = 64 * 2**20
_HEARTBEAT_SECONDS = 0.25
_PERSONAL_FOLDERS = ("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP")
_PATCHED_MODULES = ("signal", "_multiprocessing", *(["pwd"] if sys.platform != "win32" else []))
_IDLE_LINE = wire.encode([IDLE])


def warm_up() -> None:
    """Import what nearly every solution does. This can start before the course has been read."""
    for module in ("collections", "copy", "heapq", "math", *_PATCHED_MODULES):
        import_module(module)


def preload(setup: Setup) -> None:
    """Import all that cases share."""
    sys.path[:] = setup.path
    mount_course(setup.root)
    if set(setup.imports) - {"numpy"}:
        import_module("grader.worker.libraries").load(setup.imports, setup.scratch)
    for module in (*setup.imports, *setup.preload):
        import_module(module)
    if setup.confinement:  # slow to import, which a class would pay for in every worker
        import_module("dataclasses")
    if "numpy" in sys.modules:
        import_module("numpy.random")


class _Channel:
    def __init__(self, incoming: Any, outgoing: int) -> None:
        self.incoming = incoming
        self._outgoing = open(outgoing, "wb")  # noqa: SIM115
        self._writing = _thread.allocate_lock()
        self._asking = _thread.allocate_lock()

    def write(self, line: bytes) -> None:
        with self._writing:
            self._outgoing.write(line)
            self._outgoing.flush()

    def read(self) -> Any:
        line = self.incoming.readline()
        if not line:
            os._exit(1)  # the judge is gone
        return wire.decode(line)

    def send(self, line: bytes) -> None:
        self.write(RELAYED + line)

    def receive(self) -> bytes:
        return bytes(self.incoming.readline())

    def ask(self, name: str, arguments: tuple[Any, ...]) -> Any:
        with self._asking:
            self.write(wire.encode([ASK, name, list(arguments)]))
            return None if name == NEXT else self.read()

    def on_load(self, file: str) -> None:
        self.write(wire.encode([LOADING, file]))

    def on_print(self, text: str) -> None:
        self.write(wire.encode([PRINTED, text]))


class _Pipes:
    def __init__(self, incoming: int, outgoing: int) -> None:
        self.receive = open(incoming, "rb").readline  # noqa: SIM115
        self._outgoing = open(outgoing, "wb")  # noqa: SIM115

    def send(self, line: bytes) -> None:
        self._outgoing.write(line)
        self._outgoing.flush()


def serve_cases(setup: Setup, incoming: Any, outgoing: int, *to_peer: int) -> NoReturn:
    """Run the cases that arrive on the channel. Raw writes go to file descriptor 2."""
    try:
        gc.enable()  # it was off while the libraries loaded, which makes no garbage
        os.chdir(setup.scratch)
        os.environ.update(dict.fromkeys(_PERSONAL_FOLDERS, setup.scratch))
        if tempfile := sys.modules.get("tempfile"):
            vars(tempfile)["tempdir"] = setup.scratch
        channel = _Channel(incoming, outgoing)
        rules.enforce(setup.readable, setup.scratch)
        work = _Work(setup, channel, _Pipes(*to_peer) if to_peer else channel)
        # A thread of its own gives student code the same ample stack on every system.
        _thread.stack_size(STACK_BYTES)
        work.handlers.thread = _thread.start_new_thread(work.run, ())
        work.report_whereabouts()
    except MemoryError:
        os._exit(OUT_OF_MEMORY)
    finally:
        os._exit(1)


class _Work:
    def __init__(self, setup: Setup, channel: _Channel, peer: Peer) -> None:
        self._setup, self._channel, self._peer = setup, channel, peer
        self.handlers = Handlers()
        self._job: Job | None = None

    def run(self) -> None:
        leave, channel = os._exit, self._channel  # student code may replace it
        try:
            order = Order(*channel.read())
            sources = marshal.load(channel.incoming)
            while self._perform(order._replace(sources=sources)):
                order = Order(*channel.read())
        except MemoryError:
            leave(OUT_OF_MEMORY)
        finally:
            leave(0)

    def _perform(self, order: Order) -> bool:
        """Whether the process is fit for another case."""
        channel = self._channel
        console.capture(channel.on_print)
        before = dict(vars(builtins)), dict(os.environ) if order.group else {}, _thread._count()
        path, hooks = list(sys.path), list(sys.meta_path)
        job = self._job = Job(order, self._setup.imports)
        last_word = job.perform(channel.ask, channel.on_load, self._peer)
        self._job = None
        is_clean = (
            bool(order.group)
            and not self.handlers.are_used
            and not (sys.gettrace() or sys.getprofile())
            and gc.isenabled()
            and before == (vars(builtins), dict(os.environ), _thread._count())
        )
        if is_clean:
            job.forget_modules()
            sys.path[:], sys.meta_path[:] = path, hooks
            os.chdir(self._setup.scratch)
            gc.collect()
        channel.write(_IDLE_LINE * is_clean + last_word)
        return is_clean

    def report_whereabouts(self) -> NoReturn:
        """Keep telling the judge where the code is, so that a time-out can point at the loop."""
        sleep = time.sleep
        while True:
            sleep(_HEARTBEAT_SECONDS)
            if job := self._job:
                stack = []
                frame: FrameType | None = sys._current_frames().get(self.handlers.thread)
                while frame:
                    stack.append((frame, frame.f_lineno))
                    frame = frame.f_back
                places = student_places(reversed(stack), job.files)
                del stack
                self._channel.write(wire.encode([AT, places]))
