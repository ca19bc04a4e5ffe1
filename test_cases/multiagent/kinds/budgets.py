"""Search within a budget of evaluations (q6). The judge holds the evaluations and counts them."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import blake2b
from typing import Annotated

from grader.api import Count, Expected, Parts, Rule, World, Wrong, check, close, conform, served
from grader.api.pictures import Bars, Diagram, Node, Picture, Plot, Style, Table
from grader.api.text import number
from test_cases.multiagent.answers import check_action, check_second_search, listing
from test_cases.multiagent.drivers import make_tree
from test_cases.multiagent.pictures import WHOLE, node_id, outline, skeleton

Report = tuple[int, float, str | None]
FADE = 0.65  # a move changes the evaluation this much less than the move before
MAX_REFUSALS = 200


class Drift:
    """Evaluations for an endless tree: each is its parent's plus a secret, seeded step.

    So, as in real games, a shallow search is a good guess at a deeper one.
    """

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.known = {"": 0.0, "/": 0.0}

    def __call__(self, name: str) -> float:
        if name not in self.known:
            digest = blake2b(f"{self.seed}{name}".encode(errors="replace"), digest_size=4).digest()
            step = (int.from_bytes(digest, "big") / 2**31 - 1) * 1000 * FADE ** (len(name) - 2)
            self.known[name] = round(self(name[:-1]) + step, 2)
        return self.known[name]


@check(driver="drivers.budgeted_search", what="your (depth, value, action)")
class BudgetedSearch(Parts):
    """An endless tree, with `branching` and `seed`; or one that is listed, with `evaluation`."""

    agents: Count
    max_depth: Count
    branching: Annotated[Count, Rule(maximum=8)] | None = None
    start: str = ""
    moves: dict[str, dict[str, str]] | None = None
    won: Sequence[str] = ()
    lost: Sequence[str] = ()
    twice: bool = False  # shows what a search keeps from one call to the next
    budget: World[Count]
    seed: World[int | None] = None
    evaluation: World[dict[str, float] | None] = None
    # Of each action at depth 1, 2, ... as far as any search could get on this budget.
    values: Expected[list[dict[str, float]]]
    at_least: Expected[Count]  # the depth that the budget covers without any pruning

    def prepare(self) -> None:
        is_listed = bool(self.start and self.moves)
        if is_listed == bool(self.branching) or (self.seed is None) == (self.evaluation is None):
            raise ValueError("give either branching or start and moves, and a seed or evaluation")
        self.tree = make_tree(self.inputs())
        self.worth = (self.evaluation or {}).__getitem__ if self.seed is None else Drift(self.seed)
        self.evaluated: list[str] = []
        self.refusals = 0
        self.second: Report | None = None
        self.rank = int(not is_listed)  # type: ignore[misc]  # a listed tree can be drawn

    @served
    def evaluate(self, name: str) -> float | None:
        """None once the budget is spent."""
        if self.evaluation is not None:
            if name not in self.evaluation:
                raise Wrong("unknown_state", "you evaluated a state that is not in this game.")
        elif len(name) - 1 > self.max_depth * self.agents:
            raise Wrong("too_deep", f"you searched past max_depth, which is {self.max_depth}.")
        if len(self.evaluated) < self.budget:
            self.evaluated.append(name)
            return float(self.worth(name))
        self.refusals += 1
        if self.refusals > MAX_REFUSALS:
            raise Wrong(
                "ignores_budget",
                f"you kept searching, though evaluate raised OutOfBudget {MAX_REFUSALS} times.",
                hint="Let the exception end the whole search at that depth.",
            )
        return None

    @served
    def again(self, answer: object) -> None:
        self.second = conform(answer, Report, "your (depth, value, action)")

    def check(self, answer: Report) -> float:
        depth, value, action = answer
        if self.twice and not self.second:
            raise Wrong("incomplete", "the searches did not all finish.")
        if not 1 <= depth <= self.max_depth:
            raise Wrong("depth_out_of_range", f"your depth is {depth}, not 1 to {self.max_depth}.")
        matches = [d for d, row in enumerate(self.values, 1) if close(value, max(row.values()))]
        hint = "Answer from the last search that finished, with that search's own depth."
        if matches and depth not in matches:
            hint = f"Your value is the right one for depth {matches[0]}. {hint}"
        if depth > len(self.values):
            raise Wrong(
                "unfinished_depth",
                f"you report depth {depth}, which no search can finish in {self.budget} "
                "evaluations.",
                hint=hint,
            )
        values = self.values[depth - 1]
        best = max(values.values())
        if depth not in matches:
            raise Wrong(
                "wrong_depth" if matches else "wrong_value",
                f"you report depth {depth}, but your value is not minimax's at that depth.",
                yours=number(value),
                expected=f"{number(best)}, the largest of: {listing(values)}",
                hint=f"{hint} What you remember may order the moves, but not stand in for them.",
            )
        check_action(action, values, best, f"at depth {depth}")
        if depth < self.at_least:
            raise Wrong(
                "gave_up_early",
                f"you stopped at depth {depth}, having used {len(self.evaluated)} evaluations.",
                yours=f"depth {depth}",
                expected=f"at least depth {self.at_least}: {self.budget} evaluations cover it "
                "unpruned",
                hint="Go on until the budget is spent or max_depth itself is finished.",
            )
        if self.second:
            check_second_search(self.second[1], best)
        return depth

    def drawing(self) -> str:
        facts = f"{self.agents} agents, max_depth {self.max_depth}, budget {self.budget}"
        if self.evaluation is None:
            return f"An endless tree with {self.branching} actions a turn; {facts}."
        return f"{facts}:\n{outline(self.tree.root, self.max_depth * self.agents, self.evaluation)}"

    def pictures(self, answer: Report | None) -> list[Picture]:
        rows = [
            ["expected", str(depth), number(max(values.values())), listing(values)]
            for depth, values in enumerate(self.values, 1)
        ]
        if answer is not None:
            depth, value, action = answer
            rows.insert(0, ["yours", str(depth), number(value), str(action)])
        styles: dict[int, Style] = {answer[0]: "expected", 0: "yours"} if answer else {}
        table = Table("Answers by depth", ["", "Depth", "Value", "Actions"], rows, styles=styles)
        if self.evaluation is not None:
            states = list(self.tree.states(self.max_depth))
            marks = skeleton(states, self.max_depth * self.agents, "down")
            marks += [
                Node(node_id(s.path), note=number(self.evaluation.get(s.name, 0))) for s in states
            ]
            caption = "Each number is what evaluate gives for that state."
            return [table, Diagram(WHOLE, caption=caption, layout="tree", marks=marks)]
        moves = [len(name) - 1 for name in self.evaluated]
        spent = Bars(
            {f"{count / self.agents:.3g}": moves.count(count) for count in sorted({*moves})}
        )
        title = "Where your budget went"
        return [Plot(title, marks=[spent], x_label="rounds ahead", y_label="evaluations"), table]
