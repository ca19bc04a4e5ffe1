"""Pictures of a problem: its constraint graph, its domains, a search of it, or its Sudoku."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle

from grader.api.pictures import Diagram, Edge, Fill, Frame, Grid, Mark, Node, Style, Text
from test_cases.csp.kinds.problems import Problem
from test_cases.csp.wording import braced, in_order, said
from worlds.csp import Assignment, Constraint, Domains, Value, Variable
from worlds.sudoku import Cell

SERIES: tuple[Style, ...] = ("a", "b", "c", "d", "e", "f")
_MOST_LABELLED = 10  # constraints; more would bury the graph in text


def constraint_graph(
    kind: Problem,
    title: str = "",
    assignment: Assignment | None = None,
    groups: Mapping[str, Sequence[Variable]] | None = None,
    notes: bool = True,
) -> Diagram:
    """A binary constraint is an edge, and any other a square joined to its variables."""
    assignment = assignment or kind.assignment
    looks: dict[Variable, tuple[Style, str]] = dict.fromkeys(assignment, ("done", "assigned"))
    for (label, members), style in zip((groups or {}).items(), cycle(SERIES)):
        looks.update(dict.fromkeys(members, (style, label)))
    looks.update(dict.fromkeys(kind.named, ("active", "at issue")))
    marks: list[Mark] = []
    for name, domain in kind.domains.items():
        note = f"= {assignment[name]}" if name in assignment else braced(domain)
        style, label = looks.get(name, ("plain", ""))
        marks.append(Node(name, note=note if notes else "", style=style, label=label))
    by_scope: dict[tuple[Variable, ...], list[Constraint]] = {}
    for constraint in kind.csp.constraints:
        by_scope.setdefault(tuple(sorted(constraint.scope)), []).append(constraint)
    for number, (scope, constraints) in enumerate(by_scope.items()):
        is_broken = any(constraint.is_broken(assignment) for constraint in constraints)
        style, label = ("bad", "broken") if is_broken else ("plain", "")
        text = ", ".join(map(kind.words, constraints))
        if not notes or len(by_scope) > _MOST_LABELLED or len(text) > 14:
            text = ""
        if len(scope) == 2:
            marks.append(Edge(scope[0], scope[1], text, style=style, label=label))
        else:
            square = f"constraint {number}"
            marks.append(Node(square, text="", note=text, shape="square", style=style, label=label))
            marks += [Edge(square, name, style=style) for name in scope]
    return Diagram(title or "The constraint graph", layout="spring", directed=False, marks=marks)


class _Sheet:
    """A column for each variable, and a row for each value."""

    def __init__(self, domains: Domains) -> None:
        self.domains = domains
        self.columns = list(domains)
        self.rows = in_order({value for domain in domains.values() for value in domain})

    def cells(self, name: Variable, values: Sequence[Value]) -> list[tuple[int, int]]:
        return [(self.columns.index(name), self.rows.index(value)) for value in values]

    def fill(self, domains: Domains, style: Style, label: str) -> Fill:
        cells = [cell for name in domains for cell in self.cells(name, domains[name])]
        return Fill(cells, style=style, label=label)

    def grid(self, title: str, caption: str, marks: list[Mark], frames: list[Frame]) -> Grid:
        return Grid(
            title,
            max(len(self.columns), 1),
            max(len(self.rows), 1),
            origin="top",
            columns=self.columns,
            rows=self.rows,
            caption=caption,
            marks=marks,
            frames=frames,
        )


def shrinking(title: str, kind: Problem, after: Domains, due: Domains | None = None) -> Grid:
    """The domains, crossed off one variable at a time, with any difference from `due` marked."""
    sheet = _Sheet(kind.csp.domains)
    emptied: Style = "bad" if due else "active"
    due = due or after
    before = {name: kind.domains[name] for name in kind.domains if name not in kind.assignment}
    assigned = {name: [value] for name, value in kind.assignment.items()}
    marks: list[Mark] = [sheet.fill(before, "good", "left"), sheet.fill(assigned, "a", "assigned")]
    frames = [Frame("Before")]
    for name in sorted(before, key=lambda name: name in kind.named[:1]):  # so that it opens there
        lost = [value for value in before[name] if value not in after[name]]
        wrong = sorted(set(after[name]) ^ set(due[name]), key=str)
        if lost or wrong:
            changes: list[Mark] = [
                sheet.fill({name: lost}, "muted", "crossed off"),
                Text(dict.fromkeys(sheet.cells(name, lost), "×")),
            ]
            if wrong:
                changes.append(sheet.fill({name: wrong}, "bad", "wrongly kept or crossed off"))
            if kind.named[:1] == [name] and not after[name] and not wrong:
                changes.append(sheet.fill({name: lost}, emptied, "none left, so return None"))
            frames.append(Frame(f"{name} is left with {braced(after[name])}", add=changes))
    is_over = not all(after.get(name) for name in before)
    caption = "Once a domain is empty, it does not matter how far the others got." * is_over
    return sheet.grid(title, caption, marks, frames)


def domains_in_turn(domains: Domains, turns: Sequence[tuple[Assignment, Domains]]) -> Grid:
    sheet = _Sheet(domains)
    frames = [
        Frame(
            said(state),
            show=[
                sheet.fill(left, "good", "left"),
                sheet.fill({name: [value] for name, value in state.items()}, "a", "assigned"),
            ],
        )
        for state, left in turns
    ]
    return sheet.grid("The domains on the way", "", [sheet.fill(domains, "muted", "gone")], frames)


def search_tree(kind: Problem, states: Sequence[Assignment]) -> Diagram:
    marks: list[Mark] = [Node(said({}), text="start")]
    frames = []
    for number, state in enumerate(states, 1):
        pairs, here = list(state.items()), said(state)
        if pairs:
            marks.append(Node(here, text=said(dict(pairs[-1:])), style="muted"))
            marks.append(Edge(said(dict(pairs[:-1])), here))
        look: tuple[Style, str] = ("done", "visited")
        if kind.broken(state):
            look = ("bad", "breaks a constraint")
        elif len(state) == len(kind.csp.variables):
            look = ("good", "solution")
        frames.append(Frame(f"{number}: {here}", add=[Node(here, style=look[0], label=look[1])]))
    return Diagram("Your search", layout="tree", marks=marks, frames=frames)


def sudoku_board(clues: Mapping[Cell, int], digits: Assignment, clashes: Iterable[Cell]) -> Grid:
    marks = [
        Fill([(x, y) for y, x in clues], style="done", label="clue"),
        Text({(x, y): digit for (y, x), digit in {**clues, **digits}.items()}),
    ]
    if cells := sorted((x, y) for y, x in clashes):
        marks.append(Fill(cells, style="bad", label="clash"))
    title = "Your solution" if digits else "The puzzle"
    return Grid(title, 9, 9, origin="top", blocks=3, marks=marks)
