solution:
  bayes.py: |
    from collections import Counter, defaultdict

    import numpy as np


    def fit_pixels(images, labels, num_labels, k):
        onehot = np.eye(num_labels)[labels]
        n = onehot.sum(0)
        return n / n.sum(), (onehot.T @ images + k) / (n[:, None] + 2 * k)


    def pixel_posterior(prior, ink, image):
        scores = prior * np.where(image, ink, 1 - ink).prod(1)
        return scores / scores.sum() if scores.any() else prior


    def fit_words(letters, labels, num_labels, k):
        counts = defaultdict(lambda: np.zeros(num_labels))
        for letter, y in zip(letters, labels):
            for w, n in Counter(letter).items():
                counts[w][y] += n
        totals = sum(counts.values())
        prior = np.bincount(labels, minlength=num_labels) / len(labels)
        return prior, {w: (c + k) / (totals + k * len(counts)) for w, c in counts.items()}


    def word_posterior(prior, likelihood, letter):
        logp = np.log(prior) + sum(n * np.log(likelihood[w]) for w, n in Counter(letter).items() if w in likelihood)
        p = np.exp(logp - logp.max())
        return p / p.sum()
  features.py: |
    """Features for digits as the scanner sees them (q6)."""

    import numpy as np

    from worlds.classifiers import Array


    def scan_features(scan: Array) -> Array:
        """Describe one 12 x 12 scan by a flat array of numbers: at most 200, and always as many.

        scan[row][column] runs from 0 (white) to 1 (black). Scans of one digit should get features
        that lie close together, wherever the digit sits and whatever the pen and the paper.
        """
        # Your code goes here.
        raise NotImplementedError
  network.py: |
    import numpy as np


    def backpropagate(layers, examples, labels):
        acts = [examples]
        for W, b in layers[:-1]:
            acts.append(np.maximum(acts[-1] @ W.T + b, 0))
        s = acts[-1] @ layers[-1][0].T + layers[-1][1]
        s -= s.max(1, keepdims=True)
        logp = s - np.log(np.exp(s).sum(1, keepdims=True))
        Y = np.eye(s.shape[1])[labels]
        err, grads = (np.exp(logp) - Y) / len(labels), []
        for (W, _), a in zip(layers[::-1], acts[::-1]):
            grads.append((err.T @ a, err.sum(0)))
            err = (err @ W) * (a > 0)
        return -(Y * logp).sum(1).mean(), grads[::-1]


    def train_network(examples, labels, num_labels, rng):
        # Your code goes here.
        raise NotImplementedError
  perceptron.py: |
    import numpy as np


    def binary_perceptron(weights, examples, labels, epochs):
        for _ in range(epochs):
            for x, y in zip(examples, labels):
                if np.sign(weights @ x) != y:
                    weights += y * x
        return weights


    def multiclass_perceptron(weights, examples, labels, epochs):
        for _ in range(epochs):
            for x, y in zip(examples, labels):
                if (guess := np.argmax(weights @ x)) != y:
                    weights[[y, guess]] += [x, -x]
        return weights
  regression.py: |
    import numpy as np


    def logistic_loss(weights, examples, labels, l2):
        s = examples @ weights
        p = np.exp(-np.logaddexp(0, -s))
        loss = np.mean(np.logaddexp(0, s) - labels * s) + l2 / 2 * np.sum(weights**2)
        return loss, examples.T @ (p - labels) / len(labels) + l2 * weights


    def softmax_loss(weights, examples, labels, l2):
        s = examples @ weights.T
        s -= s.max(1, keepdims=True)
        logp = s - np.log(np.exp(s).sum(1, keepdims=True))
        Y = np.eye(len(weights))[labels]
        loss = -(Y * logp).sum(1).mean() + l2 / 2 * np.sum(weights**2)
        return loss, (np.exp(logp) - Y).T @ examples / len(labels) + l2 * weights


    def descend(objective, weights, examples, labels, epochs, batch_size, rate, decay):
        batches = [slice(i, i + batch_size) for i in range(0, len(labels), batch_size)]
        for t, b in enumerate(batches * epochs):
            weights = weights - rate / (1 + decay * t) * objective(weights, examples[b], labels[b])[1]
        return weights
  trees.py: |
    from collections import Counter

    import numpy as np

    from worlds.classifiers import Node, chi_squared_tail


    def entropy(labels):
        p = np.unique(labels, return_counts=True)[1] / len(labels)
        return -p @ np.log2(p)


    def information_gain(values, labels):
        return entropy(labels) - sum(n / len(labels) * entropy(labels[values == v]) for v, n in Counter(values).items())


    def learn_tree(examples, labels, num_labels):
        counts = np.bincount(labels, minlength=num_labels).tolist()
        gains = {a: information_gain(col, labels) for a, col in enumerate(examples.T) if len(set(col)) > 1}
        if not gains or len(set(labels)) == 1:
            return Node(counts)
        best = max(gains, key=gains.get)
        col = examples[:, best]
        return Node(counts, best, {v: learn_tree(examples[col == v], labels[col == v], num_labels) for v in np.unique(col)})


    def chi_squared(split):
        obs = np.array([c.counts for c in split.children.values()])
        obs = obs[:, obs.any(0)]
        exp = np.outer(obs.sum(1), obs.sum(0)) / obs.sum()
        return ((obs - exp) ** 2 / exp).sum(), (obs.shape[0] - 1) * (obs.shape[1] - 1)


    def prune(tree, significance):
        if not tree.children:
            return tree
        new = Node(tree.counts, tree.attribute, {v: prune(c, significance) for v, c in tree.children.items()})
        if all(c.is_leaf() for c in new.children.values()) and chi_squared_tail(*chi_squared(new)) > significance:
            return Node(tree.counts)
        return new
  tuning.py: |
    import numpy as np


    def tune_smoothing(train, examples, labels, held_out, candidates):
        X, y = examples[:-held_out], labels[:-held_out]
        Xv, yv = examples[-held_out:], labels[-held_out:]
        accs = [np.mean(train(X, y, k)(Xv) == yv) for k in candidates]
        best = candidates[np.argmax(accs)]
        return accs, train(examples, labels, best)
