"""What most kinds share: a problem that the judge keeps, and reading an answer about it."""

import math
from collections.abc import Hashable, Iterable
from typing import Annotated, Any, ClassVar, Literal

from grader.api import Parts, Rule, World, Wrong, conform, served, show
from grader.api.pictures import Picture, Table
from grader.api.text import brief, listed
from test_cases.csp.relations import in_words, read_csp
from test_cases.csp.wording import braced, said, some, the_rest, wrapped
from worlds.csp import CSP, Assignment, Constraint, Value, Variable

# As a case writes them.
Name = str | int
Values = dict[Name, str | int]
ValuesLeft = dict[Name, list[str | int]]

LOOKS_PER_CHECK = 5  # a check that is remembered takes a few looks: to find it, and to store it


class Puzzle(Parts):
    """The problem is the case's `world`, and the function's other arguments are its `input`."""

    driver = "drivers.call"

    def build(self) -> CSP:
        raise NotImplementedError

    def words(self, constraint: Constraint) -> str:
        raise NotImplementedError

    def prepare(self) -> None:
        self.csp = self.build()
        self.named: list[Variable] = []  # by the message, for the pictures to mark

    def given(self) -> dict[str, Any]:
        return {"function": self.function, "arguments": self.inputs(), **self.disclosed()}

    def disclosed(self) -> dict[str, Any]:
        return dict(self.case.world)

    def broken(self, assignment: Assignment) -> Constraint | None:
        return next((c for c in self.csp.constraints if c.is_broken(assignment)), None)

    def variable(self, name: object) -> Variable:
        name = conform(name, Hashable, "a variable")
        if name not in self.csp.domains:
            raise Wrong("not_a_variable", f"{show(name)} is not a variable of this problem.")
        return name

    def value(self, variable: Variable, value: object) -> Value:
        """The domain's own spelling of the value."""
        domain = self.csp.domains[variable]
        value = conform(value, Hashable, f"the value of {variable}")
        if value not in domain:
            raise Wrong(
                "not_in_domain",
                f"you give {variable} the value {show(value)}, which is not in {braced(domain)}.",
            )
        return domain[domain.index(value)]

    def read_assignment(self, answer: object, what: str) -> Assignment:
        pairs = conform(answer, dict[Hashable, object], what).items()
        return {self.variable(name): self.value(name, value) for name, value in pairs}

    def check_solution(self, answer: object, solvable: bool | None) -> None:
        """Any solution passes. `solvable` is None for a student's own puzzle."""
        if answer is None:
            if solvable:
                raise Wrong("gave_up", "you returned None, but the problem has a solution.")
            return
        solution = self.read_assignment(answer, "your solution")
        hint = "This problem has no solution, so return None." if solvable is False else ""
        if missing := [name for name in self.csp.variables if name not in solution]:
            self.named = missing
            raise Wrong(
                "incomplete" if solvable else "incomplete_for_none",
                f"your solution has no value for {some(missing)}.",
                yours=said(solution),
                hint=hint,
            )
        if constraint := self.broken(solution):
            values = said({name: solution[name] for name in constraint.scope})
            raise Wrong(
                f"breaks_{min(len(constraint.scope), 3)}_ary",
                f"your solution has {values}, which breaks {self.words(constraint)}.",
                yours=said(solution),
                hint=hint,
            )


class Problem(Puzzle):
    world_domains: World[ValuesLeft]
    constraints: World[list[Annotated[list[str | int], Rule(minItems=3)]]]

    def build(self) -> CSP:
        return read_csp(self.case.world)

    def words(self, constraint: Constraint) -> str:
        return in_words(self.constraints[self.csp.constraints.index(constraint)])

    def prepare(self) -> None:
        super().prepare()
        self.assignment: Assignment = self.inputs().get("assignment", {})
        # A case need give only the domains that are no longer whole.
        self.domains = {**self.csp.domains, **self.inputs().get("domains", {})}

    def disclosed(self) -> dict[str, Any]:
        return {"domains": self.world_domains, "constraints": self.constraints}

    def drawing(self) -> str:
        free = [name for name in self.domains if name not in self.assignment]
        lines = [
            wrapped("domains:", (f"{name} {braced(self.domains[name])}" for name in free)),
            wrapped("constraints:", map(in_words, self.constraints)),
        ]
        if self.assignment:
            lines.append(f"{'assignment:':13}{said(self.assignment)}")
        for name, value in self.inputs().items():
            if name not in ("assignment", "domains"):
                text = said(value) if isinstance(value, dict) else brief(value, 16)
                lines.append(f"{name + ':':13}{text}")
        return "\n".join(lines)

    def views(self, answer: Any) -> list[Picture]:
        """The pictures that are particular to the kind."""
        raise NotImplementedError

    def pictures(self, answer: Any) -> list[Picture]:
        rows = [[in_words(row)] for row in self.constraints]
        return [
            *self.views(answer),
            Table("The constraints", ["constraint"], rows),
            *the_rest(self),
        ]


class Counted(Problem):
    """The constraints' tests stay with the judge, which counts each use of one."""

    too_dear: ClassVar[str]  # the hint for going over the budget
    # Remembered checks never reach the judge, so some cases have the driver count looks at values.
    counts: World[Literal["checks", "looks", "nothing"]] = "checks"

    def prepare(self) -> None:
        super().prepare()
        self.checked: list[tuple[Constraint, str]] = []
        self.allowed = self.budget()

    def budget(self) -> float:
        raise NotImplementedError

    def combinations(self, variables: Iterable[Variable]) -> int:
        return math.prod(len(self.domains[name]) for name in variables)

    def spent(self) -> str:
        used = f"{len(self.checked):,} constraint checks, of {self.allowed:,} allowed"
        return used if self.counts == "checks" else ""

    def size(self) -> int:
        """The checks that it takes to try every constraint on all the values of its scope."""
        return sum(self.combinations(constraint.scope) for constraint in self.csp.constraints)

    def disclosed(self) -> dict[str, Any]:
        if self.counts == "nothing":
            return super().disclosed()
        if self.counts == "looks":
            return {**super().disclosed(), "looks": [LOOKS_PER_CHECK * self.allowed, self.too_dear]}
        return {"domains": self.csp.domains, "scopes": [c.scope for c in self.csp.constraints]}

    @served
    def test(self, number: int, values: list[object]) -> bool:
        constraints = self.csp.constraints
        if not 0 <= number < len(constraints) or len(values) != len(constraints[number].scope):
            raise Wrong("bad_test", "a constraint's test takes one value for each of its scope.")
        if len(self.checked) >= self.allowed:
            raise Wrong(
                "too_many_checks",
                f"you were stopped after {self.allowed:,} constraint checks, this case's budget.",
                hint=self.too_dear,
            )
        constraint = constraints[number]
        self.checked.append((constraint, repr(values)))
        try:
            return constraint.test(*(conform(value, int | str, "a value") for value in values))
        except TypeError:
            message = f"you tried {show(values)} as values of {listed(constraint.scope)}."
            raise Wrong("bad_test", message) from None
