"""Tiny problems by the hundred, for every question. The corners count from 0, names and all."""

from collections.abc import Sequence
from itertools import combinations, pairwise, product
from random import Random
from typing import Any

import consistency
import structure

from grader.api import sweep
from test_cases.csp.relations import read_csp
from worlds.csp import Assignment, Domains

from .generators_formulations import COLOURS
from .problems import Draft, Row, World, names, random_tree, shuffled, table

ANY_SIZE = (1, 2, 2, 2, 3)
STEPS, CORNER_STEPS = 6, 3
ZEROS = "Variables and values count from 0 here, and nothing is too small or too large."


def _some(rng: Random, items: Sequence[Any], least: int = 1) -> list[Any]:
    return rng.sample(items, rng.randint(least, len(items)))


def _domains(rng: Random, count: int, is_corner: bool) -> Domains:
    variables, values = (range(count), (0, 1, 2)) if is_corner else (names(count), (1, 2, 3))
    return {x: rng.sample(values, rng.choice([1, 2, 2, 3, 3, 3])) for x in shuffled(rng, variables)}


def _rule(rng: Random, domains: Domains, scope: Sequence[Any]) -> Row:
    scope = shuffled(rng, scope)
    if len(scope) == 2 and rng.random() < 0.4:
        return [rng.choice(["different", "different", "less", "equal"]), *scope]
    rows = list(product(*(domains[name] for name in scope)))
    return table("forbid", scope, rng.sample(rows, rng.randint(1, (len(rows) + 1) // 2)))


def _world(rng: Random, size: float, is_corner: bool, arities: Sequence[int] = ANY_SIZE) -> World:
    domains = _domains(rng, 3 + round(2 * size * rng.random()), is_corner)
    count = rng.randint(1, len(domains) + 1)
    scopes = [rng.sample(list(domains), rng.choice(arities)) for _ in range(count)]
    return {"domains": domains, "constraints": [_rule(rng, domains, scope) for scope in scopes]}


def _state(rng: Random, world: World) -> tuple[Assignment, Domains] | None:
    """A consistent assignment that is neither empty nor complete, and what is left of domains."""
    left = {
        name: _some(rng, values, len(values) // 2 + 1) for name, values in world["domains"].items()
    }
    assignment = {name: rng.choice(left[name]) for name in _some(rng, list(left), 2)[1:]}
    if any(rule.is_broken(assignment) for rule in read_csp(world).constraints):
        return None
    if rng.random() < 0.5:
        left |= {name: [value] for name, value in assignment.items()}
    return assignment, left


@sweep("q1", 30, corners=12, odd=ZEROS)
def puzzles(rng: Random, size: float, is_corner: bool) -> Draft:
    things, least = shuffled(rng, names(3 + round(size))), 0 if is_corner else 1
    pairs = [shuffled(rng, pair) for pair in combinations(things, 2)]
    about = (
        {"about": "Lists may be empty here, and a rule may be given twice."} if is_corner else {}
    )
    if rng.random() < 0.35:
        colours, borders = rng.sample(COLOURS, 3), _some(rng, pairs, least)
        borders += [pair[::-1] for pair in borders[: int(is_corner)]]
        banned = {x: rng.sample(colours, rng.randint(least, 2)) for x in _some(rng, things, least)}
        land = {"regions": things, "borders": borders, "colours": colours, "banned": banned}
        return {"kind": "map", "input": land, **about}
    days, periods = rng.randint(2, 3), rng.randint(2 - is_corner, 3)
    term = {
        "exams": things,
        "days": days,
        "periods": periods,
        "students": {
            who: _some(rng, things, 2 * least) for who in _some(rng, ["fox", "hare"], least)
        },
        "closed": {rng.choice(things): rng.sample(range(days * periods), rng.randint(least, 2))},
        "before": rng.sample(pairs, rng.randint(0, 2)),
    }
    return {"kind": "timetable", "input": term, **about}


@sweep("q1", count=2)
def smaller_board(rng: Random, size: float) -> Draft:
    about = "Each call starts afresh."
    return {"kind": "queens", "input": {"n": 4 if size else 5}, "about": about, "corner": True}


@sweep("q2", 30, corners=10, odd=ZEROS)
def searches(rng: Random, size: float, is_corner: bool) -> Draft:
    world = _world(rng, size / 2, is_corner)
    csp, sequence = read_csp(world), shuffled(rng, list(world["domains"]))
    prunes = [
        [x, a, y, b]
        for x, y in combinations(sequence, 2)
        for a, b in product(csp.domains[x], csp.domains[y])
        if not csp.compatible(x, a, y, b) and rng.random() < 0.5
    ]
    values = shuffled(rng, range(3) if is_corner else range(1, 4))
    return {"world": {**world, "variable_order": sequence, "value_order": values, "prunes": prunes}}


@sweep("q3", 80, corners=20, odd=ZEROS)
def filters(rng: Random, size: float, is_corner: bool) -> Draft:
    if rng.random() < 0.25:
        return {"kind": "node_consistency", "world": _world(rng, size, is_corner, (1, 1, 2))}
    world = _world(rng, size, is_corner)
    if (state := _state(rng, world)) is None:
        return None
    given = {"variable": rng.choice(list(state[0])), "assignment": state[0], "domains": state[1]}
    return {"input": given, "world": world}


@sweep("q4", 80, corners=20, odd=ZEROS)
def arcs(rng: Random, size: float, is_corner: bool) -> Draft:
    world = {**_world(rng, size, is_corner, (2,)), "counts": "nothing"}
    csp = read_csp(world)
    left = consistency.ac3(csp, csp.domains, csp.variables)
    if left is None or rng.random() < 0.5:
        return {"world": world} if left or rng.random() < 0.3 else None
    changed = rng.sample(csp.variables, rng.randint(1, 2))
    left |= {name: [rng.choice(left[name])] for name in changed}
    return {"input": {"domains": left, "changed": changed}, "world": world}


@sweep("q5", 60, corners=20, odd=ZEROS)
def witnesses(rng: Random, size: float, is_corner: bool) -> Draft:
    world = _world(rng, size / 2, is_corner)
    count = len(world["domains"])
    return {"input": {"k": rng.randint(2 - is_corner, count + is_corner)}, "world": world}


@sweep("q6", 70, corners=30, odd=ZEROS)
def orders(rng: Random, size: float, is_corner: bool) -> Draft:
    if is_corner and size > 0.95:
        wide = {0: list(range(1002)), 1: list(range(1001))}
        return {"kind": "next_variable", "world": {"domains": wide, "constraints": []}}
    world = _world(rng, size, is_corner, (2, 2, 2, 2, 3))
    world["constraints"] += [_rule(rng, world["domains"], list(world["domains"])[:2])]
    if (state := _state(rng, world)) is None:
        return None
    assignment, left = state
    given = {"assignment": assignment, "domains": left}
    free = [name for name in left if name not in assignment]
    if len(free) < 2:
        return None
    if rng.random() < 0.3:
        return {"kind": "next_variable", "input": given, "world": world}
    variable = max(free, key=lambda name: len(left[name]))
    return {"kind": "value_order", "input": {"variable": variable, **given}, "world": world}


@sweep("q7", 90, corners=30, odd=ZEROS)
def trees(rng: Random, size: float, is_corner: bool) -> Draft:
    if is_corner and size > 0.92:
        row = [["different", *pair] for pair in pairwise(range(120))]
        long = {"domains": dict.fromkeys(range(120), (0, 1)), "constraints": row}
        if size < 0.95:
            return {"kind": "parts", "world": long}
        return {"world": {**long, "counts": "nothing"}}
    domains = _domains(rng, 3 + round(3 * size), is_corner)
    if rng.random() < 0.3:
        scopes = [rng.sample(list(domains), rng.choice(ANY_SIZE)) for _ in list(domains)[2:]]
        rules = [_rule(rng, domains, scope) for scope in scopes]
        return {"kind": "parts", "world": {"domains": domains, "constraints": rules}}
    edges = random_tree(rng, shuffled(rng, list(domains)), 2)
    rules = [_rule(rng, domains, e) for e in edges for _ in range(rng.choice([0, 1, 1, 1, 1, 2]))]
    world = {"domains": domains, "constraints": shuffled(rng, rules), "counts": "nothing"}
    return {"world": world} if structure.solve_tree(read_csp(world)) or rng.random() < 0.3 else None


@sweep("q8", 70, corners=30, odd=ZEROS)
def tangles(rng: Random, size: float, is_corner: bool) -> Draft:
    is_graph = rng.random() < 0.5
    domains = _domains(rng, 3 + round((5 if is_graph else 2) * size), is_corner)
    edges = [rng.sample(list(domains), 2) for _ in range(len(domains) + rng.randint(0, 4))]
    if is_graph:
        rules = [["different", *edge] for edge in edges]
        return {"kind": "cutset", "world": {"domains": domains, "constraints": rules}}
    if not is_corner:
        domains = {name: shuffled(rng, [1, 2, 3]) for name in domains}
    rules = [_rule(rng, domains, edge) for edge in edges[: len(domains) + 1]]
    csp = read_csp({"domains": domains, "constraints": rules})
    cutset = structure.find_cutset(csp)
    cutset += [name for name in domains if name not in cutset and rng.random() < 0.25]
    rest = [name for name in domains if name not in cutset]
    leaves_something = all(
        any(all(csp.compatible(x, a, y, b) for x, a in zip(cutset, values)) for b in domains[y])
        for values in product(*(domains[name] for name in cutset))
        for y in rest
    )
    if not is_corner and not (cutset and rest and leaves_something):
        return None
    world = {"domains": domains, "constraints": rules, "counts": "nothing"}
    return {"input": {"cutset": shuffled(rng, cutset)}, "world": world}


def _weighted(rng: Random, size: float, is_corner: bool) -> tuple[World, Assignment]:
    world, base = _world(rng, size, is_corner), rng.choice([0, 10**12]) * is_corner
    world["constraints"] = [[base + rng.randint(1, 3), *row] for row in world["constraints"]]
    return world, {name: rng.choice(values) for name, values in world["domains"].items()}


@sweep("q9", STEPS, corners=CORNER_STEPS, odd=ZEROS)
def steps(rng: Random, size: float, is_corner: bool) -> Draft:
    world, assignment = _weighted(rng, 0, is_corner)
    if sum(rule.is_broken(assignment) for rule in read_csp(world).constraints) < 2:
        return None
    world["among"] = max(STEPS, CORNER_STEPS)
    return {"kind": "repair_step", "input": {"assignment": assignment}, "world": world}


@sweep("q9", 40, corners=20, odd=ZEROS)
def walks(rng: Random, size: float, is_corner: bool) -> Draft:
    world, start = _weighted(rng, size, is_corner)
    count = rng.randint(1 - is_corner, 4)
    moved = rng.choices(list(start), k=count)
    world["moves"] = [[name, rng.choice(world["domains"][name])] for name in moved]
    if not is_corner and not any(rule.is_broken(start) for rule in read_csp(world).constraints):
        return None
    if is_corner and size >= 0.95:
        count, start = 101, {0: 0}
        moves = [[0, 0]] * 100 + [[0, 1]]
        world = {"domains": {0: [0, 1]}, "constraints": [["forbid", 0, 0]], "moves": moves}
    return {"kind": "repair_walk", "input": {"start": start, "max_steps": count}, "world": world}


@sweep("q10", 60, corners=20, odd=ZEROS)
def peaks(rng: Random, size: float, is_corner: bool) -> Draft:
    shapes, efforts = [(2, 4), (4, 8), (2, 5), (4, 10), (4, 18), (6, 18)], [1, 2, 3, 5, 8, 40]
    about = {}
    if is_corner:
        shapes = [(3, 0), (3, 13), (6, 26), (300, 1299), (300, 1301)]
        efforts = rng.choice([[0], [0, 1], [10**12, 10**12 + 1]])
        about = {"about": "Efforts and ratios may be 0, very large or very close."}
    runs = [[*rng.choice(shapes), rng.choice(efforts)] for _ in range(2 + round(6 * size))]
    return {"kind": "hardest_ratio", "input": {"runs": runs}, **about}


@sweep("q11", 60, corners=20, odd=ZEROS)
def problems(rng: Random, size: float, is_corner: bool) -> Draft:
    return {"world": _world(rng, size, is_corner)}
