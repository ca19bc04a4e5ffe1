"""Comparing printed or written text, and showing where it differs."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import zip_longest
from os.path import commonprefix
from typing import Any

from grader.api.comparing import close, show
from grader.api.kind import Wrong

_NUMBER = r"([-+]?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)"
_AROUND = 60


def expect_text(yours: str, expected: str, world: Mapping[str, Any], what: str) -> None:
    """Raise Wrong at the first line that differs. `world` says what counts as a difference."""
    pairs = zip_longest(_lines(yours, world), _lines(expected, world))
    for number, (mine, due) in enumerate(pairs, 1):
        if mine is None:
            message = f"{what} ends before line {number}." if yours else f"{what} is empty."
            raise Wrong("missing_line", message, "(nothing)", repr(due[: 2 * _AROUND]))
        if due is None:
            message = f"{what} should end before line {number}."
            raise Wrong("extra_line", message, repr(mine[: 2 * _AROUND]), "(nothing)")
        if not _alike(mine, due, world):
            raise _wrong_line(mine, due, world, f"line {number} of {what}")


def expect_file(
    name: str, yours: bytes | None, expected: str | bytes, world: Mapping[str, Any]
) -> None:
    if yours is None:
        raise Wrong("file_not_written", f"your code left no file named {name}.")
    if isinstance(expected, str):
        # Even an exact match must not depend on the system that the code runs on.
        texts = (text.replace("\r\n", "\n") for text in (decoded(yours), expected))
        expect_text(next(texts), next(texts), world, name)
    elif yours != expected:
        at = len(commonprefix([yours, expected]))
        sides = (show(side[at : at + 20]) for side in (yours, expected))
        raise Wrong("wrong_bytes", f"{name} differs from byte {at + 1} on.", *sides)


def decoded(content: bytes) -> str:
    return content.decode("utf-8", "backslashreplace")


def storable_content(content: bytes) -> str | bytes:
    try:
        return content if b"\0" in content else content.decode("utf-8")
    except UnicodeDecodeError:
        return content


def _lines(text: str, world: Mapping[str, Any]) -> list[str]:
    if world.get("exact"):
        return re.findall(r"[^\n]*\n|[^\n]+", text)
    text = text.rstrip(" \t\r\n")
    return [line.rstrip(" \t\r") for line in text.split("\n")] if text else []


def _alike(mine: str, due: str, world: Mapping[str, Any]) -> bool:
    if world.get("ignore_case"):
        mine, due = mine.casefold(), due.casefold()
    if world.get("ignore_spacing"):
        mine, due = " ".join(mine.split()), " ".join(due.split())
    if mine == due or (tolerance := world.get("tolerance")) is None:
        return mine == due
    ours, theirs = re.split(_NUMBER, mine), re.split(_NUMBER, due)
    numbers = zip(ours[1::2], theirs[1::2])
    return ours[::2] == theirs[::2] and all(_near(a, b, tolerance) for a, b in numbers)


def _near(mine: str, due: str, tolerance: float) -> bool:
    """Long numbers that differ may be one float, or both overflow."""
    from decimal import Decimal

    try:
        if Decimal(mine) == Decimal(due):
            return True
    except ArithmeticError:
        return mine == due
    return tolerance > 0 and abs(float(due)) < 1e308 and close(float(mine), float(due), tolerance)


def _wrong_line(mine: str, due: str, world: Mapping[str, Any], where: str) -> Wrong:
    start = max(0, len(commonprefix([mine, due])) - _AROUND)
    stop = start + 2 * _AROUND
    sides = [
        "..." * bool(start) + repr(line[start:stop]) + "..." * (len(line) > stop)
        for line in (mine, due)
    ]
    if _alike("".join(mine.split()), "".join(due.split()), world):
        message = f"{where} differs in white space (\N{MIDDLE DOT} is a space)."
        return Wrong("wrong_spacing", message, *(s.replace(" ", "\N{MIDDLE DOT}") for s in sides))
    if _alike(mine, due, {**world, "ignore_case": True}):
        return Wrong("wrong_letter_case", f"{where} differs in capital letters.", *sides)
    return Wrong("wrong_line", f"{where} is wrong.", *sides)
