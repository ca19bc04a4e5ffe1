solution:
  approximate.py: |
    """q10: Q-learning with features in place of a table."""

    from collections.abc import Callable, Sequence
    from typing import Generic, TypeVar

    from worlds.mdp import Action

    State = TypeVar("State")


    class ApproximateQLearner(Generic[State]):
        """Learns one weight for each feature. `features(state, action)` gives {name: number}."""

        def __init__(
            self,
            features: Callable[[State, Action], dict[str, float]],
            actions: Callable[[State], Sequence[Action]],
            discount: float,
            alpha: float,
        ) -> None:
            self.features = features
            self.actions = actions
            self.discount = discount
            self.alpha = alpha
            self.weights: dict[str, float] = {}  # a weight that is not here is 0

        def q_value(self, state: State, action: Action) -> float:
            """Return the weighted sum of the features."""
            # Your code goes here.
            raise NotImplementedError

        def best_action(self, state: State) -> Action | None:
            """Return an action of highest Q-value, or None if the state is terminal."""
            # Your code goes here.
            raise NotImplementedError

        def update(self, state: State, action: Action, reward: float, next_state: State) -> None:
            """Learn from one step."""
            # Your code goes here.
            raise NotImplementedError
  exploration.py: |
    """q9: exploring on purpose, and what learning costs."""

    from collections import Counter, defaultdict
    from collections.abc import Callable, Sequence

    from worlds.mdp import Action, Episode, QValues, State, Values


    def exploration_value(u: float, n: int, k: float) -> float:
        """Return u + k / n for an estimate u that rests on n tries. No tries count as half a try."""
        if n == 0:
            return u + 2 * k
        return u + k / n


    class Explorer:
        """A Q-learner that sees each action's Q-value through `exploration_value`."""

        def __init__(
            self, actions: Callable[[State], Sequence[Action]], discount: float, alpha: float, k: float
        ) -> None:
            self.actions = actions
            self.discount = discount
            self.alpha = alpha
            self.k = k
            self.q: QValues = defaultdict(float)
            self.tries: Counter[tuple[State, Action]] = Counter()

        def q_value(self, state: State, action: Action) -> float:
            """Return the estimate of Q(state, action), with no bonus added."""
            return self.q[state, action]

        def choose(self, state: State) -> Action:
            """Return an action of highest exploration value. The state is not terminal."""
            return max(self.actions(state), key=lambda a: f(self, state, a))

        def update(self, state: State, action: Action, reward: float, next_state: State) -> None:
            """Count the try, and then learn from the step."""
            self.tries[state, action] += 1
            best = max((f(self, next_state, a) for a in self.actions(next_state)), default=0.0)
            sample = reward + self.discount * best
            old = self.q_value(state, action)
            self.q[state, action] = (1 - self.alpha) * old + self.alpha * sample


    def regret(episodes: list[Episode], discount: float, optimal_values: Values) -> list[float]:
        """Return the total regret so far after each episode."""
        total, out = 0, []
        for episode in episodes:
            G = 0
            for s, a, r, s2 in reversed(episode):
                G = r + discount * G
            total += optimal_values[episode[0].state] - G
            out.append(total)
        return out


    def f(agent, s, a):
        return exploration_value(agent.q_value(s, a), agent.tries[s, a], agent.k)
  features.py: |
    """q10: what the forager notices in the maze."""

    from functools import cache

    from worlds.game import Chaser, State
    from worlds.maze import Cell, Maze


    def maze_features(state: State, action: str) -> dict[str, float]:
        """Describe taking the action in the state, as {name: number}. The forager is to move."""
        # Your code goes here.
        raise NotImplementedError
  model.py: |
    """q5: learning a model from experience, and planning in it."""

    from collections import defaultdict
    from statistics import fmean

    from planning import converged_values, greedy_policy

    from worlds.mdp import MDP, Action, Episode, Model, Policy, State


    def estimate_model(episodes: list[Episode]) -> Model:
        """Return {(state, action): [(next state, probability, reward), ...]}, as observed."""
        seen = defaultdict(lambda: defaultdict(list))
        for episode in episodes:
            for s, a, r, s2 in episode:
                seen[s, a][s2].append(r)
        model = {}
        for sa, outs in seen.items():
            n = sum(len(rs) for rs in outs.values())
            model[sa] = [(s2, len(rs) / n, fmean(rs)) for s2, rs in outs.items()]
        return model


    def learned_policy(episodes: list[Episode], discount: float) -> Policy:
        """Return a policy that is optimal in the estimated model."""
        mdp = MDP(estimate_model(episodes))
        V, _ = converged_values(mdp, discount, 1e-6)
        return greedy_policy(mdp, discount, V)
  passive.py: |
    """q6: learning values from episodes that someone else played."""

    from collections import defaultdict
    from statistics import fmean

    from worlds.mdp import Episode, State, Values


    def direct_evaluation(episodes: list[Episode], discount: float) -> Values:
        """Return each state's mean discounted return, over every visit to it."""
        samples = defaultdict(list)
        for episode in episodes:
            G = 0
            for s, a, r, s2 in reversed(episode):
                G = r + discount * G
                samples[s].append(G)
        return {s: fmean(gs) for s, gs in samples.items()}


    def td_learning(episodes: list[Episode], discount: float, alpha: float) -> Values:
        """Return the values after one temporal-difference update for each step, in order."""
        V = defaultdict(float)
        for episode in episodes:
            for s, a, r, s2 in episode:
                sample = r + discount * V[s2]
                V[s] = (1 - alpha) * V[s] + alpha * sample
        return dict(V)
  planning.py: |
    """q1 and q2: planning with a known model."""

    from worlds.mdp import MDP, Action, Policy, QValues, State, Values


    def value_iteration(mdp: MDP, discount: float, k: int) -> Values:
        """q1: Return V_k, the value of every state after k sweeps that start from all zeros."""
        V = {s: 0.0 for s in mdp.states}
        for _ in range(k):
            V = sweep(mdp, discount, V)
        return V


    def converged_values(mdp: MDP, discount: float, epsilon: float) -> tuple[Values, int]:
        """q1: Sweep until no value changes by epsilon * (1 - discount) / discount or more.

        Return the newest values and the number of sweeps made. Here 0 <= discount < 1.
        """
        V = {s: 0.0 for s in mdp.states}
        n = 0
        while True:
            new = sweep(mdp, discount, V)
            n += 1
            delta = max(abs(new[s] - V[s]) for s in mdp.states)
            if discount == 0 or delta < epsilon * (1 - discount) / discount:
                return new, n
            V = new


    def q_value(mdp: MDP, discount: float, values: Values, state: State, action: Action) -> float:
        """q2: Return the worth of taking the action once, if `values` say what comes after."""
        return sum(p * (r + discount * values[s2]) for s2, p, r in mdp.transitions(state, action))


    def greedy_policy(mdp: MDP, discount: float, values: Values) -> Policy:
        """q2: Return an action of highest Q-value for every state that is not terminal."""
        pi = {}
        for s in mdp.states:
            if mdp.actions(s):
                pi[s] = max(mdp.actions(s), key=lambda a: q_value(mdp, discount, values, s, a))
        return pi


    def q_value_iteration(mdp: MDP, discount: float, k: int) -> QValues:
        """q2: Return Q_k, keyed by (state, action), after k sweeps that start from all zeros."""
        Q = {(s, a): 0.0 for s in mdp.states for a in mdp.actions(s)}
        for _ in range(k):
            new = {}
            for s, a in Q:
                new[s, a] = sum(p * (r + discount * max_q(mdp, Q, s2)) for s2, p, r in mdp.transitions(s, a))
            Q = new
        return Q


    def sweep(mdp, discount, V):
        new = {}
        for s in mdp.states:
            new[s] = max((q_value(mdp, discount, V, s, a) for a in mdp.actions(s)), default=0.0)
        return new


    def max_q(mdp, Q, s):
        return max((Q[s, a] for a in mdp.actions(s)), default=0.0)
  policies.py: |
    """q3: judging a policy, and improving it."""

    import numpy as np
    from planning import greedy_policy, q_value

    from worlds.mdp import MDP, Policy, Values


    def evaluate_policy(mdp: MDP, discount: float, policy: Policy, k: int) -> Values:
        """Return every state's value under the policy after k sweeps that start from all zeros."""
        V = {s: 0.0 for s in mdp.states}
        for _ in range(k):
            new = {}
            for s in mdp.states:
                new[s] = q_value(mdp, discount, V, s, policy[s]) if mdp.actions(s) else 0.0
            V = new
        return V


    def solve_policy(mdp: MDP, discount: float, policy: Policy) -> Values:
        """Return every state's exact value under the policy, by solving linear equations."""
        idx = {s: i for i, s in enumerate(mdp.states)}
        A = np.eye(len(idx))
        b = np.zeros(len(idx))
        for s in mdp.states:
            if mdp.actions(s):
                for s2, p, r in mdp.transitions(s, policy[s]):
                    A[idx[s], idx[s2]] -= discount * p
                    b[idx[s]] += p * r
        x = np.linalg.solve(A, b)
        return {s: float(x[idx[s]]) for s in mdp.states}


    def policy_iteration(mdp: MDP, discount: float, policy: Policy) -> list[Policy]:
        """Return the policies that policy iteration visits, from the given one to an optimal one."""
        V = solve_policy(mdp, discount, policy)
        new = dict(policy)
        unchanged = True
        for s, a in greedy_policy(mdp, discount, V).items():
            best = q_value(mdp, discount, V, s, a)
            old = q_value(mdp, discount, V, s, policy[s])
            if best > old + 1e-11 * max(1, abs(old)):
                new[s] = a
                unchanged = False
        if unchanged:
            return [policy]
        return [policy] + policy_iteration(mdp, discount, new)
  qlearning.py: |
    """q7 and q8: learning to act, with no model."""

    from collections.abc import Callable, Sequence
    from random import Random

    from worlds.mdp import Action, QValues, State


    class QLearner:
        """q7: Learns a table of Q-values. `actions(state)` is empty where the state is terminal."""

        def __init__(
            self, actions: Callable[[State], Sequence[Action]], discount: float, alpha: float
        ) -> None:
            self.actions = actions
            self.discount = discount
            self.alpha = alpha
            self.q: QValues = {}

        def q_value(self, state: State, action: Action) -> float:
            """Return the estimate of Q(state, action), which is 0 until it is first updated."""
            return self.q.get((state, action), 0.0)

        def value(self, state: State) -> float:
            """Return the state's highest Q-value, or 0 if it is terminal."""
            if not self.actions(state):
                return 0.0
            return max(self.q_value(state, a) for a in self.actions(state))

        def best_action(self, state: State) -> Action | None:
            """Return an action of highest Q-value, or None if the state is terminal."""
            return argmax(self.actions(state), lambda a: self.q_value(state, a))

        def update(self, state: State, action: Action, reward: float, next_state: State) -> None:
            """Learn from one step."""
            sample = reward + self.discount * self.value(next_state)
            old = self.q_value(state, action)
            self.q[state, action] = (1 - self.alpha) * old + self.alpha * sample


    def epsilon_greedy(q_values: dict[Action, float], epsilon: float, rng: Random) -> Action:
        """q8: With probability epsilon return any action, each as likely; otherwise a best one."""
        actions = list(q_values)
        if rng.random() < epsilon:
            return rng.choice(actions)
        return argmax(actions, q_values.get)


    def argmax(xs, f):
        return max(xs, key=f, default=None)
  wishes.py: |
    """q4: making the forager want something.

    Each function returns (discount, noise, living reward), from the menu in README.md.
    """

    Settings = tuple[float, float, float]


    def snack() -> Settings:
        """Settle for the berry bush."""
        # Your code goes here.
        raise NotImplementedError


    def dare() -> Settings:
        """Cross the bridge to the orchard, although the noise is at least 0.1."""
        # Your code goes here.
        raise NotImplementedError


    def detour() -> Settings:
        """Take the long way round to the orchard."""
        # Your code goes here.
        raise NotImplementedError


    def linger() -> Settings:
        """Never leave the meadow."""
        # Your code goes here.
        raise NotImplementedError


    def plunge() -> Settings:
        """Jump into the river."""
        # Your code goes here.
        raise NotImplementedError
