"""Random mazes, chains and networks, and what a chaser does in them."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from worlds.hunt import Floats, as_matrix, sensor_table, wander
from worlds.maze import Cell, Maze, manhattan

Data = dict[str, Any]


def pick(rng: Random, chances: Sequence[float] | Floats) -> int:
    return rng.choices(range(len(chances)), np.asarray(chances).tolist())[0]


def distribution(rng: Random, n: int, zeros: bool = False) -> list[float]:
    """Uneven probabilities in fiftieths, which are exact in a case file."""
    possible = rng.sample(range(n), rng.randint(min(2, n), n) if zeros else n)
    pull = [rng.random() ** 2 + 0.02 for _ in possible]
    tokens = possible + rng.choices(possible, pull, k=50 - len(possible))
    return [tokens.count(i) / 50 for i in range(n)]


def table(rng: Random, *shape: int, zeros: bool = False) -> Any:
    if len(shape) == 1:
        return distribution(rng, shape[0], zeros)
    return [table(rng, *shape[1:], zeros=zeros) for _ in range(shape[0])]


def random_maze(rng: Random, across: int, up: int, loops: int) -> Maze:
    """A lattice of junctions, joined by a random tree of passages and `loops` more."""
    width, height = 2 * across + 1, 2 * up + 1
    floor, trail = {(1, 1)}, [(1, 1)]
    while trail:
        x, y = trail[-1]
        onward = [
            (a, b)
            for a, b in ((x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2))
            if 0 < a < width and 0 < b < height and (a, b) not in floor
        ]
        if onward:
            a, b = rng.choice(onward)
            floor |= {(a, b), ((x + a) // 2, (y + b) // 2)}
            trail.append((a, b))
        else:
            trail.pop()
    inside = [(x, y) for x in range(1, width - 1) for y in range(1, height - 1)]
    floor |= set(rng.sample([c for c in inside if sum(c) % 2 and c not in floor], loops))
    symbols = {**dict.fromkeys(floor, " "), rng.choice(sorted(floor)): "P"}
    rows = ("".join(symbols.get((x, y), "%") for x in range(width)) for y in range(height))
    return Maze("\n".join(rows))


def walk(rng: Random, transition: Floats, state: int, steps: int) -> list[int]:
    """The states at times 1 to `steps`."""
    return [state := pick(rng, transition[state]) for _ in range(steps)]


def patrol(rng: Random, maze: Maze, steps: int) -> list[Cell]:
    """A route for the forager that turns back only in a dead end."""
    route = [maze.start]
    while len(route) < steps:
        exits = [cell for _, cell in maze.moves(route[-1])]
        route.append(rng.choice([cell for cell in exits if cell not in route[-2:]] or exits))
    return route


def heard_from(maze: Maze, post: Cell) -> Floats:
    """P(reading | state) for a sensor at `post`: a row for each state."""
    return sensor_table(maze)[[manhattan(post, cell) for cell in maze.cells]]


def pursuit(rng: Random, maze: Maze, steps: int, least: float = 0) -> Data:
    """A patrolling forager listens to a wandering chaser. No likelihood is below `least`."""
    route = patrol(rng, maze, steps)
    states = walk(rng, as_matrix(wander(maze)), rng.randrange(len(maze.cells)), steps)
    likelihoods = []
    for cell, state in zip(route, states):
        sensor = heard_from(maze, cell)
        likelihoods.append(np.maximum(sensor[:, pick(rng, sensor[state])], least))
    return {
        "input": {"maze": f"{maze}\n", "likelihoods": likelihoods},
        "world": {"route": route, "chasers": [[maze.cells[state] for state in states]]},
    }


def hidden_markov(rng: Random, n: int, steps: int) -> Data:
    """A model, and readings that came from it."""
    prior, transition = table(rng, n, zeros=True), table(rng, n, n, zeros=True)
    sensor = table(rng, n, 3, zeros=True)
    states = walk(rng, np.array(transition), pick(rng, prior), steps)
    readings = "".join(str(pick(rng, sensor[state])) for state in states)
    return {"prior": prior, "transition": transition, "sensor": sensor, "readings": readings}


def network(rng: Random, variables: int, most_values: int = 3) -> Data:
    """A network with arcs within and between slices, whose names are in no special order."""
    names = rng.sample(["cell", "mood", "pace", "hunger", "heading"], variables)
    sizes = {name: rng.randint(2, most_values) for name in names}

    def node(name: str, parents: list[tuple[str, int]], values: int) -> Data:
        rng.shuffle(parents)
        chances = table(rng, *(sizes[parent] for parent, _ in parents), values)
        return {"name": name, "parents": parents, "table": chances}

    start, transition = [], []
    for i, name in enumerate(names):
        earlier = [(rng.choice(names[:i]), 0)] if i else []
        start.append(node(name, list(earlier), sizes[name]))
        past = [name] if i else [name, names[-1]][:variables]
        transition.append(node(name, [(other, -1) for other in past] + earlier, sizes[name]))
    sensors = [
        node(name, [(parent, 0) for parent in rng.sample(names, min(count, variables))], 3)
        for name, count in (("echo", 2), ("scent", 1))
    ]
    return {"start": start, "transition": transition, "sensors": sensors}


def evidence(rng: Random, silence: float = 0) -> dict[str, int]:
    """Readings for `network`, in which every reading is possible. A 0 is left to the corners."""
    return {name: rng.randint(1, 2) for name in ("scent", "echo") if rng.random() >= silence}
