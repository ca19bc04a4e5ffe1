"""Cases for q8 and q9."""

from random import Random

import beliefs
import lookahead

from grader.api import Case, best_of, generator, oracle
from test_cases.decisions.drivers import evaluation_of, situation_of

from .models import Data, pomdp, shares


@generator("q8", public=3, hidden=6)
def step(rng: Random, size: float) -> Data | None:
    states = 2 + round(2 * size)
    given: Data = {"pomdp": pomdp(rng, states, 3, 2), "belief": shares(rng, states)}
    action = rng.choice(list(given["pomdp"]["actions"]))
    percept = rng.choice(given["pomdp"]["percepts"])
    if not 0 < beliefs.percept_chances(*situation_of(given), action)[percept] < 0.9:
        return None
    return {"input": {**given, "action": action, "percept": percept}}


@generator("q9", public=3, hidden=6)
def tree(rng: Random, size: float) -> Data:
    given = {"pomdp": pomdp(rng, 3, 2, 2 + (size > 0.4)), "belief": shares(rng, 3)}
    stakes = [rng.randint(1, 20) for _ in range(3)]
    return {"input": {**given, "depth": 2 + round(2 * size), "stakes": stakes}}


@oracle("look_ahead")
def top_of_the_tree(case: Case) -> Data:
    model, belief = situation_of(case.input)
    depth, evaluate, actions = case.input["depth"], evaluation_of(case.input), {}
    for action, value in lookahead.action_values(model, belief, depth, evaluate).items():
        percepts = {}
        for percept, p in beliefs.percept_chances(model, belief, action).items():
            if p > 0:
                later = beliefs.update(model, belief, action, percept)
                percepts[percept] = [p, lookahead.belief_value(model, later, depth - 1, evaluate)]
        reward = beliefs.expected_reward(model, belief, action)
        actions[action] = {"value": value, "reward": reward, "percepts": percepts}
    return {"actions": actions}


def turns(given: Data, world: Data) -> Data:
    """Every turn that a right rover can reach. A percept is drawn by its chance at that turn."""
    model, start = situation_of(given)
    rng, found = Random(world["seed"]), {}
    todo = [(list[str](), start)]
    for actions, belief in todo:
        values = lookahead.action_values(model, belief, given["depth"], evaluation_of(given))
        percepts = {}
        for action in best_of(values) if len(actions) + 1 < world["turns"] else []:
            chances = beliefs.percept_chances(model, belief, action)
            percepts[action] = rng.choices(list(chances), list(chances.values()))[0]
            later = beliefs.update(model, belief, action, percepts[action])
            todo.append(([*actions, action], later))
        shown = [round(p, 6) for p in belief.values()]
        found[" ".join(actions)] = {"belief": shown, "values": values, "percepts": percepts}
    return found


@generator("q9", public=1, hidden=4)
def shift(rng: Random, size: float) -> Data | None:
    given = {"pomdp": pomdp(rng, 3, 2, 3), "belief": shares(rng, 3), "depth": 2}
    given["stakes"] = [rng.randint(1, 40) for _ in range(3)]
    world = {"turns": 7, "seed": rng.randrange(10**6)}
    found = turns(given, world)
    if len(found) > 12 or len(set(list(found)[-1].split())) < 3:
        return None
    return {"kind": "operate", "input": given, "world": world}


@oracle("operate")
def reachable_turns(case: Case) -> Data:
    return {"turns": turns(case.input, case.world)}
