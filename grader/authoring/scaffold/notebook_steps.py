"""What a test that was written inside a notebook needs, to run outside it.

Students can change every cell. So what the notebook gives them (imports, data, helpers) is copied
into the test, and only what depends on their work is fetched from their notebook.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grader.authoring.template.markers import Definition, Function

_IMPORTS = ast.Import | ast.ImportFrom
_COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
# A copy would draw other numbers than the student's code was given.
_RANDOM = re.compile(r"\b(random|rand[a-z_]*|rng|default_rng|shuffle|sample|train_test_split)[.(]")


class Step(NamedTuple):
    """A top-level statement."""

    node: ast.stmt
    writes: set[str]
    is_theirs: bool
    is_hidden: bool


class Steps:
    """Follows a notebook from the top."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._theirs: set[str] = set()
        self._modules: set[str] = set()

    def add(self, node: ast.stmt, role: str) -> None:
        """`role` is "solution", "given", "test" or "hidden"."""
        writes = bound(node) | self._changed(node)
        if isinstance(node, _IMPORTS):
            self._modules |= writes
            is_theirs = False
        elif role in ("solution", "hidden") or isinstance(node, Function):
            is_theirs = role == "solution"
        elif isinstance(node, ast.ClassDef):
            is_theirs = role == "given"  # their objects are instances of their copy
        else:
            is_derived = role == "given" and not self._theirs.isdisjoint(needs([node]))
            is_theirs = is_derived or bool(_RANDOM.search(ast.unparse(node)))
        self._theirs = self._theirs | writes if is_theirs else self._theirs - bound(node)
        self.steps.append(Step(node, writes, is_theirs, role == "hidden"))

    def changes_theirs(self, body: Sequence[ast.stmt]) -> bool:
        changed = {name for node in body for name in self._changed(node)}
        return bool(changed & self._theirs & needs(body))

    def _changed(self, statement: ast.stmt) -> set[str]:
        """The names whose values it seems to change in place."""
        touched: list[ast.expr] = []
        for node in () if isinstance(statement, Definition) else ast.walk(statement):
            match node:
                case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
                    touched.append(node)
                case ast.Expr(ast.Call(ast.Attribute() as method)):
                    touched.append(method)
                case ast.Expr(ast.Call(ast.Name(name), arguments)) if name in self._theirs:
                    touched += arguments
        return {name for node in touched if (name := _root(node))} - self._modules


def preparation(steps: Sequence[Step], needed: set[str]) -> list[ast.stmt | str]:
    """In order: the statements to copy, and the names to fetch from the student's notebook."""
    needed = set(needed)
    for step in (*reversed(steps), *steps):  # a helper may call what is defined below it
        if isinstance(step.node, Function) and not step.is_theirs and step.writes & needed:
            needed |= needs([step.node])
    parts: list[ast.stmt | str] = []
    for step in reversed(steps):
        if step.is_theirs:
            parts += sorted(step.writes & needed, reverse=True)
            needed -= step.writes
        elif step.writes & needed or "*" in step.writes:
            parts.append(step.node)
            needed = needed - bound(step.node) | needs([step.node])
    return parts[::-1]


def bound(node: ast.AST) -> set[str]:
    if isinstance(node, Definition):
        return {node.name}
    if isinstance(node, ast.alias):
        return {(node.asname or node.name).partition(".")[0]}
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Store) else set()
    children = () if isinstance(node, _COMPREHENSIONS) else ast.iter_child_nodes(node)
    return _union(map(bound, children))


def needs(body: Sequence[ast.stmt]) -> set[str]:
    """The names that these statements use before they set them."""
    needed: set[str] = set()
    for node in reversed(body):
        # `import os.path` does not replace an earlier `import os`.
        is_part = isinstance(node, ast.Import) and any("." in a.name for a in node.names)
        needed = needed - (set() if is_part else bound(node)) | _reads(node)
    return needed


def _reads(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Name):
        return set() if isinstance(node.ctx, ast.Store) else {node.id}
    found = bound(node.target) if isinstance(node, ast.AugAssign) else set()
    for field, value in ast.iter_fields(node):
        parts = value if isinstance(value, list) else [value]
        if parts and isinstance(parts[0], ast.stmt):
            inner = needs(parts)
        else:
            inner = _union(_reads(part) for part in parts if isinstance(part, ast.AST))
        found |= inner if field in ("args", "iter", "items") else inner - _own_names(node)
    return found


def _own_names(node: ast.AST) -> set[str]:
    """Those that a function, loop or `with` sets for its body."""
    if isinstance(node, Function | ast.Lambda):
        return {part.arg for part in ast.walk(node.args) if isinstance(part, ast.arg)}
    if isinstance(node, _COMPREHENSIONS):
        return _union(bound(loop.target) for loop in node.generators)
    if isinstance(node, ast.With):
        return _union(map(bound, node.items))
    return bound(node.target) if isinstance(node, ast.For) else set()


def _root(node: ast.expr) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _union(sets: Iterable[set[str]]) -> set[str]:
    return set().union(*sets)
