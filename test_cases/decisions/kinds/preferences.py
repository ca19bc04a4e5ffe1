"""Kinds for lotteries, utilities and the consistency of preferences."""

from collections.abc import Iterator
from typing import Any, TypedDict

from grader.api import Expected, Parts, World, Wrong, check, close, expect_close, served, show
from grader.api.differences import compared
from grader.api.pictures import Diagram, Edge, Line, Mark, Markers, Node, Picture, Plot
from grader.api.text import listed
from grader.api.working import term
from test_cases.decisions.kinds.answers import Numbers, expect_keys

MOST_QUESTIONS = 15
MOST_CALLS = 2000
PRECISION = 0.001


def written(lottery: Any) -> str:
    if isinstance(lottery, str):
        return lottery
    return "[" + "; ".join(f"{p:g}, {written(outcome)}" for p, outcome in lottery) + "]"


class Gamble(Parts):
    lottery: Any
    utility: Numbers
    value: Expected[float]
    working: Expected[str]

    def drawing(self) -> str:
        return f"Lottery:   {written(self.lottery)}\nUtilities: {listed(self.utility)}"

    def branches(self, lottery: Any, path: str) -> Iterator[Mark]:
        if isinstance(lottery, str):
            note = f"{lottery}: {self.utility[lottery]:g}"
            yield Node(path, text="", note=note, shape="diamond", style="good", label="prize")
            return
        yield Node(path, text="", style="a", label="lottery")
        for number, (p, outcome) in enumerate(lottery):
            yield Edge(path, f"{path}.{number}", f"{p:g}")
            yield from self.branches(outcome, f"{path}.{number}")

    def pictures(self, answer: object) -> list[Picture]:
        marks = list(self.branches(self.lottery, "0"))
        caption = f"Expected utility: {self.value:g}"
        return [Diagram("The lottery", layout="tree", marks=marks, caption=caption)]


@check(driver="drivers.lottery", what="expected_utility")
def lottery(case: Gamble, answer: float) -> None:
    expect_close(answer, case.value, case.what, reason=case.what, working=case.working)


class Scale(Parts):
    utility: Numbers
    expected_utility: Expected[Numbers]

    def working(self, path: tuple[str, ...]) -> str:
        worst, *_, best = map(term, sorted(self.utility.values()))
        return f"({term(self.utility[path[0]])} - {worst}) / ({best} - {worst})"

    def drawing(self) -> str:
        return f"Utilities: {listed(self.utility)}"

    def pictures(self, answer: Numbers | None) -> list[Picture]:
        return compared("Normalised utilities", answer, self.expected_utility, y_label="utility")


@check(function="lotteries.normalise", what="your utilities")
def normalise(case: Scale, answer: Numbers) -> None:
    expect_close(
        answer, case.expected_utility, "normalise(...)", reason="normalise", working=case.working
    )


@check(driver="drivers.assess", what="your utilities")
class Assess(Parts):
    """The judge plays the scientist, so her utilities never reach the worker."""

    prizes: list[str]
    utility: World[Numbers]

    def prepare(self) -> None:
        self.asked: dict[str, dict[float, bool]] = {prize: {} for prize in self.utility}
        self.calls = 0

    @served
    def prefers(self, prize: str, p: float) -> bool:
        if prize not in self.utility or not 0 <= p <= 1:
            message = f"prefers({show(prize)}, {show(p)}) needs a prize and a probability."
            raise Wrong("bad_question", message)
        self.calls += 1
        self.asked[prize][p] = self.utility[prize] > p
        if len(self.asked[prize]) > MOST_QUESTIONS:
            raise Wrong(
                "too_many_questions",
                f"you asked more than {MOST_QUESTIONS} questions about {prize}.",
                hint="Choose p so that either answer rules out half of what is still possible.",
            )
        if self.calls > MOST_CALLS:
            raise Wrong("endless", f"you keep asking the same question about {prize}.")
        return self.asked[prize][p]

    def check(self, answer: Numbers) -> None:
        expect_keys(answer, self.utility)
        for prize, right in self.utility.items():
            if (error := abs(answer[prize] - right)) > PRECISION + 1e-9:
                raise Wrong(
                    "imprecise" if error < 0.02 else "far_off",
                    f"your utility for {prize} is more than {PRECISION} from the scientist's.",
                    yours=show(answer[prize]),
                    expected=show(right),
                )

    def drawing(self) -> str:
        return "\n".join(
            f"{prize}: " + ", ".join(f"{p:.4g} {'yes' if yes else 'no'}" for p, yes in said.items())
            for prize, said in self.asked.items()
            if said
        )

    def pictures(self, answer: object) -> list[Picture]:
        return [
            Plot(
                f"Your questions about {prize}",
                x_label="question",
                y_label="p",
                y_range=(0, 1),
                marks=[
                    Line(list(enumerate(self.asked[prize], 1)), style="yours", label="you asked"),
                    Line([(1, u), (MOST_QUESTIONS, u)], style="expected", label="her utility"),
                ],
            )
            for prize, u in self.utility.items()
        ]


