"""The ways in which copied code is commonly disguised, each from source text to source text."""

from __future__ import annotations

import ast
import builtins
import random
from collections.abc import Callable, Iterator

Disguise = Callable[[str], str]
Rewrite = Callable[[ast.AST], str | None]  # the source that replaces a node, if any


def _functions(tree: ast.AST) -> list[ast.FunctionDef]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def _blocks(tree: ast.AST) -> Iterator[list[ast.stmt]]:
    for function in _functions(tree):
        for node in ast.walk(function):
            if isinstance(node, ast.FunctionDef | ast.For | ast.While | ast.If):
                yield node.body


def reformatted(source: str) -> str:
    """No comments or docstrings, and other quotes, brackets and line breaks."""
    tree = ast.parse(source)
    for function in _functions(tree):
        if ast.get_docstring(function) and function.body[1:]:
            del function.body[0]
    return ast.unparse(tree)


def renamed(source: str) -> str:
    tree = ast.parse(source)
    kept = {"self", *vars(builtins)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id not in kept:
            node.id = f"my_{node.id[::-1]}"
        elif isinstance(node, ast.arg) and node.arg not in kept:
            node.arg = f"my_{node.arg[::-1]}"
    return ast.unparse(tree)


def reordered(source: str) -> str:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef):
            node.body.reverse()
    return ast.unparse(tree)


def without_annotations(source: str) -> str:
    class Stripper(ast.NodeTransformer):
        def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
            plain = ast.Assign([node.target], node.value or ast.Constant(None))
            return ast.copy_location(plain, node)

    tree = Stripper().visit(ast.parse(source))
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return ast.unparse(tree)


