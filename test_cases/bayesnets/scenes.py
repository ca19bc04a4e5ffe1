"""How networks and factors are written in a case."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Any, TypedDict

from grader.api import Count, Parts
from grader.api.pictures import Picture
from grader.api.working import times
from test_cases.bayesnets.drivers import graph_of
from test_cases.bayesnets.pictures import (
    diagram,
    graph_marks,
    graph_text,
    listed,
    probability_text,
    screenful,
    stated,
)
from worlds.bayesnet import Graph, Network, read_network
from worlds.factor import Assignment

Names = list[str]
Ask = tuple[Names, Names, Names]  # are these independent of those, given the third?


class Stored(TypedDict):
    over: Names | dict[str, Names]
    numbers: list[float]


class Family(TypedDict, total=False):
    parents: Names
    values: Names


class YesOrNo(Family):
    p: list[float]


class ManyValued(Family):
    table: list[list[float]]


class Scene(Parts):
    driver = "drivers.call"

    def given(self) -> Any:
        return {"function": self.function, **self.inputs()}


class Drawn(Scene):
    """Shown as its graph, with what is asked and what is observed."""

    @cached_property
    def graph(self) -> Graph:
        return graph_of(self.inputs())

    def drawing(self) -> str:
        notes = [
            f"{key.capitalize()}: {stated(x) if isinstance(x, dict) else listed(x)}"
            for key in ("query", "evidence", "observed", "order", "state", "start")
            if (x := getattr(self, key, None))
        ]
        return "\n".join([graph_text(self.graph), *([screenful(notes)] if notes else [])])

    def network_picture(self) -> Picture:
        observed = getattr(self, "evidence", getattr(self, "observed", ()))
        return diagram("The network", graph_marks(self.graph, observed, getattr(self, "query", ())))


class OnGraph(Drawn):
    input_graph: dict[str, Names]  # each variable's parents
    sizes: dict[str, Count] | None = None


class OnNetwork(Drawn):
    network: dict[str, YesOrNo | ManyValued]

    @cached_property
    def graph(self) -> Network:
        return read_network(self.network)

    def entries(self, variables: Iterable[str], values: Assignment) -> str:
        """What these variables' tables have for the values, as a product."""
        return times(*(self.graph.probability(x, values) for x in variables))

    def product(self, variables: Collection[str], values: Assignment) -> str:
        """The same, and then what each entry is."""
        names = [
            probability_text([f"{x}={values[x]}"], {p: values[p] for p in self.graph.parents[x]})
            for x in variables
        ]
        return f"{self.entries(variables, values)}\nThat is {times(*names)}" if names else ""