bugs:
- name: returns_old_U
  same_as:
  - returns_older_values
  question: q1
  about: Returns U rather than the newest values, as the book does. Race car, epsilon 0.1.
  edits:
  - file: planning.py
    in: converged_values
    replace: return new, n
    with: return V, n
- name: no_abs
  same_as:
  - signed_change
  question: q1
  about: 'No absolute value in delta: stops at once when values fall. All rewards negative.'
  edits:
  - file: planning.py
    in: converged_values
    replace: abs(new[s] - V[s])
    with: new[s] - V[s]
- name: k_plus_one
  same_as:
  - one_sweep_too_many
  question: q1
  about: Makes k+1 sweeps. Race car k=0.
  edits:
  - file: planning.py
    in: value_iteration
    replace: range(k)
    with: range(k + 1)
- name: gamma_zero_divides
  same_as:
  - divides_by_zero_discount
  question: q1
  about: ZeroDivisionError with discount 0.
  near_miss: true
  edits:
  - file: planning.py
    in: converged_values
    replace: 'discount == 0 or '
    with: ''
- name: q_alias
  same_as:
  - q_sweeps_in_place
  question: q2
  about: new = Q aliases the table, so sweeps are in place. Race car k=1.
  edits:
  - file: planning.py
    in: q_value_iteration
    replace: new = {}
    with: new = Q
