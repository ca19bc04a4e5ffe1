"""`grader play`: the maze game."""

from __future__ import annotations

from typing import Any

from grader.api.pictures import Banner, Picture
from grader.api.play import Game
from test_cases.multiagent.contest import after_answer
from test_cases.replays import ending, events, pieces, summary
from test_cases.scenery import board
from worlds.game import FORAGER, POWER_MOVES
from worlds.game_seats import AgentSeat, packed
from worlds.landscapes import woodland
from worlds.referee import Referee

MAX_MOVES = 2000
# Width, height and chasers.
MAZES = {"wood": (19, 11, 2), "glade": (15, 9, 1), "forest": (27, 15, 4)}
AGENTS = {
    "reflex (q1)": "reflex",
    "evaluation (q5)": "evaluation",
    "minimax (q2, q5)": "minimax",
    "alpha-beta (q3, q5)": "alpha_beta",
    "expectimax (q4, q5)": "expectimax",
    "your entry": "entry",
}
PACES = {"running": 0.19, "sprinting": 0.12, "step by step": 0.13}


class Forage(Game):
    title = "Forage"
    about = (
        "Eat all the berries, and keep away from the foxes. After a golden acorn you can catch "
        f"them, for {POWER_MOVES} moves. The foxes move only when you do."
    )
    seat = AgentSeat
    options = {
        "Maze": list(MAZES),
        "Chasers": ["hunter", "wanderer", "your entry"],
        "Pace": list(PACES),
        "Agent": list(AGENTS),
    }

    def prepare(self) -> None:
        width, height, chasers = MAZES[self.choices["Maze"]]
        self.layout = woodland(width, height, self.seed, chasers)
        self.has_own_chasers = self.choices["Chasers"] == "your entry"
        behaviour = "hunter" if self.has_own_chasers else self.choices["Chasers"]
        self.referee = Referee(self.layout, behaviour, self.seed, MAX_MOVES)
        self.pace = PACES[self.choices["Pace"]]
        self.heading = self.wish = ""

    def setting(self) -> list[Any]:
        return [self.layout, AGENTS[self.choices["Agent"]], self.choices["Chasers"]]

    def press(self, action: str) -> None:
        """A running forager keeps its heading, and takes the wished turning at the first chance."""
        runs = self.choices["Pace"] != "step by step"
        self.wish = action or self.wish
        ways = [self.wish, self.heading] if runs else [self.wish]
        self.heading = next((way for way in ways if way in self.referee.state.actions()), "")
        self.is_running = runs and bool(self.heading)
        if self.heading:
            self.play_round(self.heading)

    def let_agent_play(self) -> None:
        self.is_running, self.heading, self.wish = False, "", ""
        action = self.code.call("act", packed(self.referee.state))
        after_answer(self.referee.state, [action])
        self.play_round(action)

    def play_round(self, action: str) -> None:
        referee = self.referee
        if self.has_own_chasers:
            self.has_own_chasers = False  # if they fail, the house's hunters take over
            state = referee.state.result(action)
            if state.turn != FORAGER and not state.is_over:
                state = after_answer(state, self.code.call("entry", "Chasers", packed(state)))
            referee.history.append(state)
            referee.state, self.has_own_chasers = state, True
        else:
            referee.step(action)
        self.is_over = referee.finished

    def status(self) -> str:
        state = self.referee.state
        return f"{summary(state, self.referee.moves)}, {len(state.food)} berries left"

    def picture(self) -> Picture:
        state = self.referee.state
        marks = [*pieces(state), *events(self.referee.history[-2:][0], state)]
        if self.is_over:
            text, style = ending(state, self.referee.moves)
            marks.append(Banner(text, style=style))
        return board(self.title, state.maze, marks=marks)


GAMES = [Forage]
