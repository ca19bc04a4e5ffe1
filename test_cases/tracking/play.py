"""`grader play`: hunt chasers that you cannot see."""

from __future__ import annotations

from typing import Any

from grader.api import Wrong, conform_array, show
from grader.api.pictures import Banner, Heat, Mark, Markers, Picture, Shape, Style
from grader.api.play import ARROWS, Game
from test_cases.scenery import board, catch, chaser, forager
from worlds.hunting import Hunt, HuntSeat
from worlds.landscapes import woodland
from worlds.maze import Maze, manhattan

MAX_TURNS = 500
# Width, height and chasers.
MAZES = {"wood": (19, 11, 2), "glade": (15, 9, 1), "forest": (27, 15, 3)}
SIGNS: list[tuple[Shape, Style]] = [("ring", "a"), ("cross", "b"), ("dot", "d")]
BELIEFS, PEEK = "beliefs on or off", "peek"


class BlindHunt(Game):
    title = "Hunt in the dark"
    about = (
        "Catch the foxes, which you cannot see. You hear roughly how far off each one is, "
        "by Manhattan distance. Hunt by ear, or switch on the beliefs of your own filter (q2 and "
        "q3). Your agent is Hunter (q4)."
    )
    seat = HuntSeat
    options = {"Maze": list(MAZES)}
    keys = {**ARROWS, " ": "wait", "b": BELIEFS, "v": PEEK}

    def prepare(self) -> None:
        width, height, chasers = MAZES[self.choices["Maze"]]
        self.layout = woodland(width, height, self.seed, chasers)
        self.hunt = Hunt(Maze(self.layout), self.seed)
        self.shows_beliefs = self.peeks = self.has_caught = False
        self.told = 0  # how many turns the filter has heard of
        self.beliefs: list[float] = []

    def setting(self) -> list[Any]:
        return [self.layout]

    def press(self, action: str) -> None:
        self.shows_beliefs ^= action == BELIEFS
        self.peeks ^= action == PEEK
        if action in self.hunt.moves():
            free = len(self.hunt.free)
            self.hunt.step(action)
            self.has_caught = len(self.hunt.free) < free
            self.is_over = not self.hunt.free or len(self.hunt.heard) >= MAX_TURNS
        self.beliefs = []
        if self.shows_beliefs and self.hunt.free:
            self.filter()

    def filter(self) -> None:
        news, self.told = self.hunt.heard[self.told :], len(self.hunt.heard)
        shape = (len(self.hunt.free), len(self.hunt.maze.cells))
        beliefs = conform_array(self.code.call("hear", news), shape, "your beliefs")
        self.beliefs = beliefs.sum(axis=0).tolist()

    def let_agent_play(self) -> None:
        if not self.beliefs:
            self.filter()
        self.shows_beliefs = True
        action, moves = self.code.call("act", self.hunt.position), list(self.hunt.moves())
        if not isinstance(action, str) or action not in moves:
            raise Wrong("illegal", f"your hunter chose {show(action)}, not one of {moves}.")
        self.press(action)

    def readings(self) -> dict[int, int]:
        return self.hunt.heard[-1][1] if self.hunt.heard else {}

    def status(self) -> str:
        heard = "".join(f", fox {k + 1} at about {far}" for k, far in self.readings().items())
        return f"Turn {len(self.hunt.heard)}: {len(self.hunt.free)} free{heard}"

    def picture(self) -> Picture:
        hunt, marks = self.hunt, list[Mark]()
        if self.beliefs:
            marks.append(Heat(dict(zip(hunt.maze.cells, self.beliefs)), style="c", label="belief"))
        for k, far in () if self.beliefs else self.readings().items():
            cells = [cell for cell in hunt.maze.cells if manhattan(cell, hunt.position) == far]
            shape, style = SIGNS[k]
            marks.append(Markers(cells, shape, style=style, label=f"as far as fox {k + 1} sounds"))
        if self.peeks or self.is_over:
            marks += [chaser(k, cell) for k, cell in hunt.free.items()]
        marks += [forager(hunt.position), *catch(hunt.position) * self.has_caught]
        if self.is_over and hunt.free:
            marks.append(Banner(f"{len(hunt.free)} got away", style="bad"))
        elif self.is_over:
            marks.append(Banner(f"All caught on turn {len(hunt.heard)}", style="good"))
        return board(self.title, hunt.maze, marks=marks)


GAMES = [BlindHunt]
