"""Rewrites that the detector was not built on.

Once it is changed with these in view, they measure nothing: write others.
"""

from __future__ import annotations

import ast

from benchmarks.disguises import at_random, block, code, renamed


def _expression(node: ast.AST) -> str | None:
    match node:
        case ast.ListComp(item, [ast.comprehension(ast.Name(name), items, [])]):
            return "list(map(lambda {}: {}, {}))".format(name, *code(item, items))
        case ast.Call(ast.Name("any"), [ast.GeneratorExp(test, [ast.comprehension(t, items, [])])]):
            return "len([1 for {} in {} if {}]) > 0".format(*code(t, items, test))
        case ast.Call(ast.Attribute(array, "sum" | "mean" | "max" | "argmax" as name), rest, named):
            return ast.unparse(ast.Call(ast.Name(f"np.{name}"), [array, *rest], named))
        case ast.Call(ast.Name("max" | "min" as name), [first, second], []):
            return "{}([{1}, {0}])".replace("{}", name).format(*code(first, second))
        case ast.BinOp(factor, ast.Mult(), ast.BinOp(left, ast.Add() | ast.Sub() as sign, right)):
            products = [ast.BinOp(factor, ast.Mult(), term) for term in (left, right)]
            return ast.unparse(ast.BinOp(products[0], sign, products[1]))
        case ast.Compare(key, [ast.In()], [ast.Name() | ast.Attribute() as items]):
            return "any(each == {} for each in {})".format(*code(key, items))
    return None


def _statement(node: ast.AST) -> str | None:
    match node:
        case ast.For(ast.Tuple([key, value]), ast.Call(ast.Attribute(table, "items")), body, []):
            return "for {0} in {2}:\n    {1} = {2}[{0}]".format(*code(key, value, table)) + block(
                body
            )
        case ast.For(target, ast.Name() | ast.Attribute() as items, body, []):
            head = "at = 0\nwhile at < len({1}):\n    {0} = list({1})[at]\n    at += 1"
            return head.format(*code(target, items)) + block(body)
        case ast.Assign([ast.Name(name)], ast.IfExp(test, body, orelse)):
            return "{0} = {3}\nif {1}: {0} = {2}".format(name, *code(test, body, orelse))
        case ast.Assign([ast.Subscript(table, ast.Name() as key)], value):
            return "{}.update({{{}: {}}})".format(*code(table, key, value))
        case ast.Return(ast.BoolOp(ast.And(), [first, *rest])):
            return f"if not {code(first)[0]}: return False\nreturn {' and '.join(code(*rest))}"
        case ast.If(ast.BoolOp(ast.Or(), tests), [ast.Return() | ast.Continue()] as body, []):
            return "\n".join(f"if {test}:{block(body)}" for test in code(*tests))
    return None


def held_out(source: str) -> str:
    """Twelve other ways to map, search, multiply, loop, store and leave early."""
    return renamed(at_random(source, lambda n: _expression(n) or _statement(n), 0.7, "unseen"))
