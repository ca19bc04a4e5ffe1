"""Ways in which a test could run a student's text in its own process, which go to theirs."""

from __future__ import annotations

import ast
import builtins
import doctest
import inspect
import os
import runpy
import sys
from collections.abc import Callable
from contextlib import suppress
from types import CodeType
from typing import Any

from grader.worker.bridge import handles
from grader.worker.bridge.errors import Refused
from grader.worker.tester.modules import Modules, RemoteModule
from grader.worker.tester.suite import Suite
from grader.worker.tester.surroundings import refuse


class Execution:
    def __init__(self, suite: Suite, modules: Modules) -> None:
        self._modules = modules
        self._graded = {name: _text(source) for name, source in suite.graded.items()}
        self._own = {*(name.removesuffix(".py") for name in modules.texts), *suite.provided}
        self._compiled: dict[CodeType, Any] = {}

    def install(self) -> None:
        for name in ("exec", "eval"):
            setattr(builtins, name, self._guarded(getattr(builtins, name)))
        vars(builtins).update(compile=self._remembering(compile), issubclass=_issubclass)
        vars(runpy).update(run_path=self._run_path, run_module=self._run_module)
        vars(inspect)["getsource"] = self._source_reader(inspect.getsource)
        for name in ("testmod", "DocTestSuite", "run_docstring_examples"):
            refuse(doctest, name, f"doctest.{name}; keep the examples in a file such as test_a.txt")
        sys.addaudithook(_refuse_pickles)

    def _is_test(self, names: dict[str, Any]) -> bool:
        return str(names.get("__name__")).replace(".", "/") in self._own

    def _remembering(self, original: Callable[..., Any]) -> Callable[..., Any]:
        def compile_(source: Any, *arguments: Any, **keywords: Any) -> Any:
            keywords.setdefault("dont_inherit", True) if len(arguments) < 4 else None
            code = original(source, *arguments, **keywords)
            if isinstance(code, CodeType) and self._is_test(sys._getframe(1).f_globals):
                self._compiled[code] = source
            return code

        return compile_

    def _guarded(self, original: Callable[..., Any]) -> Callable[..., Any]:
        def run(source: Any, names: Any = None, local: Any = None, **keywords: Any) -> Any:
            caller = sys._getframe(1)
            names, local = keywords.pop("globals", names), keywords.pop("locals", local)
            if names is None:
                names, local = caller.f_globals, caller.f_locals if local is None else local
            if self._is_test(caller.f_globals):
                text = self._compiled.get(source) if isinstance(source, CodeType) else source
                text = _text(text) if isinstance(text, str | bytes) else None
                if file := next((name for name, it in self._graded.items() if it == text), None):
                    given = {} if names is caller.f_globals else names
                    made = self._run(file, names.get("__name__", "builtins"), given)
                    # As with `import *`, nothing that the test relies on is replaced.
                    is_own = names is caller.f_globals
                    taken = {*names, *vars(builtins)} if is_own else ()
                    return names.update({k: v for k, v in made.items() if k not in taken})
                if not self._is_harmless(text):
                    raise Refused(f"{original.__name__} of text that is not in the test's own file")
            return original(source, names, local, **keywords)

        return run

    def _is_harmless(self, text: str | None) -> bool:
        if text is None:
            return False
        with suppress(ValueError, SyntaxError):
            ast.literal_eval(text)
            return True
        return any(
            isinstance(node, ast.Constant)
            and isinstance(node.value, str)
            and _text(node.value) == text
            for tree in self._modules.trees.values()
            for node in ast.walk(tree)
        )

    def _run(self, file: str, name: str, names: Any) -> dict[str, Any]:
        module = RemoteModule(name)
        given = tuple(pair for pair in (names or {}).items() if pair[0][:2] != "__")
        self._modules.link(module, "run", file, name, given)
        return dict(handles.ask(module, "vars"))

    def _run_path(self, path_name: Any, init_globals: Any = None, run_name: Any = None) -> Any:
        return self._run(os.path.basename(path_name), run_name or "<run_path>", init_globals)

    def _run_module(
        self, mod_name: str, init_globals: Any = None, run_name: Any = None, **_: Any
    ) -> Any:
        return self._run(f"{mod_name.rpartition('.')[2]}.py", run_name or mod_name, init_globals)

    def _source_reader(self, original: Callable[[Any], str]) -> Callable[[Any], str]:
        def getsource(it: Any) -> str:
            """From the files that were handed in, whatever the code says of itself."""
            if type(it) is RemoteModule:
                return self._graded.get(os.path.basename(it.__file__ or ""), "") + "\n"
            if not (handles.is_handle(it) or handles.is_mirror(it) or type(it) is handles.Bound):
                return original(it)
            module = it.__module__ if handles.is_mirror(it) else it.__getattr__("__module__")
            text = self._graded.get(f"{module}.py", "")
            node: Any = ast.parse(text)
            for name in it.__qualname__.split("."):
                named = [child for child in node.body if getattr(child, "name", "") == name]
                if not named:
                    raise OSError("could not get source code")
                node = named[-1]
            first = min(part.lineno for part in (node, *node.decorator_list))
            return "\n".join(text.split("\n")[first - 1 : node.end_lineno]) + "\n"

        return getsource


def _text(source: str | bytes) -> str:
    text = source.decode("utf-8", "replace") if isinstance(source, bytes) else source
    return text.removeprefix("\ufeff").replace("\r\n", "\n").rstrip()


_real_issubclass = issubclass


def _issubclass(kind: Any, bases: Any) -> bool:
    if handles.is_mirror(kind) and not sys._getframe(1).f_globals["__name__"].startswith("_pytest"):
        return any(_real_issubclass(each, bases) for each in (kind, *handles.library_bases(kind)))
    return _real_issubclass(kind, bases)


def _refuse_pickles(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "pickle.find_class":
        raise Refused("pickle, which could run a student's code beside the tests")
