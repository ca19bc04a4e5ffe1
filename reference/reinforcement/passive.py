"""q6: learning values from episodes that someone else played."""

from collections import defaultdict
from statistics import fmean

from worlds.mdp import Episode, State, Values


def direct_evaluation(episodes: list[Episode], discount: float) -> Values:
    """Return each state's mean discounted return, over every visit to it."""
    # BEGIN SOLUTION
    # Direct utility estimation, also called every-visit Monte Carlo.
    returns: dict[State, list[float]] = defaultdict(list)
    for episode in episodes:
        to_come = 0.0
        for step in reversed(episode):
            to_come = step.reward + discount * to_come
            returns[step.state].append(to_come)
    return {state: fmean(samples) for state, samples in returns.items()}
    # END SOLUTION


def td_learning(episodes: list[Episode], discount: float, alpha: float) -> Values:
    """Return the values after one temporal-difference update for each step, in order."""
    # BEGIN SOLUTION
    # Passive temporal-difference learning, TD(0).
    values: Values = defaultdict(float)
    for episode in episodes:
        for step in episode:
            sample = step.reward + discount * values[step.next_state]
            values[step.state] += alpha * (sample - values[step.state])
    return values
    # END SOLUTION
