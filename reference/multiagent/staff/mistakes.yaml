# q1
- name: reflex_score_only
  question: q1
  hint: The score changes only when you eat. What draws your agent to food that is several steps away?
  replace: return -100 * len(after.food) - to_food - 1000 * threats
  with: return after.score
- name: reflex_never_eats
  question: q1
  hint: Eating the nearest food makes the nearest food further off. Does your agent gain more by eating than it loses by that?
  replace: "-100 * len(after.food) - to_food"
  with: "-to_food"
- name: reflex_flees_food
  question: q1
  hint: Your agent seems to prefer being far from food. Check the sign of each term.
  replace: "- to_food -"
  with: "+ to_food -"
- name: reflex_no_food_left
  question: q1
  hint: After the winning move there is no food to measure a distance to. Deal with ended games first.
  replace: |2
        if after.is_over:
            return inf if after.won else -inf
  with: |2
        if after.lost:
            return -inf
- name: reflex_any_end_is_good
  question: q1
  hint: A game can be over in two ways. Does your agent tell them apart?
  replace: return inf if after.won else -inf
  with: return inf
- name: reflex_no_move_when_doomed
  question: q1
  near_miss: true
  hint: When every move looks infinitely bad, your agent must still return one of them.
  replace: "return max(state.actions(), key=lambda action: appeal(state.result(action)))"
  with: |-
    best, top = None, -inf
        for action in state.actions():
            if appeal(state.result(action)) > top:
                best, top = action, appeal(state.result(action))
        return best
- name: reflex_needs_a_chaser
  question: q1
  near_miss: true
  hint: There may be no chasers, and then nothing to take the minimum of.
  in: appeal
  replace: "threats = sum(manhattan(after.forager, chaser.cell) <= 1 for chaser in after.chasers)"
  with: "threats = min(manhattan(after.forager, chaser.cell) for chaser in after.chasers) <= 1"
- name: reflex_divides_by_zero
  question: q1
  hint: The distance to a chaser is 0 in a lost game. Deal with ended games before you divide by it.
  in: appeal
  replace: "    if after.is_over:"
  with: "    sum(1 / manhattan(after.forager, chaser.cell) for chaser in after.chasers)\n    if after.is_over:"
- name: reflex_returns_the_rating
  question: q1
  hint: Return the best action itself, not its rating.
  in: choose_action
  replace: "max(state.actions(), key=lambda action: appeal(state.result(action)))"
  with: max(appeal(state.result(action)) for action in state.actions())

# q2 to q4
- name: depth_counts_moves
  questions: [q2, q3, q4]
  hint: Your depth seems to fall with every move. It counts rounds, in which every agent moves once.
  replace: return depth - 1 if child.turn == FORAGER else depth
  with: return depth - 1
- name: depth_falls_after_forager
  questions: [q2, q3, q4]
  hint: Your search seems to stop before the chasers have answered the forager's last move. When does a round end?
  replace: return depth - 1 if child.turn == FORAGER else depth
  with: return depth - 1 if child.turn == 1 % child.agents else depth
- name: minimax_one_round_too_many
  question: q2
  hint: Your search looks one round further than it was asked to. What should happen at depth 0?
  in: minimax
  replace: if depth == 0 or
  with: if depth < 0 or
- name: minimax_alternates
  question: q2
  hint: With two chasers, two minimising turns follow each other. Does your search assume that the sides alternate?
  replace: choose = max if state.turn == FORAGER else min
  with: choose = min if state.turn == 1 else max
- name: minimax_uses_score
  question: q2
  hint: Your search must judge states with the evaluation function that it is given.
  in: minimax
  replace: return evaluate(state), None
  with: return state.score, None
- name: minimax_finite_infinity
  question: q2
  near_miss: true
  hint: A large number is not infinity. Evaluations may lie beyond any that you choose.
  in: minimax
  replace: return values[best], best
  with: return choose(values[best], -999999 if state.turn == FORAGER else 999999), best
- name: minimax_ignores_game_over
  question: q2
  hint: A game can end while rounds are left. Such a state has no actions.
  in: minimax
  replace: if depth == 0 or state.is_over
  with: if depth == 0
- name: minimax_last_action
  question: q2
  hint: Your value is right, but your action is not tied to it. Do they change together?
  in: minimax
  replace: return values[best], best
  with: return values[best], action
- name: alpha_beta_never_prunes
  question: q3
  file: adversarial.py
  hint: Your answers are right, but nothing is skipped. Once alpha passes beta, what use are the remaining actions?
  edits:
    - {replace: "if best_value >= beta:", with: "if False:"}
    - {replace: "if best_value <= alpha:", with: "if False:"}
