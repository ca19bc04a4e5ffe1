"""Kinds for dominance and for utilities of several attributes."""

from typing import Any

from grader.api import Expected, Parts, Wrong, check, conform_each, expect_close, show
from grader.api.differences import compared
from grader.api.pictures import Diagram, Edge, Line, Markers, Picture, Plot, Style, Table
from grader.api.working import plus, term, times
from test_cases.decisions.drivers import by_levels, groups_of
from test_cases.decisions.kinds.answers import Numbers

Distribution = dict[float, float]
SIGNS = {"+": "positive", "-": "negative", "0": "none", "?": "ambiguous"}


class Options(Parts):
    options: dict[str, tuple[float, ...]]
    beaten_by: Expected[dict[str, str]]

    def drawing(self) -> str:
        return "\n".join(f"{name:8}{scores}" for name, scores in self.options.items())

    def pictures(self, answer: set[str] | None) -> list[Picture]:
        options, beaten_by, yours = self.options, self.beaten_by, answer or set()
        if all(len(scores) == 2 for scores in options.values()):
            marks = [
                Markers([scores], "square", text=name[:2], style="bad", label="dominated")
                if name in beaten_by
                else Markers([scores], text=name[:2], style="good", label="undominated")
                for name, scores in options.items()
            ]
            caption = f"You kept: {', '.join(sorted(yours))}"
            axes: dict[str, Any] = {"x_label": "attribute 0", "y_label": "attribute 1"}
            for axis, amounts in zip("xy", zip(*options.values())):
                axes[f"{axis}_range"] = (min(amounts) - 1, max(amounts) + 1)
            return [Plot("The options", marks=marks, caption=caption, **axes)]
        rows = [
            [name, show(scores), beaten_by.get(name, ""), "kept" * (name in yours)]
            for name, scores in options.items()
        ]
        return [Table("The options", ["option", "attributes", "dominated by", "you"], rows)]


@check(function="dominance.undominated", what="your list of names")
def undominated(case: Options, answer: set[str]) -> None:
    sides = show(sorted(answer)), show(sorted(case.options.keys() - case.beaten_by.keys()))
    for name in sorted(answer | case.options.keys()):
        if name not in case.options:
            raise Wrong("unknown_option", f"{show(name)} is not an option.", *sides)
        if name in answer and name in case.beaten_by:
            message = f"you kept {name}, but {case.beaten_by[name]} strictly dominates it."
            raise Wrong("kept_dominated", message, *sides)
        if name not in answer and name not in case.beaten_by:
            message = f"you dropped {name}, but nothing strictly dominates it."
            raise Wrong("dropped_undominated", message, *sides)


class Rivals(Parts):
    a: Distribution
    b: Distribution
    dominates: Expected[list[bool]]
    tails: Expected[list[tuple[float, float, float]]]  # x, P(a >= x) and P(b >= x)

    def drawing(self) -> str:
        rows = zip(("x", "P(a >= x)", "P(b >= x)"), zip(*self.tails))
        table = [f"{head:10}" + "".join(f"{number:8g}" for number in row) for head, row in rows]
        return "\n".join([f"a = {self.a}", f"b = {self.b}", *table])

    def pictures(self, answer: object) -> list[Picture]:
        tails, marks = self.tails, []
        edges = [tails[0][0] - 1, *(row[0] for row in tails)]
        styles: list[Style] = ["a", "b"]
        for column, name in enumerate(styles, 1):
            steps = [(x, row[column]) for left, row in zip(edges, tails) for x in (left, row[0])]
            marks.append(Line(steps, style=name, label=name))
        caption = "One dominates the other if its curve is nowhere lower."
        return [Plot("The chance of x or more", x_label="x", marks=marks, caption=caption)]


@check(driver="drivers.stochastic")
def stochastic(case: Rivals, answer: object) -> None:
    calls = ["stochastically_dominates(a, b)", "stochastically_dominates(b, a)"]
    for call, yours, right in zip(calls, conform_each(answer, bool, calls), case.dominates):
        if yours != right:
            reason = "missed_dominance" if right else "false_dominance"
            raise Wrong(reason, f"{call} is wrong.", show(yours), show(right))


