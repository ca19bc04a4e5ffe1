"""Expected answers, and what common slips would give instead, so that a check can name them."""

from dataclasses import replace
from typing import Any

import chains
import filtering
import hindsight
import networks
import numpy as np

from grader.api import Case, oracle
from test_cases.tracking.arrays import first_difference
from test_cases.tracking.drivers import floats, model_of, moves_of, network_of, transition_of
from worlds.dbn import DBN
from worlds.hunt import Floats, sensor_table
from worlds.maze import Maze, manhattan

from .models import Data


def stored(right: Any, relative: bool = False, timed: bool = False, **slips: Any) -> Data:
    """The values, with each slip's first wrong row. Absolute tolerances need only 8 decimals."""

    def kept(values: Any) -> Floats:
        return floats(values) if relative else floats(values).round(8) + 0.0

    def rows(values: Any) -> Floats:
        return kept(values).reshape(len(values), -1) if timed else np.atleast_2d(kept(values))

    found = {}
    for name, values in slips.items() if len(right) else ():
        at = first_difference(rows(values), rows(right), relative)
        if at is not None and np.isfinite(row := rows(values)[at[0]]).all():
            found[name] = {"row": at[0], "values": row}
    return {"values": kept(right), **({"slips": found} if found else {})}


def normalised(rows: Floats) -> Floats:
    with np.errstate(invalid="ignore"):
        return np.asarray(rows / rows.sum(axis=-1, keepdims=True))


@oracle("predict")
def predict(case: Case) -> Data:
    belief, transition = floats(case.input["belief"]), transition_of(case.input)
    steps = case.input["steps"]
    return stored(
        chains.predict(belief, transition, steps),
        backwards=chains.predict(belief, transition.T, steps),
        one_step_short=chains.predict(belief, transition, max(steps - 1, 0)),
        one_step_over=chains.predict(belief, transition, steps + 1),
    )


@oracle("stationary")
def stationary(case: Case) -> Data:
    transition = transition_of(case.input)
    uniform = np.full(len(transition), 1 / len(transition))
    unsettled = chains.predict(uniform, transition, 1000)
    return stored(chains.stationary(transition), not_settled=unsettled, backwards=uniform)


@oracle("first_order")
def first_order(case: Case) -> Data:
    second = floats(case.input["second"])
    right, n = chains.first_order(second), len(second)
    exchanged = right.reshape(n, n, n, n).transpose(1, 0, 3, 2).reshape(n * n, n * n)
    return stored(right, relative=True, backwards=right.T, pair_order=exchanged)


@oracle("likelihood")
def likelihood(case: Case) -> Data:
    maze, reading = Maze(case.input["maze"]), case.input["reading"]
    sensor = sensor_table(maze)
    right = filtering.reading_likelihood(maze.cells, maze.start, reading, sensor)
    return stored(
        right,
        relative=True,
        own_cell=[sensor[manhattan(maze.start, cell), reading] for cell in maze.cells],
        sensor_transposed=filtering.reading_likelihood(maze.cells, maze.start, reading, sensor.T),
        normalised=normalised(right),
    )


@oracle("observe")
def observe(case: Case) -> Data:
    belief, heard = floats(case.input["belief"]), floats(case.input["likelihood"])
    if (right := filtering.observe(belief, heard)) is None:
        return {"values": None}
    return stored(right, relative=True, ignores_belief=normalised(heard), ignores_evidence=belief)


@oracle("listen")
def listen(case: Case) -> Data:
    maze = Maze(case.input["maze"])
    heard = floats(
        [
            filtering.reading_likelihood(maze.cells, (x, y), reading, sensor_table(maze))
            for (x, y), reading in zip(case.input["route"], case.input["readings"])
        ]
    )
    return stored(normalised(heard.cumprod(axis=0)), timed=True, ignores_belief=normalised(heard))


@oracle("elapse")
def elapse(case: Case) -> Data:
    belief = floats(case.input["belief"])
    right = filtering.elapse(belief, moves_of(case.input))
    return stored(right, relative=True, backwards=transition_of(case.input) @ belief)


@oracle("forward_matrix")
def forward_matrix(case: Case) -> Data:
    transition, heard = transition_of(case.input), floats(case.input["likelihood"])
    return stored(
        filtering.forward_matrix(transition, heard),
        relative=True,
        backwards=filtering.forward_matrix(transition.T, heard),
        evidence_first=transition.T * heard,
    )


