solution:
  adversarial.py: |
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
        if cutoff(state, depth):
            return evaluate(state), None
        if state.turn == FORAGER:
            return max_value(state, depth, evaluate)
        return min_value(state, depth, evaluate)


    def alpha_beta(state: S, depth: int, evaluate: Callable[[S], float]) -> Choice:
        """What minimax returns, without evaluating the states that cannot matter."""
        return ab_value(state, depth, evaluate, -inf, inf)


    def expectimax(
        state: S,
        depth: int,
        evaluate: Callable[[S], float],
        chances: Callable[[S], dict[str, float]],
    ) -> Choice:
        """The expected value of `state`, and a best action for the forager (None on a chaser's turn).

        On a chaser's turn, `chances(state)` gives the probability of each of its actions.
        """
        if cutoff(state, depth):
            return evaluate(state), None
        if state.turn == FORAGER:
            return exp_max(state, depth, evaluate, chances)
        return exp_value(state, depth, evaluate, chances)


    def cutoff(state, depth):
        return state.is_over or depth == 0


    def next_depth(child, depth):
        return depth - 1 if child.turn == FORAGER else depth


    def max_value(state, depth, evaluate):
        v, move = -inf, None
        for a in state.actions():
            child = state.result(a)
            v2, a2 = minimax(child, next_depth(child, depth), evaluate)
            if move is None or v2 > v:
                v, move = v2, a
        return v, move


    def min_value(state, depth, evaluate):
        v, move = inf, None
        for a in state.actions():
            child = state.result(a)
            v2, a2 = minimax(child, next_depth(child, depth), evaluate)
            if move is None or v2 < v:
                v, move = v2, a
        return v, move


    def ab_value(state, depth, evaluate, alpha, beta):
        if cutoff(state, depth):
            return evaluate(state), None
        if state.turn == FORAGER:
            return ab_max(state, depth, evaluate, alpha, beta)
        return ab_min(state, depth, evaluate, alpha, beta)


    def ab_max(state, depth, evaluate, alpha, beta):
        v, move = -inf, None
        for a in state.actions():
            child = state.result(a)
            v2, a2 = ab_value(child, next_depth(child, depth), evaluate, alpha, beta)
            if move is None or v2 > v:
                v, move = v2, a
            if v >= beta:
                return v, move
            alpha = max(alpha, v)
        return v, move


    def ab_min(state, depth, evaluate, alpha, beta):
        v, move = inf, None
        for a in state.actions():
            child = state.result(a)
            v2, a2 = ab_value(child, next_depth(child, depth), evaluate, alpha, beta)
            if move is None or v2 < v:
                v, move = v2, a
            if v <= alpha:
                return v, move
            beta = min(beta, v)
        return v, move


    def exp_max(state, depth, evaluate, chances):
        v, move = -inf, None
        for a in state.actions():
            child = state.result(a)
            v2, a2 = expectimax(child, next_depth(child, depth), evaluate, chances)
            if move is None or v2 > v:
                v, move = v2, a
        return v, move


    def exp_value(state, depth, evaluate, chances):
        v = 0
        probs = chances(state)
        for a in state.actions():
            child = state.result(a)
            v2, a2 = expectimax(child, next_depth(child, depth), evaluate, chances)
            v += probs[a] * v2
        return v, None
  deepening.py: |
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
        # Your code goes here.
        raise NotImplementedError
  evaluation.py: |
    """Judging a position: an evaluation function (q5)."""

    from __future__ import annotations

    from worlds.game import State
    from worlds.maze import Cell, Maze


    def evaluate(state: State) -> float:
        """How good `state` is for the forager: higher is better. It may be anyone's turn."""
        # Your code goes here.
        raise NotImplementedError
  reflex.py: |
    """Acting on instinct: a reflex agent (q1)."""

    from __future__ import annotations

    from math import inf

    from worlds.game import State
    from worlds.maze import manhattan


    def choose_action(state: State) -> str:
        """One of `state.actions()`, chosen from this state alone. It is the forager's turn."""
        # Your code goes here.
        raise NotImplementedError
