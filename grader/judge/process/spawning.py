"""Workers started afresh for each case (macOS and Windows).

With no limits in the kernel, the judge watches time and memory itself. The next worker starts while
the present one runs.
"""

from __future__ import annotations

import contextlib
import queue
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence

import psutil

from grader.course.model import Limits
from grader.errors import UserError
from grader.judge.process.launcher import Exit, worker_command, worker_environment
from grader.worker import wire
from grader.worker.protocol import Setup

_CHUNK = 2**16
_KEPT_OUTPUT = 64_000
_WATCH_SECONDS = 0.02


class SpawningLauncher:
    def __init__(self, hash_seed: int) -> None:
        self._hash_seed = hash_seed
        self._setup = ""
        self._next: SpawnedWorker | None = None

    def prepare(self, setup: Setup) -> None:
        self._setup = wire.encode(setup).decode("ascii").strip()
        self._next = SpawnedWorker(self._setup, self._hash_seed)

    def pipes(self) -> tuple[Sequence[int], Sequence[int]]:
        return (), ()

    def start(self, limits: Limits, to_peer: Sequence[int] = ()) -> SpawnedWorker:
        assert self._next, "prepare() comes first"
        self._next.begin(limits.seconds, limits.memory_mb)
        worker, self._next = self._next, SpawnedWorker(self._setup, self._hash_seed)
        return worker

    def close(self) -> None:
        if self._next:
            self._next.stop()
            self._next = None


class SpawnedWorker:
    def __init__(self, setup: str, hash_seed: int) -> None:
        pipe = subprocess.PIPE
        self._process = psutil.Popen(
            worker_command("spawned", setup),
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            env=worker_environment(hash_seed),
            cwd=tempfile.gettempdir(),
            start_new_session=True,
        )
        self._family: list[psutil.Process] = [self._process]
        self._received: queue.Queue[bytes] = queue.Queue(maxsize=16)
        self._unsent: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._output = bytearray()
        self._threads: list[threading.Thread] = []
        self._seconds = self._seconds_before = self._watched_at = 0.0
        self._is_stopped = self._is_too_large = False

    def begin(self, seconds: float, memory_mb: int) -> None:
        """Wait until it has loaded the libraries, whose time and memory are not the student's."""
        greeting = self._process.stdout.readline()
        if (
            failure := wire.decode(greeting)
            if greeting
            else self._process.stderr.read().decode("utf-8", "replace") or "it ended"
        ):
            raise UserError(f"The worker cannot start: {failure}")
        # In a venv on Windows, the process that we started only launches the real one.
        self._family += self._process.children(recursive=True)
        self._seconds_before, memory = self._usage()
        self._most_seconds, self._most_bytes = seconds + 1, memory + memory_mb * 2**20
        self._watched_at = time.monotonic()
        for work in (self._read_channel, self._read_prints, self._write_channel):
            self._threads.append(threading.Thread(target=work, daemon=True))
            self._threads[-1].start()

    def _read_channel(self) -> None:
        while not self._is_stopped:
            self._received.put(chunk := self._process.stdout.read1(_CHUNK))
            if not chunk:
                return

    def _read_prints(self) -> None:
        while printed := self._process.stderr.read1(_CHUNK):
            self._output += printed[: _KEPT_OUTPUT - len(self._output)]

    def _write_channel(self) -> None:
        with contextlib.suppress(OSError), self._process.stdin as channel:
            while data := self._unsent.get():
                channel.write(data)
                channel.flush()

    def _usage(self) -> tuple[float, int]:
        seconds, memory = 0.0, 0
        for process in self._family:
            with contextlib.suppress(psutil.Error):
                seconds += sum(process.cpu_times()[:2])
                memory += process.memory_info().rss
        self._seconds = max(self._seconds, seconds - self._seconds_before) if self._threads else 0
        return seconds, memory

    def send(self, data: bytes) -> None:
        self._unsent.put(data)

    def receive(self, timeout: float) -> bytes | None:
        if time.monotonic() > self._watched_at + _WATCH_SECONDS:
            self._watched_at = time.monotonic()
            self._is_too_large = self._usage()[1] > self._most_bytes
            if self._is_too_large or self._seconds > self._most_seconds:
                return b""
        try:
            return self._received.get(timeout=min(timeout, _WATCH_SECONDS))
        except queue.Empty:
            return None

    def cpu_seconds(self) -> float:
        return self._seconds  # as `receive` last saw it

    def delayed_seconds(self) -> float:
        return 0

    def stop(self) -> Exit:
        self._usage()
        self._is_stopped = True
        with contextlib.suppress(psutil.Error):
            self._family += self._process.children(recursive=True)
        for process in self._family:
            with contextlib.suppress(psutil.Error):
                process.kill()
        code = int(self._process.wait() or 0)
        self._unsent.put(b"")
        while not self._received.empty():
            self._received.get()
        for thread in self._threads:
            thread.join(timeout=1)
        if not any(thread.is_alive() for thread in self._threads):
            for stream in (self._process.stdin, self._process.stdout, self._process.stderr):
                stream.close()
        code = wire.OUT_OF_MEMORY if self._is_too_large else code
        return Exit(code, self._seconds, bytes(self._output))
