"""pytest's nodes for files that are in memory, and what is told of each test."""

from __future__ import annotations

import ast
import doctest
import inspect
import re
import textwrap
import unittest
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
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
        yield from self._loaded() if "load_tests" in vars(self.obj) else super().collect()
        for node in ast.walk(ast.parse(self.text)):
            if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef):
                name = f"examples_of_{getattr(node, 'name', 'module')}"
                for item in doctests(self, name, ast.get_docstring(node) or "", vars(self.obj)):
                    owner = vars(self.obj).get(getattr(node, "name", ""))
                    item.obj.__weight__ = getattr(owner, "__weight__", None)
                    yield item

    def _loaded(self) -> Iterator[Any]:
        """What unittest's `load_tests` gives, which pytest would ignore."""
        loader = unittest.TestLoader()
        found = [loader.loadTestsFromTestCase(kind) for kind in _classes(vars(self.obj))]
        suite = self.obj.load_tests(loader, unittest.TestSuite(found), None)
        seen: Counter[str] = Counter()
        for case in _cases(suite):
            name = re.sub(r"\W", "_", case.id().rpartition(".")[2])
            seen[name] += 1
            name += f"[{seen[name]}]" if seen[name] > 1 else ""
            yield pytest.Function.from_parent(self, name=name, callobj=_running(case))


def _classes(names: dict[str, Any]) -> list[type[unittest.TestCase]]:
    kinds = (each for each in names.values() if type(each) is type)
    return [kind for kind in kinds if issubclass(kind, unittest.TestCase)]


def _cases(suite: Any) -> Iterator[unittest.TestCase]:
    for each in suite:
        yield from [each] if isinstance(each, unittest.TestCase) else _cases(each)


def _running(case: unittest.TestCase) -> Callable[[], None]:
    def run() -> None:
        with _as_examples():
            unittest.TestSuite([case]).debug()

    method = getattr(case, case._testMethodName)
    vars(run).update(vars(method), original=getattr(method, "original", method))
    vars(run).pop("__wrapped__", None)  # or pytest would look for fixtures
    run.__doc__ = case.shortDescription()
    return run


@contextmanager
def _as_examples() -> Iterator[None]:
    try:
        yield
    except doctest.DocTestFailure as failure:
        raise Examples(failure.example, failure.got) from None
    except doctest.UnexpectedException as failure:
        raise failure.exc_info[1] from None


class MemoryText(pytest.Module):
    text = ""

    def _getobj(self) -> Any:
        return self

    def collect(self) -> Iterator[Any]:
        yield from doctests(self, self.path.stem, self.text, {"__name__": "__main__"})


def doctests(parent: Any, name: str, text: str, names: dict[str, Any]) -> Iterator[Any]:
    def run() -> None:
        examples = doctest.DocTestParser().get_doctest(text, dict(names), name, None, 0)
        with _as_examples():
            doctest.DebugRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(examples)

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
