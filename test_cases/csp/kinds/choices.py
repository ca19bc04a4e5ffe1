"""q5 and q6: answers that are one choice among several right ones."""

from collections.abc import Hashable
from itertools import pairwise
from typing import Any

from grader.api import Count, Expected, Wrong, check
from grader.api.pictures import Bars, Picture, Plot
from grader.api.text import brief, listed
from test_cases.csp.kinds.problems import Name, Problem, Values, ValuesLeft
from test_cases.csp.pictures import constraint_graph
from test_cases.csp.wording import braced, said
from worlds.csp import Assignment, Variable

Witness = tuple[object, object]


class Consistency(Problem):
    k: Count
    consistent: Expected[bool]
    witness: Expected[str] = ""

    def read(self, answer: Witness) -> tuple[Assignment, Variable]:
        return self.read_assignment(answer[0], "your witness's assignment"), self.variable(
            answer[1]
        )

    def expect(self, answer: Witness | None) -> dict[str, Any]:
        if answer is None:
            return {"consistent": True}
        assignment, last = self.read(answer)
        return {"consistent": False, "witness": f"{said(assignment)}, and then {last}"}

    def views(self, answer: Witness | None) -> list[Picture]:
        if answer is None:
            return [constraint_graph(self)]
        assignment, last = self.read(answer)
        stuck = {"said to have no value left": [last]}
        return [constraint_graph(self, "Your witness", assignment, stuck)]


@check(function="consistency.k_consistency_witness", what="your witness")
def k_consistency(case: Consistency, answer: Witness | None) -> None:
    k = case.k
    if answer is None:
        if not case.consistent:
            message = f"you returned None, but the problem is not {k}-consistent."
            raise Wrong("missed_witness", message, "None", case.witness)
        return
    assignment, last = case.read(answer)
    yours = f"{said(assignment)}, and then {last}"
    if len(assignment) != k - 1:
        message = f"your witness assigns {len(assignment)} of the variables, not k - 1 = {k - 1}."
        raise Wrong("wrong_size", message, yours)
    if last in assignment:
        raise Wrong("already_assigned", f"your witness has a value for {last} already.", yours)
    if constraint := case.broken(assignment):
        message = f"your witness is not consistent itself: it breaks {case.words(constraint)}."
        raise Wrong("inconsistent_witness", message, yours)
    for value in case.csp.domains[last]:
        if not case.broken({**assignment, last: value}):
            raise Wrong("extends", f"your witness can be extended, by {last}={value}.", yours)


class NextVariable(Problem):
    assignment: Values = {}
    domains: ValuesLeft = {}
    any_of: Expected[list[Name]]

    def views(self, answer: Name | None) -> list[Picture]:
        chosen = {} if answer is None else {"your choice": [self.variable(answer)]}
        best = {} if answer in self.any_of else {"fewest values left": self.any_of}
        return [constraint_graph(self, groups=chosen | best)]


@check(function="ordering.minimum_remaining_values", what="your variable")
def next_variable(case: NextVariable, answer: Name) -> None:
    name, best = case.variable(answer), case.any_of
    if name in case.assignment:
        message = f"you chose {name}, which has a value already."
        raise Wrong("already_assigned", message, str(name), " or ".join(map(str, best)))
    if name not in best:
        yours, *due = (f"{one} {braced(case.domains[one])}" for one in [name, *best])
        message = f"you chose {name}, but {best[0]} has fewer values left."
        raise Wrong("not_fewest", message, yours, " or ".join(due))


class ValueOrder(Problem):
    input_variable: Name
    assignment: Values = {}
    domains: ValuesLeft = {}
    rules_out: Expected[dict[Any, int]]

    def views(self, answer: list[Hashable] | None) -> list[Picture]:
        name, counts = self.input_variable, self.rules_out
        values = counts if answer is None else answer
        bars = Bars({f"{name}={value}": counts[value] for value in values if value in counts})
        title = "The values" if answer is None else "The values, in your order"
        return [
            Plot(title, y_label="values ruled out", marks=[bars]),
            constraint_graph(self, groups={"to be ordered": [name]}),
        ]


@check(function="ordering.least_constraining_values", what="your values")
def value_order(case: ValueOrder, values: list[Hashable]) -> None:
    name, counts = case.input_variable, case.rules_out
    if len(values) != len(counts) or set(values) != counts.keys():
        message = f"your list should hold each value that is left for {name}, once."
        raise Wrong("other_values", message, brief(values), f"{braced(counts)}, in some order")
    ranks, due = [counts[value] for value in values], sorted(counts, key=counts.__getitem__)
    for first, second in pairwise(values):
        if counts[first] > counts[second]:
            raise Wrong(
                "most_first" if ranks == sorted(ranks, reverse=True) else "out_of_order",
                f"you put {name}={first} before {name}={second}, which rules out fewer values.",
                yours=listed(f"{value} (rules out {counts[value]})" for value in values),
                expected=f"{listed(due)}, or any order of the ties",
            )
