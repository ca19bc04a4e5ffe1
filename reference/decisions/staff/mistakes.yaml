# q1
- name: ignores_probabilities
  question: q1
  hint: You seem to count every outcome of a lottery equally. Weigh each by its probability.
  replace: p * expected_utility(outcome, utility)
  with: expected_utility(outcome, utility) / len(lottery)
- name: overwrites_repeated_prizes
  question: q1
  hint: A prize that appears twice in a lottery seems to count only once. Its probabilities add up.
  replace: for p, outcome in lottery
  with: "for p, outcome in {str(pair[1]): pair for pair in lottery}.values()"
- name: divides_by_the_best
  question: q1
  hint: Your best prize does not come out at 1. After the shift, how far apart are the best and the worst?
  replace: (u - worst) / (best - worst)
  with: (u - worst) / best
- name: scale_includes_zero
  question: q1
  hint: Your scale goes wrong when all utilities have one sign. Do your searches for the worst and best start from 0?
  replace: min(utility.values()), max(utility.values())
  with: min(0, *utility.values()), max(0, *utility.values())
- name: halves_the_wrong_way
  question: q1
  hint: You seem to keep the wrong half. If she prefers the sure prize, is its utility above p or below?
  replace: if prefers(prize, p) else
  with: if not prefers(prize, p) else
- name: creeps_up
  question: q1
  hint: You ask more questions than she will answer. Halve the interval each time, and stop once it is 0.001 wide.
  replace: p = (low + high) / 2
  with: p = low + 0.0009
- name: stops_asking_early
  question: q1
  hint: Your utilities are near, but not near enough. How wide is the interval when you stop?
  replace: high - low > 0.001
  with: high - low > 0.01

# q2
- name: indifference_one_way
  question: q2
  hint: You seem to follow "~" only in the direction in which it is written. It holds both ways.
  replace: if relation == "~"]
  with: if False]
- name: any_cycle_will_do
  question: q2
  hint: A cycle made only of "~" is no contradiction. One of its steps must be a ">".
  replace: relation == ">" and (cycle
  with: (cycle
- name: only_short_cycles
  question: q2
  hint: You find cycles of two or three prizes, but a cycle can have any length.
  replace: if a == prize and b not in chains
  with: if a == prize and b not in chains and len(chains[a]) < 3
- name: returns_all_it_visited
  question: q2
  hint: Your answer seems to list every prize that the search visited. Keep only those on the cycle.
  replace: return chains.get(end)
  with: return list(chains) if end in chains else None
- name: last_bound_wins
  question: q2
  hint: A later choice seems to replace an earlier bound. All of the choices must hold at once.
  edits:
    - {replace: "max(low, -intercept / slope)", with: "max(0, -intercept / slope)"}
    - {replace: "min(high, -intercept / slope)", with: "min(1, -intercept / slope)"}
- name: allows_indifference
  question: q2
  hint: Each choice is a strict preference, so a utility that makes the two lotteries equal does not explain it.
  edits:
    - {replace: "if low < high else", with: "if low <= high else"}
    - {replace: "intercept <= 0", with: "intercept < 0"}
- name: skips_flat_choices
  question: q2
  near_miss: true
  hint: A choice in which "middle" cancels out gives no bound, but it can still be irrational.
  replace: elif intercept <= 0
  with: elif False

# q3
- name: needs_better_everywhere
  question: q3
  hint: To dominate, an option need be better on only one attribute, so long as it is worse on none.
  replace: x >= y for x, y
  with: x > y for x, y
- name: twins_dominate
  question: q3
  hint: Two options with the same attributes seem to knock each other out. One must be better somewhere.
  replace: a != b and
  with: a is not b and
- name: compares_tuples
  question: q3
  hint: Python compares tuples as a dictionary orders words, by the first difference. Compare every attribute.
  replace: a != b and all(x >= y for x, y in zip(a, b))
  with: a > b
- name: compares_means
  question: q3
  hint: You seem to compare means. A higher mean is not enough, since a cautious rover may still prefer the other.
  replace: all(at_least(a, x) >= at_least(b, x) for x in [*a, *b])
  with: sum(x * p for x, p in a.items()) >= sum(x * p for x, p in b.items())
- name: wrong_tail
  question: q3
  hint: Your dominance runs backwards. The better distribution has more probability at the top, so less at the bottom.
  replace: if amount >= x
  with: if amount <= x
- name: own_amounts_only
  question: q3
  hint: You seem to compare only at the amounts that one distribution lists. The other's matter too.
  replace: for x in [*a, *b]
  with: for x in a
- name: other_parents_drift
  question: q3
  hint: You seem to compare rows in which other parents differ as well. Hold them fixed.
  replace: all(before[i] == after[i] for i in range(len(before)) if i != parent)
  with: "True"
- name: one_context_only
  question: q3
  hint: You seem to try only one setting of the other parents. The sign must hold for all of them.
  replace: before[i] == after[i] for
  with: before[i] == after[i] == 0 for

# q4
- name: compares_gaps
  question: q4
  hint: You seem to require the same differences in value. Only the order of the outcomes must stay the same.
  replace: "[a > b for a in row"
  with: "[a - b for a in row"
- name: sorts_away_ties
  question: q4
  hint: Sorting hides ties. A tie in one setting and a preference in another are different orders.
  replace: "[a > b for a in row for b in row]"
  with: sorted(range(len(row)), key=row.__getitem__)
- name: independence_reversed
  question: q4
  hint: You seem to test whether the rest is independent of the group. Vary the group, and hold the rest fixed.
  replace: if i not in group
  with: if i in group
- name: single_attributes_only
  question: q4
  hint: Mutual independence is about every group of attributes, not only each one alone.
  replace: range(1, count)
  with: "[1]"
- name: positive_k_only
  question: q4
  hint: When the weights sum to more than 1, k lies between -1 and 0.
  replace: low, high = -1.0, 1000.0
  with: low, high = 0.001, 1000.0
- name: finds_the_zero_root
  question: q4
  hint: k = 0 always solves the equation, and you seem to find that root. You want the other one.
  replace: best = (math.prod(1 + k * w for w in weights) - 1) / k
  with: best = 1 + k
- name: plain_product
  question: q4
  hint: A multiplicative utility is not just the product of the weighted scores. Solve the README's equation for U.
  replace: (math.prod(1 + k * w * u for w, u in zip(weights, scores)) - 1) / k
  with: math.prod(w * u for w, u in zip(weights, scores))
- name: first_and_last_setting
  question: q4
  hint: You seem to compare only two settings of the other attributes. The order must be the same in all of them.
  replace: in others)
  with: in others[-1:])
- name: neighbouring_groups_only
  question: q4
  hint: You seem to try only groups of neighbouring attributes. The first and the last make a group too.
  replace: combinations(range(count), size)
  with: "[tuple(range(i, i + size)) for i in range(count - size + 1)]"
- name: stops_short_of_minus_one
  question: q4
  near_miss: true
  hint: Your search for k seems to stop short of -1. With large weights, the root is very near it.
  replace: -1.0, 1000.0
  with: -0.99, 1000.0
