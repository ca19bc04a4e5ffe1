"""Calling the staff's generators, oracles and converters, in a pool's process."""

from __future__ import annotations

import random
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from grader.api import Unsuitable
from grader.course.kinds import describe_crash, import_course_module
from grader.course.model import Project, Question
from grader.course.sweeps import MOST_MEMBERS
from grader.errors import UserError
from grader.judge.pool_process import watched
from grader.worker.mounting import mount

# Staff code may take this many times as long as a student's may.
_PATIENCE = 10
_LOADED: dict[tuple[Path, str], list[Callable[..., Any]]] = {}


class Generator(NamedTuple):
    function: Callable[[random.Random, float], Any]
    public: int
    hidden: int

    @property
    def name(self) -> str:
        return self.function.__name__.strip("_")

    def draw(self, question: Question, seed: str, size: float) -> Any:
        random.seed(seed)  # for a generator that forgets its `rng`
        activity = f'The generator {self.name} (seed "{seed}", size {size:g})'
        return call_staff(activity, question, self.function, random.Random(seed), size)


def call_staff(
    activity: str, limited: Question | Project, function: Callable[..., Any], *args: Any
) -> Any:
    try:
        with watched(activity, _PATIENCE * limited.limits.seconds):
            return function(*args)
    except Unsuitable:
        raise
    except (Exception, SystemExit) as error:
        raise UserError(f"{activity} crashed: {describe_crash(error)}") from None


def _staff_functions(project: Project, files: str = "generators*.py") -> list[Callable[..., Any]]:
    if (key := (project.reference_folder, files)) not in _LOADED:
        _LOADED[key] = _load(project, files)
    return _LOADED[key]


def _load(project: Project, files: str) -> list[Callable[..., Any]]:
    mount("reference", str(project.course.root / "reference"))
    sys.path.append(str(project.reference_folder))
    functions: dict[int, Callable[..., Any]] = {}
    for path in sorted(project.staff_folder.glob(files)):
        with watched(f"Importing {path.name}", _PATIENCE * project.limits.wall_seconds):
            module = import_course_module(project, f"reference.{project.id}.staff.{path.stem}")
        functions |= {id(value): value for value in vars(module).values() if callable(value)}
    return list(functions.values())


def generators_of(project: Project, question: Question) -> Iterator[Generator]:
    names = set()
    for function in _staff_functions(project):
        for target, public, hidden in getattr(function, "generates", []):
            generator = Generator(function, public, hidden)
            if target not in [known.id for known in project.all_questions]:
                raise UserError(
                    f"The generator {generator.name}: {project.unknown_question(target)}"
                )
            if target == question.id:
                if generator.name in names:
                    raise UserError(f"Two generators of {target} are named {generator.name}.")
                names.add(generator.name)
                yield generator


def sweeps_of(project: Project, question: Question) -> Iterator[Generator]:
    for function in _staff_functions(project):
        for target, count, corners, odd in getattr(function, "sweeps", []):
            if target == question.id:
                plain = _side(function, False, odd) if corners else function
                yield Generator(plain, min(count, MOST_MEMBERS), 0)
                if corners:
                    yield Generator(_side(function, True, odd), min(corners, MOST_MEMBERS), 0)


def _side(function: Callable[..., Any], is_corner: bool, odd: str) -> Callable[..., Any]:
    def draw(rng: random.Random, size: float) -> Any:
        draft = function(rng, size, is_corner)
        return {"about": odd, **draft, "corner": True} if draft and is_corner else draft

    draw.__name__ = function.__name__ + "_corners" * is_corner
    return draw


def oracle_of(project: Project, kind: str) -> Callable[..., Any] | None:
    functions = _staff_functions(project)
    return next((f for f in functions if kind in getattr(f, "oracle_of", [])), None)


def converters(project: Project) -> dict[str, Callable[..., Any]]:
    """By the name of the Berkeley test class that each takes."""
    functions = _staff_functions(project, "berkeley*.py")
    return {name: function for function in functions for name in getattr(function, "converts", [])}
