"""Random inputs. `size` runs from 0, small enough to follow on paper, to 1."""

from random import Random
from typing import Any

from grader.api import generator


@generator("q1", public=2, hidden=6)
def random_values(rng: Random, size: float) -> dict[str, Any]:
    return {"input": {"args": [[rng.randint(-99, 99) for _ in range(3 + round(5 * size))]]}}


@generator("q2", public=2, hidden=6)
def random_attempts(rng: Random, size: float) -> dict[str, Any]:
    values = [rng.randint(-9, 9) for _ in range(4 + round(12 * size))]
    return {"input": {"calls": [{"method": "beat", "args": [value]} for value in values]}}
