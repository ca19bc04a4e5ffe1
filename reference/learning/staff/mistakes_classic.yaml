# Further common mistakes, and other forms of those in mistakes.yaml under the same hint.
- name: square_halved
  question: q1
  hint: The squared loss here has no factor of a half, and no root.
  replace: (y - guess) ** 2
  with: (y - guess) ** 2 / 2
- name: caret_for_power
  question: q1
  hint: In Python, ^ is not a power.
  replace: (y - guess) ** 2
  with: (y - guess) ^ 2
- name: hypothesis_not_called
  question: q1
  hint: The loss compares y with the guess that the hypothesis makes for x, not with x itself.
  replace: loss(y, hypothesis(x))
  with: loss(y, x)
- name: logarithm_to_base_two
  question: q1
  hint: The bound has exp in it. Which logarithm undoes that?
  replace: math.log(hypotheses) - math.log(delta)
  with: math.log2(hypotheses) - math.log2(delta)
- name: delta_on_the_wrong_side
  question: q1
  hint: A smaller δ asks for more examples, not fewer. Check the sign of its logarithm.
  replace: math.log(hypotheses) - math.log(delta)
  with: math.log(hypotheses) + math.log(delta)
- name: sample_size_rounded
  question: q1
  hint: Your sample is one example short. Which way must a lower bound be rounded?
  replace: math.ceil
  with: round
- name: holdout_parts_swapped
  question: q2
  hint: held_out counts the examples that are tested on, not those that are trained on.
  replace: validation, training = examples
  with: training, validation = examples
- name: holdout_tests_on_all
  question: q2
  hint: Measure the holdout loss on just the examples that you set aside.
  replace: examples[:held_out], examples[held_out:]
  with: examples, examples[held_out:]
- name: folds_rounded_up
  question: q2
  hint: Folds of one size, rounded up, leave too few examples for the last. Share out the leftovers one each.
  replace: return [examples[first::k] for first in range(k)]
  with: "size = -(-len(examples) // k)\n    return [examples[i * size : (i + 1) * size] for i in range(k)]"
- name: blocks_drop_the_remainder
  question: q2
  hint: When k does not divide the examples evenly, the ones left over need a fold too.
  replace: return [examples[first::k] for first in range(k)]
  with: "size = len(examples) // k\n    return [examples[i * size : (i + 1) * size] for i in range(k)]"
- name: folds_are_one_list
  question: q2
  hint: All your folds seem to be one and the same list. Multiplying a list of lists does not copy them.
  replace: return [examples[first::k] for first in range(k)]
  with: "folds = [[]] * k\n    for i, example in enumerate(examples):\n        folds[i % k].append(example)\n    return folds"
- name: trains_on_a_list_of_folds
  question: q2
  hint: A learner takes one flat list of examples. Join the other folds first.
  replace: '[example for fold in folds[:held] + folds[held + 1 :] for example in fold]'
  with: folds[:held] + folds[held + 1 :]
- name: trains_on_every_fold
  question: q2
  hint: Your learner sees the fold that it is tested on. Leave that fold out.
  replace: '[example for fold in folds[:held] + folds[held + 1 :] for example in fold]'
  with: examples
- name: training_list_grows
  question: q2
  hint: Your training list carries over from fold to fold. Start it afresh each time.
  edits:
    - replace: training = [example for fold in folds[:held] + folds[held + 1 :] for example in fold]
      with: training += [example for fold in folds[:held] + folds[held + 1 :] for example in fold]
    - replace: total = 0.0
      with: total, training = 0.0, []
- name: last_fold_only
  question: q2
  hint: You report the loss of just one fold. Keep all k, and take their mean.
  replace: total += empirical
  with: total = k * empirical
- name: fold_means_over_n
  question: q2
  hint: You divide the sum of the folds' means by the number of examples. How many means are there?
  replace: total / k
  with: total / len(examples)
- name: learner_returned
  question: q3
  hint: You return the best learner. Return the hypothesis that it makes from all the examples.
  replace: best(examples)
  with: best
- name: last_learner_retrained
  question: q3
  hint: Your hypothesis comes from the last learner that you tried, not from the best.
  replace: learners[losses.index(min(losses))]
  with: learners[-1]
- name: nested_tests_on_training
  question: q3
  hint: Measure each chosen hypothesis on its outer fold, not on the examples that it was chosen with.
  replace: return k_fold_loss(choose_and_train, loss, examples, outer)
  with: "from validation import make_folds\n\n    rests = [[e for e in examples if e not in fold] for fold in make_folds(examples, outer)]\n    return sum(empirical_loss(loss, choose_and_train(r), r) for r in rests) / outer"
