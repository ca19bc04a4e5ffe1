"""A warm process that forks the workers (Linux).

It never sees a case or a student's code, so its children share nothing, and it can serve any number
of submissions. It always waits on the judge's socket, so it notices at once when the judge is gone.
"""

from __future__ import annotations

import contextlib
import gc
import math
import os
import resource
import signal
import socket
import sys
from typing import TYPE_CHECKING, NoReturn

from grader.worker import child, wire
from grader.worker.folders import empty_folder
from grader.worker.protocol import Setup

if TYPE_CHECKING:
    from grader.worker.confinement import Confinement

PACKET_BYTES = 200_000


def main() -> None:
    control = socket.socket(fileno=int(sys.argv[1]))
    server, running = os.getpid(), set[int]()
    confinement, scratch = None, ""
    child.warm_up()
    try:
        if not (packet := control.recv(PACKET_BYTES)):
            return
        setup = Setup(*wire.decode(packet))
        scratch = setup.scratch
        try:
            child.preload(setup)
            if setup.confinement:
                from grader.worker.confinement import Confinement

                confinement = Confinement(setup.confinement, scratch)
        except Exception as error:
            control.send(wire.encode(f"{type(error).__name__}: {error}"))
            return
        base_bytes = _mapped_bytes()
        gc.freeze()  # or each child's first collection would copy every page
        control.send(wire.encode(None))
        while True:
            packet, pipes, _, _ = socket.recv_fds(control, PACKET_BYTES, 5)
            if not packet:
                return
            if pipes:
                if not (pid := os.fork()):
                    control.close()
                    _become_child(setup, confinement, pipes, base_bytes, *wire.decode(packet))
                for pipe in pipes:
                    os.close(pipe)
                running.add(pid)
                control.send(wire.encode(pid))
            else:
                running.remove(pid := wire.decode(packet))
                control.send(wire.encode(_end(pid)))
    except ConnectionError:
        pass  # the judge is gone
    finally:
        for pid in running if os.getpid() == server else ():
            _end(pid)
        # After a crash the judge starts another fork server, which needs the same folders.
        if os.getpid() == server and not sys.exc_info()[0]:
            with contextlib.suppress(OSError):  # a judge that was killed cannot do it
                empty_folder(scratch)
                os.rmdir(scratch)
            if confinement:
                confinement.clean_up()
        os._exit(0)


def _mapped_bytes() -> int:
    with open("/proc/self/statm", encoding="ascii") as statistics:
        return int(statistics.read().split()[0]) * resource.getpagesize()


def _become_child(
    setup: Setup,
    confinement: Confinement | None,
    pipes: list[int],
    base_bytes: int,
    seconds: float,
    memory_mb: int,
    disk_mb: int,
) -> NoReturn:
    incoming, outgoing, prints, *to_peer = pipes
    os.setpgid(0, 0)
    os.dup2(prints, 1)
    os.dup2(prints, 2)
    os.close(prints)
    for limit, value in (
        (resource.RLIMIT_CPU, math.ceil(seconds) + 1),
        (resource.RLIMIT_AS, base_bytes + child.STACK_BYTES + memory_mb * 2**20),
        (resource.RLIMIT_FSIZE, (disk_mb + 1) * 2**20),  # the judge watches the folder's total
        (resource.RLIMIT_CORE, 0),
    ):
        ceiling = resource.getrlimit(limit)[1]
        value = value if ceiling == resource.RLIM_INFINITY else min(value, ceiling)
        resource.setrlimit(limit, (value, value))
    if confinement:
        try:
            confinement.enter()
        except Exception as error:  # no case is read, so this counts as our fault
            os.write(2, f"cannot confine itself: {error}".encode())
            os._exit(1)
    child.serve_cases(setup, open(incoming, "rb"), outgoing, *to_peer)  # noqa: SIM115


def _end(pid: int) -> list[float]:
    """Kill a child and all that it started; return its exit code and CPU time."""
    os.kill(pid, signal.SIGKILL)
    with contextlib.suppress(ProcessLookupError):
        os.killpg(pid, signal.SIGKILL)
    _, status, usage = os.wait4(pid, 0)
    return [os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime]
