"""Many tiny inputs for each question, and a few of the same that are pushed into corners."""

from collections.abc import Callable
from random import Random
from typing import Any

from grader.api import sweep
from test_cases.reinforcement.setting import mdp_of

from .generators_planning import convergence, untied
from .samples import ACTIONS, REWARDS, Data, random_policy, tiny_experience, tiny_table

COUNT = 60
CORNERS = 15
FALSY = {"A": "0", "B": "", REWARDS[2]: 0}


@sweep("q1", count=COUNT)
def tiny_values(rng: Random, size: float) -> Data | None:
    if rng.random() < 0.4:
        return convergence(tiny_table(rng) | {"epsilon": rng.choice((1, 0.3))})
    return {"input": tiny_table(rng) | {"sweeps": [1, 2, 3]}}


@sweep("q2", count=COUNT)
def tiny_look_aheads(rng: Random, size: float) -> Data:
    given = tiny_table(rng)
    if rng.random() < 0.4:
        return {"kind": "q_iteration", "input": given | {"sweeps": [1, 2, 3]}}
    mdp = mdp_of(given)
    values = {state: 2 * rng.randint(-2, 2) * bool(mdp.actions(state)) for state in mdp.states}
    return {"input": given | {"values": values}}


@sweep("q3", count=COUNT)
def tiny_policies(rng: Random, size: float) -> Data | None:
    given = tiny_table(rng)
    policy = list(random_policy(rng, mdp_of(given)).items())
    given["policy"] = dict(rng.sample(policy, len(policy)))
    sweeps = {"input": given | {"sweeps": [1, 2]}}
    return rng.choice((sweeps, {"kind": "policy_values", "input": given}, untied(given, least=2)))


@sweep("q3", count=COUNT)
def tied_actions(rng: Random, size: float) -> Data:
    """Mirror images tie exactly, so only rounding tells their Q-values apart."""
    prize = rng.randint(1, 9)
    layouts = (f"_ {prize}\nS _\n", f"S _\n_ {prize}\n", f"{prize} _ S _ {prize}\n")
    given: Data = {
        "grid": rng.choice(layouts),
        "noise": rng.choice((0.1, 0.2, 0.3)),
        "living_reward": rng.choice((-0.3, -0.1, -0.04, 0)),
        "discount": rng.choice((0.7, 0.8, 0.9)),
    }
    return {
        "kind": "policy_iteration",
        "about": "Two ways are equally good, and rounding may favour each of them in turn.",
        "corner": True,
        "input": given | {"policy": random_policy(rng, mdp_of(given))},
    }


def only(given: Data, *keys: str) -> Data:
    return {key: given[key] for key in keys}


@sweep("q5", count=COUNT)
def tiny_models(rng: Random, size: float) -> Data:
    given = tiny_experience(rng, rng.randint(3, 7))
    if rng.random() < 0.5:
        return {"input": only(given, "episodes")}
    return {"kind": "learned_policy", "input": only(given, "episodes", "discount")}


@sweep("q6", count=COUNT)
def tiny_episodes(rng: Random, size: float) -> Data:
    given = tiny_experience(rng, rng.randint(2, 5))
    if rng.random() < 0.5:
        return {"input": only(given, "episodes", "discount")}
    return {"kind": "temporal_difference", "input": only(given, "episodes", "discount", "alpha")}


@sweep("q7", count=COUNT)
def tiny_walks(rng: Random, size: float) -> Data:
    return {"input": tiny_experience(rng, rng.randint(2, 4))}


@sweep("q8", count=COUNT)
def no_exploring(rng: Random, size: float) -> Data:
    worths = (0, 0, -1, 1, 1.0001, -2e12, -3e12)
    q_values = {action: rng.choice(worths) for action in rng.sample(ACTIONS, rng.randint(2, 4))}
    return {
        "about": "Epsilon is 0, and the best Q-value may be 0, far below it, or barely the best.",
        "corner": True,
        "input": {"q_values": q_values, "epsilon": 0, "draws": 2},
    }


@sweep("q9", count=COUNT)
def tiny_explorations(rng: Random, size: float) -> Data:
    given = tiny_experience(rng, rng.randint(2, 4))
    if rng.random() < 0.6:
        return {"input": given | {"k": rng.choice((0.5, 1, 2))}}
    values = {state: rng.randint(-3, 3) * bool(offer) for state, offer in given["actions"].items()}
    given = only(given, "episodes", "discount")
    return {"kind": "regret", "input": given | {"optimal_values": values}}


@sweep("q10", count=COUNT)
def tiny_features(rng: Random, size: float) -> Data:
    def described() -> Data:
        names = rng.sample(("bias", "food", "risk"), rng.randint(1, 2))
        return {name: rng.choice((-1, -0.5, 0, 0.5, 1)) for name in names}

    given = tiny_experience(rng, rng.randint(2, 3))
    features = {s: {a: described() for a in offer} for s, offer in given.pop("actions").items()}
    return {"input": given | {"features": features, "decay": rng.choice((1, 0.5))}}


def renamed(data: Any) -> Any:
    if isinstance(data, dict):
        return {renamed(key): renamed(value) for key, value in data.items()}
    return list(map(renamed, data)) if isinstance(data, list) else FALSY.get(data, data)


def cornered(question: str, ordinary: Callable[[Random, float], Data | None]) -> object:
    @sweep(question, count=CORNERS)
    def zeros(rng: Random, size: float) -> Data | None:
        if not (case := ordinary(rng, size)):
            return None
        given = renamed(case["input"])
        if "discount" in given and rng.random() < 0.3:
            given["discount"] = 0
        if "k" in given and rng.random() < 0.3:
            given["k"] = 0
        if "epsilon" in given and not convergence(given):
            return None
        about = 'A state may be 0 or "", and a reward or a setting may be 0.'
        return case | {"about": about, "corner": True, "input": given}

    return zeros


zeros_q1 = cornered("q1", tiny_values)
zeros_q2 = cornered("q2", tiny_look_aheads)
zeros_q3 = cornered("q3", tiny_policies)
zeros_q5 = cornered("q5", tiny_models)
zeros_q6 = cornered("q6", tiny_episodes)
zeros_q7 = cornered("q7", tiny_walks)
zeros_q9 = cornered("q9", tiny_explorations)
zeros_q10 = cornered("q10", tiny_features)
