"""The tracking references against hmmlearn and scipy, the worlds, and the checks themselves."""

import itertools
import math
import re
from pathlib import Path

import numpy as np
import pytest
from hmmlearn.hmm import CategoricalHMM
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.linalg import null_space
from scipy.stats import binom

from grader.api import Case, Wrong
from grader.testing import run_case
from test_cases.tracking.kinds import beliefs, hunts, paths, samples, trails, unrolling
from tests.support import reference_module
from worlds.dbn import DBN, Node, pack
from worlds.hunt import as_matrix, sensor_table, wander
from worlds.maze import Maze

chains, filtering, hindsight, particles, networks, joint = (
    reference_module("tracking", name)
    for name in ("chains", "filtering", "hindsight", "particles", "networks", "joint")
)
FORK = "%%%%%\n%% %%\n%P  %\n%%%%%"
HOUSE = {"transition": [[0.9, 0.1], [0.4, 0.6]], "likelihoods": [[0.2, 0.8], [0.9, 0.3]]}


def table(rng, *shape):
    return rng.dirichlet(np.ones(shape[-1]), size=shape[:-1])


def library_model(prior, transition, sensor):
    model = CategoricalHMM(len(prior), n_features=sensor.shape[1])
    # hmmlearn starts at the first reading, a step after our prior.
    model.startprob_, model.transmat_, model.emissionprob_ = prior @ transition, transition, sensor
    return model


