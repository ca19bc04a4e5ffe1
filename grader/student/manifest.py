"""handout.json: what a handout held when it was issued."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from grader.errors import UserError
from grader.files import fingerprint

FORMAT = 1
MANIFEST = "handout.json"
GUIDE = "GUIDE.md"
TESTS = "test_questions.py"
REPAIR = "Restore with: python grader.py update HANDOUT.zip (your work is kept)"
OLD_HANDOUT = "Made from an older handout, so the public cases may have changed since."
_UNSAFE_PART = re.compile(r"\.{0,2}|.*[\\:\0].*", re.DOTALL)


def holds_handout(folder: Path) -> bool:
    """True even where the manifest is lost."""
    return (folder / MANIFEST).exists() or all((folder / name).exists() for name in (GUIDE, TESTS))


@dataclass(frozen=True)
class Manifest:
    project: str
    digest: str  # the version of the assignment
    files: Mapping[str, str]  # the fingerprint of every file that shipped
    templates: Mapping[str, str]  # the text, as it shipped, of the files that students edit

    def encoded(self) -> bytes:
        return json.dumps({"format": FORMAT, **asdict(self)}, indent=1).encode("utf-8") + b"\n"

    @classmethod
    def parse(cls, content: bytes, where: object, advice: str) -> Manifest:
        damaged = UserError(f"{where} is damaged. {advice}")
        try:
            data = json.loads(content)
            version = data.pop("format")
            if version != FORMAT:
                raise UserError(
                    f"{where} has format {version!r}; this grader reads format {FORMAT}."
                )
            manifest = cls(**data)
            texts = [*manifest.files.values(), *manifest.templates.values()]
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
            raise damaged from error
        parts = [part for name in manifest.files for part in name.split("/")]
        if (
            not all(isinstance(text, str) for text in (*texts, manifest.project, manifest.digest))
            or not manifest.templates.keys() <= manifest.files.keys()
            or any(map(_UNSAFE_PART.fullmatch, parts))
        ):
            raise damaged
        return manifest

    @classmethod
    def read(cls, folder: Path) -> Manifest:
        path = folder / MANIFEST
        if not holds_handout(folder):
            raise UserError(f"{folder} is not a handout. Run this in the folder of one.")
        if not path.is_file():
            raise UserError(f"{path} is missing. {REPAIR}")
        return cls.parse(path.read_bytes(), path, REPAIR)

    def missing(self, folder: Path) -> list[str]:
        """The files, other than the student's own, that are gone."""
        return [
            name
            for name in self.files
            if name not in self.templates and not (folder / name).is_file()
        ]

    def edited(self, folder: Path) -> list[str]:
        """The files, other than the student's own, that have changed."""
        return [
            name
            for name, shipped in self.files.items()
            if name not in self.templates
            and (folder / name).is_file()
            and fingerprint((folder / name).read_bytes()) != shipped
        ]
