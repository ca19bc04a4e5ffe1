"""What an upgrade would do to each file. Writes nothing."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from grader.authoring.generate.case_text import is_generated
from grader.authoring.generate.plan import Change
from grader.authoring.upgrade.merging import merged_file, yaml_data
from grader.authoring.upgrade.origin import (
    RECORD,
    Files,
    Origin,
    copied_files,
    mark,
    project_of,
    read_files,
    read_origin,
    record_text,
)
from grader.course.contents import DIAGNOSES
from grader.course.loading import bundled_root, load_course
from grader.course.model import Course
from grader.errors import UserError
from grader.imports import imported_modules

PLACES = ("course.yaml", "grader.py", "worlds", "reference", "test_cases", "student_template")
COLLIDES = "collides"
_CASE = re.compile(r"test_cases/[^/]+/(?!data/)[^/]+/[^/]+\.ya?ml")


@dataclass
class Plan:
    root: Path
    projects: list[str]  # those that came from the bundled course, and are still in it
    before: Files
    installed: Files
    after: Files = field(default_factory=dict)
    changes: list[Change] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)  # the projects that are rebuilt

    def put(self, verb: str, name: str, content: bytes | None, detail: str = "") -> None:
        if content is None:
            self.after.pop(name, None)
        else:
            self.after[name] = content
        self.changes.append(Change(verb, Path(name), content, detail))

    def beside(self, name: str, ending: str, content: bytes) -> str:
        """Keep `content` under a name that is free, and that nothing loads."""
        while self.after.get(name := name + ending, content) != content:
            pass
        self.after[name] = content
        return name.rpartition("/")[2]

    @property
    def record(self) -> Files:
        return {RECORD: record_text(self.installed).encode("utf-8")}


def plan_upgrade(course: Course) -> Plan:
    bundled = load_course(bundled_root())
    if course.root == bundled.root:
        raise UserError(
            "This is the bundled course itself. Run this in one that `grader init` made."
        )
    before = read_files(course.root, PLACES)
    origin = read_origin(course.root, before)
    copied = {project_of(name) for name in origin.fingerprints}
    projects = [name for name in course.project_ids if name in copied & {*bundled.project_ids}]
    if not projects:
        raise UserError("No project here came from `grader init`, so there is nothing to upgrade.")
    plan = Plan(course.root, projects, before, copied_files(bundled.root, projects), dict(before))
    for name in sorted({*origin.fingerprints, *plan.installed}):
        if project_of(name) in (None, *projects):
            _plan_file(plan, origin, name)
    _keep_what_is_imported(plan)
    touched = {project_of(change.path.as_posix()) for change in plan.changes}
    plan.outdated = [name for name in projects if touched & {name, None}]
    plan.notes += _moved_points(plan)
    if own := [name for name in course.project_ids if name not in projects]:
        plan.notes.append(f"Left alone, though they may use worlds/: {', '.join(own)}.")
    return plan


def _plan_file(plan: Plan, origin: Origin, name: str) -> None:
    old, yours, new = origin.fingerprints.get(name), plan.before.get(name), plan.installed.get(name)
    if mark(new) in (old, mark(yours)):
        return
    if yours is None and old:
        plan.put("kept", name, None, "you deleted it, and it stays deleted")
    elif yours is None:
        plan.put("added", name, new)
    elif mark(yours) == old or _is_derived(name, yours):
        plan.put("removed" if new is None else "updated", name, new)
    elif _CASE.fullmatch(name) and new is None:
        plan.put("kept", name, yours, "the release drops this case, but you edited it")
    elif _CASE.fullmatch(name) and not old:
        stem, _, ending = name.rpartition(".")
        kept = plan.beside(stem, f"_yours.{ending}", yours)
        plan.put(COLLIDES, name, new, f"a new case has this name; yours still counts, as {kept}")
    else:
        _plan_merge(plan, name, origin.texts.get(name), yours, new)


def _plan_merge(plan: Plan, name: str, old: str | None, yours: bytes, new: bytes | None) -> None:
    text, collides = None, True
    if old is not None and new is not None:
        with suppress(UnicodeDecodeError):
            text, collides = merged_file(name, old, _text(yours), _text(new))
    if text is None or new is None:
        fate = "the release drops it" if new is None else "it is replaced"
        plan.put(
            COLLIDES, name, new, f"{fate}; yours is kept as {plan.beside(name, '.yours', yours)}"
        )
    elif collides:
        kept = plan.beside(name, ".yours", yours), plan.beside(name, ".new", new)
        detail = "merged, your side first where both changed; compare {} and {}".format(*kept)
        plan.put(COLLIDES, name, text.encode("utf-8"), detail)
    else:
        plan.put("merged", name, text.encode("utf-8"), "with your changes")


def _text(content: bytes) -> str:
    return content.decode("utf-8-sig").replace("\r\n", "\n")


def _is_derived(name: str, content: bytes) -> bool:
    """Whether `grader generate` wrote it, and so will again."""
    is_drawn = is_generated(content.decode("utf-8", "replace").replace("\r\n", "\n"))
    return is_drawn or name.endswith(f"/{DIAGNOSES}")


def _keep_what_is_imported(plan: Plan) -> None:
    """The instructor's own checks and projects may build on a module that the release moved."""
    users = [n for n in plan.after if n.endswith(".py") and plan.after[n] != plan.installed.get(n)]
    for user in users:
        with suppress(SyntaxError, ValueError):
            for module in sorted(imported_modules(user, ast.parse(plan.after[user]))):
                name = module.replace(".", "/") + ".py"
                is_package = f"{name[:-3]}/__init__.py" in plan.after
                if name in plan.before and name not in plan.after and not is_package:
                    plan.changes = [c for c in plan.changes if c.path != Path(name)]
                    detail = f"the release drops it, but {user} imports it"
                    plan.put("kept", name, plan.before[name], detail)
                    users.append(name)


def _moved_points(plan: Plan) -> Iterator[str]:
    for project in plan.outdated:
        name = f"test_cases/{project}/project.yaml"
        with suppress(KeyError, TypeError, AttributeError):  # loading the project explains these
            old, new = (
                {
                    id: f"{question['points']:g}"
                    for id, question in yaml_data(name, files[name])["questions"].items()
                    if question.get("enabled", True)
                }
                for files in (plan.before, plan.after)
            )
            for id in (id for id in {**old, **new} if old.get(id) != new.get(id)):
                was, now = (points.get(id, "no") for points in (old, new))
                yield f"{project} {id} had {was} points, and will have {now}."
