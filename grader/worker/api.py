"""What a driver is handed."""

from __future__ import annotations

import random
import sys
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

from grader.worker.arguments import snapshot
from grader.worker.importer import StudentImporter
from grader.worker.protocol import ERROR, FAILED, Failure, Peer


class Ended(BaseException):
    """Ends a case with a verdict. Not an Exception, so that `except Exception` lets it through."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


def seed_generators(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)
    if torch := sys.modules.get("torch"):
        torch.default_generator.manual_seed(seed)


class Run:
    """One run of one case: the way to the student's code, and back to the judge."""

    def __init__(
        self,
        default: str,
        code: StudentImporter,
        seed: int,
        ask: Callable[[str, tuple[Any, ...]], Any],
        on_load: Callable[[str], None],
        peer: Peer | None = None,
    ) -> None:
        self.seed = seed
        self._default = default
        self.code, self.files, self.peer = code, code.files, peer
        self._ask = ask
        self._loaded: dict[str, ModuleType] = {}
        self._on_load = on_load

    def __deepcopy__(self, memo: object) -> Run:
        """Students copy what they are given, which may hold this. There is only one judge."""
        return self

    def load(self, name: str | None = None) -> Any:
        """The student's `module.function` or `module.Class`; by default the question's first."""
        module, *attributes = name.split(".") if name else self._default.split(".")[:2]
        if module not in self._loaded:
            self._begin(f"{module}.py")
            self._loaded[module] = import_module(module)
            self._on_load("")
        found: Any = sys.modules.get(module) or import_module(module)
        for attribute in attributes:
            if not hasattr(found, attribute):
                message = f"{module}.py does not define {'.'.join(attributes)}."
                hint = "Keep the names that the handout gave, and check the indentation."
                raise Ended(Failure(ERROR, "missing_function", message, hint))
            found = getattr(found, attribute)
        return found

    def unload(self) -> None:
        """The next `load` runs the student's files anew."""
        self._loaded.clear()
        self.code.forget_modules()

    def execute(self, file: str, names: dict[str, Any] | None = None) -> dict[str, Any]:
        """Run a file as the main program, or else among these global names, and return its own."""
        self._begin(file)
        self._on_load("")
        if names is None:
            sys.modules["__main__"] = main = ModuleType("__main__")
            names = vars(main)
        self.code.execute(file, names)
        return names

    def _begin(self, file: str) -> None:
        self._on_load(file)
        if file not in self.code.sources:
            raise Ended(Failure(ERROR, "missing_file", f"{file} is missing."))

    def call(self, function: str | Callable[..., Any] | None, *arguments: Any) -> Any:
        """Call the student's function, or the one that `load` gives. It may change no argument."""
        called = function if callable(function) else self.load(function)
        before = [snapshot(argument) for argument in arguments]
        answer = called(*arguments)
        for number, (argument, was) in enumerate(zip(arguments, before), 1):
            if snapshot(argument) != was:
                name = getattr(called, "__name__", "your function")
                message = f"{name} changed its argument number {number}."
                self.reject("changed_argument", message, "Its caller still needs that. Use a copy.")
        return answer

    def ask(self, name: str, *arguments: Any) -> Any:
        """Call a served method of the case's kind, in the judge."""
        return self._ask(name, arguments)

    def reject(self, reason: str, message: str, hint: str = "") -> NoReturn:
        raise Ended(Failure(FAILED, reason, message, hint))
