"""q8: what the rover believes about a state that it cannot see."""

from worlds.pomdp import POMDP, Belief


def expected_reward(pomdp: POMDP, belief: Belief, action: str) -> float:
    """Return the reward that you expect for taking `action` with this belief."""
    # BEGIN SOLUTION
    return sum(p * pomdp.reward[action][state] for state, p in belief.items())
    # END SOLUTION


def percept_chances(pomdp: POMDP, belief: Belief, action: str) -> dict[str, float]:
    """Return the probability of each percept that may follow `action`."""
    # BEGIN SOLUTION
    predicted = predict(pomdp, belief, action)
    return {
        percept: sum(p * pomdp.sensor[action][state][percept] for state, p in predicted.items())
        for percept in pomdp.percepts
    }
    # END SOLUTION


def update(pomdp: POMDP, belief: Belief, action: str, percept: str) -> Belief:
    """Return the belief after taking `action` and then receiving `percept`, which is possible."""
    # BEGIN SOLUTION
    # Filtering: predict, weigh by the percept, and normalise.
    predicted = predict(pomdp, belief, action)
    joint = {state: pomdp.sensor[action][state][percept] * p for state, p in predicted.items()}
    total = sum(joint.values())
    return {state: p / total for state, p in joint.items()}
    # END SOLUTION


# BEGIN SOLUTION
def predict(pomdp: POMDP, belief: Belief, action: str) -> Belief:
    """The belief after the action, before its percept arrives."""
    return {
        after: sum(p * pomdp.transition[action][before][after] for before, p in belief.items())
        for after in pomdp.states
    }


# END SOLUTION
