- name: updates_in_place
  question: q1
  hint: Within one sweep, every update should read the values of the sweep before. Do yours see values from the same sweep?
  in: value_iteration
  replace: values = sweep(mdp, discount, values)
  with: |-
    for state in mdp.states:
                values[state] = sweep(mdp, discount, values)[state]
- name: discounts_the_reward
  question: q1
  hint: The reward of this step comes now. Which part of the sum lies in the future?
  in: sweep
  replace: q_value(mdp, discount, values, state, a)
  with: sum(p * discount * (r + values[after]) for after, p, r in mdp.transitions(state, a))
- name: best_starts_at_zero
  question: q1
  hint: What does your search for the best action start from, and what if every action is worth less than that?
  in: sweep
  replace: q_value(mdp, discount, values, state, a)
  with: max(0, q_value(mdp, discount, values, state, a))
- name: one_sweep_too_many
  question: q1
  hint: V_0 is all zeros, before any sweep. How many sweeps do you make for a given k?
  in: value_iteration
  replace: range(k)
  with: range(k + 1)
- name: stops_at_epsilon
  question: q1
  hint: Epsilon bounds the error of the result, not the last change. How does the threshold depend on the discount?
  replace: change * discount < epsilon * (1 - discount)
  with: change < epsilon
- name: signed_change
  question: q1
  hint: Values can fall as well as rise. Does your measure of change notice that?
  replace: abs(values[state] - old[state])
  with: values[state] - old[state]
- name: returns_older_values
  question: q1
  hint: Your count of sweeps is right. Are the values that you return those from before the last sweep, or after it?
  replace: return values, sweeps
  with: return old, sweeps
- name: divides_by_zero_discount
  question: q1
  near_miss: true
  hint: The discount may be 0. Can you write the stopping test without dividing by it?
  replace: change * discount < epsilon * (1 - discount)
  with: change < epsilon * (1 - discount) / discount