- name: averages_inner_losses
  question: q3
  hint: The winner's own validation loss is too hopeful, as it won partly by luck. Validate the choosing too.
  replace: return k_fold_loss(choose_and_train, loss, examples, outer)
  with: "from validation import make_folds\n\n    rests = [[e for e in examples if e not in fold] for fold in make_folds(examples, outer)]\n    return sum(min(select_model(learners, loss, r, inner)[0]) for r in rests) / outer"
- name: curve_trains_on_everything
  question: q3
  hint: Each point of the curve needs its own hypothesis, trained on just that many examples.
  replace: learner(seen)
  with: learner(training)
- name: curve_pairs_swapped
  question: q3
  hint: In each pair, the loss on the training examples comes first.
  replace: (on_seen, empirical_loss(loss, hypothesis, unseen))
  with: (empirical_loss(loss, hypothesis, unseen), on_seen)
- name: unseen_cut_too
  question: q3
  hint: The size limits only the training examples. Test on all of unseen.
  replace: hypothesis, unseen)
  with: hypothesis, unseen[:size])
- name: ones_at_the_end
  question: q4
  hint: The intercept is weights[0], so the column of ones goes in front.
  replace: '[np.ones(len(inputs)), inputs]'
  with: '[inputs, np.ones(len(inputs))]'
- name: no_column_of_ones
  question: q4
  hint: inputs has no column of ones. Add one, or there is no intercept.
  replace: np.column_stack([np.ones(len(inputs)), inputs])
  with: inputs
- name: only_one_side_averaged
  question: q4
  hint: The penalty is added to the mean squared error, not to the sum. Where does n go in your equations?
  replace: design.T @ targets / len(inputs)
  with: design.T @ targets
- name: penalty_left_out
  question: q4
  hint: Your closed form ignores the penalty.
  replace: + shrinkage
  with: ''
- name: gradient_summed
  question: q4
  hint: The loss is a mean over the examples, so its gradient is one too.
  edits:
    - replace: inputs.T @ errors / len(inputs)
      with: inputs.T @ errors
    - replace: errors.mean()
      with: errors.sum()
- name: descent_penalises_intercept
  question: q4
  hint: Your steps pull the intercept towards 0. The penalty leaves it alone.
  replace: errors.mean()
  with: errors.mean() + penalty * weights[0]
- name: penalty_gradient_halved
  question: q4
  hint: The penalty is a square too, so its derivative has the same factor as that of the errors.
  replace: penalty * weights[1:]
  with: penalty * weights[1:] / 2
- name: descent_starts_from_zero
  question: q4
  hint: You seem to start from zeros. Start from the weights that you are given.
  replace: '    for _ in range(steps):'
  with: "    weights = np.zeros(len(weights))\n    for _ in range(steps):"
- name: errors_computed_once
  question: q4
  hint: Your first step is right, and the later ones repeat it. The errors change with the weights.
  replace: "    for _ in range(steps):\n        errors = predict(weights, inputs) - targets"
  with: "    errors = predict(weights, inputs) - targets\n    for _ in range(steps):"
- name: nor_threshold_too_low
  question: q5
  hint: Negating the weights and the threshold is not quite NOT, since a sum equal to the threshold fires either way.
  replace: ([-1] * n, 0)
  with: ([-1] * n, -1)
- name: both_only_negated
  question: q5
  hint: Negating the weights and the threshold is not quite NOT, since a sum equal to the threshold fires either way.
  edits:
    - replace: ([-1] * n, 0)
      with: ([-1] * n, -1)
    - replace: 1 - n)
      with: -n)
- name: or_always_fires
  question: q5
  hint: A unit fires when its sum equals the threshold, so a threshold of 0 fires with every input off.
  replace: ([1] * n, 1)
  with: ([1] * n, 0)
- name: majority_rounded_down
  question: q5
  hint: Your majority gate fires on a tie. It needs more than half.
  replace: n // 2 + 1
  with: n // 2
