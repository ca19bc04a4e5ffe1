# More of q2 to q4. First what goes wrong in all three alike.
- name: depth_never_falls
  questions: [q2, q3, q4]
  hint: Your search runs on to the end of the game. Does the depth ever fall? The turn after the last chaser's is 0.
  file: adversarial.py
  replace: return depth - 1 if child.turn == FORAGER else depth
  with: return depth
- name: depth_falls_after_every_chaser
  questions: [q2, q3, q4]
  hint: A round ends when the turn comes back to the forager, however many chasers there are. When does your depth fall?
  file: adversarial.py
  replace: return depth - 1 if child.turn == FORAGER else depth
  with: "return depth - (child.turn != 1)"
- name: depth_falls_before_the_last_chaser
  questions: [q2, q3, q4]
  hint: A round ends when the turn comes back to the forager, however many chasers there are. When does your depth fall?
  file: adversarial.py
  replace: return depth - 1 if child.turn == FORAGER else depth
  with: return depth - (child.turn == child.agents - 1)
- name: depth_becomes_moves
  questions: [q2, q3, q4]
  hint: You seem to turn rounds into moves as if the forager were to move. From a chaser's turn, part of the round is already over.
- name: root_is_the_forager
  questions: [q2, q3, q4]
  hint: Your search takes the first mover for the forager. It may be called on a chaser's turn too, so ask state.turn.
- name: stops_a_round_early
  questions: [q2, q3, q4]
  hint: Your search stops one round too soon. At depth 1 a whole round is still to be played.
  edits:
    - {in: minimax, replace: depth == 0, with: depth <= 1}
    - {in: bounded_value, replace: depth == 0, with: depth <= 1}
    - {in: expectimax, replace: depth == 0, with: depth <= 1}
- name: one_round_too_many
  questions: [q3, q4]
  hint: Your search looks one round further than it was asked to. What should happen at depth 0?
  edits:
    - {in: bounded_value, replace: depth == 0, with: depth < 0}
    - {in: expectimax, replace: depth == 0, with: depth < 0}
- name: ignores_game_over
  questions: [q3, q4]
  hint: A game can end while rounds are left. Such a state has no actions.
  edits:
    - {in: bounded_value, replace: " or state.is_over", with: ""}
    - {in: expectimax, replace: " or state.is_over", with: ""}
- name: ended_game_is_infinite
  questions: [q2, q3, q4]
  hint: A game can end while rounds are left. Such a state is worth what evaluate says, not your starting value.
  edits:
    - {in: minimax, replace: "if depth == 0 or state.is_over:", with: "if depth and state.is_over:\n        return inf if state.turn else -inf, None\n    if depth == 0:"}
    - {in: bounded_value, replace: "if depth == 0 or state.is_over:", with: "if depth and state.is_over:\n        return inf if state.turn else -inf, None\n    if depth == 0:"}
    - {in: expectimax, replace: "if depth == 0 or state.is_over:", with: "if depth and state.is_over:\n        return inf if state.turn else -inf, None\n    if depth == 0:"}
- name: uses_score
  questions: [q3, q4]
  hint: Your search must judge states with the evaluation function that it is given.
  edits:
    - {in: bounded_value, replace: evaluate(state), with: state.score}
    - {in: expectimax, replace: evaluate(state), with: state.score}
- name: stops_with_a_bare_value
  questions: [q2, q3, q4]
  hint: Every return needs the same shape, a value and an action, also where the search stops.
  edits:
    - {in: minimax, replace: "return evaluate(state), None", with: return evaluate(state)}
    - {in: bounded_value, replace: "return evaluate(state), None", with: return evaluate(state)}
    - {in: expectimax, replace: "return evaluate(state), None", with: return evaluate(state)}
