"""Starting a course from the bundled one, and a project from a small working example."""

from __future__ import annotations

import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from grader.authoring.generate.case_text import dump
from grader.authoring.generate.update import SEED_FILE, fresh_seed, generate, renew_hidden
from grader.authoring.scaffold.editor import write_schemas
from grader.authoring.template.write import write_template
from grader.course.loading import FORMAT, bundled_root, load_course, load_project
from grader.course.model import Project
from grader.errors import UserError
from grader.files import write_atomically

_SCAFFOLD = Path(__file__).with_name("example")
_NOT_COPIED = shutil.ignore_patterns("__pycache__", ".*", "hidden", SEED_FILE)


def init_course(target: Path, names: Sequence[str], jobs: int) -> Iterator[Project]:
    """Yield each project as it gets its own hidden cases. Nothing is left if one cannot."""
    bundled = load_course(bundled_root())
    chosen = [load_project(bundled, name).id for name in names] or bundled.project_ids
    default = bundled.settings["default_project"]
    if target.is_file() or any(not path.name.startswith(".") for path in target.glob("*")):
        raise UserError(f"{target} is not empty. Name a new folder.")
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=target) as folder:
        draft = Path(folder)
        _start_course(draft, bundled.settings["title"], default if default in chosen else chosen[0])
        _copy(bundled.root / "worlds", draft / "worlds")
        for shared in bundled.root.glob("test_cases/*.py"):
            write_atomically(draft / "test_cases" / shared.name, shared.read_bytes())
        for name in dict.fromkeys(chosen):
            for part in ("reference", "test_cases"):
                _copy(bundled.root / part / name, draft / part / name)
            project = load_project(load_course(draft), name)
            write_template(project)
            renew_hidden(project, fresh_seed(), jobs)
            yield project
        write_schemas(load_course(draft))
        for path in list(draft.iterdir()):
            if not (target / path.name).exists():  # such as an editor's own settings
                path.rename(target / path.name)


def new_project(root: Path, name: str, jobs: int) -> Project:
    """Add a project to the course in `root`, making that a course if it is none yet."""
    make_room(root, name)
    course = load_course(root)
    for part in ("reference", "test_cases"):
        _copy(_SCAFFOLD / part, root / part / name)
    project = load_project(course, name)
    write_template(project)
    list(generate(project, project.questions, jobs))
    write_schemas(course)
    return project


def make_room(root: Path, name: str) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
        likely = re.sub(r"[^a-z0-9]+", "_", name.lower()).lstrip("_0123456789").rstrip("_")
        likely = likely or "warmup"
        raise UserError(f"Name a project with a-z, digits and underscores, such as {likely}.")
    for part in ("reference", "student_template", "test_cases"):
        if (root / part / name).exists():
            raise UserError(f"{part}/{name} exists already. Choose another name.")
    if not (root / "course.yaml").exists():
        _start_course(root, root.resolve().name, name)


def _start_course(root: Path, title: str, default_project: str) -> None:
    settings = {"format": FORMAT, "title": title, "default_project": default_project}
    for name, content in (
        ("course.yaml", dump(settings)),
        ("grader.py", (bundled_root() / "grader.py").read_bytes()),
        (".gitignore", "__pycache__/\n.venv/\n"),
    ):
        if not (root / name).exists():
            write_atomically(root / name, content)


def _copy(source: Path, target: Path) -> None:
    """Contents only: an installed package's files may be read-only."""
    shutil.copytree(source, target, ignore=_NOT_COPIED, copy_function=shutil.copyfile)
    for folder in (target, *target.rglob("*")):
        if folder.is_dir():
            folder.chmod(folder.stat().st_mode | 0o700)
