"""Cases for q2 to q6: search, inference and ordering."""

from itertools import pairwise
from random import Random
from typing import Any

import backtracking
import consistency
import filtering

from grader.api import generator
from test_cases.csp.relations import read_csp
from worlds.csp import CSP, Assignment, Domains

from .generators_oracles import ruled_out
from .problems import Draft, World, midway, names, random_network, shrunk, shuffled


def _guided(rng: Random, size: float, solvable: bool) -> Draft:
    count = 5 + round(2 * size)
    world = random_network(rng, count, count + 1, 3, mixed=True)
    csp, sequence = read_csp(world), shuffled(rng, names(count))
    sound = [
        [x, a, y, b]
        for index, x in enumerate(sequence)
        for y in sequence[index + 1 :]
        for a in csp.domains[x]
        for b in csp.domains[y]
        if not csp.compatible(x, a, y, b)
    ]
    values, prunes = shuffled(rng, [1, 2, 3]), rng.sample(sound, min(len(sound), 8))
    visits = 0

    def select(csp: CSP, assignment: Assignment, domains: Domains) -> Any:
        nonlocal visits
        visits += 1
        return sequence[len(assignment)]

    found = backtracking.backtracking_search(csp.part(dict.fromkeys(sequence, values)), select)
    if (found is not None) != solvable or not count + 6 <= visits <= 30:
        return None
    return {
        "about": f"A random problem {'with wrong turns' if solvable else 'with no solution'}.",
        "world": {**world, "variable_order": sequence, "value_order": values, "prunes": prunes},
    }


@generator("q2", public=2, hidden=4)
def solvable(rng: Random, size: float) -> Draft:
    return _guided(rng, size, True)


@generator("q2", public=1, hidden=2)
def unsolvable(rng: Random, size: float) -> Draft:
    return _guided(rng, size, False)


def _one_more_step(rng: Random, size: float, is_dead_end: bool) -> Draft:
    world = random_network(rng, 6, 7 + round(2 * size), 4, mixed=True)
    state = midway(rng, world, 2)
    if state is None:
        return None
    assignment, domains = state
    variable = rng.choice([name for name in domains if name not in assignment])
    assignment[variable] = rng.choice(domains[variable])
    trio = world["constraints"][-1][1:]
    after = filtering.forward_check(read_csp(world), variable, assignment, domains)
    if (after is None) != is_dead_end or after == domains or variable not in trio:
        return None
    return {
        "about": "One step of a search on a random problem.",
        "input": {
            "variable": variable,
            "assignment": assignment,
            "domains": shrunk(world, domains),
        },
        "world": world,
    }


@generator("q3", public=2, hidden=5)
def step(rng: Random, size: float) -> Draft:
    return _one_more_step(rng, size, False)


@generator("q3", hidden=1)
def last_step(rng: Random, size: float) -> Draft:
    return _one_more_step(rng, size, True)


@generator("q3", public=1, hidden=2)
def unary(rng: Random, size: float) -> Draft:
    world = random_network(rng, 5, 3, 4)
    world["constraints"] += [["forbid", rng.choice("ABC"), rng.randint(1, 4)] for _ in range(5)]
    return {"kind": "node_consistency", "about": "Random unary constraints.", "world": world}


def _arcs(rng: Random, size: float, is_dead_end: bool) -> Draft:
    count = 5 + round(2 * size)
    world = random_network(rng, count, count + (4 if is_dead_end else 1), 3 if is_dead_end else 4)
    csp = read_csp(world)
    after = consistency.ac3(csp, csp.domains, csp.variables)
    if (after is None) != is_dead_end or (after and len(shrunk(world, after)) < count - 1):
        return None
    return {"about": "A random problem.", "world": world}


@generator("q4", public=1, hidden=3)
def network(rng: Random, size: float) -> Draft:
    return _arcs(rng, size, False)


@generator("q4", hidden=1)
def collapse(rng: Random, size: float) -> Draft:
    return _arcs(rng, size, True)