- name: compares_pairs
  questions: [q2, q3, q4]
  hint: The recursive call gives a pair. Take its value out before you compare or add.
  edits:
    - {in: minimax, replace: "values[action], _ =", with: "values[action] ="}
    - {in: expectimax, replace: "values[action], _ =", with: "values[action] ="}
    - {in: minimax, replace: "values[action])", with: "values[action] > -inf)"}
    - {in: max_value, replace: "value, _ =", with: "value ="}
    - {in: min_value, replace: "value, _ =", with: "value ="}
- name: returns_the_childs_action
  questions: [q2, q3, q4]
  hint: Your action comes from further down the tree. Return the move that leads to the best child.
  edits:
    - {in: minimax, replace: "return values[best], best", with: "return values[best], replies[best]"}
    - {in: expectimax, replace: "return values[best], best", with: "return values[best], replies[best]"}
    - {in: minimax, replace: "values = {}", with: "values, replies = {}, {}"}
    - {in: expectimax, replace: "values = {}", with: "values, replies = {}, {}"}
    - {in: minimax, replace: "values[action], _", with: "values[action], replies[action]"}
    - {in: expectimax, replace: "values[action], _", with: "values[action], replies[action]"}
    - {in: max_value, replace: "value, _ =", with: "value, action ="}
    - {in: min_value, replace: "value, _ =", with: "value, action ="}
- name: tries_one_action
  questions: [q2, q3, q4]
  hint: Only the first action seems to be tried. Is a return inside your loop?
  edits:
    - {in: minimax, replace: "in state.actions():", with: "in state.actions()[:1]:"}
    - {in: expectimax, replace: "in state.actions():", with: "in state.actions()[:1]:"}
    - {in: max_value, replace: "in state.actions():", with: "in state.actions()[:1]:"}
    - {in: min_value, replace: "in state.actions():", with: "in state.actions()[:1]:"}
    - {in: expectimax, replace: chances(state).items()), with: chances(state).items() if action in values)}
- name: last_action
  questions: [q3, q4]
  hint: Your value is right, but your action is not tied to it. Do they change together?
  edits:
    - {in: expectimax, replace: "return values[best], best", with: "return values[best], action"}
    - {in: max_value, replace: "return best_value, best", with: "return best_value, action"}
    - {in: min_value, replace: "return best_value, best", with: "return best_value, action"}
- name: best_starts_at_zero
  questions: [q2, q3]
  hint: The best action may be worth less than nothing, or more. What does your best value start at?
  edits:
    - {in: minimax, replace: "return values[best], best", with: "return choose(values[best], 0), best"}
    - {in: max_value, replace: best_value = -inf, with: best_value = 0}
    - {in: min_value, replace: best_value = inf, with: best_value = 0}
- name: sides_swapped
  questions: [q2, q3]
  hint: The sides seem swapped. The forager is agent 0 and wants the largest value.
  edits:
    - {in: minimax, replace: state.turn == FORAGER, with: "state.turn != FORAGER"}
    - {in: bounded_value, replace: state.turn == FORAGER, with: "state.turn != FORAGER"}
- name: everyone_maximises
  questions: [q2, q3, q4]
  hint: Your chasers take what is best for the forager. Does state.turn decide what kind of step is taken?
  edits:
    - {in: minimax, replace: state.turn == FORAGER, with: "True"}
    - {in: bounded_value, replace: state.turn == FORAGER, with: "True"}
    - {in: expectimax, replace: "state.turn != FORAGER", with: "False"}
- name: zero_is_no_value
  questions: [q2, q3, q4]
  near_miss: true
  hint: A value of 0 seems to count as no value yet. Compare with None rather than testing for truth.
  edits:
    - {in: minimax, replace: "choose(values, key=lambda action: values[action])", with: "None\n    for action in values:\n        if not values.get(best) or choose(values[best], values[action]) != values[best]:\n            best = action"}
    - {in: expectimax, replace: "max(values, key=lambda action: values[action])", with: "None\n    for action in values:\n        if not values.get(best) or values[action] > values[best]:\n            best = action"}
    - {in: max_value, replace: "if value >", with: "if not best_value or value >"}
    - {in: min_value, replace: "if value <", with: "if not best_value or value <"}
