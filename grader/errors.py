"""The error that a user can do something about."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathlib import Path


class UserError(Exception):
    """Bad usage, bad input or a fault in the course: printed plainly, with exit status 2."""


def suggestion(word: object, choices: Iterable[str]) -> str:
    """A sentence that names the choice which was probably meant, or else all of them."""
    from difflib import get_close_matches

    choices = list(choices)
    if likely := get_close_matches(str(word).lower(), choices, n=1, cutoff=0.7):
        return f"Did you mean {likely[0]}?"
    return f"Choose from: {', '.join(choices)}." if choices else "None is defined."


def short_path(path: Path) -> str:
    """A path as short as the user's working folder allows."""
    here = path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)
