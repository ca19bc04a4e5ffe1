"""How MDPs, values and policies are drawn: as text, as tables and as maps."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from grader.api import close
from grader.api.pictures import (
    Arrows,
    Banner,
    Fill,
    Frame,
    Grid,
    Heat,
    Mark,
    Picture,
    Style,
    Table,
    Text,
)
from grader.api.text import number
from test_cases.reinforcement.tables import Dispute, place
from test_cases.scenery import STONE, THEME
from worlds.gridworld import ARROWS, Gridworld
from worlds.mdp import MDP, Action, Policy, QValues, State, Step, Values

SHOWN_ROWS = 12

Stage = tuple[str, Values, Policy]  # a caption, and what to show under it


def shortened(title: str, lines: Sequence[str]) -> str:
    rest = (
        [f'... and {len(lines) - SHOWN_ROWS} more; --html has all in "{title}"']
        if len(lines) > SHOWN_ROWS
        else []
    )
    return "\n".join([*lines[:SHOWN_ROWS], *rest])


def in_full(title: str, lines: Sequence[str]) -> list[Picture]:
    """What `shortened` leaves out."""
    return [Table(title, [""], [[line] for line in lines])] if len(lines) > SHOWN_ROWS else []


def parameters(inputs: Mapping[str, Any]) -> str:
    names = ("discount", "epsilon", "alpha", "k")
    return ", ".join(f"{name} {inputs[name]}" for name in names if name in inputs)


def draw_mdp(mdp: MDP) -> str:
    if isinstance(mdp, Gridworld):
        wind = f"noise {mdp.noise}, living reward {mdp.living_reward}"
        return f"{mdp.draw()}\n(0, 0) is at the bottom left\n{wind}"
    return shortened("Transitions", transitions(mdp))


def transitions(mdp: MDP) -> list[str]:
    return [
        f"{place(state)}, {action} -> "
        + " | ".join(
            f"{place(after)} (p {number(p)}, reward {number(r)})"
            for after, p, r in mdp.transitions(state, action)
        )
        for state in mdp.states
        for action in mdp.actions(state)
    ]


def overlay(mdp: MDP, title: str, texts: Mapping[State, str]) -> str:
    if isinstance(mdp, Gridworld):
        return f"{title}:\n" + mdp.draw({s: ARROWS.get(t, t) for s, t in texts.items()})
    return f"{title}: " + ", ".join(f"{place(state)} {t}" for state, t in texts.items())


def side_by_side(
    mdp: MDP | None,
    yours: list[Stage],
    expected: list[Stage],
    dispute: Dispute | None,
    steps: Sequence[Step] = (),
) -> list[Picture]:
    """Values and actions as they change: animated maps of a grid, or else tables.

    `steps` lead from each stage to the next.
    """
    sides = {title: s for title, s in {"Yours": yours, "Expected": expected}.items() if s}
    if isinstance(mdp, Gridworld):
        return [_map(title, mdp, stages, dispute, steps) for title, stages in sides.items()]
    columns = list(dict.fromkeys(s for _, v, policy in expected + yours for s in [*v, *policy]))
    # Other actions are not marked, since one that differs may be tied for best.
    wrong: dict[tuple[int, int], Style] = {
        (row, column): "bad"
        for row, ((_, mine, _), (_, right, _)) in enumerate(zip(yours, expected))
        for column, state in enumerate(columns, 1)
        if mine and not close(mine.get(state, 0), right.get(state, 0))
    }
    own = None
    if dispute:
        is_shown = dispute.key in columns and dispute.action is None
        own = dispute.key if is_shown else dispute.subject
        columns += [own] * (own not in columns)
    tables: list[Picture] = []
    for title, stages in sides.items():
        rows = [[stage[0], *(_cell(stage, state) for state in columns)] for stage in stages]
        styles = dict(wrong) if title == "Yours" else {}
        if dispute and dispute.stage < len(rows):
            claim, styles[dispute.stage, columns.index(own) + 1] = _claim(title, dispute)
            rows[dispute.stage][columns.index(own) + 1] = _words(claim)
        tables.append(Table(title, ["", *map(place, columns)], rows, styles=styles))
    return tables


def _claim(title: str, dispute: Dispute) -> tuple[float | list[Action], Style]:
    return (dispute.yours, "bad") if title == "Yours" else (dispute.expected, "expected")


def _words(claim: float | list[Action]) -> str:
    return " or ".join(claim) or "none" if isinstance(claim, list) else number(claim)


def _cell(stage: Stage, state: State) -> str:
    _, values, policy = stage
    value = number(round(values[state], 4)) if state in values else ""
    return f"{value} {policy.get(state, '')}".strip()


def _map(
    title: str, grid: Gridworld, stages: list[Stage], dispute: Dispute | None, steps: Sequence[Step]
) -> Picture:
    frames, note = [], ""
    for n, (caption, values, policy) in enumerate(stages):
        heat: dict[Any, float] = {c: values.get(c, 0.0) for c in grid.cells if values}
        arrows: dict[Any, Any] = {c: policy[c] for c in grid.cells if c in policy}
        ends = (steps[n - 1].state, steps[n - 1].next_state) if steps and n else ()
        marks: list[Mark] = [
            Fill([c for c in grid.cells if c in ends], style="active", label="this step")
        ]
        is_disputed = dispute is not None and dispute.stage == n
        if dispute and is_disputed:
            claim, style = _claim(title, dispute)
            words = f"{dispute.subject}: {_words(claim)}"
            if dispute.key not in grid.cells:
                marks.append(Banner(words, style=style))
            else:
                marks.append(Fill([dispute.key], style=style, label=words))
                if isinstance(claim, list):
                    arrows[dispute.key] = claim
                else:  # a cell's highest Q-value would hide the one that is wrong
                    heat[dispute.key] = claim
                    arrows |= {dispute.key: dispute.action} if dispute.action else {}
                    if arrows:
                        note = f"As it opens, {place(dispute.key)} shows {dispute.subject}."
        show = [Heat(heat, digits=2), Arrows(arrows), *marks]
        frames.append(Frame(caption, show=show, opens=is_disputed))
    columns, rows = range(grid.width), range(grid.height)
    return meadow(title, grid, frames=frames, caption=note, columns=columns, rows=rows)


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
