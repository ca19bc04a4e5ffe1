"""How MDPs, values and policies are drawn: as text, as tables and as maps."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from grader.api import close
from grader.api.pictures import Arrows, Fill, Frame, Grid, Heat, Mark, Picture, Style, Table, Text
from grader.api.text import number
from test_cases.reinforcement.tables import place, q_name
from test_cases.scenery import STONE, THEME
from worlds.gridworld import ARROWS, Gridworld
from worlds.mdp import MDP, Action, Policy, QValues, State, Values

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


def update_maps(
    grid: Gridworld,
    yours: Sequence[QValues],
    expected: Sequence[QValues],
    updated: Sequence[tuple[State, Action]],
    wrong: tuple[State, Action],
) -> list[Picture]:
    """Each cell's latest update, since its highest Q-value may hide the one that is wrong."""
    last = len(yours) - 1

    def frames(history: Sequence[QValues], verdict: Style) -> Iterator[Frame]:
        latest: dict[Any, Any] = {}
        for n, q in enumerate(history):
            pair = wrong if n == last else updated[n - 1] if n else None
            show: list[Mark] = []
            if pair and pair[0] in grid.cells:
                latest[pair[0]] = pair[1]
                label = f"{q_name(pair)} = {number(q[pair])}" if n == last else "just updated"
                cell = cast(Any, pair[0])
                show.append(Fill([cell], style=verdict if n == last else "active", label=label))
            values = Heat({cell: q[cell, way] for cell, way in latest.items()}, digits=2)
            caption = f"Step {n}: {q_name(pair)}" if pair else "Before any step"
            yield Frame(caption, show=[values, Arrows(dict(latest)), *show])

    caption = "Each cell shows the Q-value of its arrow. The replay ends at the first wrong one."
    return [
        meadow("Yours", grid, caption=caption, frames=list(frames(yours, "bad"))),
        meadow("Expected", grid, frames=list(frames(expected, "expected"))),
    ]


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
