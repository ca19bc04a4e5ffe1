"""q5: choosing an action with a decision network."""

import math
from itertools import product

from worlds.decision_network import Assignment, DecisionNetwork


def posterior(
    network: DecisionNetwork, names: tuple[str, ...], known: Assignment
) -> dict[tuple[str, ...], float]:
    """Return P(names | known), by tuple of values in the order of `names`.

    `known` holds the decision and any evidence. `names` may include variables that are known.
    """
    # BEGIN SOLUTION
    # Inference by enumeration.
    unknown = [name for name in network.chance if name not in known]
    weights: dict[tuple[str, ...], float] = {}
    for values in product(*(network.chance[name].values for name in unknown)):
        world = {**known, **dict(zip(unknown, values))}
        weight = math.prod(node.row(world)[world[name]] for name, node in network.chance.items())
        key = tuple(world[name] for name in names)
        weights[key] = weights.get(key, 0) + weight
    total = sum(weights.values())
    return {key: weight / total for key, weight in weights.items() if weight > 0}
    # END SOLUTION


def action_utility(network: DecisionNetwork, action: str, evidence: Assignment) -> float:
    """Return the expected utility of taking `action`, given the evidence."""
    # BEGIN SOLUTION
    outcomes = posterior(network, network.utility.parents, {**evidence, network.decision: action})
    return sum(p * network.utility.table[outcome] for outcome, p in outcomes.items())
    # END SOLUTION


def best_action(network: DecisionNetwork, evidence: Assignment) -> tuple[str, float]:
    """Return an action of maximum expected utility, and that utility."""
    # BEGIN SOLUTION
    # The principle of maximum expected utility.
    utilities = {action: action_utility(network, action, evidence) for action in network.actions}
    best = max(utilities, key=lambda action: utilities[action])
    return best, utilities[best]
    # END SOLUTION
