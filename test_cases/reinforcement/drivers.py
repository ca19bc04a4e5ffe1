"""Calls the student's code, and hands back what it said."""

from collections import Counter
from collections.abc import Callable, Iterator
from copy import copy
from functools import lru_cache, partial
from random import Random
from typing import Any

from grader.worker.api import Run, seed_generators
from test_cases.reinforcement.setting import (
    Given,
    actions_of,
    by_state,
    episodes_of,
    mdp_of,
    steps_of,
    values_of,
)
from worlds.game import State, new_game
from worlds.training import ALPHA, DISCOUNT, train

MOST_RETURNS = 1000


def value_iteration(run: Run, given: Given) -> object:
    mdp, iterate = mdp_of(given), run.load("planning.value_iteration")
    return [copy(iterate(mdp, given["discount"], k)) for k in given["sweeps"]]


def convergence(run: Run, given: Given) -> object:
    return run.load("planning.converged_values")(mdp_of(given), given["discount"], given["epsilon"])


def look_ahead(run: Run, given: Given) -> object:
    mdp, discount, values = mdp_of(given), given["discount"], values_of(given["values"])
    q_value = run.load("planning.q_value")
    pairs = [(state, action) for state in mdp.states for action in mdp.actions(state)]
    q_values = {pair: q_value(mdp, discount, dict(values), *pair) for pair in pairs}
    return q_values, run.load("planning.greedy_policy")(mdp, discount, dict(values))


def q_iteration(run: Run, given: Given) -> object:
    mdp, iterate = mdp_of(given), run.load("planning.q_value_iteration")
    return [copy(iterate(mdp, given["discount"], k)) for k in given["sweeps"]]


def policy_sweeps(run: Run, given: Given) -> object:
    mdp, discount, evaluate = mdp_of(given), given["discount"], run.load("policies.evaluate_policy")
    return [copy(evaluate(mdp, discount, by_state(given["policy"]), k)) for k in given["sweeps"]]


def policy_values(run: Run, given: Given) -> object:
    solve = run.load("policies.solve_policy")
    return solve(mdp_of(given), given["discount"], by_state(given["policy"]))


def policy_iteration(run: Run, given: Given) -> object:
    """Watches the calls of `solve_policy`, to name an endless loop before it times out."""
    iterate = run.load("policies.policy_iteration")
    module = getattr(iterate, "__globals__", {})
    solve: Any = module.get("solve_policy")
    solved, last = Counter[str](), ""

    def watched(*args: Any, **kwargs: Any) -> Any:
        nonlocal last
        policy = str([*args[2:3], kwargs.get("policy")])
        solved[policy] += policy != last
        last = policy
        if solved[policy] > MOST_RETURNS:
            run.reject("cycles", "your loop keeps coming back to a policy that it has left.")
        return solve(*args, **kwargs)

    module["solve_policy"] = watched
    try:
        return iterate(mdp_of(given), given["discount"], by_state(given["policy"]))
    finally:
        module["solve_policy"] = solve


def wish(run: Run, given: Given) -> object:
    return run.load(f"wishes.{given['wish']}")()


def model(run: Run, given: Given) -> object:
    return run.load("model.estimate_model")(episodes_of(given))


def learned_policy(run: Run, given: Given) -> object:
    return run.load("model.learned_policy")(episodes_of(given), given["discount"])


def direct_evaluation(run: Run, given: Given) -> object:
    return run.load("passive.direct_evaluation")(episodes_of(given), given["discount"])


def td_learning(run: Run, given: Given) -> object:
    """Runs every prefix of the experience, so that the check can name the first wrong step."""
    learn = run.load("passive.td_learning")
    return [
        copy(learn(episodes_of(given, steps), given["discount"], given["alpha"]))
        for steps in range(len(steps_of(given)) + 1)
    ]


def lessons(given: Given, make: Callable[[], Any]) -> Iterator[tuple[Any, list[object]]]:
    """A learner and all its Q-values, before any step and then after each.

    With `elder`, another learner takes all the steps first, which must leave no trace. Both are
    made beforehand, since a shared table may be emptied whenever a learner is made.
    """
    agent = make()
    if given["elder"]:
        elder = make()
        for step in steps_of(given):
            elder.update(*step)
    pairs = [(state, action) for state, actions in actions_of(given).items() for action in actions]
    yield agent, [agent.q_value(*pair) for pair in pairs]
    for n, episode in enumerate(episodes_of(given)):
        for step in episode:
            if "decay" in given:
                agent.alpha = given["alpha"] * given["decay"] ** n
            agent.update(*step)
            yield agent, [agent.q_value(*pair) for pair in pairs]


def q_learning(run: Run, given: Given) -> object:
    actions, learner = actions_of(given), run.load("qlearning.QLearner")
    make = partial(learner, actions.__getitem__, given["discount"], given["alpha"])
    return [
        ([agent.value(s) for s in actions], q_values, [agent.best_action(s) for s in actions])
        for agent, q_values in lessons(given, make)
    ]


def exploring(run: Run, given: Given) -> object:
    actions, learner = actions_of(given), run.load("exploration.Explorer")
    make = partial(learner, actions.__getitem__, given["discount"], given["alpha"], given["k"])
    return [
        (None, q_values, [agent.choose(s) if actions[s] else None for s in actions])
        for agent, q_values in lessons(given, make)
    ]


def weights(run: Run, given: Given) -> object:
    table, learner = by_state(given["features"]), run.load("approximate.ApproximateQLearner")
    lent = {s: {a: dict(row) for a, row in table[s].items()} for s in table}
    offers = actions_of(given).__getitem__
    make = partial(learner, lambda s, a: lent[s][a], offers, given["discount"], given["alpha"])
    snapshots = [
        (copy(agent.weights), q_values, [agent.best_action(state) for state in table])
        for agent, q_values in lessons(given, make)
    ]
    if lent != table:
        run.reject("changed_features", "you change a dict that self.features returned.")
    return snapshots


def epsilon_greedy(run: Run, given: Given) -> object:
    """Counts pairs of successive draws, which show dependence as well as frequency."""
    choose, rng = run.load("qlearning.epsilon_greedy"), Random(run.seed)

    def draw() -> str:
        action = choose(dict(given["q_values"]), given["epsilon"], rng)
        if not isinstance(action, str):
            run.reject("not_an_action", f"epsilon_greedy returned {action!r}, not an action.")
        return str(action)

    return Counter((draw(), draw()) for _ in range(given["draws"] // 2))


def regret(run: Run, given: Given) -> object:
    optimal_values = values_of(given["optimal_values"])
    return run.load("exploration.regret")(episodes_of(given), given["discount"], optimal_values)


def play(run: Run, given: Given) -> object:
    """Trains here, then plays the judge's games side by side: one message for a round of all."""
    learner = run.load("approximate.ApproximateQLearner")
    features = lru_cache(maxsize=4096)(run.load("features.maze_features"))
    # So that one who breaks ties by chance learns the same weights in public and hidden cases.
    seed_generators(given["training_seed"])
    agent = learner(features, State.actions, DISCOUNT, ALPHA)
    scores = train(agent, given["maze"], Random(given["training_seed"]))
    report = copy(agent.weights), scores
    states = [new_game(given["maze"])] * given["games"]
    while states:
        rounds = run.ask("step", [agent.best_action(state) for state in states])
        states = [state.after(actions) for state, actions in zip(states, rounds) if actions]
    return report
