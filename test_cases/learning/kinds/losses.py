"""Losses and sample sizes (q1)."""

from typing import Any, Literal

from grader.api import Count, Expected, Parts, Wrong, check, conform, expect_close, show
from grader.api.pictures import Line, Mark, Markers, Picture, Plot, Table
from grader.api.text import named
from grader.api.working import group, term
from test_cases.learning.common import Call, Pairs, Positive, numbers
from worlds.learners import Array, cautious_loss


class LossTable(Parts):
    losses: list[Literal["absolute_loss", "squared_loss", "zero_one_loss"]]
    pairs: list[tuple[Any, Any]]
    costs: Expected[list[list[float]]]

    def rows(self, answer: object) -> list[tuple[str, Array, float]]:
        """Each call, what it gave, and what it should give."""
        calls = [f"{name}({show(y)}, {show(z)})" for name in self.losses for y, z in self.pairs]
        results = [v for row in conform(answer, list[list[object]], "your losses") for v in row]
        values = conform(results, list[object], "your losses", len(calls))
        triples = zip(calls, values, sum(self.costs, []))
        return [(call, numbers(value, (), call), due) for call, value, due in triples]

    def expect(self, answer: object) -> dict[str, Any]:
        return {"costs": conform(answer, list[list[float]])}

    def drawing(self) -> str:
        return ""

    def pictures(self, answer: object) -> list[Picture]:
        rows = [[call, show(yours), show(due)] for call, yours, due in self.rows(answer)]
        return [Table("Losses", ["loss(y, guess)", "yours", "expected"], rows)]


@check(driver="drivers.loss_table")
def loss_table(case: LossTable, answer: object) -> None:
    for call, yours, expected in case.rows(answer):
        expect_close(yours, expected, call, reason=call.partition("(")[0])


class Guesses(Parts):
    examples: Pairs
    slope: float
    loss: Expected[float]

    def prepare(self) -> None:
        self.xs, self.ys = map(list, zip(*self.examples))
        self.guesses = [self.slope * x for x in self.xs]
        self.costs = list(map(cautious_loss, self.ys, self.guesses))

    def drawing(self) -> str:
        return named(x=self.xs, y=self.ys, guess=self.guesses, **{"loss(y, guess)": self.costs})

    def pictures(self, answer: object) -> list[Picture]:
        misses = zip(self.xs, self.ys, self.guesses)
        marks: list[Mark] = [Line([(x, y), (x, z)], style="muted") for x, y, z in misses]
        marks.append(Line(sorted(zip(self.xs, self.guesses)), style="b", label="hypothesis"))
        marks.append(Markers(self.examples, "circle", style="a", label="examples"))
        return [Plot("Guesses and examples", x_label="x", y_label="y", marks=marks)]


@check(driver="drivers.empirical_loss")
def empirical_loss(case: Guesses, answer: object) -> None:
    expect_close(
        answer,
        case.loss,
        "your empirical loss",
        reason="mean",
        working=lambda _: f"{group(case.costs)} / {len(case.costs)}",
    )


class Bound(Call):
    base: Count
    exponent: Count
    epsilon: Positive
    delta: Positive
    examples: Expected[int]

    def given(self) -> Any:
        return self.function, [self.base**self.exponent, self.epsilon, self.delta]

    def drawing(self) -> str:
        call = "pac_sample_size({base} ** {exponent}, epsilon={epsilon}, delta={delta})"
        return call.format(**self.inputs())


@check(function="losses.pac_sample_size", what="your sample size")
def sample_size(case: Bound, answer: int) -> None:
    if answer != (due := case.examples):
        reason = "one_short" if answer == due - 1 else "too_few" if answer < due else "too_many"
        verdict = "are too few for" if answer < due else "are more than enough for"
        logs = f"{case.exponent} * ln({case.base}) - ln({term(case.delta)})"
        right = f"{due} = ceil(({logs}) / {term(case.epsilon)})"
        raise Wrong(reason, f"that many examples {verdict} the bound.", show(answer), right)
