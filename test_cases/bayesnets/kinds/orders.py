"""Judges an elimination order by its cost, which follows from the links that a case stores."""

from __future__ import annotations

from collections import Counter
from math import prod
from typing import NamedTuple

from grader.api import Expected, Wrong, check, show
from grader.api.pictures import Diagram, Frame, Node, Picture
from test_cases.bayesnets.pictures import graph_marks, listed
from test_cases.bayesnets.scenes import Names, OnGraph


class Step(NamedTuple):
    variable: str
    joined: set[str]
    rows: int


class Order(OnGraph):
    query: Names
    observed: Names
    budget: Expected[int]
    links: Expected[dict[str, str]]  # the variables that start out in a factor with each one

    def step(self, variable: str, earlier: Names) -> Step:
        """A variable meets those to which a path leads through earlier ones alone."""
        met = [variable]
        for x in met:
            if x == variable or x in earlier:
                met += [y for y in self.links[x].split() if y not in met]
        joined = set(met).difference(earlier)
        return Step(variable, joined, prod(len(self.graph.domains[x]) for x in joined))

    def steps(self, order: Names) -> list[Step]:
        for variable, times in Counter(order).items():
            if variable not in self.graph.parents:
                raise Wrong("no_such_variable", f"your order holds {show(variable)}, no variable.")
            if variable in self.query:
                raise Wrong("eliminates_query", f"your order eliminates the query, {variable}.")
            if variable in self.observed:
                raise Wrong("eliminates_observed", f"your order holds {variable}: it is observed.")
            if times > 1:
                raise Wrong("twice", f"your order holds {variable} {times} times.")
        named = {*order, *self.query, *self.observed}
        if missing := [variable for variable in self.graph.variables if variable not in named]:
            raise Wrong("incomplete", f"your order leaves out {listed(missing)}.")
        return [self.step(variable, order[:place]) for place, variable in enumerate(order)]

    def drawing(self) -> str:
        sizes = listed(f"{x} {size}" for x, size in (self.sizes or {}).items())
        return super().drawing() + f"\nValues, where not 2: {sizes}" * (self.sizes is not None)

    def pictures(self, answer: Names | None) -> list[Picture]:
        if answer is None or not (steps := self.steps(answer)):
            return [self.network_picture()]

        def lit(step: Step) -> list[Node]:
            others = sorted(step.joined - {step.variable})
            joined = [Node(x, style="d", label="joined with it") for x in others]
            return [*joined, Node(step.variable, style="active", label="being eliminated")]

        frames = [
            Frame(
                f"Step {number}: {step.variable} costs {step.rows:,} rows",
                add=[Node(step.variable, note=str(number), style="muted", label="eliminated")],
                show=lit(step),
            )
            for number, step in enumerate(steps, 1)
        ]
        worst = max(steps, key=lambda step: step.rows)
        caption = f"The dearest step was {worst.variable}, with {worst.rows:,} rows"
        frames.append(Frame(caption, show=lit(worst)))
        cost = sum(step.rows for step in steps)
        title = f"Your order: cost {cost:,}, budget {self.budget:,}"
        marks = graph_marks(self.graph, self.observed, self.query)
        return [Diagram(title, layout="down", marks=marks, frames=frames)]


@check(function="ordering.choose_order", what="your order")
def order(case: Order, answer: Names) -> None:
    steps, budget = case.steps(answer), case.budget
    if (cost := sum(step.rows for step in steps)) > budget:
        worst = max(steps, key=lambda step: step.rows)
        raise Wrong(
            "far_over_budget" if cost > 10 * budget else "over_budget",
            f"your order costs too much. Its dearest step, number {steps.index(worst) + 1}, "
            f"eliminates {worst.variable} from a factor of {worst.rows:,} rows over "
            f"{listed(sorted(worst.joined))}.",
            f"cost {cost:,}: {listed(f'{step.variable} ({step.rows})' for step in steps)}",
            f"cost at most {budget:,}",
        )
