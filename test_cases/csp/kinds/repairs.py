"""q9: one step of min-conflicts is judged by its odds, and the walk by a script of moves."""

from collections import Counter
from collections.abc import Hashable
from typing import Any

from grader.api import Expected, World, Wrong, check, served, unlikely_count
from grader.api.pictures import Line, Mark, Markers, Picture, Plot, compare
from test_cases.csp.kinds.problems import Name, Problem, Values, ValuesLeft
from test_cases.csp.pictures import constraint_graph
from test_cases.csp.wording import said, some, wrapped
from worlds.csp import Value, Variable

TRIALS = 400
Move = tuple[Variable, Value]
Tally = dict[tuple[Hashable, Hashable], int]


class Conflict(Problem):
    assignment: Values
    among: World[int] = 1  # how many inputs share the risk of a false alarm
    # For each variable in conflict: the whole penalty with each of its values, and the best values.
    penalties: Expected[dict[Name, dict[Value, int]]]
    best: Expected[ValuesLeft]

    def given(self) -> dict[str, Any]:
        return {**super().given(), "trials": TRIALS}

    def read(self, tally: Tally) -> Counter[Move]:
        moves: Counter[Move] = Counter()
        for (name, value), times in tally.items():
            moves[self.variable(name), self.value(name, value)] += times
        if moves.total() != TRIALS or min(moves.values()) < 1:
            raise Wrong("not_tallied", f"your step did not give {TRIALS} moves.")
        return moves

    def odds(self) -> dict[Move, float]:
        best = self.best
        return {(name, v): 1 / len(best) / len(best[name]) for name in best for v in best[name]}

    def drawing(self) -> str:
        domains = (f"{name} {{{some(domain)}}}" for name, domain in self.domains.items())
        broken = (self.words(c) for c in self.csp.constraints if c.is_broken(self.assignment))
        rest = super().drawing().partition("\n")[2]
        return "\n".join([wrapped("domains:", domains), rest, wrapped("broken:", broken)])

    def views(self, answer: Tally | None) -> list[Picture]:
        due = {said({name: value}): TRIALS * p for (name, value), p in self.odds().items()}
        yours = {said(dict([move])): n for move, n in self.read(answer).items()} if answer else None
        caption = "The expected counts are averages."
        bars = compare(f"{TRIALS} steps", yours, due, y_label="times", caption=caption)
        return [bars, constraint_graph(self)]


@check(driver="drivers.repair_steps", function="local.min_conflicts_step", what="your moves")
def repair_step(case: Conflict, answer: Tally) -> None:
    moves, odds, penalties, best = case.read(answer), case.odds(), case.penalties, case.best
    for name, value in sorted(moves, key=repr):
        if value not in best.get(name, ()):
            case.named = [name]
        if name not in best:
            message = f"you chose {name}, which is in no broken constraint."
            raise Wrong("not_in_conflict", message, str(name), f"one of {some(best)}")
        if value not in best[name]:
            raise Wrong(
                "not_least",
                f"you moved {name} to {value}, but another value has a lower penalty.",
                yours=f"{name}={value}, penalty {penalties[name][value]}",
                expected=f"{name}={best[name][0]}, penalty {penalties[name][best[name][0]]}",
            )
    tests = (len(best) + len(odds)) * case.among
    for name in best:
        times = sum(moves[name, value] for value in best[name])
        if unlikely_count(times, TRIALS, 1 / len(best), tests):
            case.named = list(best)
            raise Wrong(
                "uneven_variables" if 0 < times < TRIALS else "fixed_variable",
                f"{some(best)} are in conflict, and should be chosen equally often.",
                yours=f"{name} in {times} of {TRIALS} steps",
                expected=f"about {TRIALS / len(best):.0f}",
            )
    for (name, value), chance in odds.items():
        if unlikely_count(moves[name, value], TRIALS, chance, tests):
            case.named = [name]
            raise Wrong(
                "uneven_values",
                f"the best values for {name}, {some(best[name])}, should be equally likely.",
                yours=f"{name}={value} in {moves[name, value]} of {TRIALS} steps",
                expected=f"about {TRIALS * chance:.0f}",
            )


@check(driver="drivers.repair_walk", function="local.min_conflicts")
class RepairWalk(Problem):
    start: Values
    max_steps: int
    moves: World[list[tuple[Name, str | int]]]
    penalties: Expected[list[int]]  # at the start, and after each step that is to be taken

    def prepare(self) -> None:
        super().prepare()
        self.states = [self.start]

    @served
    def step(self, assignment: object) -> Move:
        taken, penalties = len(self.states) - 1, self.penalties
        if taken == len(penalties) - 1:
            if penalties[-1] == 0:
                self.named = list(self.states[-1])
                message = f"you asked for a step from {said(self.states[-1])}, a solution."
                raise Wrong("steps_when_solved", message)
            raise Wrong("too_many_steps", f"you asked for step {taken + 1}, past max_steps.")
        yours = self.read_assignment(assignment, "the assignment that you gave to step")
        if yours != self.states[-1]:
            raise Wrong(
                "move_not_made",
                f"step {taken + 1} does not start where the moves so far have led.",
                yours=said(yours),
                expected=said(self.states[-1]),
            )
        name, value = self.moves[taken]
        self.states.append({**yours, name: value})
        return name, value

    def check(self, answer: object) -> None:
        penalties = self.penalties
        if len(self.states) < len(penalties):
            raise Wrong(
                "stops_early",
                f"you stopped after {len(self.states) - 1} of {len(penalties) - 1} steps, "
                f"at a penalty of {penalties[len(self.states) - 1]}.",
            )
        yours, least = self.read_assignment(answer, "your assignment"), min(penalties)
        best = f"{said(self.states[penalties.index(least)])}, penalty {least}"
        if yours not in self.states:
            raise Wrong("never_met", "your assignment was not met on the way.", said(yours), best)
        if (penalty := penalties[self.states.index(yours)]) > least:
            raise Wrong(
                "returns_last" if yours == self.states[-1] else "not_best",
                f"you met a better assignment on the way: penalties ran {some(penalties)}.",
                yours=f"{said(yours)}, penalty {penalty}",
                expected=best,
            )

    def drawing(self) -> str:
        moves = (f"{name}={value}" for name, value in self.moves)
        return f"{super().drawing()}\n{wrapped('step gives:', moves)}"

    def views(self, answer: object) -> list[Picture]:
        points = list(enumerate(self.penalties))
        marks: list[Mark] = [Line(points), Markers(points, "dot")]
        yours = {} if answer is None else self.read_assignment(answer, "your assignment")
        if yours in self.states:
            point = points[self.states.index(yours)]
            marks.append(Markers([point], "star", style="yours", label="what you returned"))
        return [
            Plot("The walk", x_label="step", y_label="penalty", marks=marks),
            constraint_graph(self, "What you returned" if yours else "", yours),
        ]
