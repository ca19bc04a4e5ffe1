"""Landlock's three system calls, which have the same numbers on every architecture.

See linux/landlock.h, and the kernel's Documentation/userspace-api/landlock.rst.
"""

import ctypes
import os
import struct
from collections.abc import Iterable

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_VERSION, _PATH_BENEATH = 1, 1
_WRITE_FILE, _READ_FILE, _READ_DIR = 1 << 1, 1 << 2, 1 << 3
# Remove a folder or a file, make either, move one between folders, and truncate.
_CHANGE = sum(1 << bit for bit in (4, 5, 7, 8, 13, 14))
# How many rights over files each version knows. Whatever is known and not allowed is refused.
_RIGHTS = {1: 13, 2: 14, 3: 15, 4: 15}
_MOST_RIGHTS = 16

_libc = ctypes.CDLL(None, use_errno=True)


def _call(*arguments: int | bytes | None) -> int:
    result = _libc.syscall(*(ctypes.c_long(a) if isinstance(a, int) else a for a in arguments))
    if result < 0:
        raise OSError(ctypes.get_errno(), f"Landlock: {os.strerror(ctypes.get_errno())}")
    return int(result)


def version() -> int:
    """0 where the kernel has no Landlock, or has it switched off."""
    try:
        return _call(_CREATE_RULESET, None, 0, _VERSION)
    except OSError:
        return 0


def ruleset(readable: Iterable[bytes], writable: bytes) -> int:
    """A descriptor for `restrict`. Only these paths can be read, and that folder changed."""
    every = (1 << _RIGHTS.get(version(), _MOST_RIGHTS)) - 1
    known = struct.pack("=Q", every)
    rules = _call(_CREATE_RULESET, known, len(known), 0)
    _allow(rules, os.fsencode(os.devnull), _READ_FILE | _WRITE_FILE)
    _allow(rules, writable, _READ_FILE | _READ_DIR | _WRITE_FILE | _CHANGE & every)
    for path in filter(os.path.exists, readable):  # some may be uninstalled by now
        _allow(rules, path, _READ_FILE | _READ_DIR * os.path.isdir(path))
    return rules


def _allow(rules: int, path: bytes, rights: int) -> None:
    handle = os.open(path, os.O_PATH)
    try:
        _call(_ADD_RULE, rules, _PATH_BENEATH, struct.pack("=Qi", rights, handle), 0)
    finally:
        os.close(handle)


def restrict(rules: int) -> None:
    _call(_RESTRICT_SELF, rules, 0)
    os.close(rules)
