"""Finding the games and the contest that a project offers, by the names of its modules."""

from __future__ import annotations

from typing import Any

from grader.api.play import Game, Match
from grader.course.kinds import import_course_module
from grader.course.model import Project
from grader.errors import UserError


def games_of(project: Project) -> list[type[Game]]:
    games = _offered(project, "play", "GAMES", "game")
    if not (isinstance(games, list | tuple) and games and all(_is_a(one, Game) for one in games)):
        raise UserError(f"test_cases/{project.id}/play.py must list subclasses of Game as GAMES.")
    return list(games)


def match_of(project: Project) -> type[Match]:
    match: type[Match] = _offered(project, "contest", "MATCH", "contest")
    if not _is_a(match, Match):
        raise UserError(f"test_cases/{project.id}/contest.py must name a Match class as MATCH.")
    return match


def _is_a(value: object, base: type) -> bool:
    return isinstance(value, type) and issubclass(value, base)


def _offered(project: Project, module: str, name: str, what: str) -> Any:
    if not (project.folder / f"{module}.py").is_file():
        others = sorted(path.parent.name for path in project.folder.parent.glob(f"*/{module}.py"))
        advice = f" These have one: {', '.join(others)}." if others else ""
        raise UserError(f"{project.id} has no {what}.{advice}")
    return getattr(import_course_module(project, f"test_cases.{project.id}.{module}"), name, None)
