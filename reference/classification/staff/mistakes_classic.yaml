# Further common mistakes, and other forms of those in mistakes.yaml under the same hint.
- name: counted_over_all_images
  question: q1
  hint: You divide by the number of all the images. ink[c] is a share of those with label c.
  replace: sizes[:, None] + 2
  with: len(labels) + 2
- name: smoothing_is_always_one
  question: q1
  hint: Your smoothing ignores k. Use the strength that you are given, even if it is 0.
  replace: (inked + k) / (sizes[:, None] + 2 * k)
  with: (inked + 1) / (sizes[:, None] + 2)
- name: smoothing_by_pixel_count
  question: q1
  hint: Your total grows with the number of pixels. It should depend on how many values one pixel has.
  replace: 2 * k
  with: images.shape[1] * k
- name: posterior_not_normalised
  question: q1
  hint: You return the scores themselves. Divide them by their sum.
  in: pixel_posterior
  replace: joint / joint.sum()
  with: joint
- name: divided_by_letters
  question: q2
  hint: You divide by a label's number of letters. Its words, repeats and all, are what is counted.
  replace: (totals + k
  with: (np.bincount(labels) + k
- name: vocabulary_per_label
  question: q2
  hint: All labels share one vocabulary, with the words that a label has never seen.
  replace: k * len(counts)
  with: k * sum(row > 0 for row in counts.values())
- name: vocabulary_without_k
  question: q2
  hint: Each word of the vocabulary gains k. By how much does the total grow?
  replace: k * len(counts)
  with: len(counts)
- name: prior_by_words
  question: q2
  hint: The prior is a label's share of the letters, not of the words.
  replace: np.bincount(labels) / len(labels)
  with: totals / totals.sum()
- name: word_prior_left_out
  question: q2
  hint: Your posterior ignores how common each label is.
  replace: np.log(prior)
  with: np.zeros(len(prior))
- name: prior_not_logged
  question: q2
  hint: You add logarithms to the prior itself. It needs its logarithm too.
  replace: np.log(prior)
  with: prior
- name: holds_out_the_first
  question: q3
  hint: Hold out the last examples, not the first.
  edits:
    - replace: examples[:cut], labels[:cut]
      with: examples[held_out:], labels[held_out:]
    - replace: examples[cut:]) == labels[cut:]
      with: examples[:held_out]) == labels[:held_out]
- name: held_out_taken_for_the_cut
  question: q3
  hint: held_out counts the examples that are tested on, not those that are trained on.
  replace: len(examples) - held_out
  with: held_out
- name: position_for_k
  question: q3
  hint: You retrain with the best candidate's position in the list, not with the candidate.
  replace: candidates[int(np.argmax(accuracies))]
  with: int(np.argmax(accuracies))
- name: lowest_accuracy_chosen
  question: q3
  hint: You choose the lowest number. These are accuracies, not losses.
  replace: np.argmax(accuracies)
  with: np.argmin(accuracies)
- name: share_of_all_examples
  question: q3
  hint: Divide the right readings by the number of held-out examples, not of all.
  replace: np.mean(classify(examples[cut:]) == labels[cut:])
  with: np.sum(classify(examples[cut:]) == labels[cut:]) / len(labels)
- name: binary_update_backwards
  question: q4
  hint: Your update goes the wrong way. A mistake must move the score towards the label.
  replace: weights + label * example
  with: weights - label * example
- name: update_doubled
  question: q4
  hint: With labels of +1 and -1, the label minus the guess is 2 or -2. A mistake adds the example just once.
  replace: weights + label * example
  with: weights + 2 * label * example
- name: guesses_zero_or_one
  question: q4
  hint: You seem to guess 1 or 0. The labels are +1 and -1.
  replace: label * (weights @ example) <= 0
  with: int(weights @ example > 0) != label
- name: rows_updated_backwards
  question: q4
  hint: The true label's row should gain the example, and the guess's row lose it.
  edits:
    - replace: '[label] += example'
      with: '[label] -= example'
    - replace: '[guess] -= example'
      with: '[guess] += example'
- name: multiclass_one_epoch_only
  question: q4
  hint: Your first epoch is right, but the later ones are lost. Is your return inside the loop?
  in: multiclass_perceptron
  replace: range(epochs)
  with: range(min(epochs, 1))
- name: both_one_epoch_only
  question: q4
  hint: Your first epoch is right, but the later ones are lost. Is your return inside the loop?
  edits:
    - replace: "rule.\n    for _ in range(epochs)"
      with: "rule.\n    for _ in range(min(epochs, 1))"
    - replace: "copy()\n    for _ in range(epochs)"
      with: "copy()\n    for _ in range(min(epochs, 1))"
- name: best_score_starts_at_zero
  question: q4
  hint: Every score may be negative. Where does your search for the highest start?
  replace: np.argmax(weights @ example)
  with: np.argmax(np.maximum(weights @ example, 0))
