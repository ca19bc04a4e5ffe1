"""Disguises that change statements too, or most expressions of a file."""

from __future__ import annotations

import ast

from benchmarks.disguises import at_random, block, code, other_operators, renamed


def _other_expression(node: ast.AST) -> str | None:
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


def _other_statement(node: ast.AST) -> str | None:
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


def other_statements(source: str) -> str:
    """Twelve other ways to map, search, multiply, loop, store and leave early."""
    return renamed(
        at_random(source, lambda n: _other_expression(n) or _other_statement(n), 0.7, "unseen")
    )


def _wrapped(node: ast.AST) -> str | None:
    match node:
        case ast.BinOp(op=ast.Mult() | ast.Div()):
            return f"{code(node)[0]} + 0"
        case ast.BinOp(left, ast.Sub(), right):
            return "{} + -1 * {}".format(*code(left, right))
        case ast.Compare():
            return f"bool({code(node)[0]}) is True"
        case ast.Constant(int(number)) if not isinstance(number, bool):
            return f"{number + 1} - 1"
        case ast.Subscript(items, ast.Name() as key, ast.Load()):
            return "{}.__getitem__({})".format(*code(items, key))
        case ast.Call(ast.Name("len"), [items]):
            return f"len([each for each in {code(items)[0]}])"
        case ast.Call(ast.Attribute(), [_, *_]):
            return f"(lambda same: same)({code(node)[0]})"
        case ast.Return(ast.expr() as value):
            return f"return [{code(value)[0]}][0]"
        case ast.Assign([ast.Name(name)], value):
            return f"{name} = {code(value)[0]} if True else None"
        case ast.For(target, items, body, []):
            return "for {} in iter(list({})):".format(*code(target, items)) + block(body)
    return None


def wrapped(source: str) -> str:
    """Values wrapped in operations that do nothing."""
    return renamed(at_random(source, _wrapped, 0.6, "wrapped"))


def _loops(loops: list[ast.comprehension], step: str) -> str:
    for loop in reversed(loops):
        for test in loop.ifs:
            step = f"if {code(test)[0]}:{block(ast.parse(step).body)}"
        step = "for {} in {}:".format(*code(loop.target, loop.iter)) + block(ast.parse(step).body)
    return step


def _spread_out(node: ast.AST) -> str | None:
    if isinstance(node, ast.Assign | ast.Return | ast.AugAssign | ast.Expr):
        name = f"part{getattr(node, 'end_col_offset', 0)}"
        match node.value:
            case ast.ListComp(item, loops):
                first = f"{name} = []\n" + _loops(loops, f"{name} += [{code(item)[0]}]")
                node.value = ast.Name(name)
            case ast.DictComp(key, value, loops):
                first = f"{name} = dict()\n" + _loops(
                    loops, "{}[{}] = {}".format(name, *code(key, value))
                )
                node.value = ast.Name(name)
            case ast.Call(args=[ast.GeneratorExp(item, loops), *_]) as call:
                first = f"{name} = []\n" + _loops(loops, f"{name}.append({code(item)[0]})")
                call.args[0] = ast.Name(name)
            case ast.Call(args=[_, *_]) as call if not isinstance(call.args[-1], ast.Starred):
                first, call.args[-1] = f"{name} = {code(call.args[-1])[0]}", ast.Name(name)
            case ast.BinOp(left, _, right) as operation:
                first = "{0}b = {2}\n{0}a = {1}".format(name, *code(left, right))
                operation.left, operation.right = ast.Name(f"{name}a"), ast.Name(f"{name}b")
            case _:
                return None
        return f"{first}\n{ast.unparse(node)}"
    match node:
        case ast.For(target, items, body, []):
            head = "rest = iter({1})\nwhile True:\n    try: {0} = next(rest)"
            return f"{head}\n    except StopIteration: break".format(*code(target, items)) + block(
                body
            )
        case ast.If(test, body, []):
            return f"fails = not {code(test)[0]}\nif fails: pass\nelse:{block(body)}"
        case ast.While(test, body, []):
            return "more = {0}\nwhile more:{1}\n    more = {0}".format(*code(test), block(body))
    return None


def spread_out(source: str) -> str:
    """Parts of statements given names, comprehensions unrolled, loops driven by hand."""
    return renamed(at_random(source, _spread_out, 0.7, "spread out"))


def _functional(node: ast.AST) -> str | None:
    match node:
        case ast.BinOp(left, ast.Add() | ast.Mult() | ast.Sub() | ast.Div() as sign, right):
            name = {ast.Add: "add", ast.Mult: "mul", ast.Sub: "sub"}.get(type(sign), "truediv")
            return "operator.{}({}, {})".format(name, *code(left, right))
        case ast.Compare(left, [ast.Eq()], [right]):
            return "{} in ({},)".format(*code(left, right))
        case ast.Compare(left, [ast.Is() | ast.IsNot() as sign], [ast.Constant(None)]):
            return "not " * isinstance(sign, ast.IsNot) + f"isinstance({code(left)[0]}, type(None))"
        case ast.Compare(left, [ast.Lt()], [right]):
            return "{1} - {0} > 0".format(*code(left, right))
        case ast.BoolOp(joiner, values):
            return (
                f"{'all' if isinstance(joiner, ast.And) else 'any'}([{', '.join(code(*values))}])"
            )
        case ast.IfExp(test, body, orelse):
            return "({2}, {1})[bool({0})]".format(*code(test, body, orelse))
        case ast.GeneratorExp(item, [ast.comprehension(ast.Name(name), items, tests)]):
            over = code(items)[0]
            for kept in code(*tests):
                over = f"filter(lambda {name}: {kept}, {over})"
            return f"map(lambda {name}: {code(item)[0]}, {over})"
        case ast.Call(ast.Name("sum"), [items], []):
            return f"functools.reduce(lambda a, b: a + b, {code(items)[0]}, 0)"
        case ast.Call(ast.Name("max"), [items], [ast.keyword("key", key)]):
            return "min({}, key=lambda each: -{}(each))".format(*code(items, key))
        case ast.Call(ast.Attribute(table, "values"), []):
            return "[{0}[each] for each in {0}]".format(*code(table))
        case ast.Expr(ast.Call(ast.Attribute(items, "append"), [item])):
            return "{0}.insert(len({0}), {1})".format(*code(items, item))
    return None


def functional(source: str) -> str:
    """Functions in place of operators and comprehensions."""
    return renamed(at_random(source, _functional, 0.7, "functional"))


def three_sets_at_once(source: str) -> str:
    return spread_out(other_operators(other_statements(source)))


THOROUGH = (other_statements, wrapped, spread_out, functional, three_sets_at_once)
