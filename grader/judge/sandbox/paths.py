"""Which files student code may read: Python, its libraries and the course's worlds."""

import os
import site
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path

import psutil

from grader.judge.process.setup import TIME_ZONES

PACKAGE = Path(__file__).resolve().parents[2]
SYSTEM_FILES = tuple(
    map(Path, ("/etc/ld.so.cache", "/etc/localtime", "/usr/lib/locale", *TIME_ZONES))
)


class Access:
    """Open and closed folders, nested in any way. The innermost one around a path decides."""

    def __init__(self, opened: Iterable[Path], closed: Iterable[Path]) -> None:
        self._opened = [path for path in dict.fromkeys(opened) if os.path.exists(path)]
        self._closed = {path.resolve() for path in closed if os.path.exists(path)}
        self._is_open = {path.resolve(): True for path in self._opened}
        self._is_open.update(dict.fromkeys(self._closed, False))
        self._above_closed = {parent for path in self._closed for parent in path.parents}

    def readable(self) -> list[Path]:
        """Return paths that cover what is open, and have nothing closed below them."""
        return list(dict.fromkeys(part for path in self._opened for part in self._parts(path)))

    def is_closed(self, path: Path) -> bool:
        real = Path(os.path.realpath(path))
        around = (self._is_open[p] for p in (real, *real.parents) if p in self._is_open)
        return not next(around, True)

    def _parts(self, path: Path) -> Iterator[Path]:
        # The kernel can only allow a whole folder, so one that holds a secret is allowed in parts.
        if self.is_closed(path):
            return
        if path.resolve() not in self._above_closed:
            yield path
            return
        for child in sorted(path.iterdir()):
            leads_back = child.is_symlink() and Path(os.path.realpath(child)) in self._above_closed
            if os.path.exists(child) and not leads_back:
                yield from self._parts(child)


def standard_library() -> list[Path]:
    """Return the folders of Python's own modules, spelled as the import system spells them."""
    base = {"base": sys.base_prefix, "platbase": sys.base_exec_prefix}
    folders = [Path(sysconfig.get_path(name, vars=base)) for name in ("stdlib", "platstdlib")]
    return list(dict.fromkeys(folders))


def site_packages() -> list[Path]:
    return [Path(folder) for folder in (*site.getsitepackages(), site.getusersitepackages())]


def shared_library_folders() -> list[Path]:
    """Return where the C library lies, and the libraries that came with this Python."""
    loaded = (Path(region.path) for region in psutil.Process().memory_maps())
    system = [path.parent for path in loaded if path.name.startswith(("libc.", "libc-", "ld-"))]
    return [*system, Path(sys.base_prefix, "lib")]


def secrets(course: Path) -> list[Path]:
    """Return the folders to close even where they lie inside an open one."""
    libraries = site_packages() + [folder / "site-packages" for folder in standard_library()]
    installed_copies = [folder / PACKAGE.name for folder in libraries]
    return [course, PACKAGE, Path(os.path.expanduser("~")), *installed_copies]
