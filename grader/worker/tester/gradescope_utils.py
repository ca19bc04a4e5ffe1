"""The decorators of the package gradescope-utils, so that its tests run without it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from grader.worker.tester.old_packages import add_module

Decorator = Callable[[Any], Any]


def _marking(attribute: str) -> Callable[..., Decorator]:
    def decorator(*values: Any, **named: Any) -> Decorator:
        def mark(function: Any) -> Any:
            setattr(function, attribute, next(iter([*values, *named.values()]), "Test failed"))
            return function

        return mark

    return decorator


def _passing(
    keyword: str, record: Callable[[float], None], weighs: bool
) -> Callable[..., Decorator]:
    def decorator(*values: Any, **named: Any) -> Decorator:
        def mark(function: Any) -> Any:
            @wraps(function)
            def test(self: Any) -> Any:
                return function(self, **{keyword: record})

            del test.__wrapped__  # or pytest would look for a fixture of that name
            test.original = function  # type: ignore[attr-defined]
            if weighs:
                return _marking("__weight__")(*values, **named)(test)
            vars(test).setdefault("__weight__", 0)  # a leaderboard's entry earns nothing
            return test

        return mark

    return decorator


def install(award: Callable[[float], None], handed_in: Iterable[str]) -> None:
    names = set(handed_in)

    def check_submitted_files(paths: Iterable[str], base: str = "") -> list[str]:
        return [p for p in paths if os.path.basename(p) not in names and not os.path.exists(p)]

    decorators = {
        name: _marking(f"__{name}__")
        for name in ("weight", "number", "visibility", "tags", "hide_errors")
    }
    decorators["partial_credit"] = _passing("set_score", award, weighs=True)
    decorators["leaderboard"] = _passing("set_leaderboard_value", lambda value: None, weighs=False)
    contents: dict[str, dict[str, Any]] = {
        "": {},
        ".autograder_utils": {},
        ".autograder_utils.decorators": decorators,
        ".autograder_utils.files": {"check_submitted_files": check_submitted_files},
        ".autograder_utils.json_test_runner": {"JSONTestRunner": object},
    }
    for ending, members in contents.items():
        add_module(f"gradescope_utils{ending}", members)