bugs:
- name: k_times_labels
  question: q1
  about: Smooths with num_labels*k, not 2k. Shows with three labels and k=1.
  edits:
  - file: bayes.py
    in: fit_pixels
    replace: 2 * k
    with: num_labels * k
  same_as:
  - smoothing_by_label_count
- name: blank_pixels_ignored
  question: q1
  about: Blank pixels give no factor. The example image [0,1,1] gets the wrong posterior.
  edits:
  - file: bayes.py
    in: pixel_posterior
    replace: 1 - ink
    with: '1'
  same_as:
  - blank_pixels_ignored
- name: prior_left_out
  question: q1
  about: The prior is not multiplied in. The example gives [0.139,0.861].
  edits:
  - file: bayes.py
    in: pixel_posterior
    replace: prior * np.where
    with: np.where
  same_as:
  - prior_left_out
- name: all_ruled_out_nan
  question: q1
  about: 'No fallback to the prior: NaN when every label is ruled out.'
  near_miss: true
  edits:
  - file: bayes.py
    in: pixel_posterior
    replace: ' if scores.any() else prior'
    with: ''
  same_as:
  - all_ruled_out
- name: total_over_all_labels
  question: q2
  about: The denominator counts the words of all labels. likelihood["win"] is [1/11,3/11].
  edits:
  - file: bayes.py
    in: fit_words
    replace: sum(counts.values())
    with: np.sum(list(counts.values()))
- name: last_letter_overwrites
  question: q2
  about: '= for +=: a word keeps its count in the last letter only. "prize" counts 1 in the example.'
  edits:
  - file: bayes.py
    in: fit_words
    replace: += n
    with: = n
- name: repeats_count_once
  question: q2
  about: Loops over the Counter but forgets the count. "win win" scores as "win".
  edits:
  - file: bayes.py
    in: word_posterior
    replace: n * np.log
    with: np.log
  same_as:
  - repeats_ignored
