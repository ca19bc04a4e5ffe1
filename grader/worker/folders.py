"""Emptying a folder that hostile code has filled."""

import os
import stat


def empty_folder(top: str) -> None:
    """Folders are moved to the top as they are met, so that no depth or mode is in the way."""
    while names := os.listdir(top):
        for path in (os.path.join(top, name) for name in names):
            if not _is_folder(path):
                os.remove(path)
                continue
            for inner in (os.path.join(path, name) for name in os.listdir(path)):
                if _is_folder(inner):
                    os.rename(inner, os.path.join(top, os.urandom(12).hex()))
                else:
                    os.remove(inner)
            os.rmdir(path)


def _is_folder(path: str) -> bool:
    """Also opens it to us."""
    mode = os.lstat(path).st_mode
    if stat.S_ISDIR(mode) and ~mode & stat.S_IRWXU:
        os.chmod(path, stat.S_IRWXU)
    return stat.S_ISDIR(mode)
