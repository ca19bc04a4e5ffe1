"""q10: Q-learning with features in place of a table."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from worlds.mdp import Action

State = TypeVar("State")


class ApproximateQLearner(Generic[State]):
    """Learns one weight for each feature. `features(state, action)` gives {name: number}."""

    def __init__(
        self,
        features: Callable[[State, Action], dict[str, float]],
        actions: Callable[[State], Sequence[Action]],
        discount: float,
        alpha: float,
    ) -> None:
        self.features = features
        self.actions = actions
        self.discount = discount
        self.alpha = alpha
        self.weights: dict[str, float] = {}  # a weight that is not here is 0

    def q_value(self, state: State, action: Action) -> float:
        """Return the weighted sum of the features."""
        # BEGIN SOLUTION
        features = self.features(state, action)
        return sum(self.weights.get(name, 0.0) * value for name, value in features.items())
        # END SOLUTION

    def best_action(self, state: State) -> Action | None:
        """Return an action of highest Q-value, or None if the state is terminal."""
        # BEGIN SOLUTION
        return max(self.actions(state), key=lambda a: self.q_value(state, a), default=None)
        # END SOLUTION

    def update(self, state: State, action: Action, reward: float, next_state: State) -> None:
        """Learn from one step."""
        # BEGIN SOLUTION
        # Q-learning with linear function approximation: the delta rule on each weight.
        future = max((self.q_value(next_state, a) for a in self.actions(next_state)), default=0.0)
        error = reward + self.discount * future - self.q_value(state, action)
        for name, value in self.features(state, action).items():
            self.weights[name] = self.weights.get(name, 0.0) + self.alpha * error * value
        # END SOLUTION
