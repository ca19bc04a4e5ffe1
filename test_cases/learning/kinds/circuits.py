"""Threshold circuits (q5). A network is run on every input, so any weights that work pass."""

from collections.abc import Callable
from itertools import product
from typing import Annotated, Any, Literal

from grader.api import Count, Rule, Wrong, check, conform, show
from grader.api.pictures import Diagram, Edge, Node, Picture, Table
from test_cases.learning.common import LARGEST, Call
from worlds.learners import Network, run_network

Row = tuple[int, ...]
MOST_UNITS = 200
GATES: dict[str, Callable[[Row], bool]] = {
    "and": all,
    "or": any,
    "nand": lambda row: not all(row),
    "nor": lambda row: not any(row),
    "majority": lambda row: row.count(1) > row.count(0),
}


class Circuit(Call):
    n: Annotated[Count, Rule(maximum=10)]

    def prepare(self) -> None:
        self.rows = list(product((0, 1), repeat=self.n))
        self.most_units = MOST_UNITS

    def wanted(self, row: Row) -> int:
        raise NotImplementedError

    def layers(self, answer: object) -> Network:
        return list(conform(answer, list[list[tuple[list[float], float]]], "your network"))

    def read(self, answer: object) -> Network:
        network, below = self.layers(answer), self.n
        if not network or len(network[-1]) != 1:
            raise Wrong("output_count", "the last layer of your network must have just one unit.")
        if (count := sum(map(len, network))) > self.most_units or len(network) > MOST_UNITS:
            yours = f"{count} units in {len(network)} layers"
            due = f"at most {self.most_units}"
            raise Wrong("too_many_units", "your network is too large.", yours, due)
        for depth, layer in enumerate(network):
            for place, (weights, _) in enumerate(layer):
                name = f"unit {place} of layer {depth}"
                if len(weights) != below:
                    message = f"{name} has {len(weights)} weights for its {below} inputs."
                    raise Wrong("weight_count", message)
                if any(abs(weight) > LARGEST for weight in weights):
                    raise Wrong("huge", f"{name} has a weight too large to add up.")
            below = len(layer)
        return network

    def drawing(self) -> str:
        return f"{self.function.partition('.')[2]}({', '.join(map(show, self.given()[1]))})"

    def pictures(self, answer: object) -> list[Picture]:
        network = self.read(answer)
        marks: list[Any] = [Node((0, i), text=f"x{i}", shape="square") for i in range(self.n)]
        for depth, layer in enumerate(network, 1):
            for place, (weights, threshold) in enumerate(layer):
                marks.append(Node((depth, place), text=f"≥{threshold:g}"))
                joined = [(i, weight) for i, weight in enumerate(weights) if weight]
                marks += [Edge((depth - 1, i), (depth, place), f"{w:g}") for i, w in joined]
        table = [[*row, *run_network(network, row)[-1], self.wanted(row)] for row in self.rows[:32]]
        styles: Any = {number: "bad" for number, row in enumerate(table) if row[-1] != row[-2]}
        header = [*(f"x{i}" for i in range(self.n)), "yours", "wanted"]
        caption = f"{len(table)} of {len(self.rows)} rows"
        return [
            Diagram("Your network", marks=marks),
            Table("Truth table", header, table, styles=styles, caption=caption),
        ]


def check_every_row(case: Circuit, answer: object) -> None:
    network = case.read(answer)
    wrong = [row for row in case.rows if run_network(network, row)[-1] != [case.wanted(row)]]
    if not wrong:
        return
    row, due = wrong[0], case.wanted(wrong[0])
    *inner, _ = run_network(network, row)
    weights, threshold = network[-1][0]
    total = sum(weight * bit for weight, bit in zip(weights, inner[-1] if inner else row))
    path = "".join(f"layer {depth} gives {show(bits)}; " for depth, bits in enumerate(inner[:3]))
    raise Wrong(
        "inverted" if wrong == case.rows else "silent" if due else "fires",
        f"on the inputs {row} you give {1 - due}, not {due}. "
        f"Wrong rows: {len(wrong)} of {len(case.rows)}.",
        yours=f"{path}the output unit sums to {total:g} against a threshold of {threshold:g}",
        expected="a sum that reaches the threshold" if due else "a sum below the threshold",
    )


class Gate(Circuit):
    name: Annotated[str, Rule(enum=list(GATES))]

    def arguments(self) -> dict[str, Any]:
        return {"name": self.name, "n": self.n}

    def layers(self, answer: object) -> Network:
        return [[conform(answer, tuple[list[float], float], "your unit")]]

    def wanted(self, row: Row) -> int:
        return int(GATES[self.name](row))


class TruthTable(Circuit):
    true_rows: list[tuple[Literal[0, 1], ...]]

    def wanted(self, row: Row) -> int:
        return int(row in self.true_rows)


class Parity(Circuit):
    def prepare(self) -> None:
        super().prepare()
        self.most_units = 2 * self.n + 1

    def wanted(self, row: Row) -> int:
        return sum(row) % 2


@check(function="units.gate")
def gate(case: Gate, answer: object) -> None:
    check_every_row(case, answer)


@check(function="units.network_for")
def truth_table(case: TruthTable, answer: object) -> None:
    check_every_row(case, answer)


@check(function="units.parity_network")
def parity(case: Parity, answer: object) -> None:
    check_every_row(case, answer)
