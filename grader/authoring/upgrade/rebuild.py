"""Remaking templates, cases and diagnoses in a copy of the course, where a fault costs nothing."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from grader.authoring.generate.case_text import is_generated
from grader.authoring.generate.update import fresh_seed, generate, renew_hidden, stored_seed
from grader.authoring.template.write import write_template
from grader.authoring.upgrade.merging import by_name, yaml_data, yaml_text
from grader.authoring.upgrade.origin import Files, mark, project_of, read_files
from grader.authoring.upgrade.plan import PLACES, Plan
from grader.authoring.variants import variant_of
from grader.course.contents import DIAGNOSES
from grader.course.loading import load_course, load_project
from grader.course.model import Project, Question
from grader.course.validation import validate
from grader.errors import UserError, short_path
from grader.files import write_atomically
from grader.submission.model import reference_submission

_SCORING_ONLY = {"points", "title", "enabled"}


def rebuild(plan: Plan, jobs: int) -> Iterator[tuple[str, list[str]]]:
    """Complete `plan.after`, yielding each project with what the instructor must look at."""
    records = [f"student_template/{name}/.written" for name in plan.outdated]
    for files in (plan.before, plan.after):
        files.update(_existing(plan.root, records))
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder).resolve()
        for name, content in plan.after.items():
            if not _is_left_over(plan, name):
                write_atomically(draft / name, content)
        here = short_path(draft) + os.sep
        try:
            for name in plan.outdated:
                project = load_project(load_course(draft), name)
                yield name, [note.replace(here, "") for note in _rebuilt(plan, project, jobs)]
        except UserError as problem:
            raise UserError(
                f"{str(problem).replace(here, '')}\nThe upgraded course would have this fault. "
                "Nothing was changed. Fix or move your edits there, and run this again."
            ) from None
        plan.after = read_files(draft, PLACES) | _existing(draft, records)


def _existing(root: Path, names: list[str]) -> Files:
    return {name: (root / name).read_bytes() for name in names if (root / name).is_file()}


def _is_left_over(plan: Plan, name: str) -> bool:
    """A stub of a file, or a drawn hidden case of a question, that is no more."""
    if (project := project_of(name)) not in plan.outdated:
        return False
    if name.startswith("student_template/"):
        source = name.replace("student_template", "reference", 1)
        return source in plan.before and source not in plan.after
    if name.split("/")[3:4] != ["hidden"] or not name.startswith("test_cases/"):
        return False
    question = f"test_cases/{project}/{name.split('/')[2]}/"
    is_gone = not any(
        other.startswith(question) and "/hidden/" not in other for other in plan.after
    )
    return is_gone and is_generated(plan.after[name].decode("utf-8", "replace"))


def _rebuilt(plan: Plan, project: Project, jobs: int) -> Iterator[str]:
    write_template(project)
    set_aside = list(_set_aside_unfit_variants(project))
    yield from set_aside
    if not stored_seed(project):
        yield "it had no secret seed, so it has a new one"
    list(renew_hidden(project, stored_seed(project) or fresh_seed(), jobs))
    if questions := project.questions if set_aside else _customised(plan, project):
        for change in generate(project, questions, jobs):
            if change.verb == "wrong":
                yield f"{short_path(change.path)}: {change.detail}"


def _set_aside_unfit_variants(project: Project) -> Iterator[str]:
    """A mistake is an edit of the reference, whose text may have changed under it."""
    reference = reference_submission(project)
    for sort in ("mistakes", "alternatives"):
        for path in sorted(project.staff_folder.glob(f"{sort}*.y*ml")):
            entries = yaml_data(str(path), path.read_bytes()) or []
            validate(entries, "variants", path)
            aside, unfit = path.with_name(f"{path.name}.unfit"), []
            for entry in entries:
                try:
                    variant_of(project, reference, sort, entry)
                except UserError as problem:
                    unfit.append(entry)
                    yield f"{entry['name']} is moved to {short_path(aside)}: {problem}"
            if unfit:
                earlier = aside.read_bytes() if aside.exists() else b""
                write_atomically(aside, earlier + yaml_text(unfit).encode("utf-8"))
                write_atomically(path, yaml_text([e for e in entries if e not in unfit]))


def _customised(plan: Plan, project: Project) -> tuple[Question, ...]:
    """The questions whose stored cases and diagnoses the instructor's changes may have outdated."""
    everything = {question.id for question in project.all_questions}
    found: set[str] = set()
    for name in {*plan.after, *plan.installed}:
        yours, ours, parts = plan.after.get(name), plan.installed.get(name), name.split("/")
        if project_of(name) not in (None, project.id) or mark(yours) == mark(ours):
            continue
        if parts[0] == "test_cases" and parts[2:3] and parts[2] in everything:
            is_drawn = is_generated((yours or b"").decode("utf-8", "replace"))
            found |= set() if parts[3] == "hidden" and is_drawn else {parts[2]}
        elif name.endswith((".yaml", ".yml")) and ("staff" in parts or "project.yaml" in parts):
            sides = (_by_question(yaml_data(name, side or "[]")) for side in (yours, ours))
            found |= {id for id, _ in next(sides) ^ next(sides)}
        elif not _has_no_bearing(name):
            found |= everything
    return tuple(q for q in project.questions if q.id in found or "" in found)


def _by_question(data: Any) -> set[tuple[str, str]]:
    """The settings or mistakes in a file, each with its question, or "" if it bears on all."""
    if (entries := by_name(data)) is not None:
        return {
            (id, repr(entry))
            for entry in entries.values()
            for id in entry.get("questions") or [entry.get("question", "")]
        }
    if not isinstance(data, dict) or "questions" not in data:
        return {("", repr(data))}
    parts = {**data["questions"], "": {**data, "questions": None}}
    return {(id, repr(i)) for id in parts for i in parts[id].items() if i[0] not in _SCORING_ONLY}


def _has_no_bearing(name: str) -> bool:
    endings = (".md", ".yours", ".new", ".unfit", "hidden_seed", DIAGNOSES)
    return name.endswith(endings) or name.startswith(
        ("student_template/", "course.yaml", "grader.")
    )
