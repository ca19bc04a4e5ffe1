"""The searches of q2 to q4, on a position of the real maze game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from grader.api import Count, Expected, Parts, best_of, check, close, expect_close
from grader.api.pictures import Arrows, Fill, Picture, Style, Table
from grader.api.text import number
from test_cases.multiagent.answers import Choice, check_action, listing
from test_cases.multiagent.kinds.games import Chasers
from test_cases.multiagent.pictures import board
from test_cases.replays import pieces
from worlds.game import new_game


class Position(Parts):
    layout: str
    depth: Count
    opening: Sequence[str] = ()
    chasers: Chasers | None = None  # for expectimax
    values: Expected[dict[str, float]]  # of each action of the forager

    def prepare(self) -> None:
        self.state = new_game(self.layout).after(self.opening)

    def drawing(self) -> str:
        text = f"{self.state}\nScore {self.state.score}, power {self.state.power}. "
        text += "evaluate gives the score plus the Manhattan distance to each chaser."
        return f"{text}\nchances is worlds.chasers.{self.chasers}." if self.chasers else text

    def pictures(self, answer: Choice | None) -> list[Picture]:
        def grid(title: str, actions: list[Any], style: Style) -> Picture:
            ends = [self.state.result(way).forager for way in actions if way in self.values]
            there = Fill(ends, style=style, label=" or ".join(actions))
            marks = [there, *pieces(self.state), Arrows({self.state.forager: actions}, style=style)]
            return board(title, self.state, marks=marks)

        best, top = best_of(self.values), max(self.values.values())
        boards = [grid("Best actions", best, "expected")]
        rows = [[action, number(worth), ""] for action, worth in self.values.items()]
        styles: dict[Any, Style] = {(n, 1): "good" for n, row in enumerate(rows) if row[0] in best}
        if answer is not None:
            value, action = answer
            if action not in best:
                boards.insert(0, grid("Your action", [str(action)], "yours"))
            if action not in self.values:
                rows.append([str(action), "", ""])
            chosen = [row[0] for row in rows].index(str(action))
            rows[chosen][2] = number(value)
            styles[chosen, 2] = "good" if action in best and close(value, top) else "bad"
        header = ["Action", "Right value", "Your answer"]
        return [*boards, Table(f"At depth {self.depth}", header, rows, styles=styles)]

    def smaller(self) -> Iterator[dict[str, Any]]:
        if self.depth > 1:
            yield {"input": {**self.case.input, "depth": self.depth - 1}, "world": self.case.world}


@check(driver="drivers.maze_search", what="your (value, action)", rank=1)
def maze_search(case: Position, answer: Choice) -> None:
    value, action = answer
    where, best = f"in this position with depth {case.depth}", max(case.values.values())
    expect_close(
        value,
        best,
        f"{where}, your value",
        working=f"the largest of: {listing(case.values)}",
        hint="In a maze, several ways may lead to one position, and a state has a score of its "
        "own. Do you go by evaluate alone, and reuse no value from another depth?",
    )
    check_action(action, case.values, best, where)
