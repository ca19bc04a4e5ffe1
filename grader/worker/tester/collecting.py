"""pytest's nodes for files that are in memory, and what is told of each test."""

from __future__ import annotations

import ast
import doctest
import inspect
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from typing import Any

import pytest

from grader.worker.tester.suite import Found

_MOST_SOURCE_LINES = 30


class Examples(AssertionError):
    """A doctest's example gave another output."""

    def __init__(self, example: doctest.Example, got: str) -> None:
        self.source, self.got, self.want = example.source.strip(), got, example.want


class MemoryModule(pytest.Module):
    text = ""

    def _getobj(self) -> Any:
        return import_module(self.nodeid.removesuffix(".py").replace("/", "."))

    def collect(self) -> Iterator[Any]:
        yield from super().collect()
        for node in ast.walk(ast.parse(self.text)):
            if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef):
                name = f"examples_of_{getattr(node, 'name', 'module')}"
                yield from doctests(self, name, ast.get_docstring(node) or "", vars(self.obj))


class MemoryText(pytest.Module):
    text = ""

    def _getobj(self) -> Any:
        return self

    def collect(self) -> Iterator[Any]:
        yield from doctests(self, self.path.stem, self.text, {"__name__": "__main__"})


def doctests(parent: Any, name: str, text: str, names: dict[str, Any]) -> Iterator[Any]:
    def run() -> None:
        examples = doctest.DocTestParser().get_doctest(text, dict(names), name, None, 0)
        try:
            doctest.DebugRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(examples)
        except doctest.DocTestFailure as failure:
            raise Examples(failure.example, failure.got) from None
        except doctest.UnexpectedException as failure:
            raise failure.exc_info[1] from None

    if ">>>" in text and doctest.DocTestParser().get_examples(text):
        vars(run)["source"] = text
        yield pytest.Function.from_parent(parent, name=name, callobj=run)


def found(item: Any) -> Found:
    function = getattr(item, "function", None) or item.obj
    source = getattr(function, "source", "")
    if not source:
        with suppress(OSError, TypeError):
            source = inspect.getsource(getattr(function, "original", function))
    lines = textwrap.dedent(source).strip("\n").split("\n")
    lines = lines[next((n for n, line in enumerate(lines) if "def " in line), 0) :]
    if len(lines) > _MOST_SOURCE_LINES:
        lines[_MOST_SOURCE_LINES:] = ["    ..."]
    if parameters := getattr(getattr(item, "callspec", None), "params", None):
        lines += ["", *(f"{name} = {value!r:.200}" for name, value in parameters.items())]
    about = (inspect.getdoc(function) or "").partition("\n")[0]
    if hasattr(function, "__hide_errors__"):
        lines = []
    weight = getattr(function, "__weight__", None)
    is_hidden = getattr(function, "__visibility__", "visible") != "visible"
    return Found(item.nodeid, about, "\n".join(lines), weight and float(weight), is_hidden)
