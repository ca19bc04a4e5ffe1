"""Many tiny inputs for each question, and the corners that right algorithms miss by a slip."""

from random import Random

import numpy as np

from grader.api import sweep

from .generators import faint
from .generators_sampling import particles
from .models import Data, evidence, hidden_markov, network, pick, random_maze, table

COUNT = 60
TINY = (5e-5, 1e-9, 1e-30, 1e-200)


def quarters(rng: Random, n: int) -> list[float]:
    """A distribution in which ties and zeros are common."""
    tokens = rng.choices(range(n), k=4)
    return [tokens.count(i) / 4 for i in range(n)]


def chain(rng: Random, n: int) -> list[list[float]]:
    return [quarters(rng, n) for _ in range(n)]


def heard(rng: Random, n: int) -> list[float]:
    return rng.choices((0, 0.1, 0.5, 0.5, 0.8, 1), k=n)


def certain(rng: Random, *shape: int) -> list[object]:
    picks = [rng.randrange(shape[-1]) for _ in range(int(np.prod(shape[:-1])))]
    return list(np.eye(shape[-1])[picks].reshape(shape).tolist())


@sweep("q1", count=COUNT)
def tiny_chains(rng: Random, size: float) -> Data:
    n = rng.randint(2, 3)
    given = {"belief": quarters(rng, n), "transition": chain(rng, n), "steps": rng.randint(1, 4)}
    second = [chain(rng, n) for _ in range(n)]
    return rng.choice(
        (
            {"kind": "predict", "input": given},
            {"kind": "stationary", "input": {"transition": table(rng, n, n)}},
            {"kind": "first_order", "input": {"second": second}},
        )
    )


@sweep("q1", count=30)
def cycles(rng: Random, size: float) -> Data | None:
    n = rng.randint(1, 5)
    transition = [quarters(rng, n) if rng.random() < 0.2 else certain(rng, n) for _ in range(n)]
    if np.linalg.matrix_rank(np.array(transition) - np.eye(n)) != n - 1:
        return None
    about = (
        "The chain has one stationary distribution, but may be periodic or leave a state for good."
    )
    given = {"transition": transition}
    return {"kind": "stationary", "about": about, "corner": True, "input": given}


@sweep("q2", count=COUNT)
def tiny_readings(rng: Random, size: float) -> Data | None:
    if rng.random() < 0.2:
        given = {"maze": f"{random_maze(rng, 2, 2, 0)}\n", "reading": rng.randint(0, 3)}
        return {"kind": "likelihood", "input": given}
    n = rng.randint(2, 4)
    belief, likelihood = quarters(rng, n), heard(rng, n)
    case = {"kind": "observe", "input": {"belief": belief, "likelihood": likelihood}}
    return case if np.dot(belief, likelihood) else None


@sweep("q5", count=COUNT)
@sweep("q6", count=COUNT)
def tiny_models(rng: Random, size: float) -> Data:
    n = rng.randint(2, 3)
    prior, transition, likelihoods = quarters(rng, n), chain(rng, n), []
    state = pick(rng, prior)
    for _ in range(rng.randint(1, 4)):
        state, row = pick(rng, transition[state]), heard(rng, n)
        row[state] = row[state] or 0.3
        likelihoods.append(row)
    return {"input": {"prior": prior, "transition": transition, "likelihoods": likelihoods}}


@sweep("q3", count=COUNT)
def tiny_steps(rng: Random, size: float) -> Data:
    n = rng.randint(2, 3)
    given = {"transition": chain(rng, n)}
    return rng.choice(
        (
            {"kind": "elapse", "input": given | {"belief": quarters(rng, n)}},
            {"kind": "forward_matrix", "input": given | {"likelihood": heard(rng, n)}},
            tiny_models(rng, size),
        )
    )


def faint_chance(case: Data) -> Data:
    return case | {"about": "One chance is tiny, and tiny is not zero.", "corner": True}


@sweep("q2", count=4)
def faint_beliefs(rng: Random, size: float) -> Data:
    tiny = TINY[round(size * len(TINY))]
    given = {"belief": [1 - tiny, tiny], "likelihood": [0.5, 0.25]}
    return faint_chance({"kind": "observe", "input": given})


