"""q10: Gibbs sampling."""

from math import prod
from random import Random

from sampling import pick

from worlds.bayesnet import Graph, Network
from worlds.factor import Assignment, Distribution


def markov_blanket(graph: Graph, variable: str) -> set[str]:
    """Return the variable's parents, its children and its children's other parents."""
    # BEGIN SOLUTION
    partners = {parent for child in graph.children[variable] for parent in graph.parents[child]}
    return (set(graph.neighbours(variable)) | partners) - {variable}
    # END SOLUTION


def given_the_rest(net: Network, variable: str, state: Assignment) -> Distribution:
    """Return P(variable | the values that the state gives all the other variables)."""
    # BEGIN SOLUTION
    mentioning = [variable, *net.children[variable]]
    scores = {
        value: prod(net.probability(x, state | {variable: value}) for x in mentioning)
        for value in net.domains[variable]
    }
    total = sum(scores.values())
    return {value: score / total for value, score in scores.items()}
    # END SOLUTION


def gibbs_walk(
    net: Network, evidence: Assignment, start: Assignment, steps: int, rng: Random
) -> list[tuple[str, Assignment]]:
    """Return, for each step from `start`, the variable that was redrawn and the state after it."""
    # BEGIN SOLUTION
    # Gibbs sampling: the chain of the textbook's GIBBS-ASK, with variables chosen at random.
    free = [variable for variable in net.variables if variable not in evidence]
    state, walk = start, []
    for _ in range(steps):
        variable = rng.choice(free)
        state = state | {variable: pick(given_the_rest(net, variable, state), rng.random())}
        walk.append((variable, state))
    return walk
    # END SOLUTION
