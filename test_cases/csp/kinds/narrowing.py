"""q3 and q4: the domains that are left are compared with stored ones."""

import math
from collections.abc import Hashable
from typing import Any

from grader.api import Expected, Wrong, check, conform
from grader.api.pictures import Picture
from test_cases.csp.kinds.problems import Counted, Problem, Values, ValuesLeft
from test_cases.csp.pictures import constraint_graph, shrinking
from test_cases.csp.wording import braced
from worlds.csp import Domains, Value, Variable

Answer = dict[Hashable, object] | None


class Narrowing(Problem):
    what = "your domains"
    narrowed: Expected[ValuesLeft | None]  # the domains that shrink; null if one ends up empty

    def read(self, domains: Answer) -> Domains | None:
        """The domains of the unassigned variables. Nothing rests on those of the others."""
        if domains is None:
            return None
        free = [name for name in self.csp.variables if name not in self.assignment]
        if missing := [name for name in free if name not in domains]:
            raise Wrong(
                "missing_domain",
                f"your domains leave out {missing[0]}.",
                hint="Return the domains of all the variables, changed or not.",
            )
        left = {}
        for name in free:
            values = conform(domains[name], set[Hashable], f"the domain of {name}")
            left[name] = [self.value(name, value) for value in sorted(values, key=repr)]
        return left

    def due(self) -> Domains | None:
        return None if self.narrowed is None else {**self.domains, **self.narrowed}

    def leftover(self, yours: Domains) -> str:
        """A sentence on a value that plainly should have gone."""
        for name, domain in yours.items():
            for value in domain:
                if objection := self.objection(name, value, yours):
                    return f" {name}={value} {objection}."
        return ""

    def objection(self, name: Variable, value: Value, yours: Domains) -> str:
        constraint = self.broken({**self.assignment, name: value})
        return f"would break {self.words(constraint)}" if constraint else ""

    def expect(self, answer: Answer) -> dict[str, Any]:
        left = self.read(answer)
        if left is None:
            return {"narrowed": None}
        return {"narrowed": {n: left[n] for n in left if len(left[n]) < len(self.domains[n])}}

    def views(self, answer: Answer) -> list[Picture]:
        due = self.due()
        drawn = [shrinking("The right domains", self, due, due)]
        if (yours := self.read(answer)) is not None:
            is_right = due and all(set(yours[name]) == set(due[name]) for name in yours)
            drawn = [shrinking("Your domains", self, yours, due), *([] if is_right else drawn)]
        return [*drawn, constraint_graph(self)]


@check(function="filtering.node_consistent")
def node_consistency(case: Narrowing, answer: Answer) -> None:
    expect_narrowed(case, case.read(answer), case.due())


def expect_narrowed(case: Narrowing, yours: Domains | None, due: Domains | None) -> None:
    if yours is None:
        if due is not None:
            raise Wrong("false_dead_end", "you returned None, but no domain should run empty.")
        return
    if due is None:
        if empty := [name for name in yours if not yours[name]]:
            message = f"you leave {empty[0]} no value, so the answer is None, not domains."
            raise Wrong("empty_domain", message)
        message = "a domain should run empty, so the answer is None, not domains."
        raise Wrong("missed_dead_end", message + case.leftover(yours))
    for name, domain in yours.items():
        sides = braced(domain), braced(due[name])
        if back := [value for value in domain if value not in case.domains[name]]:
            message = f"you bring back {name}={back[0]}, which was already crossed off."
            raise Wrong("brings_back", message, *sides)
        if lost := [value for value in due[name] if value not in domain]:
            message = f"you cross off {name}={lost[0]}, which should stay."
            raise Wrong("removes_too_much", message, *sides)
    for name, domain in yours.items():
        if extra := [value for value in domain if value not in due[name]]:
            message = f"you keep {name}={extra[0]}, which should go.{case.leftover(yours)}"
            raise Wrong("keeps_too_much", message, braced(domain), braced(due[name]))


class Assigned(Narrowing):
    input_variable: str
    assignment: Values
    domains: ValuesLeft = {}


@check(function="filtering.forward_check")
def forward_checking(case: Assigned, answer: Answer) -> None:
    expect_narrowed(case, case.read(answer), case.due())


@check(function="consistency.ac3")
class ArcConsistency(Counted, Narrowing):
    domains: ValuesLeft = {}
    changed: list[str] | None = None
    expected_budget: Expected[int]
    too_dear = "Look only at arcs that point to a variable in `changed`, or to one that has shrunk."

    def prepare(self) -> None:
        super().prepare()
        self.changed = self.csp.variables if self.changed is None else self.changed

    def budget(self) -> float:
        return self.expected_budget if self.case.expected else math.inf

    def check(self, answer: Answer) -> None:
        expect_narrowed(self, self.read(answer), self.due())

    def objection(self, name: Variable, value: Value, yours: Domains) -> str:
        for other in self.csp.neighbours(name):
            if True not in (self.csp.compatible(name, value, other, v) for v in yours[other]):
                return f"goes with none of your values for {other}, {braced(yours[other])}"
        return ""

    def expect(self, answer: Answer) -> dict[str, Any]:
        # In any order, an arc is queued once at the start and once for each value its head loses.
        left = self.read(answer) or {name: [] for name in self.domains}
        most = sum(
            ((head in (self.changed or ())) + len(self.domains[head]) - len(left[head]))
            * self.combinations(constraint.scope)
            for constraint in self.csp.constraints
            for head in constraint.scope
        )
        return {**super().expect(answer), "budget": 2 * most}