- name: detectors_joined_by_and
  question: q5
  hint: Only one detector fires at a time. How many should the output unit wait for?
  replace: gate("or", len
  with: gate("and", len
- name: output_unit_not_in_a_layer
  question: q5
  hint: Every layer is a list of units, even the last with its single one.
  replace: '[gate("or", len(detectors))]'
  with: gate("or", len(detectors))
- name: parity_signs_swapped
  question: q5
  hint: Your counting units are fine, but their signs are not. One input on should switch the light on.
  replace: 1 if count % 2 else -1
  with: -1 if count % 2 else 1
- name: parity_counts_from_zero
  question: q5
  hint: A unit with a threshold of 0 always fires. Which counts of inputs need a unit?
  replace: range(1, n + 1)
  with: range(n)
- name: weights_averaged
  question: q6
  hint: The weights here are plain sums over the patterns, not divided by anything.
  replace: patterns.T @ patterns
  with: patterns.T @ patterns / len(patterns)
- name: weights_over_units
  question: q6
  hint: The weights here are plain sums over the patterns, not divided by anything.
  replace: patterns.T @ patterns
  with: patterns.T @ patterns / len(patterns[0])
- name: patterns_compared
  question: q6
  hint: A weight joins two units, not two patterns. Which way round is your product?
  replace: patterns.T @ patterns
  with: patterns @ patterns.T
- name: energy_sign
  question: q6
  hint: Units that agree across a positive weight lower the energy. Check your sign.
  replace: -(state @ weights
  with: (state @ weights
- name: settle_returns_the_state
  question: q6
  hint: Return the numbers of the units that you flip, not the final state.
  replace: return flips
  with: return state
- name: flips_all_at_once
  question: q6
  hint: You flip every unit that opposed its field before. Each flip changes the fields, so look again after it.
  replace: "        unit = opposed[0]\n        state[unit] = -state[unit]\n        flips.append(unit)"
  with: "        state[opposed] *= -1\n        flips += opposed\n        if len(flips) > 50:\n            break"
- name: chance_of_off
  question: q6
  hint: Yours is the chance of -1. A positive field should favour +1.
  replace: 1 + math.tanh
  with: 1 - math.tanh
- name: off_is_zero
  question: q6
  hint: A unit that is off is -1 here, not 0.
  replace: chance else -1
  with: chance else 0
- name: flips_with_the_chance
  question: q6
  hint: on_probability is the chance of becoming +1, whatever the unit was. It is not the chance of a flip.
  replace: 1 if rng.random() < chance else -1
  with: -state[unit] if rng.random() < chance else state[unit]
- name: likelier_value_taken
  question: q6
  hint: You seem to give each unit its likelier value. Draw it at random.
  replace: rng.random() < chance
  with: 0.5 < chance
- name: bounds_ignore_labels
  question: q7
  hint: A β lies from 0 to c only for a label of +1. What is its range for -1?
  replace: np.minimum(0, c * labels), np.maximum(0, c * labels)
  with: np.full(len(labels), -c), np.full(len(labels), c)
- name: no_upper_bound
  question: q7
  hint: Your alphas grow past c. Each step must keep both of its alphas in range.
  replace: np.minimum(0, c * labels), np.maximum(0, c * labels)
  with: np.minimum(0, 3 * c * labels), np.maximum(0, 3 * c * labels)
- name: intercept_negated
  question: q7
  hint: Your intercept has the wrong sign. Here f(x) adds b.
  replace: float(least + most) / 2
  with: -float(least + most) / 2
- name: intercept_ignores_labels
  question: q7
  hint: In f(x), each alpha is multiplied by its label.
  replace: gram @ (alphas * labels)
  with: gram @ alphas
- name: intercept_from_every_example
  question: q7
  hint: Only an example whose alpha lies strictly between 0 and c is sure to be on its margin.
  replace: float(least + most) / 2
  with: on_margin.mean()
- name: intercept_from_first_support_vector
  question: q7
  hint: An example whose alpha is c may lie inside the margin, so it does not fix the intercept.
  replace: float(least + most) / 2
  with: on_margin[alphas > 1e-8][0]
- name: kernel_not_summed
  question: q8
  hint: x · z is one number, the sum of the products. A plain * leaves them apart.
  replace: float((x @ z + offset) ** degree)
  with: (x * z + offset) ** degree
- name: coefficient_without_root
  question: q8
  hint: A feature is multiplied by its twin in the dot product, so its factor counts twice.
  replace: math.sqrt(orders)
  with: orders
- name: offset_left_out
  question: q8
  hint: Your features ignore the offset. Make it look like one more input.
  replace: '[*x, math.sqrt(offset)]'
  with: list(x)
- name: offset_is_always_one
  question: q8
  hint: A constant feature is multiplied by itself in the dot product. What must it be, to give the offset?
  replace: math.sqrt(offset)
  with: '1'
- name: powers_without_mixed_terms
  question: q8
  hint: Multiplying the power out also gives terms that mix different inputs.
  replace: return np.array(features)
  with: return np.array(extended) ** degree
- name: highest_eigenvector
  question: q8
  hint: You find the negative eigenvalue, but return the vector of another. eigh sorts them from the lowest up.
  replace: vectors[:, lowest]
  with: vectors[:, -1]
- name: eigenvalue_returned
  question: q8
  hint: A witness is a vector, not an eigenvalue.
  replace: vectors[:, lowest]
  with: values[lowest]
