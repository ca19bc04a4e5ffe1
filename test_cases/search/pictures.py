"""The project's pictures. Imported only when one is asked for."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import inf
from typing import TYPE_CHECKING, Any

from grader.api import pictures as draw
from test_cases.scenery import board, ended, food, forager
from test_cases.search.spaces import Graph, Grid, count, number
from worlds.maze import Cell, Maze
from worlds.routes import FoodState

if TYPE_CHECKING:
    from test_cases.search.kinds.expeditions import Leg


def search_picture(
    title: str,
    caption: str,
    space: Graph | Grid,
    calls: Sequence[Any],
    route: Sequence[Any],
    style: draw.Style,
    *,
    named: Mapping[Any, str] | None = None,
    misstep: int = 0,
    shows_costs: bool = False,
) -> draw.Picture:
    """The frontier spreading with each expansion, and then the plan.

    It ends early at expansion number `misstep`, and so opens there. Its end marks the `named`.
    """
    ways: dict[Any, float] = {space.start: 0}

    def told(state: Any) -> str:
        if not shows_costs:
            return str(state)
        g, h = ways[state], space.estimate(state)
        return f"{state} with g = {number(g)}, h = {number(h)}, f = {number(g + h)}"

    def paint(states: list[Any], style: draw.Style, label: str) -> list[draw.Mark]:
        if isinstance(space, Grid):
            return [draw.Fill(states, style=style, label=label)]
        return [draw.Node(state, style=style, label=label) for state in states]

    def numbered(state: Any, index: int) -> draw.Mark:
        if isinstance(space, Grid):
            return draw.Text({state: index}, corner=True, label="order")
        return draw.Node(state, note=", ".join([f"#{index}", *_notes(space, state)]))

    frames, reached = [], {space.start}
    for index, state in enumerate(calls[: misstep or None], 1):
        stale: list[draw.Mark] = []
        if index > 1 and state == space.start:  # a deepening search starts afresh
            old = sorted(reached, key=repr)
            stale = paint(old, "done", "expanded") + [numbered(one, 0) for one in old]
            reached = {state}
        new = [child for child, _, _ in space.successors(state) if child not in reached]
        reached.update(new)
        add = paint(new, "pending", "frontier") + paint([state], "done", "expanded")
        now = paint([state], "active", "expanding now")
        add.append(numbered(state, index))
        if stale and isinstance(space, Graph):
            add[:0] = [draw.Node(one, note=", ".join(_notes(space, one))) for one in old]
        step = f"Expansion {index}: {told(state)}"
        if index == misstep:
            now = _pointers(space, named or {}, told)
        frames.append(draw.Frame(step, remove=stale, add=add, show=now))
        for child, _, cost in space.successors(state):
            ways[child] = min(ways.get(child, inf), ways[state] + cost)
    plan: list[draw.Mark] = [draw.Line(route, style=style, label="plan")] if len(route) > 1 else []
    pointers = _pointers(space, named or {}, str)
    if misstep:
        plan = []
    elif not frames:
        plan += pointers
    else:
        outcome = "reaches the goal" if route and route[-1] in space.goals else "stops short"
        ending = f"The plan {outcome}" if plan else "No plan to draw"
        frames.append(draw.Frame(ending, add=plan, show=pointers))
        plan = []
    if isinstance(space, Graph):
        return draw.Diagram(title, caption=caption, marks=_graph(space) + plan, frames=frames)
    marks: list[draw.Mark] = [
        forager(space.start, "start"),
        draw.Sprites(sorted(space.goals), "goal", label="goal"),
    ]
    if space.mud:
        marks.append(draw.Patch(sorted(space.mud), "mud", label="mud"))
    return board(title, space.maze, caption=caption, marks=marks + plan, frames=frames)


def _pointers(
    space: Graph | Grid, named: Mapping[Any, str], told: Callable[[Any], str]
) -> list[draw.Mark]:
    """The states that a message names. In a maze they get letters, which the legend explains."""
    marks: list[draw.Mark] = []
    styles: tuple[draw.Style, ...] = ("bad", "expected")
    for (state, role), letter, style in zip(named.items(), "AB", styles):
        label = f"{told(state)}: {role}"
        if isinstance(space, Grid):
            marks.append(draw.Markers([state], "square", text=letter, style=style, label=label))
        else:
            marks.append(draw.Node(state, style=style, label=label))
    return marks


def _notes(graph: Graph, state: Any) -> list[str]:
    notes = ["start"] * (state == graph.start) + ["goal"] * (state in graph.goals)
    return notes + [f"h={number(graph.estimate(state))}"] * bool(graph.table)


def _graph(graph: Graph) -> list[draw.Mark]:
    marks: list[draw.Mark] = []
    for state in graph.steps:
        shape: draw.Shape = "square" if state in graph.goals else "circle"
        marks.append(draw.Node(state, note=", ".join(_notes(graph, state)), shape=shape))
    for state, steps in graph.steps.items():
        costs: dict[Any, list[str]] = {}
        for child, _, cost in steps:
            costs.setdefault(child, []).append(number(cost))
        marks += [draw.Edge(state, child, " or ".join(text)) for child, text in costs.items()]
    return marks


def tour_picture(maze: Maze, landmarks: Mapping[Cell, str], cells: Sequence[Cell]) -> draw.Picture:
    frames, left = [], set(landmarks.values())
    for taken, cell in enumerate(cells):
        add: list[draw.Mark] = [draw.Fill([cell], style="done", label="walked")]
        if landmarks.get(cell) in left:
            left.remove(landmarks[cell])
            add.append(draw.Markers([cell], "ring", style="good", label="first of its kind"))
        caption = f"Step {taken}: {count(len(left), 'kind')} to go"
        frames.append(draw.Frame(caption, add=add, show=[forager(cell)]))
    marks: list[draw.Mark] = [
        draw.Markers(sorted(landmarks), "star", style="pending", label="landmark"),
        draw.Text(dict(landmarks), corner=True, label="kind"),
    ]
    grid = board("The last walk through your state space", maze, marks=marks, frames=frames)
    if left:
        return ended(grid, f"Ended with {count(len(left), 'kind')} to go", "pending")
    return ended(grid, "Every kind visited", "good")


def estimate_pictures(
    maze: Maze,
    field: Mapping[Cell, float],
    pairs: Sequence[tuple[int, float]],
    witness: FoodState,
) -> list[draw.Picture]:
    here, left = witness
    drawn: list[draw.Picture] = [
        board("The state", maze, marks=[food(left), forager(here)]),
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
        title = "Close to the line, but never above it"
        drawn.append(draw.Plot(title, x_label="true cost", y_label="estimate", marks=marks))
    return drawn


def _unseen_rubble(cells: Iterable[Cell]) -> draw.Markers:
    return draw.Markers(sorted(cells), "square", style="muted", label="rubble not met")


def expedition_picture(
    maze: Maze, rubble: frozenset[Cell], legs: Sequence[Leg], rejected: Sequence[Cell]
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
        frames.append(draw.Frame(f"Plan {len(legs) + 1} is wrong", show=wrong))
    marks = [food(maze.food), draw.Markers([maze.start], "ring", style="a", label="start")]
    if rubble:
        marks.append(_unseen_rubble(rubble))
    steps = count(sum(len(leg.walked) - 1 for leg in legs), "step")
    caption = f"{count(len(legs), 'plan')}, {steps}"
    grid = board("Your expedition", maze, caption=caption, marks=marks, frames=frames)
    if rejected:
        return ended(grid, f"Stopped at plan {len(legs) + 1}", "bad")
    if left := maze.food.difference(*(leg.walked for leg in legs)):
        return ended(grid, f"Ended with {len(left)} food left", "pending")
    return ended(grid, "All the food is eaten", "good")