class Family(Parts):
    parents: list[str]
    child: str
    table: dict[str, Distribution]
    signs: Expected[list[str]]
    why: Expected[list[str]]

    def read(self, answer: object) -> list[str]:
        calls = [f"influence(table, {i})" for i in range(len(self.parents))]
        return conform_each(answer, str, calls)

    def drawing(self) -> str:
        rows = [f"{key}: {row}" for key, row in by_levels(self.table).items()]
        return "\n".join([f"P({self.child} | {', '.join(self.parents)})", *rows])

    def diagram(self, title: str, signs: list[str]) -> Diagram:
        edges = [Edge(p, self.child, SIGNS.get(sign, sign)) for p, sign in zip(self.parents, signs)]
        return Diagram(title, layout="down", marks=edges)

    def pictures(self, answer: object) -> list[Picture]:
        yours = [] if answer is None else [self.diagram("Your signs", self.read(answer))]
        return [*yours, self.diagram("Expected signs", self.signs)]


@check(driver="drivers.influence")
def influence(case: Family, answer: object) -> None:
    for i, (yours, right) in enumerate(zip(case.read(answer), case.signs)):
        if yours != right:
            reason = f"{SIGNS.get(yours, 'junk')}_for_{SIGNS[right]}"
            message = f"the influence of {case.parents[i]} (parent {i}) is wrong."
            raise Wrong(reason, message, show(yours), f"{show(right)}: {case.why[i]}")


def reversal(witness: list[str]) -> str:
    a, b, c, d = (f"({key.replace(' ', ', ')})" for key in witness)
    return f"{a} is better than {b}, but {c} is not better than {d}"


class Values(Parts):
    attributes: list[str]
    value: Numbers
    # For each group in turn, four outcomes whose order shows a dependence; or none.
    witnesses: Expected[list[list[str]]]

    def drawing(self) -> str:
        lines: dict[tuple[int, ...], list[str]] = {}
        for outcome, value in sorted(by_levels(self.value).items()):
            lines.setdefault(outcome[:-1], []).append(f"{outcome}: {value:<4}")
        head = f"Values of ({', '.join(self.attributes)})"
        return "\n".join([head, *("  ".join(line) for line in lines.values())])

    def pictures(self, answer: object) -> list[Picture]:
        values = [[*outcome, value] for outcome, value in sorted(by_levels(self.value).items())]
        verdicts = [
            [", ".join(self.attributes[i] for i in group), reversal(witness) if witness else "yes"]
            for group, witness in zip(groups_of(self.attributes), self.witnesses)
        ]
        return [
            Table("The value function", [*self.attributes, "value"], values),
            Table("The groups", ["group", "independent of the rest?"], verdicts),
        ]


@check(driver="drivers.independence")
def independence(case: Values, answer: object) -> None:
    groups, witnesses = groups_of(case.attributes), case.witnesses
    calls = [f"preferentially_independent(value, {group})" for group in groups]
    *results, mutual = conform_each(answer, bool, [*calls, "mutually_independent(value)"])
    for call, yours, witness in zip(calls, results, witnesses):
        if yours and witness:
            raise Wrong("missed_dependence", f"{call} should be False: {reversal(witness)}.")
        if not yours and not witness:
            message = f"{call} should be True: the other attributes never change the order."
            raise Wrong("false_dependence", message)
    dependent = [group for group, witness in zip(groups, witnesses) if witness]
    if mutual and dependent:
        message = f"mutually_independent should be False, because of the group {dependent[0]}."
        raise Wrong("missed_group", message)
    if not mutual and not dependent:
        raise Wrong("false_group", "mutually_independent should be True: every group is.")


class Outcome(Parts):
    scores: tuple[float, ...]
    weights: tuple[float, ...]
    additive: Expected[float]
    interaction: Expected[float]
    multiplicative: Expected[float]

    def expect(self, answer: object) -> Numbers:
        functions = ["additive", "interaction", "multiplicative"]
        return dict(zip(functions, conform_each(answer, float, functions)))

    def working(self, name: str) -> str:
        if name == "interaction":
            factors = times(*(f"(1 + k * {term(weight)})" for weight in self.weights))
            return f"the k other than 0 with 1 + k = {factors}" if self.interaction else ""
        if name == "additive" or not self.interaction:
            return plus(map(times, self.weights, self.scores))
        factors = times(
            *(f"(1 + {times(self.interaction, *x)})" for x in zip(self.weights, self.scores))
        )
        return f"({factors} - 1) / {term(self.interaction)}"

    def drawing(self) -> str:
        return f"scores  {self.scores}\nweights {self.weights}, which sum to {sum(self.weights):g}"

    def pictures(self, answer: object) -> list[Picture]:
        yours = None if answer is None else self.expect(answer)
        return compared("The two utilities, and k", yours, self.case.expected)


@check(driver="drivers.combine")
def combine(case: Outcome, answer: object) -> None:
    for name, yours in case.expect(answer).items():
        expect_close(yours, getattr(case, name), name, reason=name, working=case.working(name))
