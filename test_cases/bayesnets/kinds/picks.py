"""Judges `pick` on evenly spread draws, so the values' shares of [0, 1) may lie in any order."""

from __future__ import annotations

from collections import Counter

from grader.api import Wrong, check, conform, show
from grader.api.pictures import Picture, compare
from test_cases.bayesnets.drivers import DRAWS, PICKS
from test_cases.bayesnets.scenes import Scene
from worlds.factor import Distribution


class Pick(Scene):
    distribution: Distribution

    def read(self, answer: object) -> list[str]:
        values = conform(answer, list[object], "your picks", length=2 * len(DRAWS))
        for u, value in zip(DRAWS + DRAWS[::-1], values):
            if not isinstance(value, str) or value not in self.distribution:
                message = f"for u = {u!r} you returned {show(value)}, which is none of the values."
                hint = "Floats that should sum to 1 can fall a hair short." if u > 0.9999 else ""
                raise Wrong("fell_off_the_end" if hint else "not_a_value", message, hint=hint)
            if self.distribution[value] == 0:
                message = f"for u = {u!r} you returned {value!r}, whose probability is 0."
                raise Wrong(f"impossible_when_{'high' if u > 0.5 else 'low'}", message)
        for u, first, second in zip(DRAWS, values, reversed(values)):
            if first != second:
                message = f"for u = {u!r} you returned {first!r} once, and {second!r} another time."
                raise Wrong("ignores_u", message, hint="All the randomness is in u already.")
        return list(values[:PICKS])

    def drawing(self) -> str:
        return show(self.distribution)

    def pictures(self, answer: object) -> list[Picture]:
        picks = [] if answer is None else self.read(answer)
        shares = {x: picks.count(x) / PICKS for x in self.distribution} if picks else None
        return [compare("Shares of [0, 1)", shares, self.distribution)]


@check(driver="drivers.pick")
def pick(case: Pick, answer: object) -> None:
    distribution, counts = case.distribution, Counter(case.read(answer))
    for value, probability in distribution.items():
        # A share may come in a piece for each value, and each piece may gain or lose a draw.
        if abs(counts[value] - probability * PICKS) > len(distribution):
            raise Wrong(
                "wrong_share",
                f"{value!r} gets the wrong share of {PICKS} draws spread evenly over [0, 1).",
                f"{counts[value]} draws",
                f"about {probability * PICKS:.0f}",
            )
