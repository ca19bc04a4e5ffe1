"""Following a question's functions through all the student's code that they can reach."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterable, Iterator

from grader.worker.forbidding.meanings import DATA, Instance, Meaning, Meanings, is_library
from grader.worker.forbidding.scopes import (
    END,
    Binding,
    Function,
    Imported,
    Scope,
    absolute,
    heading,
)

_MAKING = {"__init__", "__new__", "__post_init__", "__getattr__", "__setattr__"}
_SHOWING = {"__str__", "__repr__", "__format__"}
_SHOWERS = {f"builtins.{name}" for name in ("str", "repr", "print", "format")}
_OF_DATA = {name for kind in (list, dict, set, str) for name in dir(kind)}


class Reach:
    """One walk. It teaches `meanings` what parameters receive, so a second may find more."""

    def __init__(self, meanings: Meanings, is_script: bool) -> None:
        self._meanings, self._index, self._is_script = meanings, meanings.index, is_script
        self.nodes: dict[ast.AST, None] = {}
        self.classes: set[Scope] = set()
        self._handled: set[Scope] = set()  # classes whose special methods Python may call
        self._attributes: set[str] = set(_MAKING)
        self._foreign: set[str] = set()  # attributes of objects that a test may have made
        self._receivers: set[ast.AST] = set()
        self._shows = False  # whether anything is turned into text
        self._entered: set[Scope] = set()
        self._imports: set[tuple[Imported, bool]] = set()
        self._waiting: list[ast.AST] = []

    def start(self, module: Scope, path: list[str], takes_data: bool) -> None:
        """From `function`, `Class` or `Class.method`, whose caller is a case."""
        owners: set[Meaning] = {module}
        for name in path:
            for kind in _classes(owners):
                self._add_class(kind)
                self._give_data(self._meanings.member([kind], "__init__"))
            self._follow(self._meanings.definitions(owners, name), is_root=True)
            owners = self._meanings.member(owners, name)
        for kind in _classes(owners):
            self._give_data(self._meanings.member([kind], "__init__"))
            for inherited in self._add_class(kind):
                self._follow(b for name in inherited.bindings for b in inherited.visible(name, END))
        if takes_data:
            self._give_data(owners)

    def run_module(self, module: Meaning) -> None:
        if isinstance(module, Scope) and isinstance(module.node, ast.Module):
            self._waiting += module.node.body

    def finish(self) -> None:
        while self._waiting:
            while self._waiting:
                if (node := self._waiting.pop()) not in self.nodes:
                    self.nodes[node] = None
                    self._visit(node)
            self._follow(self._members())
            self._waiting = [node for node in self._waiting if node not in self.nodes]

    def _members(self) -> Iterator[Binding]:
        self._meanings.spend(len(self._index.opened))
        for kind in [scope for scope in self._index.opened.values() if scope.is_class]:
            wanted = self._attributes if kind in self.classes else self._foreign
            for name in list(kind.bindings):
                is_special = self._shows if name in _SHOWING else name[:2] == name[-2:] == "__"
                if name in wanted or (is_special and kind in self._handled):
                    yield from kind.visible(name, END)

    def _follow(self, found: Iterable[Binding | Meaning], is_root: bool = False) -> None:
        for one in found:
            if not isinstance(one, Binding):
                continue
            if isinstance(one.code, Function):
                self._enter(self._index.opened[one.code])
            elif isinstance(one.code, ast.ClassDef):
                self._add_class(self._index.opened[one.code], is_handled=not is_root)
            elif one.code:
                self._waiting.append(one.code)
            if isinstance(one.value, Imported) and (one.value, is_root) not in self._imports:
                self._imports.add((one.value, is_root))  # imports may run in a circle
                module = self._meanings.load(one.value.module)
                self._follow(self._meanings.definitions([module], one.value.name), is_root)

    def _enter(self, function: Scope) -> None:
        if function not in self._entered and isinstance(node := function.node, Function):
            self._entered.add(function)
            self._waiting += heading(node)
            self._waiting += [node.body] if isinstance(node, ast.Lambda) else node.body

    def _add_class(self, kind: Scope, is_handled: bool = False) -> list[Scope]:
        """Returns it with its ancestors."""
        family = [kind]
        for member in family:
            self._meanings.spend(len(family))
            family += [
                base for base in _classes(self._meanings.bases(member)) if base not in family
            ]
            if member not in self.classes and isinstance(member.node, ast.ClassDef):
                self.classes.add(member)
                bases = member.node.bases
                own = [base for base in bases if _classes(self._meanings.of(base))]
                self._waiting += [part for part in heading(member.node) if part not in own]
        self._handled.update(family if is_handled else [])
        return family

    def _give_data(self, functions: Iterable[Meaning]) -> None:
        for function in functions:
            if isinstance(function, Scope):
                for parameter in function.parameters[function.is_method :]:
                    self._meanings.passed[parameter].add(DATA)

    def _visit(self, node: ast.AST) -> None:
        meanings = self._meanings
        meanings.spend(1)
        if isinstance(node, Function | ast.ClassDef):
            # The others are reached by their names. A decorator may call what nobody names.
            is_nested = self._index.around[node].parent is not None
            if isinstance(node, ast.Lambda) or (node.decorator_list and is_nested):
                self._follow([Binding(None, node)])
            return
        children = ast.iter_child_nodes(node)
        self._waiting += [c for c in children if c is not getattr(node, "annotation", None)]
        if isinstance(node, ast.Attribute):
            self._receivers.add(node.value)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            self._follow(meanings.lookup(node))
            if node not in self._receivers:
                for instance in (m for m in meanings.of(node) if isinstance(m, Instance)):
                    self._add_class(instance.of, is_handled=True)
        for owners, name in meanings.accesses(node):
            self._follow(meanings.definitions(owners, name))
            if owners <= {DATA} and name not in _OF_DATA:
                self._foreign.add(name)
            is_plain = (is_library(o) or (o == DATA and name in _OF_DATA) for o in owners)
            if not (owners and all(is_plain)):
                self._attributes.add(name)
        if isinstance(node, ast.JoinedStr) or meanings.of(node) & _SHOWERS:
            self._shows = True
        if isinstance(node, ast.Call):
            self._waiting += meanings.evaluated(node)
            self._pass_arguments(node)
        if self._is_script:
            for name in _imported(node, self._index.around[node].file):
                self.run_module(meanings.load(name))

    def _pass_arguments(self, call: ast.Call) -> None:
        meanings = self._meanings
        called = meanings.of(call.func)
        for function in called | meanings.member(_classes(called), "__init__"):
            if isinstance(function, Scope):
                parameters = function.parameters[function.is_method :]
                named = {keyword.arg: keyword.value for keyword in call.keywords}
                pairs = [*zip(parameters, call.args), *((p, named.get(p.arg)) for p in parameters)]
                for parameter, argument in pairs:
                    meanings.passed[parameter] |= meanings.of(argument)


def _classes(meanings: Collection[Meaning]) -> list[Scope]:
    return [meaning for meaning in meanings if isinstance(meaning, Scope) and meaning.is_class]


def _imported(node: ast.AST, file: str) -> list[str]:
    if isinstance(node, ast.ImportFrom):
        return [absolute(node, file)]
    return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
