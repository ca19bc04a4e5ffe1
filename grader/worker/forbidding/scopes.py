"""Which names a student's module binds, where, and to what."""

from __future__ import annotations

import ast
import math
from collections import defaultdict
from typing import NamedTuple

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
Position = tuple[float, float]
START: Position = (0, 0)
END: Position = (math.inf, 0)


class Imported(NamedTuple):
    module: str
    name: str = ""


class Binding(NamedTuple):
    value: ast.AST | Imported | None  # what the name then stands for, if that is plain to see
    code: ast.AST | None = None  # what has a hand in it
    since: Position = START
    is_certain: bool = False  # it replaces all earlier ones


class Scope:
    def __init__(self, node: ast.AST, parent: Scope | None, file: str) -> None:
        self.node, self.parent, self.file = node, parent, file
        self.module: Scope = parent.module if parent else self
        self.bindings: dict[str, list[Binding]] = defaultdict(list)
        self.changes: dict[str, list[ast.AST]] = defaultdict(list)  # such as `name[0] = 1`
        self.fields: dict[str, list[ast.AST]] = defaultdict(list)  # of a class: `self.name = 1`
        self.outer: dict[str, Scope] = {}  # global and nonlocal names
        self.stars: list[str] = []
        self.returns: list[ast.AST] = []
        self.is_class = isinstance(node, ast.ClassDef)
        self.is_function = isinstance(node, Function)

    @property
    def parameters(self) -> list[ast.arg]:
        if not isinstance(self.node, Function):
            return []
        return [*self.node.args.posonlyargs, *self.node.args.args, *self.node.args.kwonlyargs]

    @property
    def is_method(self) -> bool:
        marks = [getattr(mark, "id", "") for mark in getattr(self.node, "decorator_list", [])]
        return bool(self.parent and self.parent.is_class) and "staticmethod" not in marks

    def visible(self, name: str, at: Position) -> list[Binding]:
        """Those that may hold at that place. A function's own names hold throughout it."""
        found = self.bindings.get(name, [])
        if not self.is_class and self.parent:
            return found
        found = [binding for binding in found if binding.since <= at]
        last = max((binding.since for binding in found if binding.is_certain), default=START)
        return [binding for binding in found if binding.since >= last or binding.since == START]


