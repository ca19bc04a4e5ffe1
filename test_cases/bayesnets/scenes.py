"""How networks and factors are written in a case."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Any, TypedDict

from grader.api import Count, Parts, Wrong
from grader.api.pictures import Diagram, Picture
from grader.api.working import times
from test_cases.bayesnets.drivers import graph_of
from test_cases.bayesnets.pictures import (
    diagram,
    graph_marks,
    graph_text,
    listed,
    point_out,
    probability_text,
    stated,
    what_text_omits,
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
    _message = ""

    def __init_subclass__(cls) -> None:
        """The pictures of every finished kind follow its message."""
        if "check" not in vars(cls):
            return
        check, pictures = cls.check, cls.pictures

        def noting(self: Scene, answer: object) -> float | None:
            try:
                return check(self, answer)
            except Wrong as wrong:
                self._message = wrong.message
                raise

        def following(self: Scene, answer: object) -> list[Picture]:
            drawn = [*pictures(self, answer), *self.appendix()]
            for picture in drawn:
                if isinstance(picture, Diagram):
                    point_out(picture, self._message)
            return drawn

        cls.check, cls.pictures = noting, following  # type: ignore[assignment, method-assign]

    def appendix(self) -> Sequence[Picture]:
        """What the drawing has no room for."""
        return []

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
        return "\n".join([graph_text(self.graph), *notes])

    def appendix(self) -> Sequence[Picture]:
        return what_text_omits(self.graph)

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
        if len(names) < 2:
            return "".join(names)
        return f"{self.entries(variables, values)}\nThat is {times(*names)}"
