"""The csp project: its reference against other libraries, its worlds, and its subtler checks."""

import functools
import itertools
from contextlib import nullcontext
from pathlib import Path
from random import Random

import constraint as library
import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.api import Case, Wrong
from grader.course.yaml_file import read_yaml
from grader.testing import run_case
from test_cases.csp import drivers
from test_cases.csp.kinds import experiments, graphs, narrowing, replays, solutions, visits
from test_cases.csp.relations import read_csp
from tests.support import reference_module
from worlds.csp import CSP, Constraint
from worlds.exams import Term

FOLDER = Path(drivers.__file__).parent
formulations, backtracking, filtering, consistency, structure, local, solver = (
    reference_module("csp", name)
    for name in (
        *("formulations", "backtracking", "filtering", "consistency"),
        *("structure", "local", "solver"),
    )
)
oracles = reference_module("csp", "reference.csp.staff.generators_oracles")
quick = settings(max_examples=40, deadline=None, derandomize=True, database=None)
seeds = st.integers(0, 10**6)


def random_world(seed, arities=(2,), variables="ABCDEF"):
    rng = Random(seed)
    scopes = [rng.sample(variables, rng.choice(arities)) for _ in range(rng.randint(2, 9))]
    rows = []
    for scope in scopes:
        tuples = ["/".join(row) for row in itertools.product("012", repeat=len(scope))]
        banned = rng.sample(tuples, rng.randint(1, len(tuples) * 2 // 3))
        rows.append(["forbid", *scope, " ".join(banned)])
    return {"domains": {name: [0, 1, 2] for name in variables}, "constraints": rows}


def all_solutions(csp):
    problem = library.Problem()
    for variable, domain in csp.domains.items():
        problem.addVariable(variable, domain)
    for rule in csp.constraints:
        problem.addConstraint(library.FunctionConstraint(rule.test), rule.scope)
    return problem.getSolutions()


def graph_of(csp):
    graph = nx.empty_graph(csp.variables)
    for rule in csp.constraints:
        graph.add_edges_from(itertools.combinations(rule.scope, 2))
    return graph


def agrees(found, csp):
    return found in (all_solutions(csp) or [None])


@quick
@given(seeds)
def test_searches_agree_with_python_constraint(seed):
    csp = read_csp(random_world(seed, (1, 2, 2, 3)))
    assert agrees(backtracking.backtracking_search(csp), csp)
    assert agrees(solver.solve(csp), csp)


@quick
@given(seeds)
def test_tree_and_cutset_solvers_agree_with_python_constraint(seed):
    csp = read_csp(random_world(seed))
    cutset = structure.find_cutset(csp)
    assert agrees(structure.solve_with_cutset(csp, cutset), csp)
    forest = csp.part({name: csp.domains[name] for name in csp.variables if name not in cutset})
    assert agrees(structure.solve_tree(forest), forest)


@quick
@given(seeds)
def test_parts_agree_with_networkx(seed):
    csp = read_csp(random_world(seed, (1, 2, 3), "ABCDEFGHIJKL"))
    parts = sorted(map(sorted, structure.independent_parts(csp)))
    assert parts == sorted(map(sorted, nx.connected_components(graph_of(csp))))


@quick
@given(seeds)
def test_ac3_leaves_the_largest_arc_consistent_domains(seed):
    csp = read_csp(random_world(seed, variables="ABC"))
    subsets = [s for size in (1, 2, 3) for s in itertools.combinations(range(3), size)]
    closed = [
        left
        for left in (dict(zip("ABC", choice)) for choice in itertools.product(subsets, repeat=3))
        if all(
            any(csp.compatible(x, a, y, b) for b in left[y])
            for x, y in itertools.permutations("ABC", 2)
            for a in left[x]
        )
    ]
    largest = {name: sorted({v for left in closed for v in left[name]}) for name in "ABC"}
    assert consistency.ac3(csp, csp.domains, csp.variables) == (largest if closed else None)


@quick
@given(seeds, st.integers(2, 4))
def test_k_consistency_agrees_with_projected_solutions(seed, k):
    csp = read_csp(random_world(seed, (1, 2, 2, 3), "ABCD"))

    def consistent(names):
        return all_solutions(csp.part({name: csp.domains[name] for name in names}))

    holds = all(
        any(short.items() <= long.items() for long in longer)
        for names in itertools.combinations("ABCD", k)
        for longer in [consistent(names)]
        for fewer in itertools.combinations(names, k - 1)
        for short in consistent(fewer)
    )
    assert (consistency.k_consistency_witness(csp, k) is None) == holds


@pytest.mark.parametrize(("n", "count"), [(1, 1), (2, 0), (3, 0), (4, 2), (5, 10), (6, 4), (7, 40)])
def test_queens_has_the_known_number_of_solutions(n, count):
    assert len(all_solutions(formulations.queens(n))) == count


def test_a_ring_has_as_many_colourings_as_its_chromatic_polynomial():
    ring = formulations.map_colouring("ABCDE", list(itertools.pairwise("ABCDEA")), "rgb", {})
    assert len(all_solutions(ring)) == 2**5 - 2


def test_three_exams_fit_two_days_in_the_number_of_ways_that_counting_gives():
    term = Term("ABC", days=2, periods=3, students={"fox": "ABC"}, before=[("A", "B")])
    assert len(all_solutions(formulations.timetable(term))) == (6 * 5 * 4 - 2 * 6) // 2


def stored(path):
    data = read_yaml(FOLDER / path)
    return [data.get(part) for part in ("input", "world", "expected")]


def judge(check, *parts):
    """The judge's side of a case: its state, or many checks for the price of one run."""
    return check.kind(Case("q/case", "kind", FOLDER, *parts))


def passes(check, solution, *parts):
    return run_case(check, solution, *parts).status == "passed"


@quick
@given(seeds, st.sets(st.sampled_from("ABCDE")))
def test_just_the_minimal_cutsets_pass(seed, cutset):
    world = random_world(seed)
    graph = graph_of(read_csp(world))

    def cuts(names):
        return nx.is_forest(graph.subgraph(set(graph) - names))

    minimal = cuts(cutset) and not any(cuts(cutset - {name}) for name in cutset)
    expected = oracles.chordless_cycles(Case("q/case", "kind", FOLDER, {}, world))
    assert len(expected["cycles"]) == len(list(nx.chordless_cycles(graph)))
    assert passes(graphs.cutset, lambda csp: cutset, {}, world, expected) == minimal
    assert passes(graphs.cutset, structure.find_cutset, {}, world, expected)


@quick
@given(seeds)
def test_just_the_solutions_pass(seed):
    world = random_world(seed, (1, 2, 3), "ABCD")
    right = all_solutions(read_csp(world))
    case = judge(solutions.Solve, {}, world, {"solvable": bool(right)})
    assignments = [dict(zip("ABCD", values)) for values in itertools.product(range(3), repeat=4)]
    for answer in [*assignments, None]:
        with nullcontext() if answer in (right or [None]) else pytest.raises(Wrong):
            case.check(answer)


@quick
@given(seeds)
def test_ac3_in_any_order_needs_at_most_half_the_budget(seed):
    world, rng = random_world(seed), Random(seed)
    expected = oracles.supported(Case("q/case", "kind", FOLDER, {}, world))
    expected["budget"] //= 2

    def wasteful(csp, domains, changed):
        left, arcs = dict(domains), [(x, y) for y in changed for x in csp.neighbours(y)]
        while arcs:
            x, y = arcs.pop(rng.randrange(len(arcs)))
            kept = [a for a in left[x] if sum(csp.compatible(x, a, y, b) for b in left[y])]
            if not kept:
                return None
            if kept != left[x]:
                left[x] = kept
                arcs += [(other, x) for other in csp.neighbours(x)]
        return left

    assert passes(narrowing.ArcConsistency, wasteful, {}, world, expected)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
def test_the_solvers_budget_allows_any_ties_and_any_value_order(seed, monkeypatch):
    rng, budget = Random(seed), solutions.ThriftySolve.budget
    monkeypatch.setattr(solutions.ThriftySolve, "budget", lambda case: budget(case) / 2)

    def select(csp, assignment, domains):
        free = [name for name in csp.variables if name not in assignment]
        return min(free, key=lambda name: (len(domains[name]), rng.random()))

    def order(csp, variable, assignment, domains):
        return rng.sample(domains[variable], len(domains[variable]))

    def solve(csp):
        domains, solution = filtering.node_consistent(csp), {}
        for names in reversed(structure.independent_parts(csp)):
            part = csp.part({name: domains[name] for name in names})
            found = backtracking.backtracking_search(part, select, order, filtering.forward_check)
            if found is None:
                return None
            solution |= found
        return solution

    paths = [path for path in FOLDER.glob("q11/**/*.yaml") if b"thrifty" in path.read_bytes()]
    assert len(paths) == 4
    for path in paths:
        assert passes(solutions.ThriftySolve, solve, *stored(path))


def remembering(solve):
    def with_memory(csp, *arguments):
        csp.compatible = functools.cache(csp.compatible)
        return solve(csp, *arguments)

    return with_memory


def tabulating(solve):
    def with_tables(csp, *arguments):
        def tabulated(rule):
            rows = itertools.product(*(csp.domains[name] for name in rule.scope))
            allowed = {row for row in rows if rule.test(*row)}
            return Constraint(rule.scope, lambda *row: row in allowed)

        return solve(CSP(csp.domains, map(tabulated, csp.constraints)), *arguments)

    return with_tables


@pytest.mark.parametrize("form", [remembering, tabulating])
@pytest.mark.parametrize(
    ("check", "solve", "path"),
    [
        (narrowing.ArcConsistency, consistency.ac3, "q4/long_row_1.yaml"),
        (solutions.LeavesFirst, structure.solve_tree, "q7/three_branches_1.yaml"),
        (solutions.Conditioning, structure.solve_with_cutset, "q8/hidden_knot_1.yaml"),
    ],
)
def test_the_right_algorithm_may_remember_its_checks(form, check, solve, path):
    assert passes(check, form(solve), *stored(path))


def test_counted_constraints_never_reach_the_worker():
    kind = judge(solutions.Tree, *stored("q7/staircase.yaml"))
    assert "less" not in repr(kind.given())


def test_a_solution_found_without_the_helpers_fails():
    parts = stored("q2/one_wrong_turn.yaml")
    verdict = run_case(visits.Backtracking, lambda csp, *helpers: solver.solve(csp), *parts)
    assert verdict.reason == "ignores_select"


def test_the_size_of_a_replayed_assignment_does_not_tell_its_verdict():
    kind = judge(replays.Queens, *stored("q1/six_queens.yaml"))
    sorts = {(len(assignment) == 6, bool(rule)) for assignment, rule in kind.trials}
    assert len(sorts) == 4


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: Constraint("pond", bool), "a scope is a list"),
        (lambda: Constraint(["A", "A"], max), "each once"),
        (lambda: CSP({"A": [1]}, [Constraint(["B"], bool)]), "'B', which has no domain"),
    ],
)
def test_a_faulty_problem_is_refused_with_its_cause(build, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        build()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("unrepeated", "verdict"), [(0, ""), (10, "few_repeats")])
def test_repeats_are_judged_whatever_the_order_of_the_clauses(seed, unrepeated, verdict):
    ways = itertools.product([False, True], repeat=3)
    clauses, rng = list(itertools.product(itertools.combinations(range(5), 3), ways)), Random(seed)

    def random_clauses(n, ratio, _):
        drawn = rng.sample(clauses, unrepeated) + rng.choices(clauses, k=ratio * n - unrepeated)
        constraints = [Constraint(s, lambda *v, way=way: v != way) for s, way in sorted(drawn)]
        return CSP(dict.fromkeys(range(n), (False, True)), constraints)

    assert (
        run_case(experiments.clauses, random_clauses, *stored("q10/many_calls.yaml")).reason
        == verdict
    )


def test_min_conflicts_places_twenty_queens():
    csp = formulations.queens(20)
    rows = local.min_conflicts(csp, dict.fromkeys(range(20), 0), 2000, Random(1))
    for slope in (-1, 0, 1):
        assert len({row + slope * column for column, row in rows.items()}) == 20
