"""Judges d-separation. A path is held against stored inactive triples: any active one passes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from grader.api import Expected, Wrong, check, conform_each, show
from grader.api.pictures import Node, Picture
from test_cases.bayesnets.drivers import triples_of
from test_cases.bayesnets.pictures import diagram, graph_marks, listed, path_marks
from test_cases.bayesnets.scenes import Ask, Names, OnGraph


def triple_key(a: str, b: str, c: str) -> str:
    return " ".join((min(a, c), b, max(a, c)))


class Paths(OnGraph):
    shown = 0  # the call to draw

    def arrows(self, path: Sequence[str]) -> str:
        children = self.graph.children
        steps = (f" {'->' if b in children[a] else '<-'} {b}" for a, b in zip(path, path[1:]))
        return path[0] + "".join(steps)

    def shape(self, a: str, b: str, c: str) -> str:
        arrows_in = sum(end in self.graph.parents[b] for end in (a, c))
        return ("common cause", "chain", "common effect")[arrows_in]


class Observed(Paths):
    observed: Names
    inactive: Expected[Names]

    def blocks(self, path: Sequence[str]) -> Iterator[tuple[str, str, str]]:
        keys = set(self.inactive)
        return (triple for triple in zip(path, path[1:], path[2:]) if triple_key(*triple) in keys)

    def described(self, a: str, b: str, c: str) -> tuple[str, str]:
        """A reason's worth, and a message's worth, of what a triple is like."""
        seen = "observed" if b in self.observed else "unobserved"
        shape = self.shape(a, b, c)
        code = f"{seen}_{shape.replace(' ', '_')}"
        return code, f"the {shape} {self.arrows((a, b, c))}, with {b} {seen},"


class Triples(Observed):
    def pictures(self, answer: object) -> list[Picture]:
        triple = triples_of(self.graph)[self.shown]
        marks = graph_marks(self.graph, self.observed)
        if any(self.blocks(triple)):
            marks += path_marks(self.graph, triple, "bad", "inactive")
        else:
            marks += path_marks(self.graph, triple, "good", "active")
        return [diagram(self.arrows(triple), marks)]


@check(function="separation.is_active", driver="drivers.triples")
def triples(case: Triples, answer: object) -> None:
    triples = triples_of(case.graph)
    answers = conform_each(answer, bool, [f"is_active for {' - '.join(x)}" for x in triples])
    for number, (triple, yours) in enumerate(zip(triples, answers)):
        if yours == any(case.blocks(triple)):
            case.shown, (code, text) = number, case.described(*triple)
            truth = "inactive" if yours else "active"
            below = code == "unobserved_common_effect" and not yours
            hint = f"Is anything below {triple[1]} observed?" if below else ""
            raise Wrong(code, f"{text} is {truth}, but you returned {yours}.", hint=hint)


class ActivePath(Observed):
    pairs: list[tuple[str, str]]
    paths: Expected[list[Names]]  # empty where there is none

    def read(self, answer: object) -> list[Any]:
        calls = [f"your path from {start} to {end}" for start, end in self.pairs]
        return conform_each(answer, list[str] | None, calls)

    def check_steps(self, path: list[str], start: str, end: str) -> None:
        if path[:1] + path[-1:] != [start, end]:
            hint = "Include both ends, in this order. Where there is no path, return None."
            message = f"your path should run from {start} to {end}."
            raise Wrong("wrong_ends", message, show(path), hint=hint)
        for a, b in zip(path, path[1:]):
            if b not in self.graph.neighbours(a):
                raise Wrong("no_arrow", f"no arrow joins {a} and {show(b)}.", show(path))
        if len(set(path)) < len(path):
            twice = max(path, key=path.count)
            raise Wrong("not_a_path", f"your path visits {twice} twice.", self.arrows(path))

    def check_active(self, yours: list[str], right: list[str]) -> None:
        if triple := next(self.blocks(yours), None):
            code, text = self.described(*triple)
            raise Wrong(
                f"blocked_by_{code}",
                f"your path is blocked: {text} is inactive.",
                self.arrows(yours),
                self.arrows(right) if right else "None, since every path is blocked",
            )

    def pictures(self, answer: object) -> list[Picture]:
        start, end = pair = self.pairs[self.shown]
        marks = graph_marks(self.graph, self.observed, pair)
        right = self.paths[self.shown]
        title = f"An active path from {start} to {end}" if right else "Every path is blocked"
        expected = diagram(title, marks + path_marks(self.graph, right, "good", "active path"))
        if answer is None or (yours := self.read(answer)[self.shown]) is None:
            return [expected]
        self.check_steps(yours, start, end)
        marks = marks + path_marks(self.graph, yours, "yours", "your path")
        blocks = [Node(b, style="bad", label="blocks it") for _, b, _ in self.blocks(yours)]
        own = diagram(f"Your path from {start} to {end}", marks + blocks)
        return [own, expected] if blocks else [own]


@check(function="separation.active_path", driver="drivers.active_path")
def active_path(case: ActivePath, answer: object) -> None:
    pairs, paths = case.pairs, case.paths
    for number, (yours, (start, end), path) in enumerate(zip(case.read(answer), pairs, paths)):
        case.shown = number
        if yours is not None:
            case.check_steps(yours, start, end)
            case.check_active(yours, path)
        elif path:
            message = f"you found no active path from {start} to {end}, but there is one."
            raise Wrong("missed_path", message, "None", case.arrows(path))
    case.shown = max(range(len(paths)), key=lambda number: len(paths[number]))


class Separated(Paths):
    asks: list[Ask]
    paths: Expected[list[Names]]  # empty where they are separated

    def pictures(self, answer: object) -> list[Picture]:
        xs, ys, observed = self.asks[self.shown]
        path = self.paths[self.shown]
        marks = graph_marks(self.graph, observed, xs + ys)
        title = f"{listed(xs)} and {listed(ys)}: {'not ' if path else ''}d-separated"
        return [diagram(title, marks + path_marks(self.graph, path, "good", "active path"))]


@check(function="separation.d_separated", driver="drivers.separated")
def separated(case: Separated, answer: object) -> None:
    calls = [f"d_separated(graph, {x}, {y}, {show(set(z))})" for x, y, z in case.asks]
    answers = conform_each(answer, bool, calls)
    for number, (yours, path) in enumerate(zip(answers, case.paths)):
        if yours == bool(path):
            case.shown, call = number, calls[number]
            if path:
                message = f"{call} returned True, but {case.arrows(path)} is active."
                raise Wrong("falsely_separated", message)
            message = f"{call} returned False, but every path between them is blocked."
            raise Wrong("falsely_connected", message)
