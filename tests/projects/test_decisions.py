"""The decisions references against pyAgrum, scipy and networkx, and the checks themselves."""

import math
import os
import subprocess
import sys
from itertools import combinations, product
from pathlib import Path
from random import Random

import networkx as nx
import numpy as np
import pyagrum as gum
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import brentq, linprog
from scipy.stats import rankdata, wasserstein_distance

from grader.api import Case
from grader.testing import run_case
from reference.decisions.staff import models
from test_cases.decisions.kinds import planning, preferences, prospecting
from tests.support import ROOT, reference_module
from worlds import rover
from worlds.decision_network import read_network
from worlds.pomdp import read_pomdp

lotteries, consistency, dominance, attributes, networks, information, beliefs, lookahead = (
    reference_module("decisions", name)
    for name in (
        *("lotteries", "consistency", "dominance", "attributes"),
        *("networks", "information", "beliefs", "lookahead"),
    )
)


class Diagram:
    """An influence diagram in pyAgrum."""

    def __init__(self):
        self.model, self.values = gum.InfluenceDiagram(), {}

    def add(self, adder, name, values, parents):
        self.values[name] = list(values)
        adder(gum.LabelizedVariable(name, name, list(values)))
        for parent in parents:
            self.model.addArc(parent, name)

    def fill(self, tensor, parents, entry):
        for key in product(*(self.values[parent] for parent in parents)):
            tensor[dict(zip(parents, key))] = entry(*key)

    def chance(self, name, values, parents, row):
        self.add(self.model.addChanceNode, name, values, parents)
        self.fill(self.model.cpt(name), parents, lambda *key: [row(*key)[v] for v in values])

    def decision(self, name, actions, parents):
        self.add(self.model.addDecisionNode, name, actions, parents)

    def utility(self, name, parents, worth):
        self.add(self.model.addUtilityNode, name, ["u"], parents)
        self.fill(self.model.utility(name), parents, lambda *key: [worth(*key)])

    def meu(self):
        solver = gum.ShaferShenoyLIMIDInference(self.model)
        solver.makeInference()
        return solver.MEU()["mean"]


def library_meu(network, observed, actions=None):
    """The expected utility of the best policy that sees these variables."""
    diagram = Diagram()
    diagram.decision(network.decision, actions or network.actions, [])
    for name, node in network.chance.items():
        diagram.chance(name, node.values, node.parents, lambda *key, node=node: node.table[key])
    diagram.utility("U", network.utility.parents, lambda *key: network.utility.table[key])
    for name in observed:
        diagram.model.addArc(name, network.decision)
    return diagram.meu()


def random_network(seed):
    data = models.network(Random(seed), 3, weather=seed % 2 == 0, jams=seed % 3 != 0)
    return read_network(data), [name for name in data["chance"] if name in models.INSTRUMENTS]


@pytest.mark.parametrize("seed", range(12))
def test_utilities_and_information_agree_with_pyagrum(seed):
    network, (a, b, c) = random_network(seed)
    blind, one, two, three = (library_meu(network, [a, b, c][:count]) for count in range(4))
    for action in network.actions:
        forced = library_meu(network, [], [action])
        assert networks.action_utility(network, action, {}) == pytest.approx(forced)
    assert networks.best_action(network, {})[1] == pytest.approx(blind)
    assert information.vpi(network, (a,), {}) == pytest.approx(one - blind, abs=1e-9)
    assert information.vpi(network, (b, a), {}) == pytest.approx(two - blind, abs=1e-9)
    assert information.vpi_after(network, a, b, {}) == pytest.approx(two - one, abs=1e-9)
    later = information.futures(network, (a,), {})
    with_evidence = sum(p * information.vpi_after(network, b, c, seen) for p, seen in later)
    assert with_evidence == pytest.approx(three - two, abs=1e-9)


@pytest.mark.parametrize("depth", [1, 2, 3])
@pytest.mark.parametrize("seed", range(5))
def test_look_ahead_agrees_with_pyagrum_on_the_unrolled_network(seed, depth):
    rng = Random(seed)
    pomdp = read_pomdp(models.pomdp(rng, 3, 2, 3))
    belief = dict(zip(pomdp.states, models.shares(rng, 3)))
    diagram, history = Diagram(), []
    diagram.chance("S0", pomdp.states, [], lambda: belief)
    for t in range(depth):
        act, now, later, seen = f"A{t}", f"S{t}", f"S{t + 1}", f"E{t + 1}"
        diagram.decision(act, pomdp.actions, history)
        diagram.utility(
            f"R{t}", [act, now], lambda a, s, t=t: pomdp.discount**t * pomdp.reward[a][s]
        )
        diagram.chance(later, pomdp.states, [act, now], lambda a, s: pomdp.transition[a][s])
        diagram.chance(seen, pomdp.percepts, [act, later], lambda a, s: pomdp.sensor[a][s])
        history = [*history, act, seen]
    values = lookahead.action_values(pomdp, belief, depth, lambda belief: 0)
    assert max(values.values()) == pytest.approx(diagram.meu())


