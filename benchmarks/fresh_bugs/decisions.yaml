solution:
  attributes.py: |
    """q4: one utility from several attributes."""

    import math
    from itertools import combinations

    Values = dict[tuple[int, ...], int]  # for every combination of the attributes' levels, its value


    def preferentially_independent(value: Values, group: tuple[int, ...]) -> bool:
        """Return whether the attributes at these indices are preferentially independent of the rest."""
        rows = {}
        for key, v in value.items():
            inside = tuple(key[i] for i in group)
            outside = tuple(key[i] for i in range(len(key)) if i not in group)
            rows.setdefault(outside, {})[inside] = v
        first, *rest = rows.values()
        for row in rest:
            for x, y in combinations(first, 2):
                if sign(first[x] - first[y]) != sign(row[x] - row[y]):
                    return False
        return True


    def mutually_independent(value: Values) -> bool:
        """Return whether every group of attributes is preferentially independent of the rest."""
        n = len(next(iter(value)))
        for size in range(1, n):
            for group in combinations(range(n), size):
                if not preferentially_independent(value, group):
                    return False
        return True


    def additive(scores: tuple[float, ...], weights: tuple[float, ...]) -> float:
        """Return the additive utility of an outcome that has these single-attribute utilities."""
        return sum(w * u for w, u in zip(weights, scores))


    def interaction(weights: tuple[float, ...]) -> float:
        """Return the constant k of the multiplicative utility: 0 only if the weights sum to 1."""
        if abs(sum(weights) - 1) < 1e-9:
            return 0.0

        def g(k):
            return math.prod(1 + k * w for w in weights) - 1 - k

        if sum(weights) < 1:
            return bisect(g, 1e-6, 1000)
        return bisect(g, -1e-6, -1)


    def multiplicative(scores: tuple[float, ...], weights: tuple[float, ...]) -> float:
        """Return the multiplicative utility of an outcome that has these single-attribute utilities."""
        k = interaction(weights)
        if k == 0:
            return additive(scores, weights)
        return (math.prod(1 + k * w * u for w, u in zip(weights, scores)) - 1) / k


    def sign(x):
        return (x > 0) - (x < 0)


    def bisect(g, neg, pos, n=80):
        mid = (neg + pos) / 2
        if n == 0:
            return mid
        if g(mid) < 0:
            return bisect(g, mid, pos, n - 1)
        return bisect(g, neg, mid, n - 1)
  beliefs.py: |
    """q8: what the rover believes about a state that it cannot see."""

    from worlds.pomdp import POMDP, Belief


    def expected_reward(pomdp: POMDP, belief: Belief, action: str) -> float:
        """Return the reward that you expect for taking `action` with this belief."""
        return sum(belief[s] * pomdp.reward[action][s] for s in belief)


    def percept_chances(pomdp: POMDP, belief: Belief, action: str) -> dict[str, float]:
        """Return the probability of each percept that may follow `action`."""
        b = predict(pomdp, belief, action)
        return {e: sum(b[s] * pomdp.sensor[action][s][e] for s in b) for e in pomdp.percepts}


    def update(pomdp: POMDP, belief: Belief, action: str, percept: str) -> Belief:
        """Return the belief after taking `action` and then receiving `percept`, which is possible."""
        b = predict(pomdp, belief, action)
        new = {s: b[s] * pomdp.sensor[action][s][percept] for s in b}
        total = sum(new.values())
        return {s: p / total for s, p in new.items()}


    def predict(pomdp, belief, action):
        T = pomdp.transition[action]
        return {s2: sum(T[s][s2] * belief[s] for s in belief) for s2 in pomdp.states}
  consistency.py: |
    """q2: finding out whether any utility could explain somebody's preferences."""

    from lotteries import Lottery, expected_utility

    Statement = tuple[str, str, str]  # (a, ">", b): a is better. (a, "~", b): they are equally good.


    def money_pump(statements: list[Statement]) -> list[str] | None:
        """Return a cycle of prizes that shows the statements to be inconsistent, or else None.

        Each prize is said to be better than the next or as good, and so is the last against the first.
        At least one of those steps is a ">".
        """
        graph = {}
        for a, rel, b in statements:
            graph.setdefault(a, []).append(b)
            if rel == "~":
                graph.setdefault(b, []).append(a)
        for a, rel, b in statements:
            if rel == ">":
                path = dfs(graph, b, a, set())
                if path:
                    return path
        return None


    def implied_range(choices: list[tuple[Lottery, Lottery]]) -> tuple[float, float] | None:
        """Return (low, high): the choices are rational exactly if low < U("middle") < high.

        Each choice is (preferred, rejected). U("worst") is 0 and U("best") is 1, and "middle" lies
        strictly between them. Return None if no utility explains all the choices.
        """
        low, high = 0.0, 1.0
        for preferred, rejected in choices:
            c = eu(preferred, 0) - eu(rejected, 0)
            m = eu(preferred, 1) - eu(rejected, 1) - c
            if m > 0:
                low = max(low, -c / m)
            elif m < 0:
                high = min(high, -c / m)
            elif c <= 0:
                return None
        return (low, high) if low < high else None


    def dfs(graph, node, goal, seen):
        if node == goal:
            return [node]
        seen.add(node)
        for nxt in graph.get(node, []):
            if nxt not in seen:
                rest = dfs(graph, nxt, goal, seen)
                if rest:
                    return [node] + rest
        return None


    def eu(lottery, u):
        return expected_utility(lottery, {"worst": 0, "middle": u, "best": 1})
  dominance.py: |
    """q3: ruling options out without knowing anybody's utilities. More is always better."""

    from itertools import permutations

    Distribution = dict[int, float]  # the probability of each amount; one left out has probability 0


    def undominated(options: dict[str, tuple[float, ...]]) -> list[str]:
        """Return the names of the options that no other strictly dominates, in any order."""
        return [n for n in options if not any(dominates(o, options[n]) for o in options.values())]


    def stochastically_dominates(a: Distribution, b: Distribution) -> bool:
        """Return whether, for every x, `a` is at least as likely as `b` to give x or more."""
        return all(tail(a, x) >= tail(b, x) for x in list(a) + list(b))


    def influence(table: dict[tuple[int, ...], Distribution], parent: int) -> str:
        """Return "+", "-", "0" or "?": how raising one parent moves the child, whatever the others are.

        `table` maps the parents' values to the child's distribution. `parent` is an index into a key.
        """
        plus = minus = True
        for r1, r2 in permutations(table, 2):
            if r1[parent] > r2[parent] and without(r1, parent) == without(r2, parent):
                plus = plus and stochastically_dominates(table[r1], table[r2])
                minus = minus and stochastically_dominates(table[r2], table[r1])
        if plus and minus:
            return "0"
        if plus:
            return "+"
        if minus:
            return "-"
        return "?"


    def dominates(x, y):
        return all(i >= j for i, j in zip(x, y)) and any(i > j for i, j in zip(x, y))


    def tail(d, x):
        return sum(p for v, p in d.items() if v >= x)


    def without(row, i):
        return row[:i] + row[i + 1 :]
  information.py: |
    """q6 and q7: what a measurement is worth, and a rover that buys only those that pay."""

    from collections.abc import Callable, Mapping

    from networks import best_action, posterior

    from worlds.decision_network import Assignment, DecisionNetwork


    def vpi(network: DecisionNetwork, names: tuple[str, ...], evidence: Assignment) -> float:
        """Return the value of learning all of these variables before acting, given the evidence."""
        total = 0
        for x, p in outcomes(network, names, evidence):
            total += p * meu(network, {**evidence, **dict(zip(names, x))})
        return total - meu(network, evidence)


    def vpi_after(network: DecisionNetwork, first: str, second: str, evidence: Assignment) -> float:
        """Return what you expect `second` to be worth once you have learned `first`."""
        total = 0
        for x, p in outcomes(network, (first,), evidence):
            total += p * vpi(network, (second,), {**evidence, first: x[0]})
        return total


    def prospect(
        network: DecisionNetwork, costs: Mapping[str, float], measure: Callable[[str], str]
    ) -> str:
        """Measure for as long as a measurement is worth more than it costs, then return a best action.

        `costs` has the variables that can be measured. `measure(name)` pays for one, and returns it.
        """
        def step(e):
            gains = {n: vpi(network, (n,), e) - costs[n] for n in costs if n not in e}
            if gains:
                name = max(gains, key=gains.get)
                if gains[name] > 0:
                    return step({**e, name: measure(name)})
            return best_action(network, e)[0]

        return step({})


    def meu(network, e):
        return best_action(network, e)[1]


    def outcomes(network, names, e):
        dist = posterior(network, names, {**e, network.decision: network.actions[0]})
        return [(x, p) for x, p in dist.items() if p > 0]
  lookahead.py: |
    """q9: acting in a POMDP by looking a few steps ahead."""

    from collections.abc import Callable

    from beliefs import expected_reward, percept_chances, update

    from worlds.pomdp import POMDP, Belief

    Evaluation = Callable[[Belief], float]  # a guess at what a belief is worth, where the search stops


    def action_values(
        pomdp: POMDP, belief: Belief, depth: int, evaluate: Evaluation
    ) -> dict[str, float]:
        """Return the value of each action, looking `depth` actions ahead, this one included."""
        Q = {}
        for a in pomdp.actions:
            future = 0
            for e, p in percept_chances(pomdp, belief, a).items():
                if p > 0:
                    future += p * value(pomdp, update(pomdp, belief, a, e), depth - 1, evaluate)
            Q[a] = expected_reward(pomdp, belief, a) + pomdp.discount * future
        return Q


    def operate(
        pomdp: POMDP,
        belief: Belief,
        depth: int,
        evaluate: Evaluation,
        act: Callable[[str], str | None],
    ) -> None:
        """Run the rover: take a best action, take in its percept, and look `depth` ahead afresh.

        `act(action)` carries an action out. It returns the percept, or None when the shift is over.
        """
        Q = action_values(pomdp, belief, depth, evaluate)
        a = max(Q, key=Q.get)
        e = act(a)
        if e is None:
            return
        operate(pomdp, update(pomdp, belief, a, e), depth, evaluate, act)


    def value(pomdp, belief, depth, evaluate):
        if depth == 0:
            return evaluate(belief)
        return max(action_values(pomdp, belief, depth, evaluate).values())
  lotteries.py: |
    """q1: lotteries, and the utilities of their prizes."""

    from collections.abc import Callable, Mapping
    from typing import TypeAlias

    # A prize, or a list of (probability, lottery) pairs.
    Lottery: TypeAlias = "str | list[tuple[float, Lottery]]"


    def expected_utility(lottery: Lottery, utility: Mapping[str, float]) -> float:
        """Return the expected utility of a lottery, given the utility of each prize."""
        if isinstance(lottery, str):
            return utility[lottery]
        return sum(p * expected_utility(sub, utility) for p, sub in lottery)


    def normalise(utility: Mapping[str, float]) -> dict[str, float]:
        """Return the same preferences on a scale where the worst prize has 0 and the best has 1."""
        lo, hi = min(utility.values()), max(utility.values())
        return {prize: (u - lo) / (hi - lo) for prize, u in utility.items()}


    def assess(prizes: list[str], prefers: Callable[[str, float], bool]) -> dict[str, float]:
        """Return each prize's normalised utility to within 0.001, asking at most 15 questions on each.

        `prefers(prize, p)` says whether the scientist would rather have the prize for certain than
        the standard lottery: the best outcome with probability p, and otherwise the worst.
        """
        def search(prize, lo, hi, n):
            mid = (lo + hi) / 2
            if n == 0:
                return mid
            if prefers(prize, mid):
                return search(prize, mid, hi, n - 1)
            return search(prize, lo, mid, n - 1)

        return {prize: search(prize, 0, 1, 12) for prize in prizes}
  networks.py: |
    """q5: choosing an action with a decision network."""

    import math
    from itertools import product

    from worlds.decision_network import Assignment, DecisionNetwork


    def posterior(
        network: DecisionNetwork, names: tuple[str, ...], known: Assignment
    ) -> dict[tuple[str, ...], float]:
        """Return P(names | known), by tuple of values in the order of `names`.

        `known` holds the decision and any evidence. `names` may include variables that are known.
        """
        dist = {}
        for world, p in enumerate_all(network, list(network.chance), dict(known)):
            key = tuple(world[n] for n in names)
            dist[key] = dist.get(key, 0) + p
        total = sum(dist.values())
        return {key: p / total for key, p in dist.items()}


    def action_utility(network: DecisionNetwork, action: str, evidence: Assignment) -> float:
        """Return the expected utility of taking `action`, given the evidence."""
        known = {**evidence, network.decision: action}
        dist = posterior(network, network.utility.parents, known)
        return sum(p * network.utility.table[key] for key, p in dist.items())


    def best_action(network: DecisionNetwork, evidence: Assignment) -> tuple[str, float]:
        """Return an action of maximum expected utility, and that utility."""
        best, v = None, -math.inf
        for a in network.actions:
            eu = action_utility(network, a, evidence)
            if eu > v:
                best, v = a, eu
        return best, v


    def enumerate_all(network, variables, e):
        if not variables:
            return [(e, 1.0)]
        Y, rest = variables[0], variables[1:]
        row = network.chance[Y].row(e)
        if Y in e:
            return [(w, row[e[Y]] * p) for w, p in enumerate_all(network, rest, e)]
        return [(w, row[y] * p) for y in row for w, p in enumerate_all(network, rest, {**e, Y: y})]
