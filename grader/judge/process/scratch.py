"""The folder that a worker runs in. It is filled before each case, and emptied after it."""

from __future__ import annotations

import os
import stat
import tempfile
from collections.abc import Mapping
from contextlib import suppress

from grader.worker.folders import empty_folder

MAX_ENTRIES = 5000


class Scratch:
    def __init__(self) -> None:
        self.path = os.path.realpath(tempfile.mkdtemp(prefix="gradewright-scratch-"))
        self._place = self.path  # as the judge reaches it
        self._owner: int | None = None
        self._given_bytes = self._given_entries = 0

    def move_into(self, jail: str, owner: int) -> None:
        """Workers in a chroot find it at the same path."""
        self._place, self._owner = jail + self.path, owner
        mask = os.umask(0o022)
        try:
            os.makedirs(self._place, 0o700)
        finally:
            os.umask(mask)
        for folder in (
            self._place,
            self.path,
        ):  # if the chroot fails, the canary must get to say so
            os.chown(folder, owner, owner)

    def fill(self, files: Mapping[str, bytes]) -> None:
        """For an empty folder that no worker is using."""
        for name, content in files.items():
            path = os.path.join(self._place, *name.split("/"))
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "wb") as file:
                file.write(content)
        if files and self._owner is not None:
            for folder, _, names in os.walk(self._place):
                for name in (".", *names):
                    os.chown(os.path.join(folder, name), self._owner, self._owner)
        self._given_bytes, self._given_entries = sum(map(len, files.values())), 2 * len(files)

    def exceeds(self, megabytes: int) -> bool:
        room, entries = self._given_bytes + megabytes * 2**20, self._given_entries + MAX_ENTRIES
        waiting = [self._place]
        while waiting:
            try:
                with os.scandir(waiting.pop()) as listing:
                    for entry in listing:
                        with suppress(FileNotFoundError):
                            status = entry.stat(follow_symlinks=False)
                            if stat.S_ISDIR(status.st_mode):
                                waiting.append(entry.path)
                            else:
                                room -= status.st_size
                        if room < 0 or (entries := entries - 1) < 0:
                            return True
            except (FileNotFoundError, NotADirectoryError):
                pass
            except OSError:  # a folder too deep or too private to look into could hide anything
                return True
        return False

    def is_empty(self) -> bool:
        return not os.listdir(self._place)

    def clear(self) -> None:
        empty_folder(self._place)

    def close(self) -> None:
        with suppress(OSError):
            self.clear()
        with suppress(OSError):
            os.rmdir(self.path)
