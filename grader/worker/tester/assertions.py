"""Libraries' comparisons that would ask the student's object, and gradients that cannot cross."""

from __future__ import annotations

import filecmp
import sys
import unittest
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from typing import Any

from grader.worker.bridge import handles, plain
from grader.worker.bridge.errors import Refused
from grader.worker.tester.surroundings import before

_TRAINING = "an optimizer or a gradient of its own on the student's tensors"


def install() -> None:
    _on_values(unittest.TestCase, "assertSetEqual", "set")
    vars(filecmp)["cmp"] = _have_same_bytes
    if "pandas" in sys.modules:
        for name in ("frame", "series", "index", "extension_array"):
            _on_values(import_module("pandas.testing"), f"assert_{name}_equal", name)
    if torch := sys.modules.get("torch"):
        _on_values(import_module("torch.testing"), "assert_close", "float")
        before(torch.optim.Optimizer, "add_param_group", _check_parameters)
        before(torch.autograd, "backward", _check_graph)
        before(torch.autograd, "grad", _check_graph)


def _on_values(owner: Any, name: str, kind: str) -> None:
    """`assertSetEqual`, for one, calls `theirs.difference(expected)`."""
    compare: Callable[..., Any] = getattr(owner, name)

    def value_of(given: Any) -> Any:
        if type(given) in (list, tuple):
            return type(given)(map(value_of, given))
        if isinstance(given, dict) and not handles.is_handle(given):
            return {key: value_of(item) for key, item in given.items()}
        if not handles.is_handle(given):
            return given
        value = handles.ask(given, "plain", kind)
        if value is NotImplemented or handles.is_handle(value):
            raise AssertionError(f"{name} cannot compare this {type(given).__name__}")
        return value_of(value)

    @wraps(compare)
    def compare_values(*arguments: Any, **keywords: Any) -> Any:
        return compare(*value_of(arguments), **value_of(keywords))

    setattr(owner, name, compare_values)


def _have_same_bytes(f1: Any, f2: Any, shallow: bool = True) -> bool:
    """The size and date of a test's file say nothing: its contents are only in our memory."""
    with open(f1, "rb") as first, open(f2, "rb") as second:
        return first.read() == second.read()


def _check_parameters(optimizer: Any, param_group: dict[str, Any]) -> None:
    if not hasattr(tensors := param_group["params"], "requires_grad"):
        tensors = param_group["params"] = list(tensors)
    if any(handles.is_handle(each) or hasattr(each, plain.COPIED) for each in tensors):
        raise Refused(_TRAINING)


def _check_graph(outputs: Any = (), *rest: Any, **more: Any) -> None:
    """What a test computes from a student's tensor has its value, and not its history."""
    tensors = outputs if type(outputs) in (list, tuple) else [outputs]
    if any(handles.is_handle(each) or not getattr(each, "requires_grad", True) for each in tensors):
        raise Refused(_TRAINING)
