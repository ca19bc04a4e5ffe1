"""What each side lets the other do. A side that holds a secret is guarded."""

from __future__ import annotations

import io
import random
import re
import sys
from collections import UserString
from collections.abc import Collection
from types import CodeType, FrameType, ModuleType, SimpleNamespace
from typing import Any, NoReturn

from grader.worker.bridge.errors import Refused

_FILE_METHODS = {
    *("read", "readline", "readlines", "write", "writelines", "seek", "tell", "truncate", "flush"),
    *(
        "close",
        "closed",
        "getvalue",
        "readable",
        "writable",
        "seekable",
        "name",
        "mode",
        "encoding",
    ),
}
_MOCK_CONTROLS = re.compile(
    r"(assert|call|mock|await|gi|cr|ag|f|tb)_.*|.*_mock|called|method_calls|return_value|side_effect"
)
_GENERATORS = ("Generator", "RandomState")
_NAMES = ("__name__", "__qualname__", "__doc__")


class Access:
    """The side of a student's code: it has nothing to hide, and believes the tests."""

    is_guarded = False
    keeps_secrets = False  # whether its plain values may be what a test expects
    sends_names = False
    takes_names = True

    def __init__(self, own: Collection[str], provided: Collection[str]) -> None:
        """`own` names the modules that only this side has, and `provided` those of the course."""
        self.own, self.provided = own, provided
        self.unverified = 0  # comparisons that the other side's code decided

    def check_export(self, value: Any) -> None:
        """Raises unless the other side may hold this."""

    def allows(self, target: Any, name: str) -> bool:
        return True

    def deny(self, target: Any, name: str) -> NoReturn:
        kind = type(target).__name__
        raise AttributeError(f"the attribute {name!r} of this {kind} is not open to graded code")

    def may_use(self, target: Any) -> bool:
        return True

    def may_show_operand(self, kind: type, operator: str, caller: FrameType) -> bool:
        return True

    def explain(self, error: BaseException) -> Any:
        return None


class Guarded(Access):
    """The other side may call what it is given, and use public attributes of harmless objects."""

    is_guarded = True
    takes_names = False

    def check_export(self, value: Any) -> None:
        if isinstance(value, FrameType | CodeType):
            raise Refused("a frame or code object as a value")

    def may_use(self, target: Any) -> bool:
        # A library's class crosses to describe its instances, but could make far more than those.
        return not isinstance(target, type) or self._is_ours(target)

    def allows(self, target: Any, name: str) -> bool:
        if name in _NAMES:
            return True
        if name[0] == "_":
            return False
        if type(target) is ModuleType:
            is_ours = target.__name__ in self.own
            return is_ours and not isinstance(vars(target).get(name), ModuleType)
        kind = target if isinstance(target, type) else type(target)
        mock = sys.modules.get("unittest.mock")
        if mock and issubclass(kind, mock.NonCallableMock):
            return not _MOCK_CONTROLS.fullmatch(name)
        if self._is_ours(kind):
            # A format string can name any attribute of its arguments, `__globals__` too.
            return not (issubclass(kind, str | UserString) and name in ("format", "format_map"))
        if kind.__module__.startswith("numpy.random") and kind.__name__ in _GENERATORS:
            return True
        if isinstance(target, io.IOBase):
            return name in _FILE_METHODS
        if isinstance(target, random.Random | SimpleNamespace | re.Match | BaseException):
            return True
        return name in ("send", "throw", "close") and hasattr(kind, "__next__")

    def _is_ours(self, kind: type) -> bool:
        modules = [base.__module__ for base in kind.__mro__]
        is_machinery = any(
            module.partition(".")[0] in ("unittest", "_pytest") for module in modules
        )
        return not is_machinery and (modules[0] in self.own or modules[0] in self.provided)
