"""What the project's checks share."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from grader.api import Parts, World, Wrong, conform_array
from grader.api.text import brief
from test_cases.classification import datasets
from worlds.classifiers import Array

TOLERANCE = 1e-6
WHOLE_ROW = 100  # how many entries of an example to print
OVERFLOW = "exp overflows above about 709 and rounds to 0 below about -745, and log(0) is -inf."

# A class run deals the same data for every submission. No check changes it.
digit_split = lru_cache(maxsize=16)(datasets.digit_split)
letter_split = lru_cache(maxsize=4)(datasets.letter_split)
dealt_scans = lru_cache(maxsize=4)(datasets.scans)


class Call(Parts):
    """One call of `function`, which the assignment allows to change its arguments."""

    driver = "drivers.call"

    def arguments(self) -> list[Any]:
        raise NotImplementedError

    def given(self) -> Any:
        return self.function, self.arguments()


class Dealt(Parts):
    """Data from `datasets`, of which `test` examples are kept back."""

    seed: World[int]
    test: World[int]
    permuted: World[bool]


def numbers(value: object, shape: tuple[int | None, ...], what: str, cause: str = "") -> Array:
    """`value` as a finite array. `cause` is the likely source of a NaN or an infinity."""
    try:
        return np.asarray(conform_array(value, shape, what))
    except Wrong as misfit:
        if misfit.reason in ("nan", "infinite"):
            message = misfit.message.removeprefix("item [] of ")
            raise Wrong("not_finite", message, hint=cause or misfit.hint) from None
        raise


def differs(yours: Array, expected: Array) -> Array:
    with np.errstate(over="ignore"):
        return np.asarray(np.abs(yours - expected) > TOLERANCE * np.maximum(1, np.abs(expected)))


def same(yours: Any, expected: Any) -> bool:
    return not differs(np.asarray(yours), np.asarray(expected)).any()


def examples_text(examples: Sequence[Any] | Array, labels: Sequence[int]) -> str:
    """A numbered line for each example."""
    rows = [row if isinstance(row, str) else brief(row, WHOLE_ROW) for row in examples]
    width = max(map(len, rows))
    lines = [f"example {n:<2} {row:{width}}  label {labels[n]}" for n, row in enumerate(rows)]
    return "\n".join(lines)
