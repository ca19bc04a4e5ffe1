"""Cases for q5 to q10."""

from random import Random

from exploration import Explorer, exploration_value
from model import estimate_model
from planning import converged_values, q_value

from grader.api import Case, generator, oracle
from test_cases.reinforcement.kinds.features import GAMES
from test_cases.reinforcement.setting import actions_of, episodes_of, mdp_of, name_of, steps_of
from test_cases.reinforcement.tables import stored_q_values
from worlds.mdp import MDP
from worlds.training import ORCHARD

from .samples import (
    ACTIONS,
    Data,
    learner_experience,
    random_episodes,
    random_table,
    table_experience,
)

DRAWS = 4000


@generator("q5", public=0, hidden=4)
def counting(rng: Random, size: float) -> Data:
    return {"input": {"episodes": table_experience(rng, size)["episodes"]}}


@generator("q5", public=0, hidden=4)
def acting_on_counts(rng: Random, size: float) -> Data:
    return {"kind": "learned_policy", "input": table_experience(rng, 0.3 + 0.7 * size)}


@oracle("learned_policy")
def optimal_in_the_model(case: Case) -> Data:
    model, discount = estimate_model(episodes_of(case.input)), case.input["discount"]
    mdp = MDP(model)
    values, _ = converged_values(mdp, discount, 1e-10)
    q_values = {
        (state, a): round(q_value(mdp, discount, values, state, a), 8) for state, a in model
    }
    return {"q_values": stored_q_values(q_values)}


@generator("q6", public=1, hidden=4)
def returns(rng: Random, size: float) -> Data:
    return {"input": table_experience(rng, size)}


@generator("q6", public=1, hidden=4)
def differences(rng: Random, size: float) -> Data:
    alpha = rng.choice((0.1, 0.2, 0.3, 0.6, 0.8))
    return {"kind": "temporal_difference", "input": table_experience(rng, size) | {"alpha": alpha}}


@generator("q7", public=1, hidden=4)
def table_walk(rng: Random, size: float) -> Data:
    return {"input": learner_experience(rng, size, on_grid=False)}


@generator("q7", public=0, hidden=2)
def grid_walk(rng: Random, size: float) -> Data:
    return {"input": learner_experience(rng, size, on_grid=True)}


@generator("q8", public=1, hidden=5)
def choices(rng: Random, size: float) -> Data:
    actions = rng.sample(ACTIONS, 2 + round(2 * size))
    q_values = dict(zip(actions, rng.sample(range(-9, 6), len(actions))))
    epsilon = rng.choice((0.2, 0.3, 0.4, 0.7, 0.8))
    return {"input": {"q_values": q_values, "epsilon": epsilon, "draws": DRAWS}}


@oracle("epsilon_greedy")
def least_chance(case: Case) -> Data:
    return {"least": case.input["epsilon"] / len(case.input["q_values"])}


@generator("q9", public=1, hidden=5)
def curious_walk(rng: Random, size: float) -> Data:
    given = learner_experience(rng, size, on_grid=rng.random() < 0.3)
    return {"input": given | {"k": rng.choice((0.5, 2, 3, 10))}}


@oracle("exploring")
def promises(case: Case) -> Data:
    given = case.input
    agent = Explorer(actions_of(given).__getitem__, given["discount"], given["alpha"], given["k"])
    updated, promise = [], []
    for step in steps_of(given):
        agent.update(*step)
        updated.append(agent.q_value(step.state, step.action))
        promise.append(agent.promise(step.state, step.action))
    return {"updated": updated, "untried": exploration_value(0, 0, given["k"]), "promise": promise}


@generator("q9", public=0, hidden=3)
def lost_reward(rng: Random, size: float) -> Data:
    given = random_table(rng, size / 2)
    mdp, discount = mdp_of(given), given["discount"]
    values, _ = converged_values(mdp, discount, 1e-4)
    return {
        "kind": "regret",
        "input": {
            "discount": discount,
            "optimal_values": {name_of(state): round(v, 2) for state, v in values.items()},
            "episodes": random_episodes(rng, mdp, 10 + round(15 * size)),
        },
    }


@generator("q10", public=1, hidden=4)
def feature_walk(rng: Random, size: float) -> Data:
    given = learner_experience(rng, size / 3, on_grid=False)
    names = ["bias", "food", "danger", "room"]
    features = {
        state: {
            action: {name: rng.randint(-4, 4) / 4 for name in rng.sample(names, rng.randint(2, 3))}
            for action in actions
        }
        for state, actions in given.pop("actions").items()
    }
    alpha = rng.choice((0.1, 0.2, 0.3))
    return {"input": given | {"features": features, "alpha": alpha, "decay": rng.choice((1, 0.5))}}


def games(rng: Random, across: int, down: int, training_seed: int) -> Data:
    """All four reflections are played, so that no order of breaking ties has an edge.

    Luck in training moves a score far more than luck in play, so only the games are drawn anew.
    """
    rows = [row[::across] for row in ORCHARD.strip().splitlines()[::down]]
    return {
        "kind": "play",
        "about": "Your learner trains on your features, and then plays the judge's games.",
        "input": {"maze": "\n".join(rows) + "\n", "training_seed": training_seed},
        "world": {"seeds": [rng.getrandbits(48) for _ in range(GAMES)]},
    }


@generator("q10", public=1, hidden=1)
def orchard(rng: Random, size: float) -> Data:
    return games(rng, 1, 1, 252315414)


@generator("q10", public=1, hidden=1)
def orchard_mirrored(rng: Random, size: float) -> Data:
    return games(rng, -1, 1, 2244562725)


@generator("q10", public=1, hidden=1)
def orchard_flipped(rng: Random, size: float) -> Data:
    return games(rng, 1, -1, 4055338287)


@generator("q10", public=1, hidden=1)
def orchard_turned(rng: Random, size: float) -> Data:
    return games(rng, -1, -1, 2176158378)
