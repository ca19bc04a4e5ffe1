"""Which files of a course make up a project: those that a judge reads, and those that ship."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from grader.course import cases, tests
from grader.course.model import Project

DIAGNOSES = "diagnoses.json"


def judge_files(project: Project) -> list[Path]:
    """All that a judge reads of the course, hidden cases too. The reference is not among it."""
    root = project.course.root
    helpers = [path for path in project.folder.parent.glob("*.py") if path.stat().st_size]
    own = files_below(root / "course.yaml", project.folder, *_worlds(project), *helpers)
    return sorted({*_with_imports(root, own), *provided_files(project)})


def public_files(project: Project) -> list[Path]:
    """Those of them that students get. A module that no check imports may be the staff's."""
    folder = project.folder
    places = [folder / name for name in ("project.yaml", DIAGNOSES, "data")]
    places += [*folder.glob("*.py"), *_worlds(project)]
    for module in (*project.drivers, *(kind.rpartition(".")[0] for kind in project.kinds.values())):
        places += _module_files(project.course.root, f"test_cases.{project.id}.{module}")
    places += [path for q in project.questions for path in cases.case_paths(project, q, False)]
    for question in (q for q in project.questions if tests.has_tests(project, q)):
        places += [
            *tests.paths_of(project, question, False).values(),
            folder / question.id / tests.LISTING,
        ]
    return _with_imports(project.course.root, files_below(*places))


def provided_files(project: Project) -> list[Path]:
    """The modules and data that every submission is graded with."""
    folder = project.provided_folder
    data = [file for name in project.data for file in files_below(folder / name) or [folder / name]]
    return [*(folder / name for name in project.provided if name.endswith(".py")), *data]


def files_below(*places: Path) -> list[Path]:
    """These files, and all in these folders but caches and hidden files."""
    return sorted(
        path
        for place in places
        for path in (place, *place.rglob("*"))
        if path.is_file()
        and not any(p[0] == "." or p == "__pycache__" for p in path.relative_to(place.parent).parts)
    )


def _worlds(project: Project) -> list[Path]:
    worlds = project.course.root / "worlds"
    return [
        worlds / f"{name}{end}" for name in ("__init__", *project.worlds) for end in ("", ".py")
    ]


def _module_files(root: Path, module: str) -> list[Path]:
    """The module's file, and those of the packages around it."""
    parts = module.split(".")
    packages = [root.joinpath(*parts[: end + 1], "__init__.py") for end in range(len(parts))]
    found = filter(Path.is_file, [*packages, root.joinpath(*parts[:-1], f"{parts[-1]}.py")])
    return [path for path in found if path.stat().st_size]


def _with_imports(root: Path, files: Iterable[Path]) -> list[Path]:
    import ast

    from grader.imports import imported_modules

    found = list(dict.fromkeys(files))
    for path in (path for path in found if path.suffix == ".py"):
        with suppress(SyntaxError, ValueError):  # loading the module reports it
            name, tree = path.relative_to(root).as_posix(), ast.parse(path.read_bytes())
            for module in sorted(imported_modules(name, tree)):
                if module.partition(".")[0] in ("test_cases", "worlds"):
                    found += [file for file in _module_files(root, module) if file not in found]
    return sorted(found)
