"""Expectimax (q4): on a chaser's turn, the answers one move further on are weighted by chance."""

from __future__ import annotations

from grader.api import check, close
from grader.api.text import number
from test_cases.multiagent.kinds.trees import MinimaxTree
from worlds.game import FORAGER
from worlds.game_tree import Path, TreeState


@check
class ExpectimaxTree(MinimaxTree):
    chances: dict[str, dict[str, float]] | None = None  # equal where none are listed
    with_chances = True

    def one_step(self, state: TreeState, children: dict[str, float]) -> tuple[float, str]:
        if state.turn == FORAGER:
            return super().one_step(state, children)
        chances = self.chances_at(state)
        terms = [f"{number(chances[way])} * {number(children[way])} ({way})" for way in children]
        return sum(chances[way] * children[way] for way in children), f"from {' + '.join(terms)}"

    def likely_cause(
        self, state: TreeState, value: float, children: dict[str, float], stray: Path | None
    ) -> tuple[str, str]:
        if state.turn == FORAGER or stray is not None:
            return super().likely_cause(state, value, children, stray)
        values, right = list(children.values()), self.one_step(state, children)[0]
        suspects = [
            (sum(values) / len(values), "plain_mean", "That is the plain mean. Use the chances."),
            (sum(values), "plain_sum", "That is the plain sum. Weight each value by its chance."),
            (min(values), "minimises", "That is the lowest value alone, but every action counts."),
            (
                max(values),
                "maximises",
                "That is the highest value alone. Does every chaser act by chance?",
            ),
            (right / len(values), "divided_twice", "The chances already add up to 1."),
        ]
        for suspect, reason, hint in suspects:
            if close(value, suspect):
                return reason, hint
        return "wrong_mean", "Weight each action's value by its own chance, and round nothing."