- name: no_action_for_chasers
  questions: [q2, q3]
  near_miss: true
  hint: On a chaser's turn your action is None. Return the chaser's best action there.
  edits:
    - {in: minimax, replace: "return values[best], best", with: "return values[best], None if state.turn else best"}
    - {in: min_value, replace: "return best_value, best", with: "return best_value, None"}
- name: rounds_values
  questions: [q2, q3, q4]
  near_miss: true
  hint: Your values seem rounded. Small differences count, so keep every digit.
  edits:
    - {in: minimax, replace: "return values[best], best", with: "return round(values[best], 4), best"}
    - {in: bounded_value, replace: evaluate(state), with: "round(evaluate(state), 4)"}
    - {in: expectimax, replace: "sum(chance * values[action] for action, chance in chances(state).items())", with: "round(sum(chance * values[action] for action, chance in chances(state).items()), 4)"}
- name: remembers_between_calls
  questions: [q2, q3, q4]
  near_miss: true
  hint: You seem to reuse values from an earlier call, which had another evaluate. Make any cache inside the function.
  edits:
    - {in: minimax, replace: evaluate(state), with: "globals().setdefault('KNOWN', {}).setdefault(state, evaluate(state))"}
    - {in: bounded_value, replace: evaluate(state), with: "globals().setdefault('KNOWN', {}).setdefault(state, evaluate(state))"}
    - {in: expectimax, replace: evaluate(state), with: "globals().setdefault('KNOWN', {}).setdefault(state, evaluate(state))"}

- name: minimax_no_action_when_doomed
  question: q2
  near_miss: true
  hint: No value beats minus infinity, so your best action can stay None. One of the actions must be returned.
  in: minimax
  replace: "return values[best], best"
  with: "return values[best], None if values[best] == (inf if state.turn else -inf) else best"

- name: alpha_beta_alternates
  question: q3
  hint: With two chasers, two minimising turns follow each other. Does your search assume that the sides alternate?
  in: bounded_value
  replace: state.turn == FORAGER
  with: "state.turn != 1"
- name: alpha_beta_only_forager_cuts
  question: q3
  hint: Your search cuts the forager's turns short, but never a chaser's. Both sides can prune.
  file: adversarial.py
  replace: "if best_value <= alpha:"
  with: "if False:"
- name: alpha_beta_swaps_bounds
  question: q3
  hint: Alpha and beta seem to change places, in a call or in the test for a cut. A chaser stops below alpha, and the forager above beta.
  edits:
    - {in: max_value, replace: "evaluate, alpha, beta)", with: "evaluate, beta, alpha)"}
    - {in: min_value, replace: "evaluate, alpha, beta)", with: "evaluate, beta, alpha)"}
- name: alpha_beta_cuts_on_its_own_bound
  question: q3
  hint: Alpha and beta seem to change places, in a call or in the test for a cut. A chaser stops below alpha, and the forager above beta.
  file: adversarial.py
  edits:
    - {replace: best_value >= beta, with: best_value >= alpha}
    - {replace: best_value <= alpha, with: best_value <= beta}
- name: alpha_beta_root_keeps_no_bound
  question: q3
  hint: What the root has found does not seem to reach its later branches. Alpha rises there too.
  in: alpha_beta
  replace: "return bounded_value(state, depth, evaluate, -inf, inf)"
  with: "if depth == 0 or state.is_over:\n        return evaluate(state), None\n    values = {}\n    for action in state.actions():\n        child = state.result(action)\n        values[action], _ = bounded_value(child, depth_at(child, depth), evaluate, -inf, inf)\n    best = (min if state.turn else max)(values, key=values.get)\n    return values[best], best"
- name: alpha_beta_loosens_bounds
  question: q3
  hint: A bound from above seems to be overwritten. Alpha may only rise, and beta only fall.
  file: adversarial.py
  edits:
    - {replace: "max(alpha, value)", with: best_value}
    - {replace: "min(beta, value)", with: best_value}
