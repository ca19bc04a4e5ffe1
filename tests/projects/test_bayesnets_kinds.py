"""The subtler checks of bayesnets, and its converters of Berkeley's tests on invented files."""

import itertools
import math
import shutil
from random import Random

import networkx as nx
import pytest
import yaml
from networkx.algorithms.approximation import treewidth_min_fill_in

from grader.api import Case
from grader.course.yaml_file import read_yaml
from grader.testing import run_case
from test_cases.bayesnets.kinds import operations, orders, paths, samples, walks
from tests.support import ROOT, grader, reference_module, write_files
from worlds.bayesnet import read_network
from worlds.factor import Factor, read_factor

FOLDER = ROOT / "test_cases/bayesnets"
elimination, factors, gibbs, ordering, sampling = (
    reference_module("bayesnets", name)
    for name in ("elimination", "factors", "gibbs", "ordering", "sampling")
)


def loaded(check, name):
    data = read_yaml(FOLDER / f"{name}.yaml")
    return check.kind(Case(name, data["kind"], FOLDER, data["input"], {}, data["expected"]))


def reason(kind, solution):
    verdict = run_case(type(kind), solution, kind.case.input, expected=kind.case.expected)
    return None if verdict.passed else verdict.reason


def returning(answers):
    """A solution that gives these answers, one for each call."""
    answers = iter(answers)
    return lambda *arguments: next(answers)


def test_a_factor_passes_in_any_order_but_not_transposed():
    kind = loaded(operations.join, "q4/join_other_order")
    expected = read_factor(kind.expected_factor)

    def verdict(variables, table):
        factor = Factor({x: expected.domains[x] for x in variables})
        factor.table = table
        return reason(kind, returning([factor]))

    for shuffled in itertools.permutations(expected.table.items()):
        turned = {key[::-1]: number for key, number in shuffled}
        assert verdict("AB", dict(shuffled)) is None
        assert verdict("BA", turned) is None
        assert verdict("AB", turned) == "value_misplaced"


@pytest.mark.parametrize(
    ("path", "why"),
    [
        ("Chill Soaked Route Bite", None),
        ("Chill Fever Bite", "blocked_by_unobserved_common_effect"),
        ("Chill Route Bite", "no_arrow"),
        ("Chill Soaked Chill Soaked Route Bite", "not_a_path"),
        ("Soaked Route", "wrong_ends"),
    ],
)
def test_a_path_is_judged_on_its_own_merits(path, why):
    kind = loaded(paths.active_path, "q3/path_the_long_way")
    assert reason(kind, returning([path.split(), None])) == why


@pytest.mark.parametrize("seed", range(5))
def test_an_orders_cost_is_the_rows_that_elimination_really_joins(seed):
    given = read_yaml(FOLDER / "q5/enumerated_2.yaml")["input"]
    net, evidence = read_network(given["network"]), given["evidence"]
    order = [x for x in net.variables if x not in evidence and x not in given["query"]]
    Random(seed).shuffle(order)
    left, rows = [factors.restrict(table, evidence) for table in net.tables.values()], []
    for variable in order:
        left = elimination.elimination_step(left, variable)
        rows.append(len(left[-1].table) * len(net.domains[variable]))

    given = {"graph": net.parents, "sizes": {x: len(net.domains[x]) for x in net.variables}}
    given |= {"query": [], "observed": list(evidence)}
    moral = nx.moral_graph(nx.DiGraph(net.parents).reverse())
    moral.remove_nodes_from(evidence)
    links = {x: " ".join(near) for x, near in nx.to_dict_of_lists(moral).items()}
    kind = orders.order.kind(Case("q/case", "order", None, given, {}, {"links": links}))
    assert [kind.step(x, order[:n]).rows for n, x in enumerate(order)] == rows


@pytest.mark.parametrize("name", ["at_the_clinic", "hubs_1", "hubs_3"])
def test_the_greedy_rule_uses_half_the_budget_at_most_with_any_ties(name):
    kind = loaded(orders.order, f"q7/{name}")
    graph, given = kind.graph, kind.case.input
    for seed in range(20):
        graph.variables = Random(seed).sample(graph.variables, len(graph.variables))
        order = ordering.choose_order(graph, given["query"], set(given["observed"]))
        assert 2 * sum(step.rows for step in kind.steps(order)) <= kind.case.expected["budget"]


