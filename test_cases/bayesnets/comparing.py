"""Comparing a student's factor with a stored one, in any order of variables and rows."""

from __future__ import annotations

from collections.abc import Callable
from itertools import product
from math import isclose, nan
from typing import Any, NamedTuple

from grader.api import Expected, Wrong, conform, expect_close, expect_distribution, show
from grader.api.pictures import Picture, Style, Table
from grader.api.working import share
from test_cases.bayesnets.pictures import factor_picture, listed, stated
from test_cases.bayesnets.scenes import Scene, Stored
from worlds.factor import YES_NO, Assignment, Distribution, Factor, read_factor

Rows = dict[tuple[str, ...], float]
Working = Callable[[Assignment], str]  # how the expected number of a row comes about


class Returned(NamedTuple):
    variables: tuple[str, ...]
    rows: Rows

    def arranged(self, variables: tuple[str, ...]) -> Rows:
        places = [self.variables.index(variable) for variable in variables]
        return {tuple([key[n] for n in places]): number for key, number in self.rows.items()}


def same(yours: float, expected: float) -> bool:
    """To one part in a million, since a tiny probability matters as much as a large one."""
    return isclose(yours, expected, rel_tol=1e-6) or (expected == 0 and abs(yours) < 1e-12)


def read_returned(answer: object, what: str) -> Returned:
    if answer is None:
        hint = "Does every path through the function end in a return?"
        raise Wrong("returned_none", f"{what} should be a Factor, but is None.", hint=hint)
    if not (isinstance(answer, dict) and answer.keys() == {"factor", "table"}):
        raise Wrong("not_a_factor", f"{what} should be a Factor, but is {show(answer)}.")
    variables = conform(answer["factor"], tuple[str, ...], f"the variables of {what}")
    rows = conform(answer["table"], dict[tuple[str, ...], float], f"the table of {what}")
    if len(set(variables)) < len(variables) or any(len(key) != len(variables) for key in rows):
        message = f"the rows of {what} do not fit its variables, {listed(variables)}."
        raise Wrong("broken_factor", message, hint="Make a new Factor rather than reshaping one.")
    return Returned(variables, rows)


def written(factor: Factor) -> dict[str, Any]:
    """A factor as a case file holds it."""
    plain = all(values == YES_NO for values in factor.domains.values())
    numbers = [factor.table[key] for key in product(*factor.domains.values())]
    return {"over": factor.variables if plain else factor.domains, "numbers": numbers}


def stored(answer: object) -> dict[str, Any]:
    variables, rows = read_returned(answer, "the reference's answer")
    factor = Factor({x: list({key[n]: 0 for key in rows}) for n, x in enumerate(variables)})
    factor.table.update(rows)
    return written(factor)


def expect_factor(
    yours: Returned, expected: Factor, what: str, working: Working = lambda row: ""
) -> None:
    variables = expected.variables
    sides = f"a factor over {listed(yours.variables)}", f"a factor over {listed(variables)}"
    if missing := [x for x in variables if x not in yours.variables]:
        raise Wrong("missing_variable", f"{what} lacks the variable {missing[0]}.", *sides)
    if extra := [x for x in yours.variables if x not in variables]:
        raise Wrong("extra_variable", f"{what} should not have the variable {extra[0]}.", *sides)
    _expect_rows(yours.arranged(variables), expected, what, working)


def expect_chances(
    yours: Distribution, expected: Distribution, variable: str, score: Callable[[str], str]
) -> None:
    """`score(value)` spells out what the value's chance is in proportion to."""
    values = list(expected)
    _expect_rows(
        {(value,): p for value, p in yours.items()},
        Factor({variable: values}, expected.values()),
        "your distribution",
        lambda row: share(list(map(score, values)), values.index(row[variable])),
    )


def _expect_rows(yours: Rows, expected: Factor, what: str, working: Working) -> None:
    def row(key: tuple[str, ...]) -> str:
        return stated(dict(zip(expected.variables, key))) or "its one row"

    if missing := [key for key in expected.table if key not in yours]:
        hint = "Keep a row for every value, even where the number is 0."
        raise Wrong("missing_row", f"{what} has no row for {row(missing[0])}.", hint=hint)
    if extra := [key for key in yours if key not in expected.table]:
        raise Wrong("extra_row", f"{what} has a row for {row(extra[0])}, which cannot occur.")
    (expect_distribution if same(expected.total(), 1) else expect_close)(
        yours,
        expected.table,
        relative=True,
        name=lambda path: f"at {row(path[0])}, {what}",
        working=lambda path: working(dict(zip(expected.variables, path[0]))),
        hint=_hint(yours, expected),
    )


def _hint(yours: Rows, expected: Factor) -> str:
    if not any(yours.values()):
        return "A new Factor is all 0: was it ever filled in?"
    if same(sum(yours.values()), 1) and not same(expected.total(), 1):
        return f"Your numbers sum to 1, but the right ones sum to {expected.total():.6g}."
    if all(yours[key] == round(number, 6) for key, number in expected.table.items()):
        return "The numbers are near. Do not round them."
    return ""


def comparison_pictures(yours: Returned | None, expected: Factor) -> list[Picture]:
    if yours is None:
        return [factor_picture("Expected", expected)]
    if set(yours.variables) != set(expected.variables):
        own = Table("Yours", [*yours.variables, ""], [[*k, x] for k, x in yours.rows.items()])
        return [own, factor_picture("Expected", expected)]
    mine = yours.arranged(expected.variables)
    rows = [[*key, mine.get(key, "missing"), x] for key, x in expected.table.items()]
    styles: dict[int, Style] = {
        n: "bad"
        for n, (key, number) in enumerate(expected.table.items())
        if not same(mine.get(key, nan), number)
    }
    return [Table("The result", [*expected.variables, "yours", "expected"], rows, styles=styles)]


class FactorAnswer(Scene):
    """The answer is one factor, or None where `why_none` says why that can be."""

    expected_factor: Expected[Stored | None]

    def hold(self, answer: object, what: str, why_none: str = "") -> None:
        if self.expected_factor is None:
            if answer is not None:
                raise Wrong("not_none", f"{why_none}, so the answer is None.")
        elif answer is None and why_none:
            raise Wrong("wrongly_none", f"you returned None, which says that {why_none}.")
        else:
            expected = read_factor(self.expected_factor)
            expect_factor(read_returned(answer, what), expected, what, self.working)

    def working(self, row: Assignment) -> str:
        return ""

    def expect(self, answer: object) -> dict[str, Any]:
        return {"factor": None if answer is None else stored(answer)}

    def given_pictures(self) -> list[Picture]:
        return []

    def pictures(self, answer: object) -> list[Picture]:
        if (entry := self.expected_factor) is None:
            return self.given_pictures()
        yours = None if answer is None else read_returned(answer, self.what)
        return [*self.given_pictures(), *comparison_pictures(yours, read_factor(entry))]
