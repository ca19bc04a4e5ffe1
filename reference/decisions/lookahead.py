"""q9: acting in a POMDP by looking a few steps ahead."""

from collections.abc import Callable

from beliefs import expected_reward, percept_chances, update

from worlds.pomdp import POMDP, Belief

Evaluation = Callable[[Belief], float]  # a guess at what a belief is worth, where the search stops


def action_values(
    pomdp: POMDP, belief: Belief, depth: int, evaluate: Evaluation
) -> dict[str, float]:
    """Return the value of each action, looking `depth` actions ahead, this one included."""
    # BEGIN SOLUTION
    # Depth-limited expectimax over belief states.
    values = {}
    for action in pomdp.actions:
        future = sum(
            p * belief_value(pomdp, update(pomdp, belief, action, percept), depth - 1, evaluate)
            for percept, p in percept_chances(pomdp, belief, action).items()
            if p > 0
        )
        values[action] = expected_reward(pomdp, belief, action) + pomdp.discount * future
    return values
    # END SOLUTION


def operate(
    pomdp: POMDP,
    belief: Belief,
    depth: int,
    evaluate: Evaluation,
    act: Callable[[str], str | None],
) -> None:
    """Run the rover: take a best action, take in its percept, and look `depth` ahead afresh.

    `act(action)` carries an action out. It returns the percept, or None when the shift is over.
    """
    # BEGIN SOLUTION
    # An online POMDP agent, which plans afresh from each belief.
    while True:
        values = action_values(pomdp, belief, depth, evaluate)
        action = max(values, key=lambda action: values[action])
        percept = act(action)
        if percept is None:
            return
        belief = update(pomdp, belief, action, percept)
    # END SOLUTION


# BEGIN SOLUTION
def belief_value(pomdp: POMDP, belief: Belief, depth: int, evaluate: Evaluation) -> float:
    if depth == 0:
        return evaluate(belief)
    return max(action_values(pomdp, belief, depth, evaluate).values())


# END SOLUTION
