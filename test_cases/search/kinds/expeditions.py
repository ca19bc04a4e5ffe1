"""The kinds of q9: the judge keeps the rubble, and walks each plan until it fails or succeeds."""

from __future__ import annotations

from typing import Any, NamedTuple

from grader.api import Expected, Parts, World, Wrong, check, conform, served
from test_cases.search.spaces import count, directions
from test_cases.search.walks import Stumble, trail
from worlds.maze import Cell
from worlds.routes import RUBBLE, read_marked


class Leg(NamedTuple):
    planned: list[Cell]
    walked: list[Cell]
    bumped: Cell | None


class Outing(Parts):
    driver = "drivers.explore"
    world_maze: World[str]

    def prepare(self) -> None:
        self.maze, self.rubble = read_marked(self.world_maze, RUBBLE)
        self.here, self.food = self.maze.start, self.maze.food
        self.known: frozenset[Cell] = frozenset()
        self.legs: list[Leg] = []
        self.planned: list[Cell] = []  # the plan under judgement
        self.named: dict[Cell, str] = {}  # by the message, with what it says of each
        self.finished = not self.food

    def given(self) -> dict[str, Any]:
        return {"maze": str(self.maze)}

    def fewest_steps(self) -> int | None:
        raise NotImplementedError

    @served
    def follow(self, answer: object) -> tuple[Cell, list[Cell], Cell | None] | None:
        """Walk a plan. Returns the next turn: the cell, the food, and any rubble just met."""
        if self.finished:
            raise Wrong("already_over", "a plan came after the expedition was over.")
        plan = conform(answer, list[object] | None, "your plan")
        try:
            self.planned = trail(self.maze, self.here, plan or [])
        except Stumble as stumble:
            self.planned, self.named = stumble.cells, stumble.named
            raise
        self._check_plan(plan)
        if plan is None:
            self.finished, self.planned = True, []
            return None
        bumped = next((cell for cell in self.planned if cell in self.rubble), None)
        walked = self.planned[: self.planned.index(bumped)] if bumped else self.planned
        self.legs.append(Leg(self.planned, walked, bumped))
        self.here, self.food, self.planned = walked[-1], self.food.difference(walked), []
        self.known = self.known.union([bumped] if bumped else [])
        self.finished = self.is_over()
        return None if self.finished else (self.here, sorted(self.food), bumped)

    def is_over(self) -> bool:
        return not self.food

    def _check_plan(self, plan: list[object] | None) -> None:
        which = f"plan {len(self.legs) + 1}, from {self.here},"
        judged = bool(self.case.expected)  # a student's own maze comes without
        fewest = self.fewest_steps() if judged else None
        wanted = "None" if fewest is None else f"{count(fewest, 'step')} to a food"
        if plan is None:
            if fewest is not None:
                message = f"your {which} is None, but no known rubble shuts off all the food."
                self.named = {self.here: "where you gave up"}
                raise Wrong("gave_up", message, yours="None", expected=wanted)
            return
        yours = f"{directions(plan)}  ({count(len(plan), 'step')})"
        if blocked := [cell for cell in self.planned if cell in self.known]:
            reason, fault = "into_rubble", f"leads into {blocked[0]}, where you have met rubble"
        elif judged and fewest is None:
            reason, fault = "plan_without_goal", "should be None: no food can be reached"
        elif self.planned[-1] not in self.food:
            reason, fault = "misses_food", f"ends at {self.planned[-1]}, where no food is left"
        elif fewest is not None and len(plan) > fewest:
            reason, fault = "not_nearest", "reaches food, but some food is fewer steps away"
        else:
            return
        self.named = {blocked[0]: "rubble met"} if blocked else {self.planned[-1]: "the plan's end"}
        self.named.setdefault(self.here, "the plan's start")
        raise Wrong(reason, f"your {which} {fault}.", yours, wanted if judged else "")

    def check(self, answer: object) -> None:
        if not self.finished:
            raise Wrong("incomplete", "the expedition ended with food still to plan for.")

    def drawing(self) -> str:
        marks = dict.fromkeys(self.planned, "*") | dict.fromkeys(self.rubble, "?")
        marks |= dict.fromkeys(self.known, RUBBLE) | dict.fromkeys(self.food, ".")
        key = f"P forager {self.here}   . food left" + "   * your plan" * (len(self.planned) > 1)
        key += "   # rubble met   ? rubble not met" * bool(self.rubble)
        return f"{self.maze.draw(marks | {self.here: 'P'})}\n{key}"

    def pictures(self, answer: object) -> list[Any]:
        from test_cases.search.walk_pictures import expedition_picture

        return [expedition_picture(self.maze, self.rubble, self.legs, self.planned, self.named)]

    @classmethod
    def from_file(cls, text: str) -> dict[str, Any]:
        read_marked(text, RUBBLE)  # a faulty layout is reported now, not in the middle of a run
        return {"input": {}, "world": {"maze": text}}


@check
class Expedition(Outing):
    # The steps to the nearest food, in every situation that some tie-break can lead to.
    steps: Expected[dict[str, int | None]]

    def situation(self, here: Cell, food: frozenset[Cell], known: frozenset[Cell]) -> str:
        """A key of `expected`: the cell, the food that is left, and the rubble that is known."""
        left = "".join("." if piece in food else "-" for piece in sorted(self.maze.food))
        found = "".join("x" if cell in known else "-" for cell in sorted(self.rubble))
        return f"{here[0]}/{here[1]}/{left}/{found}"

    def fewest_steps(self) -> int | None:
        return self.steps[self.situation(self.here, self.food, self.known)]


@check
class NearestFood(Outing):
    """The first plan alone."""

    steps: Expected[int | None]

    def fewest_steps(self) -> int | None:
        return self.steps

    def is_over(self) -> bool:
        return True
