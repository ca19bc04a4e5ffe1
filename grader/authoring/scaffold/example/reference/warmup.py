"""Two small exercises."""


def median(values: list[float]) -> float:
    """Return the middle value, or the mean of the two middle ones.

    Raise ValueError if there are no values. Leave the list as it is.
    """
    # BEGIN SOLUTION
    if not values:
        raise ValueError("no values")
    ordered = sorted(values)
    middle = len(ordered) // 2
    if len(ordered) % 2:
        return ordered[middle]
    return (ordered[middle - 1] + ordered[middle]) / 2
    # END SOLUTION


class Record:
    """Remembers the highest value so far."""

    def __init__(self) -> None:
        self.best = float("-inf")

    def beat(self, value: float) -> bool:
        """Take in a value, and return whether it is higher than all before it."""
        # BEGIN SOLUTION
        is_record = value > self.best
        self.best = max(self.best, value)
        return is_record
        # END SOLUTION
