"""What a project fills in to offer `grader play` and `grader contest`. See docs/play.md."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Protocol

from grader.api.pictures import Picture

ARROWS = {"ArrowLeft": "west", "ArrowUp": "north", "ArrowDown": "south", "ArrowRight": "east"}


class Seat(Protocol):
    """An object in a worker, beside the student's code. It lasts for one game."""

    def call(self, method: str, *arguments: Any) -> Any:
        """What the method returned, which may be anything. If the code fails, the turn ends."""


class Game(ABC):
    """One game in the browser. List the classes as GAMES in test_cases/P/play.py."""

    title: ClassVar[str]
    about: ClassVar[str]
    seat: ClassVar[type]  # a class of worlds/, made as `seat(load, *setting())`
    options: ClassVar[Mapping[str, Sequence[str]]] = {}  # menus, each with its default first
    keys: ClassVar[Mapping[str, str]] = ARROWS  # what each does, by its name in the browser
    pace = 0.16  # seconds for a turn
    is_running = False  # whether turns pass with no key pressed
    is_over = False

    def __init__(self, choices: Mapping[str, str], seed: int, code: Seat) -> None:
        self.choices, self.seed, self.code = choices, seed, code
        self.prepare()

    @abstractmethod
    def prepare(self) -> None: ...

    @abstractmethod
    def setting(self) -> Sequence[Any]: ...

    @abstractmethod
    def press(self, action: str) -> None:
        """The person's turn: a value of `keys`, or "" while the game is running."""

    @abstractmethod
    def let_agent_play(self) -> None:
        """The agent's turn. Raise Wrong if its answer cannot be used."""

    @abstractmethod
    def status(self) -> str: ...

    @abstractmethod
    def picture(self) -> Picture:
        """The present moment, as a figure without frames."""


class Match(ABC):
    """One game between two entries. Name the class MATCH in test_cases/P/contest.py.

    The same seed and answers must give the same game, as a replay is made from them.
    """

    roles: ClassVar[tuple[str, str]]  # what an entry defines to take each side
    seat: ClassVar[type]  # a class of worlds/, made as `seat(load, role, *setting())`
    house: ClassVar[Mapping[str, str]]  # the source of each house entry, by nickname
    starter: ClassVar[str]  # the source of a student's first entry
    points_are: ClassVar[str]  # a sentence on how a game's points are shared
    reserve_seconds: ClassVar[float]  # of CPU, on each side's clock at the start
    move_seconds: ClassVar[float]  # added to the clock for each move

    @abstractmethod
    def __init__(self, seed: int) -> None: ...

    @abstractmethod
    def setting(self) -> Sequence[Any]: ...

    @abstractmethod
    def turn(self) -> tuple[int, Any] | None:
        """The side to move, 0 or 1, and what its seat's `act` is given. None at the end."""

    @abstractmethod
    def move(self, answer: object) -> None:
        """The answer is JSON data. Raise Wrong to forfeit the game."""

    @abstractmethod
    def points(self) -> float:
        """The share of a finished game that side 0 earns, from 0 to 1. Side 1 gets the rest."""

    @abstractmethod
    def replay(self, title: str, forfeit: str) -> Picture:
        """`forfeit` is empty, or says why the game broke off."""
