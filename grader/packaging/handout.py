"""What students get: built from an allow-list, and then searched for secrets."""

from __future__ import annotations

import json
import zipfile
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from grader.authoring.course_files import files_at
from grader.authoring.generate.case_text import dump
from grader.authoring.template.write import template_files
from grader.course.contents import DIAGNOSES, public_files
from grader.course.loading import FORMAT, PACKAGE, bundled_root
from grader.course.model import Project
from grader.course.tests import without_hidden_tests
from grader.errors import UserError
from grader.files import fingerprint, write_atomically, write_report
from grader.packaging.leaks import leaks
from grader.packaging.rehearsal import require_rehearsal
from grader.packaging.requirements import student_requirements, versions_file
from grader.packaging.staff_files import autograder_files
from grader.student.manifest import GUIDE, MANIFEST, TESTS, Manifest
from grader.submission.model import Submission, edited_files
from grader.zipping import zipped

_FRAMEWORK_FOLDERS = ("api", "course", "judge", "play", "report", "student", "submission", "worker")
_COMMANDS = (
    *("__init__", "main", "options", "grade", "listing", "show", "pack", "doctor", "update"),
    *("watch", "play", "contest"),
)
_TESTS = '''\
"""Every public case as a test. Try `pytest -k q1/`."""

import sys
from importlib import import_module
from pathlib import Path

import pytest

here = Path(__file__).resolve().parent
import_module("grader")
# Your own random.py or yaml.py lies here too, and must not stand in for the real one.
sys.path.sort(key=lambda folder: Path(folder).resolve() == here)
suite = import_module("grader.student.testing").Suite(here)


@pytest.mark.parametrize("name", suite.names)
def test_case(name, request):
    suite.check(name, request)
'''


def handout_files(project: Project) -> dict[str, bytes]:
    files = _assignment_files(project)
    version = _version(files)
    framework = _framework_files(project)
    if clashes := sorted(files.keys() & framework.keys()):
        raise UserError(f"A handout has a {clashes[0]} of its own. Rename the one in {project.id}.")
    files |= framework
    edited = (*edited_files(project), *project.answers)
    templates = {name: files[name].decode("utf-8") for name in edited if name in files}
    manifest = Manifest(project.id, version, _fingerprints(files), templates)
    return {**files, MANIFEST: manifest.encoded()}


def handout_version(project: Project) -> str:
    """What `grader pack` stamps on work done in a handout made now."""
    return _version(_assignment_files(project))


def is_outdated(version: str, stamp: Mapping[str, Any] | None) -> bool:
    """Whether a submission's stamp names another handout. One with no stamp says nothing."""
    named = (stamp or {}).get("handout")
    return isinstance(named, str) and named != version


def _version(files: Mapping[str, bytes]) -> str:
    """Only the assignment counts: new hints or a newer grader make nobody's work out of date."""
    counted = {name: files[name] for name in files if not name.endswith(f"/{DIAGNOSES}")}
    return fingerprint(json.dumps(_fingerprints(counted)).encode("utf-8"))


def _fingerprints(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: fingerprint(content) for name, content in sorted(files.items())}


def _assignment_files(project: Project) -> dict[str, bytes]:
    return {**template_files(project), **_course_files(project)}


def _course_files(project: Project) -> dict[str, bytes]:
    root = project.course.root
    settings = {"format": FORMAT, "title": project.course.settings["title"]}
    files = {"course.yaml": dump({**settings, "default_project": project.id}).encode("utf-8")}
    for name in project.worlds:
        if not any((root / "worlds" / f"{name}{end}").exists() for end in ("", ".py")):
            raise UserError(f"worlds/{name}.py is listed in project.yaml, but does not exist.")
    for path in public_files(project):
        files |= files_at(root, name := path.relative_to(root).as_posix())
        if path.suffix == ".py" and path.is_relative_to(project.folder):
            files[name] = without_hidden_tests(files[name])
    return files


def _framework_files(project: Project) -> dict[str, bytes]:
    paths = [*PACKAGE.glob("*.py"), *(PACKAGE / "cli" / f"{name}.py" for name in _COMMANDS)]
    paths += [PACKAGE / name for name in _FRAMEWORK_FOLDERS]
    files: dict[str, bytes] = {}
    for path in filter(Path.exists, paths):
        files |= files_at(PACKAGE.parent, path.relative_to(PACKAGE.parent).as_posix())
    files["grader.py"] = (bundled_root() / "grader.py").read_bytes()
    files[GUIDE] = (bundled_root() / "docs" / "student-guide.md").read_bytes()
    files[TESTS] = _TESTS.encode("utf-8")
    files["pytest.ini"] = b"[pytest]\nnorecursedirs = .* backup grader test_cases venv worlds\n"
    files |= versions_file(project)
    files["requirements.txt"] = student_requirements(project).encode("utf-8")
    return files


def write_handout(project: Project, target: Path) -> int:
    """Write a zip or a folder; return the number of files."""
    # This also loads, and so validates, every case, which a handout does not.
    if found := list(dict.fromkeys(leaks(project, _assignment_files(project)))):
        raise UserError("No handout was made, because it would leak:\n  " + "\n  ".join(found[:10]))
    files = handout_files(project)
    for built in (files, autograder_files(project)):  # the latter has the hidden cases
        require_rehearsal(project, built, "No handout was made")
    if target.suffix.lower() == ".zip":
        if target.exists() and not _is_untouched_zip(target):
            raise UserError(
                f"{target} is not as a handout left it. Choose another name, or delete it."
            )
        write_report(target, zipped({f"{project.id}/{n}": c for n, c in files.items()}))
        return len(files)
    for name in _replaceable_files(target) - files.keys():
        (target / name).unlink()
    for name, content in files.items():
        write_atomically(target / name, content)
    return len(files)


def _is_untouched_zip(target: Path) -> bool:
    try:
        with zipfile.ZipFile(target) as archive:
            files = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
        known = json.loads(files.pop(MANIFEST))["files"]
    except (OSError, zipfile.BadZipFile, RuntimeError, KeyError, TypeError, ValueError):
        return False
    return bool(known == _fingerprints(files))


def _replaceable_files(target: Path) -> set[str]:
    """The files of an earlier, untouched handout. Anything else there is someone's work."""
    if target.is_file():
        raise UserError(f"{target} is a file. Name a folder, or a file that ends in .zip.")
    manifest = target / MANIFEST
    known = Manifest.read(target).files if manifest.is_file() else {}
    present = set()
    for path in target.rglob("*"):
        name = path.relative_to(target).as_posix()
        if path.is_file() and path != manifest and "__pycache__" not in path.parts:
            if name not in known or known[name] != fingerprint(path.read_bytes()):
                raise UserError(
                    f"{target} holds {name}, which is not as a handout left it. Name a new folder."
                )
            present.add(name)
    return present


class CurrentVersion:
    """Tells work from an older handout. The version is worked out when it is first needed."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.problem = ""

    @cached_property
    def _version(self) -> str:
        try:
            return handout_version(self._project)
        except UserError as error:  # such as a slip in the README, which need not stop the grading
            self.problem = str(error)
            return ""

    def outdates(self, submission: Submission) -> bool:
        return bool(submission.stamp and self._version) and is_outdated(
            self._version, submission.stamp
        )
