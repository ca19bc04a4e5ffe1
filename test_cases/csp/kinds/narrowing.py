"""q3 and q4: the domains that are left are compared with stored ones."""

import math
from collections.abc import Hashable, Sequence

from grader.api import Expected, Wrong, check, conform
from grader.api.pictures import Picture
from test_cases.csp.kinds.problems import Counted, Name, Problem, Values, ValuesLeft
from test_cases.csp.pictures import constraint_graph, shrinking
from test_cases.csp.wording import braced
from worlds.csp import Domains, Value, Variable

Answer = dict[Hashable, object] | None
Objection = tuple[str, Sequence[Variable]] | None  # in words, and the variables that they name


class Narrowing(Problem):
    what = "your domains"
    narrowed: Expected[ValuesLeft]  # the domains that shrink, up to the first that runs empty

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

    def right(self) -> Domains:
        return {**self.domains, **self.narrowed}

    def objection(self, name: Variable, value: Value, yours: Domains) -> Objection:
        constraint = self.broken({**self.assignment, name: value})
        return (f"would break {self.words(constraint)}", constraint.scope) if constraint else None

    def views(self, answer: Answer) -> list[Picture]:
        right, yours = self.right(), self.read(answer)
        empty = [name for name in right if not right[name]]
        title = f"The right answer is None: {empty[0]} runs empty" if empty else "The right domains"
        drawn = [shrinking(title, self, right)]
        if yours is not None:
            is_right = not empty and all(set(yours[name]) == set(right[name]) for name in yours)
            # Where the answer is None, how far the other domains got is of no account.
            due = (
                {**yours, **{name: [] for name in empty if all(yours.values())}} if empty else right
            )
            drawn = [shrinking("Your domains", self, yours, due), *([] if is_right else drawn)]
        return [*drawn, constraint_graph(self, "The constraint graph, with the domains as given")]


@check(function="filtering.node_consistent")
def node_consistency(case: Narrowing, answer: Answer) -> None:
    expect_narrowed(case, case.read(answer))


def expect_narrowed(case: Narrowing, yours: Domains | None) -> None:
    due = case.right()
    doomed = [name for name in due if not due[name]]
    if yours is None:
        if not doomed:
            raise Wrong("false_dead_end", "you returned None, but no domain should run empty.")
        return
    if doomed:
        if empty := [name for name in yours if not yours[name]]:
            case.named = empty[:1]
            message = f"you leave {empty[0]} no value, so the answer is None, not domains."
            raise Wrong("empty_domain", message, f"{empty[0]} {{}}", "None")
        case.named = doomed[:1]
        message = f"{doomed[0]} should run out of values, so the answer is None, not domains."
        raise Wrong("missed_dead_end", message, f"{doomed[0]} {braced(yours[doomed[0]])}", "None")

    def fault(reason: str, message: str, name: Variable, *others: Variable) -> Wrong:
        case.named = [name, *others]
        return Wrong(
            reason, message, f"{name} {braced(yours[name])}", f"{name} {braced(due[name])}"
        )

    for name, domain in yours.items():
        if back := [value for value in domain if value not in case.domains[name]]:
            message = f"you bring back {name}={back[0]}, which was already crossed off."
            raise fault("brings_back", message, name)
        if lost := [value for value in due[name] if value not in domain]:
            message = f"you cross off {name}={lost[0]}, which should stay."
            raise fault("removes_too_much", message, name)
    if extra := [(name, v) for name in yours for v in yours[name] if v not in due[name]]:
        # Name a value whose fault can be seen in the student's own domains.
        name, value = max(extra, key=lambda pair: bool(case.objection(pair[0], pair[1], yours)))
        why, others = case.objection(name, value, yours) or ("should go", ())
        raise fault("keeps_too_much", f"you keep {name}={value}, which {why}.", name, *others)


class Assigned(Narrowing):
    input_variable: Name
    assignment: Values
    domains: ValuesLeft = {}


@check(function="filtering.forward_check")
def forward_checking(case: Assigned, answer: Answer) -> None:
    expect_narrowed(case, case.read(answer))


@check(function="consistency.ac3")
class ArcConsistency(Counted, Narrowing):
    domains: ValuesLeft = {}
    changed: list[Name] | None = None
    expected_budget: Expected[int]
    too_dear = "Look only at arcs that point to a variable in `changed`, or to one that has shrunk."

    def prepare(self) -> None:
        super().prepare()
        self.changed = self.csp.variables if self.changed is None else self.changed

    def budget(self) -> float:
        return self.expected_budget if self.case.expected else math.inf

    def check(self, answer: Answer) -> None:
        expect_narrowed(self, self.read(answer))

    def views(self, answer: Answer) -> list[Picture]:
        *domains, graph = super().views(answer)
        graph.caption = self.spent()
        return [*domains, graph]

    def objection(self, name: Variable, value: Value, yours: Domains) -> Objection:
        for other in self.csp.neighbours(name):
            if True not in (self.csp.compatible(name, value, other, v) for v in yours[other]):
                return f"goes with none of your values for {other}, {braced(yours[other])}", [other]
        return None
