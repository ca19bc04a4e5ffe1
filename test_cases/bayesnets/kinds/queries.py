"""Kinds that put a question to a network, and compare the answer with stored numbers."""

from __future__ import annotations

from grader.api import Expected, Wrong, check, expect_close, show
from grader.api.differences import compared
from grader.api.pictures import Picture, compare
from grader.api.working import told_apart
from test_cases.bayesnets.comparing import FactorAnswer, expect_chances, same
from test_cases.bayesnets.pictures import diagram, graph_marks, listed, probability_text, stated
from test_cases.bayesnets.scenes import Names, OnNetwork, Stored
from worlds.factor import Assignment, Distribution, read_factor


class FullAssignment(OnNetwork):
    assignment: Assignment
    probability: Expected[float]

    def pictures(self, answer: object) -> list[Picture]:
        return [diagram("The assignment", graph_marks(self.graph, self.assignment))]


@check(function="networks.joint_probability")
def joint_probability(case: FullAssignment, answer: float) -> None:
    expect_close(
        answer,
        case.probability,
        f"your P({stated(case.assignment)})",
        relative=True,
        working=lambda _: case.product(case.graph.variables, case.assignment),
    )


class Query(OnNetwork):
    query: Names
    evidence: Assignment


class Posterior(Query, FactorAnswer):
    def given_pictures(self) -> list[Picture]:
        return [self.network_picture()]


@check(function="enumeration.enumerate_query")
def enumeration(case: Posterior, answer: object) -> None:
    case.hold(answer, f"your {probability_text(case.query, case.evidence)}")


class OrderedPosterior(Posterior):
    order: Names


@check(function="elimination.variable_elimination", rank=1)
def variable_elimination(case: OrderedPosterior, answer: object) -> None:
    enumeration(case, answer)


class Likeliest(Query):
    posterior: Expected[Stored]

    def pictures(self, answer: Assignment | None) -> list[Picture]:
        posterior = read_factor(self.posterior)
        heights = {",".join(key): p for key, p in posterior.table.items()}
        caption = "" if answer is None else f"You chose {stated(answer)}."
        title = probability_text(posterior.variables, self.evidence)
        return [self.network_picture(), compare(title, None, heights, caption=caption)]


@check(function="enumeration.most_likely", what="your assignment")
def most_likely(case: Likeliest, yours: Assignment) -> None:
    if yours.keys() != set(case.query):
        message = "your assignment should give a value to each query variable, and no other."
        raise Wrong("wrong_variables", message, listed(yours), listed(case.query))
    for variable, value in yours.items():
        if value not in case.graph.domains[variable]:
            raise Wrong("no_such_value", f"{variable} has no value {show(value)}.")
    posterior = read_factor(case.posterior)
    best, most = max(posterior.rows(), key=lambda row: row[1])
    if not same(posterior[yours], most):
        chances = told_apart(posterior[yours], most)
        raise Wrong(
            "not_most_likely",
            "given the evidence, another assignment is likelier than yours.",
            f"{stated(yours)}, with probability {chances[0]}",
            f"{stated(best)}, with probability {chances[1]}",
        )


class Redraw(OnNetwork):
    variable: str
    state: Assignment
    distribution: Expected[Distribution]

    def score(self, value: str) -> str:
        tables = [x for x, table in self.graph.tables.items() if self.variable in table.variables]
        return self.entries(tables, self.state | {self.variable: value})

    def pictures(self, answer: Distribution | None) -> list[Picture]:
        rest = {x: value for x, value in self.state.items() if x != self.variable}
        return [
            diagram("The state", graph_marks(self.graph, rest, [self.variable])),
            *compared(f"P({self.variable} | the rest)", answer, self.distribution),
        ]


@check(function="gibbs.given_the_rest", what="your distribution")
def given_the_rest(case: Redraw, answer: Distribution) -> None:
    expect_chances(answer, case.distribution, case.variable, case.score)
