"""Where operating systems differ: how a worker is started, and how its end reads.

This imports little, since it runs before the course is read, to let the worker start meanwhile.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from grader.worker.protocol import Setup

if TYPE_CHECKING:
    from grader.course.model import Limits

PACKAGE = os.path.realpath(os.path.join(__file__, "..", "..", ".."))
SINGLE_THREADED = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


class Exit(NamedTuple):
    code: int  # negative for a signal
    seconds: float  # of CPU
    output: bytes


class Worker(Protocol):
    """A process that runs cases."""

    def send(self, data: bytes) -> None:
        """Queue data for the worker. Never blocks."""

    def reply(self, data: bytes) -> None:
        """As `send`, to a worker that has read all else and waits for this."""

    def receive(self, timeout: float) -> bytes | None:
        """Some bytes from the worker; b"" once it is gone, and None if nothing came."""

    def cpu_seconds(self) -> float: ...

    def delayed_seconds(self) -> float:
        """How long it has waited for a processor."""

    def stop(self) -> Exit:
        """End it, and all that it started."""


class Launcher(Protocol):
    def prepare(self, setup: Setup) -> None: ...

    def start(self, limits: Limits, to_peer: Sequence[int] = ()) -> Worker:
        """`to_peer` is one of the pairs that `pipes` gave."""

    def warm(self) -> None:
        """Have a worker ready for the next `start`."""

    def pipes(self) -> tuple[Sequence[int], Sequence[int]]:
        """The ends of a line between two workers; none where the judge must relay it."""

    def close(self) -> None: ...


def worker_command(module: str, *arguments: str) -> list[str]:
    """-S keeps an editable install's paths out; the judge passes on those that are needed."""
    boot = (
        "import gc, sys; gc.disable(); "
        f"sys.path[:] = [{os.path.dirname(PACKAGE)!r}, *filter(None, sys.path)]; "
        f"import grader; del sys.path[0]; from grader.worker.{module} import main; main()"
    )
    return [sys.executable, "-S", "-X", "utf8", "-c", boot, *arguments]


def worker_environment(hash_seed: int) -> dict[str, str]:
    """Only what Python needs to start: the judge's own environment may hold secrets."""
    needed = ("SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME", "CONDA_PREFIX")
    tuning = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE", "PYTHONPYCACHEPREFIX")
    on_windows = ("PATH",) if sys.platform == "win32" else ()  # where conda's libraries are found
    return {
        **{name: os.environ[name] for name in needed + tuning + on_windows if name in os.environ},
        **SINGLE_THREADED,
        "MALLOC_ARENA_MAX": "1",
        "LOGNAME": "student",  # for getpass, as a confined worker cannot look its user up
        **dict.fromkeys(("HOME", "USERPROFILE"), os.devnull),  # until a case has its scratch folder
        "PYTHONHASHSEED": str(hash_seed),
    }


def describe_exit(code: int) -> str:
    import signal

    if code in (-signal.SIGSEGV, 0xC0000005, 0xC00000FD):  # the latter two are Windows's
        return "crashed Python (a segmentation fault)"
    if code < 0:
        return f"ended Python with signal {-code} ({signal.strsignal(-code)})"
    return f"ended Python with exit status {code} before it gave an answer"
