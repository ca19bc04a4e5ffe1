"""q7: choosing the order in which to eliminate."""

from collections.abc import Sequence, Set
from math import prod

from worlds.bayesnet import Graph


def choose_order(graph: Graph, query: Sequence[str], observed: Set[str]) -> list[str]:
    """Return every hidden variable once, in an order that keeps the joined factors small."""
    # BEGIN SOLUTION
    # The greedy min-weight rule: next comes the variable whose joined factor is smallest.
    scopes = [{x, *graph.parents[x]} - set(observed) for x in graph.variables]
    hidden = [x for x in graph.variables if x not in query and x not in observed]

    def joined(variable: str) -> set[str]:
        return {x for scope in scopes if variable in scope for x in scope}

    def rows(variable: str) -> int:
        return prod(len(graph.domains[x]) for x in joined(variable))

    order = []
    while hidden:
        cheapest = min(hidden, key=rows)
        left_behind = joined(cheapest) - {cheapest}
        scopes = [scope for scope in scopes if cheapest not in scope] + [left_behind]
        hidden.remove(cheapest)
        order.append(cheapest)
    return order
    # END SOLUTION
