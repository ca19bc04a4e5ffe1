"""The driver that looks for a forbidden use. It parses the student's files, and runs none."""

from __future__ import annotations

import ast
import re
import sys
import warnings
from collections.abc import Iterator, Mapping
from typing import Any

from grader.worker.api import Run
from grader.worker.forbidding.meanings import Meaning, Meanings, Package, TooTangled, is_library
from grader.worker.forbidding.reach import Reach
from grader.worker.forbidding.scopes import END, Binding, Index, Scope
from grader.worker.notebooks import parse_source

_MOST_WALKS = 6
_MOST_BYTES = 1_000_000
# Any other call of a library, such as `stack.pop()`, may hand back an object of the student's.
_PLAIN_RESULT = re.compile(
    r"\.(object|list|dict|set|str|sorted|split|array)\(\)(\.copy\(\))?\.\w+$"
)


def first_use(run: Run, given: Mapping[str, Any]) -> object:
    """[file, line, the entry of `forbid`] or None. No entry means that the code is beyond us.

    `given` has `forbid`, `functions`, `is_script`, and `ours`: the provided files.
    """
    warnings.simplefilter("ignore")
    try:
        return min(_Search(run, given).uses(), default=None)
    except (TooTangled, RecursionError, MemoryError):
        return [f"{given['functions'][0].partition('.')[0]}.py", 1, ""]


class _Search:
    def __init__(self, run: Run, given: Mapping[str, Any]) -> None:
        self._code, self._forbid = run.code, given["forbid"]
        self._paths = [function.split(".") for function in given["functions"]]
        self._is_script = given["is_script"]
        self._scripts = {path[0] for path in self._paths if self._is_script or len(path) == 1}
        self._files = sorted(set(run.code.sources) - set(given["ours"]))
        self._ours = {"worlds", *(re.split(r"[/.]", file)[0] for file in given["ours"])}
        self._modules: dict[str, Meaning] = {}
        self._room = _MOST_BYTES
        self._meanings = Meanings(Index(), self._load)

    def _load(self, name: str) -> Meaning:
        if name not in self._modules:
            self._modules[name] = self._read(name)
        return self._modules[name]

    def _read(self, name: str) -> Meaning:
        self._meanings.spend(len(self._files))
        spec = self._code.find_spec(name)
        if spec and not spec.origin:
            return name if name.partition(".")[0] in self._ours else Package(name)
        file = self._code.files[spec.origin] if spec and spec.origin else self._in_folder(name)
        if file not in self._files:
            return name
        self._room -= len(self._code.sources[file])
        if self._room < 0:
            raise TooTangled
        try:
            tree = parse_source(self._code.sources[file])
        except (SyntaxError, ValueError):  # it cannot run either, and the cases will say why
            tree = ast.Module([], [])
        return self._meanings.index.add(file, tree, name in self._scripts)

    def _in_folder(self, name: str) -> str:
        """The file that this imports once the student has put its folder on sys.path."""
        top, ending = name.partition(".")[0], f"/{name.replace('.', '/')}.py"
        if top in sys.stdlib_module_names or top in sys.modules or top in self._ours:
            return ""
        return next((file for file in self._files if file.endswith(ending)), "")

    def uses(self) -> Iterator[list[Any]]:
        meanings, learnt = self._meanings, -1
        for _ in range(_MOST_WALKS):
            meanings.known.clear()
            reach = self._walk()
            before, learnt = learnt, sum(map(len, meanings.passed.values()))
            if before == learnt:
                break
        for node in reach.nodes:
            if isinstance(node, ast.expr) and not isinstance(getattr(node, "ctx", 0), ast.Store):
                line = node.end_lineno if isinstance(node, ast.Attribute) else node.lineno
                for entry in self._forbid:
                    if self._is_use(node, entry, reach):
                        yield [meanings.index.around[node].file, line, entry]
        yield from self._borrowed()

    def _borrowed(self) -> Iterator[list[Any]]:
        """Where the graded name is itself imported, and no expression mentions it."""
        for name, *path in self._paths:
            if path and isinstance(module := self._load(name), Scope):
                line = max([1, *(binding.since[0] for binding in module.visible(path[0], END))])
                graded = self._meanings.member([module], path[0])
                yield from ([module.file, line, e] for e in self._forbid if _names(graded, e))

    def _walk(self) -> Reach:
        reach = Reach(self._meanings, bool(self._scripts))
        starts = []
        for name, *path in self._paths:
            if not isinstance(module := self._load(name), Scope):
                continue
            if name in self._scripts:
                reach.run_module(module)
            if path:
                starts.append((module, path))
            elif not self._is_script:  # tests may call anything in a module that is named whole
                starts += [(module, [defined]) for defined in _defined(module)]
        # Where a question has a class, a test may pass its objects to the question's functions.
        named = (m for module, path in starts for m in self._meanings.member([module], path[0]))
        has_class = any(isinstance(meaning, Scope) and meaning.is_class for meaning in named)
        for module, path in starts:
            reach.start(module, path, takes_data=not has_class)
        reach.finish()
        return reach

    def _is_use(self, node: ast.expr, entry: str, reach: Reach) -> bool:
        if entry.startswith("."):
            accesses = self._meanings.accesses(node)
            return any(
                name == entry[1:] and not self._is_own(owners, name, reach)
                for owners, name in accesses
            )
        return _names(self._meanings.of(node), entry)

    def _is_own(self, owners: set[Meaning], name: str, reach: Reach) -> bool:
        """Whether the attribute may be one that the student or the course defined."""
        found = self._meanings.definitions(owners, name)
        names = [one for one in found if isinstance(one, str)]
        if any(isinstance(one, Binding) for one in found) or any(map(self._is_ours, names)):
            return True
        if any(is_library(dotted) or _PLAIN_RESULT.search(dotted) for dotted in names):
            return False
        return any(name in kind.bindings or name in kind.fields for kind in reach.classes)

    def _is_ours(self, dotted: str) -> bool:
        top = dotted.partition(".")[0]
        is_result = re.search(r"\.[a-z_]\w*\(\)|\(\)\.\w+\.", dotted)  # may be a plain list
        return top == "argparse" or (top in self._ours and not is_result)


def _defined(module: Scope) -> list[str]:
    return [
        name
        for name, bindings in module.bindings.items()
        if any(binding.code for binding in bindings)
    ]


def _names(meanings: set[Meaning], entry: str) -> bool:
    starts = f"{entry}.", f"builtins.{entry}."
    return any(is_library(meaning) and f"{meaning}.".startswith(starts) for meaning in meanings)
