"""q3: the values of a policy, and the rounds that improve it."""

from itertools import pairwise
from typing import Any, TypedDict

from grader.api import Expected, Wrong, check, conform
from grader.api.pictures import Picture
from grader.api.text import brief
from test_cases.reinforcement.kinds.planning import KnownMDP, ValueSweeps
from test_cases.reinforcement.pictures import Stage, overlay
from test_cases.reinforcement.setting import by_state, values_of
from test_cases.reinforcement.tables import LoosePolicy, Stored, place, stored_values, tidied
from worlds.mdp import Policy, State, Values


class GivenPolicy(KnownMDP):
    policy: dict[str, str]

    def drawing(self) -> str:
        return f"{super().drawing()}\n{overlay(self.mdp, 'Policy', by_state(self.policy))}"


class PolicySweeps(GivenPolicy, ValueSweeps):
    def offered(self, state: State) -> list[str]:
        return [by_state(self.policy)[state]]


@check(driver="drivers.policy_sweeps")
def policy_sweeps(case: PolicySweeps, answer: object) -> None:
    case.expect_sweeps(answer)


class Equations(GivenPolicy):
    values: Expected[Stored]

    def right_answer(self) -> Values:
        return values_of(self.values)

    def expect(self, answer: Values) -> dict[str, Any]:
        return {"values": stored_values(answer)}

    def stages(self, answer: Values) -> list[Stage]:
        return [("Exact values", answer, by_state(self.policy))]


@check(driver="drivers.policy_values", what="your values")
def policy_values(case: Equations, answer: Values) -> None:
    due, policy = case.right_answer(), by_state(case.policy)
    case.expect_values(
        answer, due, "exact_value", "in solve_policy, ", lambda s: case.q_terms(due, (s, policy[s]))
    )


class Round(TypedDict):
    """A policy and the best actions after it, in the order of the states in the case's `policy`."""

    policy: str
    best: str


class Improving(GivenPolicy):
    rounds: Expected[list[Round]]  # every policy that some way of breaking ties can reach

    def best_after(self, policy: Policy) -> dict[State, list[str]]:
        states = by_state(self.policy)
        key = " ".join(policy[state] for state in states)
        best = next(row["best"] for row in self.rounds if row["policy"] == key)
        return {state: tied.split("/") for state, tied in zip(states, best.split())}

    def read(self, answer: list[object]) -> list[Policy]:
        return [tidied(conform(one, LoosePolicy, f"policy {n}")) for n, one in enumerate(answer)]

    def right_answer(self) -> list[Policy]:
        history = [by_state(self.policy)]
        while True:
            last, best = history[-1], self.best_after(history[-1])
            policy = {s: last[s] if last[s] in best[s] else best[s][0] for s in last}
            if policy in history:
                return history
            history.append(policy)

    def stages(self, answer: list[object]) -> list[Stage]:
        return [(f"Policy {n}", {}, policy) for n, policy in enumerate(self.read(answer))]

    def pictures(self, answer: list[object] | None) -> list[Picture]:
        if answer is None or not self.dispute or not self.stage:
            return super().pictures(answer)
        # Other tie-breaks lead to other policies, so the expected side is the student's own list.
        stages = self.stages(answer)
        yours, expected, *rest = self.compared(stages, stages[: self.stage + 1])
        expected.caption = "Your own policies so far, with the one action at issue put right."
        return [yours, expected, *rest]


@check(driver="drivers.policy_iteration", what="your list of policies")
def policy_iteration(case: Improving, answer: list[object]) -> None:
    """Each policy must be greedy for the one before, and the last for itself."""

    def expect_greedy(policy: Policy, before: Policy, reason: str, fault: str) -> None:
        for state, best in case.best_after(before).items():
            if (action := policy.get(state, "no action")) not in best:
                case.dispute_action(state, policy.get(state), best)
                raise Wrong(reason, f"{fault} in {place(state)}.", action, " or ".join(best))

    history = case.read(answer)
    if history[:1] != [given := by_state(case.policy)]:
        first = history[0] if history else {}
        if changed := [state for state in given if first.get(state) != given[state]]:
            case.dispute_action(changed[0], first.get(changed[0]), [given[changed[0]]])
        raise Wrong(
            "first_policy",
            "your list does not begin with the policy that you were given.",
            yours=f"{len(history)} policies, beginning with {brief(history[:1])}",
            expected=brief([by_state(case.policy)]),
            hint="If you change one dict in place, every entry of the list is that same dict.",
        )
    for n, (before, policy) in enumerate(pairwise(history), 1):
        case.stage = n
        if extra := [state for state in policy if state not in before]:
            raise Wrong("acts_in_terminal", f"policy {n} has an action for {place(extra[0])}.")
        fault = f"policy {n} of your list is not greedy for the exact values of policy {n - 1},"
        expect_greedy(policy, before, "not_improved", fault)
    fault = f"you stop at policy {len(history) - 1}, which can still be improved"
    expect_greedy(history[-1], history[-1], "not_optimal", fault)
