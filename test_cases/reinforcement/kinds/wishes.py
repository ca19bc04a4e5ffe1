"""q4: settings from a finite menu, whose outcomes are stored."""

from hashlib import sha256
from itertools import accumulate
from typing import Annotated, TypedDict

from grader.api import Expected, Parts, Rule, World, Wrong, check, close
from grader.api.pictures import Fill, Line, Picture, Style, Text
from grader.api.text import listed, number
from test_cases.reinforcement.pictures import rocky
from test_cases.scenery import forager
from worlds.gridworld import Gridworld

SETTINGS = ("discount", "noise", "living_reward")
OUTCOMES = {
    "snack": "settles for the berry bush",
    "dare": "crosses the bridge to the orchard",
    "detour": "takes the long way round to the orchard",
    "linger": "never leaves the meadow",
    "plunge": "jumps into the river",
    "undecided": "cannot decide: equally good actions lead to different ends",
}
_DIRECTIONS = {"n": "north", "s": "south", "e": "east", "w": "west"}


def label(settings: tuple[float, ...]) -> str:
    """A digest, so that a case can confirm a setting without showing the right ones."""
    return sha256("/".join(map(number, settings)).encode("ascii")).hexdigest()[:6]


class Route(TypedDict):
    outcome: Annotated[str, Rule(enum=list(OUTCOMES))]
    moves: str  # their initials
    settings: str  # the labels of all that lead to it


class Meadow(Parts):
    wish: Annotated[str, Rule(enum=list(OUTCOMES)[:-1])]
    grid: World[str]
    menu: World[Annotated[dict[str, list[float]], Rule(required=list(SETTINGS))]]
    least_noise: World[float] = 0
    routes: Expected[list[Route]]

    def from_menu(self, name: str, value: float) -> float:
        for item in self.menu[name]:
            if close(value, item):
                return item
        raise Wrong(
            "off_menu",
            f"your {name.replace('_', ' ')} is not on the menu.",
            yours=number(value),
            expected=f"one of {listed(self.menu[name])}",
            hint="The order is discount, noise, living reward.",
        )

    def route(self, answer: tuple[float, ...]) -> Route:
        chosen = label(tuple(map(self.from_menu, SETTINGS, answer)))
        return next(route for route in self.routes if chosen in route["settings"].split())

    def drawing(self) -> str:
        return Gridworld(self.grid).draw()

    def pictures(self, answer: tuple[float, ...] | None) -> list[Picture]:
        wished = next(route for route in self.routes if route["outcome"] == self.wish)
        yours = [] if answer is None else [self.map("yours", self.route(answer))]
        return [*yours, self.map("expected", wished)]

    def map(self, side: Style, route: Route) -> Picture:
        grid, moves = Gridworld(self.grid), [_DIRECTIONS[move] for move in route["moves"]]
        cells = list(accumulate(moves, grid.neighbour, initial=grid.start))
        marks = [
            Fill([c for c, pay in grid.exits.items() if pay > 0], style="good", label="food"),
            Fill([c for c, pay in grid.exits.items() if pay < 0], style="bad", label="river"),
            Text({cell: number(pay) for cell, pay in grid.exits.items()}),
            forager(grid.start, "start"),
            Line(cells, style=side, label="route"),
        ]
        caption = f"The forager {OUTCOMES[route['outcome']]}."
        return rocky(side.title(), grid, marks=marks, caption=caption)


@check(driver="drivers.wish", what="your (discount, noise, living reward)")
def wish(case: Meadow, answer: tuple[float, float, float]) -> None:
    discount, noise, living_reward = map(case.from_menu, SETTINGS, answer)
    if noise < case.least_noise:
        least = f"noise of at least {number(case.least_noise)}"
        raise Wrong("too_calm", "this wish needs some wind.", f"noise {number(noise)}", least)
    if (route := case.route(answer))["outcome"] != case.wish:
        moves = " ".join(_DIRECTIONS[move] for move in route["moves"])
        raise Wrong(
            route["outcome"],
            f"with discount {number(discount)}, noise {number(noise)} and living reward "
            f"{number(living_reward)}, the forager does something else.",
            yours=OUTCOMES[route["outcome"]] + (f" ({moves})" if moves else ""),
            expected=OUTCOMES[case.wish],
        )