- name: max_not_subtracted
  question: q2
  about: 'exp of the raw log sums: NaN for a letter of thousands of words.'
  near_miss: true
  edits:
  - file: bayes.py
    in: word_posterior
    replace: logp - logp.max()
    with: logp
  same_as:
  - plain_product
- name: index_for_k
  question: q3
  about: Retrains with the index of the best candidate. Candidates [0.1,5,100] train with 0, 1 or 2.
  edits:
  - file: tuning.py
    in: tune_smoothing
    replace: candidates[np.argmax(accs)]
    with: np.argmax(accs)
  same_as:
  - position_for_k
- name: split_at_held_out
  question: q3
  about: Splits at index held_out. 10 examples with held_out 4 train on 0..3.
  edits:
  - file: tuning.py
    in: tune_smoothing
    replace: examples[:-held_out], labels[:-held_out]
    with: examples[:held_out], labels[:held_out]
  - file: tuning.py
    in: tune_smoothing
    replace: examples[-held_out:], labels[-held_out:]
    with: examples[held_out:], labels[held_out:]
  same_as:
  - held_out_taken_for_the_cut
- name: final_on_training_part
  question: q3
  about: The final classifier leaves out the held-out examples. Any input.
  edits:
  - file: tuning.py
    in: tune_smoothing
    replace: train(examples, labels, best)
    with: train(X, y, best)
  same_as:
  - never_retrains
- name: best_k_zero_falsy
  question: q3
  about: 'Truthiness fallback: a best k of 0 is replaced by the first candidate. Candidates [1,0,5] with 0 best.'
  near_miss: true
  edits:
  - file: tuning.py
    in: tune_smoothing
    replace: candidates[np.argmax(accs)]
    with: candidates[np.argmax(accs)] or candidates[0]
  same_as:
  - best_k_of_zero_lost
- name: error_times_x
  question: q4
  about: Adds (label - guess)*x, twice the step. The example gives [-1.5,-1,4].
  edits:
  - file: perceptron.py
    in: binary_perceptron
    replace: y * x
    with: (y - np.sign(weights @ x)) * x
  same_as:
  - update_doubled
- name: guess_row_not_lowered
  question: q4
  about: Never subtracts from the guess's row. Any mistake.
  edits:
  - file: perceptron.py
    in: multiclass_perceptron
    replace: weights[[y, guess]] += [x, -x]
    with: weights[y] += x
  same_as:
  - wrong_guess_not_lowered
- name: guesses_once_per_epoch
  question: q4
  about: Vectorises the guesses at the start of each epoch, so they are stale. Shows when an update changes a later guess.
  edits:
  - file: perceptron.py
    in: multiclass_perceptron
    replace: for x, y in zip(examples, labels)
    with: for x, y, guess in zip(examples, labels, (examples @ weights.T).argmax(1))
  - file: perceptron.py
    in: multiclass_perceptron
    replace: (guess := np.argmax(weights @ x))
    with: guess
- name: tie_is_success
  question: q4
  about: A score of 0 is never a mistake, so zero weights never change.
  near_miss: true
  edits:
  - file: perceptron.py
    in: binary_perceptron
    replace: np.sign(weights @ x) != y
    with: y * (weights @ x) < 0
  same_as:
  - stuck_at_zero
- name: penalty_gradient_averaged
  question: q5
  about: The penalty gradient is divided by n too. l2>0 and two or more examples.
  edits:
  - file: regression.py
    in: logistic_loss
    replace: examples.T @ (p - labels) / len(labels) + l2 * weights
    with: (examples.T @ (p - labels) + l2 * weights) / len(labels)
- name: mean_over_labels_too
  question: q5
  about: The loss is the mean over the whole one-hot matrix, too small by the number of labels.
  edits:
  - file: regression.py
    in: softmax_loss
    replace: (Y * logp).sum(1).mean()
    with: (Y * logp).mean()
