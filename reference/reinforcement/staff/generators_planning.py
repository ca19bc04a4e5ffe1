"""Cases for q1 to q4."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import prod
from random import Random

from planning import converged_values, q_value
from policies import policy_iteration, solve_policy

from grader.api import Case, Unsuitable, generator, oracle
from test_cases.reinforcement.kinds.wishes import SETTINGS, label
from test_cases.reinforcement.setting import by_state, mdp_of, name_of
from worlds.gridworld import Gridworld
from worlds.maze import Cell
from worlds.mdp import MDP, Policy, State

from .samples import Data, random_grid, random_policy, random_table

TIE = 1e-9  # closer Q-values are equal but for rounding
CLEAR = 1e-5  # Q-values between TIE and this apart would make the verdict rest on a tolerance
MOST_POLICIES = 16


def either(rng: Random, size: float) -> Data:
    return rng.choice((random_grid, random_table))(rng, size)


def sweeps(rng: Random, size: float) -> list[int]:
    return [1, 2, rng.randint(3, 4 + round(20 * size))]


@generator("q1", public=1, hidden=3)
def sweep_table(rng: Random, size: float) -> Data:
    return {"input": random_table(rng, size) | {"sweeps": sweeps(rng, size)}}


@generator("q1", public=0, hidden=2)
def sweep_grid(rng: Random, size: float) -> Data:
    return {"input": random_grid(rng, size) | {"sweeps": sweeps(rng, size)}}


@generator("q1", public=1, hidden=4)
def stopping(rng: Random, size: float) -> Data | None:
    return convergence(either(rng, size) | {"epsilon": rng.choice((0.5, 0.1, 0.01))})


def convergence(given: Data) -> Data | None:
    mdp, discount = mdp_of(given), given["discount"]
    counts = {converged_values(mdp, discount, given["epsilon"] * f)[1] for f in (0.999, 1.001)}
    # Rounding must not decide on which side of the threshold a sweep falls.
    return {"kind": "convergence", "input": given} if len(counts) == 1 else None


@generator("q2", public=1, hidden=5)
def one_step(rng: Random, size: float) -> Data:
    given = either(rng, size)
    mdp = mdp_of(given)
    values = {name_of(s): rng.randint(-20, 12) / 2 if mdp.actions(s) else 0 for s in mdp.states}
    return {"input": given | {"values": values}}


@generator("q2", public=1, hidden=4)
def q_sweeps(rng: Random, size: float) -> Data:
    given = either(rng, size / 2)
    return {"kind": "q_iteration", "input": given | {"sweeps": sweeps(rng, size)}}


def with_policy(rng: Random, size: float) -> Data:
    given = either(rng, size)
    return given | {"policy": random_policy(rng, mdp_of(given))}


@generator("q3", public=0, hidden=3)
def fixed_policy(rng: Random, size: float) -> Data:
    return {"input": with_policy(rng, size) | {"sweeps": sweeps(rng, size)}}


@generator("q3", public=0, hidden=3)
def equations(rng: Random, size: float) -> Data:
    return {"kind": "policy_values", "input": with_policy(rng, size)}


@generator("q3", public=1, hidden=4)
def improving(rng: Random, size: float) -> Data | None:
    return untied(with_policy(rng, size * 0.7), least=3)


def untied(given: Data, least: int) -> Data | None:
    """A policy iteration through at least so many policies. Ties are left to the corner cases."""
    mdp, discount = mdp_of(given), given["discount"]
    history = policy_iteration(mdp, discount, by_state(given["policy"]))
    ties = any(len(best) > 1 for one in history for best in tied_best(mdp, discount, one).values())
    return None if ties or len(history) < least else {"kind": "policy_iteration", "input": given}


def tied_best(mdp: MDP, discount: float, policy: Policy) -> dict[State, list[str]]:
    values = solve_policy(mdp, discount, policy)
    best = {}
    for state in policy:
        worth = {a: q_value(mdp, discount, values, state, a) for a in mdp.actions(state)}
        gaps = {action: max(worth.values()) - q for action, q in worth.items()}
        if any(TIE < gap < CLEAR for gap in gaps.values()):
            raise Unsuitable("two actions are nearly tied")
        best[state] = [action for action, gap in gaps.items() if gap <= TIE]
    return best


@oracle("policy_iteration")
def every_way_of_breaking_ties(case: Case) -> Data:
    mdp, first = mdp_of(case.input), by_state(case.input["policy"])
    policies, rounds = [first], []
    for policy in policies:
        best = tied_best(mdp, case.input["discount"], policy).values()
        if max(len(policies), prod(map(len, best))) > MOST_POLICIES:
            raise Unsuitable("too many ties")
        rounds.append({"policy": " ".join(policy.values()), "best": " ".join(map("/".join, best))})
        for actions in product(*best):
            if (improved := dict(zip(first, actions))) not in policies:
                policies.append(improved)
    return {"rounds": rounds}


@cache
def behaviour(layout: str, discount: float, noise: float, living_reward: float) -> tuple[str, str]:
    """The outcome of following best actions with no gust of wind, and the moves of one route."""
    grid = Gridworld(layout, noise, living_reward)
    first: Policy = {cell: grid.actions(cell)[0] for cell in grid.cells}
    values = solve_policy(grid, discount, policy_iteration(grid, discount, first)[-1])

    def ends(route: list[Cell], moves: str) -> Iterator[tuple[str, str]]:
        cell = route[-1]
        if cell in route[:-1]:
            yield "linger", ""
        elif cell not in grid.exits:
            for action in grid.actions(cell):
                if q_value(grid, discount, values, cell, action) > values[cell] - TIE:
                    yield from ends([*route, grid.neighbour(cell, action)], moves + action[0])
        elif grid.exits[cell] < 0:
            yield "plunge", moves
        elif grid.exits[cell] < max(grid.exits.values()):
            yield "snack", moves
        else:
            yield "detour" if any(y == grid.height - 1 for _, y in route) else "dare", moves

    outcomes = dict(ends([grid.start], ""))
    return outcomes.popitem() if len(outcomes) == 1 else ("undecided", "")


@oracle("wish")
def menu_outcomes(case: Case) -> Data:
    groups: dict[tuple[str, str], list[str]] = {}
    for settings in product(*(case.world["menu"][name] for name in SETTINGS)):
        groups.setdefault(behaviour(case.world["grid"], *settings), []).append(label(settings))
    return {
        "routes": [
            {"outcome": outcome, "moves": moves, "settings": " ".join(sorted(labels))}
            for (outcome, moves), labels in sorted(groups.items())
        ]
    }
