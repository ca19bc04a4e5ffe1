"""Workers started afresh (macOS and Windows).

With no limits in the kernel, the judge watches time and memory itself. Once a worker has been
used up, the next one starts while the present one runs.
"""

from __future__ import annotations

import contextlib
import os
import queue
import subprocess
import threading
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from grader.errors import UserError
from grader.judge.process.launcher import Exit, worker_command, worker_environment
from grader.judge.process.nearness import Nearness, threads_of
from grader.judge.process.starvation import Starvation
from grader.worker import wire
from grader.worker.protocol import Setup

if TYPE_CHECKING:
    from grader.course.model import Limits

_CHUNK, _MOST_CHUNKS = 2**16, 64
_PIPE_BYTES = 4096  # what a pipe holds on every system
_KEPT_OUTPUT = 64_000
_WATCH_SECONDS = 0.05
_PATIENCE_SECONDS = 300
_LOAD_SECONDS = 0.5


class SpawningLauncher:
    def __init__(self, hash_seed: int) -> None:
        self._hash_seed = hash_seed
        self._setup = b""
        self._started = 0
        self._next: SpawnedWorker | None = SpawnedWorker(hash_seed)

    def prepare(self, setup: Setup) -> None:
        assert self._next
        self._setup = wire.encode(setup)
        self._next.send(self._setup)

    def warm(self) -> None:
        if not self._next:
            self._next = SpawnedWorker(self._hash_seed)
            self._next.send(self._setup)

    def pipes(self) -> tuple[Sequence[int], Sequence[int]]:
        return (), ()

    def start(self, limits: Limits, to_peer: Sequence[int] = ()) -> SpawnedWorker:
        self.warm()
        assert self._next
        self._next.begin(limits.memory_mb)
        worker, self._next = self._next, None
        self._started += 1
        if self._started > 2:
            self.warm()
        return worker

    def close(self) -> None:
        if self._next:
            self._next.stop()
            self._next = None


class SpawnedWorker:
    def __init__(self, hash_seed: int) -> None:
        pipe = subprocess.PIPE
        self._process: Any = subprocess.Popen(
            worker_command("spawned"),
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            env=worker_environment(hash_seed),
            start_new_session=True,
        )
        self._family: list[Any] = []
        self._received: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._unsent: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._output = bytearray()
        self._seconds = self._seconds_before = self._watched_at = 0.0
        self._starvation = Starvation()
        self._load: tuple[float, float, float] | None = None
        self._is_stopped = self._is_too_large = False
        # From the start, as a library that prints while it loads would fill its pipe and wait.
        works = (self._read_channel, self._read_prints, self._write_channel)
        self._threads = [threading.Thread(target=work, daemon=True) for work in works]
        for thread in self._threads:
            thread.start()
        ours = [thread.native_id or 0 for thread in self._threads]
        self._nearness = Nearness(lambda: [*ours, *threads_of(self._process.pid)])

    def begin(self, memory_mb: int) -> None:
        """Wait until it has loaded the libraries, whose time and memory are not the student's."""
        import psutil  # by now the worker is starting, and this takes as long

        greeting = b""
        with contextlib.suppress(queue.Empty):
            while b"\n" not in greeting and (more := self._received.get(True, _PATIENCE_SECONDS)):
                greeting += more
        if not greeting:
            cause = self.stop().output.decode("utf-8", "replace")[-2000:]
            raise UserError(f"The worker cannot start: {cause or 'it gave no sign of life.'}")
        if failure := wire.decode(greeting):
            raise UserError(f"The worker cannot start: {failure}")
        self._family = [psutil.Process(self._process.pid)]
        if psutil.WINDOWS:  # in a venv, the process that we started only launches the real one
            self._family += self._family[0].children(recursive=True)
        self._seconds_before = self.cpu_seconds()
        self._seconds, self._most_bytes = 0, self._bytes() + memory_mb * 2**20
        self._watched_at = time.monotonic()
        self._output.clear()

    def _read_channel(self) -> None:
        while not self._is_stopped:
            self._received.put(chunk := self._process.stdout.read1(_CHUNK))
            if not chunk:
                return
            while self._received.qsize() > _MOST_CHUNKS and not self._is_stopped:
                time.sleep(0.001)

    def _read_prints(self) -> None:
        while printed := self._process.stderr.read1(_CHUNK):
            self._output += printed[: _KEPT_OUTPUT - len(self._output)]

    def _write_channel(self) -> None:
        with contextlib.suppress(OSError), self._process.stdin as channel:
            while data := self._unsent.get():
                channel.write(data)
                channel.flush()

    def _total(self, measure: Any) -> Any:
        import psutil

        total = 0
        for process in self._family:
            with contextlib.suppress(psutil.Error):
                total += measure(process)
        return total

    def _bytes(self) -> int:
        return int(self._total(lambda process: process.memory_info().rss))

    def cpu_seconds(self) -> float:
        seconds = self._total(lambda process: sum(process.cpu_times()[:2]))
        self._seconds = max(self._seconds, seconds - self._seconds_before)
        return self._seconds

    def send(self, data: bytes) -> None:
        self._nearness.note_turn()
        self._unsent.put(data)

    def reply(self, data: bytes) -> None:
        """What fits in the empty pipe cannot block, and so needs no turn of another thread."""
        if len(data) > _PIPE_BYTES:
            self.send(data)
            return
        self._nearness.note_turn()
        with contextlib.suppress(OSError, ValueError):  # it has ended
            os.write(self._process.stdin.fileno(), data)

    def receive(self, timeout: float) -> bytes | None:
        if time.monotonic() > self._watched_at + _WATCH_SECONDS:
            self._watched_at = time.monotonic()
            self._note_load()
            if self._bytes() > self._most_bytes:
                self._is_too_large = True
                return b""
        try:
            return self._received.get(timeout=min(timeout, _WATCH_SECONDS))
        except queue.Empty:
            self._nearness.release()
            return None

    def _note_load(self) -> None:
        import psutil

        if self._load and time.monotonic() < self._load[0] + _LOAD_SECONDS:
            return
        load = (time.monotonic(), self.cpu_seconds(), psutil.cpu_times().idle)
        if self._load:
            self._starvation.note(*(now - before for now, before in zip(load, self._load)))
        self._load = load

    def delayed_seconds(self) -> float:
        return self._starvation.seconds

    def stop(self) -> Exit:
        self._nearness.release()
        if self._family:
            self.cpu_seconds()
        self._is_stopped = True
        self._total(lambda process: process.kill() or 0) if self._family else self._process.kill()
        code = int(self._process.wait() or 0)
        self._unsent.put(b"")
        for thread in self._threads:
            thread.join(timeout=1)
        if not any(thread.is_alive() for thread in self._threads):
            for stream in (self._process.stdout, self._process.stderr):
                stream.close()
        code = wire.OUT_OF_MEMORY if self._is_too_large else code
        return Exit(code, self._seconds, bytes(self._output))
