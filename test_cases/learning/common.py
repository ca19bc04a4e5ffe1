"""What the project's checks share."""

from typing import Annotated, Any

import numpy as np

from grader.api import Parts, Rule, Wrong, conform_array
from grader.api.text import named
from worlds.learners import Array

Positive = Annotated[float, Rule(exclusiveMinimum=0)]
Pairs = list[tuple[float, float]]
DistinctPairs = Annotated[Pairs, Rule(uniqueItems=True)]
LARGEST = 1e100  # far above any right answer, and safe to square


class Call(Parts):
    """One call of `function`, which the assignment allows to change its arguments."""

    driver = "drivers.call"

    def arguments(self) -> dict[str, Any]:
        return self.inputs()

    def given(self) -> Any:
        return self.function, list(self.arguments().values())

    def drawing(self) -> str:
        return named(**self.arguments())


def numbers(value: object, shape: tuple[int | None, ...], what: str) -> Array:
    """The value as an array of floats with which a check can safely do sums."""
    array: Array = conform_array(value, shape, what)
    if array.size and (largest := np.abs(array).max()) > LARGEST:
        raise Wrong("huge", f"{what} should be of modest size, but reaches {largest:.3g}.")
    return array
