"""What cases store where there are many right answers, or where a bare answer explains nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from enumeration import enumerate_query
from separation import active_path, is_active
from tables import marginal

from grader.api import Case, Unsuitable, oracle
from test_cases.bayesnets.comparing import written
from test_cases.bayesnets.drivers import graph_of, triples_of
from test_cases.bayesnets.kinds.paths import triple_key
from test_cases.bayesnets.pictures import probability_text, stated
from worlds.bayesnet import Graph, read_network
from worlds.factor import Factor, read_factor

from .models import Data

# Between these two, the answer would depend on a student's tolerance.
_ROUNDING, _DEPENDENCE = 1e-11, 2e-5


def dependence(joint: Factor, xs: Sequence[str], ys: Sequence[str], zs: Sequence[str]) -> str:
    """The row that most plainly shows a dependence, in words; empty if there is none."""
    xyz = marginal(joint, [*xs, *ys, *zs])
    xz, yz, z = (marginal(xyz, group) for group in ([*xs, *zs], [*ys, *zs], zs))
    gaps = [(abs(p * z[row] - xz[row] * yz[row]), row) for row, p in xyz.rows()]
    gap, row = max(gaps, key=lambda pair: round(pair[0], 11))
    if gap < _ROUNDING:
        return ""
    if gap < _DEPENDENCE:
        raise Unsuitable("a dependence is too faint to be told from rounding")
    x, y, given = ({variable: row[variable] for variable in group} for group in (xs, ys, zs))
    return (
        f"{probability_text([stated(x)], given)} is {xz[row] / z[row]:.5g} and "
        f"{probability_text([stated(x)], given | y)} is {xyz[row] / yz[row]:.5g}"
    )


@oracle("independent")
def witnesses(case: Case) -> Data:
    joint = read_factor(case.input["joint"])
    found = [dependence(joint, *ask) for ask in case.input["asks"]]
    if len(found) > 5 and not 2 <= found.count("") <= len(found) - 2:
        raise Unsuitable("nearly all the answers are the same")
    return {"witnesses": found}


def least_parents(joint: Factor, variable: str, earlier: Sequence[str]) -> Iterator[list[str]]:
    """Every set that screens off the other earlier variables, and has none to spare."""
    enough: list[set[str]] = []
    joint = marginal(joint, [variable, *earlier])
    for count in range(len(earlier) + 1):
        for parents in combinations(earlier, count):
            rest = [other for other in earlier if other not in parents]
            # Students may try one candidate at a time, so those tests must be clear as well.
            for candidate in rest:
                dependence(joint, [variable], [candidate], parents)
            screened = not dependence(joint, [variable], rest, parents)
            if screened and not any(smaller <= set(parents) for smaller in enough):
                enough.append(set(parents))
                yield list(parents)


@oracle("parents")
def choices(case: Case) -> Data:
    joint, order = read_factor(case.input["joint"]), case.input["order"]
    return {"choices": {x: list(least_parents(joint, x, order[:n])) for n, x in enumerate(order)}}


@oracle("triples")
def inactive_triples(case: Case) -> Data:
    graph, observed = graph_of(case.input), set(case.input["observed"])
    inactive = [triple for triple in triples_of(graph) if not is_active(graph, *triple, observed)]
    return {"inactive": sorted({triple_key(*triple) for triple in inactive})}


def mixed(paths: list[list[str]]) -> list[list[str]]:
    if len(paths) > 7 and not 2 <= paths.count([]) <= len(paths) - 2:
        raise Unsuitable("nearly all the answers are the same")
    return paths


@oracle("active_path")
def active_paths(case: Case) -> Data:
    graph, observed = graph_of(case.input), set(case.input["observed"])
    paths = [active_path(graph, start, end, observed) or [] for start, end in case.input["pairs"]]
    return inactive_triples(case) | {"paths": mixed(paths)}


@oracle("separated")
def connecting_paths(case: Case) -> Data:
    graph, paths = graph_of(case.input), []
    for xs, ys, observed in case.input["asks"]:
        found = [active_path(graph, x, y, set(observed)) for x in xs for y in ys]
        paths.append(next(filter(None, found), []))
    return {"paths": mixed(paths)}


def a_loop(graph: Graph) -> list[str]:
    paths = [[variable] for variable in graph.variables]
    for path in paths:
        for onward in graph.neighbours(path[-1]):
            if onward == path[0] and len(path) > 2:
                return [*path, onward]
            if onward not in path:
                paths.append([*path, onward])
    return []


@oracle("polytree")
def loops(case: Case) -> Data:
    return {"loops": mixed([a_loop(Graph(parents)) for parents in case.input["graphs"]])}


@oracle("most_likely")
def posterior(case: Case) -> Data:
    given = case.input
    net = read_network(given["network"])
    return {"posterior": written(enumerate_query(net, given["query"], given["evidence"]))}
