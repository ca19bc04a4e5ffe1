"""Random MDPs and experience, written as a case's `input`."""

from random import Random
from typing import Any

from test_cases.reinforcement.setting import mdp_of, name_of
from worlds.mdp import MDP

Data = dict[str, Any]

ACTIONS = ("dig", "hop", "rest", "run")
DISCOUNTS = (0.5, 0.6, 0.7, 0.8, 0.9)
REWARDS = (-3.1, -1.3, 1.1, 2.3)  # which seldom add up to 0: that is left to the corner cases


def random_table(rng: Random, size: float) -> Data:
    """Rewards depend on the next state, and states differ in their actions."""
    states = list("ABCDEFG"[: 2 + round(5 * size)])
    lean = rng.choice((-4, 0, 2))
    rows = []
    for state in states:
        for action in rng.sample(ACTIONS, rng.randint(1 if size else 2, 2 + (size > 0.3))):
            targets = rng.sample([*states, "end"], rng.randint(1, 3))
            cuts = [0, *sorted(rng.sample(range(1, 10), len(targets) - 1)), 10]
            for target, low, high in zip(targets, cuts, cuts[1:]):
                rows.append([state, action, target, (high - low) / 10, lean + rng.randint(-5, 5)])
    return {"table": rows, "discount": rng.choice(DISCOUNTS)}


def tiny_table(rng: Random) -> Data:
    """With few different numbers, so that ties are common. Its rows are in any order."""
    states = rng.sample("ABC", rng.randint(1, 3))
    rows = []
    for state in states:
        for action in rng.sample(ACTIONS, rng.randint(1, 3 if len(states) < 3 else 2)):
            chances = rng.choice(([1], [1], [0.5, 0.5], [0.25, 0.75]))
            for target, chance in zip(rng.sample([*states, "end"], 2), chances):
                rows.append([state, action, target, chance, rng.choice(REWARDS)])
    rng.shuffle(rows)
    return {"table": rows, "discount": rng.choice((0.3, 0.5, 0.7))}


def tiny_experience(rng: Random, steps: int) -> Data:
    given = tiny_table(rng)
    mdp = mdp_of(given)
    return {
        "actions": {name_of(state): list(mdp.actions(state)) for state in mdp.states},
        "discount": given["discount"],
        "alpha": rng.choice((0.25, 0.4, 0.5, 1)),
        "episodes": random_episodes(rng, mdp, steps, jitter=1),
    }


def random_grid(rng: Random, size: float) -> Data:
    width, height = 3 + round(2 * size), 2 + round(2 * size)
    cells = ["S", str(rng.randint(1, 20)), str(-rng.randint(1, 20))] + ["#"] * round(1 + 2 * size)
    cells += ["_"] * (width * height - len(cells))
    rng.shuffle(cells)
    rows = [cells[y * width : (y + 1) * width] for y in range(height)]
    return {
        "grid": "".join(" ".join(cell.ljust(3) for cell in row).rstrip() + "\n" for row in rows),
        "noise": rng.choice((0.1, 0.2, 0.3, 0.4)),
        "living_reward": rng.choice((-2, -0.5, -0.1, 0, 0.2)),
        "discount": rng.choice(DISCOUNTS),
    }


def random_policy(rng: Random, mdp: MDP) -> dict[str, str]:
    return {name_of(s): rng.choice(mdp.actions(s)) for s in mdp.states if mdp.actions(s)}


def random_episodes(rng: Random, mdp: MDP, steps: int, jitter: int = 0) -> list[list[list[Any]]]:
    """Random walks from random starts, `steps` in all. Rewards stray by up to `jitter`."""
    starts = [state for state in mdp.states if mdp.actions(state)]
    episodes = []
    while steps:
        walk = mdp.walk(
            rng.choice(starts), lambda s: rng.choice(mdp.actions(s)), rng, min(steps, 8)
        )
        episodes.append(
            [[name_of(s), a, r + rng.randint(-jitter, jitter), name_of(to)] for s, a, r, to in walk]
        )
        steps -= len(episodes[-1])
    return episodes


def table_experience(rng: Random, size: float, jitter: int = 2) -> Data:
    given = random_table(rng, size / 2)
    episodes = random_episodes(rng, mdp_of(given), 6 + round(24 * size), jitter)
    return {"discount": given["discount"], "episodes": episodes}


def learner_experience(rng: Random, size: float, on_grid: bool) -> Data:
    given = random_grid(rng, size / 5) if on_grid else random_table(rng, size / 2)
    mdp = mdp_of(given)
    actions = {name_of(state): list(mdp.actions(state)) for state in mdp.states}
    return {
        **({"grid": given["grid"]} if on_grid else {"actions": actions}),
        "discount": given["discount"],
        "alpha": rng.choice((0.1, 0.2, 0.3, 0.6, 0.8)),
        "episodes": random_episodes(rng, mdp, 8 + round(22 * size)),
    }
