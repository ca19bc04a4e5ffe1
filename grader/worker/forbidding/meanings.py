"""What an expression in a student's code may stand for, as far as reading can tell."""

from __future__ import annotations

import ast
import builtins
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from typing import NamedTuple

from grader.worker.forbidding.scopes import END, Binding, Function, Imported, Index, Scope


class Instance(NamedTuple):
    of: Scope


class Text(NamedTuple):
    text: str


class Package(NamedTuple):
    """A folder of the student's, with no __init__.py."""

    name: str
    is_folder: bool = True  # or it would equal a Text


# A str is the dotted name of something that is not the student's, with "()" for each call.
Meaning = str | Scope | Instance | Text | Package
DATA = "builtins.object()"
IMPORTERS = {"builtins.__import__", "importlib.__import__", "importlib.import_module"}
EVALUATORS = {"builtins.eval", "builtins.exec", "builtins.compile"}
_LITERALS = ast.List | ast.ListComp | ast.Set | ast.SetComp | ast.Dict | ast.DictComp | ast.Tuple
_MOST_STEPS = 2_000_000
_MOST_DOTS = 8


class TooTangled(Exception):
    pass


class Meanings:
    def __init__(self, index: Index, load: Callable[[str], Meaning]) -> None:
        """`load` gives the module of a dotted name."""
        self.index, self.load = index, load
        self.passed: dict[ast.arg, set[Meaning]] = defaultdict(set)
        self.known: dict[object, set[Meaning]] = {}
        self._steps = 0

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise TooTangled

    def of(self, node: ast.AST | Imported | None) -> set[Meaning]:
        if node not in self.known:
            self.known[node] = set()  # for what is defined by itself
            self.known[node] = set(self._of(node))
        self.spend(1 + len(self.known[node]))
        return self.known[node]

    def _of(self, node: ast.AST | Imported | None) -> Iterator[Meaning]:
        if isinstance(node, Imported):
            module = self.load(node.module)
            yield from self.member([module], node.name) if node.name else [module]
        elif isinstance(node, Function | ast.ClassDef):
            yield self.index.opened[node]
        elif isinstance(node, _LITERALS):
            yield DATA
        elif isinstance(node, ast.arg):
            yield from self._parameter(node)
        elif isinstance(node, ast.Name):
            yield from self._resolved(self.lookup(node))
        elif node and (accesses := self.accesses(node)):
            for owners, name in accesses:
                yield from self.member(owners, name)
        else:
            yield from self._computed(node)

    def _computed(self, node: ast.AST | None) -> Iterator[Meaning]:
        match node:
            case ast.Constant(str(text)):
                yield Text(text)
            case ast.IfExp(_, first, second):
                yield from self.of(first) | self.of(second)
            case ast.BoolOp(_, values):
                yield from (meaning for value in values for meaning in self.of(value))
            case ast.NamedExpr(_, value) | ast.Subscript(value, ast.Slice()):
                yield from self.of(value)
            case ast.Subscript(value, key) if "sys.modules" in self.of(value):
                yield from map(self.load, self.texts(key))
            case ast.Call(function):
                for called in self.of(function):
                    yield from self._returned(called, node)

    def _returned(self, called: Meaning, call: ast.Call) -> Iterator[Meaning]:
        scope, first = self.index.around[call], call.args[0] if call.args else None
        if isinstance(called, Scope):
            yield from [Instance(called)] if called.is_class else self._all(called.returns)
        elif called in IMPORTERS:
            is_whole = called == "importlib.import_module" or len(call.args) > 3 or call.keywords
            for name in self.texts(first):
                yield self.load(name if is_whole else name.partition(".")[0])
        elif called in EVALUATORS:
            yield from self._all(s.value for s in self.evaluated(call) if isinstance(s, ast.Expr))
        elif called in ("builtins.vars", "builtins.globals", "copy.copy", "copy.deepcopy"):
            yield from self.of(first) if first else [scope.module]
        elif called == "builtins.super" and scope.parent:
            yield from _instances(self.bases(scope.parent))
        elif isinstance(called, str) and len(called) < 200:
            yield f"{called}()"

    def _parameter(self, node: ast.arg) -> Iterator[Meaning]:
        scope = self.index.around[node]
        if scope.is_method and scope.parent and scope.parameters[:1] == [node]:
            yield Instance(scope.parent)
        else:
            yield from _instances(self.of(node.annotation))
        yield from self.passed[node]

    def _all(self, nodes: Iterable[ast.AST]) -> set[Meaning]:
        return {meaning for node in nodes for meaning in self.of(node)}

    def _resolved(self, found: Iterable[Binding | Meaning]) -> Iterator[Meaning]:
        for one in found:
            yield from self.of(one.value) if isinstance(one, Binding) else [one]

    def texts(self, node: ast.AST | None) -> list[str]:
        return [meaning.text for meaning in self.of(node) if isinstance(meaning, Text)]

    def evaluated(self, call: ast.Call) -> list[ast.stmt]:
        texts = self.texts(call.args[0]) if call.args and self.of(call.func) & EVALUATORS else []
        return [statement for text in texts for statement in self.index.embedded(call, text)]

    def bases(self, scope: Scope) -> set[Meaning]:
        return self._all(scope.node.bases) if isinstance(scope.node, ast.ClassDef) else set()

    def accesses(self, node: ast.AST) -> list[tuple[set[Meaning], str]]:
        """If this takes an attribute, however it is spelt: from what, and which."""
        match node:
            case ast.Attribute(owner, name, ast.Load()):
                return [(self.of(owner), name)]
            case ast.Call(function, [owner, key, *_]) if "builtins.getattr" in self.of(function):
                return [(self.of(owner), name) for name in self.texts(key)]
            case ast.Call(function, [key, *_]) if self.of(function) & {
                "operator.attrgetter",
                "operator.methodcaller",
            }:
                return [(set(), name) for name in self.texts(key)]
            case ast.Subscript(owner, key, ast.Load()) | ast.Call(
                ast.Attribute(owner, "get" | "__getattribute__"), [key, *_]
            ) if spaces := set(filter(_is_namespace, self.of(owner))):
                return [(spaces, name) for name in self.texts(key)]
        return []

    def lookup(self, node: ast.Name) -> list[Binding | Meaning]:
        """Its bindings; or else the builtin that it names."""
        name, at = node.id, (node.lineno, node.col_offset)
        start = self.index.around[node]
        scope: Scope | None = start.outer.get(name, start)
        is_later = start.is_function
        while scope and scope.parent:
            if (scope is start or not scope.is_class) and (found := scope.visible(name, at)):
                return list(found)
            is_later, scope = is_later or scope.is_function, scope.parent
        if name == "__builtins__":
            return ["builtins"]
        found_global = self._global(start.module, name, END if is_later else at, set())
        return found_global or [f"builtins.{name}"]

    def _global(
        self, module: Scope, name: str, at: tuple[float, float], seen: set[Scope]
    ) -> list[Binding | Meaning]:
        if found := module.visible(name, at):
            self.spend(len(module.bindings[name]))
            return [*found, *(Binding(None, code) for code in module.changes.get(name, []))]
        seen.add(module)
        guesses: list[Binding | Meaning] = []
        for star in map(self.load, reversed(module.stars)):
            if isinstance(star, Scope) and star not in seen:
                if theirs := self._global(star, name, END, seen):
                    return theirs
            elif isinstance(star, str):
                if (exports := _exports(star)) is None:
                    guesses += [] if hasattr(builtins, name) else [f"{star}.{name}"]
                elif name in exports:
                    return [f"{star}.{name}"]
        return guesses

    def member(self, owners: Iterable[Meaning], name: str) -> set[Meaning]:
        if name == "__dict__":
            return set(owners)
        return set(self._resolved(self.definitions(owners, name)))

    def definitions(self, owners: Iterable[Meaning], name: str) -> list[Binding | Meaning]:
        """Where the attribute of any of these comes from."""
        found: list[Binding | Meaning] = []
        waiting, seen = list(owners), set(owners)
        while waiting:
            self.spend(1)
            owner = waiting.pop()
            scope = owner.of if isinstance(owner, Instance) else owner
            if isinstance(scope, str):
                found += [f"{scope}.{name}"] if scope.count(".") < _MOST_DOTS else [DATA]
            elif isinstance(scope, Text):
                found.append(f"builtins.str().{name}")
            elif isinstance(scope, Package):
                found.append(self.load(f"{scope.name}.{name}"))
            elif scope.is_class:
                own = [*scope.visible(name, END), *map(Binding, scope.fields.get(name, []))]
                found += own
                waiting += [] if own else self.bases(scope) - seen
                seen.update(waiting)
            elif not scope.parent:
                found += self._global(scope, name, END, set())
                if scope.file.endswith("/__init__.py"):
                    inner = self.load(
                        scope.file.removesuffix("__init__.py").replace("/", ".") + name
                    )
                    found += [] if isinstance(inner, str) else [inner]
        return found


def _instances(classes: Iterable[Meaning]) -> Iterator[Meaning]:
    for kind in classes:
        if isinstance(kind, Scope) and kind.is_class:
            yield Instance(kind)
        elif isinstance(kind, str):
            yield f"{kind}()"


def _is_namespace(meaning: Meaning) -> bool:
    return isinstance(meaning, Scope) or (is_library(meaning) and meaning != "sys.modules")


def is_library(meaning: Meaning) -> bool:
    """A module or a name in one, as opposed to what a call returned."""
    return isinstance(meaning, str) and "(" not in meaning


def _exports(name: str) -> Iterable[str] | None:
    """What `import *` takes from a library, if we can look without running anything else."""
    if name in sys.stdlib_module_names - {"antigravity", "this"}:
        with suppress(Exception):
            import_module(name)
    if name == "__main__" or not (module := sys.modules.get(name)):
        return None
    return getattr(module, "__all__", None) or [key for key in vars(module) if key[0] != "_"]