bugs:
- name: divides_by_best
  same_as:
  - divides_by_the_best
  question: q1
  about: Divides by the best, not the range. README gives ice 1.25.
  edits:
  - file: lotteries.py
    in: normalise
    replace: / (hi - lo)
    with: / hi
- name: bisects_wrong_way
  same_as:
  - halves_the_wrong_way
  question: q1
  about: Goes down when she prefers the prize. Clay 0.4 gives about 1.
  edits:
  - file: lotteries.py
    in: assess
    replace: if prefers
    with: if not prefers
- name: too_few_questions
  same_as:
  - stops_asking_early
  question: q1
  about: Seven halvings give only 0.004. Clay 0.4 gives 0.4023.
  edits:
  - file: lotteries.py
    in: assess
    replace: 1, 12)
    with: 1, 7)
- name: epsilon_denominator
  same_as:
  - pads_the_range
  question: q1
  about: Adds 1e-9 to the range. Utilities of 1e-12 and 3e-12.
  near_miss: true
  edits:
  - file: lotteries.py
    in: normalise
    replace: (hi - lo)
    with: (hi - lo + 1e-9)
- name: indifference_one_way
  same_as:
  - indifference_one_way
  question: q2
  about: ~ is an edge one way only. a > b, a ~ b gives None.
  edits:
  - file: consistency.py
    in: money_pump
    replace: |2-
          if rel == "~":
                  graph.setdefault(b, []).append(a)
          for
    with: for
