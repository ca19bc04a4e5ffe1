"""Kinds that make a table from other tables, from a few parameters or from samples."""

from __future__ import annotations

from contextlib import suppress
from itertools import compress
from typing import Any

from grader.api import Expected, Wrong, check, conform
from grader.api.differences import tabled
from grader.api.pictures import Bars, Edge, Picture, Table, compare
from grader.api.working import group, plus, term, times
from test_cases.bayesnets.comparing import (
    FactorAnswer,
    Returned,
    comparison_pictures,
    expect_chances,
    expect_factor,
    read_returned,
    stored,
)
from test_cases.bayesnets.pictures import (
    diagram,
    factor_picture,
    factors_text,
    listed,
    probability_text,
    screenful,
    stated,
)
from test_cases.bayesnets.scenes import Names, Scene, Stored
from worlds.factor import YES, YES_NO, Assignment, Distribution, Factor, assignments, read_factor


def entries(factor: Stored, values: Assignment) -> list[float]:
    """The numbers in the rows that have these values."""
    return [x for row, x in read_factor(factor).rows() if row | values == values | row]


class Operation(FactorAnswer):
    def operands(self) -> list[Factor]:
        """The first input is the factor, or the list of factors, to work on."""
        first = next(iter(self.inputs().values()))
        return [read_factor(entry) for entry in (first if isinstance(first, list) else [first])]

    def drawing(self) -> str:
        return factors_text(self.operands())

    def given_pictures(self) -> list[Picture]:
        return [factor_picture("Given", factor) for factor in self.operands()]


class Marginal(Operation):
    joint: Stored
    variables: Names

    def working(self, row: Assignment) -> str:
        return plus(entries(self.joint, row))


@check(function="tables.marginal")
def marginal(case: Marginal, answer: object) -> None:
    case.hold(answer, f"your {probability_text(case.variables, {})}")


class Conditional(Operation):
    joint: Stored
    query: Names
    evidence: Assignment

    def working(self, row: Assignment) -> str:
        both, given = entries(self.joint, row | self.evidence), entries(self.joint, self.evidence)
        return f"{group(both)} / {group(given)}"

    def drawing(self) -> str:
        return f"{super().drawing()}\nEvidence: {stated(self.evidence) or 'none'}"


@check(function="tables.conditional")
def conditional(case: Conditional, answer: object) -> None:
    what = f"your {probability_text(case.query, case.evidence)}"
    case.hold(answer, what, why_none="the evidence has probability 0")


class OneFactor(Operation):
    factor: Stored


class Scaling(OneFactor):
    def working(self, row: Assignment) -> str:
        return f"{plus(entries(self.factor, row))} / {group(self.factor['numbers'])}"


@check(function="factors.normalise")
def normalise(case: Scaling, answer: object) -> None:
    case.hold(answer, "your normalised factor")


class Restriction(OneFactor):
    evidence: Assignment


@check(function="factors.restrict")
def restrict(case: Restriction, answer: object) -> None:
    case.hold(answer, f"the factor that you restricted to {stated(case.evidence) or 'no evidence'}")


class Elimination(OneFactor):
    variable: str

    def working(self, row: Assignment) -> str:
        return plus(entries(self.factor, row))


@check(function="factors.eliminate")
def eliminate(case: Elimination, answer: object) -> None:
    case.hold(answer, f"your factor with {case.variable} summed out")


class Factors(Operation):
    factors: list[Stored]

    def working(self, row: Assignment) -> str:
        return times(*(factor[row] for factor in self.operands()))


@check(function="factors.join")
def join(case: Factors, answer: object) -> None:
    case.hold(answer, "your joined factor")


class Step(Scene):
    factors: list[Stored]
    variable: str
    expected_factors: Expected[list[Stored]]

    def expect(self, answer: list[object]) -> dict[str, Any]:
        return {"factors": [stored(item) for item in answer]}

    def working(self, row: Assignment) -> str:
        """For the new factor, which is the last."""
        used = [x for x in self.factors if self.variable in x["over"]]
        return plus(map(times, *(entries(factor, row) for factor in used))) if used else ""

    def drawing(self) -> str:
        return f"{factors_text([*map(read_factor, self.factors)])}\nEliminate: {self.variable}"

    def pictures(self, answer: object) -> list[Picture]:
        new = read_factor(self.expected_factors[-1])
        yours = [] if answer is None else _read_factors(answer)
        alike = [factor for factor in yours if set(factor.variables) == set(new.variables)]
        given = [factor_picture("Given", read_factor(entry)) for entry in self.factors]
        if answer is not None and len(yours) != len(self.expected_factors):
            return [
                *given,
                *(factor_picture("Expected", read_factor(x)) for x in self.expected_factors),
            ]
        return [*given, *comparison_pictures(alike[-1] if alike else None, new)]


