"""q7 to q9: learners questioned after every step, and the choice of an action by chance."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from grader.api import (
    Expected,
    Fraction,
    Parts,
    Rule,
    Wrong,
    check,
    close,
    conform,
    conform_each,
    unlikely_count,
)
from grader.api.pictures import Bars, Picture, Plot
from grader.api.text import listed, number
from test_cases.reinforcement import working
from test_cases.reinforcement.kinds.experience import Recorded
from test_cases.reinforcement.pictures import Stage, q_view, side_by_side
from test_cases.reinforcement.setting import actions_of
from test_cases.reinforcement.tables import Dispute, Stored, place, q_name
from worlds.mdp import Action, QValues, State

# The risk of one in a million is shared among this many tests: all those of a whole question.
TESTS = 1000
RARE = 0.05  # a share that is hard to see beside that of a best action

Snapshot = tuple[object, object, object]  # what only this learner has, its Q-values, its choices
Draws = dict[tuple[str, str], int]  # how often each pair of successive actions came


class Learning(Recorded):
    discount: Fraction
    alpha: Fraction
    elder: bool = False

    def prepare(self) -> None:
        super().prepare()
        self.offers = actions_of(self.inputs())
        self.pairs = [(state, action) for state in self.offers for action in self.offers[state]]
        self.names = [f"what q_value returned for {pair}" for pair in self.pairs]

    def rate(self, n: int) -> float:
        """The learning rate of step n."""
        return self.alpha

    def when(self, n: int) -> str:
        moment = self.moment(n, self.discount, self.rate(n))
        return f"in the second of two learners, {moment}" if self.elder else moment

    def sample(self, n: int, worth: QValues) -> str:
        """The sample of step n as text, where `worth` rates the next state's actions."""
        _, _, reward, after = self.steps[n - 1]
        future = working.highest(working.term(worth[after, a]) for a in self.offers[after])
        return working.sample(reward, self.discount, future)

    def read(self, answer: object) -> list[Snapshot]:
        return self.one_per_step(answer, Snapshot, "your answers")

    def q_of(self, snapshot: Snapshot) -> QValues:
        return dict(zip(self.pairs, conform_each(snapshot[1], float, self.names)))

    def choices(self, snapshot: Snapshot, q: QValues) -> Iterator[tuple[object, State, Stored]]:
        """For each state: the learner's choice, the state, and what `q` says of its actions."""
        chosen = conform(snapshot[2], list[object], "your choices", len(self.offers))
        for choice, (state, actions) in zip(chosen, self.offers.items()):
            yield choice, state, {action: q[state, action] for action in actions}

    def is_final(self, n: int) -> bool:
        return n > 0 and not self.offers[self.steps[n - 1].next_state]


class Tabular(Learning):
    actions: Mapping[str, list[str]] = {}
    updated: Expected[list[float]]  # for each step, the new Q-value of its state and action

    def history(self, first: float, updates: list[float]) -> list[QValues]:
        history = [dict.fromkeys(self.pairs, first)]
        for step, value in zip(self.steps, updates):
            history.append(history[-1] | {(step.state, step.action): value})
        return history

    def outlook(self, n: int) -> QValues:
        """What step n takes each action to be worth."""
        return self.history(0.0, self.updated)[n - 1]

    def terms(self, n: int, pair: tuple[State, Action]) -> str:
        if not n or pair != self.steps[n - 1][:2]:
            return ""
        old = self.history(0.0, self.updated)[n - 1][pair]
        return working.blend(old, self.alpha, self.sample(n, self.outlook(n)))

    def checked(self, answer: object) -> Iterator[tuple[Snapshot, QValues, str]]:
        """Each snapshot once its Q-values have proved right, with those and with its moment."""
        for n, (snapshot, due) in enumerate(
            zip(self.read(answer), self.history(0.0, self.updated))
        ):
            reason = ("at_start", "first_update", "update")[min(n, 2)]
            reason = "final_update" if self.is_final(n) else reason
            when, terms = self.when(n), partial(self.terms, n)
            self.stage = n
            self.expect_table(self.q_of(snapshot), due, q_name, reason, when, working=terms)
            yield snapshot, due, when

    def expect(self, answer: object) -> dict[str, Any]:
        after = zip(self.steps, self.read(answer)[1:])
        return {"updated": [self.q_of(seen)[step.state, step.action] for step, seen in after]}

    def stages(self, history: list[QValues]) -> list[Stage]:
        if not (self.meadow and self.dispute and self.dispute.action):
            return [q_view(self.meadow, f"Step {n}", q) for n, q in enumerate(history)]
        # Each cell's latest update, since its highest Q-value may never change.
        stages: list[Stage] = []
        for n, q in enumerate(history):
            latest = {step.state: step.action for step in self.steps[:n]}
            values = {state: q[state, action] for state, action in latest.items()}
            stages.append((f"Step {n}: the Q-value last updated in each cell", values, latest))
        return stages

    def pictures(self, answer: object) -> list[Picture]:
        yours = [] if answer is None else self.stages(list(map(self.q_of, self.read(answer))))
        due = self.stages(self.history(0.0, self.updated))
        return [*side_by_side(self.meadow, yours, due, self.dispute, self.steps), *self.log()]


