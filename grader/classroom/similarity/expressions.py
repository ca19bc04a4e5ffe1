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
    match test, body, orelse:
        case _, ast.Constant(True), ast.Constant(False):
            return test
        case _, ast.Constant(False), ast.Constant(True):
            return negated(test)
        case ast.Compare(key, [ast.In()]), ast.Subscript(mapping, index), _ if same(key, index):
            return ast.Call(ast.Attribute(mapping, "get"), [key, orelse], [])
        case ast.Compare(low, [ast.Lt()], [high]), _, _ if same(low, body) and same(high, orelse):
            return ast.Call(ast.Name("min"), [low, high], [])
        case ast.Compare(low, [ast.Lt()], [high]), _, _ if same(high, body) and same(low, orelse):
            return ast.Call(ast.Name("max"), [low, high], [])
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
    for size, other in ((left, right), (right, left)):
        match size, other, operator:
            case _, ast.Constant(bool(truth)), ast.Eq():
                return size if truth else negated(size)
            case ast.Call(ast.Name("len"), [items]), ast.Constant(0), ast.Eq() | ast.LtE():
                return negated(items)
            case ast.Call(ast.Name("len"), [items]), ast.Constant(0), ast.NotEq() | ast.Lt():
                return items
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
        case ast.UnaryOp(ast.USub(), ast.BinOp(left, ast.Sub(), right)):
            return ast.BinOp(right, ast.Sub(), left)
        case ast.BinOp():
            return _arithmetic(node)
        case ast.Subscript(items, ast.Slice(None, None, None)) | ast.List([ast.Starred(items)]):
            return items
        case ast.Subscript(items, ast.Slice(None, None, ast.UnaryOp())):
            return ast.Call(ast.Name("reversed"), [items], [])
        case ast.Subscript(items, ast.BinOp(ast.Call(ast.Name("len")), ast.Sub(), back)):
            return ast.Subscript(items, ast.UnaryOp(ast.USub(), back))
        case ast.Tuple(members):
            return ast.List(members)
        case ast.GeneratorExp(item, loops) | ast.SetComp(item, loops):
            return ast.ListComp(item, loops)
        case ast.DictComp(key, value, loops):
            return ast.ListComp(ast.List([key, value]), loops)
        case ast.Slice(lower=ast.Constant(0)):
            node.lower = None
        case ast.JoinedStr():
            return ast.Constant("")
        case ast.Attribute(attr="inf"):
            return ast.Name("inf")
        case ast.Call():
            return _call(node)
    return node


def _arithmetic(node: ast.BinOp) -> ast.expr:
    for first, second in ((node.left, node.right), (node.right, node.left)):
        match node.op, second:
            case (ast.Add(), ast.Constant(0)) | (ast.Mult(), ast.Constant(1)):
                return first
            case ast.Add(), ast.UnaryOp(ast.USub(), operand):
                return ast.BinOp(first, ast.Sub(), operand)
            case ast.Mult(), ast.UnaryOp(ast.USub(), ast.Constant(1)):
                return ast.UnaryOp(ast.USub(), first)
            case ast.Mult(), ast.BinOp(ast.Constant(1), ast.Div(), divisor):
                return ast.BinOp(first, ast.Div(), divisor)
            case ast.Pow(), ast.Constant(2) if second is node.right:
                return ast.BinOp(first, ast.Mult(), first)
    return node


def _call(node: ast.Call) -> ast.expr:
    node.args, node.keywords = [*node.args, *(keyword.value for keyword in node.keywords)], []
    match node.func, node.args:
        case ast.Name("list" | "tuple"), []:
            return ast.List([])
        case ast.Name("dict"), []:
            return ast.Dict([], [])
        case ast.Name("float"), [ast.Constant(str())]:
            return ast.Name("inf")
        case ast.Name("list" | "tuple" | "float" | "bool"), [only]:
            return only
        case ast.Name("set" | "dict"), [ast.ListComp() as only]:
            return only
        case ast.Name("all"), [ast.ListComp(item, loops)]:
            return negated(ast.Call(ast.Name("any"), [ast.ListComp(negated(item), loops)], []))
        case ast.Name("max"), [value, ast.UnaryOp(ast.USub(), other)] if same(value, other):
            return ast.Call(ast.Name("abs"), [value], [])
        case ast.Name("sum"), [ast.ListComp(ast.Constant(1), [ast.comprehension(_, items, [])])]:
            return ast.Call(ast.Name("len"), [items], [])
        case ast.Attribute(mapping, "keys" | "copy"), []:
            return mapping
    return node
