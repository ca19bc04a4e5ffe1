- name: smoothing_adds_one_k
  question: q1
  hint: Smoothing adds k to both values of a pixel, inked and blank. By how much does the total grow?
  replace: 2 * k
  with: k
- name: smoothing_by_label_count
  question: q1
  hint: Your smoothing works only with two labels. It should depend on how many values a pixel has.
  replace: 2 * k
  with: num_labels * k
- name: prior_smoothed
  question: q1
  hint: Your prior seems smoothed. Here k applies only to the pixels.
  replace: sizes / len(labels)
  with: (sizes + k) / (len(labels) + k * num_labels)
- name: blank_pixels_ignored
  question: q1
  hint: You seem to use only the inked pixels. A blank pixel is evidence too.
  replace: ink, 1 - ink)
  with: ink, 1)
- name: prior_left_out
  question: q1
  hint: Your posterior ignores how common each label is.
  replace: prior * np.where
  with: np.where
- name: zero_times_log_zero
  question: q1
  near_miss: true
  hint: Multiplying a logarithm by a pixel's 0 does not remove it if it is -inf. Select, do not multiply.
  replace: prior * np.where(image == 1, ink, 1 - ink).prod(axis=1)
  with: prior * np.exp(np.log(ink) @ image + np.log(1 - ink) @ (1 - image))

- name: words_counted_once
  question: q2
  hint: In training you seem to count a word once per letter. A bag of words counts every occurrence.
  in: fit_words
  replace: "        for word in letter:\n"
  with: "        for word in set(letter):\n"
- name: smoothed_like_pixels
  question: q2
  hint: A pixel had two values. How many can a word take? All labels share one vocabulary.
  replace: k * len(counts)
  with: k * 2
- name: product_underflows
  question: q2
  near_miss: true
  hint: Long letters underflow. Add logarithms, and shift the sums so that the largest is 0 before exp.
  replace: log_joint - log_joint.max()
  with: log_joint
- name: repeats_ignored
  question: q2
  hint: When reading a letter you seem to use each word once. Every occurrence is evidence.
  in: word_posterior
  replace: "for word in letter:"
  with: "for word in set(letter):"
- name: unknown_word_crashes
  question: q2
  hint: A new letter may hold words that no training letter had. Skip them.
  replace: "if word in likelihood:"
  with: "if word:"
- name: logarithms_normalised
  question: q2
  hint: You seem to normalise the logarithms themselves. Turn them back into probabilities first.
  replace: np.exp(log_joint - log_joint.max())
  with: log_joint

- name: trains_on_held_out
  question: q3
  hint: Your trials train on the held-out examples, so every k looks perfect. Keep them out.
  replace: examples[:cut], labels[:cut]
  with: examples, labels
- name: tests_on_training_data
  question: q3
  hint: Training accuracy rewards memorising. Measure each k on the held-out examples.
  replace: classify(examples[cut:]) == labels[cut:]
  with: classify(examples[:cut]) == labels[:cut]
- name: never_retrains
  question: q3
  hint: Once k is chosen, the held-out examples are free to be learned from as well.
  replace: train(examples, labels, best)
  with: train(examples[:cut], labels[:cut], best)
- name: retrains_with_last_k
  question: q3
  hint: Your final classifier seems to use the last k that you tried, not the best.
  replace: train(examples, labels, best)
  with: train(examples, labels, k)
- name: counts_in_place_of_shares
  question: q3
  hint: An accuracy is a share from 0 to 1, not a count or a percentage.
  file: tuning.py
  replace: np.mean
  with: np.sum

- name: stuck_at_zero
  question: q4
  near_miss: true
  hint: A score of exactly 0 cannot be right for both labels, or zero weights would never change.
  replace: <= 0
  with: < 0
- name: update_ignores_label
  question: q4
  hint: Your binary update goes the same way for both labels. A missed -1 must lower the score.
  replace: weights + label * example
  with: weights + example
- name: wrong_guess_not_lowered
  question: q4
  hint: A multiclass mistake changes two rows, the true label's and the guess's.
  replace: "                weights[guess] -= example\n"
  with: ""
- name: all_other_rows_lowered
  question: q4
  hint: A multiclass mistake lowers only the row that was guessed. The others stay as they are.
  replace: weights[guess] -= example
  with: weights[np.arange(len(weights)) != label] -= example
- name: one_epoch_only
  question: q4
  hint: Your first epoch is right, but the later ones are lost. Is your return inside the loop?
  in: binary_perceptron
  replace: range(epochs)
  with: range(min(epochs, 1))
- name: starting_weights_dropped
  question: q4
  hint: You seem to start from zeros. Start from the weights that you are given.
  replace: weights.copy()
  with: np.zeros_like(weights)

- name: gradient_summed
  question: q5
  hint: Your loss is a mean over the examples, so its gradient must be one too.
  replace: errors.T @ examples / len(examples)
  with: errors.T @ examples
- name: penalty_not_in_gradient
  question: q5
  hint: The penalty is part of the loss, so it has a part in the gradient.
  replace: errors @ examples / len(examples) + l2 * weights
  with: errors @ examples / len(examples)
- name: softmax_overflows
  question: q5
  near_miss: true
  file: regression.py
  hint: Large scores overflow your softmax. Shift each example's scores by their own highest, and stay in log space.
  replace: scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
  with: np.log(np.exp(scores) / np.exp(scores).sum(axis=1, keepdims=True))
- name: steps_restart_each_epoch
  question: q5
  hint: Your learning rate seems to jump back up each epoch. The step number is never reset.
  replace: "    for _epoch in range(epochs):\n"
  with: "    for _epoch in range(epochs):\n        step = 0\n"
