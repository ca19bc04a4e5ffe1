"""Builds each case's arguments, and calls the student's functions."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from itertools import combinations
from typing import Any

from grader.worker.api import Run
from worlds.decision_network import read_network
from worlds.pomdp import POMDP, Belief, read_pomdp

Given = Mapping[str, Any]


def lottery_of(data: Any) -> Any:
    return data if isinstance(data, str) else [(p, lottery_of(outcome)) for p, outcome in data]


def by_levels(table: Given) -> dict[tuple[int, ...], Any]:
    """A case file writes the key (0, 2) as "0 2"."""
    return {tuple(map(int, str(key).split())): value for key, value in table.items()}


def groups_of(attributes: list[str]) -> list[tuple[int, ...]]:
    """Every group of attributes that leaves at least one out."""
    indices = range(len(attributes))
    return [group for size in indices[1:] for group in combinations(indices, size)]


def situation_of(given: Given) -> tuple[POMDP, Belief]:
    pomdp = read_pomdp(given["pomdp"])
    belief = list(zip(pomdp.states, map(float, given["belief"])))
    return pomdp, dict(reversed(belief) if given.get("backwards") else belief)


def evaluation_of(given: Given) -> Callable[[Belief], float]:
    """What the best bet on one state would win, given the `stakes`. Without them, zero."""
    stakes = dict(zip(given["pomdp"]["states"], given.get("stakes") or ()))
    return lambda belief: max((x * belief.get(state, 0) for state, x in stakes.items()), default=0)


def lottery(run: Run, given: Given) -> object:
    return run.call("lotteries.expected_utility", lottery_of(given["lottery"]), given["utility"])


def assess(run: Run, given: Given) -> object:
    return run.call(
        "lotteries.assess", given["prizes"], lambda prize, p: run.ask("prefers", prize, p)
    )


def pump(run: Run, given: Given) -> object:
    statements = [tuple(statement.split()) for statement in given["statements"]]
    return run.call("consistency.money_pump", statements)


def implied_range(run: Run, given: Given) -> object:
    choices = [(lottery_of(c["preferred"]), lottery_of(c["rejected"])) for c in given["choices"]]
    return run.call("consistency.implied_range", choices)


def stochastic(run: Run, given: Given) -> object:
    a, b = given["a"], given["b"]
    return [run.call("dominance.stochastically_dominates", *pair) for pair in ((a, b), (b, a))]


def influence(run: Run, given: Given) -> object:
    table = by_levels(given["table"])
    return [run.call("dominance.influence", table, i) for i in range(len(given["parents"]))]


def independence(run: Run, given: Given) -> object:
    value, name = by_levels(given["value"]), "attributes.preferentially_independent"
    answers = [run.call(name, value, group) for group in groups_of(given["attributes"])]
    return [*answers, run.call("attributes.mutually_independent", value)]


def combine(run: Run, given: Given) -> object:
    scores, weights = given["scores"], given["weights"]
    return (
        run.call("attributes.additive", scores, weights),
        run.call("attributes.interaction", weights),
        run.call("attributes.multiplicative", scores, weights),
    )


def posterior(run: Run, given: Given) -> object:
    network = read_network(given["network"])
    return run.call("networks.posterior", network, given["names"], given["known"])


def decide(run: Run, given: Given) -> object:
    network, evidence = read_network(given["network"]), given["evidence"]
    if given["earlier"] is not None:
        run.call("networks.best_action", network, given["earlier"])
    values = [run.call("networks.action_utility", network, a, evidence) for a in network.actions]
    return values, run.call("networks.best_action", network, evidence)


def vpi(run: Run, given: Given) -> object:
    network = read_network(given["network"])
    return run.call("information.vpi", network, given["names"], given["evidence"])


def vpi_after(run: Run, given: Given) -> object:
    network = read_network(given["network"])
    return run.call("information.vpi_after", network, *given["names"], given["evidence"])


def prospect(run: Run, given: Given) -> object:
    arguments = read_network(given["network"]), given["costs"]
    return run.call("information.prospect", *arguments, lambda name: run.ask("measure", name))


def update(run: Run, given: Given) -> object:
    arguments = *situation_of(given), given["action"]
    return (
        run.call("beliefs.expected_reward", *arguments),
        run.call("beliefs.percept_chances", *arguments),
        run.call("beliefs.update", *arguments, given["percept"]),
    )


def look_ahead(run: Run, given: Given) -> object:
    arguments = *situation_of(given), given["depth"], evaluation_of(given)
    return run.call("lookahead.action_values", *arguments)


def operate(run: Run, given: Given) -> None:
    arguments = *situation_of(given), given["depth"], evaluation_of(given)
    run.call("lookahead.operate", *arguments, lambda action: run.ask("act", action))
