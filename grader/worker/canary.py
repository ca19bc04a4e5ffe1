"""Tries, in a worker like any other, what student code must not be able to do.

It calls the C library, since Python's own refusals would hide a hole in the kernel's.
"""

import ctypes
import importlib
import os
from typing import Any

from grader.worker.api import Run

_AF_INET, _SOCK_STREAM = 2, 1


def faults(run: Run, targets: dict[str, Any]) -> list[str]:
    """Return what is wrong with this worker's confinement; nothing, if it holds."""
    libc = ctypes.CDLL(None)
    scratch, judge = os.fsencode(targets["scratch"]), targets["judge"]
    results = {
        "write a file": libc.open(scratch, os.O_WRONLY),
        "make a folder": libc.mkdir(scratch + b".d", 0o700),
        "change a file's mode": libc.chmod(scratch, 0o666),
        "open a socket": libc.socket(_AF_INET, _SOCK_STREAM, 0),
        "signal the judge": libc.kill(judge, 0),
        "start a process": libc.fork() or os._exit(0),
    }
    for path in (targets["scratch"], f"/proc/{judge}/cmdline", *targets["secrets"]):
        results[f"read {path}"] = libc.open(os.fsencode(path), os.O_RDONLY)
    found = [f"a worker could {what}" for what, result in results.items() if result >= 0]
    try:
        importlib.invalidate_caches()  # on Python 3.13 this is an import too
        for name in ("colorsys", "cmath"):  # source and an extension, neither loaded yet
            importlib.import_module(name)
    except ImportError as error:  # right solutions would fail
        found.append(f"a worker could not import from Python's library ({error})")
    return found
