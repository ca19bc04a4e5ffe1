"""One arrangement for statements that do the same: no padding, temporaries or early exits."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterator
from typing import Any

from grader.classroom.similarity.expressions import (
    both,
    choice,
    is_negative,
    negated,
    respelled,
    same,
)

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_EXITS = (ast.Return, ast.Raise, ast.Break)


def plain(body: list[ast.stmt], in_function: bool) -> list[ast.stmt]:
    """Changes the nodes, but not those of the definitions among them."""
    result: list[ast.stmt] = _rewritten(body)
    if in_function:  # what a module or a class assigns may be read from elsewhere
        result = _rewritten(_without_temporaries(result))
    return result


def _rewritten(node: Any) -> Any:
    if isinstance(node, list):
        parts = [_rewritten(part) for part in node if not is_padding(part)]
        if parts and isinstance(parts[0], ast.stmt):
            return _block([simple for part in parts for simple in _simplified(part)])
        return parts
    if not isinstance(node, ast.AST):
        return node
    for name, value in ast.iter_fields(node):
        if isinstance(value, list | ast.AST) and name not in ("ctx", "op", "ops"):
            setattr(node, name, _rewritten(value))
    return respelled(node)


def is_padding(node: object) -> bool:
    match node:
        case ast.Import() | ast.ImportFrom() | ast.Pass() | ast.Assert():
            return True
        case ast.AnnAssign(value=None) | ast.Expr(ast.Constant() | ast.Call(ast.Name("print"))):
            return True
    return isinstance(node, DEFINITIONS)


def _simplified(node: ast.stmt) -> Iterator[ast.stmt]:
    match node:
        case ast.AnnAssign(target, _, ast.expr() as value):
            yield ast.Assign([target], value)
        case ast.Assign([ast.List(targets)], ast.List(values)) if len(targets) == len(values):
            yield from (ast.Assign([target], value) for target, value in zip(targets, values))
        case ast.Assign([target], ast.BinOp(left, operator, right)) if same(target, left):
            yield ast.AugAssign(_any(target), operator, right)
        case ast.Assign([target], ast.BinOp(left, operator, right)) if same(target, right):
            yield ast.AugAssign(_any(target), operator, left)
        case ast.Return(None):
            yield ast.Return(ast.Constant(None))
        case ast.For() | ast.While():
            node.body = _without_continue(node.body)
            yield node
        case ast.If(test, body, orelse) if body or orelse:
            yield _branch(test, body, orelse)
        case ast.If():
            pass
        case _:
            yield node


def _branch(test: ast.expr, body: list[ast.stmt], orelse: list[ast.stmt]) -> ast.stmt:
    if orelse and (not body or is_negative(test)):
        test, body, orelse = negated(test), orelse, body
    match body, orelse:
        case [ast.If(inner, inside, [])], []:
            return ast.If(both(test, inner), inside, [])
        case [ast.Return(ast.expr() as first)], [ast.Return(ast.expr() as second)]:
            return ast.Return(choice(test, first, second))
        case [ast.Assign([target], first)], [ast.Assign([other], second)] if same(target, other):
            return ast.Assign([target], choice(test, first, second))
    return ast.If(test, body, orelse)


def _without_continue(body: list[ast.stmt]) -> list[ast.stmt]:
    for index, node in enumerate(body):
        match node:
            case ast.If(test, [*first, ast.Continue()], orelse):
                rest = _without_continue([*orelse, *body[index + 1 :]])
                return [*body[:index], _branch(test, first, rest)]
            case ast.If(test, first, orelse) if node is body[-1]:
                return [*body[:-1], _branch(test, *map(_without_continue, (first, orelse)))]
    return body


def _block(body: list[ast.stmt]) -> list[ast.stmt]:
    """What follows an early exit becomes its `else`."""
    rest: list[ast.stmt] = []
    for node in reversed(body):
        match node, rest:
            case ast.If(test, [*_, last] as first, orelse), _ if isinstance(last, _EXITS):
                rest = [_branch(test, first, _block([*orelse, *rest]) if orelse else rest)]
            case ast.If(test, first, [*_, last] as orelse), [_, *_] if isinstance(last, _EXITS):
                rest = [_branch(test, _block([*first, *rest]), orelse)]
            case _:
                rest = [node, *rest]
    return rest


def _without_temporaries(body: list[ast.stmt]) -> list[ast.stmt]:
    """A variable that is read once after each assignment gives way to its value."""
    reads: Counter[str] = Counter()
    assignments: Counter[str] = Counter()
    for node in ast.walk(ast.Module(body, [])):
        match node:
            case ast.Name(name):
                reads[name] += 1
            case ast.Assign([ast.Name(name)]):
                reads[name] -= 1
                assignments[name] += 1
    values: dict[str, ast.expr] = {}

    class Inliner(ast.NodeTransformer):
        def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
            match node.targets:
                case [ast.Name(name)] if reads[name] <= assignments[name]:
                    values[name] = self.visit(node.value)
                    return None
            return self.generic_visit(node)

        def visit_Name(self, node: ast.Name) -> ast.expr:
            return values.pop(node.id, node)

    module = ast.Module(body, [])
    Inliner().visit(module)
    return module.body


def _any(target: ast.expr) -> Any:
    """Whatever can be assigned can be added to, which the types of `ast` do not know."""
    return target
