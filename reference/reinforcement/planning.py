"""q1 and q2: planning with a known model."""

from worlds.mdp import MDP, Action, Policy, QValues, State, Values


# BEGIN SOLUTION
def sweep(mdp: MDP, discount: float, values: Values) -> Values:
    """One Bellman update of every state, reading only the old values."""
    return {
        state: max(
            (q_value(mdp, discount, values, state, a) for a in mdp.actions(state)), default=0.0
        )
        for state in mdp.states
    }


# END SOLUTION
def value_iteration(mdp: MDP, discount: float, k: int) -> Values:
    """q1: Return V_k, the value of every state after k sweeps that start from all zeros."""
    # BEGIN SOLUTION
    # Value iteration, for a fixed number of Bellman updates.
    values = dict.fromkeys(mdp.states, 0.0)
    for _ in range(k):
        values = sweep(mdp, discount, values)
    return values
    # END SOLUTION


def converged_values(mdp: MDP, discount: float, epsilon: float) -> tuple[Values, int]:
    """q1: Sweep until no value changes by epsilon * (1 - discount) / discount or more.

    Return the newest values and the number of sweeps made. Here 0 <= discount < 1.
    """
    # BEGIN SOLUTION
    # Value iteration, with the textbook's test for stopping.
    values = dict.fromkeys(mdp.states, 0.0)
    sweeps = 0
    while True:
        old, values = values, sweep(mdp, discount, values)
        sweeps += 1
        change = max(abs(values[state] - old[state]) for state in mdp.states)
        # Multiplied out, so that a discount of 0 divides nothing.
        if change * discount < epsilon * (1 - discount):
            return values, sweeps
    # END SOLUTION


def q_value(mdp: MDP, discount: float, values: Values, state: State, action: Action) -> float:
    """q2: Return the worth of taking the action once, if `values` say what comes after."""
    # BEGIN SOLUTION
    return sum(
        probability * (reward + discount * values[next_state])
        for next_state, probability, reward in mdp.transitions(state, action)
    )
    # END SOLUTION


def greedy_policy(mdp: MDP, discount: float, values: Values) -> Policy:
    """q2: Return an action of highest Q-value for every state that is not terminal."""
    # BEGIN SOLUTION
    # Policy extraction, by a one-step look-ahead.
    return {
        state: max(actions, key=lambda action: q_value(mdp, discount, values, state, action))
        for state in mdp.states
        if (actions := mdp.actions(state))
    }
    # END SOLUTION


def q_value_iteration(mdp: MDP, discount: float, k: int) -> QValues:
    """q2: Return Q_k, keyed by (state, action), after k sweeps that start from all zeros."""
    # BEGIN SOLUTION
    # Q-value iteration: the Bellman update, written for Q.
    q = {(state, action): 0.0 for state in mdp.states for action in mdp.actions(state)}
    for _ in range(k):
        best = {s: max((q[s, a] for a in mdp.actions(s)), default=0.0) for s in mdp.states}
        q = {(s, a): q_value(mdp, discount, best, s, a) for s, a in q}
    return q
    # END SOLUTION