- name: discounts_reward
  same_as:
  - q_discounts_the_reward
  question: q2
  about: Discounts the reward too. Race car Q(warm, fast) = -5.
  edits:
  - file: planning.py
    in: q_value
    replace: (r + discount * values[s2])
    with: discount * (r + values[s2])
- name: greedy_no_reward
  same_as:
  - greedy_on_next_values
  question: q2
  about: Uses the book's argmax of sum P * U, with no reward. Actions with the same next state and different rewards.
  edits:
  - file: planning.py
    in: greedy_policy
    replace: q_value(mdp, discount, values, s, a)
    with: sum(p * values[s2] for s2, p, r in mdp.transitions(s, a))
- name: self_loop_overwritten
  same_as:
  - loop_overwrites_the_diagonal
  question: q3
  about: Assigns the matrix entry, wiping the 1 on a self loop. Race car always slow.
  edits:
  - file: policies.py
    in: solve_policy
    replace: -= discount * p
    with: = -discount * p
- name: policy_alias
  same_as:
  - one_dict_for_all_rounds
  question: q3
  about: Improves the one dict in place, so all entries are the last policy. Race car always slow.
  edits:
  - file: policies.py
    in: policy_iteration
    replace: new = dict(policy)
    with: new = policy
- name: pasted_max
  same_as:
  - evaluates_the_best_action
  question: q3
  about: evaluate_policy pasted from q1 still takes the maximum. Race car always slow, k=1.
  edits:
  - file: policies.py
    in: evaluate_policy
    replace: q_value(mdp, discount, V, s, policy[s])
    with: max(q_value(mdp, discount, V, s, a) for a in mdp.actions(s))