def test_dominance_agrees_with_the_earth_movers_distance():
    """All the earth moves upwards exactly if the distance is the difference of the means."""
    rng, verdicts = Random(0), set()
    for _ in range(200):
        a, b = (dict(zip(rng.sample(range(7), 3), models.shares(rng, 3, 16))) for _ in "ab")
        distance = wasserstein_distance(list(a), list(b), list(a.values()), list(b.values()))
        lead = sum(x * p for x, p in a.items()) - sum(x * p for x, p in b.items())
        verdicts.add(verdict := dominance.stochastically_dominates(a, b))
        assert verdict == math.isclose(distance, lead, abs_tol=1e-12)
    assert verdicts == {True, False}


@pytest.mark.slow
def test_implied_ranges_agree_with_linear_programming():
    rng, prizes, verdicts = Random(0), ["worst", "middle", "best"], set()
    for _ in range(60):
        pairs = np.array([[models.shares(rng, 3, 64) for _ in "ab"] for _ in range(2)])
        _, slope, intercept = (pairs[:, 0] - pairs[:, 1]).T
        found = consistency.implied_range([[list(zip(p, prizes)) for p in pair] for pair in pairs])
        # The margin stands in for strictness.
        ends = [linprog([s], -slope[:, None], intercept - 1e-6, bounds=(0, 1)) for s in (1, -1)]
        verdicts.add(ends[0].success)
        assert (found is not None) == ends[0].success
        if found:
            assert found == pytest.approx([end.x[0] for end in ends], abs=1e-4)
    assert verdicts == {True, False}


@settings(max_examples=40)
@given(
    st.lists(st.floats(0.05, 0.9), min_size=2, max_size=5).filter(lambda w: abs(sum(w) - 1) > 0.04)
)
def test_interaction_agrees_with_scipy_and_makes_weights_corner_utilities(weights):
    bracket = (1e-6, 1000) if sum(weights) < 1 else (-1, -1e-6)
    k = brentq(lambda k: np.prod(1 + k * np.array(weights)) - 1 - k, *bracket)
    assert attributes.interaction(weights) == pytest.approx(k)
    assert attributes.multiplicative([1] * len(weights), weights) == pytest.approx(1)
    corners = [attributes.multiplicative(row, weights) for row in np.eye(len(weights))]
    assert corners == pytest.approx(weights)


@pytest.mark.slow
@given(st.lists(st.integers(0, 3), min_size=8, max_size=8), st.booleans())
def test_independence_agrees_with_scipy_ranks(numbers, ordered):
    table = np.reshape(sorted(numbers) if ordered else numbers, (2, 2, 2))
    for group in [*combinations(range(3), 1), *combinations(range(3), 2)]:
        columns = np.moveaxis(table, group, range(len(group))).reshape(2 ** len(group), -1)
        ranks = rankdata(columns, axis=0)
        found = attributes.preferentially_independent(dict(np.ndenumerate(table)), group)
        assert found == (ranks == ranks[:, :1]).all()


def given_to_worker(check, *parts):
    return check.kind(Case("q/case", "kind", Path(), *parts)).given()


PRIZE = st.sampled_from("abcde")
STATEMENT = st.tuples(PRIZE, st.sampled_from(">~"), PRIZE).filter(lambda s: s[0] != s[2])


@pytest.mark.slow
@given(st.lists(STATEMENT, max_size=7))
def test_money_pumps_agree_with_networkx_and_every_cycle_passes(statements):
    graph = nx.DiGraph([(a, b) for a, _, b in statements])
    graph.add_edges_from((b, a) for a, sign, b in statements if sign == "~")
    cycles = list(nx.simple_cycles(graph))
    strict = [c for c in cycles if any((a, ">", b) in statements for a, b in zip(c, c[1:] + c[:1]))]
    found = consistency.money_pump(statements)
    assert bool(found) == bool(strict)
    texts = {"statements": list(map(" ".join, statements))}

    def reason(cycle):
        return run_case(preferences.pump, lambda _: cycle, texts, {}, {"cycle": found or []}).reason

    for cycle in [found, *strict, *(cycle[::-1] + cycle[-1:] for cycle in strict)]:
        assert not reason(cycle)
    for cycle in [None] if strict else [[], ["a"], *cycles]:
        assert reason(cycle) in ("missed_cycle", "no_strict_step", "not_a_cycle")