- name: guesses_once_an_epoch
  question: q4
  hint: You seem to make all of an epoch's guesses first. Each must use the weights as they are by then.
  replace: "        for example, label in zip(examples, labels):\n            if label * (weights @ example)"
  with: "        for example, label, score in zip(examples, labels, examples @ weights):\n            if label * score"
- name: logistic_gradient_summed
  question: q5
  hint: Your loss is a mean over the examples, so its gradient must be one too.
  replace: errors @ examples / len(examples)
  with: errors @ examples
- name: logistic_gradient_negated
  question: q5
  hint: Your gradient points downhill. The derivative is the probability minus the label.
  replace: np.exp(scores - log_total) - labels
  with: labels - np.exp(scores - log_total)
- name: penalty_not_halved
  question: q5
  hint: The loss has half of l2 times the squared weights, so that its gradient has just l2.
  edits:
    - replace: labels * scores) + l2 / 2
      with: labels * scores) + l2
    - replace: len(examples) + l2 / 2
      with: len(examples) + l2
- name: softmax_penalty_not_in_gradient
  question: q5
  hint: The penalty is part of the loss, so it has a part in the gradient.
  replace: errors.T @ examples / len(examples) + l2 * weights
  with: errors.T @ examples / len(examples)
- name: softmax_along_the_batch
  question: q5
  hint: Your softmax sums over the examples. Each example's probabilities sum to 1 over the labels.
  in: softmax_loss
  replace: axis=1
  with: axis=0
- name: decays_by_epoch
  question: q5
  hint: t counts steps, one for each batch, and not epochs.
  replace: decay * step
  with: decay * _epoch
- name: rate_decays_twice
  question: q5
  hint: You seem to overwrite the rate, so the decay piles up. Each step divides the original rate.
  replace: weights = weights - rate / (1 + decay * step) * gradient
  with: "rate = rate / (1 + decay * step)\n            weights = weights - rate * gradient"
- name: entropy_negated
  question: q7
  hint: The logarithm of a share is negative, and an entropy is not. Check your sign.
  replace: -sum(share
  with: sum(share
- name: remainder_returned
  question: q7
  hint: You return the entropy that remains. The gain is how far it has fallen.
  replace: entropy(labels) - remainder
  with: remainder
- name: logarithm_of_zero
  question: q7
  hint: A label that does not occur has no term. Leave it out before you take a logarithm.
  replace: Counter(labels.tolist()).values()
  with: np.bincount(labels).tolist()
- name: splits_on_a_constant
  question: q7
  hint: Where no attribute gains anything, you pick one that does not vary. Choose among those that do.
  edits:
    - replace: best = max(varying,
      with: best = max(range(examples.shape[1]),
    - replace: learn_tree(examples[rows], labels[rows], num_labels)
      with: Node(counts) if rows.all() else learn_tree(examples[rows], labels[rows], num_labels)
- name: no_leaf_for_contradictions
  question: q7
  hint: Examples may agree on every attribute and still differ in label. They make a leaf.
  replace: ' or not varying'
  with: ''
- name: attribute_is_a_position
  question: q7
  hint: You name an attribute by its place among those that are left. Use its column in the original examples.
  replace: Node(counts, best, children)
  with: Node(counts, varying.index(best), children)
- name: divided_by_observed
  question: q8
  hint: Each term is divided by the expected count, not by the observed one.
  replace: '** 2 / expected'
  with: '** 2 / max(child.counts[label], 1)'
- name: degrees_ignore_labels
  question: q8
  hint: The degrees of freedom depend on the labels as well as on the children.
  replace: ' * (len(present) - 1)'
  with: ''
- name: statistic_for_p_value
  question: q8
  hint: You compare the statistic itself with the significance. Turn it into a p-value first.
  replace: chi_squared_tail(*chi_squared(tree))
  with: chi_squared(tree)[0]
- name: pruned_children_dropped
  question: q8
  hint: prune returns the pruned child. Put that in the place of the old one.
  replace: Node(tree.counts, tree.attribute, children)
  with: tree
- name: any_leaf_will_do
  question: q8
  hint: You cut splits that have useful splits below them. Test a node only if its children are all leaves.
  replace: all(child.is_leaf()
  with: any(child.is_leaf()
- name: mask_from_the_error
  question: q9
  hint: ReLU's slope depends on what the unit held in the forward pass, not on the error that comes back.
  replace: (delta @ weights) * (below > 0)
  with: np.maximum(delta @ weights, 0)
- name: weights_transposed
  question: q9
  hint: 'A weight''s gradient has the shape of the weights: a row for each unit, and a column for each input.'
  replace: delta.T @ below
  with: below.T @ delta
- name: error_negated
  question: q9
  hint: Your gradients point downhill. An output's error is its probability minus the truth.
  replace: (np.exp(log_p) - truth) /
  with: (truth - np.exp(log_p)) /
