"""The kinds of q7: a state space is judged by walking through it, never by searching it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from grader.api import Expected, Parts, Rule, World, Wrong, check, close, conform
from test_cases.search.spaces import count, directions, listed, number
from test_cases.search.walks import Stumble, stroll, trail
from worlds.maze import Cell, Maze
from worlds.routes import as_landmarks

STROLLS = 4
LONGEST_STROLL = 80

# A state's number, whether it is a goal, and its (direction, cost) pairs.
Sighting = tuple[int, bool, list[tuple[object, object]]]


class Landmarks(Parts):
    input_maze: str
    input_landmarks: list[tuple[int, int, Annotated[str, Rule(minLength=1)]]]  # x, y and kind

    def prepare(self) -> None:
        self.maze = Maze(self.input_maze)
        self.landmarks = {(x, y): kind for x, y, kind in self.input_landmarks}
        self.shown: list[Cell] = [self.maze.start]  # the walk to draw
        self.other: list[Cell] = []  # an earlier walk, if the message compares two
        self.named: dict[Cell, str] = {}

    def given(self) -> dict[str, Any]:
        return {"maze": self.input_maze, "landmarks": sorted(self.landmarks.items())}

    def unseen(self, cells: Iterable[Cell]) -> list[str]:
        return sorted(set(self.landmarks.values()).difference(map(self.landmarks.get, cells)))

    def drawing(self) -> str:
        marks = dict.fromkeys(self.maze.food, ".") | dict.fromkeys(self.shown, "*")
        letters = {kind: kind[0].upper() for kind in sorted(self.landmarks.values())}
        marks |= {cell: letters[kind] for cell, kind in self.landmarks.items()}
        key = [f"P start {self.maze.start}"]
        if self.maze.start in self.landmarks:
            key[0] += f", on the {self.landmarks[self.maze.start]}"
        key += [f"{letter} {kind}" for kind, letter in letters.items()]
        key += ["* walked"] * (len(self.shown) > 1)
        return f"{self.maze.draw(marks | {self.maze.start: 'P'})}\n{'   '.join(key)}"

    def pictures(self, answer: object) -> list[Any]:
        from test_cases.search.walk_pictures import tour_picture

        walks = {
            "The earlier walk": self.other,
            "The last walk through your state space": self.shown,
        }
        return [
            tour_picture(title, self.maze, self.landmarks, cells, self.named)
            for title, cells in walks.items()
            if cells
        ]

    @classmethod
    def from_file(cls, text: str) -> dict[str, Any]:
        landmarks = [[*cell, kind] for cell, kind in as_landmarks(Maze(text).food).items()]
        return {"input": {"maze": text, "landmarks": landmarks}, "world": {}}


class Walks(Landmarks):
    world_walks: World[Sequence[str]] = ()  # each like "east east north"

    def prepare(self) -> None:
        super().prepare()
        self.walks = [walk.split() for walk in self.world_walks]
        self.walks += [stroll(self.maze, self.landmarks, n, LONGEST_STROLL) for n in range(STROLLS)]
        # What was first seen for each state and for each situation, and when.
        self.by_state: dict[int, tuple[object, str, list[Cell]]] = {}
        self.by_situation: dict[object, tuple[int, str, list[Cell]]] = {}

    def given(self) -> dict[str, Any]:
        return super().given() | {"walks": self.walks}


@check(driver="drivers.landmark_walks")
def landmark_space(case: Walks, answer: tuple[list[list[Sighting]], list[str]]) -> None:
    reports, texts = answer
    if len(reports) != len(case.walks):
        raise Wrong("incomplete", "not every walk was followed.")
    for walk, report in zip(case.walks, reports):
        cells = trail(case.maze, case.maze.start, walk)
        for taken in range(len(cells)):
            case.shown, case.named = cells[: taken + 1], {cells[taken]: "where the forager is"}
            if taken >= len(report) or report[taken][0] not in range(len(texts)):
                raise Wrong("incomplete", f"the walk {directions(walk)} was not followed.")
            state, goal, moves = report[taken]
            when = f"after {directions(walk[:taken])}" if taken else "at the start"
            _check_goal(case.unseen(case.shown), when, texts[state], goal)
            if goal:
                break
            _check_moves(case.maze, cells[taken], when, moves)
            _check_identity(case, when, state, texts)
    case.named = {}


def _check_goal(left: list[str], when: str, state: str, goal: bool) -> None:
    yours = f"is_goal({state}) is {goal}"
    if goal and left:
        message = f"{when} you report a goal, with no {listed(left, ' or ')} seen yet."
        raise Wrong("goal_too_soon", message, yours, "False")
    if not goal and not left:
        message = f"{when} every kind has been seen, but you report no goal."
        raise Wrong("goal_missed", message, yours, "True")


def _check_moves(maze: Maze, here: Cell, when: str, moves: list[tuple[object, object]]) -> None:
    offered = sorted(repr(direction) for direction, _ in moves)
    legal = sorted(repr(direction) for direction, _ in maze.moves(here))
    if offered != legal:
        message = f"{when} the forager is at {here}, and your moves are not the maze's."
        raise Wrong("wrong_moves", message, listed(offered) or "none", listed(legal) or "none")
    for direction, value in moves:
        if not close(cost := conform(value, float, "the cost of a step"), 1):
            raise Wrong("wrong_cost", f"{when} your step {direction} costs {number(cost)}, not 1.")


def _check_identity(case: Walks, when: str, state: int, texts: list[str]) -> None:
    here = case.shown[-1]
    situation = (here, *case.unseen(case.shown))
    other, then, cells = case.by_state.setdefault(state, (situation, when, case.shown))
    if other != situation:
        case.other, case.named = cells, {}
        raise Wrong(
            "too_few_states",
            "two walks give equal states, though they differ in what is left to do.",
            yours=f"{texts[state]} {then}, and {when}",
            hint="A search would drop one of them. What must a state tell apart?",
        )
    # A landmark may be ticked off on arriving or on leaving, so arriving is set apart.
    arrival = (here, *case.unseen(case.shown[:-1]))
    twin, then, cells = case.by_situation.setdefault(arrival, (state, when, case.shown))
    if twin != state:
        case.other, case.named = cells, {here: "where both walks end"}
        raise Wrong(
            "too_many_states",
            f"two walks end at {here} with the same kinds seen, in unequal states.",
            yours=f"{texts[twin]} {then}\n{texts[state]} {when}",
            expected="one state",
            hint="Keep only what matters for the rest of the walk. If your states are "
            "objects, they need __eq__ and __hash__.",
        )


class Tour(Landmarks):
    steps: Expected[int]

    def expect(self, answer: list[object]) -> dict[str, int]:
        return {"steps": len(answer)}


@check(driver="drivers.landmark_tour", what="the plan that your breadth_first_search found")
def landmark_tour(case: Tour, plan: list[object]) -> None:
    """For cases that give only the shortest length: the student's own q2 searches their space."""
    try:
        case.shown = trail(case.maze, case.maze.start, plan)
    except Stumble as stumble:
        case.shown = stumble.cells
        case.named = stumble.named
        raise
    if left := case.unseen(case.shown):
        message = f"the plan found in your state space visits no {listed(left, ' or ')}."
        raise Wrong("goal_too_soon", message, yours=directions(plan))
    if case.case.expected and len(plan) > case.steps:
        raise Wrong(
            "not_shortest",
            "the plan found in your state space sees every kind, but so does a shorter one.",
            yours=f"{directions(plan)}  ({count(len(plan), 'step')})",
            expected=count(case.steps, "step"),
        )
