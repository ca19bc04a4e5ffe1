"""q1: a formulation is shown stored assignments, and must accept the good and reject the bad."""

import zlib
from collections.abc import Hashable, Sequence
from itertools import cycle
from typing import Any

from grader.api import Count, Expected, Parts, Wrong, check, show
from grader.api.pictures import (
    Diagram,
    Edge,
    Fill,
    Grid,
    Mark,
    Markers,
    Node,
    Picture,
    Style,
    Table,
)
from test_cases.csp.kinds.problems import Values
from test_cases.csp.pictures import SERIES
from test_cases.csp.wording import braced, said, some, the_rest, wrapped
from worlds.csp import Assignment

# The student's domains, and for each assignment the scope of a constraint that it breaks.
Replayed = tuple[dict[Hashable, set[Hashable]], list[list[Hashable] | None]]
_RULES = {
    "banned": "that colour is banned there",
    "border": "two regions with a border have the same colour",
    "row": "two queens share a row",
    "rising": "two queens share a rising diagonal",
    "falling": "two queens share a falling diagonal",
    "closed": "that slot is closed to the exam",
    "clash": "a student has two exams at once",
    "order": "an exam that must be earlier than another is later",
    "together": "an exam that must be earlier than another is in the same slot",
    "crowded": "a student has three exams in a day",
}


class Replay(Parts):
    driver, what = "drivers.replay", "your problem"
    good: Expected[list[Values]]  # solutions, or parts of solutions
    bad: Expected[dict[str, list[Values]]]  # under the rule that they break

    def ranges(self) -> tuple[Sequence[Any], Sequence[Any]]:
        """The variables that the assignment asks for, and the values that they may have."""
        raise NotImplementedError

    def prepare(self) -> None:
        good, bad = (self.good, self.bad) if self.case.expected else ([], {})
        trials = [(assignment, "") for assignment in good]
        trials += [(assignment, rule) for rule in bad for assignment in bad[rule]]
        # Mixed, so that an assignment's place does not give its verdict away.
        self.trials = sorted(trials, key=lambda trial: zlib.crc32(said(trial[0]).encode()))
        self.shown: Assignment = good[0] if good else {}
        self.culprits: Sequence[Any] = ()

    def given(self) -> list[Any]:
        return [self.function, self.inputs(), [assignment for assignment, _ in self.trials]]

    def check(self, answer: Replayed) -> None:
        domains, objections = answer
        self._check_domains(domains)
        if len(objections) != len(self.trials):
            raise Wrong("not_replayed", "not every assignment was tried on your problem.")
        ranks = ["", *_RULES]
        for (assignment, rule), scope in sorted(
            zip(self.trials, objections),
            key=lambda pair: (len(pair[0][0]), ranks.index(pair[0][1])),
        ):
            lacking = [name for name, value in assignment.items() if value not in domains[name]]
            if rule and not lacking and scope is None:
                self.shown, self.culprits = assignment, list(assignment)
                raise Wrong(
                    f"accepts_{rule}",
                    f"your problem accepts {said(assignment)}, though {_RULES[rule]}.",
                    yours=f"no broken constraint; {self._let_through(answer)}",
                    expected="a broken constraint",
                    hint="Does a constraint cover this rule? If its scope is wider than these "
                    "variables, it says nothing yet.",
                )
            if not rule and (lacking or scope is not None):
                scope = scope or []
                self.shown, self.culprits = assignment, lacking[:1] or scope
                whole = "a solution" if len(assignment) == len(domains) else "part of a solution"
                raise Wrong(
                    "domain_too_small" if lacking else f"rejects_good_{min(len(scope), 3)}",
                    f"your problem rejects {said(assignment)}, which is {whole}.",
                    yours=f"the domain of {lacking[0]} is {braced(domains[lacking[0]])}"
                    if lacking
                    else f"your constraint on {some(scope)} is broken",
                    expected="every value in its domain, and no broken constraint",
                )

    def _let_through(self, answer: Replayed) -> str:
        domains, objections = answer
        accepted = [
            scope is None and all(value in domains[name] for name, value in assignment.items())
            for (assignment, rule), scope in zip(self.trials, objections)
            if rule
        ]
        return f"you accept {sum(accepted)} of the {len(accepted)} bad assignments here"

    def _check_domains(self, domains: dict[Hashable, set[Hashable]]) -> None:
        variables, values = self.ranges()
        if domains.keys() != set(variables):
            raise Wrong(
                "wrong_variables",
                "your problem has other variables than the assignment asks for.",
                yours=some(map(show, domains)) or "none",
                expected=some(map(show, variables)),
            )
        for name, domain in domains.items():
            if not domain <= set(values):
                raise Wrong(
                    "domain_too_large",
                    f"the domain of {name} holds a value that makes no sense for it.",
                    yours=braced(map(show, domain)),
                    expected=f"values from {braced(map(show, values))}",
                )

    def title(self) -> str:
        return "The assignment that you judge wrongly" if self.culprits else "A solution"


