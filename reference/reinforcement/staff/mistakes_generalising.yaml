- name: adds_one_to_every_count
  question: q9
  hint: Only n = 0 is special. For any other n the bonus is exactly k / n.
  replace: (n or 0.5)
  with: (n + 1)
- name: untried_gets_no_bonus
  question: q9
  hint: An untried action should get the largest bonus of all. See what the README says about n = 0.
  replace: u + k / (n or 0.5)
  with: u + k / n if n else u
- name: bonus_not_passed_back
  question: q9
  hint: A state that leads to unexplored ones should look good too. Which values of the next state does your sample use?
  replace: self.promise(next_state, a)
  with: self.q_value(next_state, a)
- name: chooses_without_bonus
  question: q9
  hint: Your Q-values are right. Does `choose` compare them plainly, or through the exploration function?
  in: Explorer.choose
  replace: self.promise(state, action)
  with: self.q_value(state, action)
- name: counts_after_learning
  question: q9
  hint: When a step returns to its own state, it matters whether the try is counted before you look ahead.
  edits:
    - {replace: "        self.tries[state, action] += 1\n", with: ""}
    - {replace: "sample = reward + self.discount * hope", with: "sample = reward + self.discount * hope; self.tries[state, action] += 1"}
- name: counts_shared_by_learners
  question: q9
  near_miss: true
  hint: One learner's tries or Q-values show in another. A class attribute, a global or a default argument is shared, so make both tables in `__init__`.
  replace: "self.tries: Counter[tuple[State, Action]] = Counter()"
  with: Explorer.tries = Counter()
- name: regret_not_accumulated
  question: q9
  hint: Each entry is the total over all episodes so far, not that of one episode.
  replace: total += optimal
  with: total = optimal
- name: regret_undiscounted
  question: q9
  hint: The optimal values are discounted. Are the returns that you compare with them?
  replace: discount**t * step.reward
  with: step.reward
- name: explorer_crashes_at_the_end
  question: q9
  hint: A terminal state has no actions, so there is nothing to take the maximum of. What should its value be?
  in: Explorer.update
  replace: ", default=0.0"
  with: ""
- name: hope_never_negative
  question: q9
  hint: What does your search for the next state's highest Q-value start from, and what if all of them are below that?
  replace: self.discount * hope
  with: self.discount * max(0, hope)
- name: never_counts
  question: q9
  hint: The bonus never shrinks. Where do you count a try?
  replace: self.tries[state, action] += 1
  with: pass
- name: regret_negated
  question: q9
  hint: Regret is what was lost. Which of the two numbers is taken from the other?
  replace: total += optimal
  with: total -= optimal

- name: error_recomputed_for_each_weight
  question: q10
  hint: Changing one weight changes the Q-values. Do all the weights of a step move by the same error?
  replace: self.alpha * error * value
  with: self.alpha * (reward + self.discount * future - self.q_value(state, action)) * value
- name: update_ignores_feature_size
  question: q10
  hint: A weight should move in proportion to how much its feature took part. What do you multiply the error by?
  replace: self.alpha * error * value
  with: self.alpha * error
- name: weights_decay_like_a_table
  question: q10
  hint: The error already takes away the old estimate. Are you shrinking the old weight as well?
  replace: = self.weights.get(name, 0.0) + self.alpha
  with: = (1 - self.alpha) * self.weights.get(name, 0.0) + self.alpha
- name: future_never_negative
  question: q10
  hint: What does your search for the next state's highest Q-value start from, and what if all of them are below that?
  replace: self.discount * future
  with: self.discount * max(0.0, future)
- name: right_weights_wrong_action
  question: q10
  hint: Your weights and Q-values are right, but the forager does not act on them. Which action does `best_action` pick?
  in: ApproximateQLearner.best_action
  replace: return max(
  with: return min(
- name: weights_shared_by_learners
  question: q10
  near_miss: true
  hint: A new learner has the weights of another. A class attribute, a global or a default argument is shared, so make the dict in `__init__`.
  replace: "self.weights: dict[str, float] = {}"
  with: ApproximateQLearner.weights = {}
- name: features_too_large
  question: q10
  hint: Large features make each update overshoot, so the weights blow up. Keep every feature between -1 and 1.
  replace: '"bias": 1.0,'
  with: '"bias": 1.0, "distance": 30.0 * nearest,'
- name: error_without_the_estimate
  question: q10
  hint: The error is how far the sample lies from the present Q-value. Do you take that away?
  in: ApproximateQLearner.update
  replace: " - self.q_value(state, action)"
  with: ""
- name: new_weight_crashes
  question: q10
  hint: A feature that comes up for the first time has no weight in the dict yet. What is that weight?
  in: ApproximateQLearner.q_value
  replace: self.weights.get(name, 0.0)
  with: self.weights[name]
- name: future_of_no_actions
  question: q10
  hint: A terminal state has no actions, so there is nothing to take the maximum of. What should its value be?
  in: ApproximateQLearner.update
  replace: ", default=0.0"
  with: ""
- name: keeps_the_first_rate
  question: q10
  hint: The learning rate changes between episodes. Do you read `self.alpha` at every update, or keep a copy?
  file: approximate.py
  edits:
    - replace: self.alpha = alpha
      with: self.alpha = self.rate = alpha
    - replace: self.alpha * error
      with: self.rate * error
