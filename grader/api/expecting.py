"""Comparisons that raise Wrong with an explanation: numbers, tables, distributions and choices."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, TypeVar

from grader.api.comparing import close, frozen, show, unpacked
from grader.api.kind import Wrong
from grader.api.shapes import conform
from grader.api.text import brief, listed
from grader.api.working import told_apart, worked

Key = TypeVar("Key")
Path = tuple[Any, ...]
Same = Callable[[float, float], bool]

_FACTORS = {-1: "negated", 2: "doubled", 0.5: "halved"}
_SHOWN_WHOLE = 12


def expect_close(
    yours: Any,
    expected: Any,
    what: str = "your answer",
    *,
    reason: str = "value",
    tolerance: float = 1e-6,
    relative: bool = False,
    absent: float | None = None,
    when: str = "",
    name: Callable[[Path], str] | None = None,
    working: str | Callable[[Path], str] = "",
    hint: str = "",
) -> None:
    """`expected` is a number, or any nest of lists, arrays and mappings of numbers.

    `relative` holds tiny numbers to as many digits as large ones. A key that either side lacks
    counts as `absent`, if that is given. The message starts with `when`, and calls an entry by
    `name(path)`. `working`, or `working(path)`, shows how the expected number comes about.
    """
    same = partial(_same_digits if relative else close, tolerance=tolerance)
    if hasattr(yours, "tobytes") and not relative and _arrays_agree(yours, expected, tolerance):
        return
    entries = list(_entries(yours, expected, (), f"{when}{what}", absent))
    if not (wrong := [entry for entry in entries if not same(*entry[1:])]):
        return
    path, mine, due = wrong[0]
    pattern, remark = _pattern([e[1] for e in entries], [e[2] for e in entries], same)
    side = "high" if mine > due else "low"
    if not pattern and len(wrong) > 1:
        remark = f" {len(wrong)} of {len(entries)} entries are wrong."
    sides = pair = told_apart(mine, due)
    if 1 < len(entries) <= _SHOWN_WHOLE and brief(mine) != brief(due):
        sides = f"{pair[0]}, in {brief(yours)}", f"{pair[1]}, in {brief(expected)}"
    raise Wrong(
        f"{reason}_{pattern or f'too_{side}'}",
        f"{when}{name(path) if name else what + _where(path)} is too {side}.{remark}",
        yours=sides[0],
        expected=worked(sides[1], pair[1], working(path) if callable(working) else working),
        hint=hint,
    )


def expect_distribution(
    yours: Any, expected: Any, what: str = "your distribution", **options: Any
) -> None:
    """As `expect_close`, for a list or mapping that sums to 1. Keys of chance 0 are optional."""
    if isinstance(expected, Mapping):
        chances = conform(yours, dict[object, float], what)
        if strangers := [key for key in chances if key not in expected]:
            example = show(next(iter(expected)))
            message = f"{what} has the key {show(strangers[0])}, but its keys are like {example}."
            raise Wrong(
                "wrong_keys", options.get("when", "") + message, brief(yours), brief(expected)
            )
    try:
        expect_close(yours, expected, what, absent=0, **options)
    except Wrong as wrong:
        if wrong.reason.endswith(("_too_high", "_too_low")):
            total = sum(mine for _, mine, _ in _entries(yours, expected, (), what, 0))
            if abs(total - 1) > 1e-4:
                wrong.reason = f"{wrong.reason.rpartition('_too_')[0]}_not_a_distribution"
                wrong.message += f" Your chances sum to {total:.6g}, and not to 1."
        raise


def best_of(values: Mapping[Key, float], tolerance: float = 1e-6) -> list[Key]:
    """The keys that tie for the highest value."""
    top = max(values.values(), default=0)
    return [key for key, value in values.items() if close(value, top, tolerance)]


def expect_best(
    choice: Any,
    values: Mapping[Key, float],
    what: str = "your action",
    *,
    tolerance: float = 1e-6,
    when: str = "",
    hint: str = "",
) -> Key:
    """Any key of the highest value passes, and is returned."""
    best, choice = best_of(values, tolerance), frozen(choice)
    due = " or ".join(map(brief, best))
    chosen = [key for key in values if type(key) is type(choice) and key == choice]
    if not chosen:
        reason, fault = "illegal_choice", f"is {show(choice)}, which is not on offer"
        if choice is None:
            reason, fault = "no_choice", "is None"
        raise Wrong(reason, f"{when}{what} {fault}.", show(choice), f"{due}, of {listed(values)}")
    if chosen[0] not in best:
        worth = told_apart(values[chosen[0]], values[best[0]])
        raise Wrong(
            "not_best",
            f"{when}{what} is {brief(choice)}, but {brief(best[0])} is worth more.",
            yours=f"{brief(choice)}, worth {worth[0]}",
            expected=f"{due}, worth {worth[1]}",
            hint=hint,
        )
    return chosen[0]


def _same_digits(yours: float, expected: float, tolerance: float) -> bool:
    return math.isclose(yours, expected, rel_tol=tolerance, abs_tol=1e-12 * (expected == 0))


def _arrays_agree(yours: Any, expected: Any, tolerance: float) -> bool:
    import numpy

    if isinstance(expected, Mapping) or numpy.shape(yours) != numpy.shape(expected):
        return False
    return bool(numpy.allclose(yours, expected, tolerance / 2, tolerance / 2))


def _where(path: Path) -> str:
    return "".join(f"[{show(key)}]" for key in path)


def _entries(
    yours: Any, expected: Any, path: Path, what: str, absent: float | None
) -> Iterator[tuple[Path, float, float]]:
    expected, here = unpacked(expected), what + _where(path)
    if isinstance(expected, Mapping):
        yours = conform(yours, dict[object, object], here)
        for key in {**expected, **yours}:
            if absent is None and (key in yours) != (key in expected):
                fault = "should not have" if key in yours else "lacks"
                sides = brief(list(yours)), brief(list(expected))
                raise Wrong("wrong_keys", f"{here} {fault} the key {show(key)}.", *sides)
            pair = yours.get(key, absent), expected.get(key, absent)
            yield from _entries(*pair, (*path, key), what, absent)
    elif isinstance(expected, list | tuple):
        items = conform(yours, list[object], here, length=len(expected))
        for index, pair in enumerate(zip(items, expected)):
            yield from _entries(*pair, (*path, index), what, absent)
    else:
        yield path, conform(unpacked(yours), float, here), expected


def _pattern(yours: list[float], expected: list[float], same: Same) -> tuple[str, str]:
    """What the errors have in common: a code, and a sentence."""
    several = sum(not same(0, due) for due in expected) > 1
    mine, due = max(zip(yours, expected), key=lambda pair: abs(pair[1]))
    factor = mine / due if due and math.isfinite(due) else math.nan
    if math.isfinite(factor) and all(same(a, factor * b) for a, b in zip(yours, expected)):
        if several and not factor:
            return "all_zero", " Every entry is 0."
        if several and close(sum(expected), 1) and factor > 0:
            return "not_normalised", f" The proportions are right, but sum to {sum(yours):.6g}."
        if several and close(sum(yours), 1):
            return "normalised", f" You scaled it to sum to 1; it sums to {sum(expected):.6g}."
        if word := _FACTORS.get(round(factor, 6)):
            return word, f" {'Every entry' if several else 'It'} looks {word}."
        if several:
            return "scaled", f" Every entry is {factor:.6g} times what it should be."
    if len(yours) > 1 and all(map(same, sorted(yours), sorted(expected))):
        return "misplaced", " These are the right numbers, in the wrong places."
    if any(all(a == round(b, digits) for a, b in zip(yours, expected)) for digits in range(1, 6)):
        return "rounded", " It looks rounded."
    return "", ""