@pytest.mark.parametrize("steps", [1, 2, 9, 1500])
@pytest.mark.parametrize("seed", range(6))
def test_inference_agrees_with_hmmlearn(seed, steps):
    rng, n = np.random.default_rng(seed), 2 + seed
    prior, transition, sensor = table(rng, n), table(rng, n, n), table(rng, n, 4)
    readings = rng.integers(4, size=(steps, 1))
    model = library_model(prior, transition, sensor)
    ours = prior, transition, sensor.T[readings[:, 0]]

    assert np.allclose(hindsight.smooth(*ours), model.predict_proba(readings))
    filtered = filtering.forward(*ours)
    for t in {0, steps // 2, steps - 1}:
        assert np.allclose(filtered[t], model.predict_proba(readings[: t + 1])[-1])
    path = hindsight.most_likely_path(*ours)
    factors = [model.startprob_[path[0]], *transition[path[:-1], path[1:]]]
    log = np.log(factors).sum() + np.log(sensor[path, readings[:, 0]]).sum()
    assert log == pytest.approx(model.decode(readings)[0], abs=1e-8)

    first, heard = model.predict_proba(readings[:1])[0], ours[2][0]
    moved = filtering.elapse(prior, [list(enumerate(row)) for row in transition])
    assert np.allclose(filtering.observe(moved, heard), first)
    product = filtering.forward_matrix(transition, heard) @ prior
    assert np.allclose(product, first * math.exp(model.score(readings[:1])))


@pytest.mark.parametrize("seed", range(6))
def test_chains_agree_with_scipy_and_enumeration(seed):
    rng, n = np.random.default_rng(seed), 2 + seed
    transition, second = table(rng, n, n), table(rng, n, n, n)
    fixed = null_space(transition.T - np.eye(n), rcond=1e-10)[:, 0]
    assert np.allclose(chains.stationary(transition), fixed / fixed.sum())
    assert np.allclose(chains.predict(table(rng, n), transition, 500), fixed / fixed.sum())
    pairs = table(rng, n * n)
    later = chains.predict(pairs, chains.first_order(second), 2).reshape(n, n)
    assert np.allclose(later, np.einsum("ab,abc,bcd->cd", pairs.reshape(n, n), second, second))


def random_network(rng):
    return DBN(
        (Node("a", (), table(rng, 2)), Node("b", (("a", 0),), table(rng, 2, 3))),
        (
            Node("a", (("b", -1), ("a", -1)), table(rng, 3, 2, 2)),
            Node("b", (("a", 0), ("b", -1)), table(rng, 2, 3, 3)),
        ),
        (Node("e", (("b", 0), ("a", 0)), table(rng, 3, 2, 2)),),
    )


@pytest.mark.parametrize("seed", range(4))
def test_networks_agree_with_hmmlearn_on_the_flattened_state(seed):
    rng = np.random.default_rng(seed)
    dbn, readings = random_network(rng), rng.integers(2, size=2).tolist()
    a0, b0, a1, b1, e = (node.table for node in dbn.start + dbn.transition + dbn.sensors)
    model = library_model(
        (a0[:, None] * b0).ravel(),
        np.einsum("bax,xby->abxy", a1, b1).reshape(6, 6),
        e.transpose(1, 0, 2).reshape(6, 2),
    )
    wanted = model.predict_proba(np.array(readings)[:, None])[-1].reshape(2, 3)

    belief, cloud = networks.start_belief(dbn), joint.scatter(dbn, 200_000, rng)
    for reading in readings:
        belief = networks.rollup(dbn, belief, {"e": reading})
        cloud = joint.step(dbn, cloud, {"e": reading}, rng)
    assert np.allclose(belief, wanted)
    assert np.allclose(particles.estimate(cloud @ [3, 1], 6), wanted.ravel(), atol=0.01)

    unrolled, total = networks.unroll(dbn, 2), np.zeros((2, 3))
    for values in np.ndindex(dbn.shape * 3):
        value = dict(zip([(name, t) for t in range(3) for name in "ab"], values))
        value |= {("e", t): reading for t, reading in enumerate(readings, 1)}
        total[values[-2:]] += math.prod(
            chances[tuple(value[v] for v in [*parents, variable])]
            for variable, (parents, chances) in unrolled.items()
        )
    assert np.allclose(total / total.sum(), wanted)


@pytest.mark.parametrize("seed", range(4))
def test_particles_approach_hmmlearn(seed):
    rng = np.random.default_rng(seed)
    prior, transition, sensor = table(rng, 4), table(rng, 4, 4), table(rng, 4, 3)
    readings, cloud = rng.integers(3, size=(5, 1)), rng.choice(4, 20_000, p=prior)
    for (reading,) in readings:
        cloud = particles.step(cloud, transition, sensor[:, reading], rng)
    wanted = library_model(prior, transition, sensor).predict_proba(readings)[-1]
    assert np.allclose(particles.estimate(cloud, 4), wanted, atol=0.02)


@settings(max_examples=30)
@given(st.text("% ", min_size=11, max_size=11))
def test_world_models_are_distributions_in_any_maze(symbols):
    maze = Maze("\n".join(f"%{row}%" for row in ("P" + symbols[:3], symbols[3:7], symbols[7:])))
    transition = as_matrix(wander(maze))
    for chances in (transition, sensor_table(maze), pack(maze, ()).transition[1].table):
        assert np.allclose(chances.sum(axis=-1), 1)
    for (i, here), (j, there) in itertools.product(enumerate(maze.cells), repeat=2):
        assert (transition[i, j] > 0) == (there in (here, *dict(maze.moves(here)).values()))


@pytest.mark.parametrize("container", [np.array, list])
def test_a_complex_eigenvector_counts_only_if_it_is_real(container):
    def verdict(vector):
        chain, expected = {"transition": HOUSE["transition"]}, {"values": [0.8, 0.2]}
        answer = container(np.array(vector))
        return run_case(beliefs.stationary, lambda transition: answer, chain, expected=expected)

    assert verdict([0.8 + 1e-17j, 0.2]).passed
    assert verdict([0.8 + 0.1j, 0.2]).reason == "wrong_shape"


def kind(check, given, expected=None, world=None):
    """The judge's side alone, for what no solution could make an honest driver send."""
    return check.kind(Case("q/case", "kind", Path(), given, world or {}, expected))


@pytest.mark.parametrize("chance", [0.001, 0.05, 0.3, 0.5, 0.97])
@pytest.mark.parametrize("count", [1, 150, 1200])
def test_a_right_sampler_fails_less_than_once_in_a_million(count, chance):
    chances = [chance, 1 - chance]
    check = kind(samples.move, {}, {"chances": chances, "independent": count})
    rejected = [
        k
        for k in range(count + 1)
        if check.misfit(np.array([k, count - k]) / count, chances) is not None
    ]
    assert binom.pmf(rejected, count, chance).sum() < 1e-6
    assert rejected or count == 1


def test_a_hunter_is_shown_beliefs_and_never_positions():
    views = []
    for path in ("c", "d"):
        world = {"turns": 2, "chasers": [{"path": path, "beliefs": "cd ccd"}]}
        game = kind(hunts.Hunt, {"maze": FORK}, world=world)
        views.append(repr((game.given(), game.look(), game.go("east"))))
    assert views[0] == views[1]


def test_a_hunt_is_scored_on_the_moves_made_in_time():
    chasers = [{"path": "ba", "beliefs": "b"}, {"path": "cb", "beliefs": "c"}]
    world = {"turns": 1, "chasers": [*chasers, {"path": "d", "beliefs": "d"}]}
    game = kind(hunts.Hunt, {"maze": FORK}, world=world)
    assert game.check({"caught": 3}) == 0
    assert game.go("east") is None  # catches one by walking into it, and one walks into the hunter
    assert game.go("east") is None
    assert game.check(None) == pytest.approx(2 / 3)


def test_a_teleported_particle_is_caught():
    def verdict(*clouds):
        given, steps = {"maze": FORK, "copies": 1, "likelihoods": [[1] * 4] * 2}, iter(clouds)
        return run_case(trails.trail, lambda *_: next(steps), given, expected={"exact": [[[], []]]})

    assert verdict([0, 0, 0, 0], [0, 1, 1, 0]).passed
    assert "step 2 a particle is at (3, 1)" in verdict([0, 0, 0, 0], [0, 1, 3, 0]).message


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ([[0.25, 0.75]] * 119 + [[0, 0]], "underflow"),
        ([[0.25, 0.75]] * 119 + [[math.nan] * 2], "underflow"),
        ([[0.25, 0.75]] * 119 + [[1, 3]], "not_normalised"),
        ([[0.25, 0.75]] * 119 + [[0.75, 0.25]], "backwards"),
    ],
)
def test_a_failure_names_the_step_the_state_and_the_cause(answer, reason):
    slips = {"backwards": {"row": 119, "values": [0.75, 0.25]}}
    expected = {"values": [[0.25, 0.75]] * 120, "slips": slips}
    given = {**HOUSE, "likelihoods": HOUSE["likelihoods"] * 60}
    verdict = run_case(beliefs.forward, lambda *_: answer, given, expected=expected)
    assert re.search("at step 120, .* state 0 is .*, but should be 0.25", verdict.message)
    assert verdict.reason == reason


