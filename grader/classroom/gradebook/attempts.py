"""Which of several attempts counts, and what the student and the staff are told of it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from datetime import datetime
from decimal import Decimal

from grader.classroom.late import Extension, Policy
from grader.classroom.run.folder import Row
from grader.classroom.tables import figure, rounded


class Attempts:
    """One upload's attempts, by their times, against its deadline."""

    def __init__(
        self, row: Row, policy: Policy, extension: Extension, counted: Collection[str]
    ) -> None:
        self._policy, self._graded = policy, row.submitted
        self.days = {
            time: policy.days_late(datetime.fromisoformat(time), extension.due)
            for time in row.attempts
        }
        if extension.submitted and self.days:
            # The staff's time is the last attempt's, and no other came after it.
            given = policy.days_late(extension.submitted, extension.due)
            self.days = {time: min(days, given) for time, days in self.days.items()}
            self.days[max(self.days)] = given
        self._raw = {
            time: sum((Decimal(str(scores[name])) for name in counted), Decimal(0))
            for time, scores in row.attempts.items()
            if scores
        }

    def best(self, slip_days: Sequence[int]) -> str:
        """For partners with these days left. Of equals, the least late wins, and then the last."""

        def merit(time: str) -> tuple[Decimal, int, str]:
            total = sum((self._worth(time, left) for left in slip_days), Decimal(0))
            return total, -self.days[time], time

        return max(self._raw, key=merit, default="")

    def _worth(self, time: str, left: int) -> Decimal:
        charged = self.days[time] - self._policy.slip_days(self.days[time], left)
        return self._raw[time] - rounded(self._raw[time] * self._policy.percent(charged) / 100)

    @property
    def passed_over(self) -> str:
        """The last attempt that was on time, where a late one counts for being the last."""
        if self._raw or not self.days.get(self._graded):
            return ""
        return max((time for time, days in self.days.items() if not days), default="")

    def note(self, left: int, by_hand: bool) -> str:
        if self.passed_over:
            return (
                f"The attempt of {self.passed_over} was on time, but the last one counts, and "
                "that was late."
            )
        if not self._raw:
            return ""
        listing = "; ".join(self._described(time, left) for time in self._raw)
        caveat = " This comparison gives full marks to what a person marks." if by_hand else ""
        return (
            f"The attempt of {self._graded} counts, as the best after any late penalty: "
            f"{listing}.{caveat}"
        )

    def _described(self, time: str, left: int) -> str:
        text = f"{time} scored {figure(self._raw[time])}"
        if not self.days[time]:
            return f"{text}, on time"
        return f"{text}, {in_days(self.days[time])} late, worth {figure(self._worth(time, left))}"


def in_days(days: int) -> str:
    return "1 day" if days == 1 else f"{days} days"
