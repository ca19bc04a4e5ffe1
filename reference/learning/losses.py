"""What a wrong guess costs, and how many examples it takes to trust a right one (q1)."""

import math
from typing import Any

from worlds.learners import Example, Hypothesis, Loss


def absolute_loss(y: float, guess: float) -> float:
    """Return how far the guess is from y."""
    # BEGIN SOLUTION
    return abs(y - guess)
    # END SOLUTION


def squared_loss(y: float, guess: float) -> float:
    """Return the square of how far the guess is from y."""
    # BEGIN SOLUTION
    return (y - guess) ** 2
    # END SOLUTION


def zero_one_loss(y: Any, guess: Any) -> float:
    """Return 0 if the guess equals y, and 1 otherwise. They may be numbers or text."""
    # BEGIN SOLUTION
    return 0 if y == guess else 1
    # END SOLUTION


def empirical_loss(loss: Loss, hypothesis: Hypothesis, examples: list[Example]) -> float:
    """Return the mean loss of the hypothesis's guesses on a non-empty list of (x, y)."""
    # BEGIN SOLUTION
    return sum(loss(y, hypothesis(x)) for x, y in examples) / len(examples)
    # END SOLUTION


def pac_sample_size(hypotheses: int, epsilon: float, delta: float) -> int:
    """Return the least whole N with hypotheses * exp(-epsilon * N) <= delta.

    `hypotheses` may be far too large to turn into a float.
    """
    # BEGIN SOLUTION
    # The sample complexity of PAC learning with a finite hypothesis space.
    return math.ceil((math.log(hypotheses) - math.log(delta)) / epsilon)
    # END SOLUTION
