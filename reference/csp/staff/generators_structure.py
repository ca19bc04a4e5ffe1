"""Cases for q7, q8 and q11: problems whose shape decides how dear they are."""

from functools import partial
from itertools import combinations, pairwise
from random import Random

import backtracking
import filtering
import ordering
import solver
import structure

from grader.api import generator
from test_cases.csp.kinds.solutions import CUTSET_BUDGET, SOLVER_BUDGET, SPARE_CHECKS, TREE_BUDGET
from test_cases.csp.relations import read_csp
from worlds.csp import CSP
from worlds.sudoku import CELLS, Cell, draw, sudoku

from .problems import (
    Draft,
    World,
    decoys,
    defeats,
    names,
    network,
    random_network,
    random_tree,
    shuffled,
    size_of,
    table,
)

_blind = backtracking.backtracking_search
_filtering = partial(_blind, infer=filtering.forward_check)
_ordering = partial(_filtering, select=ordering.minimum_remaining_values)


@generator("q7", public=1, hidden=3)
def islands(rng: Random, size: float) -> Draft:
    world = random_network(rng, 12 + round(4 * size), 8, 3, mixed=True)
    if len(structure.independent_parts(read_csp(world))) < 4:
        return None
    return {"kind": "parts", "about": "A random problem with few constraints.", "world": world}


@generator("q7", public=1, hidden=4)
def forest(rng: Random, size: float) -> Draft:
    variables = names(8 + round(4 * size))
    edges = random_tree(rng, shuffled(rng, variables), 3)
    world = network(rng, variables, shuffled(rng, edges)[1:], 3)
    if structure.solve_tree(read_csp(world)) is None:
        return None
    return {"about": "Two random trees.", "world": world}


def _false_trails(rng: Random, count: int, solvable: bool) -> tuple[World, dict[str, int]]:
    """A tree in which only the last link tells true values from false."""
    row = shuffled(rng, names(count))
    truth = {name: rng.randint(1, 3) for name in row}
    *edges, last = random_tree(rng, row, 2)
    constraints = decoys(rng, edges, truth)
    constraints.append(table("allow", last, [[truth[name] for name in last]]))
    domains = {name: [1, 2, 3] for name in names(count)}
    if not solvable:
        domains[row[0]].remove(truth[row[0]])
    return {"domains": domains, "constraints": shuffled(rng, constraints)}, truth


def _long_tree(rng: Random, solvable: bool) -> Draft:
    world, _ = _false_trails(rng, 22, solvable)
    if not defeats(world, 4 * TREE_BUDGET * size_of(world), _blind, _filtering, _ordering):
        return None
    return {"about": "A long tree, in which a wrong value shows only far away.", "world": world}


@generator("q7", public=1, hidden=2)
def false_trails(rng: Random, size: float) -> Draft:
    return _long_tree(rng, True)


@generator("q7", hidden=1)
def no_way_through(rng: Random, size: float) -> Draft:
    return _long_tree(rng, False)


@generator("q7", public=1, hidden=1)
def three_branches(rng: Random, size: float) -> Draft:
    root, *row = shuffled(rng, names(19))
    edges = [edge for branch in range(3) for edge in pairwise([root, *row[branch::3]])]
    world = {
        "domains": dict.fromkeys(names(19), (1, 2, 3, 4)),
        "constraints": [["different", *shuffled(rng, edge)] for edge in shuffled(rng, edges)],
    }
    about = "An easy tree, on which the order of your checks is watched."
    return {"kind": "leaves_first", "about": about, "world": world}


@generator("q8", public=1, hidden=1)
def hidden_knot(rng: Random, size: float) -> Draft:
    """Any search takes the two-valued variables first, and arcs show nothing wrong."""
    row, knot = names(24)[:20], shuffled(rng, names(24)[20:])
    loose = [table("forbid", pair, [[2, 3]]) for pair in pairwise([*row, knot[0]])]
    world = {
        "domains": {**dict.fromkeys(row, (1, 2)), **dict.fromkeys(sorted(knot), (1, 2, 3))},
        "constraints": loose + [["different", *pair] for pair in combinations(knot, 2)],
        "counts": "looks",
    }
    about = "A long easy row ends in a knot with no solution. A search meets the knot last."
    return {"about": about, "input": {"cutset": knot[2:]}, "world": world}


@generator("q8", public=1, hidden=4)
def tangle(rng: Random, size: float) -> Draft:
    count = 8 + round(4 * size)
    world = random_network(rng, count, count + 4, 2)
    world["constraints"] = [["different", *row[1:3]] for row in world["constraints"]]
    return {"kind": "cutset", "about": "A random graph.", "world": world}