@check(function="elimination.elimination_step")
def elimination_step(case: Step, answer: object) -> None:
    yours, variable = _read_factors(answer), case.variable
    expected = [read_factor(entry) for entry in case.expected_factors]
    scopes = [
        sorted(f"({', '.join(sorted(factor.variables))})" for factor in side)
        for side in (yours, expected)
    ]
    if scopes[0] != scopes[1]:
        if any(variable in factor.variables for factor in yours):
            reason, fault = "not_eliminated", f"a factor still mentions {variable}"
        elif len(yours) < len(expected):
            reason, fault = "too_few_factors", "a factor that does not mention it is gone"
        else:
            reason, fault = "wrong_factors", "your factors are over the wrong variables"
        sides = (f"factors over {' '.join(scope) or 'nothing'}" for scope in scopes)
        raise Wrong(reason, f"after you eliminate {variable}, {fault}.", *sides)
    for factor in expected:
        alike = [x for x in yours if set(x.variables) == set(factor.variables)]
        # Two factors may have the same variables: either may stand for this one.
        match = next((x for x in alike[1:] if _matches(x, factor)), alike[0])
        working = case.working if factor is expected[-1] else lambda row: ""
        expect_factor(match, factor, f"your factor over {listed(factor.variables)}", working)
        yours.remove(match)


def _read_factors(answer: object) -> list[Returned]:
    if isinstance(answer, dict) and "factor" in answer:
        raise Wrong("one_factor", "you returned one factor, not a list of all that remain.")
    items = conform(answer, list[object], "your list of factors")
    return [read_returned(item, f"item {n} of your list") for n, item in enumerate(items)]


def _matches(yours: Returned, expected: Factor) -> bool:
    with suppress(Wrong):
        expect_factor(yours, expected, "")
        return True
    return False


class Causes(Scene):
    prior: Distribution
    likelihood: Distribution
    posterior: Expected[Distribution]

    def drawing(self) -> str:
        rows = [(x, p, self.likelihood[x]) for x, p in self.prior.items()]
        return "\n".join([f"P({x}) = {p:<10g} P(effect | {x}) = {q:g}" for x, p, q in rows])

    def pictures(self, answer: Distribution | None) -> list[Picture]:
        plot = compare("Before and after the effect is seen", answer, self.posterior)
        plot.marks = [Bars(self.prior, style="muted", label="prior"), *plot.marks]
        plot.y_label = "probability"
        return [plot, *tabled("After the effect is seen", answer, self.posterior)]


@check(function="tables.bayes_rule", what="your distribution")
def bayes_rule(case: Causes, answer: Distribution) -> None:
    expect_chances(
        answer, case.posterior, "cause", lambda x: times(case.prior[x], case.likelihood[x])
    )


class Results(FactorAnswer):
    variable: str
    parents: dict[str, Names]
    results: Names
    values: tuple[str, ...] = YES_NO

    def drawing(self) -> str:
        rules = zip(assignments(self.parents), self.results)
        return "\n".join([f"rule({stated(row)}): {self.variable}={x}" for row, x in rules])


@check(function="networks.deterministic", driver="drivers.deterministic")
def deterministic(case: Results, answer: object) -> None:
    case.hold(answer, "your deterministic table")


class Inhibitions(FactorAnswer):
    variable: str
    inhibitions: dict[str, float]
    leak: float

    def working(self, row: Assignment) -> str:
        present = [q for cause, q in self.inhibitions.items() if row[cause] == YES]
        return "1 - " * (row[self.variable] == YES) + times(f"(1 - {term(self.leak)})", *present)

    def drawing(self) -> str:
        lines = [f"{x} -> {self.variable}, inhibition {q:g}" for x, q in self.inhibitions.items()]
        return "\n".join([*lines, f"leak {self.leak:g}"])

    def given_pictures(self) -> list[Picture]:
        edges = [Edge(x, self.variable, q) for x, q in self.inhibitions.items()]
        caption = f"The leak is {self.leak:g}."
        return [diagram("Causes and their inhibitions", edges, caption)] if edges else []


@check(function="networks.noisy_or")
def noisy_or(case: Inhibitions, answer: object) -> None:
    case.hold(answer, "your noisy-OR table")


class Tally(FactorAnswer):
    over: dict[str, Names]
    samples: Names  # each is its values, in the order of `over`, with spaces between
    query: Names

    def rows(self) -> list[list[Any]]:
        """A header, and then the samples."""
        return [list(self.over), *map(str.split, self.samples)]

    def fits(self, row: Assignment) -> list[bool]:
        return [row.items() <= set(zip(self.over, sample.split())) for sample in self.samples]

    def working(self, row: Assignment) -> str:
        return f"{sum(self.fits(row))} / {len(self.samples)}"

    def drawing(self) -> str:
        return screenful(
            ["".join(f"{x:<11} " for x in row).rstrip() for row in self.rows()], "The samples"
        )

    def given_pictures(self) -> list[Picture]:
        header, *rows = self.rows()
        return [Table("The samples", header, rows)]


@check(function="sampling.estimate", driver="drivers.estimate")
def estimate(case: Tally, answer: object) -> None:
    what = f"your estimate of {probability_text(case.query, {})}"
    case.hold(answer, what, why_none="there are no samples")


class WeightedTally(Tally):
    weights: list[float]

    def working(self, row: Assignment) -> str:
        return f"{group(compress(self.weights, self.fits(row)))} / {group(self.weights)}"

    def rows(self) -> list[list[Any]]:
        return [[*row, weight] for row, weight in zip(super().rows(), ["weight", *self.weights])]


@check(function="weighting.weighted_estimate", driver="drivers.estimate")
def weighted_estimate(case: WeightedTally, answer: object) -> None:
    what = f"your estimate of {probability_text(case.query, {})}"
    case.hold(answer, what, why_none="no sample has any weight")