- name: alpha_beta_cut_drops_the_value
  question: q3
  hint: At a cut you seem to leave before the last value is counted. It is the reason for the cut, so the state above needs it.
  edits:
    - {in: max_value, replace: "        if value > best_value:", with: "        if value > beta:\n            break\n        if value > best_value:"}
    - {in: min_value, replace: "        if value < best_value:", with: "        if value < alpha:\n            break\n        if value < best_value:"}

- name: expectimax_sums
  question: q4
  hint: You add up the values of a chaser's actions without weighting them. Each counts by its chance.
  in: expectimax
  replace: "chance * values[action]"
  with: "values[action]"
- name: expectimax_divides_in_the_loop
  question: q4
  hint: You seem to divide inside the loop, so earlier actions shrink again and again. Each value needs only its own chance.
  in: expectimax
  replace: "        return sum(chance * values[action] for action, chance in chances(state).items()), None"
  with: "        total = 0\n        for action, chance in chances(state).items():\n            total = (total + values[action]) / len(values)\n        return total, None"
- name: expectimax_weights_in_the_loop
  question: q4
  hint: You seem to scale the running total, so earlier actions shrink again and again. Each value needs only its own chance.
  in: expectimax
  replace: "        return sum(chance * values[action] for action, chance in chances(state).items()), None"
  with: "        total = 0\n        for action, chance in chances(state).items():\n            total = (total + values[action]) * chance\n        return total, None"
- name: expectimax_divides_weighted_in_the_loop
  question: q4
  hint: You seem to divide inside the loop, so earlier actions shrink again and again. Each value needs only its own chance.
  in: expectimax
  replace: "        return sum(chance * values[action] for action, chance in chances(state).items()), None"
  with: "        total = 0\n        for action, chance in chances(state).items():\n            total = (total + chance * values[action]) / len(values)\n        return total, None"
- name: expectimax_divides_by_agents
  question: q4
  hint: You seem to divide by a count that is not the number of actions. Weight each value by its chance, and divide by nothing.
  in: expectimax
  replace: "chance * values[action]"
  with: "values[action] / state.agents"
- name: expectimax_divides_by_chasers
  question: q4
  hint: You seem to divide by a count that is not the number of actions. Weight each value by its chance, and divide by nothing.
  in: expectimax
  replace: "chance * values[action]"
  with: "values[action] / (state.agents - 1)"
- name: expectimax_divides_by_one_more
  question: q4
  hint: You seem to divide by a count that is not the number of actions. Weight each value by its chance, and divide by nothing.
  in: expectimax
  replace: "chance * values[action]"
  with: "values[action] / (len(values) + 1)"
- name: expectimax_divides_by_one_less
  question: q4
  hint: You seem to divide by a count that is not the number of actions. Weight each value by its chance, and divide by nothing.
  in: expectimax
  replace: "chance * values[action]"
  with: "values[action] / (len(values) - 1)"
- name: expectimax_divides_by_the_childs_actions
  question: q4
  hint: You seem to divide by a count that is not the number of actions. Weight each value by its chance, and divide by nothing.
  in: expectimax
  replace: "chance * values[action]"
  with: "values[action] / len(state.result(action).actions())"
- name: expectimax_keeps_the_last_term
  question: q4
  hint: Only a chaser's last action seems to count. Is each term added to the total, or does it replace it?
  in: expectimax
  replace: "        return sum(chance * values[action] for action, chance in chances(state).items()), None"
  with: "        total = 0\n        for action, chance in chances(state).items():\n            total = chance * values[action]\n        return total, None"
- name: expectimax_total_starts_at_infinity
  question: q4
  hint: Your total on a chaser's turn is infinite. A minimum starts there, but where does a sum start?
  in: expectimax
  replace: "        return sum(chance * values[action] for action, chance in chances(state).items()), None"
  with: "        total = inf\n        for action, chance in chances(state).items():\n            total += chance * values[action]\n        return total, None"
