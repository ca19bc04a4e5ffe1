"""q10: random problems, and reading the peak off a table of runs."""

import math
from collections import Counter
from collections.abc import Hashable
from itertools import chain, combinations, product
from typing import Annotated, Any

from grader.api import (
    Count,
    Expected,
    Parts,
    Rule,
    Wrong,
    check,
    close,
    conform_each,
    unlikely_count,
)
from grader.api.pictures import Bars, Line, Mark, Markers, Picture, Plot
from test_cases.csp.wording import braced, some, the_rest, wrapped

Clause = tuple[tuple[int, ...], tuple[bool, ...]]  # its variables in order, and what it forbids
Drawn = tuple[
    dict[Hashable, set[Hashable]], list[tuple[list[Hashable], list[tuple[bool, bool, bool]]]]
]


class Draws(Parts):
    n: Annotated[int, Rule(minimum=3, maximum=30)]
    ratio: float
    calls: Count = 1

    def read_problem(self, domains: dict[Any, Any], constraints: list[Any]) -> list[Clause]:
        n = self.n
        if domains != {variable: {False, True} for variable in range(n)}:
            raise Wrong(
                "wrong_domains",
                f"the variables should be 0 to {n - 1}, each with the values False and True.",
                yours=some(f"{name} {braced(domain)}" for name, domain in domains.items()),
            )
        clauses = []
        for scope, forbidden in constraints:
            if len(scope) != 3 or len(domains.keys() & scope) != 3:
                message = f"a clause has three variables, but one of yours has [{some(scope)}]."
                raise Wrong("not_three", message)
            if len(forbidden) != 1:
                raise Wrong(
                    "not_a_clause",
                    f"your constraint on {some(scope)} forbids {len(forbidden)} of the 8 ways "
                    "to give them values. A clause forbids one.",
                )
            variables, values = zip(*sorted(zip(scope, forbidden[0])))
            clauses.append((variables, values))
        if len(clauses) != (due := round(self.ratio * n)):
            message = f"{n} variables at a ratio of {self.ratio} need another number of clauses."
            raise Wrong("wrong_count", message, str(len(clauses)), str(due))
        return clauses

    def read(self, answer: object) -> list[list[Clause]]:
        problems = conform_each(answer, Drawn, ["your problem"] * self.calls)
        return [self.read_problem(*problem) for problem in problems]

    def drawing(self) -> str:
        call = f"random_clauses({self.n}, {self.ratio}, rng)"
        return f"{call}, called {self.calls} times with one rng" if self.calls > 1 else call

    def pictures(self, answer: object) -> list[Picture]:
        if answer is None:
            return []
        patterns = Counter(pattern for _, pattern in chain(*self.read(answer)))
        heights = {
            "".join("FT"[value] for value in pattern): patterns[pattern]
            for pattern in product([False, True], repeat=3)
        }
        return [Plot("What your clauses forbid", y_label="clauses", marks=[Bars(heights)])]


@check(driver="drivers.clauses")
def clauses(case: Draws, answer: object) -> None:
    n, problems = case.n, case.read(answer)
    clauses, trios = list(chain(*problems)), math.comb(n, 3)
    scopes = Counter(scope for scope, _ in clauses)
    patterns = Counter(pattern for _, pattern in clauses)
    members = Counter(variable for scope, _ in clauses for variable in scope)
    events = [("variables", f"name variable {v}", members[v], 3 / n) for v in range(n)]
    events += [
        ("variables", f"are on {scope}", scopes[scope], 1 / trios)
        for scope in combinations(range(n), 3)
    ]
    events += [
        ("values", f"forbid {pattern}, in order of variable", patterns[pattern], 1 / 8)
        for pattern in product([False, True], repeat=3)
    ]
    # Whether a problem has a repeat at all does not depend on the order of its constraints.
    repeats = [
        ("a clause", [len(set(problem)) for problem in problems], 8 * trios),
        ("the same three variables", [len(dict(problem)) for problem in problems], trios),
    ]
    tests, size = len(events) + len(repeats), len(problems[0])
    for what, event, times, chance in events:
        if unlikely_count(times, len(clauses), chance, tests):
            raise Wrong(
                f"uneven_{what}",
                f"your clauses' {what} are not drawn evenly and afresh for each clause.",
                yours=f"{times} of {len(clauses)} clauses {event}",
                expected=f"about {len(clauses) * chance:.0f}",
            )
    for what, different, possible in repeats:
        times = sum(count < size for count in different)
        chance = 1 - math.perm(possible, size) / possible**size
        if unlikely_count(times, len(problems), chance, tests):
            seldom = times < len(problems) * chance
            raise Wrong(
                "few_repeats" if seldom else "many_repeats",
                f"your clauses repeat too {'seldom' if seldom else 'often'} for fresh draws.",
                yours=f"{times} of {len(problems)} problems hold {what} twice",
                expected=f"about {len(problems) * chance:.0f}",
            )


class Runs(Parts):
    runs: list[tuple[int, int, int]]
    medians: Expected[list[tuple[float, float]]]  # each ratio, with its median effort
    any_of: Expected[list[float]]  # the ratios at the peak

    def drawing(self) -> str:
        return wrapped("runs:", map(str, self.runs))

    def pictures(self, answer: float | None) -> list[Picture]:
        runs = [(constraints / n, effort) for n, constraints, effort in self.runs]
        marks: list[Mark] = [
            Markers(runs, "dot", style="muted", label="a run"),
            Line(self.medians, style="expected", label="median"),
        ]
        if answer is not None:
            chosen = [at for at in self.medians if close(at[0], answer)]
            marks.append(Markers(chosen, "star", style="yours", label="your ratio"))
        plot = Plot("Effort", x_label="constraints to a variable", y_label="effort", marks=marks)
        return [plot, *the_rest(self)]


@check(function="hardness.hardest_ratio", what="your ratio")
def hardest_ratio(case: Runs, ratio: float) -> None:
    if any(close(ratio, peak) for peak in case.any_of):
        return
    texts = {at: f"{at:g} (median effort {effort:g})" for at, effort in case.medians}
    due = some(text for at, text in texts.items() if at in case.any_of)
    for at, text in texts.items():
        if close(ratio, at):
            raise Wrong("not_the_peak", "another ratio has a higher median.", text, due)
    message = f"no run has {ratio:g} constraints to a variable."
    raise Wrong("not_a_ratio", message, f"{ratio:g}", due)