@given(st.floats(0, 1))
def test_the_scientist_is_assessed_through_her_answers_alone(utility):
    parts = {"prizes": ["ice"]}, {"utility": {"ice": utility}}
    assert given_to_worker(preferences.Assess, *parts) == {"prizes": ["ice"]}
    assert run_case(preferences.Assess, lotteries.assess, *parts).status == "passed"
    verdict = run_case(preferences.Assess, lambda *_: {"ice": utility + 0.0011}, *parts)
    assert verdict.reason == "imprecise"


def test_a_repeated_question_is_free_and_a_sixteenth_is_refused():
    answers = []

    def assess(prizes, prefers):
        for n in [*range(15)] * 2 + [16]:
            answers.append(prefers("ice", n / 16))

    verdict = run_case(preferences.Assess, assess, {"prizes": ["ice"]}, {"utility": {"ice": 0.5}})
    assert (len(answers), sum(answers), verdict.reason) == (30, 16, "too_many_questions")


@pytest.mark.parametrize(
    ("names", "action", "reason"),
    [
        ("A", "y", ""),
        ("B", "x", ""),
        ("B", "y", ""),
        ("", "x", "stopped_early"),
        ("C", "x", "not_best_gain"),
        (["Ground"], "x", "no_instrument"),
        ("AA", "x", "measured_twice"),
        ("AC", "x", "wasted"),
        ("A", "x", "not_best"),
    ],
)
def test_a_prospector_may_break_ties_but_must_follow_the_readings(names, action, reason):
    def prospect(network, costs, measure):
        assert all(measure(name) == "secret" for name in names)
        return action

    stages = [
        {"measured": [], "vpi": {"A": 5, "B": 4, "C": 2}, "utilities": {"x": 1, "y": 0}},
        {"measured": ["A"], "vpi": {"B": 1, "C": 0}, "utilities": {"x": 0, "y": 1}},
        {"measured": ["B"], "vpi": {"A": 0, "C": 0}, "utilities": {"x": 1, "y": 1}},
    ]
    site = {
        "network": models.network(Random(0), 0, False, False),
        "costs": {"A": 2, "B": 1, "C": 1},
    }
    parts = site, {"readings": dict.fromkeys("ABC", "secret")}, {"stages": stages}
    assert "secret" not in repr(given_to_worker(prospecting.Prospect, *parts))
    assert run_case(prospecting.Prospect, prospect, *parts).reason == reason


@pytest.mark.parametrize(
    ("actions", "percepts", "reason"),
    [
        ("dig", ["slip"], "left_early"),
        ("dig dig", ["slip"], "not_best"),
        ("dig wait", ["slip", None], ""),
        ("dig wait wait", ["slip", None], "overtime"),
    ],
)
def test_a_shift_must_be_worked_to_its_end_and_no_further(actions, percepts, reason):
    seen = []

    def operate(pomdp, belief, depth, evaluate, act):
        for action in actions.split():
            seen.append(act(action))

    turns = {
        "": {"belief": [1, 0], "values": {"dig": 1, "wait": 0}, "percepts": {"dig": "slip"}},
        "dig": {"belief": [1, 0], "values": {"dig": 0, "wait": 1}, "percepts": {}},
    }
    search = {"pomdp": models.pomdp(Random(0), 2, 2, 3), "belief": [1, 0], "depth": 1}
    verdict = run_case(planning.Operate, operate, search, {"turns": 2, "seed": 0}, {"turns": turns})
    assert (seen, verdict.reason) == (percepts, reason)


def test_the_missions_tables_are_distributions():
    nodes = [node for terrain in rover.TERRAINS for node in rover.site(terrain).chance.values()]
    drill = [*rover.DRILL.transition.values(), *rover.DRILL.sensor.values()]
    for table in [*(node.table for node in nodes), *drill]:
        assert all(sum(row.values()) == pytest.approx(1) for row in table.values())


@pytest.mark.slow
def test_the_prospector_earns_two_thirds_more_than_its_rivals():
    """Exactly, over every site that the mission can draw, as the assignment promises."""
    ours = blind = greedy = 0
    for network in map(rover.site, rover.TERRAINS):
        for p, seen in information.futures(network, tuple(rover.COSTS), {}):
            paid = []

            def measure(name, paid=paid, seen=seen):
                paid.append(rover.COSTS[name])
                return seen[name]

            action = information.prospect(network, rover.COSTS, measure)
            ours += p * (networks.action_utility(network, action, seen) - sum(paid))
        blind += networks.best_action(network, {})[1]
        greedy += library_meu(network, rover.COSTS) - sum(rover.COSTS.values())
    assert ours > 5 / 3 * max(blind, greedy) > 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("folder", "text", "count"),
    [("reference", " earns ", 6), ("student_template", "waiting for your code", 3)],
)
def test_the_mission_flies_as_far_as_the_code_reaches(folder, text, count):
    done = subprocess.run(
        [sys.executable, "-B", ROOT / folder / "decisions/mission.py", "--seed", "1"],
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert done.stdout.count(text) == count
