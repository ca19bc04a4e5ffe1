"""What a handout and an autograder must install. pyproject.toml has the versions."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Iterator
from importlib import metadata

from grader.course.model import Project
from grader.course.tests import uses_tests
from grader.course.versions import VERSIONS, major_minor
from grader.imports import distribution_of

_STUDENT = ("PyYAML", "tabulate")


def student_requirements(project: Project) -> str:
    ours = [
        *_versioned(_STUDENT),
        *(f'{r}; sys_platform != "linux"' for r in _versioned(["psutil"])),
    ]
    return _lines([*ours, *_for_its_files(project), *_libraries(project)])


def autograder_requirements(project: Project) -> str:
    own = project.course.root / "requirements.txt"
    extra = own.read_text(encoding="utf-8-sig").splitlines() if own.is_file() else []
    ours = _versioned([*_STUDENT, "jsonschema", "nbformat", "numpy", "psutil", "pyseccomp", "tqdm"])
    return _lines([*ours, *_for_its_files(project), *_libraries(project), *extra])


def _for_its_files(project: Project) -> list[str]:
    return _versioned(["pytest"] * uses_tests(project) + ["nbformat"] * bool(project.notebooks))


def versions_file(project: Project) -> dict[str, bytes]:
    """The record that `version_notes` reads. A project without libraries has none."""
    lines = _lines(f"{name} {major_minor(p.version)}" for name, p in _packages(project) if p)
    return {VERSIONS: lines.encode("utf-8")} if lines else {}


def _packages(project: Project) -> list[tuple[str, metadata.Distribution | None]]:
    names = map(distribution_of, project.imports)
    return [(name, next(iter(metadata.distributions(name=name)), None)) for name in names]


def _libraries(project: Project) -> Iterator[str]:
    """Each library, held to our version on those Pythons that are known to have it.

    On any other, a pin would stop the whole install, or start a build from source.
    """
    for name, package in _packages(project):
        yield name
        if package and re.fullmatch(r"\d+\.\d+(\.\d+)*(\.post\d+)?(\+.*)?", package.version):
            classifiers = "\n".join(package.metadata.get_all("Classifier") or [])
            minors = {*map(int, re.findall(r"Python :: 3\.(\d\d)", classifiers))}
            pythons = " ".join(f"3.{minor}" for minor in sorted({*minors, sys.version_info[1]}))
            # Indented, so that `doctor` does not list the library twice.
            yield f'  {name}=={major_minor(package.version)}.*; python_version in "{pythons}"'


def _versioned(names: Iterable[str]) -> list[str]:
    installed = (each.requires or [] for each in metadata.distributions(name="gradewright"))
    declared = {
        re.split(r"[^\w-]", line)[0].lower(): line.partition(";")[0].strip()
        for line in next(installed, [])
        if "extra ==" not in line
    }
    return [name + declared.get(name.lower(), name)[len(name) :] for name in names]


def _lines(requirements: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in dict.fromkeys(requirements))