- name: alpha_beta_only_chasers_cut
  question: q3
  file: adversarial.py
  hint: Your search cuts chasers' turns short, but never the forager's. Both sides can prune.
  replace: "if best_value >= beta:"
  with: "if False:"
- name: alpha_beta_shallow_bounds
  question: q3
  file: adversarial.py
  hint: Each state seems to know only its parent's bound. Those from higher up still hold.
  edits:
    - {in: max_value, replace: "evaluate, alpha, beta)", with: "evaluate, alpha, inf)"}
    - {in: min_value, replace: "evaluate, alpha, beta)", with: "evaluate, -inf, beta)"}
- name: alpha_beta_takes_false_tie
  question: q3
  file: adversarial.py
  hint: A branch that was cut short at a tie may be worse than it looks. Should an equal value replace your best action?
  replace: value > best_value
  with: value >= best_value
- name: alpha_beta_chaser_takes_false_tie
  question: q3
  file: adversarial.py
  hint: A branch that was cut short at a tie may be worse for a chaser than it looks. Should an equal value replace its best action?
  replace: value < best_value
  with: value <= best_value
- name: alpha_beta_chaser_moves_alpha
  question: q3
  file: adversarial.py
  hint: Alpha is the forager's guarantee and beta the chasers'. Which of them may a chaser's turn change?
  edits:
    - {replace: "beta = min(beta, value)", with: "alpha = max(alpha, value)"}
    - {replace: "if best_value <= alpha:", with: "if alpha >= beta:"}
- name: alpha_beta_finite_infinity
  question: q3
  near_miss: true
  file: adversarial.py
  hint: A large number is not infinity. Evaluations may lie beyond any that you choose.
  replace: evaluate, -inf, inf)
  with: evaluate, -1e9, 1e9)
- name: alpha_beta_no_action_when_doomed
  question: q3
  near_miss: true
  file: adversarial.py
  hint: No value beats minus infinity, so your best action can stay None. One of the actions must be returned.
  edits:
    - {in: max_value, replace: "best = state.actions()[0]", with: best = None}
    - {in: min_value, replace: "best = state.actions()[0]", with: best = None}
- name: alpha_beta_returns_the_bound
  question: q3
  file: adversarial.py
  hint: If you cut only when alpha is strictly above beta, return the best value found rather than the bound. Otherwise the state above cannot see that it may stop.
  edits:
    - {replace: "if best_value >= beta:", with: "if best_value > beta:"}
    - {replace: "if best_value <= alpha:", with: "if best_value < alpha:"}
    - {in: max_value, replace: "return best_value, best", with: "return alpha, best"}
    - {in: min_value, replace: "return best_value, best", with: "return beta, best"}
- name: expectimax_plain_mean
  question: q4
  hint: Chasers do not always take their actions equally often. Ask the chances function.
  replace: chance * values[action] for
  with: values[action] / len(values) for
- name: expectimax_divides_again
  question: q4
  hint: The chances already add up to 1, so a weighted sum needs no further division.
  replace: chance * values[action] for
  with: chance * values[action] / len(values) for
- name: expectimax_minimises
  question: q4
  hint: These chasers act by chance. Their turn is worth an average, not the worst case.
  replace: sum(chance * values[action] for action, chance in chances(state).items())
  with: min(values.values())
- name: expectimax_rounds
  question: q4
  hint: An expected value is seldom a whole number. Do you round, or divide with //?
  replace: chances(state).items()), None
  with: chances(state).items()) // 1, None
- name: expectimax_first_chaser_only
  question: q4
  hint: Every chaser acts by chance, not only the first.
  replace: "if state.turn != FORAGER:"
  with: "if state.turn == 1:"
- name: expectimax_best_starts_at_zero
  question: q4
  hint: The best action may be worth less than nothing, and less than any number that you choose. What does your best value start at?
  in: expectimax
  replace: return values[best], best
  with: return max(values[best], 0), best

# q5
- name: evaluation_is_the_score
  question: q5
  hint: The score changes only when you eat. What makes a state near food better than one far from it?
  replace: "    steps = steps_from(state.maze, state.forager)"
  with: "    return state.score"
- name: evaluation_never_eats
  question: q5
  hint: Eating the nearest food makes the nearest food further off. Is eating worth more than that costs?
  edits:
    - {replace: " - 10 * len(state.food)", with: ""}
    - {replace: "value -= 0.5 *", with: "value -= 3 *"}
- name: evaluation_would_rather_lose
  question: q5
  hint: With much food left, do your penalties make a live state look worse than a lost one?
  replace: "is_over:\n        return value"
  with: "is_over:\n        return state.score"
