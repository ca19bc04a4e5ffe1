"""From the exception that ended a test to what a student is told."""

from __future__ import annotations

import linecache
import re
from collections.abc import Mapping
from traceback import walk_tb
from typing import Any

from grader.worker.bridge.errors import Refused
from grader.worker.failures import describe
from grader.worker.protocol import ERROR, FAILED, GRADER_ERROR, NOT_IMPLEMENTED
from grader.worker.rules import Forbidden
from grader.worker.tester.collecting import Examples
from grader.worker.tester.suite import Ending

_MOST_LINES = 16


def ending_of(
    node: str, error: BaseException, tests: Mapping[str, str], graded: Mapping[str, str]
) -> Ending:
    """`tests` and `graded` give the names of files by their paths."""
    if isinstance(error, Refused | Forbidden):
        return refusal(node, error)
    if isinstance(error, Examples):
        message = f"`{error.source}` gave another result."
        return Ending(node, FAILED, "example", message, "", error.got or "nothing", error.want)
    if remote := remote_ending(node, error):
        return remote
    if (own := describe(error, graded)).frames or own.status == NOT_IMPLEMENTED:  # under --debug
        return Ending(node, *own[:6], tuple(own.frames))
    places = [(f.f_code.co_filename, line) for f, line in walk_tb(error.__traceback__)]
    where = next(((path, line) for path, line in reversed(places) if path in tests), None)
    code = (
        f"{tests[where[0]]}, line {where[1]}: {linecache.getline(*where).strip()}" if where else ""
    )
    first, *rest = [line[:400] for line in _text(error).split("\n")][:_MOST_LINES]
    rest = [line for line in rest if line.strip() and not re.match(r"\s*Use -v", line)]
    if isinstance(error, AssertionError) or type(error).__name__ == "Failed":
        message = "\n  ".join([first or "an assertion fails.", *rest])
        return Ending(node, FAILED, f"line_{where[1]}" if where else "assertion", message, code)
    if isinstance(error, ImportError) and (
        name := re.match(r"cannot import name '(\w+)' from '(\w+)'", first)
    ):
        hint = "Keep the names that the handout gave, and check the indentation."
        return Ending(
            node, ERROR, "missing_function", f"{name[2]}.py does not define {name[1]}.", hint
        )
    kind = type(error).__name__
    message = f"with what your code gave it, the test raised {kind}: {first}"
    return Ending(node, ERROR, f"unusable_{kind}", message, code)


def refusal(node: str, error: BaseException) -> Ending:
    idiom = str(error).replace("graded code may not", "an attempt to")
    if "use the network" in idiom:
        idiom += " (or async code, whose loop needs a socket)"
    message = f"this test uses {idiom}, which cannot work across processes. See docs/tests.md."
    return Ending(node, GRADER_ERROR, "idiom", message)


def remote_ending(node: str, error: BaseException) -> Ending | None:
    """For an exception of the code under test, as that has described it."""
    failure: Any = vars(error).get("_failure")
    if type(failure) is not tuple or len(failure) != 7:
        return None
    status, *texts, frames = failure
    status = status if type(status) is str and status in (FAILED, NOT_IMPLEMENTED) else ERROR
    if not all(type(text) is str for text in texts) or type(frames) not in (list, tuple):
        return None
    reason, message, hint, yours, expected = (text[:2000] for text in texts)
    return Ending(node, status, reason, message, hint, yours, expected, tuple(frames[:8]))


def _text(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return type(error).__name__