@check(driver="drivers.q_learning")
def q_learning(case: Tabular, answer: object) -> None:
    names = [f"what value returned for {state}" for state in case.offers]
    for snapshot, q_values, when in case.checked(answer):
        values = conform_each(snapshot[0], float, names)
        for value, (choice, state, worth) in zip(values, case.choices(snapshot, q_values)):
            if not close(value, top := max(worth.values(), default=0)):
                case.dispute = Dispute(case.stage, state, f"value({place(state)})", value, top)
                there = listed(worth, "none: it is terminal")
                fault = f"value({place(state)}) does not match the Q-values there ({there})."
                raise Wrong("state_value", when + fault, number(value), number(top))
            case.expect_choice(choice, state, worth, when)


class Curious(Tabular):
    k: float
    untried: Expected[float]
    promise: Expected[list[float]]  # as `updated`, but exploration values

    def outlook(self, n: int) -> QValues:
        # The step's own try is counted already, but its Q-value has yet to change.
        pair, q = self.steps[n - 1][:2], self.history(0.0, self.updated)
        promises = self.history(self.untried, self.promise)[n]
        return promises | {pair: promises[pair] - q[n][pair] + q[n - 1][pair]}


@check(driver="drivers.exploring")
def exploring(case: Curious, answer: object) -> None:
    promises = case.history(case.untried, case.promise)
    for (snapshot, _, when), promise in zip(case.checked(answer), promises):
        for choice, state, worth in case.choices(snapshot, promise):
            case.expect_choice(choice, state, worth, f"{when}going by exploration values, ")


class Choosing(Parts):
    q_values: Annotated[Stored, Rule(minProperties=1)]
    epsilon: Fraction
    draws: Annotated[int, Rule(minimum=2, multipleOf=2)]
    least: Expected[Fraction]  # the chance of each action that is not a best one

    def prepare(self) -> None:
        self.worse = [a for a, q in self.q_values.items() if q < max(self.q_values.values())]

    def read(self, pairs: Draws) -> tuple[dict[str, int], int]:
        """How often each action came, and in how many pairs of draws both were worse ones."""
        if 2 * sum(pairs.values()) != self.draws or min(pairs.values()) < 0:
            raise Wrong("wrong_shape", f"there are not {self.draws} draws.")
        counts = dict.fromkeys(self.q_values, 0)
        for pair, count in pairs.items():
            for action in pair:
                if action not in counts:
                    raise Wrong("illegal_action", f"you choose {action!r}, which is not on offer.")
                counts[action] += count
        return counts, sum(count for pair, count in pairs.items() if set(pair) <= set(self.worse))

    def drawing(self) -> str:
        return f"Q-values: {listed(self.q_values)}\nepsilon {self.epsilon}"

    def pictures(self, answer: Draws | None) -> list[Picture]:
        best = (1 - self.least * len(self.worse)) / (len(self.q_values) - len(self.worse))
        shares = {action: self.least if action in self.worse else best for action in self.q_values}
        bars = [Bars(shares, style="expected", label="expected, if ties are split evenly")]
        if answer is not None:
            yours = {action: count / self.draws for action, count in self.read(answer)[0].items()}
            bars.insert(0, Bars(yours, style="yours", label="yours"))
        plots: list[Picture] = [Plot("Choices", marks=bars, y_label="share of draws")]
        if self.worse and self.least < RARE:
            rare = [
                replace(one, heights={a: one.heights[a] * self.draws for a in self.worse})
                for one in bars
            ]
            plots.append(Plot("The worse actions alone", marks=rare, y_label="draws"))
        return plots


@check(driver="drivers.epsilon_greedy", what="your draws")
def epsilon_greedy(case: Choosing, answer: Draws) -> None:
    """How the greedy choices are split among tied best actions is the student's business."""
    counts, twice = case.read(answer)
    least, draws = case.least, case.draws
    chance = least * len(case.worse)
    strayed = sum(counts[action] for action in case.worse)
    if unlikely_count(strayed, draws, chance, TESTS):
        often = strayed > chance * draws
        raise Wrong(
            "explores_too_much" if often else "explores_too_little",
            f"you choose a best action too {'seldom' if often else 'often'}.",
            yours=f"{draws - strayed} of {draws} draws ({listed(counts)})",
            expected=f"about {round((1 - chance) * draws)}",
        )
    for action, count in counts.items():
        bounded = action in case.worse or count < least * draws
        if bounded and unlikely_count(count, draws, least, TESTS):
            raise Wrong(
                "not_uniform",
                f"when you explore, {action} does not get an equal share.",
                yours=f"{count} of {draws} draws ({listed(counts)})",
                expected=f"{'about' if action in case.worse else 'at least about'} "
                f"{round(least * draws)}",
            )
    if unlikely_count(twice, draws // 2, chance**2, TESTS):
        raise Wrong(
            "not_independent",
            "each of your choices depends on the one before.",
            yours=f"two worse actions running in {twice} of {draws // 2} pairs of draws",
            expected=f"about {round(chance**2 * draws / 2)}",
            hint="Draw afresh on every call, and remember nothing between calls.",
        )
