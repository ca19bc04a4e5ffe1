"""Pictures of q7 to q9. Imported only when one is asked for."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from grader.api import pictures as draw
from test_cases.scenery import board, ended, food, forager
from test_cases.search.kinds.estimates import TOLERANCE
from test_cases.search.pictures import Names, lettered, numbered_board
from test_cases.search.spaces import count
from worlds.maze import Cell, Maze
from worlds.routes import FoodState

if TYPE_CHECKING:
    from test_cases.search.kinds.expeditions import Leg


def tour_picture(
    title: str, maze: Maze, landmarks: Mapping[Cell, str], cells: Sequence[Cell], named: Names
) -> draw.Picture:
    frames, left = [], set(landmarks.values())
    for taken, cell in enumerate(cells):
        add: list[draw.Mark] = [draw.Fill([cell], style="done", label="walked")]
        if landmarks.get(cell) in left:
            left.remove(landmarks[cell])
            add.append(draw.Markers([cell], "ring", style="good", label="first of its kind"))
        caption = f"Step {taken}: {count(len(left), 'kind')} to go"
        frames.append(draw.Frame(caption, add=add, show=[forager(cell)]))
    frames[-1].show = [*frames[-1].show, *lettered(named)]
    frames[-1].opens = True
    marks: list[draw.Mark] = [
        draw.Markers(sorted(landmarks), "star", style="pending", label="landmark"),
        draw.Text(dict(landmarks), corner=True, label="kind"),
    ]
    grid = numbered_board(title, maze, marks=marks, frames=frames)
    if left:
        return ended(grid, f"Ended with {count(len(left), 'kind')} to go", "pending")
    return ended(grid, "Every kind visited", "good")


def estimate_pictures(
    maze: Maze,
    field: Mapping[Cell, float],
    pairs: Sequence[tuple[int, float]],
    witness: FoodState,
    named: Names,
) -> list[draw.Picture]:
    here, left = witness
    drawn: list[draw.Picture] = [
        numbered_board("The state", maze, marks=[food(left), forager(here), *lettered(named)]),
        board(
            "Your estimate from each cell",
            maze,
            caption="With all the other food still there. Blank cells were not tried.",
            marks=[draw.Heat(field, digits=0)],
        ),
    ]
    if pairs:
        top = max(cost for cost, _ in pairs)
        marks = [
            draw.Line([(0, 0), (top, top)], style="expected", label="the true cost"),
            draw.Markers(pairs, "circle", style="yours", label="your estimate"),
        ]
        if above := [(cost, h) for cost, h in pairs if h > cost + TOLERANCE]:
            marks.append(draw.Markers(above, "cross", style="bad", label="above it"))
        title = "Close to the line, but never above it"
        drawn.append(draw.Plot(title, x_label="true cost", y_label="estimate", marks=marks))
    return drawn


def _unseen_rubble(cells: Iterable[Cell]) -> draw.Markers:
    return draw.Markers(sorted(cells), "square", style="muted", label="rubble not met")


def expedition_picture(
    maze: Maze, rubble: frozenset[Cell], legs: Sequence[Leg], rejected: Sequence[Cell], named: Names
) -> draw.Picture:
    frames = []
    for index, leg in enumerate(legs, 1):
        plan = draw.Line(leg.planned, style="yours", label="your plan")
        for cell in leg.walked:
            frames.append(
                draw.Frame(
                    f"Plan {index}: at {cell}",
                    add=[draw.Fill([cell], style="done", label="walked")],
                    remove=[food([cell])],
                    show=[plan, forager(cell)],
                )
            )
        if leg.bumped:
            met = draw.Sprites([leg.bumped], "rubble", label="rubble met")
            now = [plan, forager(leg.walked[-1]), draw.Burst(leg.bumped, style="bad")]
            gone = [_unseen_rubble([leg.bumped])]
            frames.append(draw.Frame(f"Rubble at {leg.bumped}", remove=gone, add=[met], show=now))
    if rejected:
        wrong = [draw.Line(rejected, style="bad", label="the wrong plan"), forager(rejected[0])]
        frames.append(draw.Frame(f"Plan {len(legs) + 1} is wrong", show=wrong + lettered(named)))
    marks = [food(maze.food), draw.Markers([maze.start], "ring", style="a", label="start")]
    if rubble:
        marks.append(_unseen_rubble(rubble))
    steps = count(sum(len(leg.walked) - 1 for leg in legs), "step")
    caption = f"{count(len(legs), 'plan')}, {steps}"
    grid = numbered_board("Your expedition", maze, caption=caption, marks=marks, frames=frames)
    if rejected:
        return ended(grid, f"Stopped at plan {len(legs) + 1}", "bad")
    if left := maze.food.difference(*(leg.walked for leg in legs)):
        return ended(grid, f"Ended with {len(left)} food left", "pending")
    return ended(grid, "All the food is eaten", "good")
