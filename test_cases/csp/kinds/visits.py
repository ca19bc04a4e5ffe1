"""q2: the judge plays the three helpers, and so sees each assignment that the search visits."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any

from grader.api import Expected, World, Wrong, check, conform, served
from grader.api.pictures import Picture
from test_cases.csp.kinds.problems import Name, Problem
from test_cases.csp.pictures import domains_in_turn, search_tree
from test_cases.csp.wording import braced, said, some, wrapped
from worlds.csp import Assignment, Domains, Variable

MAX_REPEATS = 10


@check(driver="drivers.guided_search")
class Backtracking(Problem):
    variable_order: World[Sequence[Name]] = ()
    value_order: World[Sequence[str | int]] = ()
    # What `infer` knows: a variable, its value, another variable, a value that it loses.
    prunes: World[Sequence[tuple[Name, str | int, Name, str | int]]] = ()
    solvable: Expected[bool]
    expected_visits: Expected[list[str]]

    def prepare(self) -> None:
        super().prepare()
        self.sequence: list[Variable] = list(self.variable_order or self.csp.variables)
        self.visits: list[Assignment] = []
        self.calls: Counter[tuple[str, str]] = Counter()

    def left(self, assignment: Assignment) -> Domains:
        lost = {
            (other, theirs)
            for name, value, other, theirs in self.prunes
            if assignment.get(name) == value
        }
        return {
            name: [assignment[name]]
            if name in assignment
            else [value for value in domain if (name, value) not in lost]
            for name, domain in self.csp.domains.items()
        }

    def _read(self, helper: str, assignment: object) -> Assignment:
        given = self.read_assignment(assignment, f"the assignment that you gave to {helper}")
        state = {name: given[name] for name in self.sequence if name in given}
        self.calls[helper, said(state)] += 1
        if self.calls[helper, said(state)] > MAX_REPEATS:
            message = f"you called {helper} on {said(state)} more than {MAX_REPEATS} times."
            raise Wrong("repeats", message)
        return state

    def _check_domains(self, helper: str, state: Assignment, given: object, due: Domains) -> None:
        domains = conform(given, dict[Hashable, set[Hashable]], f"the domains given to {helper}")
        for name in self.sequence:
            yours = domains.get(name, set())
            if name not in state and yours != set(due[name]):
                is_stale = bool(set(due[name]) - yours)
                raise Wrong(
                    "not_restored" if is_stale else "not_narrowed",
                    f"at {said(state)}, you gave {helper} the wrong domain for {name}.",
                    yours=braced(yours),
                    expected=braced(due[name]),
                    hint="What one value ruled out must be back when you try the next."
                    if is_stale
                    else "Go on with the domains that infer returned.",
                )

    @served
    def select(self, assignment: object, domains: object) -> Variable:
        state = self._read("select", assignment)
        if state not in self.visits:
            self.visits.append(state)
            self._check_visit(state)
        self._check_domains("select", state, domains, self.left(state))
        return self.sequence[len(state)]

    @served
    def order(self, variable: object, assignment: object, domains: object) -> list[Any]:
        state, name = self._read("order", assignment), self.variable(variable)
        if state not in self.visits or name != self.sequence[len(state)]:
            message = f"at {said(state)}, you went on with {name}, which select had not chosen."
            raise Wrong("ignores_select", message)
        left = self.left(state)
        self._check_domains("order", state, domains, left)
        return [value for value in self.value_order or left[name] if value in left[name]]

    @served
    def infer(self, variable: object, assignment: object, domains: object) -> Domains | None:
        state, name = self._read("infer", assignment), self.variable(variable)
        if name not in state:
            message = f"you called infer for {name} on {said(state)}, where it has no value yet."
            raise Wrong("infers_too_early", message)
        parent = {other: value for other, value in state.items() if other != name}
        self._check_domains("infer", state, domains, self.left(parent))
        left = self.left(state)
        return left if all(left.values()) else None

    def _check_visit(self, state: Assignment) -> None:
        here = said(state)
        earlier = f"after {' -> '.join(map(said, self.visits[-4:-1]))}" * (len(self.visits) > 1)
        if list(state) != self.sequence[: len(state)] or (
            state and dict(list(state.items())[:-1]) not in self.visits
        ):
            raise Wrong(
                "not_an_extension",
                f"you visit {here}, which does not add select's variable to an earlier visit.",
                yours=f"{here}   {earlier}",
                hint="Is every value that you gave up taken out of the assignment again?",
            )
        if constraint := self.broken(state):
            raise Wrong(
                f"visits_broken_{min(len(constraint.scope), 3)}",
                f"you go on from {here}, which already breaks {self.words(constraint)}.",
            )
        if len(state) == len(self.sequence):
            raise Wrong("selects_when_done", f"you called select on {here}, which is complete.")
        if not all(self.left(state).values()):
            raise Wrong("visits_dead_end", f"you go on from {here}, where infer returns None.")
        if not self.case.expected:
            return
        due, number = self.expected_visits, len(self.visits)
        if number > len(due):
            reason = "goes_on" if self.solvable else "extra_visit"
            raise Wrong(reason, f"you visit {here} when the search should have ended, {earlier}.")
        if here != due[number - 1]:
            raise Wrong(
                "skips" if here in due else "out_of_order",
                f"visit {number} is not the one that select, order and infer lead to.",
                yours=f"{here}   {earlier}",
                expected=due[number - 1],
            )

    def check(self, answer: object) -> None:
        due, made = self.expected_visits, len(self.visits)
        if made < len(due):
            raise Wrong(
                "ignores_select" if not made else "gave_up_early" if answer is None else "shortcut",
                f"your search ended after {made} of {len(due)} visits, which are calls of select.",
                yours=f"ended at {said(self.visits[-1])}" if made else "no call of select",
                expected=f"next, {due[made]}",
            )
        self.check_solution(answer, self.solvable)

    def expect(self, answer: object) -> dict[str, Any]:
        return {"solvable": answer is not None, "visits": [said(state) for state in self.visits]}

    def drawing(self) -> str:
        lines = [super().drawing(), f"{'select:':13}{some(self.sequence)}"]
        lines.append(f"{'order:':13}{some(self.value_order or ['as in the domain'])}")
        if self.prunes:
            lines.append(wrapped("infer:", ("{}={} removes {}={}".format(*p) for p in self.prunes)))
        return "\n".join(lines)

    def views(self, answer: object) -> list[Picture]:
        states = list(self.visits)
        if isinstance(answer, dict) and answer:
            found = self.read_assignment(answer, "your solution")
            states.append({name: found[name] for name in self.sequence if name in found})
        turns = [(state, self.left(state)) for state in states]
        return [search_tree(self, states), domains_in_turn(self.csp.domains, turns)]