class Index:
    """The scope that each node lies in, and the one that each definition opens."""

    def __init__(self) -> None:
        self.around: dict[ast.AST, Scope] = {}
        self.opened: dict[ast.AST, Scope] = {}
        self._embedded: dict[tuple[ast.AST, str], list[ast.stmt]] = {}
        self._statement: ast.stmt | None = None
        self._loop: Position | None = None

    def add(self, file: str, tree: ast.Module, is_main: bool) -> Scope:
        if not is_main:
            for node in tree.body:
                if isinstance(node, ast.If) and _asks_for_main(node.test):
                    node.body = []
        scope = Scope(tree, None, file)
        self._visit_all(tree.body, scope)
        return scope

    def embedded(self, call: ast.Call, text: str) -> list[ast.stmt]:
        """The code in a string that this call runs, as if it stood in the call's place."""
        if (call, text) not in self._embedded:
            try:
                body = ast.parse(text.strip()).body
            except (SyntaxError, ValueError):
                body = []
            for node in (node for statement in body for node in ast.walk(statement)):
                vars(node).update(lineno=call.lineno, col_offset=call.col_offset)
                vars(node).update(end_lineno=call.lineno, end_col_offset=call.col_offset)
            self._embedded[call, text] = body
            self._visit_all(body, self.around[call])
        return self._embedded[call, text]

    def _visit_all(self, nodes: list[ast.stmt] | list[ast.expr], scope: Scope) -> None:
        for node in nodes:
            self._visit(node, scope)

    def _visit(self, node: ast.AST, scope: Scope) -> None:
        self.around[node] = scope
        before = self._statement, self._loop
        if isinstance(node, ast.stmt):
            self._statement = node
        if isinstance(node, ast.For | ast.While) and not self._loop:
            self._loop = (node.lineno, node.col_offset)
        if isinstance(node, Function | ast.ClassDef):
            self._define(node, scope)
        elif isinstance(node, Comprehension):
            inner = Scope(node, scope, scope.file)
            for child in ast.iter_child_nodes(node):
                self._visit(child, inner)
            for part in ast.walk(node.generators[0].iter):  # which Python evaluates outside
                if self.around.get(part) is inner:
                    self.around[part] = scope
        else:
            self._note(node, scope)
            for child in ast.iter_child_nodes(node):
                self._visit(child, scope)
        self._statement, self._loop = before

    def _define(self, node: Function | ast.ClassDef, scope: Scope) -> None:
        inner = self.opened[node] = Scope(node, scope, scope.file)
        self._visit_all(heading(node), scope)
        if not isinstance(node, ast.Lambda):
            self._bind(scope, node.name, node, node)
        if isinstance(node, Function):
            given = node.args
            defaults = [*zip([*given.posonlyargs, *given.args][::-1], given.defaults[::-1])]
            by_parameter = dict([*defaults, *zip(given.kwonlyargs, given.kw_defaults)])
            for parameter in filter(None, [*inner.parameters, given.vararg, given.kwarg]):
                self.around[parameter] = inner
                self._visit_all([parameter.annotation] if parameter.annotation else [], scope)
                values = (parameter, by_parameter.get(parameter))
                inner.bindings[parameter.arg] += [Binding(value) for value in values if value]
        self._loop = None
        if isinstance(node, ast.Lambda):
            inner.returns.append(node.body)
            self._visit(node.body, inner)
        else:
            self._visit_all(node.body, inner)

    def _note(self, node: ast.AST, scope: Scope) -> None:
        match node:
            case ast.Assign(targets, value):
                for target in targets:
                    self._assign(scope, target, value, value)
            case ast.AnnAssign(target, _, value) if value or scope.parent:
                self._assign(scope, target, value, value)
            case ast.NamedExpr(target, value):
                while isinstance(scope.node, Comprehension) and scope.parent:
                    scope = scope.parent
                self._assign(scope, target, value, value, may_be_certain=False)
            case (
                ast.AugAssign(target, _, code)
                | ast.For(target, code)
                | ast.AsyncFor(target, code)
                | ast.comprehension(target, code)
                | ast.withitem(code, ast.expr() as target)
            ):
                self._assign(scope, target, None, code, may_be_certain=False)
            case ast.ExceptHandler(name=str(name)) | ast.MatchAs(name=str(name)):
                scope.bindings[name].append(Binding(None))
            case ast.MatchStar(name=str(name)) | ast.MatchMapping(rest=str(name)):
                scope.bindings[name].append(Binding(None))
            case ast.Import(names):
                for alias in names:
                    module = alias.name if alias.asname else alias.name.partition(".")[0]
                    self._bind(scope, alias.asname or module, Imported(module), None)
            case ast.ImportFrom(_, names):
                module = absolute(node, scope.file)
                for alias in names:
                    if alias.name == "*":
                        scope.module.stars.append(module)
                    else:
                        imported = Imported(module, alias.name)
                        self._bind(scope, alias.asname or alias.name, imported, None)
            case ast.Global(names):
                scope.outer |= dict.fromkeys(names, scope.module)
            case ast.Nonlocal(names):
                scope.outer |= dict.fromkeys(names, scope.parent or scope)
            case ast.Return(ast.expr() as value):
                scope.returns.append(value)
            case ast.Call(ast.Name("exec"), [ast.Constant(str(text)), *_]):
                self.embedded(node, text)
            case ast.Expr(ast.Call(ast.Attribute(owner)) as call):
                self._change(scope, owner, call)

    def _assign(
        self,
        scope: Scope,
        target: ast.expr,
        value: ast.expr | None,
        code: ast.expr | None,
        may_be_certain: bool = True,
    ) -> None:
        if isinstance(target, ast.Name):
            self._bind(scope, target.id, value, code, may_be_certain)
        elif isinstance(target, ast.Tuple | ast.List):
            parts = value.elts if isinstance(value, ast.Tuple | ast.List) else []
            is_paired = len(parts) == len(target.elts)
            for index, inner in enumerate(target.elts):
                part = parts[index] if is_paired else None
                self._assign(scope, inner, part, part or code, may_be_certain)
        elif isinstance(target, ast.Starred):
            self._assign(scope, target.value, None, code, may_be_certain)
        elif code:
            self._change(scope, target, code)
            if isinstance(target, ast.Attribute) and value and scope.parent:
                scope.parent.fields[target.attr].append(value)

    def _change(self, scope: Scope, target: ast.expr, code: ast.AST) -> None:
        while isinstance(target, ast.Attribute | ast.Subscript):
            target = target.value
        if isinstance(target, ast.Name) and not scope.parent:
            scope.changes[target.id].append(code)

    def _bind(
        self,
        scope: Scope,
        name: str,
        value: ast.AST | Imported | None,
        code: ast.AST | None,
        may_be_certain: bool = True,
    ) -> None:
        if (home := scope.outer.get(name, scope)) is not scope:
            # Another question's function may keep its own results there, so only aliases count.
            is_alias = isinstance(value, ast.Name | ast.Attribute | Function | Imported)
            home.bindings[name].append(Binding(value, code) if is_alias else Binding(None))
            return
        statement = self._statement
        assert statement
        since: Position = (statement.end_lineno or 0, statement.end_col_offset or 0)
        if not may_be_certain and code is not None:  # a loop's variable holds within its body
            since = (getattr(code, "end_lineno", 0), getattr(code, "end_col_offset", 0))
        is_certain = may_be_certain and statement.col_offset == _margin(scope)
        scope.bindings[name].append(Binding(value, code, self._loop or since, is_certain))


def heading(node: Function | ast.ClassDef) -> list[ast.expr]:
    """What is evaluated where a definition stands. Annotations use nothing."""
    decorators = [] if isinstance(node, ast.Lambda) else node.decorator_list
    if isinstance(node, ast.ClassDef):
        return [*decorators, *node.bases, *(keyword.value for keyword in node.keywords)]
    return [*decorators, *node.args.defaults, *filter(None, node.args.kw_defaults)]


def absolute(node: ast.ImportFrom, file: str) -> str:
    package = file.split("/")[: -node.level] if node.level else []
    return ".".join([*package, *filter(None, [node.module])])


def _margin(scope: Scope) -> int:
    """The column of the statements that run whatever happens."""
    return scope.node.body[0].col_offset if isinstance(scope.node, ast.ClassDef) else 0


def _asks_for_main(test: ast.expr) -> bool:
    match test:
        case ast.BoolOp(ast.And(), values):
            return any(map(_asks_for_main, values))
        case ast.Compare(left, [ast.Eq()], [right]):
            sides = {getattr(side, "id", getattr(side, "value", None)) for side in (left, right)}
            return sides == {"__name__", "__main__"}
    return False
