"""A file's code without all that is cheap to change in a copy, one function at a time."""

from __future__ import annotations

import ast
import builtins
import keyword
import re
import warnings
from collections import defaultdict
from collections.abc import Container, Iterator
from itertools import combinations, groupby, pairwise
from typing import NamedTuple

from grader.classroom.similarity.statements import DEFINITIONS, plain

RUN_LENGTH = 8  # in words
_MOST_WAYS = 20  # of one variable, as their pairs grow with the square
_KEPT_NAMES = {"self", *keyword.kwlist, *(name for name in vars(builtins) if name[0] != "_")}
_UNORDERED = (ast.Add, ast.Mult, ast.BitAnd, ast.BitOr, ast.And, ast.Or, ast.Eq, ast.NotEq)


class Word(NamedTuple):
    text: str
    line: int  # 0 if it stands for no one place
    variable: str = ""  # the name that the author chose, if it is one
    parent: str = ""  # for a variable, the text of the node that uses it


class Function(NamedTuple):
    """Or the statements of a class, or of the module."""

    name: str
    words: list[Word]

    def runs(self) -> list[int]:
        """A hash of the run that starts at each word. They hold within this process only."""
        texts = tuple(word.text for word in self.words)
        return [hash(texts[n : n + RUN_LENGTH]) for n in range(len(texts) - RUN_LENGTH + 1)]

    def uses(self, given: Container[int]) -> Iterator[tuple[str, str]]:
        """Each two ways in which one variable is used, in order: assigned, later indexed.

        A rewritten expression breaks every run through it, but few of these, however it is spelled.
        """
        is_own = [run not in given for run in self.runs()]
        ways: dict[str, list[str]] = defaultdict(list)
        for n, word in enumerate(self.words):
            if word.variable and any(is_own[max(0, n - RUN_LENGTH + 1) : n + 1]):
                ways[word.variable].append(word.parent)
        for parents in ways.values():
            yield from combinations(list(dict.fromkeys(parents))[:_MOST_WAYS], 2)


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
        bodies = [("the module", plain(tree.body, False))]
        bodies += [(s.name, plain(s.body, not isinstance(s, ast.ClassDef))) for s in scopes]
        return [Function(name, _words(ast.Module(body, []), chosen)[1:]) for name, body in bodies]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        # One broken definition must not hide the others.
        cuts = [n for n, line in enumerate(lines) if n and line.startswith(("def ", "class "))]
        if not cuts:
            return [Function("the module", list(_words_of_text(lines, start)))]
        parts = pairwise([0, *cuts, len(lines)])
        return [each for first, end in parts for each in functions(lines[first:end], first)]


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
    variable = node.id if isinstance(node, ast.Name) and node.id not in _KEPT_NAMES else ""
    words = [Word(text, getattr(node, "lineno", 0), variable)]
    for part in parts:
        words += [part[0]._replace(parent=text)] if part[0].variable else part
    return words


def _texts(words: list[Word]) -> list[str]:
    return [word.text for word in words]


def _words_of_text(lines: list[str], start: int) -> Iterator[Word]:
    """For code that does not parse."""
    for number, line in enumerate(lines, start + 1):
        for token in re.findall(r"\w+|[^\w\s(),:]", line.partition("#")[0]):
            is_chosen = token.isidentifier() and token not in _KEPT_NAMES
            yield Word("name" if is_chosen else token, number)
