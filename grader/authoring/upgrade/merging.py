"""Merging a file that both the instructor and a release have changed."""

from __future__ import annotations

import ast
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from grader.course.yaml_file import parse_yaml
from grader.errors import UserError
from grader.student.merging import line_changes

_ABSENT: Any = object()


def merged_file(name: str, old: str, yours: str, new: str) -> tuple[str | None, bool]:
    """The text, and whether anything collided. There yours stands; but code has no such mix."""
    text, collides = _woven(old, yours, new)
    if name.endswith((".yaml", ".yml")):
        collisions: list[Any] = []
        was, own, offered = (yaml_data(name, each) for each in (old, yours, new))
        data = _merged_data(was, own, offered, collisions)
        with suppress(UserError):  # lines keep the comments, but only the data can be trusted
            if yaml_data(name, text) == data:
                return text, bool(collisions)
        return yaml_text(data), bool(collisions)
    if name.endswith(".py") and (collides or not _parses(text)):
        return None, True
    return text, collides


def yaml_data(name: str, text: str | bytes) -> Any:
    return parse_yaml(text.encode("utf-8") if isinstance(text, str) else text, Path(name))


def yaml_text(data: Any) -> str:
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=100)


def by_name(data: Any) -> dict[str, Any] | None:
    """A list of mistakes or alternatives as a mapping."""
    if isinstance(data, list) and all(isinstance(e, dict) and "name" in e for e in data):
        return {entry["name"]: entry for entry in data}
    return None


def _woven(old: str, yours: str, new: str) -> tuple[str, bool]:
    """Unlike a student's merge, it outlasts a collision and keeps two additions at one place."""
    lines = old.splitlines(keepends=True)
    own = line_changes(lines, yours if yours.endswith("\n") else f"{yours}\n")
    offered = line_changes(lines, new) - own
    taken = [c for c in offered if not any(c[0] < end and start < c[1] for start, end, _ in own)]
    result: list[str] = []
    done = 0
    for start, end, replacement in sorted([*taken, *own], key=lambda change: change[:2]):
        result += [*lines[done:start], *replacement]
        done = end
    return "".join(result + lines[done:]), len(taken) < len(offered)


def _merged_data(old: Any, yours: Any, new: Any, collisions: list[Any], key: Any = None) -> Any:
    if yours in (old, new):
        return new
    if new == old:
        return yours
    if key == "kinds":  # a release may leave the key out, and its own kinds with it
        old, yours, new = ({} if each is _ABSENT else each for each in (old, yours, new))
    if all(isinstance(each, dict) for each in (old, yours, new)):
        pairs = (
            (k, _merged_data(_at(old, k), _at(yours, k), _at(new, k), collisions, k))
            for k in {**new, **yours}
        )
        return {k: value for k, value in pairs if value is not _ABSENT}
    if None not in (named := [by_name(each) for each in (old, yours, new)]):
        return list(_merged_data(named[0], named[1], named[2], collisions).values())
    if key in ("files", "provided", "data", "worlds", "imports") and _ABSENT not in (
        old,
        yours,
        new,
    ):
        both = [*new, *(item for item in yours if item not in new)]
        return [item for item in both if item not in old or (item in yours and item in new)]
    collisions.append(key)
    return new if new is _ABSENT else yours  # what a release took away has nothing left to rest on


def _at(mapping: dict[Any, Any], key: Any) -> Any:
    return mapping.get(key, _ABSENT)


def _parses(source: str) -> bool:
    try:
        ast.parse(source)
    except (SyntaxError, ValueError):
        return False
    return True
