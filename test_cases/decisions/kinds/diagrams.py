"""Kinds for decision networks and the value of information."""

from collections.abc import Collection, Mapping
from itertools import product
from textwrap import fill
from typing import TypedDict

from grader.api import (
    Expected,
    Parts,
    Wrong,
    check,
    conform,
    conform_each,
    expect_best,
    expect_close,
    expect_distribution,
)
from grader.api.differences import compared
from grader.api.pictures import Diagram, Edge, Mark, Node, Picture
from grader.api.text import listed
from grader.api.working import plus, term, times
from test_cases.decisions.kinds.answers import Numbers
from worlds.decision_network import Assignment, read_network


class Variable(TypedDict):
    values: list[str]


class Chance(Variable, total=False):
    parents: list[str]
    prior: list[float]
    table: dict[str, list[float]]


class Utility(TypedDict):
    parents: list[str]
    table: Numbers


class Network(TypedDict):
    chance: dict[str, Chance]
    decision: str
    actions: list[str]
    utility: Utility


def stated(evidence: Assignment) -> str:
    return ", ".join(f"{name} = {value}" for name, value in evidence.items()) or "nothing"


def table_text(head: str, rows: Mapping[tuple[str, ...], str]) -> str:
    """Wrapped between rows only, which is what the no-break spaces are for."""
    cells = [f"{' '.join(key)}: {row}" if key else row for key, row in rows.items()]
    text = " | ".join(cell.replace(" ", "\xa0") for cell in cells)
    return fill(f"{head}  {text}", 92, subsequent_indent="    ").replace("\xa0", " ")


class NetworkCase(Parts):
    input_network: Network

    def prepare(self) -> None:
        self.network, inputs = read_network(self.input_network), self.inputs()
        self.known: Assignment = inputs.get("evidence", inputs.get("known", {}))

    def tables(self) -> list[str]:
        lines, utility = [], self.network.utility
        for name, node in self.network.chance.items():
            given = f" | {', '.join(node.parents)}" if node.parents else ""
            rows = {
                key: " ".join(f"{p:g}" for p in row.values()) for key, row in node.table.items()
            }
            lines.append(table_text(f"P({name} = {'/'.join(node.values)}{given})", rows))
        worth = {key: f"{u:g}" for key, u in utility.table.items()}
        return [*lines, table_text(f"U({', '.join(utility.parents)})", worth)]

    def drawing(self) -> str:
        return "\n".join([*self.tables(), f"Known: {stated(self.known)}"])

    def diagram(self, asked: Collection[str] = ()) -> Diagram:
        network = self.network
        marks: list[Mark] = [
            Node(network.decision, shape="square", style="a", label="decision"),
            Node("U", shape="diamond", style="good", label="utility"),
        ]
        for name, node in network.chance.items():
            marks += [Node(name), *(Edge(parent, name) for parent in node.parents)]
        marks += [Edge(parent, "U") for parent in network.utility.parents]
        marks += [Node(name, style="active", label="asked about") for name in asked]
        marks += [Node(n, note=value, style="c", label="known") for n, value in self.known.items()]
        return Diagram("The decision network", layout="down", marks=marks)


class Query(NetworkCase):
    names: tuple[str, ...]
    known: Assignment
    chances: Expected[Numbers]

    def expect(self, answer: object) -> dict[str, Numbers]:
        chances = conform(answer, dict[tuple[str, ...], float])
        return {"chances": {" ".join(key): p for key, p in chances.items()}}

    def pictures(self, answer: object) -> list[Picture]:
        yours = None if answer is None else self.expect(answer)["chances"]
        bars = compared(", ".join(self.names), yours, self.chances, y_label="probability")
        return [self.diagram(self.names), *bars]


@check(driver="drivers.posterior")
def posterior(case: Query, answer: object) -> None:
    values = {name: node.values for name, node in case.network.chance.items()}
    values[case.network.decision] = case.network.actions
    keys = product(*(values[name] for name in case.names))
    right = {key: case.chances.get(" ".join(key), 0) for key in keys}
    when = f"for {', '.join(case.names)}, "
    expect_distribution(answer, right, "posterior(...)", reason="posterior", when=when)