def _near_tree(rng: Random, solvable: bool) -> Draft:
    world = random_network(rng, 7, 11, 3)
    csp = read_csp(world)
    cutset = structure.find_cutset(csp)
    solution = structure.solve_with_cutset(csp, cutset)
    if len(cutset) != 2 or cutset[0] not in csp.neighbours(cutset[1]):
        return None
    if (solution is not None) != solvable or (solution and solution[cutset[0]] == 1):
        return None
    about = "A random problem with a cutset of two."
    return {"about": about, "input": {"cutset": cutset}, "world": world}


@generator("q8", public=1, hidden=3)
def near_tree(rng: Random, size: float) -> Draft:
    return _near_tree(rng, True)


@generator("q8", hidden=1)
def near_tree_unsolvable(rng: Random, size: float) -> Draft:
    return _near_tree(rng, False)


@generator("q8", public=1, hidden=1)
def hub(rng: Random, size: float) -> Draft:
    world, truth = _false_trails(rng, 22, True)
    world["domains"]["Hub"] = [1, 2]
    for name in rng.sample(sorted(truth), 3):
        world["constraints"].append(table("forbid", ["Hub", name], [[1, truth[name]]]))
    budget = CUTSET_BUDGET * 2 * size_of(world)
    if not defeats(world, 2 * budget, _blind, _filtering, _hub_first):
        return None
    about = "A hub on a long tree, in which a wrong value shows only far away."
    return {"about": about, "input": {"cutset": ["Hub"]}, "world": world}


def _hub_first(csp: CSP) -> object:
    return _ordering(csp.part({"Hub": [], **csp.domains}))


@generator("q11", public=1, hidden=3)
def mixed(rng: Random, size: float) -> Draft:
    world = random_network(rng, 7, 4, 4, mixed=True)
    csp = read_csp(world)
    if len(structure.independent_parts(csp)) < 2 or solver.solve(csp) is None:
        return None
    return {"about": "A random problem with constraints of every size.", "world": world}


@generator("q11", public=1, hidden=1)
def chain_reaction(rng: Random, size: float) -> Draft:
    """Once unary constraints are heeded, forward checking always leaves a forced variable."""
    row = shuffled(rng, names(20))
    truth = {name: rng.randint(1, 3) for name in row}
    edges = [*random_tree(rng, row, 1), (row[-6], row[-1])]
    world: World = {
        "domains": {name: [1, 2, 3] for name in names(20)},
        "constraints": [
            *shuffled(rng, decoys(rng, edges, truth)),
            ["allow", row[0], truth[row[0]]],
        ],
    }
    budget = SOLVER_BUDGET * size_of(world) + SPARE_CHECKS
    pinned = {**world, "domains": {**world["domains"], row[0]: [truth[row[0]]]}}
    uninformed = partial(_blind, select=ordering.minimum_remaining_values)
    if not defeats(pinned, 2 * budget, _filtering, uninformed):
        return None
    if not defeats(world, 2 * budget, _ordering):
        return None
    about = "One variable is pinned down, and that settles the others one by one."
    return {"kind": "thrifty_solve", "about": about, "world": world}


@generator("q11", public=1, hidden=1)
def bad_island(rng: Random, size: float) -> Draft:
    variables = names(24)
    knot = rng.sample(variables[12:], 4)
    easy = shuffled(rng, [name for name in variables if name not in knot])
    pairs = [*zip(easy[::2], easy[1::2]), *combinations(knot, 2)]
    world = {
        "domains": {name: [1, 2, 3] if name in knot else [1, 2] for name in variables},
        "constraints": [["different", *pair] for pair in pairs],
    }
    about = "Ten easy islands, and one that has no solution."
    return {"kind": "thrifty_solve", "about": about, "world": world}


@generator("q11", hidden=2)
def puzzle(rng: Random, size: float) -> Draft:
    """It never needs a guess, so no way of breaking ties can make it slow."""
    rows, columns = (
        [3 * band + line for band in shuffled(rng, range(3)) for line in shuffled(rng, range(3))]
        for _ in range(2)
    )
    digits = shuffled(rng, range(1, 10))
    clues = {(r, c): digits[(3 * rows[r] + rows[r] // 3 + columns[c]) % 9] for r, c in CELLS}
    grid = sudoku({})
    for cell in shuffled(rng, CELLS):
        fewer = {other: digit for other, digit in clues.items() if other != cell}
        if _needs_no_guess(grid, fewer):
            clues = fewer
    return {"kind": "sudoku", "about": "A random Sudoku.", "world": {"puzzle": draw(clues) + "\n"}}


def _needs_no_guess(grid: CSP, clues: dict[Cell, int]) -> bool:
    known, before = dict(clues), -1
    while len(known) > before:
        before = len(known)
        for cell in CELLS:
            if cell not in known:
                left = set(range(1, 10)).difference(map(known.get, grid.neighbours(cell)))
                if len(left) == 1:
                    known[cell] = left.pop()
    return len(known) == len(CELLS)
