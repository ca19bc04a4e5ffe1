"""Signal handlers for student code, which runs outside the main thread to have an ample stack."""

from __future__ import annotations

import os
from importlib import import_module
from types import FrameType
from typing import Any

# Nobody signals a worker, so only its own timers can fire. Windows has none of them.
_TIMERS = ("SIGALRM", "SIGVTALRM", "SIGPROF")


class Handlers:
    """Make this in the main thread. `thread` is the student's, where a handler's error goes."""

    def __init__(self) -> None:
        self.thread = 0
        self.are_used = False
        self._handlers: dict[int, Any] = {}
        self._module: Any = import_module("_signal")  # what `signal` calls
        self._initial = self._module.getsignal
        for name in _TIMERS:
            if number := getattr(self._module, name, None):
                self._handlers[number] = self._module.SIG_DFL
                self._module.signal(number, self._on_timer)
        vars(self._module).update(signal=self._set, getsignal=self._get, raise_signal=self._handle)
        import_module("signal").raise_signal = self._handle  # type: ignore[attr-defined]

    def _get(self, number: int) -> Any:
        return self._handlers.get(number, self._initial(number))

    def _set(self, number: int, handler: Any) -> Any:
        self.are_used = True
        previous, self._handlers[number] = self._get(number), handler
        return previous

    def _handle(self, number: int, frame: FrameType | None = None) -> None:
        if callable(handler := self._get(number)):
            handler(number, frame)
        elif handler != self._module.SIG_IGN:
            os._exit(128 + number)

    def _on_timer(self, number: int, frame: FrameType | None) -> None:
        try:
            self._handle(number, frame)
        except BaseException as error:
            _raise_in(self.thread, error)


def _raise_in(thread: int, error: BaseException) -> None:
    import ctypes

    # Python takes only a class here, and calls it for the exception.
    carrier = type(type(error).__name__, (type(error),), {"__new__": lambda cls: error})
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(carrier))
