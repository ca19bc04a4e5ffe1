"""Searches of small game trees (q2 to q4).

The judge never searches a tree. It asks the student's function about every state, and checks each
answer against the answers one move further on. If they all agree, they are all right; if not, the
deepest that disagrees is where the student's search first goes wrong.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from grader.api import Count, Expected, Parts, World, Wrong, check, close, conform, served
from grader.api.pictures import Diagram, Edge, Frame, Node, Picture, Style
from grader.api.text import number
from test_cases.multiagent.answers import Choice, check_action, check_second_search, listing, mover
from test_cases.multiagent.drivers import chances_in, make_tree
from test_cases.multiagent.pictures import WHOLE, node_id, outline, skeleton
from worlds.game import FORAGER
from worlds.game_tree import Path, TreeState

# Of each state but the root: the answer, and the first state that it should not have evaluated.
Searches = list[tuple[object, tuple[str, ...] | None]]
DEPTH_HINT = "depth counts whole rounds: it falls by 1 only when the turn returns to the forager."


@check
class MinimaxTree(Parts):
    driver = "drivers.tree_search"
    what = "the searches"
    with_chances: ClassVar[bool] = False
    agents: Count
    depth: Count
    start: str
    moves: dict[str, dict[str, str]]
    won: Sequence[str] = ()
    lost: Sequence[str] = ()
    twice: bool = False  # shows what a search keeps from one call to the next
    evaluation: World[dict[str, float]]
    chasers_act: World[bool] = False  # whether None is refused as a chaser's action
    expected_action: Expected[str]
    expected_value: Expected[float | None] = None
    generated: Expected[list[str] | None] = None  # by a search in the listed order

    def prepare(self) -> None:
        self.tree = make_tree(self.inputs())
        self.horizon = self.depth * self.agents
        self.states = {state.path: state for state in self.tree.states(self.depth)}
        if self.tree.root.is_over:
            raise ValueError(f"the game is over at its start, {self.tree.root}")
        for state in filter(self.stops_at, self.states.values()):
            if state.name not in self.evaluation:
                raise ValueError(f"the search stops at {state}, which has no evaluation")
        self.evaluated: dict[Path, None] = {}  # by the search from the root, in order
        self.at_root: Choice | None = None
        self.second: Choice | None = None
        self.values: dict[Path, float] = {}  # the student's, once they are known to be right
        self.focus = self.tree.root  # where the answer went wrong
        self.disputed: tuple[float, float] | None = None  # the given and the right value there
        self.needless: Path | None = None  # the first state that pruning should have skipped
        self.grounds: dict[Path, str] = {}  # the states that show why, and what is said of each

    def stops_at(self, state: TreeState) -> bool:
        return state.is_over or len(state.path) == self.horizon

    @served
    def evaluate(self, path: tuple[str, ...]) -> float:
        if path not in self.states:
            raise Wrong(
                "too_deep",
                f"your search of depth {self.depth} evaluated a state that lies too far ahead.",
                yours=f"{len(path)} moves ahead ({', '.join(path[:20])})",
                expected=f"at most {self.horizon}: {self.depth} for each of the agents",
                hint=DEPTH_HINT,
            )
        if self.at_root is None:
            self.evaluated.setdefault(path)
        return float(self.evaluation.get(self.states[path].name, 0))

    @served
    def commit(self, answer: object) -> Mapping[str, float]:
        """The evaluations are given away only in return for the answer at the root."""
        if self.at_root is None:
            self.at_root = conform(answer, Choice, "your (value, action)")
        return self.evaluation

    @served
    def again(self, answer: object) -> None:
        self.second = conform(answer, Choice, "your (value, action)")

    def check(self, others: Searches) -> None:
        if (
            not self.at_root
            or len(others) != len(self.states) - 1
            or (self.twice and not self.second)
        ):
            raise Wrong("incomplete", "the searches did not all finish.")
        if not self.evaluated:
            raise Wrong(
                "evaluate_unused",
                "your search never called the evaluation function that it was given.",
                hint="Use the argument `evaluate`, not the score or a function of your own.",
            )
        early = (path for path in self.evaluated if not self.stops_at(self.states[path]))
        answers = [(self.at_root, next(early, None)), *others]
        for state, (choice, stray) in reversed(list(zip(self.states.values(), answers))):
            self.focus = state
            what = f"your (value, action) at {state}"
            self.check_state(state, conform(choice, Choice, what), stray)
        value = self.values[()]
        for recorded in self.values[(self.expected_action,)], self.expected_value:
            if recorded is not None and not close(value, recorded):
                raise Wrong(
                    "not_as_recorded",
                    f"at {self.tree.root}, your value is not that of the recorded best action.",
                    yours=number(value),
                    expected=f"{number(recorded)}, by {self.expected_action}",
                )
        if self.second:
            check_second_search(self.second[0], value)

    def check_state(self, state: TreeState, choice: Choice, stray: Path | None) -> None:
        value, action = choice
        rounds = self.depth - len(state.path) // self.agents
        where = f"at {state} with depth {rounds}"
        if self.stops_at(state):
            if not close(value, right := self.evaluation[state.name]):
                self.disputed = value, right
                why = "the game is over" if state.is_over else "no rounds are left"
                raise Wrong(
                    "wrong_at_end" if state.is_over else "wrong_at_horizon",
                    f"{where}, {why}, so its value is what evaluate says.",
                    yours=number(value),
                    expected=number(right),
                    hint="Test both reasons to stop before anything else.",
                )
        else:
            where += f" ({mover(state.turn)} to move)"
            children = {way: self.values[(*state.path, way)] for way in state.actions()}
            right, rule = self.one_step(state, children)
            if not close(value, right):
                self.disputed = value, right
                reason, hint = self.likely_cause(state, value, children, stray)
                raise Wrong(
                    reason,
                    f"{where}, your value is wrong, though it is right at every state below.",
                    yours=number(value),
                    expected=f"{number(right)}, {rule}",
                    hint=hint,
                )
            if state.turn == FORAGER or (
                not self.with_chances and (action is not None or self.chasers_act)
            ):
                check_action(action, children, right, where)
        self.values[state.path] = value

    def one_step(self, state: TreeState, children: dict[str, float]) -> tuple[float, str]:
        if state.turn == FORAGER:
            return max(children.values()), f"the largest of: {listing(children)}"
        return min(children.values()), f"the smallest of: {listing(children)}"

    def likely_cause(
        self, state: TreeState, value: float, children: dict[str, float], stray: Path | None
    ) -> tuple[str, str]:
        low, high = min(children.values()), max(children.values())
        if stray is not None and stray not in self.states:
            return "too_deep", f"This search went past the last round. {DEPTH_HINT}"
        if stray is not None:
            return "too_shallow", f"It evaluated {self.states[stray]}, too soon. {DEPTH_HINT}"
        if value > high if state.turn == FORAGER else value < low:
            return "beats_every_action", (
                "No action is that good for the mover. If a starting value stands in for "
                "infinity, use math.inf: evaluations may be of any size."
            )
        if close(value, low if state.turn == FORAGER else high):
            return "wrong_side", (
                "That is the mover's worst action. Does state.turn decide who chooses, with any "
                "number of chasers? Is every action tried that could matter?"
            )
        return "wrong_value", "Is every action tried that could matter, and the best one kept?"

    def expect(self, answer: object) -> dict[str, Any]:
        assert self.at_root is not None
        return {"action": self.at_root[1], "value": self.at_root[0]}

    def drawing(self) -> str:
        chances = self.chances_at if self.with_chances else None
        top = self.states[self.focus.path[:-1]] if self.stops_at(self.focus) else self.focus
        if len(self.states) <= 24:
            top = self.tree.root
        part = f"The part below {top}" if top.path else "The tree"
        return f"{part}, as far as depth {self.depth} reaches from {self.tree.root}:\n" + outline(
            top, self.horizon, self.evaluation, chances
        )

    def chances_at(self, state: TreeState) -> dict[str, float]:
        return chances_in(self.inputs(), state)

    def pictures(self, answer: object) -> list[Picture]:
        states = list(self.states.values())
        marks = skeleton(states, self.horizon, "circle" if self.with_chances else "down")
        leaves = {s.path: self.evaluation[s.name] for s in states if self.stops_at(s)}
        frames = [
            Frame(
                f"evaluate({self.states[path]})",
                add=[Node(node_id(path), note=self.note(path), style="done", label="evaluated")],
                show=self.skippable() if path == self.needless else (),
                opens=path == self.needless,
            )
            for path in self.evaluated
        ]
        if self.at_root is not None:
            value, action = self.at_root
            last: list[Node | Edge] = [Node("/", note=number(value))]
            last += [
                Node(node_id(path), style="muted", label="never evaluated")
                for path in leaves.keys() - self.evaluated.keys()
            ]
            if action in self.tree.root.actions():
                last.append(Edge("/", f"/{action}", style="yours", label="your action"))
            if self.needless is not None:
                last.append(Node(node_id(self.needless), style="bad", label="evaluated needlessly"))
            if self.disputed:
                at, given = node_id(self.focus.path), number(self.disputed[0])
                last.append(Node(at, note=given, style="bad", label="first wrong answer"))
            elif self.values and () not in self.values:
                last.append(Node(node_id(self.focus.path), style="bad", label="first wrong answer"))
            frames.append(Frame(f"You chose {action}, worth {number(value)}", add=last))
        known = {**leaves, **self.values}
        if self.expected_value is not None:
            known[()] = self.expected_value
        if self.disputed:
            known[self.focus.path] = self.disputed[1]
        blanks = "" if len(known) == len(states) else "Checking stopped before the blank states."
        right: list[Node | Edge] = [Node(node_id(at), note=number(known[at])) for at in known]
        right.append(Edge("/", f"/{self.expected_action}", style="expected", label="a best action"))
        return [
            Diagram(
                "Your search", caption=self.caveat(), layout="tree", marks=marks, frames=frames
            ),
            Diagram(
                WHOLE,
                caption=f"With its right values. {blanks}".strip(),
                layout="tree",
                marks=marks,
                frames=[Frame("", add=right)],
            ),
        ]

    def skippable(self) -> list[Node]:
        assert self.needless is not None
        styles: tuple[Style, ...] = ("a", "c", "d")
        marks = [
            Node(node_id(path), style=style, label=f"{self.states[path]}: {words}")
            for (path, words), style in zip(self.grounds.items(), styles)
        ]
        return [*marks, Node(node_id(self.needless), style="bad", label="evaluated needlessly")]

    def caveat(self) -> str:
        """Why the picture's numbers may not be those of the message."""
        root = self.tree.root
        if self.disputed and self.focus.path:
            return (
                f"This is your search from {root}. The {number(self.disputed[0])} at {self.focus} "
                f"is from another call, which started there, so your value at {root} need not "
                "follow from it."
            )
        if self.needless is not None and self.needless != list(self.evaluated)[-1]:
            return (
                f"This is your whole search. It opens at {self.states[self.needless]}, where the "
                "list above stops."
            )
        return ""

    def note(self, path: Path) -> str:
        return number(self.evaluation.get(self.states[path].name, 0))

    def smaller(self) -> Iterator[dict[str, Any]]:
        """The tree with one move fewer, and without what only that move led to."""
        given = self.case.input
        for name, moves in self.moves.items():
            for dropped in moves if len(moves) > 1 and name not in given.get("chances", {}) else ():
                fewer = {**self.moves, name: {a: moves[a] for a in moves if a != dropped}}
                states = make_tree({**given, "moves": fewer}).states(self.depth + 1)
                kept = {state.name for state in states}
                worth = {s: value for s, value in self.evaluation.items() if s in kept}
                fewer = {s: fewer[s] for s in fewer if s in kept}
                yield {"input": {**given, "moves": fewer}, "world": {"evaluation": worth}}
