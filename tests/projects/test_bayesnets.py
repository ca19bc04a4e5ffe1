"""The bayesnets references against pyAgrum and networkx, the worlds, and the clinic."""

import itertools
import os
import subprocess
import sys
from random import Random

import networkx as nx
import pyagrum as gum
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import ROOT, reference_module
from worlds.bayesnet import Graph, Network, read_network
from worlds.factor import YES_NO, Factor, TooManyRows, assignments

tables, networks, separation, factors, enumeration = (
    reference_module("bayesnets", name)
    for name in ("tables", "networks", "separation", "factors", "enumeration")
)
elimination, ordering, sampling, weighting, gibbs, clinic = (
    reference_module("bayesnets", name)
    for name in ("elimination", "ordering", "sampling", "weighting", "gibbs", "clinic")
)


def random_parents(rng, count, density=0.35):
    names = rng.sample("ABCDEFGHIJ", count)
    return {x: [p for p in names[:n] if rng.random() < density] for n, x in enumerate(names)}


def random_network(rng, count):
    parents = random_parents(rng, count)
    domains = {x: ["a", "b", "c"][: rng.randint(2, 3)] for x in parents}
    made = {}
    for variable, own in parents.items():
        made[variable] = table = Factor({x: domains[x] for x in [variable, *own]})
        for row in assignments({x: domains[x] for x in own}):
            weights = [rng.uniform(0.1, 1) for _ in domains[variable]]
            for value, weight in zip(domains[variable], weights):
                table[row | {variable: value}] = weight / sum(weights)
    return Network(made)


def random_question(seed, count):
    rng = Random(seed)
    net = random_network(rng, count)
    chosen = rng.sample(net.variables, 4)
    return net, chosen[:2], {x: rng.choice(net.domains[x]) for x in chosen[2:]}


def in_library(net):
    model = gum.BayesNet()
    for variable in net.variables:
        model.add(gum.LabelizedVariable(variable, "", list(net.domains[variable])))
        for parent in net.parents[variable]:
            model.addArc(parent, variable)
        for row, p in net.tables[variable].rows():
            model.cpt(variable)[row] = p
    return model


def library_posterior(model, query, evidence):
    """The result borrows the model's variables, so the caller must keep the model alive."""
    engine = gum.LazyPropagation(model)
    engine.setEvidence(evidence)
    engine.addJointTarget(set(query))
    return gum.Tensor(engine.jointPosterior(set(query)))


def assert_alike(ours, theirs, **tolerance):
    assert set(ours.variables) == set(theirs.names)
    for row, p in ours.rows():
        assert p == pytest.approx(theirs[row], **tolerance)


@pytest.mark.parametrize("seed", range(12))
def test_exact_inference_agrees_with_pyagrum(seed):
    net, query, evidence = random_question(seed, 6)
    model = in_library(net)
    theirs = library_posterior(model, query, evidence)
    order = ordering.choose_order(net, query, set(evidence))
    joint = factors.join(list(net.tables.values()))

    assert_alike(enumeration.enumerate_query(net, query, evidence), theirs)
    assert_alike(elimination.variable_elimination(net, query, evidence, order), theirs)
    assert_alike(elimination.variable_elimination(net, query, evidence, order[::-1]), theirs)
    assert_alike(tables.conditional(joint, query, evidence), theirs)
    assert_alike(tables.marginal(joint, query), library_posterior(model, query, {}))
    assert theirs[enumeration.most_likely(net, query, evidence)] == pytest.approx(theirs.max())
    assert networks.size(net) == model.dim()


@pytest.mark.parametrize("seed", range(6))
def test_factor_operations_agree_with_pyagrum(seed):
    net = random_network(Random(seed), 5)
    model, (*_, a, b) = in_library(net), net.variables
    ours, theirs = factors.join([net.tables[a], net.tables[b]]), model.cpt(a) * model.cpt(b)

    assert_alike(ours, theirs)
    assert_alike(factors.eliminate(ours, a), theirs.sumOut([a]))
    assert_alike(factors.restrict(ours, {b: "b"}), theirs.extract({b: "b"}))
    assert_alike(factors.normalise(ours), gum.Tensor(theirs).normalize())


@pytest.mark.parametrize("seed", range(6))
def test_blankets_agree_with_pyagrum(seed):
    net = random_network(rng := Random(seed), 7)
    model, state = in_library(net), sampling.prior_sample(net, rng)
    for variable in net.variables:
        blanket = {model.variable(n).name() for n in gum.MarkovBlanket(model, variable).nodes()}
        rest = {x: value for x, value in state.items() if x != variable}
        theirs = gum.getPosterior(model, target=variable, evs=rest).tolist()

        assert gibbs.markov_blanket(net, variable) == blanket - {variable}
        assert list(gibbs.given_the_rest(net, variable, state).values()) == pytest.approx(theirs)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_samplers_approach_pyagrums_posterior(seed):
    net, query, evidence = random_question(seed, 5)
    model, rng = in_library(net), Random(seed)
    theirs = library_posterior(model, query, evidence)
    domains = {variable: net.domains[variable] for variable in query}
    kept = sampling.rejection_samples(net, evidence, 15_000, rng)
    weighted = [weighting.weighted_sample(net, evidence, rng) for _ in range(4000)]
    walk = gibbs.gibbs_walk(net, evidence, kept[0], 8000, rng)

    assert_alike(sampling.estimate(domains, kept), theirs, abs=0.05)
    assert_alike(weighting.weighted_estimate(domains, weighted), theirs, abs=0.05)
    assert_alike(sampling.estimate(domains, [state for _, state in walk]), theirs, abs=0.05)


