"""Workers forked from a fork server (Linux)."""

from __future__ import annotations

import _thread
import contextlib
import os
import select
import socket
import subprocess
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from grader.errors import UserError
from grader.judge.process.launcher import Exit, worker_command, worker_environment
from grader.judge.process.nearness import Nearness, threads_of
from grader.worker import wire
from grader.worker.protocol import Setup

if TYPE_CHECKING:
    from grader.course.model import Limits
    from grader.judge.sandbox.plan import Plan

_CHUNK = 2**16
_KEPT_OUTPUT = 64_000
_PATIENCE_SECONDS = 120


class ForkingLauncher:
    def __init__(self, hash_seed: int) -> None:
        self._hash_seed = hash_seed
        self._setup: Setup | None = None
        self._start_server()

    def _start_server(self) -> None:
        self._is_ready = False
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._control.settimeout(_PATIENCE_SECONDS)
        with theirs:
            self._server = subprocess.Popen(
                worker_command("fork_server", str(theirs.fileno())),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env=worker_environment(self._hash_seed),
                cwd="/",
                start_new_session=True,  # Ctrl-C is for the judge, which then cleans up
            )

    def prepare(self, setup: Setup) -> None:
        self._setup = setup
        self._control.send(wire.encode(setup))

    def prepare_confined(self, setup: Setup, plan: Plan) -> None:
        self._plan = plan  # its chroot must last as long as the fork server
        self.prepare(setup._replace(confinement=plan.for_worker))

    def _reply(self) -> Any:
        if not (packet := self._control.recv(_CHUNK)):
            raise ConnectionError("the fork server has ended")
        return wire.decode(packet)

    def warm(self) -> None:
        """The server is."""

    def pipes(self) -> tuple[Sequence[int], Sequence[int]]:
        there, back = os.pipe(), os.pipe()
        return (back[0], there[1]), (there[0], back[1])

    def start(self, limits: Limits, to_peer: Sequence[int] = ()) -> ForkedWorker:
        if self._server.poll() is not None and self._is_ready and self._setup:
            self.close()
            self._start_server()
            self.prepare(self._setup)
        (their_in, our_out), (our_in, their_out), (prints, their_prints) = (
            os.pipe() for _ in range(3)
        )
        theirs = [their_in, their_out, their_prints, *to_peer]
        try:
            if not self._is_ready and (failure := self._reply()):
                raise UserError(f"The worker cannot start: {failure}")
            self._is_ready = True
            socket.send_fds(
                self._control,
                [wire.encode([limits.seconds, limits.memory_mb, limits.disk_mb])],
                theirs,
            )
            return ForkedWorker(self, self._reply(), our_in, our_out, prints)
        except OSError as error:
            theirs += [our_in, our_out, prints]
            raise UserError(f"The worker cannot start: {error}.") from error
        finally:
            for pipe in theirs:
                os.close(pipe)

    def end_child(self, pid: int) -> tuple[int, float]:
        try:
            self._control.send(wire.encode(pid))
            code, seconds = self._reply()
        except OSError:  # unconfined code can kill the fork server; the next case gets a new one
            with contextlib.suppress(ProcessLookupError):
                os.killpg(pid, 9)
            self._server.kill()
            self._server.wait()
            return -9, 0
        return code, seconds

    def close(self) -> None:
        self._control.close()  # on which the fork server ends its child, and then itself
        if not self._is_ready:
            self._server.kill()
        self._server.wait()


class ForkedWorker:
    def __init__(
        self, launcher: ForkingLauncher, pid: int, incoming: int, outgoing: int, prints: int
    ) -> None:
        self._launcher = launcher
        self._pid = pid
        self._incoming, self._outgoing, self._prints = incoming, outgoing, prints
        self._unsent = bytearray()
        self._output = bytearray()
        self._nearness = Nearness(lambda: threads_of(pid))
        self._judge = f"self/task/{_thread.get_native_id()}"
        self._queued_before = _seconds_queued(self._judge)
        self._poll = select.poll()
        self._poll.register(incoming, select.POLLIN)
        self._poll.register(prints, select.POLLIN)
        os.set_blocking(outgoing, False)
        os.set_blocking(prints, False)

    def send(self, data: bytes) -> None:
        self._nearness.note_turn()
        was_idle = not self._unsent
        self._unsent += data
        if was_idle and not self._write_some():
            self._poll.register(self._outgoing, select.POLLOUT)

    reply = send

    def _write_some(self) -> bool:
        """Whether nothing is left to write."""
        try:
            del self._unsent[: os.write(self._outgoing, self._unsent)]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent.clear()
        return not self._unsent

    def receive(self, timeout: float) -> bytes | None:
        received = None
        if not (ready := self._poll.poll(timeout * 1000)):
            self._nearness.release()
        for pipe, _ in ready:
            if pipe == self._incoming:
                received = os.read(pipe, _CHUNK)
            elif self._write_some() if pipe == self._outgoing else not self._read_prints():
                self._poll.unregister(pipe)
        return received

    def _read_prints(self) -> bool:
        printed = os.read(self._prints, _CHUNK)
        self._output += printed[: _KEPT_OUTPUT - len(self._output)]
        return bool(printed)

    def cpu_seconds(self) -> float:
        with contextlib.suppress(OSError):
            return time.clock_gettime(~self._pid << 3 | 2)  # what clock_getcpuclockid() gives
        try:
            with open(f"/proc/{self._pid}/stat", "rb", buffering=0) as status:
                ticks = status.read().rpartition(b")")[2].split()[11:13]
        except OSError:
            return 0
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

    def delayed_seconds(self) -> float:
        """The judge's own waits count too, as a worker that calls it waits with it."""
        waits = (_seconds_queued(f"{self._pid}/task/{each}") for each in threads_of(self._pid))
        return max(waits, default=0) + max(0, _seconds_queued(self._judge) - self._queued_before)

    def stop(self) -> Exit:
        self._nearness.release()
        try:
            code, seconds = self._launcher.end_child(self._pid)
            with contextlib.suppress(BlockingIOError):
                self._read_prints()
            return Exit(code, seconds, bytes(self._output))
        finally:
            for pipe in (self._incoming, self._outgoing, self._prints):
                os.close(pipe)


def _seconds_queued(thread: str) -> float:
    try:
        with open(f"/proc/{thread}/schedstat", "rb") as counts:
            return int(counts.read().split()[1]) / 1e9
    except OSError:  # not every kernel keeps this count
        return 0
