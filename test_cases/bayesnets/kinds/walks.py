"""Judges a Gibbs walk step by step, so variables may take their turns in any order, or at random.

Whenever a variable is redrawn in the same surroundings, its new value is a fresh draw from one
stored distribution. How often that happens is itself random, so the risk of one in a million is
shared out over every number of times that it could happen, as well as over the counts.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from grader.api import Expected, Wrong, check, conform, show, unlikely_count
from grader.api.pictures import Line, Picture, Plot
from test_cases.bayesnets.kinds.samples import Samples
from test_cases.bayesnets.pictures import listed, stated
from test_cases.bayesnets.scenes import Stored
from worlds.factor import Assignment, Factor, read_factor


class Move(NamedTuple):
    before: str
    variable: str
    after: str


class Situation(NamedTuple):
    variable: str
    surroundings: tuple[tuple[str, str], ...]
    was: str  # its value before the step, or "" for any


class Walk(Samples):
    evidence: Assignment
    start: Assignment
    steps: int
    expected_redraws: Expected[dict[str, Stored]]
    posterior: Expected[Stored]

    @cached_property
    def redraws(self) -> dict[str, Factor]:
        return {x: read_factor(entry) for x, entry in self.expected_redraws.items()}

    def read(self, answer: object) -> list[Move]:
        steps = conform(answer, list[tuple[str, object]], "your walk", self.steps)
        before, moves = self.line(self.start | self.evidence), []
        for number, (variable, state) in enumerate(steps, 1):
            if variable not in self.redraws:
                why = "is observed" if variable in self.evidence else "is no variable"
                message = f"step {number} redraws {show(variable)}, which {why}."
                raise Wrong("redraws_evidence" if "observed" in why else "no_variable", message)
            after = self.line(state, f"the state after step {number}")
            moves.append(Move(before, variable, after))
            before = after
        return moves

    def check_move(self, move: Move, moves: list[Move]) -> None:
        before, after = self.parsed[move.before], self.parsed[move.after]
        if others := [x for x in before if before[x] != after[x] and x != move.variable]:
            start = self.parsed[moves[0].before]
            restarts = all(
                start | {step.variable: self.parsed[step.after][step.variable]}
                == self.parsed[step.after]
                for step in moves
            )
            raise Wrong(
                "restarts" if restarts else "changes_others",
                f"step {moves.index(move) + 1} redraws {move.variable}, but {others[0]} changes.",
                f"from {stated(before)} to {stated(after)}",
                hint="Each step starts from the state before it, and changes one variable at most.",
            )
        if self.redraws[move.variable][after] == 0:
            message = f"step {moves.index(move) + 1} leads to {stated(after)}: probability 0."
            raise Wrong("impossible_state", message)

    def situations(self, move: Move) -> Iterator[Situation]:
        """The old value must not matter, so counts are also kept apart by it."""
        before, table = self.parsed[move.before], self.redraws[move.variable]
        surroundings = tuple((x, before[x]) for x in table.variables if x != move.variable)
        yield Situation(move.variable, surroundings, "")
        yield Situation(move.variable, surroundings, before[move.variable])

    def check_counts(self, moves: Counter[Move]) -> None:
        outcomes: dict[Situation, Counter[str]] = defaultdict(Counter)
        for move, times in moves.items():
            for situation in self.situations(move):
                outcomes[situation][self.parsed[move.after][move.variable]] += times
        counts = sum(len(t.table) * (1 + len(t.domains[x])) for x, t in self.redraws.items())
        tests = counts * self.steps
        for (variable, surroundings, was), seen in sorted(outcomes.items(), key=lambda x: x[0].was):
            for value in self.graph.domains[variable]:
                chance = self.redraws[variable][dict(surroundings) | {variable: value}]
                if unlikely_count(seen[value], seen.total(), chance, tests):
                    where = f" with {stated(dict(surroundings))}" if surroundings else ""
                    raise Wrong(
                        "old_value_matters" if was else "wrong_redraw",
                        f"you redrew {variable}{f' from {was}' if was else ''}{where} "
                        f"{seen.total()} times, and chance cannot explain how often it came out "
                        f"{value}.",
                        f"{seen[value]} times",
                        f"about {chance * seen.total():.0f}, since its probability is {chance:.3g}",
                    )

    def pictures(self, answer: object) -> list[Picture]:
        if answer is None or not (moves := self.read(answer)):
            return [self.network_picture()]
        row, exact = next(read_factor(self.posterior).rows())
        hits = accumulate(row.items() <= self.parsed[move.after].items() for move in moves)
        curve = [(step, count / step) for step, count in enumerate(hits, 1)]
        lines = [
            Line(curve[:: 1 + len(curve) // 300], style="yours", label="share of your states"),
            Line([(1, exact), (len(moves), exact)], style="expected", label="exact posterior"),
        ]
        plot = Plot(stated(row), x_label="steps", y_range=(0, 1), marks=lines)
        return [self.network_picture(), plot]


@check(driver="drivers.walk", rank=1)
def walk(case: Walk, answer: object) -> None:
    moves = case.read(answer)
    if len(moves) > 1 and len({move.after for move in moves}) == 1:
        hint = "A step draws its value at random, so even a likely state is left now and then."
        raise Wrong("stands_still", f"all {len(moves)} of your states are alike.", hint=hint)
    counted = Counter(moves)
    for move in counted:
        case.check_move(move, moves)
    if moves and (idle := case.redraws.keys() - {move.variable for move in counted}):
        message = f"in {len(moves)} steps you never redraw {listed(sorted(idle))}."
        raise Wrong("never_redrawn", message)
    case.check_counts(counted)