bugs:
- name: depth_per_ply
  same_as:
  - depth_counts_moves
  question: q2
  about: 'Depth falls at every move. README tree: minimax(A, 1) evaluates B, C, D.'
  edits:
  - file: adversarial.py
    in: next_depth
    replace: depth - 1 if child.turn == FORAGER else depth
    with: depth - 1
- name: two_player_pseudocode
  question: q2
  about: min_value always hands over to max_value as in the lecture, so a second chaser maximises. Any tree with two chasers.
  edits:
  - file: adversarial.py
    in: min_value
    replace: v2, a2 = minimax(child, next_depth(child, depth), evaluate)
    with: |-
      d = next_depth(child, depth)
              v2, a2 = (evaluate(child), None) if cutoff(child, d) else max_value(child, d, evaluate)
- name: childs_action
  question: q2
  about: max_value keeps the child's action a2. Shows wherever the chaser's best reply is not named like the best move.
  edits:
  - file: adversarial.py
    in: max_value
    replace: v, move = v2, a
    with: v, move = v2, a2 or a
- name: no_action_all_lost
  same_as:
  - minimax_no_action_when_doomed
  question: q2
  about: The literal v2 > v gives action None when all children are -inf.
  near_miss: true
  edits:
  - file: adversarial.py
    in: max_value
    replace: move is None or v2 > v
    with: v2 > v
- name: pasted_minimax_call
  question: q3
  about: ab_min pasted from q2 still calls minimax, so nothing below a chaser is pruned. Trees of depth 2.
  edits:
  - file: adversarial.py
    in: ab_min
    replace: ab_value(child, next_depth(child, depth), evaluate, alpha, beta)
    with: minimax(child, next_depth(child, depth), evaluate)
- name: beta_max
  same_as:
  - alpha_beta_only_chasers_cut
  question: q3
  about: ab_min pasted from ab_max sets beta = max(beta, v), so the forager never cuts. Trees of depth 2.
  edits:
  - file: adversarial.py
    in: ab_min
    replace: min(beta, v)
    with: max(beta, v)
- name: tie_takes_cut_branch
  same_as:
  - alpha_beta_takes_false_tie
  question: q3
  about: 'Takes the later action on ties while pruning on equality: B=[4], C=[4,1] picks C.'
  edits:
  - file: adversarial.py
    in: ab_max
    replace: v2 > v
    with: v2 >= v
- name: finite_window
  same_as:
  - alpha_beta_finite_infinity
  question: q3
  about: 'The window starts at +-999999: leaves 2e6, 3e6 under the root give 2e6.'
  near_miss: true
  edits:
  - file: adversarial.py
    in: alpha_beta
    replace: -inf, inf
    with: -999999, 999999
- name: uniform_mean
  same_as:
  - expectimax_plain_mean
  question: q4
  about: Averages the children, ignoring chances. Any chaser with 0.9 / 0.1.
  edits:
  - file: adversarial.py
    in: exp_value
    replace: probs[a] * v2
    with: v2 / len(probs)
- name: pasted_minimax_below
  same_as:
  - expectimax_calls_minimax
  question: q4
  about: exp_max pasted from q2 still calls minimax. README tree gives (4, left).
  edits:
  - file: adversarial.py
    in: exp_max
    replace: expectimax(child, next_depth(child, depth), evaluate, chances)
    with: minimax(child, next_depth(child, depth), evaluate)
- name: depth_each_chaser
  same_as:
  - depth_falls_after_every_chaser
  question: q4
  about: Every chaser takes 1 off the depth. Two chasers, depth 1.
  edits:
  - file: adversarial.py
    in: exp_value
    replace: next_depth(child, depth)
    with: depth - 1
