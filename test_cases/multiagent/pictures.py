"""Game trees as text and as diagrams, and positions of the maze game."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from grader.api.pictures import Edge, Grid, Node, Shape
from grader.api.text import number
from test_cases.multiagent.answers import mover
from test_cases.scenery import board as maze_board
from worlds.game import FORAGER, State
from worlds.game_tree import TreeState

MAX_LINES = 18
WHOLE = "The tree"  # the title of the picture that leaves nothing out


def outline(
    top: TreeState,
    horizon: int,
    evaluation: Mapping[str, float],
    chances: Callable[[TreeState], Mapping[str, float]] | None = None,
) -> str:
    """The tree below `top`, as far as `horizon` moves from the root, with what evaluate gives."""

    def stops(state: TreeState) -> bool:
        return state.is_over or len(state.path) >= horizon

    def lines(state: TreeState, lead: str, indent: str) -> Iterator[str]:
        if stops(state):
            yield f"{lead}{leaf(state)}"
            return
        odds = chances(state) if chances and state.turn != FORAGER else {}
        children = {
            f"{action} ({odds[action]:.3g})" if odds else action: state.result(action)
            for action in state.actions()
        }
        head = f"{lead}{state} [{mover(state.turn)}]"
        if all(map(stops, children.values())):
            yield f"{head}  " + ",  ".join(f"{way}: {leaf(to)}" for way, to in children.items())
            return
        yield head
        for count, (way, child) in enumerate(children.items(), 1):
            below = "    " if count == len(children) else "|   "
            yield from lines(child, f"{indent}+-- {way}: ", indent + below)

    def leaf(state: TreeState) -> str:
        return f"{state} = {number(evaluation.get(state.name, 0))}"

    text = list(lines(top, "", ""))
    if len(text) > MAX_LINES:
        text[MAX_LINES:] = [
            f'... and {len(text) - MAX_LINES} more lines; --html draws all in "{WHOLE}"'
        ]
    return "\n".join(text)


def node_id(path: Sequence[str]) -> str:
    return "/" + "/".join(path)


def skeleton(states: Sequence[TreeState], horizon: int, chaser_shape: Shape) -> list[Node | Edge]:
    marks: list[Node | Edge] = []
    for state in states:
        shape: Shape = "up" if state.turn == FORAGER else chaser_shape
        if state.is_over or len(state.path) >= horizon:
            shape = "square"
        marks.append(Node(node_id(state.path), text=state.name, shape=shape))
        if state.path:
            marks.append(Edge(node_id(state.path[:-1]), node_id(state.path), state.path[-1]))
    return marks


def board(title: str, state: State, **options: Any) -> Grid:
    return maze_board(title, state.maze, **options)
