"""Kinds whose answer is a matrix or a list of weights, with no need to sum to 1."""

from __future__ import annotations

from collections.abc import Sequence

from grader.api import check
from grader.api.working import times
from test_cases.tracking.arrays import Numbers
from test_cases.tracking.drivers import network_of
from test_cases.tracking.scenes import Chain, Evidence, Network, Row


class SecondOrder(Numbers):
    second: list[list[Row]]
    distribution = False

    def place(self, row: int, column: int) -> str:
        n = len(self.second)
        old, new = ("{} then {}".format(*divmod(state, n)) for state in (row, column))
        return f"entry [{row}, {column}], from the pair {old} to the pair {new},"


@check(function="chains.first_order", what="your matrix")
def first_order(case: SecondOrder, answer: object) -> None:
    case.hold(answer)


class Update(Numbers, Chain):
    likelihood: Row
    distribution = False

    def place(self, row: int, column: int) -> str:
        move = f"a move from {self.state(column)} to {self.state(row)}"
        return f"entry [{row}, {column}], for {move},"

    def working(self, row: int, column: int) -> str:
        return times(self.matrix[column, row], self.likelihood[row])


@check(function="filtering.forward_matrix", what="your matrix")
def forward_matrix(case: Update, answer: object) -> None:
    case.hold(answer)


class Weights(Numbers):
    particles: Sequence[object]
    distribution = False

    def place(self, row: int, column: int) -> str:
        return f"the weight of particles[{column}] = {self.particles[column]}"


class ByLikelihood(Weights):
    particles: list[int]
    likelihood: Row

    def working(self, row: int, column: int) -> str:
        return f"likelihood[{self.particles[column]}]"


@check(function="particles.weigh", what="your weights")
def weigh(case: ByLikelihood, answer: object) -> None:
    case.hold(answer)


class ByEvidence(Weights, Network):
    particles: list[list[int]]
    evidence: Evidence

    def working(self, row: int, column: int) -> str:
        network = network_of(self.given())
        values = dict(zip(network.names, self.particles[column])) | self.evidence
        heard = [node for node in network.sensors if node.name in self.evidence]
        places = [(*(values[name] for name, _ in x.parents), values[x.name]) for x in heard]
        entries = [f"{x.name}'s table{list(at)}" for x, at in zip(heard, places)]
        terms = times(*(x.table[at] for x, at in zip(heard, places)))
        return f"{terms}\nThat is {times(*entries)}" if len(heard) > 1 else "".join(entries)


@check(function="joint.weigh", what="your weights")
def joint_weigh(case: ByEvidence, answer: object) -> None:
    case.hold(answer)
