"""q1 and q2: sweeps and look-aheads in a known MDP, compared with stored tables."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Any, TypedDict

from grader.api import (
    Expected,
    Fraction,
    Rule,
    World,
    Wrong,
    check,
    close,
    conform,
    conform_each,
)
from grader.api.pictures import Picture, compare
from grader.api.text import number
from test_cases.reinforcement import tables, working
from test_cases.reinforcement.pictures import (
    Stage,
    draw_mdp,
    in_full,
    overlay,
    parameters,
    q_stage,
    q_view,
    side_by_side,
    transitions,
)
from test_cases.reinforcement.setting import by_state, mdp_of, values_of
from test_cases.reinforcement.tables import (
    Dispute,
    LoosePolicy,
    Stored,
    Tables,
    place,
    q_name,
    q_values_of,
)
from worlds.gridworld import Gridworld
from worlds.mdp import Action, Policy, QValues, State, Values

Positive = Annotated[float, Rule(exclusiveMinimum=0)]
SWEEP_NAMES = ("before_any_sweep", "first_sweep", "later_sweep")


class KnownMDP(Tables):
    """An MDP is a `grid`, or a `table` of [state, action, next state, probability, reward]."""

    grid: str = ""
    noise: Fraction = 0.2
    living_reward: float = 0.0
    table: Sequence[tuple[str, str, str, Fraction, float]] = ()
    discount: Fraction
    tolerance: World[Positive] = tables.TOLERANCE

    def prepare(self) -> None:
        super().prepare()
        if bool(self.grid) == bool(self.table):
            raise ValueError("a case needs either a grid or a table")
        self.mdp = mdp_of(self.inputs())

    def expect_values(
        self,
        values: Values,
        expected: Values,
        reason: str,
        when: str,
        terms: Callable[[State], str] = lambda state: "",
    ) -> None:
        for state, value in values.items():
            if state not in self.mdp.states:
                raise Wrong("unknown_state", f"{when}you give a value to {state!r}, not a state.")
            if not self.mdp.actions(state) and not close(value, 0):
                self.dispute = Dispute(self.stage, state, tables.v_name(state), value, 0)
                message = f"{when}the terminal state {place(state)} has a value."
                raise Wrong("terminal_value", message, number(value), "0")
        self.expect_table(values, expected, tables.v_name, reason, when, self.tolerance, terms)

    def q_terms(self, values: Values | None, pair: tuple[State, Action]) -> str:
        """Nothing if the values are not stored, or the pair is not of this MDP."""
        state, action = pair
        if values is None or state not in self.mdp.states or action not in self.mdp.actions(state):
            return ""
        return working.outcomes(self.mdp, self.discount, values, state, action)

    def drawing(self) -> str:
        return f"{draw_mdp(self.mdp)}\n{parameters(self.inputs())}"

    def stages(self, answer: Any) -> list[Stage]:
        raise NotImplementedError

    def right_answer(self) -> Any:
        raise NotImplementedError

    def pictures(self, answer: Any) -> list[Picture]:
        yours = [] if answer is None else self.stages(answer)
        return self.compared(yours, self.stages(self.right_answer()))

    def compared(self, yours: list[Stage], expected: list[Stage]) -> list[Picture]:
        sides = side_by_side(self.mdp, yours, expected, self.dispute)
        return sides + ([] if self.grid else in_full("Transitions", transitions(self.mdp)))


class Checkpoint(TypedDict):
    k: int
    values: Stored


class QCheckpoint(TypedDict):
    k: int
    q_values: dict[str, Stored]


class Sweeps(KnownMDP):
    sweeps: Annotated[list[Annotated[int, Rule(minimum=0)]], Rule(minItems=1)]

    def read(self, answer: object, shape: Any, what: str) -> list[tuple[int, Any]]:
        names = [f"your {what} for k = {k}" for k in self.sweeps]
        return list(zip(self.sweeps, conform_each(answer, shape, names)))


class ValueSweeps(Sweeps):
    checkpoints: Expected[list[Checkpoint]]

    def right_answer(self) -> list[Values]:
        stored = {point["k"]: point["values"] for point in self.checkpoints}
        return [values_of(stored[k]) for k in self.sweeps]

    def expect(self, answer: object) -> dict[str, Any]:
        read = self.read(answer, Values, "values")
        return {"checkpoints": [{"k": k, "values": tables.stored_values(v)} for k, v in read]}

    def stages(self, answer: object) -> list[Stage]:
        return [(f"k = {k}", values, {}) for k, values in self.read(answer, Values, "values")]

    def offered(self, state: State) -> Sequence[Action]:
        return self.mdp.actions(state)

    def terms(self, k: int, state: State) -> str:
        before = {} if k == 1 else dict(zip(self.sweeps, self.right_answer())).get(k - 1)
        if before is None:
            return ""
        return working.highest(self.q_terms(before, (state, a)) for a in self.offered(state))

    def expect_sweeps(self, answer: object) -> None:
        for (k, values), due in zip(self.read(answer, Values, "values"), self.right_answer()):
            self.stage, reason = self.sweeps.index(k), SWEEP_NAMES[min(k, 2)]
            self.expect_values(values, due, reason, f"with k = {k}, ", partial(self.terms, k))


class OptimalSweeps(ValueSweeps):
    @classmethod
    def from_file(cls, text: str) -> dict[str, Any]:
        Gridworld(text)
        sweeps = [*range(11), 15, 20, 30, 50, 100]
        return {"input": {"grid": text, "noise": 0.2, "discount": 0.9, "sweeps": sweeps}}


@check(driver="drivers.value_iteration")
def value_iteration(case: OptimalSweeps, answer: object) -> None:
    case.expect_sweeps(answer)


class QSweeps(Sweeps):
    checkpoints: Expected[list[QCheckpoint]]

    def right_answer(self) -> list[QValues]:
        stored = {point["k"]: point["q_values"] for point in self.checkpoints}
        return [q_values_of(stored[k]) for k in self.sweeps]

    def expect(self, answer: object) -> dict[str, Any]:
        read = self.read(answer, QValues, "Q-values")
        return {"checkpoints": [{"k": k, "q_values": tables.stored_q_values(q)} for k, q in read]}

    def stages(self, answer: object) -> list[Stage]:
        return [q_view(self.mdp, f"k = {k}", q) for k, q in self.read(answer, QValues, "Q-values")]

    def terms(self, k: int, pair: tuple[State, Action]) -> str:
        before = {} if k == 1 else dict(zip(self.sweeps, self.right_answer())).get(k - 1)
        return self.q_terms(None if before is None else q_stage("", before)[1], pair)


@check(driver="drivers.q_iteration")
def q_iteration(case: QSweeps, answer: object) -> None:
    for (k, yours), due in zip(case.read(answer, QValues, "Q-values"), case.right_answer()):
        reason, terms = f"q_{SWEEP_NAMES[min(k, 2)]}", partial(case.terms, k)
        case.stage = case.sweeps.index(k)
        case.expect_table(yours, due, q_name, reason, f"with k = {k}, ", case.tolerance, terms)


class Stopping(KnownMDP):
    epsilon: Positive
    sweeps: Expected[int]
    values: Expected[Stored]

    def right_answer(self) -> tuple[Values, int]:
        return values_of(self.values), self.sweeps

    def expect(self, answer: tuple[Values, int]) -> dict[str, Any]:
        return {"sweeps": answer[1], "values": tables.stored_values(answer[0])}

    def stages(self, answer: tuple[Values, int]) -> list[Stage]:
        return [(f"{answer[1]} sweeps", answer[0], {})]

    def pictures(self, answer: tuple[Values, int] | None) -> list[Picture]:
        if answer is None or answer[1] == self.sweeps:
            return super().pictures(answer)
        counts = compare("When it stops", {"sweeps": answer[1]}, {"sweeps": self.sweeps})
        return [counts, *super().pictures(answer)]


@check(driver="drivers.convergence", what="your (values, sweeps)")
def convergence(case: Stopping, answer: tuple[Values, int]) -> None:
    values, sweeps = answer
    if extra := sweeps - case.sweeps:
        side = "late" if extra > 0 else "early"
        raise Wrong(
            f"stops_{side}_by_one" if abs(extra) == 1 else f"stops_{side}",
            f"you stop too {side}.",
            yours=f"{sweeps} sweeps",
            expected=f"{case.sweeps} sweeps",
            hint="Count every sweep, the last one too. Stop after the first whose largest "
            "change, up or down, is below epsilon * (1 - discount) / discount.",
        )
    case.expect_values(values, values_of(case.values), "final_values", f"after {sweeps} sweeps, ")


class GivenValues(KnownMDP):
    values: Stored
    q_values: Expected[dict[str, Stored]]

    def read(self, answer: tuple[object, object]) -> tuple[QValues, Policy]:
        q_values = conform(answer[0], QValues, "what q_value returned")
        return q_values, tables.tidied(conform(answer[1], LoosePolicy, "your policy"))

    def right_answer(self) -> tuple[QValues, Policy]:
        return q_values_of(self.q_values), q_stage("", q_values_of(self.q_values))[2]

    def expect(self, answer: tuple[object, object]) -> dict[str, Any]:
        return {"q_values": tables.stored_q_values(self.read(answer)[0])}

    def drawing(self) -> str:
        texts = {state: number(value) for state, value in by_state(self.values).items()}
        return f"{super().drawing()}\n{overlay(self.mdp, 'Given values', texts)}"

    def stages(self, answer: tuple[object, object]) -> list[Stage]:
        q_values, policy = self.read(answer)
        return [("Highest Q-value", q_stage("", q_values)[1], policy)]


@check(driver="drivers.look_ahead")
def look_ahead(case: GivenValues, answer: tuple[object, object]) -> None:
    q_values, policy = case.read(answer)
    due, terms = q_values_of(case.q_values), partial(case.q_terms, values_of(case.values))
    case.expect_table(q_values, due, q_name, "q_value", "", case.tolerance, terms)
    case.expect_policy(policy, case.q_values, "in greedy_policy, ", case.tolerance)