- name: t_resets_each_epoch
  question: q5
  about: t starts again each epoch. Two epochs with decay>0.
  edits:
  - file: regression.py
    in: descend
    replace: enumerate(batches * epochs)
    with: list(enumerate(batches)) * epochs
  same_as:
  - steps_restart_each_epoch
- name: global_max
  question: q5
  about: Subtracts the batch's highest score, not each example's. Infinite or NaN when examples' scores differ by thousands.
  near_miss: true
  edits:
  - file: regression.py
    in: softmax_loss
    replace: s.max(1, keepdims=True)
    with: s.max()
  same_as:
  - one_shift_for_the_batch
- name: natural_log
  question: q7
  about: Entropy in nats. [0,0,1,1] gives 0.693.
  edits:
  - file: trees.py
    in: entropy
    replace: np.log2
    with: np.log
  same_as:
  - entropy_in_nats
- name: groups_unweighted
  question: q7
  about: Plain mean of the groups' entropies. [0,0,0,1] gains 0.541.
  edits:
  - file: trees.py
    in: information_gain
    replace: sum(n / len(labels) * entropy(labels[values == v]) for v, n in Counter(values).items())
    with: np.mean([entropy(labels[values == v]) for v in Counter(values)])
  same_as:
  - groups_unweighted
- name: counts_too_short
  question: q7
  about: 'bincount without minlength: a leaf with only label 0 has counts [2], not [2,0].'
  edits:
  - file: trees.py
    in: learn_tree
    replace: ', minlength=num_labels'
    with: ''
  same_as:
  - counts_too_short
- name: stops_at_zero_gain
  question: q7
  about: 'Truthiness on the gains: a leaf where every gain is 0, as in XOR.'
  near_miss: true
  edits:
  - file: trees.py
    in: learn_tree
    replace: if not gains or
    with: if not any(gains.values()) or
  same_as:
  - stops_at_zero_gain
- name: degrees_cells_minus_one
  question: q8
  about: Degrees are cells - 1, as in goodness of fit. The example has 3.
  edits:
  - file: trees.py
    in: chi_squared
    replace: (obs.shape[0] - 1) * (obs.shape[1] - 1)
    with: obs.size - 1
- name: tests_old_children
  question: q8
  about: Asks whether the unpruned children are leaves, so cuts do not cascade. Two levels of useless splits.
  edits:
  - file: trees.py
    in: prune
    replace: in new.children.values()
    with: in tree.children.values()
  same_as:
  - prunes_one_level
- name: any_child_leaf
  question: q8
  about: Cuts a split with any leaf child. A weak split over one leaf and one strong split is lost.
  edits:
  - file: trees.py
    in: prune
    replace: if all(
    with: if any(
  same_as:
  - any_leaf_will_do
- name: relu_mask_always_on
  question: q9
  about: The mask is a >= 0 on the ReLU output, always true. Unit 1 in the example gets an error.
  edits:
  - file: network.py
    in: backpropagate
    replace: (a > 0)
    with: (a >= 0)
  same_as:
  - relu_derivative_left_out
- name: bias_averaged_twice
  question: q9
  about: Takes the mean of errors already divided by n. Two or more examples.
  edits:
  - file: network.py
    in: backpropagate
    replace: err.sum(0)
    with: err.mean(0)
  same_as:
  - biases_averaged_twice
- name: gradients_last_first
  question: q9
  about: Gradients are returned last layer first. Any two layers.
  edits:
  - file: network.py
    in: backpropagate
    replace: grads[::-1]
    with: grads
  same_as:
  - gradients_last_layer_first
- name: log_of_probability
  question: q9
  about: 'Computes P and then its log: infinite or NaN loss with scores in the thousands.'
  near_miss: true
  edits:
  - file: network.py
    in: backpropagate
    replace: s - np.log(np.exp(s).sum(1, keepdims=True))
    with: np.log(np.exp(s) / np.exp(s).sum(1, keepdims=True))
  same_as:
  - logarithm_of_a_rounded_p
