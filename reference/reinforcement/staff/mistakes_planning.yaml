- name: q_without_discount
  question: q2
  hint: The next state's value lies one step in the future. What is it worth now?
  in: q_value
  replace: reward + discount * values[next_state]
  with: reward + values[next_state]
- name: reward_not_weighted
  question: q2
  hint: The reward depends on the outcome, so it is as uncertain as the next state. What does the probability multiply?
  in: q_value
  replace: probability * (reward + discount * values[next_state])
  with: reward + probability * discount * values[next_state]
- name: greedy_on_next_values
  question: q2
  hint: Your Q-values are right, but your policy does not follow them. Does it count the reward of the step itself?
  in: greedy_policy
  replace: q_value(mdp, discount, values, state, action)
  with: sum(p * values[to] for to, p, _ in mdp.transitions(state, action))
- name: no_action_when_all_negative
  question: q2
  hint: What does your search for the best action start from, and what if every Q-value is below that?
  in: greedy_policy
  replace: if (actions := mdp.actions(state))
  with: if (actions := [a for a in mdp.actions(state) if q_value(mdp, discount, values, state, a) > 0])
- name: finite_infinity
  question: q2
  near_miss: true
  hint: Q-values can be lower than any large number that you pick. Python has a real infinity.
  in: greedy_policy
  replace: if (actions := mdp.actions(state))
  with: if (actions := [a for a in mdp.actions(state) if q_value(mdp, discount, values, state, a) > -999999])
- name: repeats_the_action
  question: q2
  hint: In the next state the forager is free to choose again. Which of the Q-values there should count?
  in: q_value_iteration
  replace: q_value(mdp, discount, best, s, a)
  with: "q_value(mdp, discount, {to: q.get((to, a), 0.0) for to in best}, s, a)"
- name: q_one_sweep_ahead
  question: q2
  hint: Q_0 is all zeros, and Q_1 looks one step ahead. Are you one sweep ahead of that?
  in: q_value_iteration
  replace: range(k)
  with: range(k + 1)
- name: q_discounts_the_reward
  question: q2
  hint: The reward of this step comes now. Which part of the sum lies in the future?
  in: q_value
  replace: (reward + discount * values[next_state])
  with: discount * (reward + values[next_state])
- name: q_of_the_last_outcome
  question: q2
  hint: An action may have several outcomes. Do you add them all up, or keep only one?
  in: q_value
  replace: in mdp.transitions(state, action)
  with: in mdp.transitions(state, action)[-1:]
- name: q_of_the_first_outcome
  question: q2
  hint: An action may have several outcomes. Do you add them all up, or keep only one?
  in: q_value
  replace: in mdp.transitions(state, action)
  with: in mdp.transitions(state, action)[:1]
- name: policy_for_terminal_states
  question: q2
  hint: A terminal state has no actions to choose from. Should it be in your policy at all?
  replace: if (actions := mdp.actions(state))
  with: if (actions := mdp.actions(state)) is not None
- name: q_sweeps_in_place
  question: q2
  hint: Within one sweep, every update should read the values of the sweep before. Do yours see values from the same sweep?
  replace: "q = {(s, a): q_value(mdp, discount, best, s, a) for s, a in q}"
  with: "for s, a in q:\n            q[s, a] = q_value(mdp, discount, best, s, a)\n            best[s] = max(q[s, b] for b in mdp.actions(s))"