class Decision(NetworkCase):
    evidence: Assignment
    earlier: Assignment | None = None  # other evidence, with which best_action is called first
    utilities: Expected[Numbers]
    working: Expected[dict[str, str]]

    def drawing(self) -> str:
        first = "" if self.earlier is None else f"\nCalled before, knowing: {stated(self.earlier)}"
        return super().drawing() + first

    def read(self, values: object) -> Numbers:
        calls = [f"action_utility of {action}" for action in self.network.actions]
        return dict(zip(self.network.actions, conform_each(values, float, calls)))

    def pictures(self, answer: tuple[object, object] | None) -> list[Picture]:
        yours = self.read(answer[0]) if answer else None
        bars = compared("The actions", yours, self.utilities, y_label="expected utility")
        return [self.diagram(), *bars]


@check(driver="drivers.decide")
def decide(case: Decision, answer: tuple[object, object]) -> None:
    right = case.utilities
    for action, yours in case.read(answer[0]).items():
        what, working = f"action_utility of {action}", case.working[action]
        expect_close(yours, right[action], what, reason="action_utility", working=working)
    best, utility = conform(answer[1], tuple[str, float], "the result of best_action")
    expect_best(best, right, when=f"knowing {stated(case.known)}, ")
    expect_close(utility, right[best], f"best_action's utility for {best}", reason="best_action")


class Result(TypedDict):
    result: str
    chance: float
    worth: float


class Branch(Result, total=False):
    action: str


class Information(NetworkCase):
    names: tuple[str, ...]
    evidence: Assignment
    value: Expected[float]
    branches: Expected[list[Branch]]
    now: Expected[Numbers | None] = None

    def question(self) -> str:
        return f"vpi of {' and '.join(self.names) or 'nothing'}"

    def outcome(self, branch: Branch) -> str:
        return f"{branch['action']} {branch['worth']:.6g}"

    def drawing(self) -> str:
        now = [f"Best now: {listed(self.now)}"] if self.now else []
        after = [
            f"After {b['result']} ({b['chance']:.6g}): {self.outcome(b)}" for b in self.branches
        ]
        return "\n".join([super().drawing(), *now, *after])

    def pictures(self, answer: object) -> list[Picture]:
        marks: list[Mark] = [Node("root", text="", style="active", label="measurement")]
        for number, branch in enumerate(self.branches):
            marks += [
                Edge("root", number, f"{branch['result']} {branch['chance']:.3g}"),
                Node(number, text="", note=self.outcome(branch), shape="square", style="a"),
            ]
        caption = f"The {self.question()} is {self.value:.6g}."
        if self.now:
            caption += f" Without it, the best is {listed(self.now)}."
        tree = Diagram("What you may learn", layout="tree", marks=marks, caption=caption)
        return [self.diagram(self.names), tree]


@check(driver="drivers.vpi", what="your vpi")
def vpi(case: Information, answer: float) -> None:
    working = plus(times(branch["chance"], branch["worth"]) for branch in case.branches)
    working += "".join(f" - {term(u)}" for u in (case.now or {}).values())
    if answer < -1e-6:
        message = f"your {case.question()} is negative, but information can always be ignored."
        raise Wrong("negative", message, f"{answer:.6g}", f"{case.value:.6g} = {working}")
    function = case.question().split()[0]
    expect_close(answer, case.value, case.question(), reason=function, working=working)


class InformationAfter(Information):
    def question(self) -> str:
        return "vpi_after for {1} after {0}".format(*self.names)

    def outcome(self, branch: Branch) -> str:
        return f"VPI({self.names[1]}) {branch['worth']:.6g}"


@check(driver="drivers.vpi_after", what="your vpi_after")
def vpi_after(case: InformationAfter, answer: float) -> None:
    vpi(case, answer)
