"""`grader play`: walk a gridworld while your Q-learner watches."""

from __future__ import annotations

from random import Random
from typing import Any, cast

from grader.api import Wrong, best_of, conform, show
from grader.api.pictures import Arrows, Burst, Heat, Mark, Picture
from grader.api.play import ARROWS, Game
from test_cases.reinforcement.pictures import meadow
from test_cases.scenery import forager
from worlds.gridworld import DONE, EXIT, Gridworld
from worlds.learner_seat import ALPHA, DISCOUNT, EPSILON, LearnerSeat
from worlds.maze import Cell

GRIDS = {
    "garden": "_ _ _ _ 10\n_ # # _ -10\n_ _ _ _ _\nS _ # _ 2",
    "riverbank": "_ _ _ _ _ _ _\n_ _ # _ # _ _\nS _ _ _ _ _ 10\n-10 -10 -10 -10 -10 -10 -10",
    "heath": """
        _ _ _ # _ _ _ _ 20
        _ # _ _ _ # -10 _ _
        _ # 3 # _ _ _ # _
        _ _ _ _ -10 # _ _ _
        S _ # _ _ _ _ -10 1
    """,
}
WINDS = {"breeze": 0.2, "calm": 0.0, "gale": 0.4}
HURRIED_STEPS = 300
HURRY = f"{HURRIED_STEPS} agent steps"


class Walk(Game):
    title = "Teach your learner"
    about = (
        "Your QLearner (q7) learns from every step, whoever takes it. A cell shows its highest "
        "Q-value, and points the best way. On an exit, any arrow leaves and is paid. Your agent "
        f"is epsilon_greedy (q8). Discount {DISCOUNT}, alpha {ALPHA}, epsilon {EPSILON}."
    )
    seat = LearnerSeat
    options = {"Grid": list(GRIDS), "Wind": list(WINDS)}
    keys = {**ARROWS, "t": HURRY}

    def prepare(self) -> None:
        self.grid = Gridworld(GRIDS[self.choices["Grid"]], WINDS[self.choices["Wind"]])
        self.rng, self.here, self.episode = Random(self.seed), self.grid.start, 1
        self.q_values: dict[Cell, dict[str, float]] = {}
        self.news, self.paid = "", cast(list[Mark], [])

    def setting(self) -> list[Any]:
        return [GRIDS[self.choices["Grid"]]]

    def press(self, action: str) -> None:
        if action == HURRY:
            for _ in range(HURRIED_STEPS):
                self.take(self.agents_choice())
        else:
            self.take(EXIT if self.here in self.grid.exits else action)
        self.read_values()

    def let_agent_play(self) -> None:
        self.take(self.agents_choice())
        self.read_values()

    def agents_choice(self) -> str:
        action, actions = self.code.call("choose", self.here), self.grid.actions(self.here)
        if not isinstance(action, str) or action not in actions:
            raise Wrong("illegal", f"epsilon_greedy chose {show(action)}, not one of {actions}.")
        return action

    def take(self, action: str) -> None:
        cell, step = self.here, self.grid.sample(self.here, action, self.rng)
        has_left = step.next_state == DONE
        is_blown = not has_left and step.next_state != self.grid.neighbour(cell, action)
        self.here = self.grid.start if has_left else cast(Cell, step.next_state)
        self.episode += has_left
        reward = Burst(cell, f"{step.reward:+g}", style="good" if step.reward > 0 else "bad")
        self.paid = [reward] if has_left else []
        self.news = f": {action}{', blown aside' * is_blown}, reward {step.reward:g}"
        change = conform(self.code.call("learn", *step), tuple[float, float], "your Q-values")
        self.news += f". Q({cell}, {action}) went from {change[0]:.2f} to {change[1]:.2f}"

    def read_values(self) -> None:
        rows = conform(self.code.call("table"), list[list[float]], "your Q-values")
        cells = zip(self.grid.cells, rows)
        self.q_values = {
            cell: dict(zip(self.grid.actions(cell), row)) for cell, row in cells if row
        }

    def status(self) -> str:
        return f"Episode {self.episode}{self.news}"

    def picture(self) -> Picture:
        values = {c: max(self.q_values.get(c, {"": 0.0}).values()) for c in self.grid.cells}
        best = {c: best_of(q) for c, q in self.q_values.items() if len({*q.values()}) > 1}
        marks = [
            Heat(values, digits=2, label="highest Q-value"),
            Arrows(cast(Any, best)),
            forager(self.here),
            *self.paid,
        ]
        most = max(map(abs, self.grid.exits.values()))
        return meadow(self.title, self.grid, marks, scale=(-most, most))


GAMES = [Walk]
