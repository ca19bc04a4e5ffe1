"""The life of the process that runs one case."""

from __future__ import annotations

import _thread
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
from grader.worker.protocol import ASK, AT, LOADING, RELAYED, Order, Peer, Setup
from grader.worker.signals import Handlers
from grader.worker.wire import OUT_OF_MEMORY

STACK_BYTES = 64 * 2**20
_HEARTBEAT_SECONDS = 0.25
_COMMON_MODULES = ("collections", "copy", "dataclasses", "functools", "heapq", "itertools", "math")
_PERSONAL_FOLDERS = ("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP")
_PATCHED_MODULES = ("signal", "_multiprocessing", *(["pwd"] if sys.platform != "win32" else []))


def warm_up() -> None:
    """Import what nearly every solution does. This can start before the course has been read."""
    for module in (*_COMMON_MODULES, *_PATCHED_MODULES):
        import_module(module)


def preload(setup: Setup) -> None:
    """Import all that cases share."""
    sys.path[:] = setup.path
    mount_course(setup.root)
    if set(setup.imports) - {"numpy"}:
        import_module("grader.worker.libraries").load(setup.imports, setup.scratch)
    for module in (*setup.imports, *setup.preload):
        import_module(module)
    if "numpy" in sys.modules:
        import_module("numpy.random")


class _Channel:
    def __init__(self, incoming: int, outgoing: int) -> None:
        self._incoming = open(incoming, "rb")  # noqa: SIM115
        self._outgoing = open(outgoing, "wb")  # noqa: SIM115
        self._writing = _thread.allocate_lock()
        self._asking = _thread.allocate_lock()

    def write(self, line: bytes) -> None:
        with self._writing:
            self._outgoing.write(line)
            self._outgoing.flush()

    def read(self) -> Any:
        line = self._incoming.readline()
        if not line:
            os._exit(1)  # the judge is gone
        return wire.decode(line)

    def read_order(self) -> Order:
        return Order(*self.read())._replace(**marshal.load(self._incoming))

    def send(self, line: bytes) -> None:
        self.write(RELAYED + line)

    def receive(self) -> bytes:
        return self._incoming.readline()

    def ask(self, name: str, arguments: tuple[Any, ...]) -> Any:
        with self._asking:
            self.write(wire.encode([ASK, name, list(arguments)]))
            return self.read()

    def on_load(self, file: str) -> None:
        self.write(wire.encode([LOADING, file]))


class _Pipes:
    def __init__(self, incoming: int, outgoing: int) -> None:
        self.receive = open(incoming, "rb").readline  # noqa: SIM115
        self._outgoing = open(outgoing, "wb")  # noqa: SIM115

    def send(self, line: bytes) -> None:
        self._outgoing.write(line)
        self._outgoing.flush()


def serve_case(setup: Setup, incoming: int, outgoing: int, *to_peer: int) -> NoReturn:
    """Run the case that arrives on the channel. Prints go to file descriptor 2."""
    try:
        gc.enable()  # it was off while the libraries loaded, which makes no garbage
        channel = _Channel(incoming, outgoing)
        order = channel.read_order()
        os.chdir(setup.scratch)
        os.environ.update(dict.fromkeys(_PERSONAL_FOLDERS, setup.scratch))
        if tempfile := sys.modules.get("tempfile"):
            vars(tempfile)["tempdir"] = setup.scratch
        job = Job(order, setup.imports)
        console.capture()
        rules.enforce(setup.readable, setup.scratch)
        # A thread of its own gives student code the same ample stack on every system.
        _thread.stack_size(STACK_BYTES)
        peer = _Pipes(*to_peer) if to_peer else channel
        handlers = Handlers()
        handlers.thread = _thread.start_new_thread(_work, (job, channel, peer))
        _report_whereabouts(handlers.thread, job, channel)
    except MemoryError:
        os._exit(OUT_OF_MEMORY)
    finally:
        os._exit(1)


def _work(job: Job, channel: _Channel, peer: Peer) -> None:
    leave = os._exit  # student code may replace it
    try:
        channel.write(job.perform(channel.ask, channel.on_load, peer))
    except MemoryError:
        leave(OUT_OF_MEMORY)
    finally:
        leave(0)


def _report_whereabouts(thread: int, job: Job, channel: _Channel) -> NoReturn:
    """Keep telling the judge where the code is, so that a time-out can point at the loop."""
    sleep, cpu_seconds, started = time.sleep, time.process_time, time.process_time()
    while True:
        sleep(_HEARTBEAT_SECONDS)
        stack = []
        frame: FrameType | None = sys._current_frames().get(thread)
        while frame:
            stack.append((frame, frame.f_lineno))
            frame = frame.f_back
        places = student_places(reversed(stack), job.files)
        del stack
        channel.write(wire.encode([AT, cpu_seconds() - started, places]))
