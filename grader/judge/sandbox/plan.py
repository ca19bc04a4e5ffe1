"""Chooses the strongest confinement that this machine offers."""

import os
import shutil
import tempfile
import weakref
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from grader.judge.sandbox import paths
from grader.judge.sandbox.syscalls import compiled_filter
from grader.worker import landlock
from grader.worker.confinement import pack_paths

LANDLOCK = "landlock+seccomp"
SEPARATE_UID = "seccomp+uid"


class CannotConfine(Exception):
    """Says what this machine lacks."""


@dataclass(frozen=True)
class Plan:
    """A chroot lasts no longer than its plan."""

    level: str
    for_worker: dict[str, Any]


def make_plan(course: Path, imports: tuple[str, ...]) -> Plan:
    """Plan for workers that run a course's worlds and these third-party modules."""
    imports = (*imports, "numpy")  # worlds may use it where students don't
    try:
        program = compiled_filter().hex()
    except ImportError as error:
        raise CannotConfine(f"{error.name} is missing (pip install pyseccomp)") from error
    except RuntimeError as error:
        raise CannotConfine("libseccomp is missing (apt install libseccomp2)") from error

    opened = [
        *paths.standard_library(),
        *paths.SYSTEM_FILES,
        *_locations(imports),
        paths.PACKAGE / "worker",
        course / "worlds",
    ]
    closed = paths.secrets(course)
    if landlock.version():
        opened += paths.site_packages() + paths.shared_library_folders()
        readable = paths.Access(opened, closed).readable()
        return Plan(LANDLOCK, {"filter": program, "readable": pack_paths(readable)})
    if os.geteuid() != 0:
        raise CannotConfine("the kernel has no Landlock, and only root can do without it")
    from grader.judge.sandbox import jail

    opened += jail.installed_with(imports)
    opened += [path.resolve() for path in opened]  # a worker's sys.path holds both spellings
    folder = tempfile.mkdtemp(prefix="gradewright-jail-")
    plan = Plan(SEPARATE_UID, {"filter": program, "jail": os.path.join(folder, "root")})
    weakref.finalize(plan, shutil.rmtree, folder, ignore_errors=True)
    try:
        jail.fill(Path(folder, "root"), paths.Access(opened, closed + jail.unused_bulk()))
    except OSError as error:
        raise CannotConfine(f"there is no Landlock, and making a chroot failed: {error}") from error
    return plan


def _locations(modules: tuple[str, ...]) -> list[Path]:
    """Return where these modules lie, which for an editable install is not site-packages."""
    found = []
    for spec in filter(None, (find_spec(name.partition(".")[0]) for name in modules)):
        found += spec.submodule_search_locations or [spec.origin or ""]
    return [Path(place) for place in found if os.path.isabs(place)]
