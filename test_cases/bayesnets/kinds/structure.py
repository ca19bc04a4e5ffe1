"""Kinds about independence and a network's shape. Each stores what makes its answer so."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from grader.api import Expected, Wrong, check, conform_each, show
from grader.api.pictures import Node, Picture
from test_cases.bayesnets.pictures import (
    diagram,
    factor_picture,
    factor_text,
    graph_marks,
    graph_text,
    listed,
    path_marks,
)
from test_cases.bayesnets.scenes import Ask, Names, OnGraph, Scene, Stored
from worlds.bayesnet import Graph
from worlds.factor import read_factor


class Independent(Scene):
    joint: Stored
    asks: list[Ask]
    witnesses: Expected[list[str]]  # empty where they are independent

    def drawing(self) -> str:
        return factor_text(read_factor(self.joint), "The joint")

    def pictures(self, answer: object) -> list[Picture]:
        return [factor_picture("The joint", read_factor(self.joint))]


@check(function="tables.independent", driver="drivers.independent")
def independent(case: Independent, answer: object) -> None:
    calls = [f"independent(joint, {xs}, {ys}, {zs})" for xs, ys, zs in case.asks]
    for call, yours, witness in zip(calls, conform_each(answer, bool, calls), case.witnesses):
        if yours and witness:
            raise Wrong("missed_dependence", f"{call} returned True, but {witness}.")
        if not yours and not witness:
            raise Wrong(
                "false_dependence",
                f"{call} returned False, but P(x, y | z) = P(x | z) P(y | z) in every row.",
                hint="Do you condition on `given`, and allow for rounding in floats?",
            )


class Size(OnGraph):
    size: Expected[int]

    def drawing(self) -> str:
        sizes = listed(f"{x} {len(values)}" for x, values in self.graph.domains.items())
        return f"{graph_text(self.graph)}\nValues: {sizes}"

    def pictures(self, answer: object) -> list[Picture]:
        notes = [Node(x, note=f"{len(values)} values") for x, values in self.graph.domains.items()]
        return [diagram("The network", graph_marks(self.graph) + notes)]


@check(function="networks.size", what="your size")
def size(case: Size, answer: int) -> None:
    if answer != case.size:
        reason = "too_many" if answer > case.size else "too_few"
        message = "you miscount the numbers that are free to choose."
        raise Wrong(reason, message, show(answer), show(case.size))


class Parents(Scene):
    joint: Stored
    order: Names
    choices: Expected[dict[str, list[Names]]]  # every right set of parents

    def read(self, yours: dict[str, set[str]]) -> dict[str, set[str]]:
        order = self.order
        if yours.keys() != set(order):
            message = "your dict needs a key for each variable, even one with no parents."
            raise Wrong("wrong_variables", message, listed(yours), listed(order))
        for place, variable in enumerate(order):
            if late := sorted(yours[variable] - set(order[:place])):
                message = f"{show(late[0])} is not before {variable}, so it cannot be its parent."
                raise Wrong("not_earlier", message)
        return {variable: yours[variable] for variable in order}

    def drawing(self) -> str:
        return f"{factor_text(read_factor(self.joint), 'The joint')}\nOrder: {listed(self.order)}"

    def appendix(self) -> list[Picture]:
        return [factor_picture("The joint", read_factor(self.joint))]

    def pictures(self, answer: dict[str, set[str]] | None) -> list[Picture]:
        right = {x: choices[0] for x, choices in self.choices.items()}
        graphs: dict[str, Mapping[str, Any]] = {"A right network": right}
        if answer is not None:
            graphs = {"Your network": {x: sorted(p) for x, p in self.read(answer).items()}} | graphs
        return [diagram(title, graph_marks(Graph(parents))) for title, parents in graphs.items()]


@check(function="networks.choose_parents", what="your parents")
def parents(case: Parents, answer: dict[str, set[str]]) -> None:
    for variable, yours in case.read(answer).items():
        choices = [set(choice) for choice in case.choices[variable]]
        if yours in choices:
            continue
        sides = listed(sorted(yours)), "; or ".join(listed(sorted(x)) for x in choices)
        if enough := [choice for choice in choices if choice < yours]:
            message = f"{variable} does not need the parent {min(yours - enough[0])}."
            raise Wrong("spare_parent", message, *sides)
        message = f"given your parents for it, {variable} still depends on an earlier variable."
        raise Wrong("missing_parent", message, *sides)


class Polytree(Scene):
    graphs: list[dict[str, Names]]
    loops: Expected[list[Names]]  # empty for a polytree
    shown = 0

    def drawing(self) -> str:
        return graph_text(Graph(self.graphs[self.shown]))

    def pictures(self, answer: object) -> list[Picture]:
        graph = Graph(self.graphs[self.shown])
        loop = path_marks(graph, self.loops[self.shown], "bad", "a loop")
        return [diagram("No polytree" if loop else "A polytree", graph_marks(graph) + loop)]


@check(function="separation.is_polytree", driver="drivers.polytree")
def polytree(case: Polytree, answer: object) -> None:
    answers = conform_each(answer, bool, ["is_polytree(graph)"] * len(case.loops))
    for number, (yours, loop) in enumerate(zip(answers, case.loops)):
        if yours == bool(loop):
            case.shown = number
            if loop:
                message = f"you call this a polytree, but {' - '.join(loop)} is a loop."
                raise Wrong("missed_loop", message)
            raise Wrong("false_loop", "you say that this is no polytree, but it has no loop.")


class Blanket(OnGraph):
    blankets: Expected[dict[str, Names]]
    shown = ""

    def read(self, answer: object) -> dict[str, set[str]]:
        calls = [f"your blanket of {variable}" for variable in self.graph.variables]
        return dict(zip(self.graph.variables, conform_each(answer, set[str], calls)))

    def expect(self, answer: object) -> dict[str, Any]:
        return {"blankets": {x: sorted(blanket) for x, blanket in self.read(answer).items()}}

    def pictures(self, answer: object) -> list[Picture]:
        blankets = self.blankets
        variable = self.shown or max(blankets, key=lambda x: len(blankets[x]))
        marks = graph_marks(self.graph, asked=[variable])
        marks += [Node(x, style="expected", label="its blanket") for x in blankets[variable]]
        return [diagram(f"The Markov blanket of {variable}", marks)]


@check(function="gibbs.markov_blanket", driver="drivers.blanket")
def blanket(case: Blanket, answer: object) -> None:
    for variable, yours in case.read(answer).items():
        if yours == (expected := set(case.blankets[variable])):
            continue
        case.shown, sides = variable, (listed(sorted(yours)), listed(sorted(expected)))
        if missing := expected - yours:
            message = f"your blanket of {variable} lacks {min(missing)}."
            raise Wrong("blanket_too_small", message, *sides)
        message = f"{min(yours - expected)} is not in the blanket of {variable}."
        raise Wrong("holds_itself" if variable in yours else "blanket_too_big", message, *sides)
