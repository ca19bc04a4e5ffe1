# Slips that come of Python's ways or of a hasty reading. Near misses fail only corners.
- name: one_level_only
  question: q1
  hint: An outcome may be a lottery itself, to any depth.
  in: expected_utility
  replace: expected_utility(outcome, utility)
  with: utility[outcome]
- name: never_shifts
  question: q1
  hint: Your worst prize does not come out at 0. Shift before you stretch.
  in: normalise
  replace: (u - worst) /
  with: u /
- name: pads_the_range
  question: q1
  near_miss: true
  hint: Do not add a small number to the range before dividing. The true range can be smaller still.
  in: normalise
  replace: / (best - worst)
  with: / (best - worst + 1e-12)
- name: asks_too_long
  question: q1
  hint: You ask more questions than she will answer. Halve the interval each time, and stop once it is 0.001 wide.
  in: assess
  replace: '> 0.001'
  with: '> 1e-6'

- name: first_strict_only
  question: q2
  hint: You give up after one starting point. A cycle may pass through any ">".
  in: money_pump
  replace: |2
                return cycle
  with: |2
                return cycle
            if relation == ">":
                return None
- name: strict_steps_only
  question: q2
  hint: A cycle may have "~" steps too, so long as one step is a ">".
  in: money_pump
  edits:
    - replace: for a, _, b in statements]
      with: for a, r, b in statements if r == ">"]
    - replace: if relation == "~"]
      with: if False]
- name: bounds_swapped
  question: q2
  hint: Dividing an inequality by a negative number turns it round. Which sign gives a lower bound?
  in: implied_range
  edits:
    - replace: '  if slope > 0:'
      with: '  if slope < 0:'
    - replace: 'elif slope < 0:'
      with: 'elif slope > 0:'
- name: empty_range_returned
  question: q2
  hint: If the bounds meet or cross, no utility lies between them, and the answer is None.
  in: implied_range
  replace: ' if low < high else None'
  with: ''

- name: dominates_itself
  question: q3
  hint: Every option seems to knock itself out. To dominate, one must be better somewhere.
  in: strictly_dominates
  replace: 'a != b and '
  with: ''
- name: removes_while_looping
  question: q3
  hint: You take options out of a list while you loop over it, and the loop then skips the next one. Build a new list.
  in: undominated
  replace: |2
        return [
  with: |2
        names = list(options)
        for name in names:
            if any(strictly_dominates(other, options[name]) for other in options.values()):
                names.remove(name)
        return names
        return [
- name: equal_does_not_dominate
  question: q3
  hint: Here equal distributions dominate each other. Nothing needs to be strictly better.
  in: stochastically_dominates
  replace: '[*a, *b])'
  with: '[*a, *b]) and any(at_least(a, x) > at_least(b, x) for x in [*a, *b])'
- name: point_by_point
  question: q3
  hint: Compare the chances of x or more, not those of exactly x.
  in: at_least
  replace: amount >= x
  with: amount == x
- name: plus_before_zero
  question: q3
  hint: When both directions hold, the answer is "0". Ask that first.
  in: influence
  replace: 'if rises and falls:'
  with: 'if False:'
- name: rows_in_listed_order
  question: q3
  hint: The table's rows may come in any order. Which of two is higher depends on the level in its key.
  in: influence
  replace: before[parent] < after[parent]
  with: list(table).index(before) < list(table).index(after)
- name: rounds_the_chances
  question: q3
  near_miss: true
  hint: Do not round. The probabilities are exact, and a tiny difference counts.
  in: at_least
  replace: sum(p for amount, p in distribution.items() if amount >= x)
  with: round(sum(p for amount, p in distribution.items() if amount >= x), 4)

- name: settings_in_listed_order
  question: q4
  hint: The outcomes may be listed in any order. Match the group's settings by their levels, not by position.
  in: preferentially_independent
  replace: sorted(value)
  with: value
- name: weights_rescaled
  question: q4
  hint: Use the weights as they are, even if they do not sum to 1.
  in: additive
  replace: zip(weights, scores))
  with: zip(weights, scores)) / sum(weights)
- name: divides_by_zero_k
  question: q4
  hint: When k is 0 there is nothing to divide by, and the utility is the additive one.
  in: multiplicative
  replace: 'if k == 0:'
  with: 'if False:'
- name: one_not_taken_off
  question: q4
  hint: The product is 1 + kU. Take the 1 off before you divide by k.
  in: multiplicative
  replace: )) - 1) / k
  with: ))) / k

- name: bare_keys
  question: q5
  hint: Each key is a tuple, even for one name.
  in: posterior
  replace: key = tuple(world[name] for name in names)
  with: key = tuple(world[name] for name in names) if len(names) > 1 else world[names[0]]
