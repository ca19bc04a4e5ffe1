"""Running one case's driver on a student's code."""

from __future__ import annotations

import sys
from collections.abc import Callable, Collection
from importlib import import_module
from typing import Any

from grader.worker import wire
from grader.worker.api import Run, seed_generators
from grader.worker.failures import RECURSION_LIMIT, describe
from grader.worker.importer import StudentImporter
from grader.worker.protocol import ANSWER, FAILURE, Order, Peer


class Job:
    def __init__(self, order: Order, imports: Collection[str], folder: str = ""):
        self._order, self._imports = order, imports
        self._importer = StudentImporter(order.sources, imports, folder)
        self.files = self._importer.files

    def perform(
        self,
        ask: Callable[[str, tuple[Any, ...]], Any],
        on_load: Callable[[str], None],
        peer: Peer | None = None,
    ) -> bytes:
        """Run the driver, and return the last message: an answer or a failure."""
        order = self._order
        try:
            module, _, function = order.driver.rpartition(".")
            driver = getattr(import_module(module), function)
            for library in self._imports:  # only --debug has not loaded them, to be seeded
                import_module(library)
            sys.meta_path.insert(0, self._importer)
            sys.setrecursionlimit(RECURSION_LIMIT + 100)
            seed_generators(order.seed)
            run = Run(order.function, self._importer, order.seed, ask, on_load, peer)
            return wire.encode([ANSWER, driver(run, order.given)])
        except BaseException as error:
            if isinstance(error, MemoryError):
                _release_locals(error)
            return wire.encode([FAILURE, describe(error, self.files)._asdict()])

    def forget_modules(self) -> None:
        self._importer.forget_modules()


def _release_locals(error: BaseException) -> None:
    """Free what the student's frames hold, to have the memory to report on them."""
    entry = error.__traceback__
    while entry and (entry := entry.tb_next):
        entry.tb_frame.clear()
