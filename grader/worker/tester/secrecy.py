"""What the tests' worker shows to the code that it judges."""

from __future__ import annotations

import ast
import os
import re
from collections.abc import Mapping
from types import FrameType
from typing import NoReturn

from grader.worker.bridge.access import Guarded
from grader.worker.bridge.errors import Refused
from grader.worker.tester.suite import Suite

_DISTANCES = ("abs", "fabs", "round", "absolute", "norm")
_LIBRARIES = ("sklearn", "torch", "pandas", "scipy", "matplotlib")


class TestsAccess(Guarded):
    keeps_secrets = True

    def __init__(self, suite: Suite) -> None:
        own = {name.removesuffix(".py").replace("/", ".") for name in suite.files}
        super().__init__(own, suite.provided)
        self.sends_names = not suite.is_secret
        self._operand_places = suite.operand_places
        self.new_places: set[str] = set()
        texts = (text.decode("utf-8", "replace") for text in suite.files.values())
        examples = (line for text in texts for line in re.findall(r">>> .*", text))
        self.words: set[str] = set(re.findall(r"\w+", " ".join(examples)))
        self._distances: dict[str, set[int]] = {}

    def read(self, trees: Mapping[str, ast.Module]) -> None:
        for file, tree in trees.items():
            lines = self._distances[os.path.abspath(file)] = set()
            for node in ast.walk(tree):
                self.words.update(getattr(node, key, "") for key in ("id", "attr", "name"))
                if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(_DISTANCES):
                    lines.update(range(node.lineno, (node.end_lineno or 0) + 1))

    def check_export(self, value: object) -> None:
        super().check_export(value)
        if type(value).__name__ == "module" and vars(value)["__name__"] in self.own:
            raise Refused("a module of the tests as an argument")

    def allows(self, target: object, name: str) -> bool:
        return type(target).__name__ != "module" and super().allows(target, name)

    def deny(self, target: object, name: str) -> NoReturn:
        """Any right answer may need a model's methods, which would run beside the tests."""
        kind = target if isinstance(target, type) else type(target)
        library = kind.__module__.partition(".")[0]
        if library in _LIBRARIES and name in dir(target) and name[0] != "_":
            raise Refused(f"its own {kind.__name__} of {library} inside the student's code")
        super().deny(target, name)

    def may_show_operand(self, kind: type, operator: str, caller: FrameType) -> bool:
        """Only where the test itself applies an operator to a class that it names.

        In `abs(x - 42)`, and inside `assertAlmostEqual`, the operand is the expected value.
        Students can give any class that name, so the reference must have had an object there too.
        """
        file, line = caller.f_code.co_filename, caller.f_lineno
        if file.startswith("<doctest "):
            is_distance = any(name.endswith(_DISTANCES) for name in caller.f_code.co_names)
        elif file in self._distances:
            is_distance = line in self._distances[file]
        else:
            return False
        is_named = any(base.__name__ in self.words for base in kind.__mro__[:-4])
        if not is_named or ("sub" in operator and is_distance):
            return False
        place = f"{os.path.basename(file)}:{line}"
        if self._operand_places is None:
            self.new_places.add(place)
            return True
        return place in self._operand_places
