"""Looking ahead: minimax (q2), alpha-beta pruning (q3) and expectimax (q4).

Each returns (value, action) for whichever agent is to move in `state`. `depth` is the number of
rounds left: it falls by 1 whenever the turn comes back to the forager. Where `depth` is 0 or the
game is over, the answer is (evaluate(state), None).
"""

from __future__ import annotations

from collections.abc import Callable
from math import inf

from worlds.game import FORAGER
from worlds.game_tree import S  # any kind of state: turn, agents, is_over, actions(), result()

Choice = tuple[float, str | None]


def minimax(state: S, depth: int, evaluate: Callable[[S], float]) -> Choice:
    """The value of `state` if every chaser does its worst, and a best action for the mover."""
    # BEGIN SOLUTION
    # Depth-limited minimax search, in which every chaser is a MIN player.
    if depth == 0 or state.is_over:
        return evaluate(state), None
    values = {}
    for action in state.actions():
        child = state.result(action)
        values[action], _ = minimax(child, depth_at(child, depth), evaluate)
    choose = max if state.turn == FORAGER else min
    best = choose(values, key=lambda action: values[action])
    return values[best], best
    # END SOLUTION


def alpha_beta(state: S, depth: int, evaluate: Callable[[S], float]) -> Choice:
    """What minimax returns, without evaluating the states that cannot matter."""
    # BEGIN SOLUTION
    # Alpha-beta search, with max_value and min_value below.
    return bounded_value(state, depth, evaluate, -inf, inf)
    # END SOLUTION


def expectimax(
    state: S,
    depth: int,
    evaluate: Callable[[S], float],
    chances: Callable[[S], dict[str, float]],
) -> Choice:
    """The expected value of `state`, and a best action for the forager (None on a chaser's turn).

    On a chaser's turn, `chances(state)` gives the probability of each of its actions.
    """
    # BEGIN SOLUTION
    # Expectimax search: expectiminimax with a chance node in place of each MIN node.
    if depth == 0 or state.is_over:
        return evaluate(state), None
    values = {}
    for action in state.actions():
        child = state.result(action)
        values[action], _ = expectimax(child, depth_at(child, depth), evaluate, chances)
    if state.turn != FORAGER:
        return sum(chance * values[action] for action, chance in chances(state).items()), None
    best = max(values, key=lambda action: values[action])
    return values[best], best
    # END SOLUTION


# BEGIN SOLUTION
def depth_at(child: S, depth: int) -> int:
    """The rounds left at a child, when its parent had `depth`."""
    return depth - 1 if child.turn == FORAGER else depth


def bounded_value(
    state: S, depth: int, evaluate: Callable[[S], float], alpha: float, beta: float
) -> Choice:
    """With several chasers the sides do not alternate, so the turn says which comes next."""
    if depth == 0 or state.is_over:
        return evaluate(state), None
    side = max_value if state.turn == FORAGER else min_value
    return side(state, depth, evaluate, alpha, beta)


def max_value(
    state: S, depth: int, evaluate: Callable[[S], float], alpha: float, beta: float
) -> Choice:
    """The forager's turn. It is already sure of alpha, and the chasers of beta."""
    best_value = -inf
    best = state.actions()[0]  # stands if every action is infinitely bad
    for action in state.actions():
        child = state.result(action)
        value, _ = bounded_value(child, depth_at(child, depth), evaluate, alpha, beta)
        if value > best_value:
            best_value, best = value, action
        alpha = max(alpha, value)
        if best_value >= beta:
            break
    return best_value, best


def min_value(
    state: S, depth: int, evaluate: Callable[[S], float], alpha: float, beta: float
) -> Choice:
    """A chaser's turn, within the same bounds."""
    best_value = inf
    best = state.actions()[0]  # stands if every action is infinitely bad
    for action in state.actions():
        child = state.result(action)
        value, _ = bounded_value(child, depth_at(child, depth), evaluate, alpha, beta)
        if value < best_value:
            best_value, best = value, action
        beta = min(beta, value)
        if best_value <= alpha:
            break
    return best_value, best


# END SOLUTION
