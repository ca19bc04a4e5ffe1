"""A root folder that holds only what student code may read, for kernels without Landlock.

A separate uid alone would leave world-readable answers in reach, and a Python under root's home
out of reach. A chroot mends both, and needs no namespaces or mounts.
"""

import contextlib
import os
import re
import shutil
import stat
import subprocess
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from grader.imports import distribution_of
from grader.judge.sandbox.paths import Access, standard_library
from grader.worker.confinement import NOBODY

_NULL = Path("/dev/null")
_BULK = ("test", "idlelib", "ensurepip", "site-packages", "config-3*")


def unused_bulk() -> list[Path]:
    """Return the large parts of Python's folder that no assignment imports."""
    return [path for folder in standard_library() for name in _BULK for path in folder.glob(name)]


def fill(jail: Path, access: Access) -> None:
    """Put every readable file, and the shared libraries these need, at its usual path in `jail`."""
    files = {file for path in access.readable() for file in _files(path, access)}
    files |= _shared_libraries(file for file in files if file.suffix == ".so")
    for folder in sorted({parent for file in (*files, _NULL) for parent in file.parents}):
        inside = jail / folder.relative_to("/")
        inside.mkdir(exist_ok=True)
        inside.chmod(0o755)
    for file in files:
        _place(file.resolve(), jail / file.relative_to("/"))
    with contextlib.suppress(PermissionError):  # some containers allow no new device files
        os.mknod(jail / "dev/null", stat.S_IFCHR, _NULL.stat().st_rdev)
        (jail / "dev/null").chmod(0o666)


def installed_with(modules: Iterable[str]) -> list[Path]:
    """Return the top-level paths of these modules' packages, and of what those depend on."""
    waiting = list(map(distribution_of, modules))
    seen: set[str] = set()
    paths: set[Path] = set()
    while waiting:
        if (name := waiting.pop()) in seen:
            continue
        seen.add(name)
        for package in metadata.distributions(name=name):
            tops = {file.parts[0] for file in package.files or ()} - {"..", "__pycache__"}
            paths |= {Path(str(package.locate_file(top))) for top in tops}
            needed = (text for text in package.requires or () if "extra ==" not in text)
            waiting += [re.split(r"[^\w.-]", text)[0] for text in needed]
    return sorted(paths)


def _files(path: Path, access: Access) -> Iterator[Path]:
    if path.is_file():
        yield path
    for folder, _, names in os.walk(path):
        for file in (Path(folder, name) for name in names if ".opt-" not in name):
            if file.is_file() and not (file.is_symlink() and access.is_closed(file)):
                yield file


def _shared_libraries(extensions: Iterable[Path]) -> set[Path]:
    listing = subprocess.run(
        ["ldd", *extensions], capture_output=True, encoding="utf-8", errors="surrogateescape"
    ).stdout
    found = {Path(os.path.normpath(path)) for path in re.findall(r"=> (/.*) \(0x", listing)}
    # The C library loads this one by itself when a thread exits.
    found |= {path.with_name("libgcc_s.so.1") for path in found if path.name.startswith("libc.")}
    return {path for path in found if path.is_file()}


def _place(source: Path, target: Path) -> None:
    # A link shares the original's mode, so it serves only where the worker's uid may just read.
    status = source.stat()
    if status.st_mode & 0o026 == 0o004 and status.st_uid != NOBODY:
        try:
            os.link(source, target)
            return
        except OSError:  # on another file system
            pass
    shutil.copy2(source, target)
    target.chmod(0o555)
