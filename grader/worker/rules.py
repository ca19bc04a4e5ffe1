"""What student code may not do, refused in Python with the same words on every machine.

This tells an honest student early. It stops no attacker: the kernel's confinement does that.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from typing import Any, NoReturn

_WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
_FORBIDDEN = {
    event: activity
    for activity, events in {
        "write or change files": "os.chmod os.chown os.link os.mkdir os.remove os.rename os.rmdir "
        "os.symlink os.truncate os.utime",
        "use the network": "socket.__new__ socket.getaddrinfo socket.gethostbyname",
        "start other programs": "os.exec os.fork os.forkpty os.posix_spawn os.spawn os.startfile "
        "os.system subprocess.Popen _winapi.CreateProcess",
        "signal other programs": "os.kill os.killpg",
        "change its limits": "resource.prlimit resource.setrlimit",
    }.items()
    for event in events.split()
}


class Forbidden(PermissionError):
    def __init__(self, activity: str) -> None:
        super().__init__(f"graded code may not {activity}")


def _refuse_pipe() -> NoReturn:
    raise Forbidden("open pipes to other programs")


def enforce(readable: Mapping[str, bool]) -> None:
    """`readable` says of folders whether they may be read. The innermost one decides."""
    folders = sorted(
        ((os.path.join(os.path.normcase(f), ""), allowed) for f, allowed in readable.items()),
        key=lambda entry: -len(entry[0]),
    )

    def may_read(path: Any) -> bool:
        real = os.path.normcase(os.path.realpath(os.fsdecode(path))) + os.sep
        return next((allowed for folder, allowed in folders if real.startswith(folder)), False)

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _FORBIDDEN:
            raise Forbidden(_FORBIDDEN[event])
        if event == "open":
            path, _, flags = arguments
            if isinstance(path, int) or path == os.devnull:
                return
            if flags & _WRITE_FLAGS:
                raise Forbidden("write or change files")
            if not may_read(path):
                raise Forbidden("read files")
        elif event in ("os.listdir", "os.scandir") and not may_read(arguments[0] or "."):
            raise Forbidden("read files")

    # This raises no audit event, and the kernel would refuse it only in a class run.
    os.pipe = _refuse_pipe
    # No folder is the student's to read, so which one is current makes no difference.
    os.chdir = lambda path: None
    sys.dont_write_bytecode = True
    sys.addaudithook(audit)
