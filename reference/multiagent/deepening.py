"""Thinking against the clock: iterative deepening with move ordering (q6)."""

from __future__ import annotations

from collections.abc import Callable
from math import inf

from worlds.budget import OutOfBudget
from worlds.game import FORAGER
from worlds.game_tree import S


def deepening_search(
    state: S, max_depth: int, evaluate: Callable[[S], float]
) -> tuple[int, float, str | None]:
    """Search 1, 2, ... `max_depth` rounds deep, until `evaluate` raises OutOfBudget.

    Return (depth, value, action): the deepest search that you finished, and minimax's answer at
    that depth. It is the forager's turn, and the budget is always enough for depth 1.
    """
    # BEGIN SOLUTION
    # Iterative deepening over alpha-beta search, with dynamic move ordering.
    remembered: dict[S, float] = {}  # what each state seemed worth when it was last searched

    def in_order(state: S) -> list[tuple[str, S]]:
        """The moves that seemed best for the mover first, and those never tried last."""
        sign = -1 if state.turn == FORAGER else 1
        moves = [(action, state.result(action)) for action in state.actions()]
        return sorted(moves, key=lambda move: sign * remembered.get(move[1], sign * inf))

    def search(state: S, depth: int, alpha: float, beta: float) -> tuple[float, str | None]:
        if depth == 0 or state.is_over:
            return evaluate(state), None
        best_value = -inf if state.turn == FORAGER else inf
        best = state.actions()[0]  # stands if every action is infinitely bad
        for action, child in in_order(state):
            value, _ = search(child, depth - 1 if child.turn == FORAGER else depth, alpha, beta)
            remembered[child] = value
            if state.turn == FORAGER:
                if value > best_value:
                    best_value, best = value, action
                alpha = max(alpha, value)
            else:
                if value < best_value:
                    best_value, best = value, action
                beta = min(beta, value)
            if alpha >= beta:
                break
        return best_value, best

    for depth in range(1, max_depth + 1):
        try:
            finished = (depth, *search(state, depth, -inf, inf))
        except OutOfBudget:
            break
    return finished
    # END SOLUTION
