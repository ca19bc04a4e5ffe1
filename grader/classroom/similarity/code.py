"""A file's code without all that is cheap to change in a copy, one function at a time."""

from __future__ import annotations

import ast
import builtins
import copy
import io
import keyword
import tokenize
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

_BLOCKS = ("body", "handlers", "cases", "orelse", "finalbody")
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_KEPT_NAMES = {"self", *keyword.kwlist, *(name for name in vars(builtins) if name[0] != "_")}


class Statement(NamedTuple):
    text: str  # on one line; of a compound statement, only the head
    lines: range  # where it stands in the file, counted from 1


def passages(lines: list[str]) -> list[list[Statement]]:
    """Return the statements of the module, and of each class and function, apart."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse("\n".join(lines))
        nodes = list(ast.walk(tree))
        read = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
        scopes = [node.body for node in nodes if isinstance(node, _DEFINITIONS)]
        # What a module or a class assigns may be read from elsewhere.
        read |= {
            target.id
            for node in nodes
            if isinstance(node, ast.Module | ast.ClassDef)
            for statement in node.body
            for target in _targets(statement)
            if isinstance(target, ast.Name)
        }
        return [list(_statements(body, read)) for body in (tree.body, *scopes)]
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # the detector reads these too
        return [
            [Statement(line, range(n, n + 1)) for n, line in enumerate(lines, 1) if line.strip()]
        ]


@lru_cache(maxsize=20_000)  # the template's statements come up in every file
def tokens(line: str) -> tuple[str, ...]:
    """Return a line's tokens, with all strings alike, and all names that its author chose."""
    found: list[str] = []
    # A line of a file that does not parse counts as far as it can be read.
    with suppress(tokenize.TokenError, SyntaxError, ValueError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for token in tokenize.generate_tokens(io.StringIO(line.strip()).readline):
            if token.type == tokenize.NAME:
                is_kept = token.string in _KEPT_NAMES and found[-1:] != ["."]
                found.append(token.string if is_kept else "name")
            elif token.type in (tokenize.OP, tokenize.NUMBER):
                found.append(token.string)
            elif tokenize.tok_name[token.type].endswith(("STRING", "STRING_START")):
                found.append("string")
    return tuple(found)


def _statements(body: list[ast.stmt], read: set[str]) -> Iterator[Statement]:
    for node in body:
        if isinstance(node, _DEFINITIONS) or _is_padding(node, read):
            continue
        head: ast.AST = copy.copy(node)
        if isinstance(node, ast.AnnAssign) and node.value:
            head = ast.copy_location(ast.Assign([node.target], node.value), node)
        blocks = [getattr(node, name) for name in _BLOCKS if hasattr(node, name)]
        for name in _BLOCKS:
            if hasattr(head, name):
                setattr(head, name, [])
        parts = [part for part in ast.walk(head) if hasattr(part, "lineno")]
        first = min(part.lineno for part in parts)
        # The end of a compound statement is that of its last block.
        ends = [
            getattr(part, "end_lineno", first) for part in parts if part is not head or not blocks
        ]
        yield Statement(ast.unparse(head).replace("\n", " "), range(first, max([first, *ends]) + 1))
        for block in blocks:
            yield from _statements(block, read)


def _targets(node: ast.stmt) -> list[ast.expr]:
    if isinstance(node, ast.AnnAssign):
        return [node.target]
    return node.targets if isinstance(node, ast.Assign) else []


def _is_padding(node: ast.stmt, read: set[str]) -> bool:
    """Tell imports, docstrings, prints, bare annotations and variables that nothing reads."""
    match node:
        case ast.Import() | ast.ImportFrom() | ast.Pass() | ast.AnnAssign(value=None):
            return True
        case ast.Expr(ast.Constant() | ast.Call(ast.Name("print"))):
            return True
    targets = _targets(node)
    return bool(targets) and all(isinstance(t, ast.Name) and t.id not in read for t in targets)
