"""Running a notebook statement by statement, so that a failure costs only what needs it."""

from __future__ import annotations
import __future__

import ast
import dis
import io
import linecache
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import redirect_stderr, redirect_stdout, suppress
from traceback import clear_frames
from types import CodeType, FunctionType, ModuleType
from typing import Any, NoReturn

from grader.worker.cells import (
    LOST,
    Cell,
    CellFailed,
    cells_of,
    failed_cell,
    is_notebook,
    notebook_name,
)

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_STATELESS_MODULES = ("collections", "functools", "heapq", "itertools", "math", "re", "string")
_LASTING_STEPS = ("STORE_GLOBAL", "DELETE_GLOBAL", "STORE_NAME", "STORE_ATTR", "IMPORT_NAME")
_LASTING_BUILTINS = ("open", "exec", "eval", "globals", "locals", "vars", "setattr", "__import__")


class _Unseen(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


def parse_source(source: bytes, file: str = "<unknown>") -> ast.Module:
    """As `ast.parse`; of a notebook, all that can run, whatever is wrong with other cells."""
    if not is_notebook(source):
        return ast.parse(source, file)
    body = []
    for cell in cells_of(source):
        with suppress(SyntaxError):
            body += parse_cell(cell, file)
    return ast.Module(body, [])


def parse_cell(cell: Cell, file: str) -> list[ast.stmt]:
    try:
        tree = ast.parse(cell.code.decode("utf-8", "replace"), "<cell>")
    except (SyntaxError, ValueError, RecursionError) as error:
        line = cell.offset + (getattr(error, "lineno", None) or 1)
        cause = re.sub(r" on line \d+", "", getattr(error, "msg", str(error)))
        raise SyntaxError(cause, (file, line, 1, "")) from None
    return ast.increment_lineno(tree, cell.offset).body


def run_notebook(
    source: bytes, origin: str, names: dict[str, Any], files: Mapping[str, str]
) -> None:
    lines = source.decode("utf-8", "replace").splitlines(keepends=True)
    linecache.cache[origin] = (len(source), None, lines, origin)  # for debuggers and `inspect`
    _disarm_check()
    names.setdefault("display", print)
    notebook = _Notebook(origin, names, files)
    if names.get("__name__") == "__main__":  # a program's output and errors are its result
        for cell in cells_of(source):
            for statement in parse_cell(cell, origin):
                exec(notebook.compiled(statement), names)
        return
    with redirect_stdout(_Unseen()), redirect_stderr(_Unseen()):
        for cell in cells_of(source):
            notebook.run(cell)


def _disarm_check() -> None:
    module = sys.modules["grader.notebook"] = ModuleType("grader.notebook")
    vars(module)["check"] = lambda *questions: None
    vars(sys.modules["grader"])["notebook"] = module


class _Notebook:
    def __init__(self, origin: str, names: dict[str, Any], files: Mapping[str, str]) -> None:
        self._origin, self._names, self._files = origin, names, files
        self._flags = 0
        self._lost: dict[str, CellFailed] = {}
        names[LOST] = self._lost
        names["__getattr__"] = self._absent

    def compiled(self, statement: ast.stmt) -> CodeType:
        module = ast.Module([statement], [])
        code: CodeType = compile(module, self._origin, "exec", self._flags, dont_inherit=True)
        self._flags |= code.co_flags & __future__.annotations.compiler_flag
        return code

    def run(self, cell: Cell) -> None:
        try:
            statements = parse_cell(cell, self._origin)
        except SyntaxError as error:
            text = cell.code.decode("utf-8", "replace")
            defined = re.findall(r"(?m)^(?:async +)?(?:def|class) +(\w+)", text)
            self._lose(cell, error, re.findall(r"\b(?!__)\w+", text), defined)
            return
        for statement in statements:
            try:
                code = self.compiled(statement)
                if not isinstance(statement, ast.Expr | ast.Assert) or self._may_last(code):
                    exec(code, self._names)
            except (Exception, SystemExit, CellFailed) as error:
                if type(error).__name__ == "BdbQuit":
                    raise
                defined = [statement.name] if isinstance(statement, _DEFINITIONS) else []
                self._lose(cell, error, list(_bound(statement)), defined)

    def _may_last(self, code: CodeType) -> bool:
        """Whether running this could change anything. A mere demonstration may be endless."""
        waiting = [code]
        for code in waiting:
            if any(step.opname in _LASTING_STEPS for step in dis.get_instructions(code)):
                return True
            reached = [inner for inner in code.co_consts if isinstance(inner, CodeType)]
            for name in code.co_names:
                value = self._names.get(name)
                if isinstance(value, FunctionType) and value.__globals__ is self._names:
                    if value.__closure__:
                        return True
                    reached.append(value.__code__)
                elif name in _LASTING_BUILTINS or not _is_stateless(value):
                    return True
            waiting += [inner for inner in reached if inner not in waiting]
        return False

    def _lose(self, cell: Cell, error: BaseException, bound: list[str], defined: list[str]) -> None:
        """As in Jupyter, a name that an earlier cell defined keeps its value."""
        place = f"{notebook_name(self._files[self._origin])}, cell {cell.number}"
        failure = failed_cell(error) or CellFailed(place, error)
        clear_frames(error.__traceback__)  # they may hold all the memory there is
        self._lost.update(dict.fromkeys(bound, failure))

        def stand_in(*arguments: object, **settings: object) -> NoReturn:
            raise failure

        # So that `from hw import this, that` still gives the one that works.
        for name in defined:
            self._names.setdefault(name, stand_in)

    def _absent(self, name: str) -> NoReturn:
        if name in self._lost:
            raise self._lost[name]
        raise AttributeError(f"module {self._names.get('__name__')!r} has no attribute {name!r}")


def _is_stateless(value: object) -> bool:
    if isinstance(value, ModuleType):
        return value.__name__ in _STATELESS_MODULES
    return value is None or value is print or type(value) in (bool, int, float, str)


def _bound(node: ast.AST) -> Iterator[str]:
    """The global names that a statement sets."""
    if isinstance(node, _DEFINITIONS):
        yield node.name
    elif isinstance(node, ast.alias):
        yield (node.asname or node.name).partition(".")[0]
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif not isinstance(node, ast.comprehension):
        for child in ast.iter_child_nodes(node):
            yield from _bound(child)
