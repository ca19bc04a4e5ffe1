"""How much an elimination order may cost: enough for any usual greedy rule, with any ties."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from itertools import combinations
from math import prod
from random import Random

from grader.api import Case, Unsuitable, oracle
from test_cases.bayesnets.drivers import graph_of
from worlds.bayesnet import Graph

Links = dict[str, frozenset[str]]  # for each variable, the others with which it shares a factor
Sizes = dict[str, int]
Rule = Callable[[Links, Sizes, str], int]

ALLOWANCE = 2
_TRIES = 3
_MOST_STATES = 1500
_WIDEST_SPREAD = 2  # between the rules' costs; with more, the budget would let poor orders pass


def cost_of(graph: Graph, observed: Collection[str], order: Sequence[str]) -> int:
    links, cost = links_of(graph, observed), 0
    sizes = {variable: len(values) for variable, values in graph.domains.items()}
    for variable in order:
        cost += rows_joined(links, sizes, variable)
        links = without(links, variable)
    return cost


def links_of(graph: Graph, observed: Collection[str]) -> Links:
    families = [frozenset({x, *graph.parents[x]}).difference(observed) for x in graph.variables]
    return {
        x: frozenset(y for family in families if x in family for y in family if y != x)
        for x in graph.variables
        if x not in observed
    }


def without(links: Links, gone: str) -> Links:
    near = links[gone]
    return {
        x: (own | near) - {x, gone} if x in near else own for x, own in links.items() if x != gone
    }


def rows_left(links: Links, sizes: Sizes, variable: str) -> int:
    return prod([sizes[x] for x in links[variable]])


def rows_joined(links: Links, sizes: Sizes, variable: str) -> int:
    return sizes[variable] * rows_left(links, sizes, variable)


def neighbours(links: Links, sizes: Sizes, variable: str) -> int:
    return len(links[variable])


def new_links(links: Links, sizes: Sizes, variable: str) -> int:
    return sum(b not in links[a] for a, b in combinations(links[variable], 2))


RULES: tuple[Rule, ...] = (rows_joined, rows_left, neighbours, new_links)


def greedy_cost(links: Links, sizes: Sizes, query: Collection[str], rule: Rule, rng: Random) -> int:
    """Ties are broken at random."""
    hidden, cost = [x for x in links if x not in query], 0
    rng.shuffle(hidden)
    while hidden:
        scores = [rule(links, sizes, x) for x in hidden]
        variable = hidden.pop(scores.index(min(scores)))
        cost += rows_joined(links, sizes, variable)
        links = without(links, variable)
    return cost


def worst_cost(links: Links, sizes: Sizes, query: Collection[str]) -> int:
    """Of taking the smallest join each time, over every way to break ties."""
    known: dict[frozenset[str], int] = {}

    def worst(links: Links) -> int:
        # The links depend on which variables are gone, and not on the order in which they went.
        if (left := frozenset(links)) not in known:
            if len(known) > _MOST_STATES:
                raise Unsuitable("there are too many ties to try them all")
            rows = {x: rows_joined(links, sizes, x) for x in links if x not in query}
            least = min(rows.values(), default=0)
            onward = (worst(without(links, x)) for x in rows if rows[x] == least)
            known[left] = least + max(onward, default=0)
        return known[left]

    return worst(links)


@oracle("order")
def budget(case: Case) -> dict[str, object]:
    graph, query, rng = graph_of(case.input), case.input["query"], Random(0)
    links = links_of(graph, case.input["observed"])
    sizes = {variable: len(values) for variable, values in graph.domains.items()}
    costs = [greedy_cost(links, sizes, query, rule, rng) for rule in RULES for _ in range(_TRIES)]
    if max(costs) > _WIDEST_SPREAD * min(costs):
        raise Unsuitable("the greedy rules differ too much in cost")
    return {
        "budget": ALLOWANCE * max(*costs, worst_cost(links, sizes, query)),
        "links": {x: " ".join(sorted(near)) for x, near in links.items()},
    }
