"""Whether this machine and this handout are fit for grading.

Only the standard library is imported up front, since a missing package is one thing to find.
"""

from __future__ import annotations

import platform
import re
import sys
from collections.abc import Iterator
from importlib import import_module, metadata
from pathlib import Path
from typing import NamedTuple

from grader.errors import UserError
from grader.student.manifest import REPAIR, Manifest, holds_handout

OLDEST_PYTHON = (3, 10)
_NEEDED = ["PyYAML", "tabulate"]
_MODULES = {"PyYAML": "yaml"}


class Finding(NamedTuple):
    fine: bool
    text: str
    remedy: str = ""


def examine(folder: Path | None, project_id: str | None) -> Iterator[Finding]:
    """`folder` is that of the grader.py that was run, if one was."""
    yield Finding(
        sys.version_info >= OLDEST_PYTHON,
        f"Python {platform.python_version()} on {platform.system()}, at {sys.executable}",
        "Install Python 3.10 or newer.",
    )
    root = folder or Path.cwd()
    findings = [_package(*requirement) for requirement in _requirements(root)]
    if holds_handout(root):
        findings += _handout(root)
    yield from findings
    if all(finding.fine for finding in findings):
        yield _trial_run(folder, project_id)


def _requirements(root: Path) -> Iterator[tuple[str, str]]:
    """Each package's name and oldest version, from the simple lines that a handout lists."""
    path = root / "requirements.txt"
    is_ours = path.is_file() and holds_handout(root)
    for line in path.read_text("utf-8", "replace").splitlines() if is_ours else _NEEDED:
        if "linux" in line and sys.platform == "linux":
            continue
        if match := re.match(r"([A-Za-z][\w.-]*)\s*(?:>=\s*([\d.]+))?", line):
            yield match[1], match[2] or ""


def _package(name: str, oldest: str) -> Finding:
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    remedy = f"{python} -m pip install --upgrade {name}"
    try:
        version = metadata.version(name)
    except metadata.PackageNotFoundError:
        version = ""
    try:
        import_module(_MODULES.get(name, name))
    except Exception as error:
        absent = isinstance(error, ModuleNotFoundError) and error.name == _MODULES.get(name, name)
        if not absent:
            return Finding(
                False, f"{name} cannot be imported: {error}", f"{remedy} --force-reinstall"
            )
        if not version:  # otherwise it is installed, and its module has another name
            return Finding(False, f"{name} is not installed", remedy)
    if version and _numbers(version) < _numbers(oldest):
        return Finding(False, f"{name} {version} is older than {oldest}", remedy)
    return Finding(True, f"{name} {version}".strip())


def _numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]


def _handout(root: Path) -> Iterator[Finding]:
    try:
        manifest = Manifest.read(root)
    except UserError as problem:
        yield Finding(False, str(problem))
        return
    lost = [name for name in manifest.templates if not (root / name).is_file()]
    damage = {"missing": [*lost, *manifest.missing(root)], "changed": manifest.edited(root)}
    for what, names in damage.items():
        if names:
            more = f" and {len(names) - 5} more" if len(names) > 5 else ""
            yield Finding(False, f"Handout files {what}: {', '.join(names[:5])}{more}", REPAIR)
    if not any(damage.values()):
        version = manifest.digest[:8]
        yield Finding(True, f"The {manifest.project} handout, version {version}, is intact")


def _trial_run(folder: Path | None, project_id: str | None) -> Finding:
    """Runs a case with no files, which must come back as exactly that."""
    from grader.course.loading import find_course, load_project
    from grader.judge.grading import Judge
    from grader.submission.model import Submission

    try:
        project = load_project(find_course(folder), project_id)
        with Judge(project) as judge:
            cases = (case for q in project.questions for case in judge.cases(q, hidden=False))
            if (case := next(cases, None)) is None:
                return Finding(True, f"{project.id} has no public case to run")
            verdict = judge.attempt(case, Submission({})).verdict()
    except (UserError, OSError) as error:
        return Finding(False, f"A case cannot be run: {error}")
    if verdict.reason != "missing_file":
        return Finding(False, f"A case cannot be run: {verdict.message}", "Tell the course staff.")
    return Finding(True, f"A case of {project.id} can be run")
