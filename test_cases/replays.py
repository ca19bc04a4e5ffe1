"""The maze game as pictures: one position, what has just happened, and a whole game."""

from __future__ import annotations

from collections.abc import Sequence

from grader.api.pictures import Burst, Frame, Grid, Mark, Sprites, Style
from test_cases.scenery import board, chaser, ended, food, forager
from worlds.game import CATCH_POINTS, State


def _power_ups(state: State) -> Sprites:
    return Sprites(sorted(state.power_ups), "power-up", label="power-up")


def _characters(state: State) -> list[Mark]:
    awake = ("chaser that can be caught", "scared") if state.power else ("chaser", "chaser")
    marks: list[Mark] = [
        chaser(number, one.cell, *(("resting chaser", "resting") if one.resting else awake))
        for number, one in enumerate(state.chasers, 1)
    ]
    look = "curled" if state.lost else "bristling" if state.power else "forager"
    return [*marks, forager(state.forager, sprite=look)]


def pieces(state: State) -> list[Mark]:
    return [food(state.food), _power_ups(state), *_characters(state)]


def events(before: State, state: State) -> list[Mark]:
    """What the round between these states brought."""
    if state.lost:
        return [Burst(state.forager, "Caught!", style="bad")]
    if state.won:
        return [Burst(state.forager, "All eaten!", style="good")]
    if caught := sum(new.resting > old.resting for old, new in zip(before.chasers, state.chasers)):
        words = f"Got {'one' if caught == 1 else caught}! +{caught * CATCH_POINTS}"
        return [Burst(state.forager, words, style="good")]
    return [Burst(state.forager, "Power!", style="c")] * (state.power > before.power)


def ending(state: State, moves: int) -> tuple[str, Style]:
    if state.won:
        return f"Won on move {moves}", "good"
    if state.lost:
        return f"Caught on move {moves}", "bad"
    return f"Out of moves after {moves}", "pending"


def summary(state: State, moves: int) -> str:
    return f"Move {moves}: score {state.score}, power {state.power}"


def replay(title: str, history: Sequence[State], is_finished: bool, cause: str = "") -> Grid:
    """`history` has the start and the state after each round. `cause` says why it broke off."""
    frames = [
        Frame(
            summary(state, move),
            remove=[
                food(before.food - state.food),
                Sprites(sorted(before.power_ups - state.power_ups), "power-up"),
            ],
            show=[*_characters(state), *events(before, state)],
        )
        for move, (before, state) in enumerate(zip([history[0], *history], history))
    ]
    start, end, moves = history[0], history[-1], len(history) - 1
    caption = f"Score {end.score}, with {len(end.food)} of {len(start.food)} food left."
    marks = [food(start.food), _power_ups(start)]
    grid = board(title, start.maze, marks=marks, frames=frames, caption=caption)
    if is_finished:
        return ended(grid, *ending(end, moves))
    return ended(grid, cause or f"Broken off before move {moves + 1}", "bad")
