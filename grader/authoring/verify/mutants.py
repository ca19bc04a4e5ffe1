"""Small automatic changes to the solution regions of a reference."""

from __future__ import annotations

import ast
import copy
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from grader.authoring.template.markers import definitions, find_regions, parse
from grader.authoring.verify.slips import slips

_OPERATORS: dict[type, tuple[type, ...]] = {
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Div,),
    ast.Div: (ast.Mult,),
    ast.FloorDiv: (ast.Mult,),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.BitOr: (ast.BitAnd,),
    ast.BitAnd: (ast.BitOr,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
}
_PAIRS = [("min", "max"), ("argmin", "argmax"), ("minimum", "maximum"), ("any", "all")]
_NAMES = {**dict(_PAIRS), **{b: a for a, b in _PAIRS}, "popleft": "pop", "zeros": "ones"}
_NOT_RUN = ("annotation", "returns", "decorator_list")

_Changes = Callable[[ast.AST], Iterator[tuple[ast.AST, str]]]


class Mutant(NamedTuple):
    file: str
    line: int
    definition: str  # the function, method or module-level name that it lies in
    change: str
    source: bytes
    is_slip: bool = False
    alternative: str = ""  # what was changed, if not the reference


def mutants_of(file: str, source: str) -> Iterator[Mutant]:
    return _changed(file, source, _replacements, whole=False)


def slips_of(file: str, source: str, alternative: str = "") -> Iterator[Mutant]:
    """An alternative need not have solution regions."""
    for mutant in _changed(file, source, slips, whole=bool(alternative)):
        yield mutant._replace(is_slip=True, alternative=alternative)


def _changed(file: str, source: str, changes: _Changes, whole: bool) -> Iterator[Mutant]:
    regions, tree = [] if whole else find_regions(source, file), parse(source, file)
    for parent, field, index, node in list(_slots(tree)):
        line = getattr(node, "lineno", 0)
        if not line or not (whole or any(region.begin < line < region.end for region in regions)):
            continue
        for replacement, change in changes(node):
            _put(parent, field, index, replacement)
            mutated = ast.unparse(ast.fix_missing_locations(tree)).encode("utf-8")
            _put(parent, field, index, node)
            change = f"{_brief(node)}  ->  {change or _brief(replacement)}"
            yield Mutant(file, line, _definition_at(tree, line), change, mutated)


def _slots(parent: ast.AST) -> Iterator[tuple[ast.AST, str, int | None, Any]]:
    for field, value in ast.iter_fields(parent):
        children = enumerate(value) if isinstance(value, list) else [(None, value)]
        for index, child in children:
            if isinstance(child, ast.AST) and field not in _NOT_RUN:
                yield parent, field, index, child
                yield from _slots(child)


def _put(parent: ast.AST, field: str, index: int | None, node: ast.AST) -> None:
    if index is None:
        setattr(parent, field, node)
    else:
        getattr(parent, field)[index] = node


def _with(node: ast.AST, **fields: Any) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _replacements(node: ast.AST) -> Iterator[tuple[ast.AST, str]]:
    return ((replacement, "") for replacement in _classic(node))


def _classic(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op):
            yield from (_with(node, op=other()) for other in _OPERATORS.get(type(op), ()))
        case ast.Compare(ops=[op, *rest]):
            yield from (_with(node, ops=[other(), *rest]) for other in _OPERATORS[type(op)])
        case ast.UnaryOp(op=ast.Not() | ast.USub() | ast.Invert(), operand=operand):
            yield operand
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield ast.Constant(value + 1)
        case ast.Name(id=name, ctx=ast.Load()) if name in _NAMES:
            yield _with(node, id=_NAMES[name])
        case ast.Attribute(attr=name, ctx=ast.Load()) if name in _NAMES:
            yield _with(node, attr=_NAMES[name])
        case ast.If() | ast.IfExp():
            yield _with(node, test=ast.Constant(False))
    match node:
        case ast.Expr(value=ast.Call()) | ast.AugAssign() | ast.Break() | ast.Continue():
            yield ast.Pass()
        case ast.Assign(targets=[ast.Subscript() | ast.Attribute()]) | ast.Delete():
            yield ast.Pass()


def _brief(node: ast.AST) -> str:
    text = ast.unparse(node).partition("\n")[0]
    return text if len(text) <= 70 else f"{text[:67]}..."


def _definition_at(tree: ast.Module, line: int) -> str:
    around = [(n, d) for n, d in definitions(tree) if d.lineno <= line <= (d.end_lineno or 0)]
    if around:
        is_method = isinstance(around[0][1], ast.ClassDef) and len(around) > 1
        return around[1 if is_method else 0][0]
    statement = next(s for s in tree.body if line <= (s.end_lineno or 0))
    return next((node.id for node in ast.walk(statement) if isinstance(node, ast.Name)), "")
