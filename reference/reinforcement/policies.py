"""q3: judging a policy, and improving it."""

import numpy as np
from planning import greedy_policy, q_value

from worlds.mdp import MDP, Policy, Values


def evaluate_policy(mdp: MDP, discount: float, policy: Policy, k: int) -> Values:
    """Return every state's value under the policy after k sweeps that start from all zeros."""
    # BEGIN SOLUTION
    # Iterative policy evaluation: the simplified Bellman update, which has no max.
    values = dict.fromkeys(mdp.states, 0.0)
    for _ in range(k):
        values = values | {s: q_value(mdp, discount, values, s, policy[s]) for s in policy}
    return values
    # END SOLUTION


def solve_policy(mdp: MDP, discount: float, policy: Policy) -> Values:
    """Return every state's exact value under the policy, by solving linear equations."""
    # BEGIN SOLUTION
    # Exact policy evaluation: V = R + discount * P V is linear in V.
    index = {state: i for i, state in enumerate(mdp.states)}
    chances = np.zeros((len(index), len(index)))
    rewards = np.zeros(len(index))
    for state, action in policy.items():
        for next_state, probability, reward in mdp.transitions(state, action):
            chances[index[state], index[next_state]] = probability
            rewards[index[state]] += probability * reward
    solution = np.linalg.solve(np.eye(len(index)) - discount * chances, rewards)
    return dict(zip(mdp.states, solution.tolist()))
    # END SOLUTION


def policy_iteration(mdp: MDP, discount: float, policy: Policy) -> list[Policy]:
    """Return the policies that policy iteration visits, from the given one to an optimal one."""
    # BEGIN SOLUTION
    # Policy iteration: policy evaluation and policy improvement take turns.
    history = [policy]
    while True:
        values = solve_policy(mdp, discount, policy)
        policy = greedy_policy(mdp, discount, values)
        # Only a tie can bring a policy back, and rounding can make tied actions take turns.
        if policy in history:
            return history
        history.append(policy)
    # END SOLUTION