@oracle("forward")
@np.errstate(invalid="ignore")
def forward(case: Case) -> Data:
    prior, transition, heard = model_of(case.input)
    right = filtering.forward(prior, transition, heard)
    if not len(right):
        return stored(right)
    unmoved = normalised(prior * heard[0])
    return stored(
        right,
        timed=True,
        backwards=filtering.forward(prior, transition.T, heard),
        no_first_move=[unmoved, *filtering.forward(unmoved, transition, heard[1:])],
        evidence_first=[unmoved @ transition, *right[1:]],
        ignores_belief=normalised(prior @ transition * heard),
    )


@oracle("smooth")
@np.errstate(invalid="ignore")
def smooth(case: Case) -> Data:
    prior, transition, heard = model_of(case.input)
    right = hindsight.smooth(prior, transition, heard)
    if not len(right):
        return stored(right)
    filtered = filtering.forward(prior, transition, heard)

    def backward(matrix: Floats) -> Floats:
        messages = [np.ones(len(prior))]
        for row in heard[:0:-1]:
            messages.append(normalised(matrix @ (row * messages[-1])))
        return floats(messages[::-1])

    return stored(
        right,
        timed=True,
        only_filtered=filtered,
        backward_transposed=normalised(filtered * backward(transition.T)),
        backwards=hindsight.smooth(prior, transition.T, heard),
        reading_twice=normalised(right * heard),
    )


@oracle("path")
def path(case: Case) -> Data:
    prior, transition, heard = model_of(case.input)
    best, first = hindsight.most_likely_path(prior, transition, heard), prior @ transition
    if not best:
        return {"path": best, "first": first, "log_probability": 0}
    factors = [first[best[0]], *transition[best[:-1], best[1:]], *heard[range(len(best)), best]]
    expected = {"path": best, "first": first, "log_probability": np.log(factors).sum()}
    if len(best) > 20:
        return expected

    def starting(weights: Floats) -> list[int]:
        """The best path if the first state had these weights, set through its likelihoods."""
        scale = np.divide(weights, first, out=np.zeros(len(first)), where=first > 0)
        return hindsight.most_likely_path(prior, transition, floats([heard[0] * scale, *heard[1:]]))

    slips = {
        "reversed": best[::-1],
        "best_at_each_step": hindsight.smooth(prior, transition, heard).argmax(axis=1).tolist(),
        "backwards": hindsight.most_likely_path(prior, transition.T, heard),
        "no_first_move": starting(prior),
        "best_start": starting((prior[:, None] * transition).max(axis=0)),
    }
    return {**expected, "slips": {name: p for name, p in slips.items() if p != best}}


@oracle("unroll")
def unroll(case: Case) -> Data:
    network = networks.unroll(network_of(case.input), case.input["steps"])
    nodes = [
        {"name": name, "time": time, "parents": parents, "table": table}
        for (name, time), (parents, table) in network.items()
    ]
    return {"nodes": nodes}


def stale(dbn: DBN) -> DBN:
    """The network as someone reads it who takes every parent from the slice before."""
    nodes = (replace(n, parents=tuple((p, -1) for p, _ in n.parents)) for n in dbn.transition)
    return replace(dbn, transition=tuple(nodes))


def marginals(joint: Floats) -> list[Floats]:
    return [
        networks.sum_product([(joint, list(range(joint.ndim)))], [axis])
        for axis in range(joint.ndim)
    ]


def as_independent(joint: Floats) -> Floats:
    product = np.ones(())
    for marginal in marginals(joint):
        product = np.multiply.outer(product, marginal)
    return product


def rolled(dbn: DBN, evidence: list[dict[str, int]]) -> list[Floats]:
    beliefs = [networks.start_belief(dbn)]
    for seen in evidence:
        beliefs.append(networks.rollup(dbn, beliefs[-1], seen))
    return beliefs


@oracle("rollup")
@np.errstate(invalid="ignore")
def rollup(case: Case) -> Data:
    dbn, evidence = network_of(case.input), case.input["evidence"]
    right = rolled(dbn, evidence)
    return stored(
        right,
        timed=True,
        independent=[as_independent(belief) for belief in right],
        stale_parent=rolled(stale(dbn), evidence),
        ignores_evidence=rolled(dbn, [{} for _ in evidence]),
        one_sensor=rolled(replace(dbn, sensors=dbn.sensors[-1:]), evidence),
    )
