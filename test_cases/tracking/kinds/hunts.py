"""The hunt is played in the judge, which shows the hunter one turn's beliefs at a time.

Chasers ignore the forager and the listening posts never move, so a case can store each chaser's
path and the beliefs about it. A letter stands for a state. A path has a letter for each time, and
the beliefs have a word, whose letters share the probability equally. The last of each is repeated.
"""

from __future__ import annotations

import string
from typing import TypedDict

import numpy as np

from grader.api import Parts, World, Wrong, check, served, show
from grader.api.pictures import Picture
from test_cases.tracking.pictures import hunt_replay
from worlds.hunt import Floats
from worlds.maze import Cell, Maze

LETTERS = string.ascii_letters + string.digits


class Chaser(TypedDict):
    path: str
    beliefs: str


@check(driver="drivers.hunt")
class Hunt(Parts):
    input_maze: str
    earlier_maze: str = ""  # where another hunter has made a move before
    turns: World[int]
    chasers: World[list[Chaser]]
    must_catch: World[bool] = False

    def prepare(self) -> None:
        self.maze = Maze(self.input_maze)
        self.words = [chaser["beliefs"].split() for chaser in self.chasers]
        self.route = [self.maze.start]
        self.free = [list(range(len(self.chasers)))]  # at each time

    def cell(self, chaser: int, time: int) -> Cell:
        path = self.chasers[chaser]["path"]
        return self.maze.cells[LETTERS.index(path[min(time, len(path) - 1)])]

    def beliefs(self, time: int) -> Floats:
        beliefs = np.zeros((len(self.free[time]), len(self.maze.cells)))
        for belief, chaser in zip(beliefs, self.free[time]):
            word = self.words[chaser][min(time, len(self.words[chaser]) - 1)]
            for letter in set(word):
                belief[LETTERS.index(letter)] = word.count(letter) / len(word)
        return beliefs

    @property
    def over(self) -> bool:
        return not self.free[-1] or len(self.route) > self.turns

    @served
    def look(self) -> tuple[Cell, Floats] | None:
        return None if self.over else (self.route[-1], self.beliefs(len(self.route) - 1))

    @served
    def go(self, action: object) -> tuple[Cell, Floats] | None:
        if self.over:
            return None
        here, turn = self.route[-1], len(self.route)
        options = {**dict(self.maze.moves(here)), "wait": here}
        if not isinstance(action, str) or action not in options:
            raise Wrong(
                "illegal_move" if isinstance(action, str) else "not_a_direction",
                f"on turn {turn}, at {here}, your hunter chose a move that it cannot make.",
                yours=show(action),
                expected=f"one of {list(options)}",
                hint="maze.moves(position) lists the (direction, next cell) pairs that are open.",
            )
        there = options[action]
        self.route.append(there)
        self.free.append(
            [k for k in self.free[-1] if there not in (self.cell(k, turn - 1), self.cell(k, turn))]
        )
        return self.look()

    def check(self, answer: object) -> float:
        if self.free[-1] and self.must_catch:
            raise Wrong(
                "never_arrives",
                f"after {len(self.route) - 1} turns your hunter has not reached a chaser "
                "that keeps still in a known cell.",
                yours=f"last cells {self.route[-6:]}",
                expected=f"a visit to {self.cell(self.free[-1][0], 0)}",
                hint="beliefs[k][i] is the probability that chaser k is in maze.cells[i].",
            )
        return 1 - len(self.free[-1]) / len(self.free[0])

    def drawing(self) -> str:
        marks = dict.fromkeys(self.route, "+")
        marks |= {self.cell(k, len(self.route) - 1): "G" for k in self.free[-1]}
        picture = self.maze.draw({**marks, self.route[-1]: "P"})
        return f"{picture}\nP: the hunter now, +: where it has been, G: a free chaser"

    def pictures(self, answer: object) -> list[Picture]:
        free = [{k: self.cell(k, time) for k in left} for time, left in enumerate(self.free)]
        beliefs = [self.beliefs(time).sum(axis=0) for time in range(len(free))]
        return [hunt_replay(self.maze, self.route, free, beliefs, self.over)]