- name: no_tie_tolerance
  same_as:
  - tied_actions_take_turns
  question: q3
  about: Stops only when the greedy policy equals the last, so it can cycle on ties that differ by rounding (symmetric grids).
  near_miss: true
  edits:
  - file: policies.py
    in: policy_iteration
    replace: best > old + 1e-11 * max(1, abs(old))
    with: a != policy[s]
- name: last_reward
  same_as:
  - keeps_latest_reward
  question: q5
  about: Keeps the last reward, not the mean. Rewards 1 then 3 for one transition.
  edits:
  - file: model.py
    in: estimate_model
    replace: fmean(rs)
    with: rs[-1]
- name: reward_over_tries
  same_as:
  - reward_over_all_tries
  question: q5
  about: Divides the reward total by the tries of (s, a). The README example gives 1.5 and 0.5.
  edits:
  - file: model.py
    in: estimate_model
    replace: fmean(rs)
    with: sum(rs) / n
- name: counts_per_state
  same_as:
  - divides_by_visits_to_state
  question: q5
  about: Divides by the visits to the state, whatever the action. Two actions tried in one state.
  edits:
  - file: model.py
    in: estimate_model
    replace: n = sum(len(rs) for rs in outs.values())
    with: n = sum(1 for e in episodes for step in e if step.state == sa[0])
- name: return_carries_over
  same_as:
  - return_crosses_episodes
  question: q6
  about: G is not reset between episodes. The README episode twice.
  edits:
  - file: passive.py
    in: direct_evaluation
    replace: |-
      for episode in episodes:
              G = 0
    with: |-
      G = 0
          for episode in episodes:
