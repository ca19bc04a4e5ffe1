"""Kinds for beliefs and look-ahead in a POMDP."""

from typing import TypedDict

from grader.api import (
    Expected,
    Parts,
    World,
    Wrong,
    best_of,
    check,
    conform,
    expect_best,
    expect_close,
    expect_distribution,
    served,
)
from grader.api.differences import compared, tabled
from grader.api.pictures import (
    Bars,
    Diagram,
    Edge,
    Frame,
    Mark,
    Node,
    Picture,
    Plot,
    Table,
    compare,
)
from grader.api.text import listed
from grader.api.working import dot, group, plus, term, times
from test_cases.decisions.drivers import situation_of
from test_cases.decisions.kinds.answers import Numbers, expect_keys


class Effects(TypedDict):
    transition: list[list[float]]
    sensor: list[list[float]]
    reward: list[float]


class Model(TypedDict):
    states: list[str]
    percepts: list[str]
    discount: float
    actions: dict[str, Effects]


class Situation(Parts):
    input_pomdp: Model
    input_belief: list[float]
    backwards: bool = False  # whether the belief's dict lists the last state first

    def prepare(self) -> None:
        self.pomdp, self.belief = situation_of(self.inputs())

    def model(self, action: str) -> list[str]:
        pomdp = self.pomdp
        heads = f"to {'/'.join(pomdp.states)}", f"{'/'.join(pomdp.percepts)} on arriving"
        lines = [f"{action:13} reward   {heads[0]:24} {heads[1]}"]
        for state in pomdp.states:
            moves, senses = (
                " ".join(f"{p:<5g}" for p in table[action][state].values())
                for table in (pomdp.transition, pomdp.sensor)
            )
            lines.append(f"  {state:11} {pomdp.reward[action][state]:6g}   {moves:24} {senses}")
        return lines


class Step(Situation):
    action: str
    percept: str
    reward: Expected[float]
    percepts: Expected[Numbers]
    expected_belief: Expected[Numbers]

    def expect(self, answer: tuple[object, ...]) -> dict[str, object]:
        return dict(zip(("reward", "percepts", "belief"), answer))

    def arrival(self, state: str, percept: str) -> str:
        """The chance of arriving in the state, and of receiving the percept there."""
        moves = [self.pomdp.transition[self.action][before][state] for before in self.belief]
        sensed = self.pomdp.sensor[self.action][state][percept]
        return times(dot(self.belief.values(), moves), sensed)

    def working(self, path: tuple[str, ...]) -> str:
        terms = f"{self.arrival(path[0], self.percept)} / {term(self.percepts[self.percept])}"
        return f"{terms}\nThe divisor is the chance of {self.percept}."

    def drawing(self) -> str:
        return "\n".join([*self.model(self.action), f"Belief: {listed(self.belief)}."])

    def pictures(self, answer: tuple[object, ...] | None) -> list[Picture]:
        percepts, belief = conform(answer[1:], list[Numbers]) if answer else (None, None)
        title = f"The belief after {self.action} and {self.percept}"
        after = compare(title, belief, self.expected_belief, y_label="probability")
        after.marks = [Bars(self.belief, style="muted", label="before"), *after.marks]
        reward = {"reward": conform(answer[0], float)} if answer else None
        return [
            *tabled("The expected reward", reward, {"reward": self.reward}),
            *compared("The percepts", percepts, self.percepts, y_label="probability"),
            after,
            *tabled(f"{title}, in figures", belief, self.expected_belief),
        ]


@check(driver="drivers.update")
def update(case: Step, answer: tuple[object, object, object]) -> None:
    (reward, percepts, belief), action = answer, case.action
    terms = plus(times(p, case.pomdp.reward[action][s]) for s, p in case.belief.items())
    what = f"expected_reward of {action}"
    expect_close(reward, case.reward, what, reason="expected_reward", working=terms)
    expect_distribution(
        percepts,
        case.percepts,
        "percept_chances(...)",
        reason="chances",
        when=f"after {action}, ",
        working=lambda path: plus(case.arrival(state, path[0]) for state in case.pomdp.states),
    )
    expect_distribution(
        belief,
        case.expected_belief,
        "update(...)",
        reason="update",
        when=f"after {action} and {case.percept}, ",
        working=case.working,
    )


