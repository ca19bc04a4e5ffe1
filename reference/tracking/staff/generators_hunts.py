"""Games for q4, with each chaser's path and the beliefs of an exact filter about it."""

from random import Random

import numpy as np
from filtering import forward

from grader.api import generator
from test_cases.tracking.kinds.hunts import LETTERS
from worlds.hunt import as_matrix, wander

from .models import Data, heard_from, pick, random_maze, walk

TURNS = 32
CHASERS = 8
HEAD_START = 8  # readings taken before the hunter sets out
TENTHS = (np.arange(10) + 0.5) / 10


@generator("q4", public=24, hidden=48)
def game(rng: Random, size: float) -> Data:
    maze = random_maze(rng, 6, 4, 8)
    n, transition = len(maze.cells), as_matrix(wander(maze))
    posts = [heard_from(maze, (1, 1)), heard_from(maze, (maze.width - 2, 1))]
    chasers: list[Data] = []
    while len(chasers) < CHASERS:
        states = walk(rng, transition, rng.randrange(n), HEAD_START + TURNS + 1)
        if maze.cells[states[HEAD_START]] == maze.start:
            continue
        likelihoods = [posts[t % 2][:, pick(rng, posts[t % 2][x])] for t, x in enumerate(states)]
        beliefs = forward(np.full(n, 1 / n), transition, np.array(likelihoods))
        words = [
            "".join(LETTERS[i] for i in np.searchsorted(belief.cumsum().round(9), TENTHS))
            for belief in beliefs[HEAD_START:]
        ]
        path = "".join(LETTERS[state] for state in states[HEAD_START:])
        chasers.append({"path": path, "beliefs": " ".join(words)})
    return {"input": {"maze": f"{maze}\n"}, "world": {"turns": TURNS, "chasers": chasers}}
