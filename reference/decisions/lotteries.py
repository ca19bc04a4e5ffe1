"""q1: lotteries, and the utilities of their prizes."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

# A prize, or a list of (probability, lottery) pairs.
Lottery: TypeAlias = "str | list[tuple[float, Lottery]]"


def expected_utility(lottery: Lottery, utility: Mapping[str, float]) -> float:
    """Return the expected utility of a lottery, given the utility of each prize."""
    # BEGIN SOLUTION
    if isinstance(lottery, str):
        return utility[lottery]
    return sum(p * expected_utility(outcome, utility) for p, outcome in lottery)
    # END SOLUTION


def normalise(utility: Mapping[str, float]) -> dict[str, float]:
    """Return the same preferences on a scale where the worst prize has 0 and the best has 1."""
    # BEGIN SOLUTION
    worst, best = min(utility.values()), max(utility.values())
    return {prize: (u - worst) / (best - worst) for prize, u in utility.items()}
    # END SOLUTION


def assess(prizes: list[str], prefers: Callable[[str, float], bool]) -> dict[str, float]:
    """Return each prize's normalised utility to within 0.001, asking at most 15 questions on each.

    `prefers(prize, p)` says whether the scientist would rather have the prize for certain than
    the standard lottery: the best outcome with probability p, and otherwise the worst.
    """
    # BEGIN SOLUTION
    # Preference elicitation, by bisection on the standard lottery's probability.
    utility = {}
    for prize in prizes:
        low, high = 0.0, 1.0
        while high - low > 0.001:
            p = (low + high) / 2
            low, high = (p, high) if prefers(prize, p) else (low, p)
        utility[prize] = (low + high) / 2
    return utility
    # END SOLUTION