def test_the_tangle_is_beyond_elimination():
    net = loaded(samples.rejection, "q8/tangled_1").graph
    width, _ = treewidth_min_fill_in(nx.moral_graph(nx.DiGraph(net.parents).reverse()))
    assert width >= 28


def test_the_tangles_stored_chances_are_exact():
    """Its first variables are few enough to eliminate among."""
    kind = loaded(samples.prior, "q8/sprawling_1")
    joint = factors.join([kind.graph.tables[x] for x in kind.graph.variables[:4]])
    for row, p in kind.chances[3].rows():
        assert p == pytest.approx(joint[row], abs=1e-12)


@pytest.mark.parametrize("seed", range(3))
def test_samples_from_the_exact_posterior_are_no_weighted_samples(seed):
    """Even with the right weights: the evidence would then count twice."""
    kind = loaded(samples.weighted, "q9/evidence_below")
    kept = sampling.rejection_samples(kind.graph, kind.evidence, 4000, Random(seed))
    answer = [[x, kind.graph.probability("Cough", x)] for x in kept[: kind.case.input["calls"]]]
    assert reason(kind, returning(answer)) == "wrong_counts"


def walk_of(kind, turns, redraw):
    state, walk = kind.case.input["start"] | kind.evidence, []
    for variable in itertools.islice(turns, kind.case.input["steps"]):
        state = state | {variable: redraw(variable, state)}
        walk.append([variable, state])
    return returning([walk])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_a_walk_may_take_turns_in_any_way_but_must_redraw(seed):
    kind, rng = loaded(walks.walk, "q10/walk_explaining_away"), Random(seed)

    def redraw(variable, state):
        return sampling.pick(gibbs.given_the_rest(kind.graph, variable, state), rng.random())

    def lazily(variable, state):
        return state[variable] if rng.random() < 0.6 else redraw(variable, state)

    both = ["Chill", "Bite"]
    for turns in (both, both[::-1], [*both, "Bite"], rng.choices(both, k=5000)):
        assert reason(kind, walk_of(kind, itertools.cycle(turns), redraw)) is None
    assert reason(kind, walk_of(kind, itertools.repeat("Bite"), redraw)) == "never_redrawn"
    assert reason(kind, walk_of(kind, itertools.cycle(both), lazily)) == "old_value_matters"


def test_a_count_that_chance_cannot_explain_is_rarer_than_one_in_a_million():
    """Of two fair coins, by the exact binomial sum over the counts that the check refuses."""
    kind = loaded(samples.prior, "q8/prior_unrelated")
    n, risk = kind.trials, 0
    for table in kind.chances:
        for p in table.table.values():
            refused = [k for k in range(n + 1) if samples.unlikely_count(k, n, p, kind.tests)]
            risk += sum(math.comb(n, k) * p**k * (1 - p) ** (n - k) for k in refused)
    assert 0 < risk < 1e-6


def table(prefix, variables, conditioned, rows):
    return {
        f"{prefix}unconditionedVariables": variables,
        f"{prefix}conditionedVariables": conditioned,
        f"{prefix}FactorTable": rows.replace("; ", "\n"),
    }


