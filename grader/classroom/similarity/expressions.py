"""One spelling for expressions that mean the same, or nearly: the result is compared, never run."""

from __future__ import annotations

import ast

_OPPOSITES: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Eq: ast.NotEq,
    ast.Is: ast.IsNot,
    ast.In: ast.NotIn,
    ast.Lt: ast.GtE,
    ast.Gt: ast.LtE,
}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}
_RESPELLED = {ast.Is: ast.Eq, ast.IsNot: ast.NotEq, ast.Gt: ast.Lt, ast.GtE: ast.LtE}


def negated(test: ast.expr) -> ast.expr:
    match test:
        case ast.UnaryOp(ast.Not(), operand):
            return operand
        case ast.Compare(left, [operator], [right]):
            return _comparison(left, _OPPOSITES[type(operator)](), right)
        case ast.BoolOp(joiner, values):
            other = ast.Or() if isinstance(joiner, ast.And) else ast.And()
            return ast.BoolOp(other, [negated(value) for value in values])
    return ast.UnaryOp(ast.Not(), test)


def is_negative(test: ast.expr) -> bool:
    """Of a test and its negation, this holds for exactly one."""
    match test:
        case ast.UnaryOp(ast.Not()) | ast.BoolOp(ast.Or()):
            return True
        case ast.Compare(ops=[ast.NotEq() | ast.NotIn() | ast.LtE()]):
            return True
    return False


def same(first: ast.AST, second: ast.AST) -> bool:
    return type(first) is type(second) and _spelling(first) == _spelling(second)


def _spelling(node: ast.AST) -> str:
    return ast.dump(node).replace(", ctx=Store()", "").replace(", ctx=Load()", "")


def choice(test: ast.expr, body: ast.expr, orelse: ast.expr) -> ast.expr:
    if is_negative(test):
        test, body, orelse = negated(test), orelse, body
    return ast.IfExp(test, body, orelse)


def both(*tests: ast.expr, joiner: type[ast.boolop] = ast.And) -> ast.expr:
    parts = [
        part
        for test in tests
        for part in (
            test.values if isinstance(test, ast.BoolOp) and type(test.op) is joiner else [test]
        )
    ]
    return ast.BoolOp(joiner(), parts) if parts[1:] else parts[0]


def _comparison(left: ast.expr, operator: ast.cmpop, right: ast.expr) -> ast.expr:
    if isinstance(operator, ast.Gt | ast.GtE):
        left, right = right, left
    operator = _RESPELLED.get(type(operator), type(operator))()
    return ast.Compare(left, [operator], [right])


def respelled(node: ast.AST) -> ast.AST:
    """The node in its one spelling, given that its parts are in theirs."""
    match node:
        case ast.UnaryOp(ast.Not(), operand):
            return negated(operand)
        case ast.Compare(left, operators, rights):
            return both(*map(_comparison, [left, *rights], operators, rights))
        case ast.BoolOp(joiner, values):
            return both(*values, joiner=type(joiner))
        case ast.IfExp(test, body, orelse):
            return choice(test, body, orelse)
        case ast.comprehension(ifs=[_, _, *_]):
            node.ifs = [both(*node.ifs)]
        case ast.Tuple(members):
            return ast.List(members)
        case ast.GeneratorExp(item, loops):
            return ast.ListComp(item, loops)
        case ast.JoinedStr():
            return ast.Constant("")
    return node
