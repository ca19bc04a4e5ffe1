"""Describing an exception for the student: what happened, in their own frames only."""

from __future__ import annotations

import errno
from collections.abc import Iterable, Iterator, Mapping
from types import FrameType

from grader.worker.api import Ended
from grader.worker.cells import Files, failed_cell, where
from grader.worker.protocol import ERROR, NOT_IMPLEMENTED, Failure, Place
from grader.worker.rules import Forbidden
from grader.worker.wire import WireError

RECURSION_LIMIT = 10_000
_KEPT_FRAMES = 6


def student_places(
    frames: Iterable[tuple[FrameType, int | None]], files: Mapping[str, str]
) -> list[Place]:
    """The student's part of a stack, outermost first, with recursion folded."""
    places: dict[Place, None] = {}
    for frame, line in frames:
        code = frame.f_code
        if code.co_filename in files:
            place = (files[code.co_filename], line or code.co_firstlineno, code.co_name)
            places.pop(place, None)
            places[place] = None
    return list(places)[-_KEPT_FRAMES:]


def _walk(error: BaseException) -> Iterator[tuple[FrameType, int]]:
    entry = error.__traceback__
    while entry:
        yield entry.tb_frame, entry.tb_lineno
        entry = entry.tb_next


def describe(error: BaseException, files: Mapping[str, str]) -> Failure:
    places = student_places(_walk(error), files)
    if isinstance(error, Ended):
        return error.failure._replace(frames=places)
    if cell := failed_cell(error):
        failure = describe(cell.error, files)
        if failure.status != ERROR or failure.reason == "syntax":  # it names the cell already
            return failure
        return failure._replace(message=f"this needs {cell.place}, where {failure.message}")
    sources = files.sources if isinstance(files, Files) else {}
    if isinstance(error, NotImplementedError) and places:
        file, line, function = places[-1]
        place = where(file, sources.get(file, b""), line)
        message = f"write {'the code' if function == '<module>' else f'{function}()'} in {place}."
        return Failure(NOT_IMPLEMENTED, NOT_IMPLEMENTED, message)
    if isinstance(error, SyntaxError) and error.filename in files:
        file, line = files[str(error.filename)], error.lineno or 1
        places.append((file, line, "<module>"))
        place = where(file, sources.get(file, b""), line)
        reason, message, hint = "syntax", f"syntax error in {place}: {error.msg}", ""
    else:
        reason, message, hint = _explain(error, bool(places))
    return Failure(ERROR, reason, message, hint, frames=places)


def _explain(error: BaseException, in_student_code: bool) -> tuple[str, str, str]:
    if isinstance(error, MemoryError):
        return "memory", "your code ran out of memory.", "Does something keep growing?"
    if isinstance(error, OSError) and error.errno == errno.EFBIG:
        return "disk", "your code wrote more MB than it may.", "Does something keep growing?"
    if isinstance(error, RecursionError):
        message = f"your code recursed more than {RECURSION_LIMIT:,} calls deep."
        return "recursion", message, "Does every chain of calls reach a base case?"
    if isinstance(error, SystemExit):
        return "exit", "your code called exit().", "Return your answer instead."
    if isinstance(error, Forbidden):
        return "forbidden", f"{error}.", ""
    if isinstance(error, WireError):
        return "unsendable", f"a value from your code cannot be checked: {error}.", ""
    name = type(error).__name__
    try:
        text = f"{name}: {error}".removesuffix(": ")
    except Exception:
        text = name
    if in_student_code:
        return f"raised_{name}", f"your code raised {text}", ""
    return (
        f"unusable_{name}",
        f"calling your code, or using what it gave back, raised {text}",
        "Compare your parameters and what you return with the docstring in the handout.",
    )
