"""Networks and factors, as text and as pictures."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from textwrap import shorten
from typing import Any

from grader.api.pictures import Diagram, Edge, Mark, Node, Style, Table
from worlds.bayesnet import Graph, Network
from worlds.factor import YES, YES_NO, Factor, assignments

_MOST_LINES = 12
_WIDTH = 96
_FAMILIES = "Every variable"
# The clinic is drawn in fixed rows, top down, so that its ailments and its signs stand together.
_CLINIC_ROWS = (
    "Season",
    ". . Route . PowerUp",
    ". Soaked MetChaser",
    ". . . Bitten . . AteToadstool",
    "MazePox Chill Sprain BiteRot . Afterglow Poisoning",
    "",
    "Cough Fever Limp Swab Spots Dizzy GlowingEyes Nausea",
    ". InBed",
)
_CLINIC = {
    name: (x, -0.75 * y)
    for y, row in enumerate(_CLINIC_ROWS)
    for x, name in enumerate(row.split())
    if name != "."
}


def stated(assignment: Mapping[str, Any]) -> str:
    return ", ".join(f"{variable}={value}" for variable, value in assignment.items())


def listed(names: Iterable[str]) -> str:
    return shorten(", ".join(names), 2 * _WIDTH, placeholder=" ...") or "nothing"


def probability_text(query: Iterable[str], evidence: Mapping[str, str]) -> str:
    given = shorten(stated(evidence), 70, placeholder=" ...")
    return f"P({', '.join(query)}{' | ' + given if given else ''})"


def screenful(lines: Sequence[str], rest: str, most: int = _MOST_LINES) -> str:
    """`rest` is the title of the picture that has it all."""
    if len(lines) > most:
        lines = [*lines[: most - 1], f'... and {len(lines) - most + 1} more: "{rest}" in --html']
    return "\n".join(x if len(x) <= _WIDTH else f"{x[: _WIDTH - 3]}..." for x in lines)


def factor_text(factor: Factor, rest: str = "Given") -> str:
    cells = [[*factor.variables, ""], *([*key, f"{x:.6g}"] for key, x in factor.table.items())]
    widths = [max(map(len, column)) for column in zip(*cells)]
    return screenful(["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells], rest)


def factors_text(factors: Sequence[Factor]) -> str:
    """Side by side, as many as fit."""
    lines = [""] * _MOST_LINES
    for number, factor in enumerate(factors):
        block = factor_text(factor).split("\n")
        indent = max(map(len, lines)) + (5 if number else 0)
        if number and indent + max(map(len, block)) > _WIDTH:
            rest = "; ".join(f"({', '.join(other.variables)})" for other in factors[number:])
            return "\n".join([*filter(None, lines), f"and over {rest}"])
        for row, text in enumerate(block):
            lines[row] = lines[row].ljust(indent) + text
    return "\n".join(filter(None, lines))


def _table_line(net: Network, variable: str) -> str:
    parents, values = net.parents[variable], net.domains[variable]
    shown = [YES] if values == YES_NO else values
    rows = []
    for given in assignments({parent: net.domains[parent] for parent in parents}):
        numbers = "/".join(f"{net.distribution(variable, given)[x]:g}" for x in shown)
        rows.append(f"{numbers} if {','.join(given.values())}" if parents else numbers)
    condition = f" | {', '.join(parents)}" if parents else ""
    return f"P({variable}={'/'.join(shown)}{condition}) = {'; '.join(rows)}"


def graph_text(graph: Graph) -> str:
    if isinstance(graph, Network) and len(graph.variables) <= _MOST_LINES:
        return screenful([_table_line(graph, variable) for variable in graph.variables], _FAMILIES)
    families = [
        f"{', '.join(graph.parents[x])} -> {x}" if graph.parents[x] else x
        for x in graph.variables
        if graph.parents[x] or not graph.children[x]
    ]
    if len(families) <= 6:
        return screenful(families, _FAMILIES)
    lines = [families[0]]
    for family in families[1:]:
        fits = len(lines[-1]) + len(family) < _WIDTH - 3
        lines[-1:] = [f"{lines[-1]};  {family}"] if fits else [lines[-1], family]
    return screenful(lines, _FAMILIES, 8)


def what_text_omits(graph: Graph) -> list[Table]:
    text, is_network = graph_text(graph), isinstance(graph, Network)
    if "..." not in text and not (is_network and len(graph.variables) > _MOST_LINES):
        return []
    if isinstance(graph, Network):
        return [
            Table(_FAMILIES, rows=[_table_line(graph, x).split(" = ") for x in graph.variables])
        ]
    rows = [[x, ", ".join(graph.parents[x])] for x in graph.variables]
    return [Table(_FAMILIES, ["variable", "parents"], rows)]


def graph_marks(
    graph: Graph, observed: Iterable[str] = (), asked: Iterable[str] = ()
) -> list[Mark]:
    values = observed if isinstance(observed, Mapping) else {}
    places = _CLINIC if _CLINIC.keys() == graph.parents.keys() else {}
    marks: list[Mark] = [Node(variable, at=places.get(variable)) for variable in graph.variables]
    marks += [Edge(parent, x) for x in graph.variables for parent in graph.parents[x]]
    marks += [Node(x, note=values.get(x, ""), style="c", label="observed") for x in observed]
    return marks + [Node(x, style="a", label="asked about") for x in asked]


def path_marks(graph: Graph, path: Sequence[str], style: Style, label: str) -> list[Mark]:
    """The arrows along a path, each still pointing its own way."""
    steps = [(a, b) if b in graph.children[a] else (b, a) for a, b in zip(path, path[1:])]
    return [Edge(a, b, style=style, label=label) for a, b in steps if b in graph.children[a]]


def diagram(title: str, marks: Sequence[Mark], caption: str = "") -> Diagram:
    return Diagram(title, layout="down", marks=marks, caption=caption)


def point_out(picture: Diagram, message: str) -> None:
    """Marks the variables that the message names, unless they stand out already."""
    nodes = [mark for mark in picture.marks if isinstance(mark, Node)]
    plain = {node.id for node in nodes} - {node.id for node in nodes if node.style}
    named = dict.fromkeys(word for word in re.findall(r"\w+", message) if word in plain)
    picture.marks = [*picture.marks, *(Node(x, style="active", label="named above") for x in named)]


def factor_picture(title: str, factor: Factor) -> Table:
    return Table(title, [*factor.variables, ""], [[*key, x] for key, x in factor.table.items()])