- name: helper_reads_the_new_table
  question: q1
  hint: Within one sweep, every update should read the values of the sweep before. Do yours see values from the same sweep?
  in: sweep
  replace: "    return {"
  with: |2-
        values = dict(values)
        for state in mdp.states:
            worths = [q_value(mdp, discount, values, state, a) for a in mdp.actions(state)]
            values[state] = max(worths, default=0.0)
        return values or {
- name: new_table_is_the_old
  question: q1
  hint: Within one sweep, every update should read the values of the sweep before. Do yours see values from the same sweep?
  in: sweep
  replace: "    return {"
  with: |2-
        for state in mdp.states:
            worths = [q_value(mdp, discount, values, state, a) for a in mdp.actions(state)]
            values[state] = max(worths, default=0.0)
        return values or {
- name: converges_in_place
  question: q1
  hint: Within one sweep, every update should read the values of the sweep before. Do yours see values from the same sweep?
  replace: old, values = values, sweep(mdp, discount, values)
  with: "old = dict(values)\n        values.update((s, sweep(mdp, discount, values)[s]) for s in mdp.states)"
- name: one_spare_table
  question: q1
  hint: A new table needs a new dict in every sweep. If you make it once, then from the second sweep on it is the very table that you read.
  edits:
    - in: value_iteration
      replace: values = sweep(mdp, discount, values)
      with: "new = new if _ else {}\n        new.update((s, sweep(mdp, discount, values)[s]) for s in mdp.states)\n        values = new"
- name: one_spare_table_in_both
  question: q1
  hint: A new table needs a new dict in every sweep. If you make it once, then from the second sweep on it is the very table that you read.
  edits:
    - in: value_iteration
      replace: values = sweep(mdp, discount, values)
      with: "new = new if _ else {}\n        new.update((s, sweep(mdp, discount, values)[s]) for s in mdp.states)\n        values = new"
    - in: converged_values
      replace: old, values = values, sweep(mdp, discount, values)
      with: "old, values = values, values if sweeps else {}\n        values.update((s, sweep(mdp, discount, old)[s]) for s in mdp.states)"
- name: one_sweep_too_few
  question: q1
  hint: V_0 is all zeros, before any sweep. How many sweeps do you make for a given k?
  in: value_iteration
  replace: range(k)
  with: range(1, k)
- name: never_keeps_the_new_values
  question: q1
  hint: Every sweep seems to start from zeros again. Do the new values ever take the place of the old ones?
  in: value_iteration
  replace: values = sweep(mdp, discount, values)
  with: values = sweep(mdp, discount, dict.fromkeys(values, 0))
- name: only_k_sweeps_start_at_zero
  question: q1
  hint: What does your search for the best action start from, and what if every action is worth less than that?
  in: value_iteration
  replace: values = sweep(mdp, discount, values)
  with: "values = {s: max(0, v) for s, v in sweep(mdp, discount, values).items()}"
- name: sweeps_without_discount
  question: q1
  hint: The next state's value lies one step in the future. What is it worth now?
  in: value_iteration
  replace: sweep(mdp, discount, values)
  with: sweep(mdp, 1, values)
- name: sweeps_unweighted_rewards
  question: q1
  hint: The reward depends on the outcome, so it is as uncertain as the next state. What does the probability multiply?
  in: sweep
  replace: q_value(mdp, discount, values, state, a)
  with: sum(r + p * discount * values[after] for after, p, r in mdp.transitions(state, a))
- name: sweeps_unweighted_futures
  question: q1
  hint: The next state is as uncertain as the reward. Does the probability multiply both?
  in: sweep
  edits:
    - replace: q_value(mdp, discount, values, state, a)
      with: sum(p * r + discount * values[after] for after, p, r in mdp.transitions(state, a))
    - in: converged_values
      replace: sweeps += 1
      with: "sweeps += 1\n        if sweeps > 99:\n            return values, sweeps"
- name: reads_its_own_value
  question: q1
  hint: After a step you are in the next state. Whose old value do you look up?
  in: sweep
  replace: q_value(mdp, discount, values, state, a)
  with: sum(p * (r + discount * values[state]) for after, p, r in mdp.transitions(state, a))
- name: keeps_the_last_outcome
  question: q1
  hint: An action may have several outcomes. Do you add them all up, or keep only one?
  in: sweep
  replace: q_value(mdp, discount, values, state, a)
  with: "[p * (r + discount * values[after]) for after, p, r in mdp.transitions(state, a)][-1]"
- name: best_of_the_outcomes
  question: q1
  hint: You can choose an action, but not its outcome. Is your maximum taken inside the loop over outcomes?
  in: sweep
  replace: q_value(mdp, discount, values, state, a)
  with: max(p * (r + discount * values[after]) for after, p, r in mdp.transitions(state, a))
- name: total_runs_across_actions
  question: q1
  hint: Each action has a sum of its own. Where do you set your running total back to 0?
  in: sweep
  edits:
    - replace: (q_value(mdp, discount, values, state, a) for a in mdp.actions(state))
      with: __import__("itertools").accumulate(q_value(mdp, discount, values, state, a) for a in mdp.actions(state))
    - in: converged_values
      replace: sweeps += 1
      with: "sweeps += 1\n        if sweeps > 99:\n            return values, sweeps"
- name: keeps_the_last_action
  question: q1
  hint: A state is worth its best action. Does each action overwrite what the one before it found?
  in: sweep
  replace: for a in mdp.actions(state))
  with: for a in mdp.actions(state)[-1:])
- name: maximum_of_no_actions
  question: q1
  hint: A terminal state has no actions, so there is nothing to take the maximum of. What should its value be?
  in: sweep
  replace: ", default=0.0"
  with: ""
- name: terminal_is_minus_infinity
  question: q1
  hint: A terminal state has no actions, so there is nothing to take the maximum of. What should its value be?
  in: sweep
  edits:
    - replace: default=0.0
      with: default=float("-inf")
    - in: converged_values
      replace: change * discount < epsilon * (1 - discount)
      with: not change * discount >= epsilon * (1 - discount) or sweeps > 99
