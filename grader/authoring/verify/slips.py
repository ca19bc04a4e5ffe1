"""Students' kinds of slip: changes that are right on ordinary inputs and wrong on a few."""

from __future__ import annotations

import ast
from collections.abc import Iterator

_CAP = 100
_INFINITIES = ("math.inf", "inf", "np.inf", "numpy.inf", "float('inf')")
_EMPTY = ("[]", "{}", "set()", "dict()", "list()", "Counter()", "defaultdict(float)")
_ROUNDED = (
    "(lambda x: round(x, 3) if isinstance(x, float) else x.round(3) if hasattr(x, 'round') else x)"
    "({})"
)
_COPIES = ("list", "tuple", "set", "sorted")


def slips(node: ast.AST) -> Iterator[tuple[ast.AST, str]]:
    """What could stand in the node's place, and how to say so if the code does not."""
    match node:
        case ast.Compare(left, [ast.Is()], [ast.Constant(None)]):
            yield ast.UnaryOp(ast.Not(), left), ""
        case ast.Compare(left, [ast.IsNot()], [ast.Constant(None)]):
            yield _expression("bool({})", left), ""
        case ast.Attribute() | ast.Name() | ast.Call() if _is_infinite(node):
            yield ast.Constant(999_999), ""
        case ast.Return(ast.expr() as value) if _computes_a_number(value):
            yield ast.Return(_expression(_ROUNDED, value)), "rounded to 3 places"
        case ast.Assign(targets, value) if _computes_a_number(value):
            yield ast.Assign(targets, _expression(_ROUNDED, value)), "rounded to 3 places"
        case ast.Assign(targets, value) if ast.unparse(value) in _EMPTY:
            yield ast.Assign(targets, _kept(value)), "kept from one call to the next"
        case ast.AnnAssign(target, _, ast.expr() as value) if ast.unparse(value) in _EMPTY:
            yield ast.Assign([target], _kept(value)), "kept from one call to the next"
        case ast.While(test, body, orelse):
            stop = ast.If(ast.UnaryOp(ast.Not(), test), [*orelse, ast.Break()], [])
            rounds = _expression(f"range({_CAP})")
            loop = ast.For(ast.Name("_round", ast.Store()), rounds, [stop, *body], [])
            yield loop, f"at most {_CAP} rounds"
        case ast.Call(ast.Name("count") | ast.Attribute(ast.Name("itertools"), "count")):
            yield _expression(f"__import__('itertools').islice({{}}, {_CAP})", node), "capped"
        case ast.For(target, ast.Call(ast.Name(name), [walked], []), body, orelse):
            if name in _COPIES and _is_changed(walked, body):
                yield ast.For(target, walked, body, orelse), "changed while it is walked"


def _expression(text: str, *parts: ast.AST) -> ast.expr:
    return ast.parse(text.format(*(f"({ast.unparse(p)})" for p in parts)), mode="eval").body


def _is_infinite(node: ast.AST) -> bool:
    return ast.unparse(node) in _INFINITIES and not isinstance(getattr(node, "ctx", 0), ast.Store)


def _computes_a_number(value: ast.expr) -> bool:
    match value:
        case ast.Call(ast.Name("sum") | ast.Attribute(attr="fsum")):
            return True
        case ast.BinOp(left, op, right):
            return isinstance(op, ast.Mult | ast.Div) or any(map(_computes_a_number, (left, right)))
    return False


def _kept(value: ast.expr) -> ast.expr:
    return _expression(f"globals().setdefault('_kept_{value.lineno}', {{}})", value)


def _is_changed(walked: ast.expr, body: list[ast.stmt]) -> bool:
    code, name = "\n".join(map(ast.unparse, body)), ast.unparse(walked)
    changes = (f"{name}.{method}(" for method in ("remove", "discard", "pop", "append", "add"))
    return f"del {name}[" in code or any(change in code for change in changes)
