"""What student code may not do, refused in Python with the same words on every machine.

This tells an honest student early. It stops no attacker: the kernel's confinement does that.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from importlib import import_module
from typing import Any

_WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
# How many of each event's first arguments are paths that it changes.
_CHANGES = {"os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "os.rename": 2, "os.truncate": 1}
_FORBIDDEN = {
    event: activity
    for activity, events in {
        "link files or change their owner": "os.chown os.link os.symlink",
        "use the network": "socket.__new__ socket.getaddrinfo socket.gethostbyname",
        "start other programs": "os.exec os.fork os.forkpty os.posix_spawn os.spawn os.startfile "
        "os.system subprocess.Popen _winapi.CreateProcess",
        "signal other programs": "os.kill os.killpg",
        "change its limits": "resource.prlimit resource.setrlimit",
    }.items()
    for event in events.split()
}
# These of `os` raise no audit event, and the kernel would refuse them only in a class run.
_UNAUDITED = {
    "open pipes to other programs": "eventfd openpty pipe pipe2 set_blocking",
    "make special files": "memfd_create mkfifo mknod",
    "read files": "fstatvfs statvfs",
    "change its limits": "nice sched_setaffinity sched_setscheduler setpgid setpriority setsid",
}


class Forbidden(PermissionError):
    def __init__(self, activity: str) -> None:
        super().__init__(f"graded code may not {activity}")


def _refusal(activity: str) -> Any:
    class Refusal:
        SEM_VALUE_MAX = 1  # multiprocessing reads this of its lock's class

        def __init__(self, *arguments: object, **settings: object) -> None:
            raise Forbidden(activity)

    return Refusal


def _truncate(path: Any, length: int) -> None:
    """Through a descriptor, as older kernels cannot confine this call by its path."""
    with open(path, "r+b", closefd=not isinstance(path, int)) as file:
        file.truncate(length)


def enforce(readable: Mapping[str, bool], scratch: str) -> None:
    """`readable` says of folders whether they may be read. The innermost one decides."""
    folders = sorted(
        ((os.path.join(os.path.normcase(f), ""), allowed) for f, allowed in readable.items()),
        key=lambda entry: -len(entry[0]),
    )

    nowhere = (os.devnull, os.path.abspath(os.devnull).lower())  # on Windows these differ

    def may_read(path: Any) -> bool:
        if isinstance(path, int):
            return True
        real = os.path.normcase(os.path.realpath(os.fsdecode(path))) + os.sep
        return next((allowed for folder, allowed in folders if real.startswith(folder)), False)

    def is_own(path: Any) -> bool:
        if isinstance(path, int):
            return True
        real = os.path.normcase(os.path.realpath(os.fsdecode(path))) + os.sep
        return real.startswith(os.path.join(os.path.normcase(scratch), ""))

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _FORBIDDEN:
            raise Forbidden(_FORBIDDEN[event])
        if event == "mmap.__new__" and arguments[0] == -1:
            raise Forbidden("map memory that other programs could share")
        if event == "open":
            path, _, flags = arguments
            if isinstance(path, int) or os.fsdecode(path).lower() in nowhere:
                return
            if flags & _WRITE_FLAGS and not is_own(path):
                raise Forbidden("write or change files outside its own folder")
            if not may_read(path):
                raise Forbidden("read files outside its own folder")
        elif event in _CHANGES and not all(map(is_own, arguments[: _CHANGES[event]])):
            raise Forbidden("write or change files outside its own folder")
        elif event in ("os.listdir", "os.scandir") and not may_read(arguments[0] or "."):
            raise Forbidden("read files outside its own folder")

    for activity, functions in _UNAUDITED.items():
        refusal = _refusal(activity)
        vars(os).update({name: refusal for name in functions.split() if hasattr(os, name)})
    vars(import_module("_multiprocessing"))["SemLock"] = _refusal("share locks between programs")
    if sys.platform != "win32":
        vars(import_module("pwd"))["getpwuid"] = _refusal("read files")
    # Code often goes to where it thinks it lies, and copying a file copies its mode and times.
    enter = os.chdir
    os.chdir = lambda path: enter(path) if path and is_own(path) else None
    for name in ("chmod", "fchmod", "utime"):
        vars(os)[name] = lambda *arguments, **settings: None
    vars(os)["listxattr"] = lambda *arguments, **settings: []
    vars(os)["truncate"] = _truncate
    sys.dont_write_bytecode = True
    sys.addaudithook(audit)
