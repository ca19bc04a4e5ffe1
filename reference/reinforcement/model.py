"""q5: learning a model from experience, and planning in it."""

from collections import defaultdict
from statistics import fmean

from planning import converged_values, greedy_policy

from worlds.mdp import MDP, Action, Episode, Model, Policy, State


def estimate_model(episodes: list[Episode]) -> Model:
    """Return {(state, action): [(next state, probability, reward), ...]}, as observed."""
    # BEGIN SOLUTION
    # The maximum-likelihood model, as adaptive dynamic programming learns it.
    seen: dict[tuple[State, Action], dict[State, list[float]]] = defaultdict(dict)
    for episode in episodes:
        for state, action, reward, next_state in episode:
            seen[state, action].setdefault(next_state, []).append(reward)
    model: Model = {}
    for pair, outcomes in seen.items():
        tries = sum(map(len, outcomes.values()))
        model[pair] = [(after, len(paid) / tries, fmean(paid)) for after, paid in outcomes.items()]
    return model
    # END SOLUTION


def learned_policy(episodes: list[Episode], discount: float) -> Policy:
    """Return a policy that is optimal in the estimated model."""
    # BEGIN SOLUTION
    # Certainty equivalence: value iteration in the estimated model, as if it were true.
    mdp = MDP(estimate_model(episodes))
    values, _ = converged_values(mdp, discount, epsilon=1e-6)
    return greedy_policy(mdp, discount, values)
    # END SOLUTION
