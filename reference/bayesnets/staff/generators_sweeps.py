"""Tiny inputs by the hundred, for every question. The corners hold zeros and tiny numbers."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations
from random import Random
from typing import Any

from networks import joint_probability

from grader.api import sweep
from test_cases.bayesnets.comparing import written
from worlds.bayesnet import read_network
from worlds.factor import Assignment, Factor, assignments, read_factor

from .generators import three_groups
from .models import (
    LEVELS,
    Data,
    count_rows,
    joint_of,
    names,
    random_domains,
    random_graph,
    scaled,
    shares,
)

ODD = "Numbers may be 0, tiny or huge here, and lists and values may be empty."
SAMPLED = 30  # the most inputs of a sweep that are judged by counts
TINY = 1e-30
Draft = Data | None


def _case(kind: str, **given: object) -> Data:
    return {"kind": kind, "input": given}


def _some(rng: Random, items: Sequence[Any], least: int = 1) -> list[Any]:
    return rng.sample(items, rng.randint(least, len(items)))


def _domains(rng: Random, variables: Sequence[str], is_corner: bool) -> dict[str, Sequence[str]]:
    domains = random_domains(rng, variables, 0.25)
    return domains | {rng.choice(variables): ("x", "")} if is_corner else domains


def _shares(rng: Random, count: int, rare: Sequence[float]) -> list[float]:
    """Half of the time, one of them is among the `rare`."""
    if not rare or rng.random() < 0.5:
        return shares(rng, count)
    return rng.sample([rng.choice(rare), *shares(rng, count - 1)], count)


def _network(rng: Random, count: int, is_corner: bool, rare: Sequence[float] = (0, TINY)) -> Data:
    graph = random_graph(rng, count)
    domains = _domains(rng, list(graph), is_corner)
    return {
        x: {
            "parents": graph[x],
            "values": domains[x],
            "table": [
                _shares(rng, len(domains[x]), rare if is_corner else ())
                for _ in range(count_rows(domains, graph[x]))
            ],
        }
        for x in rng.sample(list(graph), count)
    }


def _possible(rng: Random, network: Data) -> Assignment:
    net = read_network(network)
    return rng.choice([row for row in assignments(net.domains) if joint_probability(net, row)])


def _query(rng: Random, network: Data, is_corner: bool) -> Data:
    state = _possible(rng, network)
    variables = rng.sample(list(state), len(state))
    query = [variables.pop() for _ in range(rng.randint(1, 2))]
    evidence = {x: state[x] for x in variables[: rng.randint(1 - is_corner, 2)]}
    return {"network": network, "query": query, "evidence": evidence}


def _joint(rng: Random, network: Data) -> Data:
    return written(joint_of(read_network(network), rng.sample(list(network), len(network))))


@sweep("q1", 60, corners=24, odd=ODD)
def tables(rng: Random, size: float, is_corner: bool) -> Draft:
    kind = rng.choice(["marginal", "conditional", "bayes_rule", "independent", "independent"])
    if kind == "bayes_rule":
        causes = rng.sample([*LEVELS[:3], *[""] * is_corner], rng.randint(2, 3))
        prior = dict(zip(causes, _shares(rng, len(causes), (0, TINY) * is_corner)))
        chances = (0, TINY, 3 * TINY, 1) if is_corner else (0.1, 0.25, 0.5, 0.9)
        likelihood = {cause: rng.choice(chances) for cause in reversed(causes)}
        is_possible = any(prior[cause] * likelihood[cause] for cause in causes)
        return _case(kind, prior=prior, likelihood=likelihood) if is_possible else None
    if kind == "independent":
        network = _network(rng, scaled(size, 3, 4), is_corner, (0,))
        asks = [three_groups(rng, list(network), 2) for _ in range(2)]
        return _case(kind, joint=_joint(rng, network), asks=asks)
    joint = _joint(rng, network := _network(rng, 3, is_corner))
    if kind == "marginal":
        return _case(kind, joint=joint, variables=_some(rng, list(network), 1 - is_corner))
    given = _query(rng, network, is_corner)
    evidence = {x: rng.choice(network[x]["values"]) for x in given["evidence"]}
    return _case(kind, joint=joint, query=given["query"], evidence=evidence)


@sweep("q2", 70, corners=35, odd=ODD)
def networks(rng: Random, size: float, is_corner: bool) -> Draft:
    kind = rng.choice(["joint_probability", "size", "parents", "deterministic", "noisy_or"])
    variable, *causes = names(rng, rng.randint(2 - is_corner, 4))
    if kind == "joint_probability":
        network = _network(rng, 3, is_corner)
        assignment = {x: rng.choice(network[x]["values"]) for x in network}
        return _case(kind, network=network, assignment=assignment)
    if kind == "size":
        graph = random_graph(rng, scaled(size, 2, 5), 3)
        return _case(kind, graph=graph, sizes={x: rng.randint(2 - is_corner, 4) for x in graph})
    if kind == "parents":
        network = _network(rng, scaled(size, 3, 4), is_corner, (0,))
        return _case(kind, joint=_joint(rng, network), order=list(network))
    if kind == "deterministic":
        parents, values = (
            random_domains(rng, causes[:2], 0.3),
            [*LEVELS[:2], "" if is_corner else "top"],
        )
        results = rng.choices(values, k=count_rows(parents, causes[:2]))
        return _case(kind, variable=variable, values=values, parents=parents, results=results)
    chances = (0, 0.5, 1) if is_corner else (0.1, 0.2, 0.4, 0.75)
    inhibitions = {cause: rng.choice(chances) for cause in causes}
    return _case(kind, variable=variable, inhibitions=inhibitions, leak=rng.choice(chances))


@sweep("q3", count=100)
def graphs(rng: Random, size: float) -> Draft:
    kind = rng.choice(["triples", "active_path", "active_path", "separated", "polytree"])
    graph = random_graph(rng, scaled(size, 4, 7), rng.randint(2, 3))
    observed = rng.sample(list(graph), rng.randint(0, 2))
    if kind == "polytree":
        return _case(kind, graphs=[graph, random_graph(rng, len(graph))])
    if kind == "separated":
        return _case(kind, graph=graph, asks=[three_groups(rng, list(graph), 2) for _ in range(3)])
    if kind == "triples":
        has_triple = any(len(parents) > 1 for parents in graph.values())
        return _case(kind, graph=graph, observed=observed) if has_triple else None
    pairs = [rng.sample([x for x in graph if x not in observed], 2) for _ in range(4)]
    return _case(kind, graph=graph, observed=observed, pairs=pairs)


@sweep("q3", count=3)
def long_descent(rng: Random, size: float) -> Draft:
    graph = {"A": [], "B": [], "X0": ["A", "B"]} | {f"X{n + 1}": [f"X{n}"] for n in range(110)}
    pair = ["A", "B"] if size else ["X109", "B"]
    draft = _case("active_path", graph=graph, observed=["X110"], pairs=[pair])
    draft = _case("polytree", graphs=[graph | {"Y": ["X109", "X110"]}]) if size > 0.5 else draft
    return {**draft, "about": "Paths and lines of descent may be long.", "corner": True}


def _factors(rng: Random, count: int, is_corner: bool) -> list[Data]:
    domains = _domains(rng, names(rng, 3), is_corner)
    numbers = (0, TINY, 3 * TINY, 1 / TINY) if is_corner else (0.1, 0.25, 0.5, 1, 2, 3)
    scopes = [_some(rng, list(domains), 1 - is_corner) for _ in range(count)]
    factors = [
        written(
            Factor(
                {x: domains[x] for x in scope}, rng.choices(numbers, k=count_rows(domains, scope))
            )
        )
        for scope in scopes
    ]
    return factors + factors[: rng.random() < 0.2]


@sweep("q4", 80, corners=40, odd=ODD)
def operations(rng: Random, size: float, is_corner: bool) -> Draft:
    kind = rng.choice(["restrict", "join", "join", "eliminate", "normalise"])
    factors = _factors(rng, rng.randint(2, 3), is_corner)
    factor, over = factors[0], factors[0]["over"]
    if kind == "join":
        return _case(kind, factors=factors)
    if kind == "normalise":
        return _case(kind, factor=factor) if any(factor["numbers"]) else None
    if len(over) < 2 - is_corner:
        return None
    if kind == "eliminate":
        return _case(kind, factor=factor, variable=rng.choice(list(over)))
    domains = read_factor(factor).domains
    observed = _some(rng, list(over), 0) if is_corner else _some(rng, list(over), 2)[1:]
    evidence = {x: rng.choice(domains[x]) for x in observed}
    return _case(kind, factor=factor, evidence=evidence | ({"Z": "no"} if size > 0.5 else {}))


@sweep("q5", 60, corners=30, odd=ODD)
def queries(rng: Random, size: float, is_corner: bool) -> Draft:
    given = _query(rng, _network(rng, scaled(size, 3, 4), is_corner), is_corner)
    return _case(rng.choice(["enumeration", "most_likely"]), **given)


@sweep("q6", 60, corners=30, odd=ODD)
def eliminations(rng: Random, size: float, is_corner: bool) -> Draft:
    if rng.random() < 0.4:
        factors = _factors(rng, rng.randint(1, 3), is_corner)
        mentioned = {x for factor in factors if "A" in factor["over"] for x in factor["over"]}
        is_fit = len(mentioned) >= 2 - is_corner
        return _case("elimination_step", factors=factors, variable="A") if is_fit else None
    given = _query(rng, network := _network(rng, scaled(size, 3, 5), is_corner), is_corner)
    hidden = [x for x in network if x not in given["query"] and x not in given["evidence"]]
    return _case("variable_elimination", **given, order=hidden)


@sweep("q7", 30, corners=10, odd=ODD)
def orders(rng: Random, size: float, is_corner: bool) -> Draft:
    if is_corner and size >= 0.9:
        chain: Data = {"X0": []} | {f"X{n + 1}": [f"X{n}"] for n in range(105)}
        return _case("order", graph=chain, query=["X0"], observed=[])
    graph = random_graph(rng, 3 if is_corner else scaled(size, 5, 9), 3)
    chosen = rng.sample(list(graph), 3)
    asked = rng.randint(1, 2)
    observed = chosen[asked : asked + rng.randint(0, 2)]
    sizes = {x: rng.choice([2, 2, 3, 9]) for x in graph}
    return _case("order", graph=graph, sizes=sizes, query=chosen[:asked], observed=observed)


def _samples(rng: Random, is_corner: bool) -> Data:
    over = random_domains(rng, names(rng, 3), 0.3)
    count = rng.randint(0, 2) if is_corner else rng.randint(2, 6)
    samples = [" ".join(map(rng.choice, over.values())) for _ in range(count)]
    return {"over": over, "samples": samples, "query": rng.sample(list(over), rng.randint(1, 2))}


def _sampled(rng: Random, kind: str, is_corner: bool, **counts: int) -> Data:
    given = _query(rng, _network(rng, 4, is_corner, (0,)), is_corner)
    draft = _case(kind, network=given["network"], evidence=given["evidence"], **counts)
    return {**draft, "world": {"among": SAMPLED}}


@sweep("q8", 20, corners=8, odd=ODD)
def draws(rng: Random, size: float, is_corner: bool) -> Draft:
    if rng.random() < (0.4 if is_corner else 0.1):
        values = rng.sample([*LEVELS[:3], "" if is_corner else "top"], 4)
        distribution = dict(zip(values, _shares(rng, 4, (0,) * is_corner)))
        # A sum that falls short of 1 is a corner.
        is_fit = is_corner or all(sum(p) >= 1 for p in permutations(distribution.values()))
        return _case("pick", distribution=distribution) if is_fit else None
    if rng.random() < 0.5:
        return _case("estimate", **_samples(rng, is_corner))
    return _sampled(rng, "rejection", is_corner, attempts=20, calls=1)


@sweep("q9", SAMPLED, corners=20, odd=ODD)
def weights(rng: Random, size: float, is_corner: bool) -> Draft:
    if rng.random() < 0.6:
        return _sampled(rng, "weighted", is_corner, calls=10)
    given = _samples(rng, is_corner)
    chances = (0, TINY, 3 * TINY) if is_corner else (0.1, 0.25, 0.5, 1)
    return _case(
        "weighted_estimate", **given, weights=rng.choices(chances, k=len(given["samples"]))
    )


@sweep("q10", 60, corners=30, odd=ODD)
def surroundings(rng: Random, size: float, is_corner: bool) -> Draft:
    if not is_corner and rng.random() < 0.3:
        return _case("blanket", graph=random_graph(rng, scaled(size, 3, 6), 3))
    network = _network(rng, scaled(size, 3, 4), is_corner)
    variable, state = rng.choice(list(network)), _possible(rng, network)
    return _case("given_the_rest", network=network, variable=variable, state=state)


def _called_again(kind: str, **given: object) -> Data:
    return {**_case(kind, **given), "about": "Each call starts afresh.", "corner": True}


@sweep("q2", count=2)
def other_joints(rng: Random, size: float) -> Draft:
    order = ["Chill", "Cough"] if size else ["A", "B"]
    joint = {"over": order, "numbers": [0.16, 0.04, 0.08, 0.72]}
    return _called_again("parents", joint=joint, order=order)


@sweep("q8", count=2)
def other_networks(rng: Random, size: float) -> Draft:
    return _called_again("prior", network={"Chill" if size else "A": {"p": [0.5]}}, calls=1)


@sweep("q10", count=2)
def other_walks(rng: Random, size: float) -> Draft:
    name = "Chill" if size else "A"
    network = {name: {"p": [0.5]}}
    return _called_again("walk", network=network, evidence={}, start={name: "yes"}, steps=1)
