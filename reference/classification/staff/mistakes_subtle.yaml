# Mistakes that are right on ordinary inputs, so each needs a case of its own.
- name: tiny_taken_for_zero
  question: q1
  near_miss: true
  hint: A product of many probabilities is tiny. Only a score of exactly 0 rules a label out.
  replace: not joint.any()
  with: joint.sum() < 1e-30
- name: shifted_by_the_mean
  question: q2
  near_miss: true
  hint: Your shift can leave a score far above 0, where exp overflows. Subtract the largest.
  replace: log_joint.max()
  with: log_joint.mean()
- name: constant_added_before_log
  question: q2
  near_miss: true
  hint: A constant added before the logarithm drowns rare words. Smoothing already keeps them above 0.
  replace: np.log(likelihood[word])
  with: np.log(likelihood[word] + 1e-9)
- name: compared_with_the_previous
  question: q3
  hint: Compare each accuracy with the best so far, not with the one before it.
  replace: int(np.argmax(accuracies))
  with: max(i for i, a in enumerate(accuracies) if i == 0 or a > accuracies[i - 1])
- name: updates_until_right
  question: q4
  hint: A mistake earns one update, even if the example is still misread after it.
  replace: if label * (weights
  with: while label * (weights
- name: demands_a_margin
  question: q4
  hint: You update on an example that is only just right. The sign of its score is all that counts.
  replace: <= 0
  with: <= 0.1
- name: stops_at_a_perfect_batch
  question: q5
  near_miss: true
  hint: One batch with nothing to teach says nothing about the next. Take every step.
  replace: "            step += 1\n"
  with: "            step += 1\n            if not gradient.any():\n                return weights\n"
- name: nearly_pure_is_a_leaf
  question: q7
  hint: You stop where most examples agree. Grow the whole tree, and leave the cutting to pruning.
  replace: max(counts) == len(labels)
  with: max(counts) >= 0.95 * len(labels)
- name: pruning_assumes_two_labels
  question: q8
  hint: When pruning, use the degrees of freedom that chi_squared gives. They depend on the labels too.
  replace: (*chi_squared(tree))
  with: (chi_squared(tree)[0], len(children) - 1)
- name: all_ruled_out
  question: q1
  near_miss: true
  hint: When every label is ruled out, the scores sum to 0. The answer is then the prior.
  replace: "    if not joint.any():\n        return prior\n"
  with: ''
- name: uniform_when_ruled_out
  question: q1
  near_miss: true
  hint: When every label is ruled out, the scores sum to 0. The answer is then the prior.
  replace: "return prior\n"
  with: "return np.ones(len(prior)) / len(prior)\n"
- name: plain_product
  question: q2
  near_miss: true
  hint: Long letters underflow. Add logarithms, and shift the sums so that the largest is 0 before exp.
  edits:
    - replace: np.log(prior)
      with: prior
    - replace: log_joint + np.log(likelihood[word])
      with: log_joint * likelihood[word]
    - replace: np.exp(log_joint - log_joint.max())
      with: log_joint
- name: best_starts_at_zero
  question: q3
  near_miss: true
  hint: If every accuracy is 0, your search for the best finds nothing. Some candidate is still the best.
  replace: int(np.argmax(accuracies))]
  with: int(np.argmax(accuracies))] if max(accuracies) > 0 else None
- name: logistic_overflows
  question: q5
  near_miss: true
  hint: Your P rounds to 0 or 1 before you take its logarithm. Work out ln P from the score.
  replace: np.mean(log_total - labels * scores)
  with: -np.mean(np.log(1 / (1 + np.exp(scores - 2 * labels * scores))))
- name: probability_clipped
  question: q5
  near_miss: true
  hint: Clipping P, or adding a constant to it, caps the loss. Work out ln P from the score.
  replace: np.mean(log_total - labels * scores)
  with: np.mean(np.minimum(log_total - labels * scores, -np.log(1e-15)))
- name: one_shift_for_the_batch
  question: q5
  near_miss: true
  hint: Large scores overflow your softmax. Shift each example's scores by their own highest, and stay in log space.
  in: softmax_loss
  replace: log_p = scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
  with: "scores = scores - scores.max()\n    log_p = scores - np.log(np.exp(scores).sum(axis=1, keepdims=True))"
- name: always_one_epoch
  question: q5
  near_miss: true
  hint: With 0 epochs, no step is taken.
  replace: _epoch in range(epochs)
  with: _epoch in range(epochs or 1)
- name: gains_rounded
  question: q7
  near_miss: true
  hint: You seem to take close gains for a tie. Compare them without rounding.
  replace: information_gain(examples[:, attribute], labels))
  with: round(information_gain(examples[:, attribute], labels), 3))
- name: absent_label_divides_by_zero
  question: q8
  near_miss: true
  hint: A label that never reaches the split has an expected count of 0. Leave it out.
  replace: ' if count]'
  with: ']'
- name: network_softmax_overflows
  question: q9
  near_miss: true
  hint: Large scores overflow your softmax. Shift each example's scores by their own highest, and stay in log space.
  in: backpropagate
  replace: scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
  with: np.log(np.exp(scores) / np.exp(scores).sum(axis=1, keepdims=True))
- name: logarithm_of_a_rounded_p
  question: q9
  near_miss: true
  hint: Your P rounds to 0 or 1 before you take its logarithm. Work out ln P from the score.
  in: backpropagate
  replace: -np.sum(truth * log_p)
  with: -np.sum(np.log(np.exp(log_p)[truth == 1]))
- name: best_k_of_zero_lost
  question: q3
  near_miss: true
  hint: The best k may be 0. Do not take that for "none chosen yet".
  replace: labels, best)
  with: labels, best or k)
