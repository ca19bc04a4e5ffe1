"""Known mistakes and alternative solutions: the reference with a change."""

from __future__ import annotations

from collections.abc import Mapping
from importlib.util import decode_source
from pathlib import Path
from typing import Any, NamedTuple

from grader.authoring.template.markers import definitions, lines_of, parse
from grader.course.model import Project
from grader.course.validation import fault, validate
from grader.course.yaml_file import read_yaml
from grader.errors import UserError, short_path, suggestion
from grader.submission.model import Submission, reference_submission
from grader.submission.sources import as_source, module_file


class Variant(NamedTuple):
    name: str
    questions: tuple[str, ...]
    submission: Submission
    is_mistake: bool
    hint: str = ""
    share: float = 1
    near_miss: bool = False


def load_variants(project: Project) -> list[Variant]:
    reference = reference_submission(project)
    variants: dict[str, Variant] = {}
    for sort in ("mistakes", "alternatives"):
        for path in sorted(project.staff_folder.glob(f"{sort}*.y*ml")):
            entries = read_yaml(path) or []
            validate(entries, "variants", path)
            for index, entry in enumerate(entries):
                try:
                    if entry["name"] in variants:
                        raise UserError("another mistake or alternative has this name.")
                    variants[entry["name"]] = variant_of(project, reference, sort, entry)
                except UserError as problem:
                    raise fault(path, [index], f"{entry['name']}: {problem}") from None
    return list(variants.values())


def find_variant(project: Project, name: str) -> Variant:
    variants = {variant.name: variant for variant in load_variants(project)}
    if name not in variants:
        raise UserError(f"There is no mistake or alternative {name}. {suggestion(name, variants)}")
    return variants[name]


def variant_of(
    project: Project, reference: Submission, sort: str, entry: dict[str, Any]
) -> Variant:
    questions = [*entry.get("questions", []), *([entry["question"]] if "question" in entry else [])]
    if not questions:
        raise UserError("it needs `question` or `questions`.")
    for name in questions:
        if name not in [question.id for question in project.all_questions]:
            raise UserError(project.unknown_question(name))
    if sort == "mistakes" and not entry.get("hint"):
        raise UserError("a mistake needs a `hint`.")
    folder: Path = project.staff_folder / sort / entry["name"]
    files = {**reference.files, **_own_files(project, folder)}
    for edit in [*([entry] if "replace" in entry else []), *entry.get("edits", [])]:
        apply_edit({key: entry[key] for key in ("file", "in") if key in entry} | edit, files)
    if files == reference.files:
        raise UserError(f"it changes nothing. Give it edits, or files in {sort}/{entry['name']}/.")
    hint = " ".join(entry.get("hint", "").split())
    submission, share = Submission(files), entry.get("share", 1)
    return Variant(
        entry["name"],
        tuple(questions),
        submission,
        sort == "mistakes",
        hint,
        share,
        entry.get("near_miss", False),
    )


def _own_files(project: Project, folder: Path) -> dict[str, bytes]:
    code = [*folder.glob("*.py"), *folder.glob("*.ipynb")]
    files = {module_file(p.name): as_source(p.name, p.read_bytes(), short_path(p)) for p in code}
    attached = [name for name in project.attachments if (folder / name).is_file()]
    return files | {name: (folder / name).read_bytes() for name in attached}


def apply_edit(edit: Mapping[str, str], files: dict[str, bytes]) -> None:
    old, scope = edit["replace"], edit.get("in")
    places = []  # the file, and the text before, within and after the scope
    for name in files:
        is_meant = module_file(edit["file"]) == name if "file" in edit else name.endswith(".py")
        if not is_meant or old not in (source := _text(name, files[name])):
            continue
        if not scope:
            places += [(name, "", source, "")] * source.count(old)
        elif node := dict(definitions(parse(source, name))).get(scope):
            lines = [f"{line}\n" for line in lines_of(source)]
            start, stop = node.lineno - 1, node.end_lineno
            within = "".join(lines[start:stop])
            place = (name, "".join(lines[:start]), within, "".join(lines[stop:]))
            places += [place] * within.count(old)
    if len(places) != 1:
        advice = "Narrow it with `file` or `in`." if places else "Has the reference changed?"
        where = scope or edit.get("file") or "the reference"
        raise UserError(f"{old!r} stands {len(places)} times in {where}, not once. {advice}")
    name, before, within, after = places[0]
    changed = before + within.replace(old, edit["with"]) + after
    if name.endswith(".py"):  # a syntax error would be "caught" by every case
        parse(changed, f"after the edit, {name}")
    files[name] = changed.encode("utf-8", "surrogateescape")


def _text(name: str, content: bytes) -> str:
    if name.endswith(".py"):
        return decode_source(content)
    return content.decode("utf-8", "surrogateescape")
