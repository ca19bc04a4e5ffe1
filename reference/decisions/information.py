"""q6 and q7: what a measurement is worth, and a rover that buys only those that pay."""

from collections.abc import Callable, Mapping

from networks import best_action, posterior

from worlds.decision_network import Assignment, DecisionNetwork


def vpi(network: DecisionNetwork, names: tuple[str, ...], evidence: Assignment) -> float:
    """Return the value of learning all of these variables before acting, given the evidence."""
    # BEGIN SOLUTION
    # The value of perfect information: the best expected utility with it, less that without.
    informed = 0.0
    for p, later in futures(network, names, evidence):
        _, utility = best_action(network, later)
        informed += p * utility
    _, uninformed = best_action(network, evidence)
    return informed - uninformed
    # END SOLUTION


def vpi_after(network: DecisionNetwork, first: str, second: str, evidence: Assignment) -> float:
    """Return what you expect `second` to be worth once you have learned `first`."""
    # BEGIN SOLUTION
    return sum(
        p * vpi(network, (second,), later) for p, later in futures(network, (first,), evidence)
    )
    # END SOLUTION


def prospect(
    network: DecisionNetwork, costs: Mapping[str, float], measure: Callable[[str], str]
) -> str:
    """Measure for as long as a measurement is worth more than it costs, then return a best action.

    `costs` has the variables that can be measured. `measure(name)` pays for one, and returns it.
    """
    # BEGIN SOLUTION
    # The myopic information-gathering agent.
    evidence: dict[str, str] = {}
    while unused := [name for name in costs if name not in evidence]:
        gains = {name: vpi(network, (name,), evidence) - costs[name] for name in unused}
        choice = max(gains, key=lambda name: gains[name])
        if gains[choice] <= 0:
            break
        evidence[choice] = measure(choice)
    action, _ = best_action(network, evidence)
    return action
    # END SOLUTION


# BEGIN SOLUTION
def futures(
    network: DecisionNetwork, names: tuple[str, ...], evidence: Assignment
) -> list[tuple[float, Assignment]]:
    """Each possible result of measuring `names`: its probability, and the evidence after it."""
    # No action affects what can be measured, so any will do.
    results = posterior(network, names, {**evidence, network.decision: network.actions[0]})
    return [(p, {**evidence, **dict(zip(names, values))}) for values, p in results.items()]


# END SOLUTION