@sweep("q3", count=8)
def faint_moves(rng: Random, size: float) -> Data:
    tiny = TINY[int(size * len(TINY))]
    stay, leak = [[1, 0], [0, 1]], [[1 - tiny, tiny], [0, 1]]
    given = ({"belief": leak[0], "transition": stay}, {"belief": [1, 0], "transition": leak})
    return faint_chance({"kind": "elapse", "input": rng.choice(given)})


@sweep("q3", count=3)
@sweep("q5", count=3)
@sweep("q6", count=3)
def long_nights(rng: Random, size: float) -> Data:
    """Three sorts: improbable readings, a secret that is kept to the end, and 600 readings."""
    given = faint(rng, size)["input"]
    if size > 0.5:
        given = hidden_markov(rng, 2, 600)
        given["sensor"] = np.array(given["sensor"]) / 2
    elif size > 0:
        given = {"prior": [0.6, 0.4], "transition": np.eye(2), "readings": "0" * 150 + "1"}
        given["sensor"] = [[0.5, 0.1, 0.4], [0.5, 0.4, 0.1]]
    about = "There are very many readings. Each counts, and their product may underflow."
    return {"about": about, "corner": True, "input": given}


@sweep("q7", count=COUNT)
def tiny_crowds(rng: Random, size: float) -> Data | None:
    """Nothing is left to chance: moves are certain, and only one state keeps any weight."""
    n = rng.randint(2, 4)
    crowd, transition = rng.choices(range(n), k=rng.randint(1, 4)), certain(rng, n, n)
    chosen = rng.randrange(len(crowd))
    cases: dict[str, Data] = {
        "weigh": {"likelihood": [rng.randint(1, 9) / 10 for _ in range(n)]},
        "estimate": {"states": n},
        "move": {"transition": transition},
        "resample": {"weights": 0.4 * np.eye(len(crowd))[chosen]},
        "step": {"transition": transition, "likelihood": 0.4 * np.array(transition[crowd[chosen]])},
    }
    kind = rng.choice(list(cases))
    return {"kind": kind, "input": {"particles": crowd, **cases[kind]}}


def tiny_network(rng: Random, orphans: bool = False) -> Data:
    """Of one or two variables. With `orphans`, they depend on nothing after time 0."""
    given = network(rng, rng.randint(1, 2), 2)
    names = [node["name"] for node in given["start"]]
    for i, node in enumerate(given["transition"]):
        node["parents"] = [
            (name, rng.choice((-1, 0)) if name in names[:i] else -1)
            for name in rng.sample(names, 0 if orphans else rng.randint(1, len(names)))
        ]
        node["table"] = table(rng, *[2] * (len(node["parents"]) + 1))
    return given


@sweep("q8", count=40)
def tiny_networks(rng: Random, size: float) -> Data:
    if rng.random() < 0.3:
        return {"kind": "unroll", "input": tiny_network(rng) | {"steps": rng.randint(1, 2)}}
    seen = [evidence(rng, silence=0.3) for _ in range(rng.randint(1, 2))]
    return {"kind": "rollup", "input": tiny_network(rng) | {"evidence": seen}}


@sweep("q9", count=40)
def tiny_packs(rng: Random, size: float) -> Data:
    given = tiny_network(rng)
    given["particles"] = particles(rng, given, rng.randint(1, 3))
    if rng.random() < 0.5:
        return {"kind": "joint_weigh", "input": given | {"evidence": evidence(rng, silence=0.3)}}
    for node in given["transition"]:
        node["table"] = certain(rng, *np.shape(node["table"]))
    return {"kind": "joint_move", "input": given | {"sensors": []}}


ZERO = {"about": "A reading may be 0, and a variable may have no parents.", "corner": True}


@sweep("q8", count=2)
def zero_evidence(rng: Random, size: float) -> Data:
    given = tiny_network(rng, orphans=size > 0) | {"evidence": [{"echo": 0, "scent": 0}]}
    return {"kind": "rollup", **ZERO, "input": given}


@sweep("q9", count=2)
def zero_readings(rng: Random, size: float) -> Data:
    given = tiny_network(rng, orphans=True)
    given["particles"] = particles(rng, given, 3)
    if size:
        return {"kind": "joint_move", **ZERO, "input": given | {"copies": 100}}
    given["evidence"] = {"echo": 0, "scent": 0}
    return {"kind": "joint_weigh", **ZERO, "input": given}
