"""q7 and q8: learning to act, with no model."""

from collections.abc import Callable, Sequence
from random import Random

from worlds.mdp import Action, QValues, State


class QLearner:
    """q7: Learns a table of Q-values. `actions(state)` is empty where the state is terminal."""

    def __init__(
        self, actions: Callable[[State], Sequence[Action]], discount: float, alpha: float
    ) -> None:
        self.actions = actions
        self.discount = discount
        self.alpha = alpha
        self.q: QValues = {}

    def q_value(self, state: State, action: Action) -> float:
        """Return the estimate of Q(state, action), which is 0 until it is first updated."""
        # BEGIN SOLUTION
        return self.q.get((state, action), 0.0)
        # END SOLUTION

    def value(self, state: State) -> float:
        """Return the state's highest Q-value, or 0 if it is terminal."""
        # BEGIN SOLUTION
        return max((self.q_value(state, action) for action in self.actions(state)), default=0.0)
        # END SOLUTION

    def best_action(self, state: State) -> Action | None:
        """Return an action of highest Q-value, or None if the state is terminal."""
        # BEGIN SOLUTION
        return max(self.actions(state), key=lambda a: self.q_value(state, a), default=None)
        # END SOLUTION

    def update(self, state: State, action: Action, reward: float, next_state: State) -> None:
        """Learn from one step."""
        # BEGIN SOLUTION
        # Q-learning: the temporal-difference update, towards the best next action.
        sample = reward + self.discount * self.value(next_state)
        self.q[state, action] = (1 - self.alpha) * self.q_value(state, action) + self.alpha * sample
        # END SOLUTION


def epsilon_greedy(q_values: dict[Action, float], epsilon: float, rng: Random) -> Action:
    """q8: With probability epsilon return any action, each as likely; otherwise a best one."""
    # BEGIN SOLUTION
    if rng.random() < epsilon:
        return rng.choice(list(q_values))
    return max(q_values, key=lambda action: q_values[action])
    # END SOLUTION