JUNK = st.recursive(
    st.none() | st.floats() | st.integers() | st.just(10**400) | st.text(max_size=2),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.integers(), inner, max_size=2),
    max_leaves=6,
) | st.sampled_from([np.array(1.0), np.zeros((2, 0)), np.full((2, 2), np.inf), np.zeros((0, 2))])


@pytest.mark.slow
@given(JUNK)
def test_junk_is_wrong_and_never_a_crash(answer):
    crowd = {"particles": [7], "copies": 2, "repeats": 2}
    node = {"name": "a", "time": 0, "parents": [], "table": [1]}
    for check in (
        kind(beliefs.forward, HOUSE, {"values": [[0.317, 0.683], [0.791, 0.209]]}),
        kind(
            beliefs.observe,
            {"belief": [0.5, 0.5], "likelihood": [0.317, 0.683]},
            {"values": [0.317, 0.683]},
        ),
        kind(
            paths.path,
            {**HOUSE, "likelihoods": [[0.5, 0.5]] * 4},
            {"path": [0] * 4, "first": [0.65, 0.35], "log_probability": -3.5},
        ),
        kind(samples.move, crowd, {"chances": [0] * 7 + [1], "independent": 2}),
        kind(trails.trail, {"maze": FORK, "copies": 1, "likelihoods": []}, {"exact": [[[]]]}),
        kind(unrolling.unroll, {"steps": 0}, {"nodes": [node]}),
    ):
        with pytest.raises(Wrong):
            check.check(answer)
