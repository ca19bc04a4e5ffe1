"""Finding a project's kinds: the checks in kinds/ or kinds.py, and any that project.yaml names."""

from __future__ import annotations

import re
from importlib import import_module
from pathlib import Path
from types import ModuleType

from grader.api import Kind
from grader.api.checks import snake_case
from grader.api.general import GENERAL_KINDS
from grader.course import tests
from grader.course.model import Project
from grader.course.validation import fault
from grader.errors import UserError, short_path
from grader.worker.mounting import mount_course

# Found in the text, so that grading one question imports only the checks that it needs.
_CHECK = re.compile(
    r"^@(?:\w+\.)*check\b(?P<options>.*?)^(?:def|class) (?P<name>\w+)", re.MULTILINE | re.DOTALL
)
_NAME = re.compile(r"""\bname\s*=\s*["'](\w+)["']""")


def find_checks(folder: Path) -> dict[str, str]:
    """`module.attribute` by the kind's name, for the project in this folder."""
    found: dict[str, str] = {}
    for path in sorted([*folder.glob("kinds.py"), *folder.glob("kinds/[!.]*.py")]):
        module = ".".join(path.relative_to(folder).with_suffix("").parts)
        for match in _CHECK.finditer(path.read_text(encoding="utf-8", errors="replace")):
            named = _NAME.search(match["options"])
            name = named[1] if named else snake_case(match["name"])
            if name in found:
                raise UserError(f"{short_path(path)}: {found[name]} is the kind {name} already.")
            found[name] = f"{module}.{match['name']}"
    return found


def import_course_module(project: Project, name: str) -> ModuleType:
    """Import code that belongs to the course, whose faults are the course's."""
    mount_course(str(project.course.root))
    try:
        return import_module(name)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name in project.imports:
            raise  # the command line says how to install it
        raise UserError(f"Cannot load {name}: {describe_crash(error)}") from error


def describe_crash(error: BaseException) -> str:
    """An exception in the course's own code, and the line of that code where it arose."""
    from traceback import extract_tb

    ours = str(Path(__file__).parents[1])
    frames = [frame for frame in extract_tb(error.__traceback__) if frame.filename[0] != "<"]
    theirs = [f for f in frames if not f.filename.startswith(ours) or "bundled" in f.filename]
    theirs = [f for f in theirs if re.search(r"test_cases|reference|worlds", f.filename)] or theirs
    where = (
        f" ({short_path(Path(theirs[-1].filename))}, line {theirs[-1].lineno})" if theirs else ""
    )
    return f"{type(error).__name__}: {error}{where}"


def kind_class(project: Project, name: str) -> type[Kind]:
    if name not in project.kinds:
        return GENERAL_KINDS.get(name) or tests.KINDS[name]
    module, _, attribute = project.kinds[name].rpartition(".")
    loaded = import_course_module(project, f"test_cases.{project.id}.{module}")
    kind = getattr(loaded, attribute, None)
    kind = getattr(kind, "__dict__", {}).get("kind", kind)  # what @check made of it
    if not (isinstance(kind, type) and issubclass(kind, Kind) and hasattr(kind, "driver")):
        message = f"{project.kinds[name]} is not a subclass of Kind with a `driver`."
        raise fault(project.folder / "project.yaml", ["kinds", name], message)
    return kind
