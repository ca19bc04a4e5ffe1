- name: counts_not_probabilities
  question: q5
  hint: The probabilities of one state and action must sum to 1. What do you divide each count by?
  replace: len(paid) / tries
  with: len(paid)
- name: divides_by_visits_to_state
  question: q5
  hint: Your probabilities are too small where a state had several actions. Which tries does each count compete with?
  replace: tries = sum(map(len, outcomes.values()))
  with: tries = sum(step.state == pair[0] for episode in episodes for step in episode)
- name: keeps_latest_reward
  question: q5
  hint: The same transition can pay differently each time. Which of those rewards do you use?
  replace: fmean(paid)
  with: paid[-1]
- name: one_reward_for_all_outcomes
  question: q5
  hint: Rewards are R(s, a, s'). Are you pooling those of different next states?
  replace: fmean(paid)
  with: fmean(sum(outcomes.values(), []))
- name: plans_too_briefly
  question: q5
  near_miss: true
  hint: Your model is right. Do you plan in it until the values have converged, or for a fixed number of sweeps?
  edits:
    - {file: model.py, replace: "import converged_values,", with: "import value_iteration,"}
    - {file: model.py, replace: "values, _ = converged_values(mdp, discount, epsilon=1e-6)", with: "values = value_iteration(mdp, discount, 100)"}
- name: sums_the_rewards
  question: q5
  hint: A transition seen twice does not pay twice as much. What do you divide its total reward by?
  replace: fmean(paid)
  with: sum(paid)
- name: reward_over_all_tries
  question: q5
  hint: The mean reward of an outcome is over the tries that led there, and not over all tries.
  replace: fmean(paid)
  with: sum(paid) / tries
- name: keeps_first_reward
  question: q5
  hint: The same transition can pay differently each time. Which of those rewards do you use?
  replace: fmean(paid)
  with: paid[0]
- name: one_entry_for_each_reward
  question: q5
  hint: Steps to the same next state are one outcome, even if they paid differently. What do you count them by?
  replace: (after, len(paid) / tries, fmean(paid)) for after, paid in outcomes.items()
  with: (after, paid.count(r) / tries, r) for after, paid in outcomes.items() for r in set(paid)

- name: first_visit_only
  question: q6
  hint: A state may come up several times in one episode. Here each of those visits is a sample.
  replace: returns[step.state].append(to_come)
  with: returns[step.state] += [to_come] * (step is next(s for s in episode if s.state == step.state))
- name: return_runs_forwards
  question: q6
  hint: The return of a visit is made of the rewards that come after it. Which ones are you adding up?
  replace: reversed(episode)
  with: episode
- name: discounts_the_first_reward
  question: q6
  hint: The reward of the step that leaves a state counts in full. Which rewards do you discount?
  replace: step.reward + discount * to_come
  with: discount * (step.reward + to_come)
- name: return_crosses_episodes
  question: q6
  hint: Each episode stands alone. Is your running total reset between them?
  replace: "for episode in episodes:\n        to_come = 0.0"
  with: "to_come = 0.0\n    for episode in episodes:"
- name: td_adds_the_sample
  question: q6
  hint: A value should move towards the sample, and stay put if it already equals it. Does yours?
  replace: alpha * (sample - values[step.state])
  with: alpha * sample
- name: td_alpha_swapped
  question: q6
  hint: Alpha is the weight of the new sample, not of the old value.
  replace: alpha * (sample - values[step.state])
  with: (1 - alpha) * (sample - values[step.state])
- name: td_runs_backwards
  question: q6
  hint: Temporal-difference learning takes the steps in the order in which they happened.
  in: td_learning
  replace: "for step in episode:"
  with: "for step in reversed(episode):"
- name: returns_not_discounted
  question: q6
  hint: Each later reward is worth less than the one before. Where does the discount come in?
  replace: discount * to_come
  with: to_come
- name: returns_not_averaged
  question: q6
  hint: A state's value is the mean of its returns. Do you divide by the number of visits?
  replace: fmean(samples)
  with: sum(samples)
- name: discounts_from_the_start
  question: q6
  hint: A return is discounted from its own step on, and not from the start of the episode.
  edits:
    - replace: "for step in reversed(episode):"
      with: "for t, step in reversed(list(enumerate(episode))):"
    - replace: step.reward + discount * to_come
      with: to_come + discount**t * step.reward
- name: td_without_discount
  question: q6
  hint: The next state's value lies one step in the future. What is it worth now?
  replace: discount * values[step.next_state]
  with: values[step.next_state]
- name: td_restarts_each_episode
  question: q6
  hint: What was learned in one episode carries over to the next. Where do you set the values to 0?
  in: td_learning
  replace: "        for step in episode:"
  with: "        values.clear()\n        for step in episode:"
