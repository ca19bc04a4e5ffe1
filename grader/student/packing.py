"""Choosing the files to hand in, and finding what would go wrong with them in grading."""

from __future__ import annotations

import ast
import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from grader.course.model import Project
from grader.imports import imported_modules
from grader.student import inspection
from grader.student.manifest import Manifest
from grader.submission.answers import is_other_form, pictures_in
from grader.submission.find import read_work
from grader.submission.model import ENTRY, edited_files
from grader.submission.sources import as_source, module_file
from grader.worker.cells import where
from grader.worker.notebooks import parse_source
from grader.zipping import zipped

STAMP = "gradewright.json"
STAMP_FORMAT = 1


class Package:
    """The student's files in a handout, with the helper modules that they import."""

    def __init__(self, project: Project, folder: Path) -> None:
        self._project, self._folder = project, folder
        self._manifest = Manifest.read(folder)
        found = read_work(project, folder, in_place=True)
        self._names = {module_file(name): name for name in edited_files(project)}
        self.notes = [note for note in found.notes if not note.endswith("was not handed in.")]
        self._own = {
            name: source
            for name, source in found.files.items()
            if name in project.files or name not in (*self._manifest.files, *project.attachments)
        }
        self._trees = self._reachable()
        self.files = dict(map(self._as_packed, self._trees))
        self.files |= {n: found.files[n] for n in project.attachments if n in found.files}
        self._answers = found.answers
        self.files |= found.answers
        self._answered = set(found.answers)
        for name in project.answers:  # an answer may be given as why.pdf for why.md
            for path in filter(Path.is_file, (folder / name).parent.glob("*")):
                if is_other_form(path.name, name):
                    self.files[path.relative_to(folder).as_posix()] = path.read_bytes()
                    self._answered.add(name)
        self._pictures = pictures_in(found.answers)
        for name in self._pictures:
            if (path := folder / name).is_file() and path.resolve().is_relative_to(
                folder.resolve()
            ):
                self.files[name] = path.read_bytes()
        self.left_out = sorted(self._own.keys() - self._trees.keys())
        self.notes += [
            f"{fault} Whatever needs that cell will fail."
            for name in self._trees
            for fault in inspection.broken_cells(name, self._own[name])
        ]

    def _as_packed(self, name: str) -> tuple[str, bytes]:
        """A notebook goes as it is, with its text and outputs, for whoever reads it."""
        if name in self._project.notebooks and (path := self._folder / self._names[name]).is_file():
            return path.name, path.read_bytes()
        return name, self._own[name]

    def _reachable(self) -> dict[str, ast.Module | str]:
        trees: dict[str, ast.Module | str] = {}
        optional = [ENTRY] * (self._project.folder / "contest.py").is_file()
        waiting = [name for name in (*self._project.files, *optional) if name in self._own]
        for name in waiting:
            tree = trees[name] = inspection.parse(name, self._own[name])
            if isinstance(tree, str):
                # Its imports cannot be read, and a spare file costs less than a missing one.
                wanted = set(self._own)
            else:
                stems = [m.replace(".", "/") for m in imported_modules(name, tree)]
                wanted = {stem + ending for stem in stems for ending in (".py", "/__init__.py")}
                if {"importlib", "runpy"} & set(stems) or b"__import__" in self._own[name]:
                    wanted = set(self._own)
            waiting += sorted((wanted & self._own.keys()) - set(waiting))
        return trees

    def faults(self) -> Iterator[str]:
        project = self._project
        for name in dict.fromkeys([*project.files, *project.attachments, *project.answers]):
            if name not in (*self._trees, *self.files, *self._answered):
                yield f"{self._names.get(name, name)} is missing. It belongs beside grader.py."
        for name in (name for name in self._pictures if name not in self.files):
            yield f"Your answer shows {name}, which is not in this folder."
        modules = {
            name.split("/")[0].removesuffix(".py") for name in (*self._own, *project.provided)
        }
        known = {*modules, *project.imports, "worlds"}
        known |= {name.removesuffix(".py") for name in project.files}
        libraries = {*sys.stdlib_module_names, *project.imports}
        allowed = ", ".join(["the standard library", *project.imports, "worlds"])
        for name, tree in self._trees.items():
            if name.split("/")[0].removesuffix(".py") in libraries:
                yield f"{name} is named like a library, which grading imports instead. Rename it."
            if isinstance(tree, str):
                yield tree
                continue
            for line, module in inspection.forbidden_imports(tree, known):
                if name in project.notebooks and not inspection.is_used_by_definitions(tree, line):
                    continue  # such as for a plot
                yield (
                    f"{where(name, self._own[name], line)}: {module} is not among your files, "
                    f"and this project allows only {allowed}."
                )
            yield from self._changed_signatures(name, tree)
        for name in self._manifest.edited(self._folder):
            if name.endswith((".py", ".yaml")):
                yield (
                    f"You changed {name}, which is not handed in. Grading uses the original, "
                    "so your score there may differ from the one below."
                )
        for name in self._manifest.missing(self._folder):
            if name.endswith((".py", ".yaml")):
                yield f"{name} is gone from the handout, so the score below may be wrong."

    def _graded(self, name: str) -> Mapping[str, inspection.Function]:
        """The template's functions and methods in one file that some question names."""
        named = [f for question in self._project.questions for f in question.functions]
        shipped = self._names.get(name, name)
        text = self._manifest.templates.get(shipped)
        source = as_source(shipped, text.encode("utf-8")) if text else b""
        template = inspection.functions(parse_source(source))
        module = name.removesuffix(".py")
        return {
            dotted: function
            for dotted, function in template.items()
            if any(f"{module}.{dotted}.".startswith(f"{one}.") for one in named)
        }

    def _changed_signatures(self, name: str, tree: ast.Module) -> Iterator[str]:
        defined = inspection.functions(tree)
        for dotted, given in self._graded(name).items():
            yours = defined.get(dotted)
            if yours is None and not inspection.may_provide(tree, dotted):
                file = self._names[name]
                yield f"{file} no longer defines {dotted}, which is graded under that name."
            elif yours and not inspection.keeps_signature(yours, given):
                yield (
                    f"{where(name, self._own[name], yours.lineno)}: you changed "
                    f"{inspection.signature(given)} to {inspection.signature(yours)}. "
                    "Keep the parameters, and give new ones defaults."
                )

    def open_stubs(self) -> list[str]:
        starters = self._manifest.templates
        blank = [
            name
            for name, content in self._answers.items()
            if name.endswith((".md", ".txt"))
            and content.split() in ([], starters.get(name, "").encode("utf-8").split())
        ]
        return blank + [
            dotted
            for name, tree in self._trees.items()
            if not isinstance(tree, str)
            for dotted, function in inspection.functions(tree).items()
            if inspection.is_stub(function) and dotted in self._graded(name)
        ]

    def zipped(self, partners: Sequence[str] = ()) -> bytes:
        stamp = {
            "format": STAMP_FORMAT,
            "project": self._project.id,
            "handout": self._manifest.digest,
            **({"partners": list(partners)} if partners else {}),
        }
        return zipped({**self.files, STAMP: json.dumps(stamp).encode("utf-8")})
