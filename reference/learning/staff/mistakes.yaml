- name: signed_error
  question: q1
  hint: Your absolute loss can be negative, so errors in opposite directions would cancel.
  replace: abs(y - guess)
  with: y - guess
- name: counts_right_guesses
  question: q1
  hint: Your 0/1 loss rewards a right guess. A loss is a cost.
  replace: 0 if y == guess else 1
  with: y == guess
- name: loss_summed
  question: q1
  hint: Your empirical loss grows with the number of examples. It should be a mean.
  in: empirical_loss
  replace: " / len(examples)"
  with: ""
- name: loss_arguments_swapped
  question: q1
  hint: Not every loss is symmetric. Which comes first, the true value or the guess?
  replace: loss(y, hypothesis(x))
  with: loss(hypothesis(x), y)
- name: sample_size_rounded_down
  question: q1
  hint: Your sample is one example short. Which way must a lower bound be rounded?
  replace: math.ceil
  with: int
- name: hypotheses_as_float
  question: q1
  near_miss: true
  hint: The number of hypotheses may not fit a float. Take math.log of it before any other arithmetic.
  replace: math.log(hypotheses) - math.log(delta)
  with: math.log(hypotheses / delta)

- name: holdout_trains_on_all
  question: q2
  hint: Your holdout learner sees the very examples that it is tested on.
  replace: examples[:held_out], examples[held_out:]
  with: examples[:held_out], examples
- name: remainder_dropped
  question: q2
  hint: When k does not divide the examples evenly, the ones left over need a fold too.
  replace: examples[first::k]
  with: "examples[first::k][: len(examples) // k]"
- name: remainder_in_last_fold
  question: q2
  hint: One fold seems to get all the leftover examples. Share them out.
  replace: return [examples[first::k] for first in range(k)]
  with: |-
    size = len(examples) // k
        return [examples[i * size : (i + 1) * size if i < k - 1 else None] for i in range(k)]
- name: trains_on_the_fold
  question: q2
  hint: You seem to train on one fold and test on the rest. It is the other way round.
  in: k_fold_loss
  replace: learner(training), validation
  with: learner(validation), training
- name: tests_on_training
  question: q2
  hint: You measure each hypothesis on the examples it was trained on, which flatters it.
  in: k_fold_loss
  replace: learner(training), validation
  with: learner(training), training
- name: fold_losses_summed
  question: q2
  hint: You add up the losses of the folds. Their mean is what compares with other estimates.
  replace: total / k
  with: total

- name: chooses_by_training_loss
  question: q3
  hint: On its own training examples, the learner that memorises always wins. Validate each one.
  replace: k_fold_loss(learner, loss, examples, k) for
  with: empirical_loss(loss, learner(examples), examples) for
- name: chooses_highest_loss
  question: q3
  hint: You choose the highest number. These are losses, not accuracies.
  replace: min(losses)
  with: max(losses)
- name: reports_the_winning_score
  question: q3
  hint: The winner's own validation loss is too hopeful, as it won partly by luck. Validate the choosing too.
  replace: k_fold_loss(choose_and_train, loss, examples, outer)
  with: min(select_model(learners, loss, examples, outer)[0])
- name: inner_choice_sees_everything
  question: q3
  hint: Your inner selection is given all the examples, so it has seen the outer fold.
  replace: loss, training, inner)
  with: loss, examples, inner)
- name: inner_and_outer_swapped
  question: q3
  hint: You seem to have swapped the numbers of inner and outer folds.
  edits:
    - {replace: "training, inner)", with: "training, outer)"}
    - {replace: "examples, outer)", with: "examples, inner)"}
- name: curve_tests_on_all_training
  question: q3
  hint: The training loss at a size is on just the examples that were trained on at that size.
  replace: hypothesis, seen)
  with: hypothesis, training)

- name: intercept_penalised
  question: q4
  hint: Your closed form pulls the intercept towards 0. The penalty leaves it alone.
  replace: shrinkage[0, 0] = 0
  with: pass
- name: penalty_against_the_sum
  question: q4
  hint: The penalty is added to the mean squared error, not to the sum. Where does n go in your equations?
  replace: penalty * np.eye
  with: penalty / len(inputs) * np.eye
- name: inverts_a_singular_matrix
  question: q4
  near_miss: true
  hint: When one column follows from the others, the normal equations have many solutions and no inverse.
  replace: np.linalg.lstsq(left, right, rcond=None)[0]
  with: np.linalg.inv(left) @ right
- name: gradient_halved
  question: q4
  hint: Your steps are half as long as they should be. What is the derivative of a square?
  replace: 2 * np.array
  with: np.array
- name: steps_uphill
  question: q4
  hint: Your steps raise the loss. The gradient points uphill.
  replace: weights - rate
  with: weights + rate
- name: penalty_not_in_gradient
  question: q4
  hint: Your gradient leaves out the penalty, which is part of the loss.
  replace: " + penalty * weights[1:]"
  with: ""

- name: nand_only_negated
  question: q5
  hint: Negating the weights and the threshold is not quite NOT, since a sum equal to the threshold fires either way.
  replace: 1 - n)
  with: -n)
