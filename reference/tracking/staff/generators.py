"""Cases for the questions that have exact answers."""

from random import Random

import numpy as np

from grader.api import generator
from worlds.maze import Maze

from .models import (
    Data,
    evidence,
    heard_from,
    hidden_markov,
    network,
    patrol,
    pick,
    pursuit,
    random_maze,
    table,
)


def states(size: float) -> int:
    return 3 + round(4 * size)


def small_maze(rng: Random, size: float) -> Maze:
    return random_maze(rng, 3 + round(size), 2 + round(size), 2)


@generator("q1", public=0, hidden=2)
def prediction(rng: Random, size: float) -> Data:
    n = states(size)
    given = {"belief": table(rng, n, zeros=True), "transition": table(rng, n, n, zeros=True)}
    return {"kind": "predict", "input": {**given, "steps": rng.randint(2, 4)}}


@generator("q1", public=0, hidden=2)
def long_run(rng: Random, size: float) -> Data:
    return {"kind": "stationary", "input": {"transition": table(rng, *[states(size)] * 2)}}


@generator("q1", public=0, hidden=2)
def momentum(rng: Random, size: float) -> Data:
    return {"kind": "first_order", "input": {"second": table(rng, *[3 + round(size)] * 3)}}


@generator("q2", public=0, hidden=2)
def ring(rng: Random, size: float) -> Data:
    given = {"maze": f"{small_maze(rng, size)}\n", "reading": rng.randint(1, 3)}
    return {"kind": "likelihood", "input": given}


@generator("q2", public=0, hidden=2)
def update(rng: Random, size: float) -> Data:
    n = states(size)
    likelihood = [rng.randint(1, 20) / 20 for _ in range(n)]
    given = {"belief": table(rng, n, zeros=True), "likelihood": likelihood}
    return {"kind": "observe", "input": given}


@generator("q2", public=1, hidden=2)
def sleeper(rng: Random, size: float) -> Data | None:
    maze = random_maze(rng, 4, 3, 3)
    route, state = patrol(rng, maze, 8), rng.randrange(len(maze.cells))
    if maze.cells[state] in route:
        return None
    readings = [pick(rng, heard_from(maze, cell)[state]) for cell in route]
    return {
        "kind": "listen",
        "about": "A chaser sleeps while the forager walks and listens. observe gets each result "
        "of reading_likelihood.",
        "input": {"maze": f"{maze}\n", "route": route, "readings": readings},
        "world": {"chasers": [[maze.cells[state]] * len(route)]},
    }


@generator("q3", public=0, hidden=2)
def drift(rng: Random, size: float) -> Data:
    maze = small_maze(rng, size)
    given = {"maze": f"{maze}\n", "belief": table(rng, len(maze.cells), zeros=True)}
    return {"kind": "elapse", "input": given}


@generator("q3", public=0, hidden=2)
def one_matrix(rng: Random, size: float) -> Data:
    n = states(size)
    likelihood = [rng.randint(0, 20) / 20 for _ in range(n)]
    given = {"transition": table(rng, n, n, zeros=True), "likelihood": likelihood}
    return {"kind": "forward_matrix", "input": given}


@generator("q3", public=1, hidden=4)
@generator("q5", public=1, hidden=4)
@generator("q6", public=1, hidden=4)
def readings(rng: Random, size: float) -> Data:
    return {"input": hidden_markov(rng, states(size), 4 + round(8 * size))}


@generator("q3", public=1, hidden=1)
@generator("q5", public=1, hidden=1)
@generator("q6", public=1, hidden=1)
def follow(rng: Random, size: float) -> Data:
    about = "The forager patrols and listens to a wandering chaser."
    return {"about": about, **pursuit(rng, random_maze(rng, 4, 3, 3), 14)}


@generator("q3", public=0, hidden=1)
@generator("q5", public=0, hidden=1)
@generator("q6", public=0, hidden=1)
def faint(rng: Random, size: float) -> Data:
    given = hidden_markov(rng, 3, 120)
    given["sensor"] = np.array(given["sensor"]) / 1000
    about = (
        "The sensor has thousands of other readings, so each of these 120 is improbable. "
        "Their product is below the smallest float."
    )
    return {"about": about, "corner": True, "input": given}


@generator("q8", public=0, hidden=2)
def slices(rng: Random, size: float) -> Data:
    given = {**network(rng, 2 + round(size)), "steps": rng.randint(2, 3)}
    return {"kind": "unroll", "input": given}


@generator("q8", public=1, hidden=4)
def rolled_up(rng: Random, size: float) -> Data:
    seen = [evidence(rng), *(evidence(rng, silence=0.3) for _ in range(3))]
    return {"kind": "rollup", "input": {**network(rng, 2 + round(1.4 * size)), "evidence": seen}}
