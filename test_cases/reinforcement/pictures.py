"""How MDPs, values and policies are drawn: as text, as tables and as maps."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from grader.api import close
from grader.api.pictures import Arrows, Fill, Frame, Grid, Heat, Mark, Picture, Style, Table, Text
from grader.api.text import number
from test_cases.reinforcement.tables import place
from test_cases.scenery import STONE, THEME
from worlds.gridworld import ARROWS, Gridworld
from worlds.mdp import MDP, Policy, QValues, State, Values

SHOWN_ROWS = 12

Stage = tuple[str, Values, Policy]  # a caption, and what to show under it


def shortened(lines: Sequence[str]) -> str:
    rest = [f"... and {len(lines) - SHOWN_ROWS} more"] if len(lines) > SHOWN_ROWS else []
    return "\n".join([*lines[:SHOWN_ROWS], *rest])


def parameters(inputs: Mapping[str, Any]) -> str:
    names = ("discount", "epsilon", "alpha", "k")
    return ", ".join(f"{name} {inputs[name]}" for name in names if name in inputs)


def draw_mdp(mdp: MDP) -> str:
    if isinstance(mdp, Gridworld):
        wind = f"noise {mdp.noise}, living reward {mdp.living_reward}"
        return f"{mdp.draw()}\n(0, 0) is at the bottom left\n{wind}"
    return shortened(
        [
            f"{place(state)}, {action} -> "
            + " | ".join(
                f"{place(after)} (p {number(p)}, reward {number(r)})"
                for after, p, r in mdp.transitions(state, action)
            )
            for state in mdp.states
            for action in mdp.actions(state)
        ]
    )


def overlay(mdp: MDP, title: str, texts: Mapping[State, str]) -> str:
    if isinstance(mdp, Gridworld):
        return f"{title}:\n" + mdp.draw({s: ARROWS.get(t, t) for s, t in texts.items()})
    return f"{title}: " + ", ".join(f"{place(state)} {t}" for state, t in texts.items())


def side_by_side(mdp: MDP | None, yours: list[Stage], expected: list[Stage]) -> list[Picture]:
    """Values and actions as they change: animated maps of a grid, or else tables."""
    sides = {title: s for title, s in {"Yours": yours, "Expected": expected}.items() if s}
    if isinstance(mdp, Gridworld):
        return [_map(title, mdp, stages) for title, stages in sides.items()]
    columns = list(dict.fromkeys(s for _, v, policy in expected + yours for s in [*v, *policy]))
    # Actions are not marked, since one that differs may be tied for best.
    wrong: dict[tuple[int, int], Style] = {
        (row, column): "bad"
        for row, ((_, mine, _), (_, right, _)) in enumerate(zip(yours, expected))
        for column, state in enumerate(columns, 1)
        if mine and not close(mine.get(state, 0), right.get(state, 0))
    }
    return [
        Table(
            title,
            ["", *map(place, columns)],
            [[stage[0], *(_cell(stage, state) for state in columns)] for stage in stages],
            styles=wrong if title == "Yours" else None,
        )
        for title, stages in sides.items()
    ]


def _cell(stage: Stage, state: State) -> str:
    _, values, policy = stage
    value = number(round(values[state], 4)) if state in values else ""
    return f"{value} {policy.get(state, '')}".strip()


def _map(title: str, grid: Gridworld, stages: list[Stage]) -> Picture:
    frames = [
        Frame(
            caption,
            show=[
                Heat({c: values.get(c, 0.0) for c in grid.cells if values}, digits=2),
                Arrows({c: cast(Any, policy[c]) for c in grid.cells if c in policy}),
            ],
        )
        for caption, values, policy in stages
    ]
    return meadow(title, grid, frames=frames)


def rocky(title: str, grid: Gridworld, **options: Any) -> Grid:
    theme = replace(THEME, wall=STONE)
    return Grid(title, grid.width, grid.height, walls=grid.rocks, theme=theme, **options)


def meadow(title: str, grid: Gridworld, marks: Sequence[Mark] = (), **options: Any) -> Grid:
    """With its exits, and what each pays."""
    exits = [
        Fill([cell for cell, pay in grid.exits.items() if pay >= 0], style="good", label="exit"),
        Fill([cell for cell, pay in grid.exits.items() if pay < 0], style="b", label="costly exit"),
        Text({cell: f"{pay:+g}" for cell, pay in grid.exits.items()}),
    ]
    return rocky(title, grid, marks=[*exits, *marks], **options)


def q_view(mdp: MDP | None, caption: str, q_values: QValues) -> Stage:
    """A table has room for every Q-value, and a map for the highest of each cell."""
    if isinstance(mdp, Gridworld):
        return q_stage(f"{caption}: highest Q-values", q_values)
    return caption, {f"Q({place(s)}, {a})": q for (s, a), q in q_values.items()}, {}


def q_stage(caption: str, q_values: QValues) -> Stage:
    """Each state's largest entry, and its action."""
    top = {s: (a, q) for (s, a), q in sorted(q_values.items(), key=lambda entry: entry[1])}
    return caption, {s: q for s, (_, q) in top.items()}, {s: a for s, (a, _) in top.items()}
