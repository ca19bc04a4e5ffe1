"""Importing a student's files from memory, so that a worker needs no access to their folder."""

from __future__ import annotations

import os
import sys
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from importlib.machinery import ModuleSpec
from importlib.util import decode_source
from types import CodeType, FrameType, ModuleType
from typing import Any

from grader.worker.cells import Files, is_notebook

_OURS = ("grader", "worlds", "test_cases")


@lru_cache(maxsize=1000)
def _compiled(source: bytes, origin: str) -> CodeType:
    return compile(source, origin, "exec", dont_inherit=True)


class StudentImporter:
    """Finds the student's modules, and refuses their imports of what the project does not allow.

    A file named like a library never hides that library.
    """

    def __init__(
        self,
        sources: Mapping[str, bytes],
        allowed: Collection[str],
        folder: str,
    ) -> None:
        self.loaded: list[str] = []
        self.sources = sources
        self._allowed = allowed
        self._folder = folder
        self._home = os.getcwd()  # where the data lies, which code looks for beside itself
        self._libraries = {*sys.stdlib_module_names, *allowed, *_OURS}
        self.files = Files({self._origin(name): name for name in sources})
        self.files.sources = sources

    def _origin(self, name: str) -> str:
        return os.path.join(self._folder, *name.split("/")) if self._folder else name

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        top = name.partition(".")[0]
        if top in self._libraries:
            return None
        stem = name.replace(".", "/")
        for folder in self._searched():
            for ending, is_package in (("/__init__.py", True), (".py", False)):
                if (file := f"{folder}{stem}{ending}") in self.sources:
                    spec = ModuleSpec(name, self, origin=self._origin(file), is_package=is_package)  # type: ignore[arg-type]
                    spec.has_location = True
                    self.loaded.append(name)
                    return spec
        if any(file.startswith(f"{stem}/") for file in self.sources):
            self.loaded.append(name)
            return ModuleSpec(name, None, is_package=True)
        if name == top and self._asked_by_student():
            allowed = ", ".join(["the standard library", *self._allowed, "worlds"])
            raise ModuleNotFoundError(
                f"{name} is not among your files, and this project allows only {allowed}", name=name
            )
        return None

    def forget_modules(self) -> None:
        while self.loaded:
            sys.modules.pop(self.loaded.pop(), None)

    def _searched(self) -> list[str]:
        """The top, and those of the student's folders that their code has put on sys.path."""
        if not (folders := sorted({file.rpartition("/")[0] for file in self.sources} - {""})):
            return [""]
        entries = ["/" + os.path.normpath(str(entry)).replace(os.sep, "/") for entry in sys.path]
        return ["", *(f"{f}/" for entry in entries for f in folders if entry.endswith(f"/{f}"))]

    def _asked_by_student(self) -> bool:
        frame: FrameType | None = sys._getframe(2)
        while frame and "importlib" in frame.f_code.co_filename:
            frame = frame.f_back
        return frame is not None and frame.f_code.co_filename in self.files

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        self.execute(self.files[str(module.__file__)], vars(module))

    def execute(self, file: str, names: dict[str, Any]) -> None:
        origin, source = self._origin(file), self.sources[file]
        names["__file__"] = os.path.join(self._home, *file.split("/"))
        if is_notebook(source):
            from grader.worker.notebooks import run_notebook

            run_notebook(source, origin, names, self.files)
        elif b"\0" in source:  # Python's own complaint names no file
            raise SyntaxError("the file is not plain text; save it as UTF-8", (origin, 1, 1, ""))
        else:
            exec(_compiled(source, origin), names)

    def get_source(self, name: str) -> str:
        return decode_source(self.sources[self.files[sys.modules[name].__spec__.origin]])  # type: ignore[union-attr,index]
