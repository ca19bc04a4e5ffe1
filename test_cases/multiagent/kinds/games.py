"""Whole games (q1 and q5). The referees, their seeds and the scores stay in the judge."""

from __future__ import annotations

from random import Random
from statistics import fmean
from typing import Annotated, Any, Literal

from grader.api import Count, Parts, Rule, World, Wrong, check, served, show
from grader.api.pictures import Bars, Grid, Markers, Picture, Plot
from test_cases.replays import replay
from worlds.chasers import BEHAVIOURS
from worlds.game import State, new_game
from worlds.referee import Referee

Chasers = Annotated[str, Rule(enum=list(BEHAVIOURS))]


def _is_doomed(state: State) -> bool:
    return all(state.result(action).lost for action in state.actions())


@check(driver="drivers.reflex_games")
class ReflexGames(Parts):
    """Seeded games on one maze. A drill is a case with `must`: every game has to end that way."""

    layout: str
    input_games: Count
    chasers: World[Chasers]
    seed: World[int]
    max_moves: World[Count]
    must: World[Literal["win", "survive", None]] = None

    def prepare(self) -> None:
        seeds = Random(self.seed)
        self.games = [
            Referee(self.layout, self.chasers, seeds.getrandbits(64), self.max_moves)
            for _ in range(self.input_games)
        ]
        self.playing = self.games
        self.shown = self.games[0]

    @served
    def step(self, actions: list[object]) -> list[str]:
        """One round of each unfinished game. Returns its moves, or "" if it ended the game."""
        if not self.playing or len(actions) != len(self.playing):
            raise Wrong("out_of_step", "the moves sent do not match the games being played.")
        rounds = []
        for game, action in zip(self.playing, actions):
            if action is None and not self.case.corner and _is_doomed(game.state):
                action = game.state.actions()[0]  # a corner case asks for it, so luck need not
            if not isinstance(action, str) or action not in game.state.actions():
                self.shown = game
                raise Wrong(
                    "illegal_action",
                    f"on move {game.moves + 1} your agent chose something that it cannot do.",
                    yours=show(action),
                    expected="one of " + ", ".join(game.state.actions()),
                    hint="Return one of state.actions(), even when they are all bad.",
                )
            turns = game.step(action)
            rounds.append("" if game.finished else " ".join(turns))
        self.playing = [game for game, turns in zip(self.playing, rounds) if turns]
        return rounds

    def check(self, answer: object) -> float:
        if self.playing:
            raise Wrong("unfinished", "the games were not played to the end.")
        self.shown = game = min(self.games, key=lambda game: (game.state.won, game.state.score))
        end = game.state
        if self.must and end.lost:
            raise Wrong(
                "caught",
                f"the forager was caught on move {game.moves}, and need not have been.",
                yours=self.route(game),
                hint="A lost game must look worse than any other outcome.",
            )
        if self.must == "win" and not end.won:
            raise Wrong(
                "food_left" if len(end.food) < len(end.maze.food) else "nothing_eaten",
                f"after {game.moves} moves, there is still food at {show(sorted(end.food))}.",
                yours=self.route(game),
                hint="Does a step towards food look better than a step away? Does eating it look "
                "better still, although the next food is then further off?",
            )
        return fmean(self.measure(game.state) for game in self.games)

    def measure(self, end: State) -> float:
        return end.won

    def route(self, game: Referee) -> str:
        cells = [str(state.forager) for state in game.history]
        return " ".join(cells if len(cells) <= 7 else ["...", *cells[-7:]])

    def drawing(self) -> str:
        start, now = self.shown.history[0], self.shown.state
        if now == start:
            return str(start)
        left = ["Start", *str(start).splitlines()]
        right = [f"After move {self.shown.moves}", *str(now).splitlines()]
        return "\n".join(f"{a:{max(start.maze.width, 5) + 4}}{b}" for a, b in zip(left, right))

    def pictures(self, answer: object) -> list[Picture]:
        best = max(self.games, key=lambda game: game.state.score)
        if len(self.games) == 1 or self.playing:
            return [self.replay("Your game", self.shown)]
        ends = [game.state for game in self.games]
        won, lost = sum(end.won for end in ends), sum(end.lost for end in ends)
        counts = {"won": won, "caught": lost, "out of moves": len(ends) - won - lost}
        return [
            self.replay("Your worst game", self.shown),
            self.replay("Your best game", best),
            Plot("How your games ended", marks=[Bars(counts)], y_label="games"),
        ]

    def replay(self, title: str, game: Referee) -> Grid:
        grid = replay(title, game.history, game.finished)
        if game is self.shown and self.must == "win" and game.finished and not game.state.lost:
            left = Markers(sorted(game.state.food), "ring", style="bad", label="never eaten")
            grid.frames[-1].show = [*grid.frames[-1].show, left]
        return grid

    @classmethod
    def from_file(cls, text: str) -> dict[str, Any]:
        if new_game(text).is_over:
            raise ValueError("the maze has no food, so there is nothing to play for")
        world = {"chasers": "wanderer", "seed": 0, "max_moves": 300}
        return {"input": {"layout": text, "games": 1}, "world": world}


@check(driver="drivers.evaluated_games")
class EvaluatedGames(ReflexGames):
    def measure(self, end: State) -> float:
        return end.score
