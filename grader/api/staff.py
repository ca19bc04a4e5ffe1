"""Decorators for the staff's case generators."""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])


def generator(question: str, public: int = 0, hidden: int = 0) -> Callable[[Function], Function]:
    """Marks `function(rng, size)` as the source of so many cases of a question."""

    def mark(function: Function) -> Function:
        vars(function).setdefault("generates", []).append((question, public, hidden))
        return function

    return mark


def sweep(
    question: str, count: int = 200, corners: int = 0, odd: str = ""
) -> Callable[[Function], Function]:
    """Marks `function(rng, size)` as the source of one public case that tries so many inputs.

    With `corners` it is `function(rng, size, is_corner)`, and makes a second sweep that is a corner
    case. `odd` says what is odd about those inputs.
    """

    def mark(function: Function) -> Function:
        vars(function).setdefault("sweeps", []).append((question, count, corners, odd))
        return function

    return mark


def oracle(kind: str) -> Callable[[Function], Function]:
    """Marks `function(case)` as the source of `expected` for the cases of a kind."""

    def mark(function: Function) -> Function:
        vars(function).setdefault("oracle_of", []).append(kind)
        return function

    return mark
