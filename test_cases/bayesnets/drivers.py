"""Calls the student's functions, and turns the factors and samples that they return into data."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from random import Random
from typing import Any

from grader.worker.api import Run
from worlds.bayesnet import Graph, read_graph, read_network
from worlds.factor import Assignment, Factor, assignments, read_factor

Given = Mapping[str, Any]

PICKS = 1000
# Evenly spread draws, and then the smallest and the largest that a generator can give.
DRAWS = [(n + 0.5) / PICKS for n in range(PICKS)] + [0.0, 1 - 2**-53]


def graph_of(given: Given) -> Graph:
    if "network" in given:
        return read_network(given["network"])
    return read_graph(given["graph"], given.get("sizes") or {})


def triples_of(graph: Graph) -> list[tuple[str, str, str]]:
    near = {variable: graph.neighbours(variable) for variable in graph.variables}
    return [(a, b, c) for b in graph.variables for a in near[b] for c in near[b] if a != c]


def packed(answer: object) -> object:
    if isinstance(answer, list | tuple | set) and any(isinstance(x, Factor) for x in answer):
        return list(map(packed, answer))
    if isinstance(answer, Factor):
        return {"factor": answer.variables, "table": answer.table}
    return answer


def line(sample: object, graph: Graph) -> object:
    """A sound sample as one string, which is quick to send and to count; else as it is."""
    if isinstance(sample, Mapping) and sample.keys() == graph.domains.keys():
        values = [sample[variable] for variable in graph.variables]
        if all(isinstance(value, str) for value in values):
            return "\t".join(values)
    return dict(sample) if isinstance(sample, Mapping) else sample


def _contents(thing: object) -> object:
    if isinstance(thing, Factor):
        return dict(thing.domains), dict(thing.table)
    if isinstance(thing, Graph):
        parts = (thing.parents, thing.children, thing.domains, getattr(thing, "tables", {}))
        return thing.variables, [_contents(part) for part in parts]
    if isinstance(thing, dict):
        return {key: _contents(item) for key, item in thing.items()}
    return thing


@contextmanager
def unchanged(run: Run, *things: object) -> Iterator[None]:
    before = [_contents(thing) for thing in things]
    yield
    for thing, contents in zip(things, before):
        if _contents(thing) != contents:
            what = "evidence" if isinstance(thing, dict) else type(thing).__name__.lower()
            run.reject(
                f"changed_{what}",
                f"your code changed the {what} that it was given.",
                "The caller goes on using it. Make a new one, or work on a copy.",
            )


def _arguments(given: Given) -> list[Any]:
    """The inputs in order, each as the student's function takes it."""
    readers: dict[str, Callable[[Any], object]] = {
        "joint": read_factor,
        "factor": read_factor,
        "factors": lambda entries: [read_factor(entry) for entry in entries],
        "network": read_network,
        "graph": lambda _: graph_of(given),
        "observed": set,
    }
    keys = [key for key in given if key not in ("function", "sizes")]
    return [readers[key](given[key]) if key in readers else given[key] for key in keys]


def _call(run: Run, given: Given, *arguments: Any) -> Any:
    """Unlike `run.call`, this lets lists, sets and dicts other than the evidence be changed."""
    things = [x for item in arguments for x in (item if isinstance(item, list) else [item])]
    kept = [x for x in things if isinstance(x, Factor | Graph)]
    with unchanged(run, *kept, given.get("evidence")):
        return packed(run.load(given["function"])(*arguments))


def call(run: Run, given: Given) -> object:
    return _call(run, given, *_arguments(given))


def independent(run: Run, given: Given) -> object:
    joint = read_factor(given["joint"])
    return [_call(run, given, joint, *map(list, ask)) for ask in given["asks"]]


def deterministic(run: Run, given: Given) -> object:
    domains = {parent: tuple(values) for parent, values in given["parents"].items()}
    results = {tuple(row.values()): x for row, x in zip(assignments(domains), given["results"])}

    def rule(assignment: Assignment) -> object:
        return results[tuple(assignment[parent] for parent in given["parents"])]

    return _call(run, given, given["variable"], given["values"], domains, rule)


def triples(run: Run, given: Given) -> object:
    function, graph = run.load(given["function"]), graph_of(given)
    with unchanged(run, graph):
        return [function(graph, *triple, set(given["observed"])) for triple in triples_of(graph)]


def active_path(run: Run, given: Given) -> object:
    graph = graph_of(given)
    return [_call(run, given, graph, *pair, set(given["observed"])) for pair in given["pairs"]]


def separated(run: Run, given: Given) -> object:
    graph = graph_of(given)
    return [_call(run, given, graph, list(xs), list(ys), set(zs)) for xs, ys, zs in given["asks"]]


def polytree(run: Run, given: Given) -> object:
    return [_call(run, given, Graph(graph)) for graph in given["graphs"]]


def blanket(run: Run, given: Given) -> object:
    graph = graph_of(given)
    return [_call(run, given, graph, variable) for variable in graph.variables]


def pick(run: Run, given: Given) -> object:
    function = run.load("sampling.pick")
    # Each draw twice, the second time backwards, so that nothing but u can decide.
    return [function(dict(given["distribution"]), u) for u in DRAWS + DRAWS[::-1]]


def prior(run: Run, given: Given) -> object:
    function, net, rng = run.load("sampling.prior_sample"), graph_of(given), Random(run.seed)
    with unchanged(run, net):
        return [line(function(net, rng), net) for _ in range(given["calls"])]


def rejection(run: Run, given: Given) -> object:
    function, net, rng = run.load("sampling.rejection_samples"), graph_of(given), Random(run.seed)
    batches = []
    with unchanged(run, net):
        for _ in range(given["calls"]):
            with unchanged(run, given["evidence"]):
                kept = function(net, given["evidence"], given["attempts"], rng)
            batches.append([line(s, net) for s in kept] if isinstance(kept, list | tuple) else kept)
    return batches


def estimate(run: Run, given: Given) -> object:
    samples = [dict(zip(given["over"], sample.split())) for sample in given["samples"]]
    query = {variable: tuple(given["over"][variable]) for variable in given["query"]}
    if "weights" in given:
        return _call(run, given, query, list(zip(samples, map(float, given["weights"]))))
    return _call(run, given, query, samples)


def _is_pair(thing: Any) -> bool:
    return isinstance(thing, list | tuple) and len(thing) == 2


def weighted(run: Run, given: Given) -> object:
    function, net, rng = run.load("weighting.weighted_sample"), graph_of(given), Random(run.seed)
    pairs = []
    with unchanged(run, net, given["evidence"]):
        for _ in range(given["calls"]):
            pair = function(net, given["evidence"], rng)
            pairs.append([line(pair[0], net), pair[1]] if _is_pair(pair) else pair)
    return pairs


def walk(run: Run, given: Given) -> object:
    function, net, evidence = run.load("gibbs.gibbs_walk"), graph_of(given), given["evidence"]
    with unchanged(run, net, evidence):
        steps = function(net, evidence, given["start"] | evidence, given["steps"], Random(run.seed))
    if not isinstance(steps, list | tuple):
        return steps
    states = [step[1] for step in steps if _is_pair(step)]
    # Cases are long enough for the state to change, so one dict cannot be right for all steps.
    if len(states) > 1 and isinstance(states[0], dict) and all(x is states[0] for x in states):
        message = f"all {len(states)} states of your walk are one and the same dict."
        run.reject("one_dict", message, "Changing it changes every entry of the list.")
    return [[step[0], line(step[1], net)] if _is_pair(step) else step for step in steps]
