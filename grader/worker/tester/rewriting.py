"""A test's code, as it must read now that it no longer lies where it was written."""

from __future__ import annotations

import ast
import sys
from collections.abc import Collection, Iterable, Iterator

from grader.worker.tester.suite import without_gradescope_folders


def relocated(tree: ast.Module, file: str, known: Collection[str]) -> ast.Module:
    """`known` has the files of the tests, of the course and of the code under test."""
    moved: ast.Module = _Relocation(file, known).visit(tree)
    return ast.fix_missing_locations(moved)


class _Relocation(ast.NodeTransformer):
    def __init__(self, file: str, known: Collection[str]) -> None:
        self._folders, self._known = file.split("/")[:-1], known

    def visit_Constant(self, node: ast.Constant) -> ast.Constant:
        if isinstance(node.value, str) and "/autograder/" in node.value:
            node.value = without_gradescope_folders(node.value)
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt | list[ast.stmt]:
        """All that lay above the tests' folder now lies in it."""
        if node.level <= len(self._folders):
            return node
        node.level = 0
        if node.module:
            return node
        imports = (
            ast.Import([name])
            if f"{name.name}.py" in self._known
            else ast.ImportFrom("tests", [name], 0)
            for name in node.names
        )
        return [ast.copy_location(each, node) for each in imports]


def aliases(trees: Iterable[ast.Module], known: Collection[str]) -> dict[str, str]:
    """Tests may be written for a package: `src.stats` is then our `stats`."""
    modules = {
        file.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for file in known
    }
    tops = {module.partition(".")[0] for module in modules}
    found = {}
    for dotted in (name for tree in trees for name in _imports(tree)):
        top, *rest = dotted.split(".")
        if top not in {*tops, *sys.stdlib_module_names, *sys.modules}:
            endings = (".".join(rest[start:]) for start in range(len(rest)))
            if module := next((ending for ending in endings if ending in modules), None):
                found[dotted] = module
    return found


def _imports(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