- name: seen_shared
  question: q2
  about: One seen set serves all the searches. x > a, a > b, b > c, c > a gives None.
  edits:
  - file: consistency.py
    in: money_pump
    replace: graph = {}
    with: |-
      graph = {}
          seen = set()
  - file: consistency.py
    in: money_pump
    replace: a, set())
    with: a, seen)
- name: last_bound_wins
  question: q2
  about: The lower bound is overwritten. middle over p=0.5, then over p=0.25, gives 0.25.
  edits:
  - file: consistency.py
    in: implied_range
    replace: max(low, -c / m)
    with: -c / m
- name: equal_lotteries_pass
  same_as:
  - skips_flat_choices
  question: q2
  about: 'A strict choice between lotteries of equal worth for every u is accepted: [("middle", "middle")].'
  near_miss: true
  edits:
  - file: consistency.py
    in: implied_range
    replace: c <= 0
    with: c < 0
- name: better_on_all
  same_as:
  - needs_better_everywhere
  question: q3
  about: Demands better on every attribute. README keeps Gully.
  edits:
  - file: dominance.py
    in: dominates
    replace: i >= j
    with: i > j
- name: only_amounts_of_a
  same_as:
  - own_amounts_only
  question: q3
  about: 'Checks only a''s amounts. {1: 1} is said to dominate {1: 0.5, 2: 0.5}.'
  edits:
  - file: dominance.py
    in: stochastically_dominates
    replace: list(a) + list(b)
    with: a