class Preferences(Parts):
    input_statements: list[str]
    cycle: Expected[list[str]]  # one example; empty if there is none

    def prepare(self) -> None:
        self.statements = [tuple(text.split()) for text in self.input_statements]

    def relation(self, a: str, b: str) -> str:
        if (a, ">", b) in self.statements:
            return ">"
        return "~" if {(a, "~", b), (b, "~", a)} & set(self.statements) else "?"

    def steps(self, cycle: list[str]) -> list[tuple[str, str, str]]:
        return [(a, self.relation(a, b), b) for a, b in zip(cycle, [*cycle[1:], *cycle[:1]])]

    def spelled(self, cycle: list[str]) -> str:
        return "".join(f"{a} {sign} " for a, sign, _ in self.steps(cycle)) + cycle[0]

    def expect(self, answer: list[str] | None) -> dict[str, object]:
        return {"cycle": answer or []}

    def drawing(self) -> str:
        return ",  ".join(self.input_statements)

    def pictures(self, answer: list[str] | None) -> list[Picture]:
        marks: list[Mark] = [
            Edge(a, b, sign, style="plain" if sign == ">" else "muted")
            for a, sign, b in self.statements
        ]
        prizes = {prize for a, _, b in self.statements for prize in (a, b)}
        if cycle := [prize for prize in answer or [] if prize in prizes]:
            marks.append(Line([*cycle, cycle[0]], style="yours", label="your cycle"))
        return [Diagram("The preferences", layout="circle", marks=marks)]


@check(driver="drivers.pump")
def pump(case: Preferences, answer: list[str] | None) -> None:
    right = f"a cycle such as {case.spelled(case.cycle)}" if case.cycle else "None"
    if answer is None:
        if case.cycle:
            raise Wrong("missed_cycle", "these preferences are inconsistent.", "None", right)
        return
    cycle = answer[:-1] if len(answer) > 1 and answer[0] == answer[-1] else answer
    signs = [{sign for _, sign, _ in case.steps(way)} for way in (cycle, cycle[::-1])]
    if any(">" in found and "?" not in found for found in signs):
        return
    if gaps := [(a, b) for a, sign, b in case.steps(cycle) if sign == "?"]:
        message = "no statement says that {} is better than {} or as good.".format(*gaps[0])
        raise Wrong("not_a_cycle", message, show(answer), right)
    raise Wrong("no_strict_step", 'your cycle has no ">" in it.', show(answer), right)


class Choice(TypedDict):
    preferred: Any
    rejected: Any


class Choices(Parts):
    choices: list[Choice]
    expected_range: Expected[tuple[float, ...]]  # empty for None
    each: Expected[list[list[float]]]

    def drawing(self) -> str:
        return "\n".join(
            f"{written(choice['preferred'])}  over  {written(choice['rejected'])}\n    needs "
            + ("{:.6g} < U(middle) < {:.6g}".format(*ends) if ends else "the impossible")
            for choice, ends in zip(self.choices, self.each)
        )

    def pictures(self, answer: tuple[float, float] | None) -> list[Picture]:
        marks: list[Mark] = [
            Line([(u, number) for u in ends], style="expected", label="what a choice allows")
            for number, ends in enumerate(self.each, 1)
            if ends
        ]
        if points := [(u, 0) for u in answer or ()]:
            marks += [Line(points, style="yours", label="yours"), Markers(points, style="yours")]
        axes: dict[str, Any] = {"x_range": (0, 1), "y_range": (-0.5, len(self.each) + 0.5)}
        title = "Utilities that explain the choices"
        return [Plot(title, x_label="U(middle)", y_label="choice", marks=marks, **axes)]


@check(name="range", driver="drivers.implied_range")
def implied_range(case: Choices, answer: tuple[float, float] | None) -> None:
    right = case.expected_range
    sides = show(answer), show(right or None)
    if right and not answer:
        raise Wrong("consistent", "some utility explains all these choices.", *sides)
    if answer and not right:
        raise Wrong("inconsistent", "no utility explains all these choices.", *sides)
    for end, found, due in zip(("low", "high"), answer or (), right):
        if not close(found, due):
            raise Wrong(f"wrong_{end}", f"the {end} end of your range is wrong.", *sides)
