"""Which tests make up each question."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from grader.authoring.scaffold.given import Files, words_of
from grader.authoring.scaffold.naming import is_test

Asked = Mapping[str, list[str]]  # by module: what students write in it


@dataclass
class Group:
    title: str
    public: Files = field(default_factory=dict)
    hidden: Files = field(default_factory=dict)
    points: float | None = None  # None for the sum of its tests' weights
    scoring: str = ""

    def functions(self, asked: Asked) -> list[str]:
        words = words_of(self.public) | words_of(self.hidden)
        named = [f"{module}.{name}" for module in asked for name in asked[module] if name in words]
        return named or [module for module in asked if module in words]

    def settings(self, asked: Asked, fallback_title: str) -> dict[str, Any]:
        has_weights = "gradescope_utils" in words_of(self.public) | words_of(self.hidden)
        return {
            "title": self.title or fallback_title,
            "points": self.points,
            "scoring": self.scoring or ("sum" if has_weights else "weighted"),
            "functions": self.functions(asked) or [next(iter(asked))],
        }

    def files(self, public: Files, hidden: Files) -> Files:
        """Its tests, with the helpers and data that lie among all the tests."""
        files = self.public | self._beside(public)
        secret = self.hidden and self.hidden | self._beside(hidden)
        return files | {f"hidden/{name}": content for name, content in secret.items()}

    def _beside(self, files: Files) -> Files:
        folders = {folder for name in (*self.public, *self.hidden) for folder in Path(name).parents}
        return {
            name: content
            for name, content in files.items()
            if not is_test(name, content)
            and (Path(name).name != "conftest.py" or Path(name).parent in folders)
        }


def grouped(public: Files, hidden: Files, asked: Asked) -> list[Group]:
    """One for each public file of tests. A hidden file joins the one that tests the same code."""
    groups = [Group(_title(name), {name: text}) for name, text in _tests(public).items()]
    for name, text in _tests(hidden).items():
        alone = Group(_title(name), hidden={name: text})
        if closest := _closest(groups, name, set(alone.functions(asked)), asked):
            closest.hidden[name] = text
        else:
            groups.append(alone)
    return groups


def _closest(groups: list[Group], name: str, tested: set[str], asked: Asked) -> Group | None:
    def likeness(group: Group) -> tuple[int, bool]:
        return len(tested.intersection(group.functions(asked))), name in group.public

    best = max(groups, key=likeness, default=None)
    if best and len(groups) > 1 and tested and best.functions(asked) and not likeness(best)[0]:
        return None
    return best


def _tests(files: Files) -> Files:
    return {name: content for name, content in files.items() if is_test(name, content)}


def _title(name: str) -> str:
    words = re.sub(r"^test_(tests?$)?|_test$", "", Path(name).stem)
    return words.replace("_", " ").capitalize()
