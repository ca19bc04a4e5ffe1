"""Rewrites that the detector was not built on.

Once it is changed with these in view, they measure nothing: write others.
"""

from __future__ import annotations

import ast
import builtins
import random

_CHANCE = 0.8  # A student overlooks some places.
_MIRRORED = {ast.Lt: ">", ast.LtE: ">=", ast.Gt: "<", ast.GtE: "<=", ast.Eq: "==", ast.NotEq: "!="}
_OPPOSITE = {ast.Eq: "!=", ast.NotEq: "==", ast.In: "not in", ast.NotIn: "in", ast.IsNot: "is"}


def _fill(template: str, *parts: ast.expr) -> str:
    # Parsing the result drops the brackets that are not needed.
    return template.format(*(f"({ast.unparse(part)})" for part in parts))


def _is_repeatable(*parts: ast.expr) -> bool:
    """Whether these are short, and can be evaluated twice or in another order."""
    nodes = [node for part in parts for node in ast.walk(part) if isinstance(node, ast.expr)]
    return len(nodes) <= 12 and not any(isinstance(n, ast.Call | ast.NamedExpr) for n in nodes)


def _is_numeric(node: ast.expr) -> bool:
    """Whether this is plainly no list, set or string, for which + and - mean something else."""
    match node:
        case ast.Constant(int() | float()) | ast.Call(ast.Name("abs" | "len" | "float")):
            return True
        case ast.BinOp(_, ast.Div() | ast.Pow() | ast.MatMult(), _):
            return True
        case ast.BinOp(left, ast.Add() | ast.Sub(), right):
            return _is_numeric(left) or _is_numeric(right)
        case ast.BinOp(left, ast.Mult(), right):
            return not any(
                isinstance(side, ast.List | ast.Tuple)
                or (isinstance(side, ast.Constant) and isinstance(side.value, str))
                for side in (left, right)
            )
    return False


def _negated(test: ast.expr) -> str:
    match test:
        case ast.UnaryOp(ast.Not(), inner):
            return _fill("{}", inner)
        case ast.Compare(left, [sign], [right]) if type(sign) in _OPPOSITE:
            return _fill(f"{{}} {_OPPOSITE[type(sign)]} {{}}", left, right)
    return _fill("not {}", test)


def _logic(node: ast.AST) -> str | None:
    match node:
        case ast.Compare(left, [sign], [right]) if type(sign) in _MIRRORED:
            return _fill(f"{{}} {_MIRRORED[type(sign)]} {{}}", right, left)
        case ast.Compare(_, [ast.NotIn() | ast.IsNot()]):
            return f"not ({_negated(node)})"
        case ast.IfExp(test, body, orelse):
            return f"{_fill('{}', orelse)} if {_negated(test)} else {_fill('{}', body)}"
        # Only where a comparison shows that a truth value is wanted, and not a default.
        case ast.BoolOp(sign, tests) if any(isinstance(test, ast.Compare) for test in tests):
            joint = " or " if isinstance(sign, ast.And) else " and "
            return f"not ({joint.join(map(_negated, tests))})"
    return None


def _arithmetic(node: ast.AST) -> str | None:
    match node:
        case ast.BinOp(base, ast.Pow(), ast.Constant(2)) if _is_repeatable(base):
            return _fill("{0} * {0}", base)
        case ast.BinOp(base, ast.Pow(), exponent):
            return _fill("pow({}, {})", base, exponent)
        case ast.BinOp(top, ast.Div(), ast.Constant(2 | 4 | 10 | 100 as bottom)):
            return _fill(f"{1 / bottom} * {{}}", top)
        case ast.BinOp(left, ast.Mult(), right):
            return _fill("{} * {}", right, left)
        case ast.BinOp(left, ast.Add(), right) if _is_numeric(node):
            return _fill("{} + {}", right, left)
        case ast.BinOp(left, ast.Sub(), ast.BinOp() as right) if _is_numeric(node):
            return _fill("-{} + {}", right, left)
    return None


def _collections(node: ast.AST) -> str | None:
    match node:
        case ast.Call(
            ast.Name("sum" | "min" | "max" | "sorted" | "tuple") | ast.Attribute(_, "join") as f,
            [ast.GeneratorExp(item, loops)],
            named,
        ):
            return ast.unparse(ast.Call(f, [ast.ListComp(item, loops)], named))
        case ast.DictComp(key, value, loops):
            return _fill("dict({})", ast.GeneratorExp(ast.Tuple([key, value], ast.Load()), loops))
        case ast.SetComp(item, loops):
            return _fill("set({})", ast.GeneratorExp(item, loops))
        case ast.List([], ast.Load()) | ast.Dict([]):
            return f"{type(node).__name__.lower()}()"
        case ast.Call(ast.Attribute(d, "get"), [key, default], []) if _is_repeatable(d, key):
            return _fill("{0}[{1}] if {1} in {0} else {2}", d, key, default)
        case ast.Call(ast.Name("range"), [stop], []) if not isinstance(stop, ast.Starred):
            return _fill("range(0, {})", stop)
        case ast.Subscript(items, ast.UnaryOp(ast.USub(), ast.Constant(1)), ast.Load()):
            return _fill("{0}[len({0}) - 1]", items) if _is_repeatable(items) else None
    return None


def _libraries(node: ast.AST) -> str | None:
    match node:
        case ast.Attribute(ast.Name("math" | "np"), "inf"):
            return "float('inf')"
        case ast.Call(ast.Attribute(ast.Name("math" | "np"), "sqrt"), [square], []):
            return _fill("{} ** 0.5", square)
        case ast.Call(ast.Name("all" | "any" as name), [ast.GeneratorExp(test, loops)], []):
            opposite = ast.GeneratorExp(ast.parse(_negated(test), mode="eval").body, loops)
            return _fill("not any({})" if name == "all" else "not all({})", opposite)
    return None


class _Rewriter(ast.NodeTransformer):
    """Rewrites the expressions in the bodies of functions, and counts the places."""

    def __init__(self, source: str) -> None:
        self.generator = random.Random(source)
        self.in_function = False
        self.places = 0

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.JoinedStr | ast.pattern | ast.arguments):
            return node
        if isinstance(node, ast.Subscript) and ast.unparse(node.value) == "Callable":
            return node  # Its [] is no list.
        was_in_function = self.in_function
        self.in_function |= isinstance(node, ast.FunctionDef)
        self.generic_visit(node)
        self.in_function = was_in_function
        text = _logic(node) or _arithmetic(node) or _collections(node) or _libraries(node)
        if text is None or not self.in_function or self.generator.random() >= _CHANCE:
            return node
        rewritten = ast.parse(text, mode="eval").body
        self.places += ast.dump(rewritten) != ast.dump(node)
        return rewritten


def _renamed(tree: ast.AST) -> str:
    # The names that `disguises.renamed` gives, so that the benchmark can count untouched files.
    kept = {"self", *vars(builtins)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id not in kept:
            node.id = f"my_{node.id[::-1]}"
        elif isinstance(node, ast.arg) and node.arg not in kept:
            node.arg = f"my_{node.arg[::-1]}"
        elif isinstance(node, ast.Nonlocal | ast.Global):
            node.names = [name if name in kept else f"my_{name[::-1]}" for name in node.names]
    return ast.unparse(tree)


def held_out(source: str) -> str:
    """Fifteen other ways to compare, choose, calculate, collect and look up."""
    return _renamed(_Rewriter(source).visit(ast.parse(source)))
