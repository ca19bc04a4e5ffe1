"""The judge holds a site's readings, and follows the rover from one measurement to the next.

A case stores every stage that a right rover can reach, however it breaks ties: what has been
measured, what each other instrument is then worth, and the expected utility of each action.
"""

from typing import TypedDict

from grader.api import Expected, World, Wrong, best_of, check, expect_best, served, show
from grader.api.pictures import Bars, Frame, Picture, Plot, compare
from grader.api.text import listed
from test_cases.decisions.kinds.answers import Numbers
from test_cases.decisions.kinds.diagrams import NetworkCase, stated
from worlds.decision_network import Assignment

STOP = ""  # stands among the instruments for measuring no more


class Stage(TypedDict):
    measured: list[str]
    vpi: Numbers
    utilities: Numbers


@check(driver="drivers.prospect")
class Prospect(NetworkCase):
    costs: Numbers
    readings: World[Assignment]
    stages: Expected[list[Stage]]
    _named: tuple[str, ...] = ()  # the instruments that the message names

    def stage(self, known: Assignment) -> Stage:
        return next(stage for stage in self.stages if set(stage["measured"]) == set(known))

    def worth(self, name: str) -> str:
        if name == STOP:
            return "no more measurements"
        value = self.stage(self.known)["vpi"][name]
        return f"{name}, worth {value:.6g} and costing {self.costs[name]:g}"

    def check_step(self, choice: str) -> None:
        values = self.stage(self.known)["vpi"]
        gains = {STOP: 0, **{name: value - self.costs[name] for name, value in values.items()}}
        if choice in (best := best_of(gains)):
            return
        if choice == STOP:
            reason, fault = "stopped_early", "you stopped while a measurement would still pay"
        elif best[0] == STOP:
            reason, fault = "wasted", f"you measured {choice}, which is not worth its cost"
        else:
            reason, fault = "not_best_gain", f"you measured {choice}, but {best[0]} gains more"
        self._named = tuple(name for name in (choice, best[0]) if name != STOP)
        message = f"knowing {stated(self.known)}, {fault}."
        raise Wrong(reason, message, self.worth(choice), self.worth(best[0]))

    @served
    def measure(self, name: str) -> str:
        if name not in self.costs:
            message = f"{show(name)} cannot be measured."
            raise Wrong("no_instrument", message, expected=f"one of {list(self.costs)}")
        if name in self.known:
            hint = "Each call of measure costs again. Keep its result."
            raise Wrong("measured_twice", f"you measured {name} twice.", hint=hint)
        self.check_step(name)
        self.known = {**self.known, name: self.readings[name]}
        return self.known[name]

    def check(self, answer: object) -> None:
        self.check_step(STOP)
        utilities = self.stage(self.known)["utilities"]
        expect_best(answer, utilities, when=f"knowing {stated(self.known)}, ")

    def drawing(self) -> str:
        lines = [f"Costs: {listed(self.costs)}"]
        if values := self.stage(self.known)["vpi"]:
            lines.append(f"VPI, knowing {stated(self.known)}: {listed(values)}")
        return "\n".join([*self.tables(), *lines])

    def pictures(self, answer: object) -> list[Picture]:
        frames = []
        for count in range(min(len(self.known) + 1, len(self.costs))):
            known = dict(list(self.known.items())[:count])
            values = dict.fromkeys(self.costs, 0) | self.stage(known)["vpi"]
            worth = Bars(values, style="good", label="value of information")
            cost = Bars(self.costs, style="bad", label="cost")
            frames.append(Frame(f"Knowing {stated(known)}", show=[worth, cost]))
        utilities = self.stage(self.known)["utilities"]
        return [
            self.diagram(self._named),
            Plot("What each instrument is worth", frames=frames),
            compare(
                "The actions, after your measurements", None, utilities, y_label="expected utility"
            ),
        ]
