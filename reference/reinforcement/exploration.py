"""q9: exploring on purpose, and what learning costs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from worlds.mdp import Action, Episode, QValues, State, Values


def exploration_value(u: float, n: int, k: float) -> float:
    """Return u + k / n for an estimate u that rests on n tries. No tries count as half a try."""
    # BEGIN SOLUTION
    return u + k / (n or 0.5)
    # END SOLUTION


class Explorer:
    """A Q-learner that sees each action's Q-value through `exploration_value`."""

    def __init__(
        self, actions: Callable[[State], Sequence[Action]], discount: float, alpha: float, k: float
    ) -> None:
        self.actions = actions
        self.discount = discount
        self.alpha = alpha
        self.k = k
        self.q: QValues = defaultdict(float)
        self.tries: Counter[tuple[State, Action]] = Counter()

    def q_value(self, state: State, action: Action) -> float:
        """Return the estimate of Q(state, action), with no bonus added."""
        return self.q[state, action]

    # BEGIN SOLUTION
    def promise(self, state: State, action: Action) -> float:
        return exploration_value(self.q_value(state, action), self.tries[state, action], self.k)

    # END SOLUTION
    def choose(self, state: State) -> Action:
        """Return an action of highest exploration value. The state is not terminal."""
        # BEGIN SOLUTION
        return max(self.actions(state), key=lambda action: self.promise(state, action))
        # END SOLUTION

    def update(self, state: State, action: Action, reward: float, next_state: State) -> None:
        """Count the try, and then learn from the step."""
        # BEGIN SOLUTION
        # Q-learning with an exploration function, whose optimism is passed back.
        self.tries[state, action] += 1
        hope = max((self.promise(next_state, a) for a in self.actions(next_state)), default=0.0)
        sample = reward + self.discount * hope
        self.q[state, action] = (1 - self.alpha) * self.q_value(state, action) + self.alpha * sample
        # END SOLUTION


def regret(episodes: list[Episode], discount: float, optimal_values: Values) -> list[float]:
    """Return the total regret so far after each episode."""
    # BEGIN SOLUTION
    totals = []
    total = 0.0
    for episode in episodes:
        earned = sum(discount**t * step.reward for t, step in enumerate(episode))
        total += optimal_values[episode[0].state] - earned
        totals.append(total)
    return totals
    # END SOLUTION
