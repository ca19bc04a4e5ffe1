"""Drivers of the general kinds."""

from __future__ import annotations

from copy import deepcopy
from typing import Any

from grader.worker.api import Run


def call(run: Run, given: dict[str, Any]) -> object:
    args, kwargs = given.get("args", []), given.get("kwargs", {})
    return [run.load(given.get("function"))(*args, **kwargs), args, kwargs]


def methods(run: Run, given: dict[str, Any]) -> object:
    instance = run.load(given.get("class"))(*given.get("args", []), **given.get("kwargs", {}))
    returned = []
    for step in given["calls"]:
        value = getattr(instance, step["method"])(*step.get("args", []), **step.get("kwargs", {}))
        returned.append(deepcopy(value))  # a later call may change it
    return returned


def raises(run: Run, given: dict[str, Any]) -> object:
    function = run.load(given.get("function"))
    try:
        value = function(*given.get("args", []), **given.get("kwargs", {}))
    except (NotImplementedError, MemoryError, RecursionError):
        raise  # a stub or a runaway is not the exception that was asked for
    except Exception as error:
        return [[kind.__name__ for kind in type(error).__mro__], None]
    return [[], value]


def with_inputs(run: Run, given: list[Any]) -> object:
    """The driver of a check that names none."""
    function, arguments = given
    return run.call(function or None, *arguments)