- name: others_not_fixed
  same_as:
  - other_parents_drift
  question: q3
  about: Compares rows that differ in other parents too. README shade gives ?.
  edits:
  - file: dominance.py
    in: influence
    replace: ' and without(r1, parent) == without(r2, parent)'
    with: ''
- name: ties_ignored
  same_as:
  - sorts_away_ties
  question: q4
  about: 'Only reversals count: a tie in one context and an order in another passes. {00:1, 10:1, 01:2, 11:3}, group (0,).'
  edits:
  - file: attributes.py
    in: preferentially_independent
    replace: sign(first[x] - first[y]) != sign(row[x] - row[y])
    with: (first[x] - first[y]) * (row[x] - row[y]) < 0
- name: singles_only
  same_as:
  - single_attributes_only
  question: q4
  about: Checks only single attributes. Three attributes, each monotone, with a dependent pair.
  edits:
  - file: attributes.py
    in: mutually_independent
    replace: range(1, n)
    with: range(1, 2)
- name: pasted_bracket
  question: q4
  about: The bisection for negative k runs the same way round as for positive k. Weights (0.75, 0.75).
  edits:
  - file: attributes.py
    in: interaction
    replace: -1e-6, -1)
    with: -1, -1e-6)
- name: k_zero_divides
  same_as:
  - divides_by_zero_k
  question: q4
  about: multiplicative divides by k = 0. Weights (0.5, 0.5).
  near_miss: true
  edits:
  - file: attributes.py
    in: multiplicative
    replace: "if k == 0:\n        return additive(scores, weights)\n    "
    with: ''
- name: not_normalised
  same_as:
  - not_normalised
  question: q5
  about: Returns the joint. README echo gives 0.24 and 0.14.
  edits:
  - file: networks.py
    in: posterior
    replace: p / total
    with: p
