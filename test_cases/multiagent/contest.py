"""`grader contest`: one entry's forager against another's chasers."""

from __future__ import annotations

from typing import Any

from grader.api import Wrong, conform, show
from grader.api.pictures import Picture
from grader.api.play import Match
from test_cases.replays import replay
from worlds.game import FORAGER, State, new_game
from worlds.game_seats import EntrySeat, packed
from worlds.house import Hunters, Rambler, ShyRambler, Wanderers
from worlds.landscapes import woodland

MAX_MOVES = 100
RESERVE_SECONDS, MOVE_SECONDS = 0.2, 0.003
STARTER = f'''\
"""Your entry to the contest. It is optional, and changes none of your points.

Keep either class or both. One of each is made for every game, so it may remember things, and it
may import your other files. The rules are in worlds/game.py. A game ends after {MAX_MOVES} rounds.

Each side starts a game with {RESERVE_SECONDS:g} s of CPU, which also pays for imports, and gains \
{MOVE_SECONDS * 1000:g} ms in each
round. Running out, a crash or an illegal move forfeits that game.

    python grader.py contest    plays this against the house
    python grader.py play       lets you watch your forager, or run from your own chasers
"""

import random

from worlds.game import State
from worlds.maze import Maze

NICKNAME = "Anonymous"  # the class will see this, and not your name


class Forager:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze

    def act(self, state: State) -> str:
        return random.choice(state.actions())


class Chasers:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze

    def act(self, state: State) -> str:
        """Called for each chaser in turn: the one to move is state.chasers[state.turn - 1]."""
        return random.choice(state.actions())
'''


def after_answer(state: State, answer: object) -> State:
    """The state once the side to move has taken these actions: one, or one for each chaser."""
    is_forager, has_ended = state.turn == FORAGER, False
    for action in conform(answer, list[object], "your moves"):
        if has_ended or not isinstance(action, str) or action not in state.actions():
            choices = ", ".join(state.actions())
            raise Wrong("illegal_action", f"your code chose {show(action)}, not one of {choices}.")
        state = state.result(action)
        has_ended = is_forager or state.turn == FORAGER or state.is_over
    if not has_ended:
        raise Wrong("out_of_step", "your code did not move everyone whose turn it was.")
    return state


def house_entry(forager: type, chasers: type) -> str:
    return f"from worlds.house import {forager.__name__} as Forager, {chasers.__name__} as Chasers"


class Chase(Match):
    roles = ("Forager", "Chasers")
    seat = EntrySeat
    house = {
        "Bumble": house_entry(Rambler, Wanderers),
        "Bramble": house_entry(ShyRambler, Hunters),
    }
    starter = STARTER
    points_are = (
        "A forager earns up to 75 points for its share of the food, and 25 for not being caught. "
        "The chasers get the rest of 100."
    )
    reserve_seconds, move_seconds = RESERVE_SECONDS, MOVE_SECONDS

    def __init__(self, seed: int) -> None:
        self.layout = woodland(19, 11, seed, chasers=2, food=0.25)
        self.state = new_game(self.layout)
        self.history = [self.state]

    def setting(self) -> list[Any]:
        return [self.layout]

    def turn(self) -> tuple[int, Any] | None:
        if self.state.is_over or len(self.history) > MAX_MOVES:
            return None
        return int(self.state.turn != FORAGER), packed(self.state)

    def move(self, answer: object) -> None:
        self.state = after_answer(self.state, answer)
        if self.state.turn == FORAGER or self.state.is_over:
            self.history.append(self.state)

    def points(self) -> float:
        eaten = 1 - len(self.state.food) / len(self.state.maze.food)
        return 0.75 * eaten + 0.25 * (not self.state.lost)

    def replay(self, title: str, forfeit: str) -> Picture:
        return replay(title, self.history, not forfeit, forfeit)


MATCH = Chase
