"""Follows values through a function. Variables, containers, branches and loops only carry them."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager

from grader.classroom.similarity.statements import is_padding
from grader.classroom.similarity.values import NOTHING, Notes, Value, merged, source

_STORES = ("append", "add", "extend", "update", "insert", "setdefault", "__setitem__")


def follow(parameters: Iterable[str], body: list[ast.stmt], chosen: Container[str]) -> Notes:
    """`chosen` holds the attributes that the author named."""
    walk = _Walk({name: source(str(place)) for place, name in enumerate(parameters)}, chosen)
    walk.values(body)
    return walk.notes


def _is_idle(node: ast.BinOp) -> bool:
    """Whether it changes no more than a sign, as `+ 0` and `* -1` do."""
    neutral = 0 if isinstance(node.op, ast.Add | ast.Sub) else 1
    sides = (getattr(side, "operand", side) for side in (node.left, node.right))
    return any(isinstance(side, ast.Constant) and side.value == neutral for side in sides)


class _Walk:
    def __init__(self, variables: dict[str, Value], chosen: Container[str]) -> None:
        self.notes = Notes()
        self._variables, self._chosen = variables, chosen
        self._lambdas: dict[str, ast.Lambda] = {}  # named, and followed where they are first used
        self._loops = 0

    def values(self, nodes: Iterable[ast.AST]) -> list[Value]:
        return [self._value(node) for node in nodes if not is_padding(node)]

    def _statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Assign([ast.Name(name)], ast.Lambda() as function):
                self._lambdas[name] = function
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(parts)) if len(targets) == len(parts):
                for target, value in zip(targets, self.values(parts)):
                    self._bind(target, value)
            case ast.Assign(targets, assigned):
                value = self._value(assigned)
                for target in targets:
                    self._bind(target, value)
            case ast.AnnAssign(target, _, assigned):
                if assigned:
                    self._bind(target, self._value(assigned))
            case ast.AugAssign(target, sign, operand):
                self._bind(target, self._value(ast.BinOp(target, sign, operand)))
            case ast.Expr(ast.Call(ast.Attribute(owner, "sort" | "reverse"))):
                self._store(owner, self._call("reversed", self.values([owner])))
            case ast.If(test, body, orelse):
                self._value(test)
                self._either(body, orelse)
            case ast.While(ast.Constant(), [ast.If(test, [ast.Break()], []), *body]):
                self._statement(ast.While(test, body, []))
            case ast.While(test, body, orelse):
                self._value(test)
                self._either(body, [], loops=1)
                self.values(orelse)
            case ast.For(target, items, body, orelse):
                self._bind(target, self._value(items))
                self._either(body, [], loops=1)
                self.values(orelse)
            case _:
                self.values(ast.iter_child_nodes(node))

    def _either(self, first: list[ast.stmt], second: list[ast.stmt], loops: int = 0) -> None:
        with self._apart(loops):
            self.values(first)
            after = self._variables
        self.values(second)
        for name, value in after.items() - self._variables.items():
            self._variables[name] = merged([self._variables.get(name, NOTHING), value])

    @contextmanager
    def _apart(self, loops: int = 0) -> Iterator[None]:
        """What is assigned within is forgotten."""
        outside = self._variables, self._loops
        self._variables, self._loops = dict(self._variables), self._loops + loops
        yield
        self._variables, self._loops = outside

    def _bind(self, target: ast.expr, value: Value) -> None:
        match target:
            case ast.Name(name):
                self._variables[name] = value
            case ast.Tuple(members) | ast.List(members):
                for member in members:
                    self._bind(member, value)
            case ast.Starred(inner):
                self._bind(inner, value)
            case ast.Subscript(container, key):
                self._store(container, merged([*self.values([container, key]), value]))
            case _:
                self._value(target)

    def _store(self, container: ast.expr, value: Value) -> None:
        match container:
            case ast.Name(name) if name in self._variables:
                self._variables[name] = value
            case ast.Subscript(outer) | ast.Call(ast.Attribute(outer, "setdefault")):
                self._store(outer, value)

    def _value(self, node: ast.AST) -> Value:
        match node:
            case ast.Name(name):
                return self._variables.get(name, NOTHING)
            case ast.Constant(float(number)) if number % 0.5 > 0:  # the others are easily respelled
                self.notes.operations.add(number)
            case ast.Constant() | ast.JoinedStr():
                pass
            case ast.stmt():
                self._statement(node)
            case ast.Attribute(owner, name) | ast.Call(
                ast.Name("getattr"), [owner, ast.Constant(str(name))]
            ):
                return self._call(self._known(name), self.values([owner]))
            case ast.Call():
                return self._called(node)
            case ast.BinOp(left, sign, right) if not _is_idle(node):
                return self.notes.operation(type(sign).__name__, self.values([left, right]))
            case ast.Compare(left, signs, rights):
                sides = self.values([left, *rights])
                for place, comparison in enumerate(signs):
                    self.notes.operation(type(comparison).__name__, sides[place : place + 2])
            case ast.BoolOp(ast.And()) | ast.UnaryOp(ast.Not()):
                self.values(ast.iter_child_nodes(node))
            case ast.IfExp(test, body, orelse):
                return merged(self.values([test, body, orelse])[1:])
            case ast.Subscript(items, ast.Slice(step=ast.UnaryOp())):
                return self._call("reversed", self.values([items]))
            case ast.Subscript(items, key) if not isinstance(items, ast.List | ast.Tuple):
                return self.notes.operation("Subscript", self.values([items, key]))
            case ast.NamedExpr(target, assigned):
                self._bind(target, value := self._value(assigned))
                return value
            case ast.Lambda():
                return self._applied(node, [])
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
                return self._collected([node.elt], node.generators)
            case ast.DictComp(key, item, loops):
                return self._collected([key, item], loops)
            case _:
                return merged(self.values(ast.iter_child_nodes(node)))
        return NOTHING

    def _collected(self, item: list[ast.expr], loops: list[ast.comprehension]) -> Value:
        with self._apart():
            for loop in loops:
                self._bind(loop.target, self._value(loop.iter))
                self._loops += 1
                self.values(loop.ifs)
            return merged(self.values(item))

    def _called(self, call: ast.Call) -> Value:
        arguments = [*call.args, *(each.value for each in call.keywords if each.arg != "key")]
        keys = [each.value for each in call.keywords if each.arg == "key"]
        match call.func, arguments:
            case ast.Name("map" | "filter" as name), [function, *rest]:
                items = self.values(rest)
                with self._apart(loops=1):
                    results = self._applied(function, items)
                return results if name == "map" else merged(items)
        values = self.values(arguments)
        for key in keys:
            with self._apart(loops=1):
                self._applied(key, values[:1])
        return self._applied(call.func, values)

    def _applied(self, function: ast.expr, arguments: list[Value]) -> Value:
        match function:
            case ast.Name(name) if name in self._lambdas:
                return self._applied(self._lambdas.pop(name), arguments)
            case ast.Lambda(parameters, body):
                with self._apart():
                    for parameter, value in zip(parameters.args, arguments):
                        self._variables[parameter.arg] = value
                    return self._value(body)
            case ast.Attribute(owner, name) | ast.Call(
                ast.Name("getattr"), [owner, ast.Constant(str(name))]
            ):
                values = [self._value(owner), *arguments]
                if name in _STORES:
                    self._store(owner, merged(values))
                return self._call(self._known(name), values)
            case ast.Name(name) if name in vars(builtins) and name not in self._variables:
                return self._call(name, arguments)
        return self._call("a function", [self._value(function), *arguments])

    def _call(self, name: str, arguments: list[Value]) -> Value:
        return self.notes.call(name, arguments, self._loops)

    def _known(self, attribute: str) -> str:
        return "an attribute" if attribute in self._chosen else attribute
