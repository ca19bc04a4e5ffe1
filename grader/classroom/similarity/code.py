"""A file's code without all that is cheap to change in a copy, one function at a time."""

from __future__ import annotations

import ast
import builtins
import keyword
import re
import warnings
from collections.abc import Iterator
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from grader.classroom.similarity.flow import follow
from grader.classroom.similarity.statements import DEFINITIONS, plain
from grader.classroom.similarity.values import Notes

RUN_LENGTH = 8  # in words
_KEPT_NAMES = {"self", *keyword.kwlist, *(name for name in vars(builtins) if name[0] != "_")}
_UNORDERED = (ast.Add, ast.Mult, ast.BitAnd, ast.BitOr, ast.And, ast.Or, ast.Eq, ast.NotEq)


class Word(NamedTuple):
    text: str
    line: int  # 0 if it stands for no one place


class Function(NamedTuple):
    """Or the statements of a class, or of the module."""

    name: str
    words: list[Word]
    flow: Notes

    def runs(self) -> list[int]:
        """A hash of the run that starts at each word. They hold within this process only."""
        texts = tuple(word.text for word in self.words)
        return [hash(texts[n : n + RUN_LENGTH]) for n in range(len(texts) - RUN_LENGTH + 1)]


def functions(lines: list[str], start: int = 0) -> list[Function]:
    """`start` is the number of lines above these."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse("\n" * start + "\n".join(lines))
        nodes = list(ast.walk(tree))
        scopes = [node for node in nodes if isinstance(node, DEFINITIONS)]
        chosen = {scope.name for scope in scopes}
        chosen |= {n.attr for n in nodes if isinstance(n, ast.Attribute) and _is_stored(n)}
        return [_function(scope, chosen) for scope in (tree, *scopes)]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        # One broken definition must not hide the others.
        cuts = [n for n, line in enumerate(lines) if n and line.startswith(("def ", "class "))]
        if not cuts:
            return [Function("the module", list(_words_of_text(lines, start)), Notes())]
        parts = pairwise([0, *cuts, len(lines)])
        return [each for first, end in parts for each in functions(lines[first:end], first)]


def _function(
    scope: ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef, chosen: set[str]
) -> Function:
    signature = None if isinstance(scope, ast.Module | ast.ClassDef) else scope.args
    parameters = (
        [*signature.posonlyargs, *signature.args, *signature.kwonlyargs] if signature else []
    )
    flow = follow((each.arg for each in parameters), scope.body, chosen)  # before `plain` alters it
    words = _words(ast.Module(plain(scope.body, bool(signature)), []), chosen)[1:]
    return Function(getattr(scope, "name", "the module"), words, flow)


def _is_stored(node: ast.Attribute) -> bool:
    return isinstance(node.ctx, ast.Store)


def _words(node: ast.AST, chosen: set[str]) -> list[Word]:
    """The tree in prefix order. `chosen` holds the attributes that the author named."""
    text = type(node).__name__
    operator: ast.AST | None = None
    match node:
        case ast.Name(name):
            text = name if name in _KEPT_NAMES else "name"
        case ast.Attribute(attr=name):
            text = "." if name in chosen else f".{name}"
        case ast.Constant(str() | bytes()):
            text = "string"
        case ast.Constant(int() | float() as number):
            text = str(hash(number))  # the same for 1 and 1.0
        case ast.BinOp() | ast.BoolOp() | ast.UnaryOp() | ast.AugAssign():
            operator = node.op
        case ast.Compare():
            operator = node.ops[0]
    parts = [
        _words(part, chosen)
        for part in ast.iter_child_nodes(node)
        if part._fields  # which operators and contexts lack
        or isinstance(part, ast.stmt)
    ]
    if isinstance(operator, _UNORDERED) and not isinstance(node, ast.AugAssign):
        parts.sort(key=_texts)
    elif hasattr(node, "body"):  # neighbouring assignments can often change places
        runs = groupby(parts, lambda part: part[0].text == "Assign")
        parts = [
            part for loose, run in runs for part in (sorted(run, key=_texts) if loose else run)
        ]
    text += type(operator).__name__ if operator else ""
    return [Word(text, getattr(node, "lineno", 0)), *chain.from_iterable(parts)]


def _texts(words: list[Word]) -> list[str]:
    return [word.text for word in words]


def _words_of_text(lines: list[str], start: int) -> Iterator[Word]:
    """For code that does not parse."""
    for number, line in enumerate(lines, start + 1):
        for token in re.findall(r"\w+|[^\w\s(),:]", line.partition("#")[0]):
            is_chosen = token.isidentifier() and token not in _KEPT_NAMES
            yield Word("name" if is_chosen else token, number)
