"""A student's sitting: one game after another, each with their code as it is by then."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from grader.api import Wrong
from grader.api.pictures import to_data
from grader.api.play import Game
from grader.errors import UserError
from grader.judge.grading import Judge
from grader.judge.runner import failure_of
from grader.judge.trial import printable
from grader.play.offers import games_of
from grader.play.resident import Clock, Fault, Resident, fault_text
from grader.submission.model import Submission

_GAME = "Game"
_ADVICE = "You can play on. Mend your code and press N: a new game reads it again."


class Session:
    def __init__(self, judge: Judge, read: Callable[[], Submission], seed: int | None) -> None:
        self._judge, self._read, self._seed = judge, read, seed
        self._games = {game.title: game for game in games_of(judge.project)}
        self._code: Resident | None = None
        self.begin({})

    def begin(self, wanted: Mapping[str, object]) -> dict[str, Any]:
        """A new game. What is not on a menu gives way to the default."""
        kind = self._games.get(str(wanted.get(_GAME))) or next(iter(self._games.values()))
        choices = {
            name: next((value for value in values if value == wanted.get(name)), values[0])
            for name, values in kind.options.items()
        }
        files = self._read().files
        self.close()
        seed = Random().getrandbits(32) if self._seed is None else self._seed
        seconds = self._judge.project.limits.seconds
        clock = Clock(seconds, seconds, most=seconds)
        # The student's generator must not run in step with the world's.
        own_seed = Random(f"player {seed}").getrandbits(32)
        self._code = Resident(self._judge, files, kind.seat, self._setting, clock, own_seed)
        self._game: Game = kind(choices, seed, self._code)
        self._fault = ""
        return self._view()

    def _setting(self) -> Any:
        return self._game.setting()

    def step(self, key: str, is_agents: bool) -> dict[str, Any]:
        game, is_new = self._game, False
        try:
            if is_agents and not game.is_over:
                game.let_agent_play()
            elif not game.is_over and (key in game.keys or game.is_running):
                game.press(game.keys.get(key, ""))
        except (Fault, Wrong, UserError) as error:
            text = fault_text(failure_of(error)) if isinstance(error, Wrong) else str(error)
            self._fault, is_new = f"{text}\n{_ADVICE}", True
        return {**self._view(), "has_failed": is_new}

    def _view(self) -> dict[str, Any]:
        game = self._game
        menus = [[name, list(values), game.choices[name]] for name, values in game.options.items()]
        return {
            "options": [[_GAME, list(self._games), game.title]] * (len(self._games) > 1) + menus,
            "about": game.about,
            "keys": list(game.keys.items()),
            "pace": game.pace,
            "is_running": game.is_running,
            "is_over": game.is_over,
            "status": game.status(),
            "picture": to_data(game.picture()),
            "fault": self._fault,
            "prints": printable(self._code.prints) if self._code else "",
        }

    def close(self) -> None:
        if self._code:
            self._code.close()