- name: expectimax_smallest_term
  question: q4
  hint: You weight a chaser's actions, and then choose one of them. Add them all up.
  in: expectimax
  replace: sum(chance
  with: min(chance
- name: expectimax_largest_term
  question: q4
  hint: You weight a chaser's actions, and then choose one of them. Add them all up.
  in: expectimax
  replace: sum(chance
  with: max(chance
- name: expectimax_likeliest_action
  question: q4
  hint: You follow only a chaser's likeliest action. Every action counts, by its chance.
  in: expectimax
  replace: "sum(chance * values[action] for action, chance in chances(state).items())"
  with: "values[max(values, key=chances(state).get)]"
- name: expectimax_floors_the_mean
  question: q4
  hint: Chasers do not always take their actions equally often, and a mean is seldom whole. Ask the chances function, and do not divide with //.
  in: expectimax
  replace: "sum(chance * values[action] for action, chance in chances(state).items())"
  with: sum(values.values()) // len(values)
- name: expectimax_two_places
  question: q4
  hint: Your values seem rounded. Small differences count, so keep every digit.
  in: expectimax
  replace: "sum(chance * values[action] for action, chance in chances(state).items())"
  with: "round(sum(chance * values[action] for action, chance in chances(state).items()), 2)"
- name: expectimax_forager_averages
  question: q4
  hint: Your forager seems to act by chance. It chooses its best action; only chasers are averaged.
  in: expectimax
  replace: "return values[best], best"
  with: "return sum(values.values()) / len(values), best"
- name: expectimax_asks_the_foragers_chances
  question: q4
  hint: You ask for chances where no chaser is to move. Ask about the chaser's own state, not the forager's or a child.
  in: expectimax
  replace: "state.turn != FORAGER"
  with: state.turn == FORAGER
- name: expectimax_asks_the_childs_chances
  question: q4
  hint: You ask for chances where no chaser is to move. Ask about the chaser's own state, not the forager's or a child.
  in: expectimax
  replace: chances(state).items()
  with: chances(child).items()
- name: expectimax_later_chasers_minimise
  question: q4
  hint: Every chaser acts by chance, not only the first.
  in: expectimax
  replace: "    if state.turn != FORAGER:"
  with: "    if state.turn > 1:\n        return min(values.values()), None\n    if state.turn != FORAGER:"
- name: expectimax_last_chaser_only
  question: q4
  hint: Every chaser acts by chance, not only the last.
  in: expectimax
  replace: "    if state.turn != FORAGER:"
  with: "    if 0 < state.turn < state.agents - 1:\n        return min(values.values()), None\n    if state.turn != FORAGER:"
- name: expectimax_calls_minimax
  question: q4
  hint: Your first step is right, but those below it assume the worst. Which function does your expectimax call?
  in: expectimax
  replace: "expectimax(child, depth_at(child, depth), evaluate, chances)"
  with: "minimax(child, depth_at(child, depth), evaluate)"
- name: expectimax_walks_the_keys
  question: q4
  hint: chances gives a dict from action to probability. Looping over it gives the actions alone.
  in: expectimax
  replace: chances(state).items()
  with: chances(state)
- name: expectimax_pairs_by_position
  question: q4
  near_miss: true
  hint: Chances seem to go with the wrong actions. Look each up by its action, not by its place.
  in: expectimax
  replace: chances(state).items()
  with: "zip(values, chances(state).values())"
- name: expectimax_drops_small_chances
  question: q4
  near_miss: true
  hint: You seem to skip unlikely actions. The smallest chance counts, if enough is at stake.
  in: expectimax
  replace: chances(state).items()
  with: chances(state).items() if chance > 1e-6
- name: expectimax_finite_infinity
  question: q4
  near_miss: true
  hint: A large number is not infinity. Evaluations may lie beyond any that you choose.
  in: expectimax
  replace: "return values[best], best"
  with: "return max(values[best], -999999), best"
