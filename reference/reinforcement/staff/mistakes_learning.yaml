- name: looks_at_this_state
  question: q7
  hint: The sample is the reward plus the discounted value of which state?
  in: QLearner.update
  replace: self.value(next_state)
  with: self.value(state)
- name: forgets_the_discount
  question: q7
  hint: The next state's value lies one step in the future. What is it worth now?
  in: QLearner.update
  replace: self.discount * self.value(next_state)
  with: self.value(next_state)
- name: alpha_swapped
  question: q7
  hint: Alpha is the weight of the new sample, not of the old estimate.
  in: QLearner.update
  replace: (1 - self.alpha) * self.q_value(state, action) + self.alpha * sample
  with: self.alpha * self.q_value(state, action) + (1 - self.alpha) * sample
- name: ignores_untried_actions
  question: q7
  hint: An action that was never tried has the Q-value 0, which may be the highest. Do you consider it?
  in: QLearner.value
  replace: for action in self.actions(state))
  with: for action in self.actions(state) if (state, action) in self.q)
- name: value_never_negative
  question: q7
  hint: What does your search for the highest Q-value start from, and what if all of them are below that?
  in: QLearner.value
  replace: return max((self.q_value(state, action) for action in self.actions(state)), default=0.0)
  with: return max([0.0] + [self.q_value(state, action) for action in self.actions(state)])
- name: terminal_state_crashes
  question: q7
  hint: A terminal state has no actions. What should its value and its best action be?
  in: QLearner.value
  replace: ", default=0.0"
  with: ""
- name: table_shared_by_learners
  question: q7
  near_miss: true
  hint: A new learner knows what another has learned. A class attribute, a global or a default argument is shared, so make the table in `__init__`.
  file: qlearning.py
  edits:
    - {replace: "        self.q: QValues = {}\n", with: ""}
    - {replace: "    def __init__(", with: "    q: QValues = {}\n\n    def __init__("}
- name: adds_the_sample
  question: q7
  hint: A value should move towards the sample, and stay put if it already equals it. Does yours?
  in: QLearner.update
  replace: "(1 - self.alpha) * "
  with: ""
- name: forgets_the_old_estimate
  question: q7
  hint: The new estimate blends the sample with the old one. Where does the old one come in?
  in: QLearner.update
  replace: (1 - self.alpha) * self.q_value(state, action) + self.alpha * sample
  with: self.alpha * sample
- name: takes_the_sample_whole
  question: q7
  hint: The new estimate blends the sample with the old one. Where does the old one come in?
  in: QLearner.update
  replace: (1 - self.alpha) * self.q_value(state, action) + self.alpha * sample
  with: sample
- name: sample_discounts_the_reward
  question: q7
  hint: The reward of this step comes now. Which part of the sum lies in the future?
  replace: reward + self.discount * self.value(next_state)
  with: self.discount * (reward + self.value(next_state))
- name: same_action_next
  question: q7
  hint: In the next state the forager is free to choose again. Which of the Q-values there should count?
  replace: self.value(next_state)
  with: self.q_value(next_state, action)
- name: no_best_when_all_negative
  question: q7
  hint: What does your search for the best action start from, and what if every Q-value is below that?
  in: QLearner.best_action
  replace: max(self.actions(state),
  with: max([a for a in self.actions(state) if self.q_value(state, a) > 0],
- name: best_action_crashes_at_the_end
  question: q7
  hint: A terminal state has no actions. What should its value and its best action be?
  in: QLearner.best_action
  replace: ", default=None"
  with: ""
- name: value_minus_infinity
  question: q7
  hint: A terminal state has no actions. What should its value and its best action be?
  in: QLearner.value
  replace: default=0.0
  with: default=float("-inf")
- name: unseen_pair_crashes
  question: q7
  hint: A state and action that was never updated is not in your table yet. What is its Q-value?
  in: QLearner.q_value
  replace: self.q.get((state, action), 0.0)
  with: self.q[state, action]

- name: explores_only_worse_actions
  question: q8
  hint: An exploring move is drawn from all the actions, the best one too.
  replace: rng.choice(list(q_values))
  with: rng.choice([a for a in q_values if q_values[a] < max(q_values.values())] or list(q_values))
- name: epsilon_reversed
  question: q8
  hint: Epsilon is the chance of exploring, not of being greedy.
  replace: rng.random() < epsilon
  with: rng.random() > epsilon
- name: last_action_never_drawn
  question: q8
  hint: One action never comes up when you explore. Check the ends of your random range.
  replace: rng.choice(list(q_values))
  with: list(q_values)[rng.randrange(max(1, len(q_values) - 1))]
- name: reuses_the_coin
  question: q8
  hint: A number that you already know to be below epsilon is no longer uniform. Do you use one draw for two decisions?
  replace: "if rng.random() < epsilon:\n        return rng.choice(list(q_values))"
  with: "if (u := rng.random()) < epsilon:\n        return list(q_values)[int(u * len(q_values))]"
- name: largest_name
  question: q8
  hint: The maximum of a dict is its largest key. What should the actions be compared by?
  replace: "max(q_values, key=lambda action: q_values[action])"
  with: max(q_values)
- name: seeds_every_call
  question: q8
  hint: Every call gives the same answer. Draw from the generator that you are handed, and do not seed it.
  replace: "if rng.random() < epsilon:"
  with: "if (rng := Random(0)).random() < epsilon:"
- name: whole_percents
  question: q8
  near_miss: true
  hint: Epsilon need not be a whole number of hundredths. Compare it with a draw that can be any number from 0 to 1.
  replace: rng.random() < epsilon
  with: rng.randint(0, 100) < epsilon * 100
- name: whole_percents_from_one
  question: q8
  near_miss: true
  hint: Epsilon need not be a whole number of hundredths. Compare it with a draw that can be any number from 0 to 1.
  replace: rng.random() < epsilon
  with: rng.randint(1, 100) <= epsilon * 100
- name: draws_from_the_dict
  question: q8
  hint: A random choice needs a sequence, and a dict is none. What are you drawing from?
  replace: rng.choice(list(q_values))
  with: rng.choice(q_values)