- name: terminal_left_out
  question: q1
  hint: A step can lead to a terminal state. Does your new table still have a value for it?
  in: sweep
  replace: for state in mdp.states
  with: for state in mdp.states if mdp.actions(state)
- name: last_sweep_not_counted
  question: q1
  hint: Your values are right, but your count is one short. The sweep that ends the loop counts too.
  replace: return values, sweeps
  with: return values, sweeps - 1
- name: change_of_one_state
  question: q1
  hint: The test for stopping needs the largest change of any state. Is yours the last state's, or the smallest?
  replace: max(abs(values[state] - old[state]) for state in mdp.states)
  with: abs(values[mdp.states[-1]] - old[mdp.states[-1]])
- name: threshold_not_divided
  question: q1
  hint: Epsilon bounds the error of the result, not the last change. How does the threshold depend on the discount?
  replace: change * discount <
  with: change <
- name: stops_at_the_threshold
  question: q1
  hint: A change that equals the threshold is not yet small enough. Is your comparison strict?
  replace: change * discount <
  with: change * discount <=
- name: caps_the_sweeps
  question: q1
  near_miss: true
  hint: No fixed number of sweeps is enough for every discount. Let only the size of the change end your loop.
  replace: "epsilon * (1 - discount):"
  with: "epsilon * (1 - discount) or sweeps == 1000:"
- name: sweeps_from_finite_infinity
  question: q1
  near_miss: true
  hint: Q-values can be lower than any large number that you pick. Python has a real infinity.
  in: sweep
  replace: q_value(mdp, discount, values, state, a)
  with: max(-999999, q_value(mdp, discount, values, state, a))
- name: only_k_sweeps_discount_the_reward
  question: q1
  hint: The reward of this step comes now. Which part of the sum lies in the future?
  in: value_iteration
  replace: sweep(mdp, discount, values)
  with: "{s: max([sum(p * discount * (r + values[to]) for to, p, r in mdp.transitions(s, a)) for a in mdp.actions(s)], default=0) for s in values}"
- name: only_k_sweeps_end_at_minus_infinity
  question: q1
  hint: A terminal state has no actions, so there is nothing to take the maximum of. What should its value be?
  in: value_iteration
  replace: sweep(mdp, discount, values)
  with: "{s: max([q_value(mdp, discount, values, s, a) for a in mdp.actions(s)], default=float(\"-inf\")) for s in values}"
- name: only_k_sweeps_keep_the_last_outcome
  question: q1
  hint: An action may have several outcomes. Do you add them all up, or keep only one?
  in: value_iteration
  replace: sweep(mdp, discount, values)
  with: "{s: max([[p * (r + discount * values[to]) for to, p, r in mdp.transitions(s, a)][-1] for a in mdp.actions(s)], default=0) for s in values}"
- name: only_k_sweeps_unweighted_rewards
  question: q1
  hint: The reward depends on the outcome, so it is as uncertain as the next state. What does the probability multiply?
  in: value_iteration
  replace: sweep(mdp, discount, values)
  with: "{s: max([sum(r + p * discount * values[to] for to, p, r in mdp.transitions(s, a)) for a in mdp.actions(s)], default=0) for s in values}"
- name: only_k_sweeps_read_their_own_value
  question: q1
  hint: After a step you are in the next state. Whose old value do you look up?
  in: value_iteration
  replace: sweep(mdp, discount, values)
  with: "{s: max([sum(p * (r + discount * values[s]) for to, p, r in mdp.transitions(s, a)) for a in mdp.actions(s)], default=0) for s in values}"
- name: zero_is_no_value
  question: q1
  near_miss: true
  hint: A best value of 0 seems to be taken for none found yet. How do you test whether you have one?
  file: planning.py
  edits:
    - replace: def sweep(
      with: "def highest(items, default=None):\n    best = None\n    for item in items:\n        if not best or item > best:\n            best = item\n    return default if best is None else best\n\n\ndef sweep("
    - {in: sweep, replace: max(, with: highest(}