- name: q_future_never_negative
  question: q2
  hint: What does your search for the best action start from, and what if every action is worth less than that?
  replace: max((q[s, a] for
  with: max((max(0, q[s, a]) for
- name: q_maximum_of_no_actions
  question: q2
  hint: A terminal state has no actions, so there is nothing to take the maximum of. What should its value be?
  in: q_value_iteration
  replace: ", default=0.0"
  with: ""
- name: zero_is_no_best
  question: q2
  near_miss: true
  hint: A best value of 0 seems to be taken for none found yet. How do you test whether you have one?
  file: planning.py
  edits:
    - replace: def greedy_policy(
      with: "def best_of(actions, key):\n    best = None\n    for action in actions:\n        if not (best and key(best)) or key(action) > key(best):\n            best = action\n    return best\n\n\ndef greedy_policy("
    - replace: max(actions,
      with: best_of(actions,

- name: evaluates_the_best_action
  question: q3
  hint: Evaluation follows the given policy, good or bad. Are you still taking the best action?
  in: evaluate_policy
  replace: q_value(mdp, discount, values, s, policy[s])
  with: max(q_value(mdp, discount, values, s, a) for a in mdp.actions(s))
- name: evaluates_in_place
  question: q3
  hint: Within one sweep, every update should read the values of the sweep before. Do yours see values from the same sweep?
  in: evaluate_policy
  replace: "values = values | {s: q_value(mdp, discount, values, s, policy[s]) for s in policy}"
  with: values.update((s, q_value(mdp, discount, values, s, policy[s])) for s in policy)
- name: transposed_equations
  question: q3
  hint: Each row of your matrix should be the equation of one state. Does a row hold the chances of leaving that state, or of arriving in it?
  replace: chances[index[state], index[next_state]]
  with: chances[index[next_state], index[state]]
- name: keeps_last_reward
  question: q3
  hint: An action may have several outcomes, each with its own reward. What belongs on the right-hand side of its equation?
  replace: += probability * reward
  with: = reward
- name: sweeps_instead_of_solving
  question: q3
  hint: With a discount close to 1, no affordable number of sweeps is enough. Solve the equations instead.
  replace: return dict(zip(mdp.states, solution.tolist()))
  with: return evaluate_policy(mdp, discount, policy, 400)
- name: improves_only_once
  question: q3
  hint: An improved policy has new values, which may show further improvements. When is it safe to stop?
  replace: "if policy in history:"
  with: "if policy in history or len(history) == 2:"
- name: stops_after_ten_rounds
  question: q3
  near_miss: true
  hint: Each of your rounds is right, but you stop too soon. No fixed number of rounds is enough for every MDP.
  replace: "if policy in history:"
  with: "if policy in history or len(history) > 10:"
- name: one_dict_for_all_rounds
  question: q3
  hint: If you change one dict in place, every entry of your list is that same dict.
  in: policy_iteration
  replace: history.append(policy)
  with: history[0].update(policy); history.append(history[0])
- name: evaluates_one_sweep_more
  question: q3
  hint: V_0 is all zeros, before any sweep. How many sweeps do you make for a given k?
  in: evaluate_policy
  replace: range(k)
  with: range(k + 1)
- name: asks_the_policy_at_the_end
  question: q3
  hint: A policy has no entry for a terminal state. What is such a state worth?
  replace: for s in policy}
  with: for s in mdp.states}
- name: equations_with_wrong_sign
  question: q3
  hint: When the discounted values move to the left side of an equation, what happens to their sign?
  replace: "- discount * chances"
  with: + discount * chances
- name: loop_overwrites_the_diagonal
  question: q3
  hint: An action may lead back to its own state. Does that entry of your matrix replace the 1 that stood there?
  replace: np.eye(len(index)) - discount * chances
  with: np.where(chances > 0, -discount * chances, np.eye(len(index)))
- name: leaves_out_the_first_policy
  question: q3
  hint: Your list should begin with the policy that you were given, before any improvement.
  replace: return history
  with: return history[1:] or history
- name: tied_actions_take_turns
  question: q3
  near_miss: true
  hint: Tied actions differ by rounding, and can take turns for ever. Change an action only for a clearly better one, or stop at any policy seen before.
  replace: "if policy in history:"
  with: "if policy == history[-1]:"

- name: too_patient_for_a_snack
  question: q4
  hint: The orchard pays more, but later. What makes two more steps matter that much?
  in: snack
  replace: 0.3, 0.0, 0.0
  with: 0.9, 0.0, 0.0
- name: no_reason_to_hurry
  question: q4
  hint: The long way is safe, and costs your forager almost nothing. What would make it hurry?
  in: dare
  replace: 0.99, 0.1, -1.0
  with: 0.99, 0.1, 0.0
- name: bridge_is_safe
  question: q4
  hint: Nothing makes the bridge dangerous under your settings, so why would the forager avoid it?
  in: detour
  replace: 0.99, 0.2, 0.0
  with: 0.99, 0.0, 0.0
- name: staying_pays_too_little
  question: q4
  hint: Add up the discounted living rewards of staying for ever. Is that more than an exit pays?
  in: linger
  replace: 0.99, 0.0, 1.0
  with: 0.6, 0.0, 1.0