def test_noisy_or_agrees_with_pyagrum():
    inhibitions, model = {"A": 0.4, "B": 0.15, "C": 0.9}, gum.BayesNet()
    model.addNoisyORNet(gum.LabelizedVariable("E", "", ["no", "yes"]), 0.07)
    for cause, inhibition in inhibitions.items():
        model.add(gum.LabelizedVariable(cause, "", ["no", "yes"]))
        model.addWeightedArc(cause, "E", 1 - inhibition)
    theirs = gum.Tensor(model.cpt("E"))

    assert_alike(networks.noisy_or("E", inhibitions, 0.07), theirs)


@pytest.mark.slow
@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.integers(0, 10**9), st.integers(3, 9), st.integers(0, 3))
def test_separation_agrees_with_networkx(seed, count, seen):
    parents = random_parents(rng := Random(seed), count)
    graph, theirs = Graph(parents), nx.DiGraph(parents).reverse()
    observed = set(rng.sample(list(parents), seen))

    assert separation.is_polytree(graph) == nx.is_forest(theirs)
    for x, y in itertools.combinations([x for x in parents if x not in observed], 2):
        apart = nx.is_d_separator(theirs, {x}, {y}, observed)
        assert separation.d_separated(graph, [x], [y], observed) == apart
        if not apart:
            path = separation.active_path(graph, x, y, observed)
            assert nx.is_simple_path(theirs.to_undirected(), path)


@pytest.mark.parametrize("seed", range(6))
def test_a_generic_joint_has_just_the_independences_of_its_graph(seed):
    net = random_network(Random(seed), 5)
    joint, theirs = factors.join(list(net.tables.values())), nx.DiGraph(net.parents).reverse()
    found = networks.choose_parents(joint, net.variables)

    assert {x: set(own) for x, own in found.items()} == {x: set(net.parents[x]) for x in found}
    for x, y, z in itertools.combinations(net.variables, 3):
        assert tables.independent(joint, [x], [y], [z]) == nx.is_d_separator(theirs, x, y, {z})


def test_the_rare_disease_is_still_rare():
    posterior = tables.bayes_rule({"m": 0.0001, "not": 0.9999}, {"m": 0.8, "not": 0.01})
    assert round(posterior["m"], 6) == 0.007937


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"A": {"p": [0.5, 0.5], "parents": ["B"]}}, "B is named as a parent"),
        ({"A": {"p": [0.5, 0.5]}}, "has 2 rows, but 4 numbers"),
        ({"A": {"table": [[0.5, 0.6]]}}, "sums to 1.1"),
        ({x: {"p": [0, 1], "parents": [y]} for x, y in ("AB", "BA")}, "cycle"),
    ],
)
def test_a_faulty_network_is_refused(entries, cause):
    with pytest.raises(ValueError, match=cause):
        read_network(entries)


def test_a_factor_explains_its_misuse():
    factor = Factor({"A": YES_NO})
    with pytest.raises(LookupError, match="no value for 'A'"):
        factor[{"B": "yes"}]
    with pytest.raises(LookupError, match="no row"):
        factor[{"A": "maybe"}] = 1
    with pytest.raises(TypeError, match="factor.rows"):
        list(factor)
    with pytest.raises(TooManyRows, match="1,099,511,627,776 rows"):
        Factor({str(n): YES_NO for n in range(40)})


def play(*words, folder="reference"):
    return subprocess.run(
        [sys.executable, "-B", "play.py", "--seed", "1", "--draws", "100", *words],
        cwd=ROOT / folder / "bayesnets",
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        encoding="utf-8",
    )


def test_the_clinic_diagnoses_as_pyagrum_does():
    findings = {"Fever": "yes", "Spots": "yes", "Route": "marsh", "InBed": "yes"}
    model = in_library(clinic.clinic())
    printed = play("fever", "SPOTS=Yes,", "Route=marsh", "InBed=yes").stdout

    assert "22 variables: 81 numbers" in printed
    assert "Gibbs sampling" in printed
    for ailment in clinic.AILMENTS:
        p = gum.getPosterior(model, target=ailment, evs=findings)[{ailment: "yes"}]
        assert f"{ailment:10} {p:6.1%}" in printed


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["Fevre=yes"], "the clinic knows only"),
        (["Route=yes"], "one of marsh, hedges, cellar"),
        (["Fever=yes", "InBed=no"], "cannot all be true"),
    ],
)
def test_the_clinic_explains_bad_findings(words, said):
    done = play(*words)
    assert done.returncode == 1
    assert said in done.stderr
    assert "Traceback" not in done.stderr


def test_the_clinic_says_what_it_waits_for():
    assert "once you have done q2" in play(folder="student_template").stdout
