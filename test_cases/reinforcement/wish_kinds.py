"""q4: settings from a finite menu, whose outcomes are stored."""

from __future__ import annotations

from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from grader.api import NUMBER, TEXT, Kind, Wrong, close, conform, list_of, record
from grader.api.pictures import Fill, Grid, Line, Markers, Picture, Style, Text
from worlds.gridworld import Gridworld
from worlds.maze import Cell

from .tables import number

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


class Wish(Kind):
    """`expected` groups the menu by route, which is written as the initials of its moves."""

    driver = "drivers.wish"
    input_schema = record(wish={"enum": list(OUTCOMES)[:-1]})
    world_schema = record(
        grid=TEXT,
        menu=record(discount=list_of(NUMBER), noise=list_of(NUMBER), living_reward=list_of(NUMBER)),
        optional={"least_noise": NUMBER},
    )
    expected_schema = record(
        routes=list_of(record(outcome={"enum": list(OUTCOMES)}, moves=TEXT, settings=TEXT))
    )

    def prepare(self) -> None:
        self.grid = Gridworld(self.case.world["grid"])

    def settings(self, answer: object) -> tuple[float, ...]:
        chosen = conform(
            answer, tuple[float, float, float], "your (discount, noise, living reward)"
        )
        settings = []
        for name, value in zip(SETTINGS, chosen):
            menu = self.case.world["menu"][name]
            if not (matches := [item for item in menu if close(value, item)]):
                raise Wrong(
                    "off_menu",
                    f"your {name.replace('_', ' ')} is not on the menu.",
                    yours=number(value),
                    expected="one of " + ", ".join(map(number, menu)),
                    hint="The order is discount, noise, living reward.",
                )
            settings.append(matches[0])
        return tuple(settings)

    def route(self, settings: tuple[float, ...]) -> dict[str, str]:
        routes: list[dict[str, str]] = self.case.expected["routes"]
        return next(route for route in routes if label(settings) in route["settings"].split())

    def cells(self, moves: str) -> list[Cell]:
        cells = [self.grid.start]
        for move in moves:
            cells.append(self.grid.neighbour(cells[-1], _DIRECTIONS[move]))
        return cells

    def check(self, answer: object) -> None:
        discount, noise, living_reward = settings = self.settings(answer)
        if noise < (least := self.case.world.get("least_noise", 0)):
            raise Wrong(
                "too_calm",
                "this wish needs some wind.",
                yours=f"noise {number(noise)}",
                expected=f"noise of at least {number(least)}",
            )
        route, wish = self.route(settings), self.case.input["wish"]
        if route["outcome"] != wish:
            moves = " ".join(_DIRECTIONS[move] for move in route["moves"])
            raise Wrong(
                route["outcome"],
                f"with discount {number(discount)}, noise {number(noise)} and living reward "
                f"{number(living_reward)}, the forager does something else.",
                yours=OUTCOMES[route["outcome"]] + (f" ({moves})" if moves else ""),
                expected=OUTCOMES[wish],
            )

    def drawing(self) -> str:
        return self.grid.draw()

    def smaller(self) -> Iterator[dict[str, Any]]:
        return iter(())

    def pictures(self, answer: object) -> list[Picture]:
        routes = self.case.expected["routes"]
        wished = next(route for route in routes if route["outcome"] == self.case.input["wish"])
        yours = [] if answer is None else [self.map("yours", self.route(self.settings(answer)))]
        return [*yours, self.map("expected", wished)]

    def map(self, side: Style, route: dict[str, str]) -> Picture:
        grid = self.grid
        marks = [
            Fill([c for c, pay in grid.exits.items() if pay > 0], style="good", label="food"),
            Fill([c for c, pay in grid.exits.items() if pay < 0], style="bad", label="river"),
            Text({cell: number(pay) for cell, pay in grid.exits.items()}),
            Markers([grid.start], "circle", style="a", label="start"),
            Line(self.cells(route["moves"]), style=side, label="route"),
        ]
        caption = f"The forager {OUTCOMES[route['outcome']]}."
        return Grid(
            side.title(), grid.width, grid.height, walls=grid.rocks, marks=marks, caption=caption
        )
