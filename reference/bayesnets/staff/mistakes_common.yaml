# Slips that come of Python's ways or of a hasty reading. Near misses fail only corners.
- name: divides_by_impossible
  question: q1
  near_miss: true
  hint: Evidence of probability 0 leaves nothing to divide by. The answer is then None.
  in: conditional
  replace: 'if total == 0:'
  with: 'if False:'
- name: bayes_not_normalised
  question: q1
  hint: Prior times likelihood is P(cause, effect). Divide by the probability of the effect.
  in: bayes_rule
  replace: probability / effect
  with: probability
- name: bayes_by_position
  question: q1
  hint: The two dicts may list the causes in different orders. Match them by key.
  in: bayes_rule
  replace: prior[cause] * likelihood[cause] for cause in prior
  with: prior[cause] * p for cause, p in zip(prior, likelihood.values())
- name: joints_for_conditionals
  question: q1
  hint: You compare P(x, y, z) with P(x, z) P(y, z). Each of the three must be conditioned on z.
  in: independent
  replace: xyz[row] * z[row]
  with: xyz[row]
- name: divides_by_impossible_given
  question: q1
  near_miss: true
  hint: Skip the assignments to `given` that have probability 0.
  in: independent
  replace: xyz[row] * z[row] - xz[row] * yz[row]
  with: xyz[row] / z[row] - xz[row] * yz[row] / z[row] ** 2

- name: adds_parent_sizes
  question: q2
  hint: A table has a row for each combination of the parents' values. Their counts multiply.
  in: size
  replace: prod(len(graph.domains[parent]) for parent in graph.parents[variable])
  with: max(1, sum(len(graph.domains[parent]) for parent in graph.parents[variable]))
- name: one_number_a_row
  question: q2
  hint: A variable with k values has k - 1 free numbers in each row, not one.
  in: size
  replace: rows * (len(graph.domains[variable]) - 1)
  with: rows
- name: leak_for_its_failure
  question: q2
  hint: The leak is the chance that something else causes the effect. For no effect, the leak must fail.
  in: noisy_or
  replace: (1 - leak) *
  with: leak *
- name: inhibition_for_success
  question: q2
  hint: An inhibition is already the chance that a cause fails. Do not take it from 1.
  in: noisy_or
  replace: prod(inhibitions[cause]
  with: prod(1 - inhibitions[cause]
- name: absent_causes_count
  question: q2
  hint: Only the causes that are yes can fail. Both values are strings, and "no" is true in an `if`.
  in: noisy_or
  replace: given[cause] == YES
  with: given[cause]

- name: effect_itself_ignored
  question: q3
  hint: A common effect is active when it is observed itself, not only when a descendant is.
  in: is_active
  replace: reachable(b, graph.children))
  with: reachable(b, graph.children) - {b})
- name: cause_taken_for_effect
  question: q3
  hint: In a common effect both arrows point into the middle variable. Check which way yours point.
  in: is_active
  replace: a in graph.parents[b] and c in graph.parents[b]
  with: a in graph.children[b] and c in graph.children[b]
- name: observed_ends_every_path
  question: q3
  hint: A path may pass through an observed variable, if that is a common effect. Let the triple decide.
  in: active_path
  replace: if c != a and
  with: if c != a and b not in observed and

- name: restrict_needs_every_variable
  question: q4
  hint: The evidence may name variables that the factor lacks. Ignore those.
  in: restrict
  replace: '    return Factor('
  with: |2-
        [row[x] for row, _ in factor.rows() for x in evidence]
        return Factor(
- name: restrict_sums_out
  question: q4
  hint: Rows that disagree with the evidence are dropped, not added in.
  in: restrict
  replace: factor[row | evidence] for
  with: sum(p for full, p in factor.rows() if row.items() <= full.items()) for
- name: restrict_normalises
  question: q4
  hint: Restricting only selects rows. It does not rescale them.
  in: restrict
  replace: return Factor(domains, [factor[row | evidence] for row in assignments(domains)])
  with: |-
    kept = Factor(domains, [factor[row | evidence] for row in assignments(domains)])
        return normalise(kept) if kept.total() else kept
- name: eliminate_overwrites
  question: q4
  hint: The rows that differ only in the eliminated variable must be added up. You seem to keep one of them.
  in: eliminate
  replace: summed[row] += number
  with: summed[row] = number
- name: join_needs_a_first
  question: q4
  near_miss: true
  hint: There may be no factor to start from. The join of none has no variables, and the number 1.
  in: join
  replace: '    domains = {x'
  with: |2-
        factors[0]
        domains = {x
- name: normalise_rounds
  question: q4
  near_miss: true
  hint: Do not round. A tiny number must be right to one part in a million too.
  in: normalise
  replace: factor[row] / total for
  with: round(factor[row] / total, 12) for

- name: evidence_summed_over
  question: q5
  hint: The observed variables keep their values. Sum over the hidden ones alone.
  in: enumerate_query
  edits:
    - replace: ' if x not in evidence}'
      with: '}'
    - replace: row | evidence
      with: row
- name: hidden_overwritten
  question: q5
  hint: Every assignment to the hidden variables adds to the answer, not just the likeliest or the last.
  in: enumerate_query
  replace: sums[row] +=
  with: sums[row] =
- name: likeliest_without_evidence
  question: q5
  hint: The likeliest assignment is wanted given the evidence, and you seem to leave that out.
  in: most_likely
  replace: |
    query, evidence)
  with: |
    query, {})

