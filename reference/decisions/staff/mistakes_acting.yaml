# q5
- name: not_normalised
  question: q5
  hint: Your numbers are joint probabilities with the evidence. Condition on it, so that they sum to 1.
  replace: weight / total for
  with: weight for
- name: evidence_not_weighed
  question: q5
  hint: A reading does not change your belief about its cause. The tables of known variables belong in the product too.
  replace: for name, node in network.chance.items())
  with: for name, node in network.chance.items() if name not in known)
- name: overwrites_worlds
  question: q5
  hint: Several worlds can share the values asked about, and you seem to keep only one. Add them up.
  replace: weights.get(key, 0) + weight
  with: weight
- name: keys_in_network_order
  question: q5
  hint: The values in a key should come in the order of names, which need not be the network's.
  replace: tuple(world[name] for name in names)
  with: tuple(world[name] for name in [*network.chance, network.decision] if name in names)
- name: likeliest_outcome
  question: q5
  hint: You seem to value an action by its likeliest outcome. Average over all of them.
  replace: sum(p * network.utility.table[outcome] for outcome, p in outcomes.items())
  with: network.utility.table[max(outcomes, key=outcomes.get)]
- name: finite_minus_infinity
  question: q5
  near_miss: true
  hint: Your search for the best action fails when every utility is very negative. Start from minus infinity, or use max.
  replace: "key=lambda action: utilities[action]"
  with: "key=lambda action: max(utilities[action], -999999)"
- name: writes_into_the_evidence
  question: q5
  hint: You add the decision to the caller's evidence. Make a new dict.
  replace: "{**evidence, network.decision: action}"
  with: "evidence.update({network.decision: action}) or evidence"

# q6
- name: forgets_the_baseline
  question: q6
  hint: You return what the informed rover earns. Information is worth only what it adds to the best that you can do now.
  replace: informed - uninformed
  with: informed
- name: keeps_the_old_action
  question: q6
  hint: Your information is never worth anything. After each result, the rover may choose a different action.
  edits:
    - {replace: "import best_action,", with: "import action_utility, best_action,"}
    - replace: _, utility = best_action(network, later)
      with: utility = action_utility(network, best_action(network, evidence)[0], later)
- name: results_equally_likely
  question: q6
  hint: You seem to count every result equally. Weigh each by its probability.
  replace: "[(p, {**evidence"
  with: "[(1 / len(results), {**evidence"
- name: results_by_their_prior
  question: q6
  hint: The evidence that you already have changes how likely each result is.
  in: futures
  replace: "{**evidence, network.decision:"
  with: "{network.decision:"
- name: drops_the_old_evidence
  question: q6
  hint: After a new result, you seem to forget the evidence that you had before.
  replace: "{**evidence, **dict(zip(names, values))}"
  with: dict(zip(names, values))
- name: conditions_on_the_impossible
  question: q6
  near_miss: true
  hint: Some results have probability 0, and there is no posterior after them. Leave them out.
  replace: " if weight > 0}"
  with: "}"
- name: adds_values_up
  question: q6
  hint: The value of several variables is not the sum of their values. Average over their joint results.
  replace: informed - uninformed
  with: informed - uninformed if len(names) < 2 else sum(vpi(network, (n,), evidence) for n in names)
- name: second_as_if_first
  question: q6
  hint: vpi_after should value the second variable with the first one's result among the evidence.
  replace: (second,), later)
  with: (second,), evidence)
- name: one_known_spoils_all
  question: q6
  near_miss: true
  hint: You seem to return 0 as soon as one of the variables is known. The others may still be worth learning.
  replace: informed - uninformed
  with: 0 if any(name in evidence for name in names) else informed - uninformed
- name: skips_rare_results
  question: q6
  near_miss: true
  hint: You seem to skip results of tiny probability. Skip only those of exactly 0.
  replace: in results.items()]
  with: in results.items() if p > 1e-12]

# q7
- name: ignores_costs
  question: q7
  hint: Your rover buys any information at all. Set each value against its cost.
  replace: vpi(network, (name,), evidence) - costs[name]
  with: vpi(network, (name,), evidence) - 1e-9
- name: best_ratio
  question: q7
  hint: You seem to rank instruments by value over cost. This rover takes the largest value minus cost.
  replace: "key=lambda name: gains[name]"
  with: "key=lambda name: gains[name] / max(costs[name], 1e-9)"
