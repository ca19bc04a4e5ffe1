"""Keeps the judge and its worker, together, within a container that is killed for using more."""

from __future__ import annotations

import resource
from functools import cached_property

import numpy
import psutil

from grader.course.model import Limits
from grader.judge.runner import Outcome, Runner, Serve
from grader.worker.child import STACK_BYTES
from grader.worker.protocol import Order

_MB = 2**20
_OTHERS = 64 * _MB  # the fork server, a worker's copy of it, the shell and the kernel's tables
_LEAST_ROOM = 48 * _MB


class Container:
    """Makes the judge raise MemoryError, which costs one case, where it would outgrow this."""

    def __init__(self, memory_mb: int) -> None:
        self._bytes = memory_mb * _MB
        # BLAS maps its buffer on first use, and ends the process if it cannot.
        numpy.ones((256, 256)) @ numpy.ones((256, 256))
        self.set_aside(0)

    def set_aside(self, worker_bytes: int) -> None:
        used = psutil.Process().memory_info()
        room = max(self._bytes - _OTHERS - worker_bytes - used.rss, _LEAST_ROOM)
        hard = resource.getrlimit(resource.RLIMIT_AS)[1]
        most = used.vms + room if hard == resource.RLIM_INFINITY else min(used.vms + room, hard)
        resource.setrlimit(resource.RLIMIT_AS, (most, hard))


class SharingRunner:
    """Leaves a worker all that it was promised while it lives. Checks run after it has ended."""

    def __init__(self, runner: Runner, container: Container) -> None:
        self._runner, self._container = runner, container

    @cached_property
    def _libraries(self) -> int:
        """What the fork server has loaded, beyond the small one that `_OTHERS` allows for."""
        sizes = (child.memory_info().rss for child in psutil.Process().children())
        return max(0, max(sizes, default=0) - _OTHERS // 2)

    def run(self, order: Order, limits: Limits, serve: Serve, until: float) -> Outcome:
        self._container.set_aside(self._libraries + limits.memory_mb * _MB + STACK_BYTES)
        try:
            return self._runner.run(order._replace(group=""), limits, serve, until)
        finally:
            self._container.set_aside(0)

    def close(self) -> None:
        self._runner.close()
