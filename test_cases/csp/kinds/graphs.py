"""q7 and q8: answers about the shape of the constraint graph."""

from collections import Counter
from collections.abc import Hashable

from grader.api import Expected, Wrong, check
from grader.api.pictures import Picture
from test_cases.csp.kinds.problems import Name, Problem
from test_cases.csp.pictures import constraint_graph
from test_cases.csp.wording import braced, some, the_rest, wrapped
from worlds.csp import Variable

Group = list[Hashable] | set[Hashable]
Groups = list[Group] | set[Group]


class Shape(Problem):
    def read(self, group: Group) -> list[Variable]:
        return [self.variable(name) for name in sorted(group, key=repr)]

    def drawing(self) -> str:
        scopes = ("-".join(map(str, constraint.scope)) for constraint in self.csp.constraints)
        variables = map(str, self.csp.variables)
        return f"{wrapped('variables:', variables)}\n{wrapped('scopes:', scopes)}"


class Islands(Shape):
    parts: Expected[list[list[Name]]]

    def expect(self, answer: Groups) -> dict[str, object]:
        return {"parts": [self.read(part) for part in answer]}

    def pictures(self, answer: Groups | None) -> list[Picture]:
        parts = self.parts if answer is None else [self.read(part) for part in answer]
        groups = {f"part {number}": part for number, part in enumerate(parts[:50], 1)}
        title = "The parts" if answer is None else "Your parts"
        return [constraint_graph(self, title, groups=groups, notes=False), *the_rest(self)]


@check(function="structure.independent_parts", what="your parts")
def parts(case: Islands, answer: Groups) -> None:
    parts, due = [case.read(part) for part in answer], case.parts
    sides = some(map(braced, parts)) or "no parts", some(map(braced, due))
    times = Counter(name for part in parts for name in part)
    for name in case.csp.variables:
        if times[name] != 1:
            case.named = [name]
        if not times[name]:
            raise Wrong("left_out", f"{name} is in none of your parts.", *sides)
        if times[name] > 1:
            raise Wrong("twice", f"{name} stands {times[name]} times in your parts.", *sides)
    home = {name: number for number, part in enumerate(parts) for name in part}
    for constraint in case.csp.constraints:
        if len({home[name] for name in constraint.scope}) > 1:
            message = f"{case.words(constraint)} joins variables of different parts."
            raise Wrong(f"splits_{min(len(constraint.scope), 3)}_ary", message, *sides)
    if not all(parts):
        raise Wrong("empty_part", "one of your parts is empty.", *sides)
    if len(parts) != len(due):
        raise Wrong("too_few", "one of your parts can be split further.", *sides)


class Cycles(Shape):
    cycles: Expected[list[list[Name]]]  # all that have no short cut, the shortest first

    def missed_by(self, cutset: set[Variable]) -> list[Variable]:
        return next((cycle for cycle in self.cycles if cutset.isdisjoint(cycle)), [])

    def pictures(self, answer: Group | None) -> list[Picture]:
        if answer is None:
            return [constraint_graph(self, notes=False), *the_rest(self)]
        cutset = self.read(answer)
        groups = {"your cutset": cutset, "a cycle that is left": self.missed_by(set(cutset))}
        return [constraint_graph(self, "Your cutset", groups=groups, notes=False), *the_rest(self)]


@check(function="structure.find_cutset", what="your cutset")
def cutset(case: Cycles, answer: Group) -> None:
    cutset = set(case.read(answer))
    if cycle := case.missed_by(cutset):
        message = f"your cutset leaves the cycle {'-'.join(map(str, [*cycle, cycle[0]]))}."
        raise Wrong("cycle_left", message, yours=braced(cutset))
    for name in sorted(cutset):
        if not case.missed_by(cutset - {name}):
            case.named = [name]
            message = f"{name} is needless: the rest of your cutset cuts every cycle."
            raise Wrong("needless", message, yours=braced(cutset))
