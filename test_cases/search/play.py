"""`grader play`: find your own way through the fen, or let your search find it."""

from __future__ import annotations

from typing import Any

from grader.api import Wrong, conform, show
from grader.api.pictures import Banner, Burst, Fill, Line, Mark, Patch, Picture, Sprites
from grader.api.play import Game
from test_cases.scenery import board, forager
from worlds.landscapes import fen
from worlds.maze import Cell
from worlds.route_seat import RouteSeat
from worlds.routes import MUD_COST, RouteProblem

MAZES = {"fen": (35, 17), "bog": (21, 11), "great fen": (55, 25)}
# The function, and whether it takes a heuristic.
SEARCHES = {
    "A* (q4)": ("search.a_star_search", True),
    "depth-first (q1)": ("search.depth_first_search", False),
    "breadth-first (q2)": ("search.breadth_first_search", False),
    "uniform-cost (q3)": ("search.uniform_cost_search", False),
    "greedy (q6)": ("tradeoffs.greedy_search", True),
}
SPREADING_TURNS = 25


class Crossing(Game):
    title = "Cross the fen"
    about = (
        f"Reach the flag as cheaply as you can. A step costs 1, and a step into mud {MUD_COST}. "
        "Your agent searches from wherever you stand, and then walks its plan."
    )
    seat = RouteSeat
    options = {"Maze": list(MAZES), "Agent": list(SEARCHES)}
    pace = 0.1

    def prepare(self) -> None:
        self.layout = fen(*MAZES[self.choices["Maze"]], self.seed)
        self.problem = RouteProblem.from_layout(self.layout)
        self.route, self.cost = [self.problem.start], 0.0
        self.forget_plan()

    def forget_plan(self) -> None:
        self.ahead: list[Cell] = []
        self.expanded: list[Cell] = []
        self.shown = 0

    def setting(self) -> list[Any]:
        return [self.layout, *SEARCHES[self.choices["Agent"]]]

    def press(self, action: str) -> None:
        self.forget_plan()
        if cell := dict(self.problem.maze.moves(self.route[-1])).get(action):
            self.enter(cell)

    def enter(self, cell: Cell) -> None:
        self.cost += next(c for to, _, c in self.problem.successors(self.route[-1]) if to == cell)
        self.route.append(cell)
        self.is_over = self.problem.is_goal(cell)

    def let_agent_play(self) -> None:
        if not self.ahead:
            self.search()
        if self.shown < len(self.expanded):
            self.shown += 1 + len(self.expanded) // SPREADING_TURNS
        else:
            self.enter(self.ahead.pop(0))

    def search(self) -> None:
        answer = self.code.call("plan", self.route[-1])
        plan, self.expanded = conform(answer, tuple[object, list[Cell]], "your search")
        self.shown, cells = len(self.expanded), [self.route[-1]]
        for action in conform(plan, list[str], "your plan"):
            if not (cell := dict(self.problem.maze.moves(cells[-1])).get(action)):
                raise Wrong(
                    "illegal", f"your plan takes {show(action)} at {cells[-1]}, and cannot."
                )
            cells.append(cell)
        if not self.problem.is_goal(cells[-1]):
            raise Wrong("short", f"your plan ends at {cells[-1]}, which is not the goal.")
        self.shown, self.ahead = 0, cells[1:]

    def status(self) -> str:
        searched = f", {len(self.expanded[: self.shown])} expanded" * bool(self.expanded)
        return f"Step {len(self.route) - 1}: cost {self.cost:g}{searched}"

    def picture(self) -> Picture:
        here = self.route[-1]
        plan = [here, *self.ahead] if self.ahead and self.shown >= len(self.expanded) else []
        marks: list[Mark] = [
            Patch(sorted(self.problem.costs), "mud", label="mud"),
            Fill(self.expanded[: self.shown], style="done", label="expanded"),
            Line(self.route, style="yours", label="walked"),
            Line(plan, style="c", label="your plan"),
            Sprites(sorted(self.problem.goals), "goal", label="goal"),
            forager(here),
        ]
        if self.is_over:
            arrival = Banner(f"Arrived at a cost of {self.cost:g}", style="good")
            marks += [Burst(here, style="good"), arrival]
        return board(self.title, self.problem.maze, marks=marks)


GAMES = [Crossing]
