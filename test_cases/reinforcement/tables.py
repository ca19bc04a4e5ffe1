"""What the checks share: tables of values as cases store them, and their comparison."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from grader.api import Parts, Wrong, best_of, close, expect_best, expect_close, show
from grader.api.text import listed
from grader.api.working import told_apart
from test_cases.reinforcement.setting import by_state, name_of, state_of
from worlds.mdp import Action, Policy, QValues, State, Values

TOLERANCE = 1e-6

Stored = dict[str, float]  # by the name of a state, an action or a feature
LoosePolicy = dict[State, Action | None]


def place(state: State) -> str:
    return state if state and isinstance(state, str) else show(state)


def tidied(policy: LoosePolicy) -> Policy:
    return {state: action for state, action in policy.items() if action is not None}


def stored_values(values: Values) -> Stored:
    return {name_of(state): value for state, value in values.items()}


def stored_q_values(q_values: QValues) -> dict[str, Stored]:
    table: dict[str, Stored] = {}
    for (state, action), value in q_values.items():
        table.setdefault(name_of(state), {})[action] = value
    return table


def q_values_of(table: Mapping[str, Stored]) -> QValues:
    return {(state_of(name), a): q for name, row in table.items() for a, q in row.items()}


def v_name(state: State) -> str:
    return f"the value of {place(state)}"


def q_name(pair: tuple[State, Action]) -> str:
    return f"Q({place(pair[0])}, {pair[1]})"


class Dispute(NamedTuple):
    """What a message is about, for the pictures to open on and to mark."""

    stage: int
    key: Any  # a state or a feature
    subject: str
    yours: float | list[Action]
    expected: float | list[Action]
    action: Action | None = None  # of a Q-value


class Tables(Parts):
    """Compares values and choices, and remembers the first that is wrong."""

    def prepare(self) -> None:
        self.stage = 0  # the sweep or step that is being checked, by its place in the answer
        self.dispute: Dispute | None = None

    def dispute_action(self, state: State, action: object, best: list[Action]) -> None:
        yours = [] if action is None else [str(action)[:40]]
        self.dispute = Dispute(self.stage, state, f"action in {place(state)}", yours, best)

    def expect_table(
        self,
        yours: Mapping[Any, float],
        expected: Mapping[Any, float],
        name: Callable[[Any], str],
        reason: str,
        when: str = "",
        slack: float = TOLERANCE,
        working: Callable[[Any], str] = lambda key: "",
    ) -> None:
        """A missing entry counts as 0. `slack` is absolute, as befits numbers stored rounded.

        `working` spells out how an expected entry comes about, where it can.
        """
        if yours == expected:
            return
        # In one order and with one set of keys, so that the same mistake always reads the same.
        mine = {
            key: due if abs(yours.get(key, 0) - due) <= slack else yours.get(key, 0)
            for key, due in expected.items()
        } | {key: value for key, value in yours.items() if value and key not in expected}
        tolerance = min(slack, TOLERANCE)
        wrong = [key for key in mine if not close(mine[key], expected.get(key, 0), tolerance)]
        if not wrong:
            return
        key = wrong[0]
        about, action = key if name is q_name else (key, None)
        sides = yours.get(key, 0), expected.get(key, 0)
        self.dispute = Dispute(self.stage, about, name(key), *sides, action)
        label = name(key) + ("" if key in yours else ", which you leave out,")
        try:
            expect_close(
                mine,
                expected,
                reason=reason,
                tolerance=tolerance,
                absent=0,
                when=when,
                name=lambda _: label,
            )
        except Wrong as failure:
            if terms := working(key):
                failure.expected += f"\n{name(key)} = {terms} = {told_apart(*sides)[1]}"
            raise

    def expect_choice(
        self, action: object, state: State, worth: Stored, when: str, slack: float = TOLERANCE
    ) -> None:
        """The action must be among the best by `worth`, or None where there is no action."""
        try:
            _expect_choice(action, state, worth, when, slack)
        except Wrong:
            self.dispute_action(state, action, best_of(worth) if worth else [])
            raise

    def expect_policy(
        self, policy: Policy, q_table: Mapping[str, Stored], when: str, slack: float
    ) -> None:
        worths = by_state(q_table)
        for state in [*worths, *policy]:
            self.expect_choice(policy.get(state), state, worths.get(state, {}), when, slack)


def _expect_choice(action: object, state: State, worth: Stored, when: str, slack: float) -> None:
    if not worth:
        if action is not None:
            message = f"{when}you choose {show(action)} in {place(state)}, which is terminal."
            raise Wrong("acts_in_terminal", message)
    elif action is None:
        message = f"{when}you choose no action in {place(state)}."
        raise Wrong("no_action", message, expected=f"a best one of {listed(worth)}")
    else:
        # A tolerance grows with the values, and the slack must not.
        tolerance = max(slack / max(1, abs(max(worth.values()))), min(slack, TOLERANCE))
        expect_best(action, worth, f"your action in {place(state)}", tolerance=tolerance, when=when)