- name: step_drops_the_others
  question: q6
  hint: The factors that do not mention the variable stay in the list.
  in: elimination_step
  replace: '[*others, '
  with: '['
- name: step_keeps_the_joined
  question: q6
  hint: The factors that you joined must leave the list, or they count twice.
  in: elimination_step
  replace: '[*others, '
  with: '[*factors, '
- name: step_removes_while_looping
  question: q6
  hint: You take factors out of a list while you loop over it, and the loop then skips the next one. Build new lists.
  in: elimination_step
  replace: '    return [*others'
  with: |2-
        mentioning, others = [], list(factors)
        for factor in others:
            if variable in factor.variables:
                mentioning.append(factor)
                others.remove(factor)
        return [*others
- name: never_restricts
  question: q6
  hint: The observed variables are still in your factors. Restrict each table to the evidence first.
  in: variable_elimination
  replace: restrict(table, evidence) for
  with: table for

- name: forgets_the_new_factor
  question: q7
  hint: A step leaves a new factor behind, over all the variables that it joined. Later steps pay for it.
  in: choose_order
  replace: ' + [left_behind]'
  with: ''

- name: pick_uses_own_draw
  question: q8
  hint: All the randomness is in `u` already. Draw nothing more.
  in: pick
  replace: '    reached = 0.0'
  with: '    reached, u = 0.0, __import__(''random'').random()'
- name: one_finding_is_enough
  question: q8
  hint: A sample must agree with all of the evidence, not with some of it.
  in: rejection_samples
  replace: if all(s[x]
  with: if not evidence or any(s[x]
- name: estimate_of_nothing
  question: q8
  near_miss: true
  hint: With no samples there are no shares. The answer is then None.
  in: estimate
  replace: 'if not samples:'
  with: 'if False:'

- name: weights_added
  question: q9
  hint: The weight is a product. It starts at 1, and each observed variable multiplies it.
  in: weighted_sample
  replace: weight *= net
  with: weight += net
- name: estimate_overwrites
  question: q9
  hint: Several samples may fall in one row. Add up their weights.
  in: weighted_estimate
  replace: shares[sample] +=
  with: shares[sample] =
- name: tiny_weight_is_none
  question: q9
  near_miss: true
  hint: Tiny weights still count. Only a total of exactly 0 gives None.
  in: weighted_estimate
  replace: total == 0
  with: total < 1e-12
- name: empty_value_is_unobserved
  question: q9
  near_miss: true
  hint: '"" is a value like any other, but it is false in an `if`. Ask whether the variable is in the evidence.'
  in: weighted_sample
  replace: 'if variable in evidence:'
  with: 'if evidence.get(variable):'

- name: scores_not_normalised
  question: q10
  hint: Your products are in proportion to the answer. Divide them by their sum.
  in: given_the_rest
  replace: score / total
  with: score
- name: children_only_scores
  question: q10
  hint: The variable's own table belongs in the product, with its children's.
  in: given_the_rest
  replace: '[variable, *net.children[variable]]'
  with: net.children[variable]
- name: state_overrides_the_value
  question: q10
  hint: When you score a value, the children's tables must be read with that value too, not with the old one.
  in: given_the_rest
  replace: 'state | {variable: value}) for x in mentioning'
  with: '{variable: value} | state) for x in mentioning'
- name: start_is_a_step
  question: q10
  hint: The list has one pair for each step. The start is not one of them.
  in: gibbs_walk
  replace: state, walk = start, []
  with: state, walk = start, [(free[0], start)]
