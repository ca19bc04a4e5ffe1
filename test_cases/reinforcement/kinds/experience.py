"""q5, q6 and regret: what follows from recorded episodes."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import Annotated, Any

from grader.api import (
    Expected,
    Fraction,
    Rule,
    Wrong,
    check,
    close,
    conform_each,
    expect_close,
)
from grader.api.pictures import Line, Picture, Plot, Style, Table
from grader.api.text import number
from test_cases.reinforcement import tables, working
from test_cases.reinforcement.pictures import Stage, parameters, q_stage, side_by_side
from test_cases.reinforcement.setting import episodes_of, name_of, state_of, steps_of, values_of
from test_cases.reinforcement.tables import LoosePolicy, Stored, Tables, place, tidied, v_name
from worlds.gridworld import Gridworld
from worlds.mdp import Action, Model, State, Step, Values

PLANNING_SLACK = 1e-4  # what planning only to within a small epsilon may cost

Rows = dict[tuple[State, Action, State], tuple[float, float]]


def told(step: Step) -> str:
    state, action, reward, after = step
    return f"{place(state)}, {action}, reward {number(reward)}, to {place(after)}"


class Recorded(Tables):
    """An episode is a list of [state, action, reward, next state]; `grid` is where it happened."""

    grid: str = ""
    episodes: list[Annotated[list[tuple[str, str, float, str]], Rule(minItems=1)]]

    def prepare(self) -> None:
        super().prepare()
        self.steps = steps_of(self.inputs())
        self.meadow = Gridworld(self.grid) if self.grid else None

    @cached_property
    def episode_of_step(self) -> list[int]:
        return [n for n, episode in enumerate(self.episodes) for _ in episode]

    def moment(self, n: int, discount: float, alpha: float) -> str:
        """How a message begins that is about the time after n steps."""
        if not n:
            return "before any step, "
        return (
            f"with discount {discount:g} and learning rate {alpha:g}, after step {n} "
            f"(episode {self.episode_of_step[n - 1] + 1}: {told(self.steps[n - 1])}), "
        )

    def drawing(self) -> str:
        lines: list[str] = []
        for n, episode in enumerate(episodes_of(self.inputs()), 1):
            for i, step in enumerate(episode):
                lines.append(f"{'' if i else f'episode {n}':11}{len(lines) + 1:2}. {told(step)}")
        parts = [parameters(self.inputs()), "\n".join(lines) or "no episodes"]
        return "\n".join(filter(None, [self.meadow.draw() if self.meadow else "", *parts]))

    def log(self) -> list[Picture]:
        """The episodes and settings. The page of a failure has them already, in the drawing."""
        if self.dispute:
            return []
        rows = [
            [str(n), str(episode + 1), place(state), action, number(reward), place(after)]
            for n, (episode, (state, action, reward, after)) in enumerate(
                zip(self.episode_of_step, self.steps), 1
            )
        ]
        title = ", ".join(filter(None, ["Episodes", parameters(self.inputs())]))
        return [Table(title, ["step", "episode", "state", "action", "reward", "next state"], rows)]

    def smaller(self) -> Iterator[dict[str, Any]]:
        episodes = [[list(step) for step in episode] for episode in self.episodes]
        for n in range(len(episodes) if len(episodes) > 1 else 0):
            yield {"input": {**self.case.input, "episodes": episodes[:n] + episodes[n + 1 :]}}

    def one_per_step(self, answer: object, shape: Any, what: str) -> list[Any]:
        return conform_each(answer, shape, [what] * (len(self.steps) + 1))


def rows_of(model: Model) -> Rows:
    rows: Rows = {}
    for (state, action), outcomes in model.items():
        for after, probability, reward in (outcome for outcome in outcomes if outcome[1]):
            if (state, action, after) in rows:
                message = f"you list {place(after)} twice for {action} in {place(state)}."
                hint = "Give each next state one entry, with its mean reward."
                raise Wrong("listed_twice", message, hint=hint)
            rows[state, action, after] = probability, reward
    return rows


class Counting(Recorded):
    model: Expected[list[tuple[str, str, str, float, float]]]  # as the `table` of an MDP

    def prepare(self) -> None:
        super().prepare()
        self.wrong_row: object = None

    def stored(self) -> Rows:
        return {(state_of(s), a, state_of(after)): (p, r) for s, a, after, p, r in self.model}

    def expect(self, answer: Model) -> dict[str, Any]:
        rows = rows_of(answer).items()
        return {"model": [[name_of(s), a, name_of(to), p, r] for (s, a, to), (p, r) in rows]}

    def pictures(self, answer: Model | None) -> list[Picture]:
        sides = {} if answer is None else {"Yours": rows_of(answer)}
        models = [
            Table(
                title,
                ["state", "action", "next state", "probability", "reward"],
                [
                    [place(state), action, place(after), number(p), number(r)]
                    for (state, action, after), (p, r) in sorted(rows.items(), key=str)
                ],
                styles={
                    n: "bad" if title == "Yours" else "expected"
                    for n, (row, _) in enumerate(sorted(rows.items(), key=str))
                    if row == self.wrong_row
                },
            )
            for title, rows in (sides | {"Expected": self.stored()}).items()
        ]
        return [*models, *self.log()]


@check(driver="drivers.model", what="your model")
def estimated_model(case: Counting, answer: Model) -> None:
    yours, expected = rows_of(answer), case.stored()
    for row in expected | yours:
        state, action, after = case.wrong_row = row
        label = f"({place(state)}, {action}, {place(after)})"
        if row not in expected:
            raise Wrong("never_seen", f"your model has {label}, which no step shows.")
        if row not in yours:
            raise Wrong("left_out", f"your model lacks {label}, which a step shows.")
        ends = [step.next_state for step in case.steps if step[:2] == (state, action)]
        when = f"{action} in {place(state)} led to {place(after)} in "
        when += f"{ends.count(after)} of {len(ends)} tries; "
        for what, mine, due in zip(("probability", "reward"), yours[row], expected[row]):
            expect_close(mine, due, f"your {what} of {label}", reason=what, when=when)
    case.wrong_row = None


class Acting(Recorded):
    discount: Annotated[Fraction, Rule(exclusiveMaximum=1)]
    q_values: Expected[dict[str, Stored]]

    def pictures(self, answer: LoosePolicy | None) -> list[Picture]:
        best = q_stage("Policy", tables.q_values_of(self.q_values))
        yours: list[Stage] = [] if answer is None else [("Policy", {}, tidied(answer))]
        return [*side_by_side(self.meadow, yours, [best], self.dispute), *self.log()]


@check(driver="drivers.learned_policy", what="your policy")
def learned_policy(case: Acting, answer: LoosePolicy) -> None:
    case.expect_policy(tidied(answer), case.q_values, "in the estimated model, ", PLANNING_SLACK)


class Returns(Recorded):
    discount: Fraction
    values: Expected[Stored]

    def expect(self, answer: Values) -> dict[str, Any]:
        return {"values": tables.stored_values(answer)}

    def pictures(self, answer: Values | None) -> list[Picture]:
        yours: list[Stage] = [] if answer is None else [("Mean return", answer, {})]
        return [
            *side_by_side(
                self.meadow, yours, [("Mean return", values_of(self.values), {})], self.dispute
            ),
            *self.log(),
        ]


@check(driver="drivers.direct_evaluation", what="your values")
def direct_evaluation(case: Returns, answer: Values) -> None:
    case.expect_table(
        answer, values_of(case.values), v_name, "mean_return", "in direct_evaluation, "
    )


class Differences(Recorded):
    discount: Fraction
    alpha: Fraction
    updated: Expected[list[float]]  # for each step, the new value of the state that it left

    def read(self, answer: object) -> list[Values]:
        return self.one_per_step(answer, Values, "your values")

    def stored(self) -> list[Values]:
        history: list[Values] = [{}]
        for step, value in zip(self.steps, self.updated):
            history.append(history[-1] | {step.state: value})
        return history

    def terms(self, n: int, state: State) -> str:
        if not n or state != (step := self.steps[n - 1]).state:
            return ""
        before = self.stored()[n - 1]
        future = working.term(before.get(step.next_state, 0))
        sample = working.sample(step.reward, self.discount, future)
        return working.blend(before.get(state, 0), self.alpha, sample)

    def expect(self, answer: object) -> dict[str, Any]:
        return {"updated": [v[step.state] for step, v in zip(self.steps, self.read(answer)[1:])]}

    def pictures(self, answer: object) -> list[Picture]:
        def stages(history: list[Values]) -> list[Stage]:
            return [(f"Step {n}", values, {}) for n, values in enumerate(history)]

        yours = [] if answer is None else self.read(answer)
        return [
            *side_by_side(
                self.meadow, stages(yours), stages(self.stored()), self.dispute, self.steps
            ),
            *self.log(),
        ]


@check(driver="drivers.td_learning")
def temporal_difference(case: Differences, answer: object) -> None:
    for n, (yours, due) in enumerate(zip(case.read(answer), case.stored())):
        reason = "first_update" if n <= 1 else "later_update"
        when = case.moment(n, case.discount, case.alpha)
        case.stage = n
        case.expect_table(yours, due, v_name, reason, when, working=partial(case.terms, n))


class Losses(Recorded):
    discount: Fraction
    optimal_values: Stored
    totals: Expected[list[float]]

    def pictures(self, answer: list[float] | None) -> list[Picture]:
        sides: dict[Style, list[float]] = {} if answer is None else {"yours": answer}
        sides["expected"] = self.totals
        lines = [Line(list(enumerate([0, *t])), style=s, label=s) for s, t in sides.items()]
        return [
            Plot("Regret", marks=lines, x_label="episodes", y_label="total regret"),
            *self.log(),
        ]


@check(driver="drivers.regret", what="your regrets")
def regret(case: Losses, answer: list[float]) -> None:
    def name(path: tuple[int, ...]) -> str:
        start = case.episodes[path[0]][0][0]
        return (
            f"episode {path[0] + 1} starts in {place(state_of(start))}, whose optimal value is "
            f"{number(case.optimal_values[start])}. The total regret after it"
        )

    reason = "later_regret" if all(map(close, answer[:1], case.totals)) else "first_regret"
    what = "your list, with one total for each episode,"
    expect_close(answer, case.totals, what, reason=reason, name=name)