- name: evaluation_is_a_cost
  question: q5
  hint: Higher values must mean better states. Is yours a cost?
  edits:
    - {replace: "is_over:\n        return value", with: "is_over:\n        return -value"}
    - {replace: "150\n    return value", with: "150\n    return -value"}
- name: evaluation_no_food_left
  question: q5
  hint: In a won game there is no food to measure a distance to. Deal with ended games first.
  replace: "if state.is_over:"
  with: "if state.lost:"
- name: evaluation_forgets_to_return
  question: q5
  hint: One path through your function returns nothing.
  replace: "150\n    return value"
  with: "150\n    if state.chasers:\n        return value"
- name: evaluation_needs_a_chaser
  question: q5
  near_miss: true
  hint: There may be no chasers, and then nothing to take the minimum of.
  in: evaluate
  replace: "    for chaser in state.chasers:"
  with: "    min(steps[chaser.cell] for chaser in state.chasers)\n    for chaser in state.chasers:"
- name: evaluation_divides_by_zero
  question: q5
  hint: The distance to a chaser can be 0, as in a lost game. Deal with that before you divide by it.
  in: evaluate
  replace: "    if state.is_over:"
  with: "    sum(1 / steps_from(state.maze, state.forager)[chaser.cell] for chaser in state.chasers)\n    if state.is_over:"

# q6
- name: deepening_lets_budget_escape
  question: q6
  hint: Running out of budget is the normal way for this search to end. Catch OutOfBudget.
  replace: "except OutOfBudget:"
  with: "except TimeoutError:"
- name: deepening_reports_unfinished_depth
  question: q6
  hint: The depth that you report should be the last that finished, not the one that was interrupted.
  replace: "    return finished"
  with: "    return depth, *finished[1:]"
- name: deepening_stops_one_short
  question: q6
  hint: max_depth itself should be searched too.
  replace: range(1, max_depth + 1)
  with: range(1, max(max_depth, 2))
- name: deepening_trusts_old_values
  question: q6
  file: deepening.py
  hint: A value from a shallower search is a guess. It may order the moves, but it cannot replace searching them.
  replace: "        if depth == 0 or state.is_over:"
  with: |2-
            if state in remembered:
                return remembered[state], None
            if depth == 0 or state.is_over:
- name: deepening_keeps_half_a_search
  question: q6
  file: deepening.py
  hint: A search that the budget interrupts has not seen every reply. Throw it away, and answer from the one before.
  edits:
    - replace: "            return evaluate(state), None"
      with: |2-
                    try:
                        return evaluate(state), None
                    except OutOfBudget:
                        spent.append(state)
                        return 0, None
    - replace: "    def in_order("
      with: "    spent = []\n\n    def in_order("
    - replace: "            finished = (depth, *search(state, depth, -inf, inf))"
      with: |2-
                    finished = (depth, *search(state, depth, -inf, inf))
                    if spent:
                        break
- name: deepening_takes_false_tie
  question: q6
  file: deepening.py
  hint: A branch that was cut short at a tie may be worse than it looks. Should an equal value replace your best action?
  replace: value > best_value
  with: value >= best_value
- name: deepening_counts_moves
  question: q6
  hint: Your depth seems to fall with every move. It counts rounds, in which every agent moves once.
  in: deepening_search
  replace: depth - 1 if child.turn == FORAGER else depth
  with: depth - 1
- name: deepening_stops_at_once
  question: q6
  hint: You answer after depth 1. Is a return inside your loop over depths?
  in: deepening_search
  replace: "range(1, max_depth + 1)"
  with: "[1]"
- name: deepening_omits_the_depth
  question: q6
  hint: The answer has three parts, and the depth comes first.
  in: deepening_search
  replace: return finished
  with: "return finished[1:]"
- name: deepening_no_action_when_doomed
  question: q6
  near_miss: true
  hint: No value beats minus infinity, so your best action can stay None. One of the actions must be returned.
  in: deepening_search
  replace: "best = state.actions()[0]"
  with: best = None
- name: deepening_finite_infinity
  question: q6
  near_miss: true
  hint: A large number is not infinity. Evaluations may lie beyond any that you choose.
  in: deepening_search
  replace: "-inf if state.turn == FORAGER else inf"
  with: "-1e9 if state.turn == FORAGER else 1e9"
- name: deepening_remembers_between_calls
  question: q6
  near_miss: true
  hint: You seem to reuse values from an earlier call, which had another evaluate. Make any cache inside the function.
  in: deepening_search
  replace: evaluate(state)
  with: "globals().setdefault('KNOWN', {}).setdefault(state, evaluate(state))"
