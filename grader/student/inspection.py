"""What can be told about a student's files without running them."""

from __future__ import annotations

import ast
import sys
import warnings
from collections.abc import Collection, Iterator, Mapping

from grader.worker.cells import cells_of, is_notebook, where
from grader.worker.notebooks import parse_cell, parse_source

Function = ast.FunctionDef | ast.AsyncFunctionDef


def parse(name: str, source: bytes) -> ast.Module | str:
    """The file's syntax tree, or what is wrong with it."""
    if b"\0" in source:
        return f"{name} is not plain text. Save it as UTF-8."
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            if not is_notebook(source):
                compile(source, name, "exec", dont_inherit=True)  # finds more than parsing does
            return parse_source(source)
    except SyntaxError as error:
        return f"{name}, line {error.lineno}: syntax error: {error.msg}."
    except (RecursionError, MemoryError):
        return f"{name} is nested too deeply for Python to read."


def broken_cells(name: str, source: bytes) -> Iterator[str]:
    for cell in cells_of(source) if is_notebook(source) else ():
        try:
            parse_cell(cell, name)
        except SyntaxError as error:
            yield f"{where(name, source, error.lineno or 1)}: syntax error: {error.msg}."


def is_used_by_definitions(tree: ast.Module, line: int) -> bool:
    """Whether the import on this line is in a function or class, or gives one a name."""
    imports = [n for n in ast.walk(tree) if isinstance(n, ast.alias) and n.lineno == line]
    names = {(alias.asname or alias.name).partition(".")[0] for alias in imports}
    return any(
        node in imports or (isinstance(node, ast.Name) and node.id in names)
        for definition in tree.body
        if isinstance(definition, Function | ast.ClassDef)
        for node in ast.walk(definition)
    )


def forbidden_imports(tree: ast.AST, known: Collection[str]) -> Iterator[tuple[int, str]]:
    """The (line, module) of imports that will fail in grading."""
    for node in ast.iter_child_nodes(tree):
        modules = []
        if isinstance(node, ast.Import):
            modules = [(node.lineno, alias.name) for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            modules = [(node.lineno, node.module)]
        elif not _shields_imports(node):
            yield from forbidden_imports(node, known)
        for line, module in modules:
            top = module.partition(".")[0]
            if top not in known and top not in sys.stdlib_module_names:
                yield line, top


def _shields_imports(node: ast.AST) -> bool:
    if isinstance(node, ast.If):
        test = ast.unparse(node.test)
        return test == "__name__ == '__main__'" or test.endswith("TYPE_CHECKING")
    catching = ("ImportError", "ModuleNotFoundError", "Exception")
    return isinstance(node, ast.Try) and any(
        handler.type is None or any(name in ast.unparse(handler.type) for name in catching)
        for handler in node.handlers
    )


def functions(tree: ast.Module | ast.ClassDef) -> Mapping[str, Function]:
    """Functions and methods by dotted name. As in Python, the last definition counts."""
    found: dict[str, Function] = {}
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            found |= {f"{node.name}.{name}": method for name, method in functions(node).items()}
        elif isinstance(node, Function):
            found[node.name] = node
    return found


def may_provide(tree: ast.Module, dotted: str) -> bool:
    """Whether an import, an assignment or a base class could stand in for a missing `def`."""
    names = dotted.split(".")
    for node in ast.walk(tree):
        if isinstance(node, ast.alias) and (node.asname or node.name) in (*names, "*"):
            return True
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id in names:
            return True
        if isinstance(node, ast.ClassDef) and node.name in names[:-1] and node.bases:
            return True
    return False


def is_stub(function: Function) -> bool:
    return any(
        isinstance(node, ast.Raise)
        and node.exc is not None
        and ast.unparse(node.exc).startswith("NotImplementedError")
        for node in function.body[-1:]
    ) and not any(isinstance(node, ast.Return | ast.Yield) for node in ast.walk(function))


def signature(function: Function) -> str:
    arguments = function.args
    names = _positional(function)
    optional = len(names) - len(arguments.defaults)
    parts = [name if n < optional else f"{name}=..." for n, name in enumerate(names)]
    if arguments.vararg or arguments.kwonlyargs:
        parts.append(f"*{arguments.vararg.arg if arguments.vararg else ''}")
    parts += [
        f"{argument.arg}=..." if default else argument.arg
        for argument, default in zip(arguments.kwonlyargs, arguments.kw_defaults)
    ]
    return f"{function.name}({', '.join(parts)})"


def keeps_signature(yours: Function, template: Function) -> bool:
    """Whether the template's parameters are all there, in order, and any new ones are optional."""
    if yours.args.vararg and yours.args.kwarg:
        return True
    mine, given = _positional(yours), _positional(template)
    keywords = {argument.arg for argument in template.args.kwonlyargs}
    return (
        mine[: len(given)] == given
        and keywords <= {*mine, *(argument.arg for argument in yours.args.kwonlyargs)}
        and _required(yours) <= _required(template)
    )


def _positional(function: Function) -> list[str]:
    return [argument.arg for argument in (*function.args.posonlyargs, *function.args.args)]


def _required(function: Function) -> set[str]:
    arguments, names = function.args, _positional(function)
    keywords = zip(arguments.kwonlyargs, arguments.kw_defaults)
    return {
        *names[: len(names) - len(arguments.defaults)],
        *(argument.arg for argument, default in keywords if default is None),
    }