def _with_statement(source: str, statement: str) -> str:
    tree = ast.parse(source)
    for block in list(_blocks(tree)):
        block.insert(len(block) // 2, ast.parse(statement).body[0])
    return ast.unparse(tree)


def with_prints(source: str) -> str:
    return _with_statement(source, "print('got here')")


def with_unused_variables(source: str) -> str:
    return _with_statement(source, "unused = 0")


def rewritten(source: str) -> str:
    """Every `+=` spelled out, and every returned expression put into a variable first."""

    class Rewriter(ast.NodeTransformer):
        def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
            value = ast.BinOp(node.target, node.op, node.value)
            return ast.copy_location(ast.Assign([node.target], value), node)

        def visit_Return(self, node: ast.Return) -> list[ast.stmt]:
            if isinstance(node.value, ast.Name | ast.Constant | None):
                return [node]
            return ast.parse(f"answer = {ast.unparse(node.value)}\nreturn answer").body

    return ast.unparse(Rewriter().visit(ast.parse(source)))


def at_random(source: str, rewrite: Rewrite, chance: float, seed: str) -> str:
    """Offer each node of each function to `rewrite`, with this chance."""
    generator = random.Random(seed + source)

    class Rewriter(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
            if isinstance(node, ast.JoinedStr | ast.pattern):
                return node
            self.generic_visit(node)
            text = rewrite(node) if generator.random() < chance else None
            if text is None:
                return node
            is_statement = isinstance(node, ast.stmt)
            return ast.parse(text).body if is_statement else ast.parse(text, mode="eval").body

    tree = ast.parse(source)
    for function in _functions(tree):
        Rewriter().generic_visit(function)
    return ast.unparse(tree)


def code(*nodes: ast.AST) -> list[str]:
    return [f"({ast.unparse(node)})" for node in nodes]


def block(body: list[ast.stmt]) -> str:
    return "".join(f"\n    {line}" for node in body for line in ast.unparse(node).split("\n"))


def _turned_round(node: ast.AST) -> str | None:
    match node:
        case ast.Compare(left, [ast.Lt()], [right]):
            return "{1} > {0}".format(*code(left, right))
        case ast.Compare(left, [ast.Eq()], [right]):
            return "{1} == {0}".format(*code(left, right))
        case ast.Compare(left, [ast.NotIn()], [right]):
            return "not {} in {}".format(*code(left, right))
        case ast.BinOp(left, ast.Mult(), right):
            return "{1} * {0}".format(*code(left, right))
        case ast.BoolOp(ast.And(), values):
            return f"not (not {' or not '.join(code(*values))})"
        case ast.IfExp(test, body, orelse):
            return "{2} if not {0} else {1}".format(*code(test, body, orelse))
        case ast.If(test, body, [_, *_] as orelse):
            return f"if not {code(test)[0]}:{block(orelse)}\nelse:{block(body)}"
        case ast.List([], ast.Load()):
            return "list()"
        case ast.Assign([ast.Name(name)], ast.ListComp(item, [ast.comprehension(t, items, [])])):
            target, over, value = code(t, items, item)
            return f"{name} = []\nfor {target} in {over}:\n    {name}.append({value})"
    return None


def turned_round(source: str) -> str:
    """Comparisons, products, conditions and branches turned round, comprehensions unrolled."""
    return renamed(rewritten(at_random(source, _turned_round, 0.8, "development")))


def _other_idiom(node: ast.AST) -> str | None:
    match node:
        case ast.Call(ast.Attribute(mapping, "get"), [key, default]):
            return "{0}[{1}] if {1} in {0} else {2}".format(*code(mapping, key, default))
        case ast.BinOp(left, ast.Div(), right):
            return "{} * (1 / {})".format(*code(left, right))
        case ast.Call(ast.Name("len"), [items]):
            return f"sum(1 for _ in {code(items)[0]})"
        case ast.Call(ast.Attribute(mapping, "items"), []):
            return "zip({0}.keys(), {0}.values())".format(*code(mapping))
        case ast.Expr(ast.Call(ast.Attribute(members, "add"), [item])):
            return "{}.update([{}])".format(*code(members, item))
        case ast.While(test, body, []):
            return f"while True:\n    if not {code(test)[0]}: break{block(body)}"
        case ast.For(target, items, body, []):
            return "for _n, {} in enumerate({}):".format(*code(target, items)) + block(body)
    return None


def other_idioms(source: str) -> str:
    """Other ways to look up, count, divide and loop, on top of `turned_round`."""
    return turned_round(at_random(source, _other_idiom, 0.6, "development"))


def _other_operator(node: ast.AST) -> str | None:
    match node:
        case ast.BinOp(left, ast.Add(), right):
            return "{1} + {0}".format(*code(left, right))
        case ast.BinOp(left, ast.Sub(), right):
            return "-({1} - {0})".format(*code(left, right))
        case ast.Compare(left, [ast.Gt()], [right]):
            return "not {} <= {}".format(*code(left, right))
        case ast.Compare(left, [ast.Is()], [right]):
            return "{} == {}".format(*code(left, right))
        case ast.BoolOp(ast.Or(), [left, right]):
            return "{0} if {0} else {1}".format(*code(left, right))
        case ast.Call(ast.Name("sum"), [ast.GeneratorExp(item, loops)], []):
            return f"sum({ast.unparse(ast.ListComp(item, loops))})"
        case ast.Call(ast.Name("all"), [ast.GeneratorExp(item, loops)]):
            return f"not any{ast.unparse(ast.GeneratorExp(ast.UnaryOp(ast.Not(), item), loops))}"
        case ast.Call(ast.Name("min" | "max" as name), [items], [ast.keyword("key", key)]):
            return "sorted({}, key={})".format(*code(items, key)) + f"[{-(name == 'max')}]"
        case ast.Call(ast.Name("range"), [end]):
            return f"range(0, {code(end)[0]}, 1)"
        case ast.Call(ast.Name("abs"), [value]):
            return "max({0}, -{0})".format(*code(value))
        case ast.DictComp(key, value, loops):
            return f"dict{ast.unparse(ast.GeneratorExp(ast.Tuple([key, value]), loops))}"
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append"), [item])):
            return f"{name} = {name} + [{code(item)[0]}]"
        case ast.Return(ast.IfExp(test, body, orelse)):
            return "if {}: return {}\nreturn {}".format(*code(test, body, orelse))
        case ast.Assign([ast.Tuple([ast.Name(first), ast.Name(second)])], ast.Call() as value):
            return f"pair = {code(value)[0]}\n{first} = pair[0]\n{second} = pair[1]"
        case ast.If(ast.Call() | ast.BoolOp() as test, body, []):
            return f"holds = {code(test)[0]}\nif holds:{block(body)}"
    return None


def other_operators(source: str) -> str:
    """Other ways to subtract, choose, unpack and find the best."""
    return renamed(at_random(source, _other_operator, 0.7, "fresh"))


def _other_spelling(node: ast.AST) -> str | None:
    match node:
        case ast.Compare(left, [ast.GtE()], [right]):
            return "{1} <= {0}".format(*code(left, right))
        case ast.Compare(left, [ast.NotEq()], [right]):
            return "not {} == {}".format(*code(left, right))
        case ast.Compare(left, [ast.LtE()], [right]):
            return "{0} < {1} or {0} == {1}".format(*code(left, right))
        case ast.UnaryOp(ast.USub(), operand) if not isinstance(operand, ast.Constant):
            return f"0 - {code(operand)[0]}"
        case ast.BinOp(left, ast.Pow(), right):
            return "pow({}, {})".format(*code(left, right))
        case ast.BinOp(left, ast.MatMult(), right):
            return "{}.dot({})".format(*code(left, right))
        case ast.Dict([None, ast.expr() as key], [mapping, value]):
            return "{} | {{{}: {}}}".format(*code(mapping, key, value))
        case ast.List([ast.Starred(items), ast.Name() | ast.Tuple() as last], ast.Load()):
            return "list({}) + [{}]".format(*code(items, last))
        case ast.SetComp(item, loops):
            return f"set({ast.unparse(ast.ListComp(item, loops))})"
        case ast.Call(ast.Attribute(items, "pop"), []):
            return f"{code(items)[0]}.pop(-1)"
        case ast.AugAssign(ast.Name(name), ast.Sub(), value):
            return f"{name} += -{code(value)[0]}"
        case ast.Return(ast.Call(ast.Name("sum"), [ast.GeneratorExp(item, [loop])], [])):
            target, over, term = code(loop.target, loop.iter, item)
            test = "".join(f"if {each}: " for each in code(*loop.ifs[:1]))
            return f"tally = 0\nfor {target} in {over}:\n    {test}tally += {term}\nreturn tally"
        case ast.Assign([ast.Name(name)], ast.Call(function, [ast.Call() as first, *rest], named)):
            call = ast.Call(function, [ast.Name("argument"), *rest], named)
            return f"argument = {code(first)[0]}\n{name} = {code(call)[0]}"
        case ast.If(ast.BoolOp(ast.And(), [first, second]), body, []):
            return f"if {code(first)[0]}:{block([ast.If(second, body, [])])}"
    return None


def other_spellings(source: str) -> str:
    """Other ways to compare, negate, merge, sum and nest."""
    return renamed(at_random(source, _other_spelling, 0.7, "held out"))


def all_of_the_cheap_ones(source: str) -> str:
    for disguise in CHEAP:
        source = disguise(source)
    return source


CHEAP = (reformatted, renamed, reordered, without_annotations, with_prints, with_unused_variables)
DISGUISES: tuple[Disguise, ...] = (
    *CHEAP,
    all_of_the_cheap_ones,
    rewritten,
    turned_round,
    other_idioms,
    other_operators,
    other_spellings,
)
