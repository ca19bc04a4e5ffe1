"""Cases for the particle filters. The oracles give exact chances, so any draw is fair."""

from random import Random

import numpy as np

from grader.api import generator
from worlds.dbn import pack

from .models import Data, evidence, heard_from, network, pick, pursuit, random_maze, table

CROWD = 1200
CALLS = 250


def likelihood(rng: Random, n: int) -> list[float]:
    return rng.sample([0.02, 0.05, 0.1, 0.3, 0.6, 0.9], n)


@generator("q7", public=0, hidden=1)
def crowd_moves(rng: Random, size: float) -> Data:
    given = {"particles": rng.sample(range(4), 2), "copies": CROWD // 2}
    return {"kind": "move", "input": {**given, "transition": table(rng, 4, 4, zeros=True)}}


@generator("q7", public=0, hidden=1)
def few_resampled(rng: Random, size: float) -> Data:
    given = {"particles": rng.sample(range(6), 3), "weights": likelihood(rng, 3)}
    return {"kind": "resample", "input": {**given, "repeats": CALLS}}


@generator("q7", public=1, hidden=1)
def pair_steps(rng: Random, size: float) -> Data:
    given = {"particles": rng.sample(range(4), 2), "transition": table(rng, 4, 4)}
    return {"kind": "step", "input": {**given, "likelihood": likelihood(rng, 4), "repeats": CALLS}}


@generator("q7", public=1, hidden=1)
def crowd_steps(rng: Random, size: float) -> Data:
    order = rng.sample(range(5), 5)
    transition = np.zeros((5, 5))
    transition[order, np.roll(order, 1)] = 1
    given = {"particles": rng.choices(range(5), k=6), "copies": CROWD // 6}
    return {
        "kind": "step",
        "about": "Every move is certain here, so only the resampling is random.",
        "input": {**given, "transition": transition, "likelihood": likelihood(rng, 5)},
    }


@generator("q7", public=0, hidden=2)
def weights(rng: Random, size: float) -> Data:
    given = {"particles": rng.choices(range(5), k=8), "likelihood": likelihood(rng, 5)}
    return {"kind": "weigh", "input": given}


@generator("q7", public=0, hidden=2)
def shares(rng: Random, size: float) -> Data:
    given = {"particles": rng.choices(range(5), k=rng.randint(7, 12)), "states": rng.randint(5, 7)}
    return {"kind": "estimate", "input": given}


@generator("q7", public=1, hidden=0)
def follow(rng: Random, size: float) -> Data:
    case = pursuit(rng, random_maze(rng, 4, 3, 3), 12, least=0.001)
    case["input"]["copies"] = 4
    about = "Your step function follows a chaser through a maze."
    return {"kind": "trail", "about": about, **case}


def particles(rng: Random, given: Data, count: int) -> list[list[int]]:
    sizes = [np.shape(node["table"])[-1] for node in given["start"]]
    return [[rng.randrange(values) for values in sizes] for _ in range(count)]


@generator("q9", public=0, hidden=1)
def scattered(rng: Random, size: float) -> Data:
    return {"kind": "scatter", "input": {**network(rng, 3, 2), "count": CROWD}}


@generator("q9", public=1, hidden=1)
def crowd_advances(rng: Random, size: float) -> Data:
    given = network(rng, 3)
    crowd = {"particles": particles(rng, given, 2), "copies": CROWD // 2}
    return {"kind": "joint_move", "input": {**given, **crowd}}


@generator("q9", public=0, hidden=2)
def joint_weights(rng: Random, size: float) -> Data:
    given = network(rng, 3)
    seen = {"particles": particles(rng, given, 6), "evidence": evidence(rng)}
    return {"kind": "joint_weigh", "input": {**given, **seen}}


@generator("q9", public=0, hidden=1)
def pair_advances(rng: Random, size: float) -> Data:
    given = network(rng, 2, 2)
    seen = {"particles": particles(rng, given, 2), "evidence": evidence(rng)}
    return {"kind": "joint_step", "input": {**given, **seen, "repeats": 150}}


@generator("q9", public=0, hidden=1)
def crowd_resampled(rng: Random, size: float) -> Data:
    given = network(rng, 2)
    for node in given["transition"]:
        *rows, values = np.shape(node["table"])
        choices = [rng.randrange(values) for _ in range(int(np.prod(rows)))]
        node["table"] = np.eye(values)[choices].reshape(*rows, values)
    seen = {"particles": particles(rng, given, 6), "copies": CROWD // 6, "evidence": evidence(rng)}
    return {"kind": "joint_step", "input": {**given, **seen}}


@generator("q9", public=1, hidden=0)
def follow_the_pack(rng: Random, size: float) -> Data:
    maze = random_maze(rng, 3, 3, 2)
    posts = {"leader": (1, 1), "follower": (5, 1)}
    heard = {name: heard_from(maze, post) for name, post in posts.items()}
    sensors = [
        {"name": f"{name}_reading", "parents": [(name, 0)], "table": 0.986 * rows + 0.001}
        for name, rows in heard.items()
    ]
    lead, follow = (node.table for node in pack(maze, ()).transition)
    leader, follower = rng.sample(range(len(maze.cells)), 2)
    seen, cells = [], []
    for _ in range(8):
        leader = pick(rng, lead[leader])
        follower = pick(rng, follow[follower, leader])
        now = {"leader": leader, "follower": follower}
        seen.append({f"{name}_reading": pick(rng, heard[name][now[name]]) for name in now})
        cells.append((maze.cells[leader], maze.cells[follower]))
    return {
        "kind": "joint_trail",
        "about": "Your step function follows a leader and its follower.",
        "input": {"maze": f"{maze}\n", "copies": 1, "sensors": sensors, "evidence": seen},
        "world": {"chasers": list(zip(*cells))},
    }
