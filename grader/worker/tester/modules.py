"""Imports in the tests' worker: tests from memory, and what they test from the other worker."""

from __future__ import annotations

import ast
import builtins
import linecache
import os
import re
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import decode_source
from types import ModuleType
from typing import Any, NoReturn

from _pytest.assertion.rewrite import rewrite_asserts

from grader.worker.bridge.connection import Connection
from grader.worker.bridge.errors import Refused
from grader.worker.bridge.handles import SPECIALS, ask, fetch_attribute
from grader.worker.cells import CellFailed
from grader.worker.tester.rewriting import aliases, relocated
from grader.worker.tester.suite import Suite

_COLLECTED = re.compile(r"(?i)test.*|pytest.*|(set_?up|tear_?down)_?(module|function)?|load_tests")


class RemoteModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return _safe_names(self, sys._getframe(1).f_globals)
        if "_remote" not in _names_of(self):
            raise AttributeError(name)
        try:
            return fetch_attribute(self, name)
        except Exception as error:
            if is_lost(error) and sys._getframe(1).f_code.co_name == "<module>":
                return _lost(self, name)
            raise

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "super":
            raise Refused("a patch of `super`")
        if name[:2] == "__" or type(value) is RemoteModule:
            _names_of(self)[name] = value
        else:
            ask(self, "set", name, value)

    def __delattr__(self, name: str) -> None:
        ask(self, "delete", name)

    def __dir__(self) -> list[str]:
        return list(ask(self, "dir"))

    @property
    def __dict__(self) -> Any:  # type: ignore[override]
        own = _names_of(self)
        return {**dict(ask(self, "vars")), **own} if "_remote" in own else own

    __doc__ = property(lambda self: ask(self, "get", "__doc__"))


def is_lost(error: BaseException) -> bool:
    return type(error).__name__ == CellFailed.__name__


def _lost(module: RemoteModule, name: str) -> Any:
    """For a name of a notebook's failed cell: importing it costs only the tests that use it."""

    def fail(*arguments: Any, **keywords: Any) -> NoReturn:
        fetch_attribute(module, name)
        raise NameError(f"name {name!r} is not defined")

    def attribute(self: object, wanted: str) -> NoReturn:
        if wanted[0] == "_" or wanted == "pytestmark":  # pytest looks at all that a file has
            raise AttributeError(wanted)
        fail()

    return type("Lost", (), {**dict.fromkeys(SPECIALS, fail), "__getattr__": attribute})()


def _names_of(module: ModuleType) -> dict[str, Any]:
    names: dict[str, Any] = vars(ModuleType)["__dict__"].__get__(module)
    return names


def _safe_names(module: RemoteModule, importer: dict[str, Any]) -> list[str]:
    """`import *` may not replace what the test relies on, unless that is what was assigned."""
    connection, _ = module._remote
    names = [str(name) for name in connection.request("names", None, [module])]
    assigned = _names_of(module)["_assigned"]
    _names_of(module)["_is_starred"] = True
    taken = {*importer, *vars(builtins)}
    return [n for n in names if n in assigned or not (n in taken or _COLLECTED.fullmatch(n))]