@check(function="formulations.map_colouring")
class Map(Replay):
    regions: list[str]
    borders: list[tuple[str, str]]
    colours: list[str]
    banned: dict[str, list[str]]

    def ranges(self) -> tuple[list[str], list[str]]:
        return self.regions, self.colours

    def drawing(self) -> str:
        lines = [
            wrapped("regions:", self.regions),
            wrapped("borders:", map("-".join, self.borders)),
            wrapped("colours:", self.colours),
            wrapped("banned:", (f"{at} {braced(bans)}" for at, bans in self.banned.items())),
        ]
        return "\n".join(lines)

    def pictures(self, answer: object) -> list[Picture]:
        styles, colours = dict(zip(self.colours, cycle(SERIES))), self.shown
        marks: list[Mark] = [
            Node(region, note=colours.get(region, ""), style=styles.get(colours.get(region, "")))
            for region in self.regions
        ]
        for a, b in self.borders:
            at_issue = {a, b} == set(self.culprits)
            marks.append(Edge(a, b, style="bad", label="at issue") if at_issue else Edge(a, b))
        return [
            Diagram(self.title(), layout="spring", directed=False, marks=marks),
            *the_rest(self),
        ]


@check(function="formulations.queens")
class Queens(Replay):
    n: Count

    def ranges(self) -> tuple[range, range]:
        return range(self.n), range(self.n)

    def drawing(self) -> str:
        rows = [
            f"{row:2}  " + " ".join(".Q"[self.shown.get(x) == row] for x in range(self.n))
            for row in reversed(range(self.n))
        ]
        return "\n".join([*rows, "    " + " ".join(str(x % 10) for x in range(self.n))])

    def pictures(self, answer: object) -> list[Picture]:
        side = range(self.n)
        dark = [(x, y) for x in side for y in side if (x + y) % 2 == 0]
        queens = [
            Markers([cell], text="Q", style="bad", label="at issue")
            if cell[0] in self.culprits
            else Markers([cell], text="Q", style="a", label="queen")
            for cell in self.shown.items()
        ]
        marks = [Fill(dark, style="done"), *queens]
        return [Grid(self.title(), self.n, self.n, columns=side, rows=side, marks=marks)]


@check(function="formulations.timetable")
class Timetable(Replay):
    exams: list[str]
    days: int
    periods: int
    students: dict[str, list[str]]
    closed: dict[str, list[int]] = {}
    before: list[tuple[str, str]] = []

    def ranges(self) -> tuple[list[str], range]:
        return self.exams, range(self.days * self.periods)

    def drawing(self) -> str:
        days = (range(day * self.periods, (day + 1) * self.periods) for day in range(self.days))
        lines = [
            wrapped("slots by day:", (f" [{some(day)}]" for day in days)),
            wrapped("students:", (f"{who} {braced(all)}" for who, all in self.students.items())),
            wrapped("closed:", (f"{exam} {braced(slots)}" for exam, slots in self.closed.items())),
            wrapped("before:", map(" < ".join, self.before)),
        ]
        return "\n".join(lines)

    def pictures(self, answer: object) -> list[Picture]:
        rows = [[f"day {day}", *[""] * self.periods] for day in range(self.days)]
        styles: dict[Any, Style] = {}
        for exam, slot in self.shown.items():
            day, period = divmod(slot, self.periods)
            rows[day][period + 1] = f"{rows[day][period + 1]} {exam}".strip()
            if exam in self.culprits:
                styles[day, period + 1] = "bad"
        header = ["", *(f"period {period}" for period in range(self.periods))]
        return [Table(self.title(), header, rows, styles=styles), *the_rest(self)]
