"""Confines a freshly forked worker, by a plan that the judge made. Linux only."""

import contextlib
import ctypes
import os
import resource
import signal
import sys
import zlib
from collections.abc import Iterable
from importlib.machinery import PathFinder
from typing import Any

from grader.worker import landlock

NOBODY = 65534
SPARE_THREADS = 512
OPEN_FILES = 256

_PR_SET_PDEATHSIG = 1
_PR_SET_DUMPABLE = 4
_PR_SET_SECCOMP = 22
_PR_SET_NO_NEW_PRIVS = 38
_SECCOMP_MODE_FILTER = 2
_INSTRUCTION_BYTES = 8


class _Program(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


class Confinement:
    """Made once in the fork server. Each child calls `enter`."""

    def __init__(self, plan: dict[str, Any], scratch: str) -> None:
        self._libc = ctypes.CDLL(None, use_errno=True)
        self._libc.prctl.argtypes = (ctypes.c_int, *[ctypes.c_ulong] * 4)
        code = bytes.fromhex(plan["filter"])
        self._program = _Program(len(code) // _INSTRUCTION_BYTES, code)
        self._jail: str | None = plan.get("jail")
        self._ruleset: int | None = None
        if not self._jail:
            self._ruleset = landlock.ruleset(
                zlib.decompress(plan["readable"]).split(b"\0"), os.fsencode(scratch)
            )
        _remember_listings()

    def enter(self) -> None:
        """Restrict this process for good. It must have one thread: others would stay free."""
        _yield_under_pressure()
        self._give_up_root()
        self._seal()

    def clean_up(self) -> None:
        """For the fork server's last moment, since a judge that was killed cannot do it."""
        if self._jail:
            import shutil

            shutil.rmtree(os.path.dirname(self._jail), ignore_errors=True)

    def _give_up_root(self) -> None:
        if self._jail:
            os.chroot(self._jail)
            os.chdir("/")
            os.setgroups([])
            os.setresgid(NOBODY, NOBODY, NOBODY)
            os.setresuid(NOBODY, NOBODY, NOBODY)
        elif os.geteuid() == 0:
            # Root ignores the limit on threads. File access stays root's, for a Python under its
            # home, and is Landlock's to narrow. The filter bars the way back to the saved uid.
            with contextlib.suppress(OSError):  # a user namespace may map no second uid
                os.setresuid(NOBODY, NOBODY, 0)
                self._libc.setfsuid(0)

    def _seal(self) -> None:
        self._prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)  # only now: a change of uid clears it
        self._prctl(_PR_SET_DUMPABLE, 0)
        self._prctl(_PR_SET_NO_NEW_PRIVS, 1)
        if self._ruleset is not None:
            landlock.restrict(self._ruleset)
        self._prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(self._program))

    def _prctl(self, option: int, first: int, second: int = 0) -> None:
        if self._libc.prctl(option, first, second, 0, 0) != 0:
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def pack_paths(paths: Iterable[os.PathLike[str]]) -> bytes:
    """Compressed, since a large install has thousands, and a plan travels in one packet."""
    return zlib.compress(b"\0".join(map(os.fsencode, paths)))


def _remember_listings() -> None:
    """Keep imports working from folders that hold a secret, which a worker may not list."""
    PathFinder.find_spec("a module that no folder holds")
    for folder in sys.path:
        finder = sys.path_importer_cache.get(folder)
        if hasattr(finder, "_fill_cache"):
            vars(finder)["_fill_cache"] = lambda: None


def _yield_under_pressure() -> None:
    """Be the first to go when memory runs out, and leave threads and files for everyone else."""
    with contextlib.suppress(OSError):  # some container runtimes have no such file
        score = os.open("/proc/self/oom_score_adj", os.O_WRONLY)
        try:
            os.write(score, b"1000")
        finally:
            os.close(score)
    # The limit counts all threads of the uid, so it starts from how many the machine has now.
    load = os.open("/proc/loadavg", os.O_RDONLY)
    threads = int(os.read(load, 200).split()[3].partition(b"/")[2]) + SPARE_THREADS
    os.close(load)
    for limit, most in ((resource.RLIMIT_NPROC, threads), (resource.RLIMIT_NOFILE, OPEN_FILES)):
        hard = resource.getrlimit(limit)[1]
        if hard == resource.RLIM_INFINITY or most < hard:
            resource.setrlimit(limit, (most, most))
