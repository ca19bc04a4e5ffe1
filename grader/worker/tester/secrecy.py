"""What the tests' worker shows to the code that it judges."""

from __future__ import annotations

import ast
import os
from collections.abc import Collection, Mapping
from types import FrameType

from grader.worker.bridge.access import Guarded
from grader.worker.bridge.errors import Refused

_DISTANCES = ("abs", "fabs", "round", "absolute", "norm")


class TestsAccess(Guarded):
    keeps_secrets = True

    def __init__(self, own: Collection[str], provided: Collection[str], sends_names: bool) -> None:
        super().__init__(own, provided)
        self.sends_names = sends_names
        self.words: set[str] = set()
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

    def may_show_operand(self, kind: type, operator: str, caller: FrameType) -> bool:
        """Only where the test itself applies an operator to a class that it names.

        In `abs(x - 42)`, and inside `assertAlmostEqual`, the operand is the expected value.
        """
        distances = self._distances.get(caller.f_code.co_filename)
        if distances is None or ("sub" in operator and caller.f_lineno in distances):
            return False
        return any(base.__name__ in self.words for base in kind.__mro__[:-4])