class Modules:
    """A finder and loader. With no connection, the code under test is imported as usual."""

    def __init__(self, suite: Suite, connection: Connection | None) -> None:
        self._suite, self._connection = suite, connection
        self._folder = os.getcwd()
        self._imported: set[str] = set()
        self.config: Any = None
        self.texts = {n: decode_source(c) for n, c in suite.files.items() if n.endswith(".py")}
        self._known = {*suite.modules, *self.texts, *(f"{name}.py" for name in suite.provided)}
        self.trees = {n: relocated(_parsed(t), n, self._known) for n, t in self.texts.items()}
        self._aliases = aliases(self.trees.values(), self._known)

    def install(self) -> None:
        sys.meta_path.insert(0, self)
        if self._connection:
            sys.path_hooks.insert(0, self._close_folder)
            sys.path_importer_cache.pop("", None)
            self._redirect_file_loader()

    def _close_folder(self, path: str) -> Any:
        """The student's code can write there, so nothing in it may be imported here."""
        if not self._is_inside(path):
            raise ImportError
        return _Nothing()

    def _is_inside(self, path: str) -> bool:
        return os.path.join(os.path.realpath(path), "").startswith(os.path.join(self._folder, ""))

    def _redirect_file_loader(self) -> None:
        """For `importlib.util.spec_from_file_location`, by which tests often load a submission."""
        execute = SourceFileLoader.exec_module

        def is_graded(loader: Any) -> bool:
            return os.path.basename(loader.path) in self._suite.graded and (
                self._is_inside(loader.path) or not os.path.exists(loader.path)
            )

        def exec_module(loader: Any, module: Any) -> None:
            file = os.path.basename(loader.path)
            if is_graded(loader):
                self.link(module, "run", file, loader.name, ())
            elif not self._is_inside(loader.path):
                execute(loader, module)
            elif file in self.texts:
                self.execute(file, vars(module))
            else:
                raise ImportError(f"{file} was not handed in")

        def create_module(loader: Any, spec: ModuleSpec) -> Any:
            return RemoteModule(spec.name) if is_graded(loader) else None

        SourceFileLoader.exec_module = exec_module  # type: ignore[method-assign,assignment]
        SourceFileLoader.create_module = create_module  # type: ignore[method-assign,assignment]

    @staticmethod
    def _file(name: str, files: Any) -> str:
        stem = name.replace(".", "/")
        return next((f for f in (f"{stem}.py", f"{stem}/__init__.py") if f in files), "")

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        # No other file of the student's, which might be called numpy/testing.py.
        graded = self._suite.modules if self._connection else []
        if name.partition(".")[0] in sys.stdlib_module_names:
            return None
        file = self._file(name, self.texts) or self._file(name, graded)
        folders = (
            *self._aliases,
            *(f[:-3].replace("/", ".") for f in (*self.texts, *graded) if "/" in f),
        )
        is_package = any(other.startswith(f"{name}.") for other in folders)
        is_package |= self._is_tests_package(name)
        if not (file or is_package or name in self._aliases):
            return None
        origin = os.path.join(self._folder, file) if file else None
        spec = ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = bool(file)
        return spec

    def _is_tests_package(self, name: str) -> bool:
        return name in ("test", "tests") and "__init__.py" in self.texts

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        is_ours = self._file(spec.name, self.texts) or not spec.has_location
        return None if is_ours else RemoteModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        if type(module) is RemoteModule:
            again = name in self._imported
            self._imported.add(name)
            self.link(module, "import", name, again)
        elif file := self._file(name, self.texts):
            self.execute(file, vars(module))
        elif name in self._aliases:
            sys.modules[name] = import_module(self._aliases[name])
        elif self._is_tests_package(name):
            self.execute("__init__.py", vars(module))

    def cause_of(self, error: NameError) -> BaseException:
        """A name that a test lacks is one that `import *` did not find."""
        if not error.name or "_failure" in vars(error):
            return error
        for module in map(sys.modules.get, sorted(self._imported)):
            if type(module) is RemoteModule and "_is_starred" in _names_of(module):
                return ImportError(f"cannot import name {error.name!r} from {module.__name__!r}")
        return error

    def link(self, module: ModuleType, service: str, *arguments: Any) -> None:
        assert self._connection
        handle = self._connection.request(service, None, arguments)
        remote = object.__getattribute__(handle, "_remote")
        _names_of(module).update(_remote=remote, _assigned=self._suite.graded_names, _handle=handle)
        self._connection.values.objects.stand_in(remote[1], module)

    def execute(self, file: str, names: dict[str, Any]) -> None:
        path, text = os.path.join(self._folder, file), self.texts[file]
        tree = relocated(ast.parse(text, path), file, self._known)
        rewrite_asserts(tree, self._suite.files[file], path, self.config)
        linecache.cache[path] = (len(text), None, text.splitlines(keepends=True), path)
        names["__file__"] = path
        exec(compile(tree, path, "exec", dont_inherit=True), names)


class _Nothing:
    def find_spec(self, name: str, target: Any = None) -> None:
        return None


def _parsed(text: str) -> ast.Module:
    try:
        return ast.parse(text)
    except (SyntaxError, ValueError):  # importing it will say so
        return ast.Module([], [])