- name: evidence_factor_dropped
  same_as:
  - evidence_not_weighed
  question: q5
  about: Known nodes' entries are not multiplied in. README echo gives the prior.
  edits:
  - file: networks.py
    in: enumerate_all
    replace: row[e[Y]] * p
    with: p
- name: evidence_mutated
  same_as:
  - writes_into_the_evidence
  question: q5
  about: Writes the decision into the caller's evidence. Any call.
  edits:
  - file: networks.py
    in: action_utility
    replace: 'known = {**evidence, network.decision: action}'
    with: |-
      known = evidence
          known[network.decision] = action
- name: finite_minus_infinity
  question: q5
  about: The best starts at -999999. All utilities about minus a billion give None.
  near_miss: true
  edits:
  - file: networks.py
    in: best_action
    replace: -math.inf
    with: '-999999'
- name: prior_weights
  same_as:
  - results_by_their_prior
  question: q6
  about: Weights results by P(x), not P(x | e). Neutron given an echo.
  edits:
  - file: information.py
    in: vpi
    replace: outcomes(network, names, evidence)
    with: outcomes(network, names, {})
- name: no_baseline
  same_as:
  - forgets_the_baseline
  question: q6
  about: Does not subtract MEU(e). Neutron given an echo gives 51.3.
  edits:
  - file: information.py
    in: vpi
    replace: total - meu(network, evidence)
    with: total
- name: pasted_baseline
  question: q6
  about: vpi_after pasted from vpi subtracts MEU(e) again. Any evidence with nonzero MEU.
  edits:
  - file: information.py
    in: vpi_after
    replace: return total
    with: return total - meu(network, evidence)
- name: impossible_results
  same_as:
  - conditions_on_the_impossible
  question: q6
  about: Conditions on results of probability 0 and divides by zero. A perfect sensor with its cause known.
  near_miss: true
  edits:
  - file: information.py
    in: outcomes
    replace: ' if p > 0'
    with: ''
- name: stale_vpi
  same_as:
  - stale_values
  question: q7
  about: 'VPI ignores the readings. README: buys the neutron count after a quiet radar.'
  edits:
  - file: information.py
    in: prospect
    replace: (n,), e)
    with: (n,), {})
- name: ratio_ranking
  same_as:
  - best_ratio
  question: q7
  about: Ranks by the book's VPI over cost. Radar 2, Neutron 1.9 picks Neutron.
  edits:
  - file: information.py
    in: prospect
    replace: key=gains.get
    with: 'key=lambda n: (gains[n] + costs[n]) / max(costs[n], 1e-9)'
- name: measures_once
  same_as:
  - measures_once
  question: q7
  about: Acts after one measurement. README after an echo.
  edits:
  - file: information.py
    in: prospect
    replace: 'step({**e, name: measure(name)})'
    with: 'best_action(network, {**e, name: measure(name)})[0]'
- name: transposed
  same_as:
  - transition_backwards
  question: q8
  about: Reads T[s'][s], as P(s' | s) is written. README drill.
  edits:
  - file: beliefs.py
    in: predict
    replace: T[s][s2]
    with: T[s2][s]
- name: percept_from_old_state
  same_as:
  - percepts_of_the_old_state
  question: q8
  about: percept_chances skips the transition. README gives 0.45.
  edits:
  - file: beliefs.py
    in: percept_chances
    replace: predict(pomdp, belief, action)
    with: belief
- name: update_not_normalised
  same_as:
  - belief_not_normalised
  question: q8
  about: No normalising. README gives 0.24, 0.24.
  edits:
  - file: beliefs.py
    in: update
    replace: p / total
    with: p
- name: no_discount
  same_as:
  - no_discount
  question: q9
  about: Leaves out the discount. README inspect gives 3.18.
  edits:
  - file: lookahead.py
    in: action_values
    replace: pomdp.discount * future
    with: future
- name: leaves_zero
  same_as:
  - ignores_the_evaluation
  question: q9
  about: Leaves are 0, as in value iteration. Any case with stakes.
  edits:
  - file: lookahead.py
    in: value
    replace: return evaluate(belief)
    with: return 0
- name: belief_not_updated
  same_as:
  - never_updates
  question: q9
  about: operate goes on with the old belief, repeating its first action. Any shift with a rough inspection.
  edits:
  - file: lookahead.py
    in: operate
    replace: update(pomdp, belief, a, e)
    with: belief
- name: falsy_percept
  question: q9
  about: Stops on a falsy percept such as the empty string, not only None.
  near_miss: true
  edits:
  - file: lookahead.py
    in: operate
    replace: if e is None
    with: if not e
