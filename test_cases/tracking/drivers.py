"""Calls the student's functions. Each call gets its own arrays, so changing them does no harm."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from copy import copy
from typing import Any

import numpy as np

from grader.worker.api import Run
from worlds.dbn import DBN, pack, read_nodes
from worlds.hunt import Floats, Ints, Moves, as_matrix, sensor_table, wander
from worlds.maze import Maze

Given = Mapping[str, Any]


def floats(values: object) -> Floats:
    return np.array(values, dtype=float)


def moves_of(given: Given) -> Moves:
    if "maze" in given:
        return wander(Maze(given["maze"]))
    return [[(j, float(p)) for j, p in enumerate(row) if p] for row in given["transition"]]


def transition_of(given: Given) -> Floats:
    return as_matrix(moves_of(given))


def model_of(given: Given) -> tuple[Floats, Floats, Floats]:
    """The prior (uniform unless given), the transition matrix and the likelihoods."""
    transition = transition_of(given)
    n = len(transition)
    prior = floats(given.get("prior", [1 / n] * n))
    if "likelihoods" in given:
        return prior, transition, floats(given["likelihoods"]).reshape(-1, n)
    return prior, transition, floats(given["sensor"]).T[[int(digit) for digit in given["readings"]]]


def network_of(given: Given) -> DBN:
    sensors = read_nodes(given.get("sensors", []))
    if "maze" in given:
        return pack(Maze(given["maze"]), sensors)
    return DBN(read_nodes(given["start"]), read_nodes(given["transition"]), sensors)


def particles_of(given: Given, key: str = "particles") -> Ints:
    """A crowd is written as a few particles and a number of `copies`."""
    return np.repeat(np.array(given[key]), given.get("copies", 1), axis=0)


def as_numbers(value: object, shape: tuple[int, ...]) -> Floats | None:
    """A copy of the value, if it is numbers in that shape."""
    try:
        array = np.array(value)
    except ValueError:  # rows of different lengths
        return None
    return array.astype(float) if array.dtype.kind in "biuf" and array.shape == shape else None


def arguments_of(given: Given) -> list[Any]:
    """Whichever of these a function takes, it takes them in this order."""
    arguments: list[Any] = [network_of(given)] if given["joint"] else []
    if "particles" in given:
        arguments.append(particles_of(given))
    if "weights" in given:
        arguments.append(floats(particles_of(given, "weights")))
    arguments += [floats(given[key]) for key in ("belief", "second") if key in given]
    if given.keys() & {"maze", "transition"} and not given["joint"]:
        arguments.append(transition_of(given))
    if "likelihood" in given:
        arguments.append(floats(given["likelihood"]))
    return arguments + [given[x] for x in ("steps", "states", "count", "evidence") if x in given]


def call(run: Run, given: Given) -> object:
    return run.load(given["function"])(*arguments_of(given))


def with_model(run: Run, given: Given) -> object:
    return run.load(given["function"])(*model_of(given))


def stationary(run: Run, given: Given) -> object:
    answer = run.load("chains.stationary")(transition_of(given))
    # numpy's eig gives complex arrays, even where the eigenvector that matters is real.
    if isinstance(answer, np.ndarray):
        return np.real_if_close(answer, tol=1e-9)
    if isinstance(answer, list | tuple):
        return [np.real_if_close(p, tol=1e-9) if isinstance(p, complex) else p for p in answer]
    return answer


def likelihood(run: Run, given: Given) -> object:
    maze = Maze(given["maze"])
    function = run.load("filtering.reading_likelihood")
    return function(maze.cells, maze.start, given["reading"], sensor_table(maze))


def listen(run: Run, given: Given) -> object:
    maze = Maze(given["maze"])
    hear, update = run.load("filtering.reading_likelihood"), run.load("filtering.observe")
    n = len(maze.cells)
    beliefs = [np.full(n, 1 / n)]
    for cell, reading in zip(given["route"], given["readings"]):
        heard = hear(maze.cells, tuple(cell), reading, sensor_table(maze))
        answer = update(beliefs[-1].copy(), floats(heard))
        if (belief := as_numbers(answer, (n,))) is None:
            return [*beliefs[1:], answer]
        beliefs.append(belief)
    return beliefs[1:]


def elapse(run: Run, given: Given) -> object:
    return run.load("filtering.elapse")(floats(given["belief"]), moves_of(given))


def hunt(run: Run, given: Given) -> object:
    make = run.load("hunter.Hunter")
    if given["earlier_maze"]:
        other = Maze(given["earlier_maze"])
        make(other).act(other.start, [np.eye(len(other.cells))[-1]])
    hunter = make(Maze(given["maze"]))
    view = run.ask("look")
    while view is not None:
        position, beliefs = view
        view = run.ask("go", hunter.act(tuple(position), list(floats(beliefs))))
    return None


def sample(run: Run, given: Given) -> object:
    """The results of `repeats` calls from the same particles, with one generator throughout."""
    function, rng = run.load(given["function"]), np.random.default_rng(run.seed)
    arguments, results = arguments_of(given), []
    for _ in range(given["repeats"]):
        fresh = [network_of(given) if isinstance(x, DBN) else copy(x) for x in arguments]
        result = function(*fresh, rng)
        results.append(result.copy() if isinstance(result, list | np.ndarray) else result)
    try:
        stacked = np.array(results)  # one array crosses to the judge much faster than many
    except ValueError:
        return results
    return stacked if stacked.dtype.kind in "biuf" else results


def clouds(first: Ints, inputs: Any, advance: Callable[[Ints, Any], object]) -> object:
    """The particles after each step, as far as the first that cannot be handed on."""
    found = [first]
    for item in inputs:
        answer = advance(found[-1].copy(), item)
        cloud = as_numbers(answer, first.shape)
        if cloud is None or not np.isfinite(cloud).all() or (cloud % 1).any():
            return [*found[1:], answer]
        found.append(cloud.astype(np.int64))
    return found[1:]


def spread(states: int, copies: int, chasers: int) -> Ints:
    """Equally many particles on every combination of states: a row each, a column per chaser."""
    return np.repeat(np.array(list(np.ndindex(*[states] * chasers))), copies, axis=0)


def trail(run: Run, given: Given) -> object:
    function, rng = run.load("particles.step"), np.random.default_rng(run.seed)
    _, transition, likelihoods = model_of(given)
    first = spread(len(transition), given["copies"], 1)[:, 0]
    return clouds(first, likelihoods, lambda now, row: function(now, transition.copy(), row, rng))


def rollup(run: Run, given: Given) -> object:
    shape = network_of(given).shape
    answer = run.load("networks.start_belief")(network_of(given))
    beliefs: list[object] = []
    for evidence in given["evidence"]:
        if (belief := as_numbers(answer, shape)) is None:
            break
        beliefs.append(belief.copy())
        answer = run.load("networks.rollup")(network_of(given), belief, dict(evidence))
    return [*beliefs, answer]


def joint_trail(run: Run, given: Given) -> object:
    function, rng = run.load("joint.step"), np.random.default_rng(run.seed)
    first = spread(network_of(given).shape[0], given["copies"], 2)
    return clouds(
        first,
        given["evidence"],
        lambda now, seen: function(network_of(given), now, dict(seen), rng),
    )
