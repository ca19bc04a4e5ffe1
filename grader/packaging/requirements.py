"""What a handout and an autograder must install. pyproject.toml has the versions."""

from __future__ import annotations

import re
from collections.abc import Iterable
from importlib import metadata

from grader.course.model import Project
from grader.imports import distribution_of

_STUDENT = ("PyYAML", "tabulate")


def student_requirements(project: Project) -> str:
    ours = [
        *_versioned(_STUDENT),
        *(f'{r}; sys_platform != "linux"' for r in _versioned(["psutil"])),
    ]
    return _lines([*ours, *map(distribution_of, project.imports)])


def autograder_requirements(project: Project) -> str:
    """No exact versions: Gradescope's Python is seldom the one that builds the zip."""
    own = project.course.root / "requirements.txt"
    extra = own.read_text(encoding="utf-8-sig").splitlines() if own.is_file() else []
    ours = _versioned([*_STUDENT, "jsonschema", "numpy", "psutil", "pyseccomp", "tqdm"])
    return _lines([*ours, *map(distribution_of, project.imports), *extra])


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