@generator("q4", public=1, hidden=2)
def after_a_guess(rng: Random, size: float) -> Draft:
    world = random_network(rng, 7, 9, 3)
    csp = read_csp(world)
    domains = consistency.ac3(csp, csp.domains, csp.variables)
    if domains is None:
        return None
    changed = rng.sample(csp.variables, 2)
    domains |= {name: [rng.choice(domains[name])] for name in changed}
    after = consistency.ac3(csp, domains, changed)
    if after is None or sum(after[name] != domains[name] for name in domains) < 3:
        return None
    return {
        "about": "The domains were arc-consistent, until two variables were given values.",
        "input": {"domains": shrunk(world, domains), "changed": changed},
        "world": world,
    }


def _row_of_switches(rng: Random, count: int) -> tuple[World, list[str]]:
    row = shuffled(rng, names(count))
    links = [[rng.choice(["equal", "different"]), *pair] for pair in pairwise(row)]
    domains = {name: [1, 2] for name in names(count)}
    return {"domains": domains, "constraints": shuffled(rng, links)}, row


@generator("q4", hidden=1)
def dominoes(rng: Random, size: float) -> Draft:
    world, row = _row_of_switches(rng, 50)
    return {
        "about": "A long row, in which each variable settles the next.",
        "input": {"domains": {row[0]: [rng.randint(1, 2)]}},
        "world": world,
    }


@generator("q4", public=1)
def long_row(rng: Random, size: float) -> Draft:
    """Listed against the flow, so that a round of all the arcs gains one variable."""
    row = names(200)
    links = [[rng.choice(["equal", "different"]), *pair] for pair in pairwise(row)]
    return {
        "about": "Each variable settles the next. A round of all the arcs gets one step further.",
        "input": {"domains": {row[-1]: [1]}, "changed": row[-1:]},
        "world": {"domains": dict.fromkeys(row, (1, 2)), "constraints": links, "counts": "looks"},
    }


@generator("q4", public=1, hidden=1)
def small_change(rng: Random, size: float) -> Draft:
    row = shuffled(rng, names(20))
    world = {
        "domains": {name: [1, 2, 3] for name in names(20)},
        "constraints": [["different", *pair] for pair in pairwise(row)],
    }
    return {
        "about": "One variable has changed, and most of the problem is not affected.",
        "input": {"domains": {row[0]: [rng.randint(1, 3)]}, "changed": row[:1]},
        "world": world,
    }


def _of_order(rng: Random, size: float, consistent: bool) -> Draft:
    k = 2 + round(2 * size)
    world = random_network(rng, 5, rng.randint(4, 7), 3 + (k > 2))
    world["constraints"] = [
        ["different", *row[1:3]] if rng.random() < 0.7 else row for row in world["constraints"]
    ]
    if (consistency.k_consistency_witness(read_csp(world), k) is None) != consistent:
        return None
    return {"about": "A random problem.", "input": {"k": k}, "world": world}


@generator("q5", public=1, hidden=3)
def consistent(rng: Random, size: float) -> Draft:
    return _of_order(rng, size, True)


@generator("q5", public=1, hidden=3)
def inconsistent(rng: Random, size: float) -> Draft:
    return _of_order(rng, size, False)


@generator("q6", public=2, hidden=4)
def variable(rng: Random, size: float) -> Draft:
    world = random_network(rng, 7, 10, 4)
    state = midway(rng, world, 2)
    if state is None:
        return None
    assignment, domains = state
    sizes = [len(domains[name]) for name in domains if name not in assignment]
    if min(sizes) in (sizes[0], sizes[-1]):
        return None
    domains |= {name: [value] for name, value in assignment.items()}
    return {
        "kind": "next_variable",
        "about": "Two steps into a search on a random problem.",
        "input": {"assignment": assignment, "domains": shrunk(world, domains)},
        "world": world,
    }


@generator("q6", public=2, hidden=5)
def values(rng: Random, size: float) -> Draft:
    world = random_network(rng, 6, 10, 5)
    state = midway(rng, world, 2)
    if state is None:
        return None
    assignment, domains = state
    name = rng.choice([name for name in domains if name not in assignment])
    given = {"variable": name, "assignment": assignment, "domains": shrunk(world, domains)}
    counts = list(ruled_out(world, given).values())
    if len(set(counts)) < 3 or counts in (sorted(counts), sorted(counts, reverse=True)):
        return None
    return {
        "kind": "value_order",
        "about": "Two steps into a search on a random problem.",
        "input": given,
        "world": world,
    }