- name: first_that_pays
  question: q7
  hint: You seem to take the first instrument that pays. Compare them all.
  replace: "key=lambda name: gains[name]"
  with: "key=lambda name: gains[name] > 0"
- name: stale_values
  question: q7
  hint: You seem to work the values out once. Each reading changes what the other instruments are worth.
  replace: vpi(network, (name,), evidence) - costs
  with: vpi(network, (name,), {}) - costs
- name: measures_once
  question: q7
  hint: Your rover stops after one measurement. A second may still pay.
  replace: gains[choice] <= 0
  with: gains[choice] <= 0 or evidence
- name: acts_on_the_prior
  question: q7
  hint: Your rover measures well, and then seems to act as if it had not.
  replace: action, _ = best_action(network, evidence)
  with: action, _ = best_action(network, {})
- name: rounds_the_gain
  question: q7
  near_miss: true
  hint: You seem to take a small gain for none. Do not round it.
  replace: gains[choice] <= 0
  with: round(gains[choice], 2) <= 0

# q8
- name: transition_backwards
  question: q8
  hint: You seem to read the transition table backwards. It is indexed by the action, the old state and then the new one.
  replace: "[before][after]"
  with: "[after][before]"
- name: forgets_the_action
  question: q8
  hint: Your update takes in the percept, but the action may have changed the state first.
  in: update
  replace: predict(pomdp, belief, action)
  with: belief
- name: percepts_of_the_old_state
  question: q8
  hint: A percept comes from the state after the action, and yours seem to come from the one before.
  in: percept_chances
  replace: predict(pomdp, belief, action)
  with: belief
- name: reward_of_the_new_state
  question: q8
  hint: The reward belongs to the state in which the action is taken, not the one that it leads to.
  in: expected_reward
  replace: belief.items()
  with: predict(pomdp, belief, action).items()
- name: belief_not_normalised
  question: q8
  hint: Your new belief does not sum to 1. What it sums to is the probability of the percept.
  replace: p / total
  with: p
- name: pads_the_total
  question: q8
  near_miss: true
  hint: Your update fails for a very unlikely percept. Do not add a small number to the total, or treat a tiny one as zero.
  replace: p / total
  with: p / (total + 1e-9)

# q9
- name: one_level_too_deep
  question: q9
  hint: You seem to look one action too far. At depth 1, the beliefs after the first action go to evaluate.
  replace: if depth == 0
  with: if depth < 0
- name: no_discount
  question: q9
  hint: Later rewards seem to count in full. Discount all that follows the first reward.
  replace: pomdp.discount * future
  with: future
- name: ignores_the_evaluation
  question: q9
  hint: Your leaves are all worth 0. Ask evaluate what their beliefs are worth.
  replace: return evaluate(belief)
  with: return 0
- name: blind_search
  question: q9
  hint: Your search never learns from a percept, so measuring looks useless. Update the belief in each branch.
  edits:
    - {replace: "percept_chances, update", with: "percept_chances, predict, update"}
    - {in: action_values, replace: "update(pomdp, belief, action, percept)", with: "predict(pomdp, belief, action)"}
- name: sees_the_state
  question: q9
  hint: Your values are too hopeful, as if the rover would see the state. It sees only a percept, and must choose for a belief.
  replace: return max(action_values(pomdp, belief, depth, evaluate).values())
  with: "return sum(p * max(action_values(pomdp, {s: 1.0}, depth, evaluate).values()) for s, p in belief.items())"
- name: follows_impossible_percepts
  question: q9
  hint: There is no belief after a percept of probability 0. Leave that branch out.
  replace: if p > 0
  with: ""
- name: value_never_negative
  question: q9
  hint: A belief in which every action loses is worth less than 0. What does your maximum start from?
  replace: max(action_values(pomdp, belief, depth, evaluate).values())
  with: max(0, *action_values(pomdp, belief, depth, evaluate).values())
- name: never_updates
  question: q9
  hint: Your rover keeps repeating its first action. Update its belief after each percept.
  replace: belief = update(pomdp, belief, action, percept)
  with: update(pomdp, belief, action, percept)
- name: skips_rare_percepts
  question: q9
  near_miss: true
  hint: You seem to skip percepts of tiny probability. Skip only those of exactly 0.
  replace: if p > 0
  with: if p > 1e-12