DOMAINS = {"variableDomainsDict": "Power : up down\nKettle : 1.50 off\nTea : yes no"}
POWER = "Power : up = 0.75; Power : down = 0.25"
KETTLE = (
    "Kettle : off, Power : down = 1.0; Kettle : 1.50, Power : up = 0.4; "
    "Power : up, Kettle : off = 0.6; Kettle : 1.50, Power : down = 0.0"
)
BOTH = (
    "Power : up, Kettle : 1.50 = 0.3; Power : up, Kettle : off = 0.45; "
    "Power : down, Kettle : 1.50 = 0.0; Power : down, Kettle : off = 0.25"
)
TEA = (
    "Tea : yes, Kettle : 1.50 = 0.9; Tea : no, Kettle : 1.50 = 0.1; "
    "Tea : yes, Kettle : off = 0.0; Tea : no, Kettle : off = 1.0"
)
OPERATION = {"class": "FactorInputFactorEqualityTest", "factorArgs": "A", **DOMAINS}
OPERATION |= table("A", "Power Kettle", "", BOTH)
JOIN = OPERATION | {"alg": "joinFactors", "factorArgs": "A B"}
JOIN |= table("A", "Kettle", "Power", KETTLE) | table("B", "Power", "", POWER)
JOINED = table("", "Power Kettle", "", BOTH)
QUERY = {
    "class": "BayesNetInputFactorEqualityTest",
    "alg": "inferenceByVariableElimination",
    "variables": "Tea\nKettle\nPower",
    "edges": "Power Kettle\nKettle Tea",
    "queryVariables": "Power",
    "evidenceDict": "Tea : no",
    **DOMAINS,
    **table("Power", "Power", "", POWER),
    **table("Kettle", "Kettle", "Power", KETTLE),
    **table("Tea", "Tea", "Kettle", TEA),
}
POSTERIOR = table(
    "", "Power", "Tea", "Power : down, Tea : no = 0.342465753; Power : up, Tea : no = 0.657534247"
)
INVENTED = {
    "join": (JOIN, JOINED),
    "sum": (
        OPERATION | {"alg": "eliminate", "eliminateVariable": "Power"},
        table("", "Kettle", "", "Kettle : off = 0.7; Kettle : 1.50 = 0.3"),
    ),
    "scale": (
        OPERATION | {"alg": "normalize", "evidenceDict": "Power : up"},
        table("", "Kettle", "Power", KETTLE.split("; ", 1)[1].rsplit("; ", 1)[0]),
    ),
    "query": (QUERY, POSTERIOR | {"callTrackingList": "__import__('sys').exit(9)"}),
    "misstated": (QUERY, table("", "Power", "", POWER)),
    "drawn": (JOIN | {"constructRandomly": "True"}, JOINED),
    "short": (JOIN | {"BFactorTable": "Power : up = 0.75"}, JOINED),
    "code": (JOIN | {"BFactorTable": "Power : up = 3/4\nPower : down = 1/4"}, JOINED),
    "arrows": (QUERY | {"edges": "Power Tea"}, POSTERIOR),
    "unseen": (QUERY | {"evidenceDict": "Tea : cold"}, POSTERIOR),
}


@pytest.mark.slow
def test_berkeleys_tests_become_cases_with_their_own_numbers(tmp_path):
    course = tmp_path / "course"
    ignored = shutil.ignore_patterns("__pycache__", "q[0-9]*", "mistakes*", "diagnoses.json")
    for part in ("worlds", "reference/bayesnets", "test_cases/bayesnets"):
        shutil.copytree(ROOT / part, course / part, ignore=ignored)
    write_files(course, {"course.yaml": "format: 1\ntitle: Trial\n"})
    for name, pair in INVENTED.items():
        for suffix, entries in zip(("test", "solution"), pair):
            text = "".join(f'{key}: """\n{value}\n"""\n' for key, value in entries.items())
            write_files(tmp_path / "old", {f"{name}.{suffix}": text.encode()})

    done = grader("import-berkeley", tmp_path / "old", "-p", "bayesnets", "--jobs", 1, cwd=course)

    cases = {
        (path.parent.name, path.stem.removeprefix("berkeley_old_")): yaml.safe_load(
            path.read_text()
        )
        for path in course.glob("test_cases/*/*/berkeley_*")
    }
    numbers = {name: case["expected"]["factor"]["numbers"] for name, case in cases.items()}
    assert numbers == {
        ("q4", "join"): [0.3, 0.45, 0, 0.25],
        ("q4", "sum"): [0.3, 0.7],
        ("q4", "scale"): [0.4, 0.6],
        ("q6", "query"): [0.657534247, 0.342465753],
        ("q6", "misstated"): [0.75, 0.25],
    }, done.stdout + done.stderr
    assert cases["q6", "query"]["input"]["order"] == ["Kettle"]
    (wrong,) = [line for line in done.stdout.splitlines() if line.startswith("wrong")]
    assert "misstated" in wrong
    assert done.returncode == 1
    for name, why in {
        "drawn": "Berkeley's own code",
        "short": "1 of its 2 rows",
        "code": "should be a number",
        "arrows": "`edges` disagree",
        "unseen": "Tea : cold",
    }.items():
        assert why in done.stdout.partition(f"{name}.test: ")[2].partition("\n")[0]
