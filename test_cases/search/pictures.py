"""Pictures of the searches of q1 to q6. Imported only when one is asked for."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import inf
from typing import Any, cast

from grader.api import pictures as draw
from test_cases.scenery import board, ended, forager
from test_cases.search.spaces import Corridor, Graph, Grid, count, number
from worlds.maze import Cell, Maze

Names = Mapping[Any, str]  # the states that a message names, with what it says of each

_MOST_NUMBERED = 16  # columns; the numbers of more would crowd each other


def search_picture(
    caption: str,
    space: Graph | Grid,
    calls: Sequence[Any],
    route: Sequence[Any],
    *,
    named: Names,
    misstep: int,
    shows_costs: bool,
) -> draw.Picture:
    """The frontier spreading with each expansion, and then the plan.

    It opens at expansion number `misstep`, or else at its end, and marks the `named` there.
    """
    if isinstance(space, Corridor):
        return _corridor(caption, space, calls, named)
    frames = list(_expansions(space, calls, named, misstep, shows_costs))
    plan = _plan(route, "yours")
    pointers = [] if misstep else _pointers(space, named)
    if not frames:
        return _figure("Your search", caption, space, plan + pointers, [], named)
    arrives = route[-1] in space.goals
    ending = f"The plan {'reaches the goal' if arrives else 'stops short'}"
    frames.append(draw.Frame(ending if plan else "No plan to draw", add=plan, show=pointers))
    if isinstance(space, Grid) and plan and arrives and not named:
        frames += _walk(space, route)
        grid = _figure("Your search", caption, space, [], frames, named)
        return ended(cast(draw.Grid, grid), f"Arrived in {count(len(route) - 1, 'step')}", "good")
    return _figure("Your search", caption, space, [], frames, named)


def plan_picture(
    caption: str, space: Graph | Grid, route: Sequence[Any], named: Names
) -> draw.Picture:
    return _figure("One right plan", caption, space, _plan(route, "expected"), [], named)


def _plan(route: Sequence[Any], style: draw.Style) -> list[draw.Mark]:
    return [draw.Line(route, style=style, label="plan")] if len(route) > 1 else []


def _figure(
    title: str,
    caption: str,
    space: Graph | Grid,
    marks: list[draw.Mark],
    frames: list[draw.Frame],
    named: Names,
) -> draw.Picture:
    if isinstance(space, Graph):
        return draw.Diagram(title, caption=caption, marks=_graph(space) + marks, frames=frames)
    ground = [forager(space.start), draw.Sprites(sorted(space.goals), "goal", label="goal")]
    if space.mud:
        ground.append(draw.Patch(sorted(space.mud), "mud", label="mud"))
    options = {"caption": caption, "marks": ground + marks, "frames": frames}
    return (
        numbered_board(title, space.maze, **options)
        if named
        else board(title, space.maze, **options)
    )


def numbered_board(title: str, maze: Maze, **options: Any) -> draw.Grid:
    """For a message that names cells."""
    if maze.width <= _MOST_NUMBERED:
        options |= {"columns": range(maze.width), "rows": range(maze.height)}
    return board(title, maze, **options)


def _expansions(
    space: Graph | Grid, calls: Sequence[Any], named: Names, misstep: int, shows_costs: bool
) -> Iterator[draw.Frame]:
    ways: dict[Any, float] = {space.start: 0}
    order: dict[Any, int] = {}

    def costs(state: Any) -> tuple[str, ...]:
        g, h = ways[state], space.estimate(state)
        return tuple(map(number, (g, h, g + h)))

    def told(state: Any) -> str:
        return f"{state}" + " with g = {}, h = {}, f = {}".format(*costs(state)) * shows_costs

    def paint(states: list[Any], style: draw.Style, label: str) -> list[draw.Mark]:
        if isinstance(space, Grid):
            return [draw.Fill(states, style=style, label=label)]
        return [draw.Node(state, style=style, label=label) for state in states]

    def noted(state: Any) -> draw.Mark:
        if isinstance(space, Grid):
            text, label = (costs(state)[2], "f") if shows_costs else (order.get(state, ""), "order")
            return draw.Text({state: text}, corner=True, label=label)
        notes = ["{} + {} = {}".format(*costs(state))] if shows_costs else _notes(space, state)
        return draw.Node(state, note=", ".join([f"#{order.get(state)}"] * (state in order) + notes))

    reached = {space.start}
    for index, state in enumerate(calls, 1):
        stale: list[draw.Mark] = []
        add: list[draw.Mark] = []
        if index > 1 and state == space.start:  # a deepening search starts afresh
            old, reached = sorted(reached, key=repr), {state}
            order.clear()
            stale, add = paint(old, "done", "expanded"), list(map(noted, old))
        order[state] = index
        now = paint([state], "active", "expanding now")
        if index == misstep:
            now = _pointers(space, named, told)
        children = space.successors(state)
        for child, _, cost in children:
            ways[child] = min(ways.get(child, inf), ways[state] + cost)
        new = [child for child, _, _ in children if child not in reached]
        reached.update(new)
        add += paint(new, "pending", "frontier") + paint([state], "done", "expanded")
        add += map(noted, [state, *(step[0] for step in children if shows_costs)])
        step = f"Expansion {index}: {told(state)}"
        yield draw.Frame(step, remove=stale, add=add, show=now, opens=index == misstep)


def _walk(grid: Grid, route: Sequence[Cell]) -> Iterator[draw.Frame]:
    start, cost = draw.Markers([route[0]], "ring", style="a", label="start"), 0.0
    for taken, (before, cell) in enumerate(pairwise(route), 1):
        cost += next(price for child, _, price in grid.successors(before) if child == cell)
        caption = f"Step {taken} of the plan: cost {number(cost)} so far"
        yield draw.Frame(caption, add=[start] * (taken == 1), show=[forager(cell)])


def _corridor(caption: str, space: Corridor, calls: Sequence[Any], named: Names) -> draw.Picture:
    """It has too many states for a diagram."""
    last, (goal,) = max(len(calls), 1), cast(Any, space.goals)
    marks: list[draw.Mark] = [
        draw.Line(list(enumerate(calls, 1)), style="yours", label="expanded"),
        draw.Line([(0, goal), (last, goal)], style="expected", label=f"{goal}: the goal"),
    ]
    for state, role in named.items():
        marks.append(draw.Markers([(last, state)], "square", style="bad", label=f"{state}: {role}"))
    return draw.Plot(
        "Your search", caption=caption, x_label="expansion", y_label="state", marks=marks
    )


def _pointers(
    space: Graph | Grid, named: Names, told: Callable[[Any], str] = str
) -> list[draw.Mark]:
    if isinstance(space, Grid):
        return lettered(named, told)
    styles: tuple[draw.Style, ...] = ("bad", "expected")
    return [
        draw.Node(state, style=style, label=f"{told(state)}: {role}")
        for (state, role), style in zip(named.items(), styles)
    ]


def lettered(named: Names, told: Callable[[Any], str] = str) -> list[draw.Mark]:
    """The cells that a message names get letters, which the legend explains."""
    styles: tuple[draw.Style, ...] = ("bad", "expected", "c")
    return [
        draw.Markers([cell], "square", text=letter, style=style, label=f"{told(cell)}: {role}")
        for (cell, role), letter, style in zip(named.items(), "ABC", styles)
    ]


def _notes(graph: Graph, state: Any) -> list[str]:
    notes = ["start"] * (state == graph.start) + ["goal"] * (state in graph.goals)
    return notes + [f"h={number(graph.estimate(state))}"] * bool(graph.table)


def _graph(graph: Graph) -> list[draw.Mark]:
    marks: list[draw.Mark] = []
    for state in graph.steps:
        shape: draw.Shape = "square" if state in graph.goals else "circle"
        marks.append(draw.Node(state, note=", ".join(_notes(graph, state)), shape=shape))
    marks.append(draw.Node(graph.start, style="a"))
    for state, steps in graph.steps.items():
        costs: dict[Any, list[str]] = {}
        for child, _, cost in steps:
            costs.setdefault(child, []).append(number(cost))
        marks += [draw.Edge(state, child, " or ".join(text)) for child, text in costs.items()]
    return marks
