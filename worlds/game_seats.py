"""What sits beside your code when it plays the maze game in `grader play` or `grader contest`."""

from __future__ import annotations

from collections.abc import Callable
from random import sample
from typing import Any

from worlds.chasers import BEHAVIOURS
from worlds.game import FORAGER, Chaser, State, new_game

Load = Callable[[str], Any]
DEPTH = 2


def packed(state: State) -> list[Any]:
    """All but the maze, which both sides have."""
    return list(state[1:])


def unpacked(start: State, fields: list[Any]) -> State:
    state = State(start.maze, *fields)
    return state._replace(chasers=tuple(Chaser(*chaser) for chaser in state.chasers))


class EntrySeat:
    """One side of a contest's game. It answers with a list: the chasers move as a team."""

    def __init__(self, load: Load, role: str, layout: str) -> None:
        self.start = new_game(layout)
        self.player = load(f"entry.{role}")(self.start.maze)

    def act(self, fields: list[Any]) -> list[Any]:
        state = unpacked(self.start, fields)
        actions = [self.player.act(state)]
        while state.turn != FORAGER and actions[-1] in state.actions():
            state = state.result(actions[-1])
            if state.turn == FORAGER or state.is_over:
                break
            actions.append(self.player.act(state))
        return actions


class AgentSeat:
    """Your agents, and your entry's chasers. Only what is asked for is imported."""

    def __init__(self, load: Load, layout: str, agent: str, chasers: str) -> None:
        self.load, self.layout, self.agent = load, layout, agent
        self.chances = BEHAVIOURS.get(chasers, BEHAVIOURS["hunter"])
        self.start = new_game(layout)
        self.entries: dict[str, EntrySeat] = {}

    def entry(self, role: str, fields: list[Any]) -> list[Any]:
        if role not in self.entries:
            self.entries[role] = EntrySeat(self.load, role, self.layout)
        return self.entries[role].act(fields)

    def act(self, fields: list[Any]) -> Any:
        state = unpacked(self.start, fields)
        if self.agent == "entry":
            return self.entry("Forager", fields)[0]
        if self.agent == "reflex":
            return self.load("reflex.choose_action")(state)
        evaluate = self.load("evaluation.evaluate")
        if self.agent == "evaluation":
            actions = sample(state.actions(), len(state.actions()))
            return max(actions, key=lambda action: evaluate(state.result(action)))
        extra = [self.chances] if self.agent == "expectimax" else []
        return self.load(f"adversarial.{self.agent}")(state, DEPTH, evaluate, *extra)[1]