class Search(Situation):
    depth: int
    stakes: list[float] | None = None

    def drawing(self) -> str:
        lines = [line for action in self.pomdp.actions for line in self.model(action)]
        facts = (
            f"Belief: {listed(self.belief)}. Depth {self.depth}, discount {self.pomdp.discount:g}"
        )
        facts += f", stakes {self.stakes}." if self.stakes else "; evaluate gives 0."
        return "\n".join([*lines, facts])


class Branch(TypedDict):
    value: float
    reward: float
    percepts: dict[str, tuple[float, float]]  # the probability of each, and its belief's value


class Tree(Search):
    actions: Expected[dict[str, Branch]]

    def values(self) -> Numbers:
        return {action: node["value"] for action, node in self.actions.items()}

    def pictures(self, answer: Numbers | None) -> list[Picture]:
        values = self.values()
        marks: list[Mark] = [Node(0, text="", note=f"{max(values.values()):.4g}", shape="up")]
        for action, node in self.actions.items():
            marks += [Edge(0, action, action), Node(action, text="", note=f"{node['value']:.4g}")]
            for percept, (p, value) in node["percepts"].items():
                marks += [
                    Edge(action, (action, percept), f"{percept} {p:.2g}"),
                    Node((action, percept), text="", note=f"{value:.4g}", shape="up"),
                ]
        marks += [Node(action, style="good", label="best action") for action in best_of(values)]
        caption = "Triangles are beliefs, where the rover chooses. At circles, chance does."
        tree = Diagram(
            "The top of the look-ahead tree", layout="tree", marks=marks, caption=caption
        )
        return [tree, *compared("The actions", answer, values, y_label="value")]


@check(driver="drivers.look_ahead", what="your action values")
def look_ahead(case: Tree, answer: Numbers) -> None:
    expect_keys(answer, case.values())
    for action, node in case.actions.items():
        future = group(f"{times(*pair)} if {name}" for name, pair in node["percepts"].items())
        working = plus([node["reward"], times(case.pomdp.discount, future)])
        what = f"action_values for {action}"
        expect_close(answer[action], node["value"], what, reason="action_values", working=working)


class Turn(TypedDict):
    belief: list[float]
    values: Numbers
    percepts: dict[str, str]


@check(driver="drivers.operate", rank=1)
class Operate(Search):
    """A case stores each turn that a right rover can reach, by the actions that lead to it."""

    turns: World[int]
    seed: World[int]
    expected_turns: Expected[dict[str, Turn]]

    def prepare(self) -> None:
        super().prepare()
        self.actions: list[str] = []
        self.percepts: list[str] = []

    def turn(self, number: int) -> Turn | None:
        return self.expected_turns.get(" ".join(self.actions[:number]))

    @served
    def act(self, action: object) -> str | None:
        if not (turn := self.turn(len(self.actions))):
            raise Wrong("overtime", "you acted again after act returned None.")
        chosen = expect_best(action, turn["values"], when=f"on turn {len(self.actions) + 1}, ")
        self.actions.append(chosen)
        if len(self.actions) == self.turns:
            return None
        self.percepts.append(turn["percepts"][chosen])
        return self.percepts[-1]

    def check(self, answer: object) -> None:
        if len(self.actions) < self.turns:
            raise Wrong(
                "left_early",
                f"operate returned after {len(self.actions)} actions, with the shift not yet over.",
                hint="Go on until act returns None.",
            )

    def drawing(self) -> str:
        lines = [super().drawing()]
        if self.percepts:
            steps = [f"{action} ({seen})" for action, seen in zip(self.actions, self.percepts)]
            lines.append(f"So far: {', '.join(steps)}")
        if self.percepts and (turn := self.turn(len(self.actions))):
            lines.append(f"Belief by now: {listed(dict(zip(self.pomdp.states, turn['belief'])))}")
        return "\n".join(lines)

    def pictures(self, answer: object) -> list[Picture]:
        frames, rows = [], []
        steps = zip([*self.actions, ""], [*self.percepts, "", ""])
        for number, (action, percept) in enumerate(steps):
            if turn := self.turn(number):
                belief = Bars(dict(zip(self.pomdp.states, turn["belief"])), style="expected")
                frames.append(Frame(f"Turn {number + 1}", show=[belief]))
                values = [round(value, 3) for value in turn["values"].values()]
                rows.append([number + 1, *values, action, percept])
        if all(frame.show == frames[0].show for frame in frames):
            frames = [Frame("On every turn", show=frame.show) for frame in frames[:1]]
        return [
            Plot("The belief", y_label="probability", y_range=(0, 1), frames=frames),
            Table("Action values", ["turn", *self.pomdp.actions, "you chose", "percept"], rows),
        ]