- name: half_is_a_majority
  question: q5
  hint: Your majority gate fires on a tie. It needs more than half.
  replace: n // 2 + 1
  with: n / 2
- name: zeros_do_not_inhibit
  question: q5
  hint: Your detector for a row also fires when further inputs are on. What should an unwanted 1 do to its sum?
  replace: 1 if bit else -1
  with: 1 if bit else 0
- name: detector_threshold_is_n
  question: q5
  hint: An input of 0 adds nothing, whatever its weight. What is the highest sum that a row's detector can reach?
  replace: sum(row))
  with: n)
- name: parity_by_lookup
  question: q5
  hint: A unit for each odd row takes too many. Parity depends only on how many inputs are on.
  replace: return [at_least, [(alternating, 1)]]
  with: |-
    rows = [tuple(row >> i & 1 for i in range(n)) for row in range(2**n)]
        return network_for(n, [row for row in rows if sum(row) % 2])

- name: units_joined_to_themselves
  question: q6
  hint: Your units are joined to themselves, which makes them cling to whatever value they have.
  replace: np.fill_diagonal(weights, 0)
  with: pass
- name: pairs_counted_twice
  question: q6
  hint: Summing over all i and j counts each pair of units twice.
  replace: "@ state) / 2"
  with: "@ state)"
- name: one_sweep_only
  question: q6
  hint: You stop after one pass. A later flip can unsettle an earlier unit.
  replace: "while opposed := np.flatnonzero(state * (weights @ state) < 0).tolist():\n        unit = opposed[0]"
  with: "for unit in range(len(state)):\n        if state[unit] * (weights[unit] @ state) >= 0:\n            continue"
- name: temperature_doubled
  question: q6
  hint: A unit goes from -1 to +1, a distance of 2. By how much does that change the energy?
  replace: math.tanh(field / temperature)
  with: math.tanh(field / temperature / 2)
- name: cold_overflows
  question: q6
  near_miss: true
  hint: In the cold, exp gets a huge argument. Rearrange the formula so that it only ever gets negative ones.
  replace: (1 + math.tanh(field / temperature)) / 2
  with: 1 / (1 + math.exp(-2 * field / temperature))
- name: fields_from_the_old_state
  question: q6
  hint: You seem to redraw all the units at once. Each must see the new values of those before it.
  edits:
    - {replace: "in temperatures:", with: "in temperatures:\n        fields = weights @ state"}
    - {replace: "weights[unit] @ state, temperature", with: "fields[unit], temperature"}

- name: signed_alphas_returned
  question: q7
  hint: You seem to return each alpha times its label. The alphas themselves are never negative.
  replace: np.asarray(betas * labels)
  with: betas
- name: stops_too_soon
  question: q7
  hint: Your solver stops short of the optimum. Go on until no pair of alphas can be improved.
  replace: gap < 1e-6
  with: gap < 0.5
- name: alphas_clipped_afterwards
  question: q7
  hint: Clipping alphas afterwards loses the balance or the optimum. Shorten each step so that both stay in range.
  edits:
    - {replace: "np.minimum(0, c * labels), np.maximum(0, c * labels)", with: "np.minimum(0, 2 * c * labels), np.maximum(0, 2 * c * labels)"}
    - {replace: "np.asarray(betas * labels)", with: "np.clip(betas * labels, 0, c)"}
- name: intercept_from_every_support_vector
  question: q7
  hint: An example whose alpha is c may lie inside the margin, so it does not fix the intercept.
  replace: float(least + most) / 2
  with: on_margin[alphas > 1e-8].mean()
- name: intercept_needs_a_free_alpha
  question: q7
  near_miss: true
  hint: Every alpha may be 0 or c. Each example then only bounds the intercept from one side.
  replace: float(least + most) / 2
  with: on_margin[~may_be_outside & ~may_be_inside][0]
- name: weights_ignore_labels
  question: q7
  hint: Negative examples should push the weight vector away from themselves.
  replace: (alphas * labels) @ points
  with: alphas @ points

- name: offset_added_last
  question: q8
  hint: The offset goes inside the power. That is what brings in the terms of lower degree.
  replace: (x @ z + offset) ** degree
  with: (x @ z) ** degree + offset
- name: plain_monomials
  question: q8
  hint: A mixed term turns up several times when the power is multiplied out, so its feature needs a factor.
  replace: "math.sqrt(orders) * "
  with: ""
- name: offset_without_root
  question: q8
  hint: A constant feature is multiplied by itself in the dot product. What must it be, to give the offset?
  replace: math.sqrt(offset)
  with: offset
- name: rounding_taken_for_negative
  question: q8
  near_miss: true
  hint: An eigenvalue of 0 is no fault, even where rounding turns it into -1e-16.
  replace: < -1e-6
  with: <= 1e-12
- name: eigenvector_from_a_row
  question: q8
  hint: You find the negative eigenvalue, but not its vector. numpy puts eigenvectors in columns.
  replace: vectors[:, lowest]
  with: vectors[lowest]
- name: looks_for_negative_entries
  question: q8
  hint: The signs of the entries do not settle it. A matrix of positive numbers can still have a witness.
  replace: values[lowest] < -1e-6
  with: gram.min() < 0