- name: utility_without_evidence
  question: q5
  hint: Your utilities are those before any reading. Pass the evidence on.
  in: action_utility
  replace: '{**evidence, network'
  with: '{network'
- name: best_starts_at_zero
  question: q5
  hint: The best action may still lose. Do not start your search from 0.
  in: best_action
  replace: '    return best, utilities[best]'
  with: '    return (best, utilities[best]) if utilities[best] > 0 else (network.actions[0], 0)'
- name: remembers_by_action
  question: q5
  near_miss: true
  hint: You seem to remember an answer from an earlier call with other evidence.
  file: networks.py
  edits:
    - replace: def action_utility(
      with: |-
        KNOWN = {}


        def action_utility(
    - replace: '    return sum(p * network.utility.table[outcome] for outcome, p in outcomes.items())'
      with: |2-
            value = sum(p * network.utility.table[outcome] for outcome, p in outcomes.items())
            return KNOWN.setdefault((id(network), action), (value, network))[0]

- name: baseline_without_evidence
  question: q6
  hint: What you subtract is the best that you can do now, given the evidence that you have.
  in: vpi
  replace: best_action(network, evidence)
  with: best_action(network, {})
- name: subtracts_backwards
  question: q6
  hint: Your value has the wrong sign. Take what you can earn now from what you could earn informed.
  in: vpi
  replace: informed - uninformed
  with: uninformed - informed
- name: no_action_for_posterior
  question: q6
  hint: '`posterior` needs the decision among what is known. Any action will do.'
  in: futures
  replace: '{**evidence, network.decision: network.actions[0]}'
  with: evidence
- name: after_gives_both
  question: q6
  hint: You return what both variables are worth together. Only what the second adds is wanted.
  in: vpi_after
  replace: '    return sum('
  with: '    return vpi(network, (first,), evidence) + sum('

- name: name_for_names
  question: q7
  hint: '`vpi` takes a tuple of names, and a tuple of one needs its comma.'
  in: prospect
  replace: (name,)
  with: (name)
- name: returns_the_pair
  question: q7
  hint: Return the action's name alone, without its utility.
  in: prospect
  replace: action, _ =
  with: action =
- name: highest_value_first
  question: q7
  hint: You rank instruments by their value alone. Rank them by value minus cost.
  in: prospect
  replace: gains[name])
  with: gains[name] + costs[name])

- name: senses_the_old_state
  question: q8
  hint: The percept comes from the state after the action. Predict first, and weigh by the percept afterwards.
  in: update
  edits:
    - replace: predict(pomdp, belief, action)
      with: 'predict(pomdp, {s: p * pomdp.sensor[action][s][percept] for s, p in belief.items()}, action)'
    - replace: pomdp.sensor[action][state][percept] * p for
      with: p for
- name: forgets_the_percept
  question: q8
  hint: Your new belief is only the prediction. Weigh each state by how likely it makes the percept.
  in: update
  replace: pomdp.sensor[action][state][percept] * p for
  with: p for
- name: belief_by_position
  question: q8
  near_miss: true
  hint: A belief may list its states in any order. Look each one up by name.
  in: expected_reward
  replace: belief.items()
  with: zip(pomdp.states, belief.values())

- name: one_level_too_shallow
  question: q9
  hint: You seem to stop one action too soon. Only at depth 0 does evaluate take over.
  in: belief_value
  replace: depth == 0
  with: depth <= 1
- name: discounts_the_reward
  question: q9
  hint: The first reward is not discounted, only what follows it.
  in: action_values
  replace: expected_reward(pomdp, belief, action) + pomdp.discount * future
  with: pomdp.discount * (expected_reward(pomdp, belief, action) + future)
- name: percepts_not_weighed
  question: q9
  hint: Weigh what follows each percept by that percept's probability.
  in: action_values
  replace: p * belief_value
  with: belief_value
- name: future_carried_over
  question: q9
  hint: What follows one action seems to be added to the next one's too. Start the sum afresh for each.
  in: action_values
  edits:
    - replace: '    values = {}'
      with: '    values, future = {}, 0'
    - replace: future = sum(
      with: future += sum(
- name: acts_twice_a_turn
  question: q9
  hint: Each call of `act` takes a turn. Call it once, and keep the percept.
  in: operate
  replace: |2-
            percept = act(action)
            if percept is None:
  with: '        if act(action) is None or (percept := act(action)) is None:'
- name: stops_at_empty_percept
  question: q9
  near_miss: true
  hint: An empty name is a percept too. Test for the end of the shift with `is None`.
  in: operate
  replace: 'if percept is None:'
  with: 'if not percept:'
- name: shift_capped
  question: q9
  near_miss: true
  hint: You stop after a fixed number of turns. Only None from `act` ends the shift.
  in: operate
  replace: 'while True:'
  with: 'for _ in range(100):'