- name: steps_counted_from_one
  question: q5
  hint: Your very first step is already decayed. It is step 0, and uses the full rate.
  replace: step = 0
  with: step = 1
- name: short_batch_dropped
  question: q5
  hint: The examples left over at the end of an epoch make a batch of their own.
  replace: range(0, len(examples), batch_size)
  with: range(0, len(examples) - batch_size + 1, batch_size)

- name: raw_pixels
  question: q6
  hint: Features tied to places on the scan describe where the digit is, not which. Find it first.
  replace: "    ink = np.maximum(scan"
  with: "    return scan.ravel()\n    ink = np.maximum(scan"
- name: tight_crop
  question: q6
  hint: A crop that follows the digit's width varies in size. Cut a window of one size, padding if need be.
  replace: "    digit = centred(ink)\n"
  with: "    return ink[:, ink.max(axis=0) > 0.05].ravel()\n"
- name: root_of_negative_ink
  question: q6
  hint: Subtracting the paper's shade leaves some pixels below 0. Clip them before a root or logarithm.
  replace: np.sqrt(edge_directions(digit))
  with: np.sqrt(scan - np.median(scan)).ravel()
- name: not_flattened
  question: q6
  hint: You seem to return an image. Flatten it into one row of numbers.
  replace: np.sqrt(edge_directions(digit))
  with: digit

- name: entropy_in_nats
  question: q7
  hint: Entropy is in bits here. Which base do your logarithms have?
  replace: math.log2
  with: math.log
- name: groups_unweighted
  question: q7
  hint: You seem to average the groups' entropies equally. A larger group should count for more.
  replace: len(group) / len(labels) * entropy(group)
  with: entropy(group) / len(groups)
- name: stops_at_zero_gain
  question: q7
  hint: You seem to stop when no attribute gains anything. Two attributes may help where one does not.
  replace: "    children = {}\n"
  with: "    if information_gain(examples[:, best], labels) <= 0:\n        return Node(counts)\n    children = {}\n"
- name: lowest_gain_chosen
  question: q7
  hint: Your gains are right, but the split does not take the highest.
  replace: best = max(
  with: best = min(
- name: column_deleted
  question: q7
  hint: Deleting a used column renumbers the rest. A node names its attribute by the original column.
  replace: learn_tree(examples[rows],
  with: learn_tree(np.delete(examples[rows], best, axis=1),
- name: counts_too_short
  question: q7
  file: trees.py
  hint: Every node needs a count for every label, even those that do not reach it.
  replace: labels, minlength=num_labels
  with: labels

- name: prunes_from_the_top
  question: q8
  hint: You cut splits that have useful splits below them. Test a node only if its children are all leaves.
  replace: if at_bottom and chi
  with: if chi
- name: prunes_one_level
  question: q8
  hint: Pruning can turn a node's children into leaves. Prune them first, and only then look at the node.
  replace: for child in children.values()
  with: for child in tree.children.values()
- name: test_reversed
  question: q8
  hint: A small p-value is evidence of a real pattern. Which splits should go?
  replace: "> significance"
  with: "< significance"
- name: degrees_count_absent_labels
  question: q8
  near_miss: true
  hint: Only the labels that occur at the split count towards its degrees of freedom.
  replace: len(present) - 1
  with: len(split.counts) - 1
- name: children_expected_equal
  question: q8
  hint: Your expected counts seem to ignore each child's size. A larger child expects more of each label.
  replace: sum(child.counts) * split.counts[label] / sum(split.counts)
  with: split.counts[label] / len(split.children)
- name: significance_fixed
  question: q8
  hint: You seem to prune at one fixed level. Use the significance that you are given.
  replace: "> significance"
  with: "> 0.05"

- name: relu_derivative_left_out
  question: q9
  hint: Error is flowing back through units that were off. What is ReLU's slope where its output is 0?
  replace: (delta @ weights) * (below > 0)
  with: delta @ weights
- name: relu_value_for_slope
  question: q9
  hint: You seem to scale the error by a hidden unit's output. It should be scaled by ReLU's slope.
  replace: (below > 0)
  with: below
- name: batch_summed
  question: q9
  hint: Your loss is a mean over the batch, but your gradients are sums.
  replace: (np.exp(log_p) - truth) / len(examples)
  with: np.exp(log_p) - truth
- name: biases_averaged_twice
  question: q9
  hint: Your bias gradients are too small for batches. Do you divide by the batch size twice?
  replace: delta.sum(axis=0)
  with: delta.mean(axis=0)
- name: relu_on_the_scores
  question: q9
  hint: The last layer has no ReLU. Its scores go into the softmax as they are, negative or not.
  replace: scores = inputs[-1] @ weights.T + biases
  with: scores = np.maximum(inputs[-1] @ weights.T + biases, 0)
- name: gradients_last_layer_first
  question: q9
  hint: You work from the last layer to the first, but the list must start with the first.
  replace: gradients[::-1]
  with: gradients

- name: weights_start_at_zero
  question: q10
  hint: Units that start alike get the same gradient and stay alike. Start from small random weights.
  replace: rng.normal(0, np.sqrt(2 / below), (units, below))
  with: np.zeros((units, below))
- name: steps_uphill
  question: q10
  hint: Your weights blow up. Step against the gradient, and try a smaller learning rate.
  replace: (w - step * dw, b - step * db)
  with: (w + step * dw, b + step * db)
- name: updates_thrown_away
  question: q10
  hint: Your network seems untrained. Assigning to a loop variable does not change the list of layers.
  replace: layers = [(w - step
  with: _ = [(w - step
- name: no_hidden_layer
  question: q10
  hint: One layer cannot read both a digit and its negative. Add a hidden layer.
  replace: "[64], 30"
  with: "[], 30"