- name: td_pasted_reversed
  same_as:
  - td_runs_backwards
  question: q6
  about: The TD loop pasted from direct evaluation goes backwards. README gives V(A) = 0.25 after one episode.
  edits:
  - file: passive.py
    in: td_learning
    replace: 'in episode:'
    with: 'in reversed(episode):'
- name: td_mixed_forms
  same_as:
  - td_adds_the_sample
  question: q6
  about: V += alpha * sample, with nothing taken off. README episode twice gives V(B) = 4.
  edits:
  - file: passive.py
    in: td_learning
    replace: (1 - alpha) * V[s]
    with: V[s]
- name: falsy_next_state
  question: q6
  about: Treats a falsy next state as terminal. A step into a state named 0 that has a value.
  near_miss: true
  edits:
  - file: passive.py
    in: td_learning
    replace: discount * V[s2]
    with: discount * (V[s2] if s2 else 0)
- name: max_only_tried
  same_as:
  - ignores_untried_actions
  question: q7
  about: value ranges only over tried actions. One step with reward -8 and an untried action.
  edits:
  - file: qlearning.py
    in: QLearner.value
    replace: max(self.q_value(state, a) for a in self.actions(state))
    with: max((q for (s, a), q in self.q.items() if s == state), default=0.0)
- name: value_floor_zero
  same_as:
  - value_never_negative
  question: q7
  about: The maximum starts at 0. A state whose Q-values are all negative.
  edits:
  - file: qlearning.py
    in: QLearner.value
    replace: max(self.q_value(state, a) for a in self.actions(state))
    with: max([0.0] + [self.q_value(state, a) for a in self.actions(state)])
- name: same_action_next
  same_as:
  - same_action_next
  question: q7
  about: Uses Q(s', a) for the same action, not the maximum. Next state best by another action.
  edits:
  - file: qlearning.py
    in: QLearner.update
    replace: self.value(next_state)
    with: self.q_value(next_state, action)
- name: shared_table
  same_as:
  - table_shared_by_learners
  question: q7
  about: The table is a default argument, shared by learners. A second learner starts with the values of the first.
  near_miss: true
  edits:
  - file: qlearning.py
    in: QLearner.__init__
    replace: 'alpha: float

      '
    with: 'alpha: float, q={}

      '
  - file: qlearning.py
    in: QLearner.__init__
    replace: 'self.q: QValues = {}'
    with: self.q = q
- name: flipped_coin
  same_as:
  - epsilon_reversed
  question: q8
  about: Explores with probability 1 - epsilon. epsilon = 0.
  edits:
  - file: qlearning.py
    in: epsilon_greedy
    replace: < epsilon
    with: '> epsilon'
- name: explores_others_only
  same_as:
  - explores_only_worse_actions
  question: q8
  about: 'Explores only among the other actions. Three actions, 0.3: best 70%.'
  edits:
  - file: qlearning.py
    in: epsilon_greedy
    replace: rng.choice(actions)
    with: rng.choice([a for a in actions if a != argmax(actions, q_values.get)] or actions)
- name: max_of_names
  same_as:
  - largest_name
  question: q8
  about: 'Takes the alphabetically last action. {a: 5, b: 0}.'
  edits:
  - file: qlearning.py
    in: epsilon_greedy
    replace: argmax(actions, q_values.get)
    with: max(q_values)
- name: pasted_plain_update
  same_as:
  - bonus_not_passed_back
  question: q9
  about: The update pasted from q7 has no bonus. README step gives 0, not 1.
  edits:
  - file: exploration.py
    in: Explorer.update
    replace: f(self, next_state, a)
    with: self.q_value(next_state, a)
- name: counts_after
  same_as:
  - counts_after_learning
  question: q9
  about: Counts the try after the update. A step from a state to itself.
  edits:
  - file: exploration.py
    in: Explorer.update
    replace: "self.tries[state, action] += 1\n        "
    with: ''
  - file: exploration.py
    in: Explorer.update
    replace: self.alpha * sample
    with: |-
      self.alpha * sample
              self.tries[state, action] += 1
- name: regret_not_running
  same_as:
  - regret_not_accumulated
  question: q9
  about: Returns each regret, not the total. README gives [7, 0].
  edits:
  - file: exploration.py
    in: regret
    replace: total +=
    with: total =
