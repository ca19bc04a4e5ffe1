"""An unrolled network passes with its variables, and each one's parents, in any order."""

from __future__ import annotations

from typing import Any, TypedDict

import numpy as np

from grader.api import Expected, Wrong, check, show
from grader.api.pictures import Diagram, Edge, Mark, Node, Picture
from test_cases.tracking.arrays import TOLERANCE, read
from test_cases.tracking.scenes import Network

Timed = tuple[str, int]
Unrolled = dict[Timed, tuple[list[Timed], Any]]


class Stored(TypedDict):
    name: str
    time: int
    parents: list[Timed]
    table: list[Any]


class Unrolling(Network):
    steps: int
    nodes: Expected[list[Stored]]

    def right(self) -> Unrolled:
        return {(x["name"], x["time"]): (x["parents"], x["table"]) for x in self.nodes}

    def pictures(self, answer: Unrolled | None) -> list[Picture]:
        right = self.right()
        sides = {"Expected": right}
        if answer is not None:
            sides = {"Yours": answer, **sides}
        pictures: list[Picture] = []
        for title, network in sides.items():
            marks: list[Mark] = []
            for child, (parents, _) in network.items():
                marks.append(Node(child, text=f"{child[0]} {child[1]}"))
                for parent in parents:
                    good = child in right and parent in right[child][0]
                    marks.append(Edge(parent, child, style="plain" if good else "bad"))
            pictures.append(Diagram(title, marks=marks))
        return pictures


@check(function="networks.unroll", what="your network")
def unroll(case: Unrolling, yours: Unrolled) -> None:
    right = case.right()
    times = f"State variables run from time 0 to {case.steps}, and sensors from 1."
    if missing := [variable for variable in right if variable not in yours]:
        raise Wrong("missing_variable", f"your network lacks {missing[0]}.", hint=times)
    if extra := [variable for variable in yours if variable not in right]:
        raise Wrong("extra_variable", f"your network should not have {extra[0]}.", hint=times)
    for variable, (parents, stored) in right.items():
        given, table = yours[variable]
        if sorted(given) != sorted(parents):
            raise Wrong(
                "wrong_parents",
                f"{variable} has the wrong parents.",
                yours=show(given),
                expected=show(parents),
                hint="A parent's offset counts from its child's time.",
            )
        wanted = np.transpose(stored, [*map(parents.index, given), len(parents)])
        found = read(table, wanted.shape, f"the table of {variable}")
        if len(wrong := np.argwhere(~(np.abs(found - wanted) <= TOLERANCE))):
            at = tuple(wrong[0])
            raise Wrong(
                "wrong_table",
                f"entry {wrong[0].tolist()} in the table of {variable} is {found[at]:.7g}, "
                f"but should be {wanted[at]:.7g}.",
                hint=f"The table's axes must follow the order of your parents, {given}.",
            )
