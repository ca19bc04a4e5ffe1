solution:
  hopfield.py: |
    import math

    import numpy as np


    def get_field(weights, state, i):
        total = 0.0
        for j in range(len(state)):
            total += weights[i][j] * state[j]
        return total


    def store(patterns):
        n = len(patterns[0])
        weights = np.zeros((n, n))
        for p in range(len(patterns)):
            for i in range(n):
                for j in range(n):
                    if i != j:
                        weights[i][j] += patterns[p][i] * patterns[p][j]
        return weights


    def energy(weights, state):
        total = 0.0
        for i in range(len(state)):
            for j in range(i + 1, len(state)):
                total += weights[i][j] * state[i] * state[j]
        return -total


    def settle(weights, state):
        flips = []
        changed = True
        while changed:
            changed = False
            for i in range(len(state)):
                if get_field(weights, state, i) * state[i] < 0:
                    state[i] = -state[i]
                    flips.append(i)
                    changed = True
        return flips


    def on_probability(field, temperature):
        exponent = -2.0 * field / temperature
        if exponent > 700:
            return 0.0
        return 1.0 / (1.0 + math.exp(exponent))


    def anneal(weights, state, temperatures, rng):
        current = np.array(state)
        for t in range(len(temperatures)):
            for i in range(len(current)):
                p = on_probability(get_field(weights, current, i), temperatures[t])
                if rng.random() < p:
                    current[i] = 1
                else:
                    current[i] = -1
        return current
  kernels.py: |
    import math

    import numpy as np


    def polynomial_kernel(x, z, degree, offset):
        dot = 0.0
        for i in range(len(x)):
            dot += x[i] * z[i]
        return (dot + offset) ** degree


    def feature_map(x, degree, offset):
        base = list(x)
        base.append(math.sqrt(offset))
        features = [1.0]
        for d in range(degree):
            longer = []
            for i in range(len(features)):
                for j in range(len(base)):
                    longer.append(features[i] * base[j])
            features = longer
        return np.array(features)


    def mercer_witness(gram):
        values, vectors = np.linalg.eigh(gram)
        index = -1
        lowest = -1e-4
        for i in range(len(values)):
            if values[i] < lowest:
                lowest = values[i]
                index = i
        if index == -1:
            return None
        v = []
        for i in range(len(values)):
            v.append(vectors[i][index])
        return np.array(v)
  losses.py: |
    import math


    def absolute_loss(y, guess):
        return abs(y - guess)


    def squared_loss(y, guess):
        diff = y - guess
        return diff * diff


    def zero_one_loss(y, guess):
        if y == guess:
            return 0
        return 1


    def empirical_loss(loss, hypothesis, examples):
        total = 0.0
        for i in range(len(examples)):
            guess = hypothesis(examples[i][0])
            total += loss(examples[i][1], guess)
        return total / len(examples)


    def pac_sample_size(hypotheses, epsilon, delta):
        bound = (math.log(hypotheses) - math.log(delta)) / epsilon
        return math.ceil(bound)
  regression.py: |
    import numpy as np


    def add_ones(inputs):
        x = np.ones((inputs.shape[0], inputs.shape[1] + 1))
        for i in range(inputs.shape[0]):
            for j in range(inputs.shape[1]):
                x[i][j + 1] = inputs[i][j]
        return x


    def fit_exactly(inputs, targets, penalty):
        x = add_ones(inputs)
        n = len(x)
        left = x.T @ x / n
        for j in range(1, len(left)):
            left[j][j] += penalty
        right = x.T @ targets / n
        return np.linalg.lstsq(left, right, rcond=None)[0]


    def fit_by_descent(inputs, targets, penalty, weights, rate, steps):
        x = add_ones(inputs)
        n = len(x)
        w = np.array(weights, dtype=float)
        for step in range(steps):
            errors = x @ w - targets
            for j in range(len(w)):
                total = 0.0
                for i in range(n):
                    total += errors[i] * x[i][j]
                gradient = 2 * total / n
                if j > 0:
                    gradient += 2 * penalty * w[j]
                w[j] = w[j] - rate * gradient
        return w
  selection.py: |
    from losses import empirical_loss
    from validation import k_fold_loss, make_folds


    def select_model(learners, loss, examples, k):
        losses = []
        best_index = -1
        best_loss = float("inf")
        for i in range(len(learners)):
            losses.append(k_fold_loss(learners[i], loss, examples, k))
            if losses[i] < best_loss:
                best_loss = losses[i]
                best_index = i
        return (losses, learners[best_index](examples))


    def nested_loss(learners, loss, examples, outer, inner):
        folds = make_folds(examples, outer)
        total = 0.0
        for i in range(outer):
            train = []
            for j in range(outer):
                if j != i:
                    train.extend(folds[j])
            result = select_model(learners, loss, train, inner)
            total += empirical_loss(loss, result[1], folds[i])
        return total / outer


    def learning_curve(learner, loss, training, unseen, sizes):
        curve = []
        for i in range(len(sizes)):
            subset = []
            for j in range(sizes[i]):
                subset.append(training[j])
            h = learner(list(subset))
            curve.append((empirical_loss(loss, h, subset), empirical_loss(loss, h, unseen)))
        return curve
  svm.py: |
    import numpy as np

    EPS = 1e-8


    def solve_dual(gram, labels, c):
        n = len(labels)
        beta = np.zeros(n)
        low = [0.0] * n
        high = [0.0] * n
        for k in range(n):
            if labels[k] > 0:
                high[k] = c
            else:
                low[k] = -c
        while True:
            g = labels - gram @ beta
            i = -1
            j = -1
            for k in range(n):
                if beta[k] < high[k] - 1e-12 and (i == -1 or g[k] > g[i]):
                    i = k
                if beta[k] > low[k] + 1e-12 and (j == -1 or g[k] < g[j]):
                    j = k
            if i == -1 or j == -1 or g[i] - g[j] < 1e-6:
                break
            q = gram[i][i] + gram[j][j] - 2 * gram[i][j]
            t = min(high[i] - beta[i], beta[j] - low[j])
            if q > 1e-12:
                t = min(t, (g[i] - g[j]) / q)
            beta[i] += t
            beta[j] -= t
        alphas = np.zeros(n)
        for k in range(n):
            alphas[k] = beta[k] * labels[k]
        return alphas


    def intercept(gram, labels, c, alphas):
        lower = float("-inf")
        upper = float("inf")
        for i in range(len(labels)):
            total = 0.0
            for j in range(len(labels)):
                total += alphas[j] * labels[j] * gram[i][j]
            b = labels[i] - total
            if alphas[i] > EPS and alphas[i] < c - EPS:
                return b
            at_zero = alphas[i] <= EPS
            if (at_zero and labels[i] > 0) or (not at_zero and labels[i] < 0):
                lower = max(lower, b)
            else:
                upper = min(upper, b)
        return (lower + upper) / 2


    def weight_vector(points, labels, alphas):
        w = np.zeros(len(points[0]))
        for i in range(len(points)):
            for d in range(len(w)):
                w[d] += alphas[i] * labels[i] * points[i][d]
        return w
  units.py: |
    def filled(n, value):
        result = []
        for i in range(n):
            result.append(value)
        return result


    def gate(name, n):
        if name == "and":
            return (filled(n, 1), n)
        elif name == "or":
            return (filled(n, 1), 1)
        elif name == "nand":
            return (filled(n, -1), -(n - 1))
        elif name == "nor":
            return (filled(n, -1), 0)
        else:
            return (filled(n, 1), n // 2 + 1)


    def network_for(n, true_rows):
        hidden = []
        for r in range(len(true_rows)):
            weights = []
            ones = 0
            for i in range(n):
                if true_rows[r][i] == 1:
                    weights.append(1)
                    ones += 1
                else:
                    weights.append(-1)
            hidden.append((weights, ones))
        output = (filled(len(hidden), 1), 1)
        return [hidden, [output]]


    def parity_network(n):
        hidden = []
        signs = []
        for t in range(1, n + 1):
            hidden.append((filled(n, 1), t))
            if t % 2 == 1:
                signs.append(1)
            else:
                signs.append(-1)
        return [hidden, [(signs, 1)]]
  validation.py: |
    from losses import empirical_loss


    def holdout_loss(learner, loss, examples, held_out):
        train = []
        test = []
        for i in range(len(examples)):
            if i < held_out:
                test.append(examples[i])
            else:
                train.append(examples[i])
        return empirical_loss(loss, learner(train), test)


    def make_folds(examples, k):
        folds = []
        for i in range(k):
            folds.append([])
        for i in range(len(examples)):
            folds[i % k].append(examples[i])
        return folds


    def k_fold_loss(learner, loss, examples, k):
        folds = make_folds(examples, k)
        total = 0.0
        for i in range(k):
            train = []
            for j in range(k):
                if j != i:
                    train.extend(folds[j])
            total += empirical_loss(loss, learner(train), folds[i])
        return total / k


    def leave_one_out_loss(learner, loss, examples):
        return k_fold_loss(learner, loss, examples, len(examples))
bugs:
- name: loss_args_swapped
  question: q1
  about: loss(guess, y); cautious_loss.
  edits:
  - file: losses.py
    replace: loss(examples[i][1], guess)
    with: loss(guess, examples[i][1])
  same_as:
  - loss_arguments_swapped
- name: pac_truncates
  question: q1
  about: Rounds down; the example gives 99.
  edits:
  - file: losses.py
    replace: math.ceil(bound)
    with: int(bound)
  same_as:
  - sample_size_rounded_down
- name: zero_one_flipped
  question: q1
  about: 1 for equal, 0 otherwise.
  edits:
  - file: losses.py
    replace: if y == guess
    with: if y != guess
  same_as:
  - counts_right_guesses
- name: pac_overflow
  question: q1
  about: Divides before the log; 10**400 hypotheses overflow.
  near_miss: true
  edits:
  - file: losses.py
    replace: (math.log(hypotheses) - math.log(delta))
    with: math.log(hypotheses / delta)
  same_as:
  - hypotheses_as_float
- name: holdout_one_more
  question: q2
  about: Sets held_out + 1 aside; any input.
  edits:
  - file: validation.py
    replace: i < held_out
    with: i <= held_out
- name: folds_drop_rest
  question: q2
  about: Leftover examples are dropped; 7 examples, k=3.
  edits:
  - file: validation.py
    in: make_folds
    replace: range(len(examples))
    with: range(len(examples) // k * k)
  same_as:
  - remainder_dropped
- name: train_not_reset
  question: q2
  about: The training list is made once, so later folds leak; any input.
  edits:
  - file: validation.py
    in: k_fold_loss
    replace: |2
          for i in range(k):
              train = []
    with: |2
          train = []
          for i in range(k):
  same_as:
  - training_list_grows
- name: best_not_updated
  question: q3
  about: best_loss is never updated, so the last learner wins; losses .9 .4 .7.
  edits:
  - file: selection.py
    replace: '            best_loss = losses[i]

      '
    with: ''
  same_as:
  - last_learner_retrained
- name: nested_reports_inner
  question: q3
  about: Averages the least inner loss, not the loss on the outer fold; any input.
  edits:
  - file: selection.py
    replace: empirical_loss(loss, result[1], folds[i])
    with: min(result[0])
  same_as:
  - averages_inner_losses
- name: curve_all_training
  question: q3
  about: Training loss is measured on all of training; any smaller size.
  edits:
  - file: selection.py
    replace: loss, h, subset
    with: loss, h, training
  same_as:
  - curve_tests_on_all_training
- name: loss_sentinel
  question: q3
  about: 999999 as infinity; all losses in the millions picks the last learner.
  near_miss: true
  edits:
  - file: selection.py
    replace: float("inf")
    with: '999999'
- name: penalised_intercept
  question: q4
  about: Exact fit penalises the intercept; the example with penalty 1.
  edits:
  - file: regression.py
    replace: range(1, len(left))
    with: range(len(left))
  same_as:
  - intercept_penalised
- name: half_gradient
  question: q4
  about: No factor 2 on the error term; the example gives [.3,.4].
  edits:
  - file: regression.py
    replace: 2 * total / n
    with: total / n
  same_as:
  - gradient_halved
- name: one_weight_at_a_time
  question: q4
  about: Errors are recomputed after each weight changes; the example.
  edits:
  - file: regression.py
    replace: |2
              errors = x @ w - targets
              for j in range(len(w)):
    with: |2
              for j in range(len(w)):
                  errors = x @ w - targets
- name: uses_solve
  question: q4
  about: solve fails on a repeated column with penalty 0.
  near_miss: true
  edits:
  - file: regression.py
    replace: np.linalg.lstsq(left, right, rcond=None)[0]
    with: np.linalg.solve(left, right)
  same_as:
  - inverts_a_singular_matrix
- name: majority_half
  question: q5
  about: Exactly half counts as a majority; n=2.
  edits:
  - file: units.py
    replace: n // 2 + 1
    with: n / 2
  same_as:
  - half_is_a_majority
- name: zeros_ignored
  question: q5
  about: Weight 0 for a 0 bit; row (1,0) fires on (1,1) too.
  edits:
  - file: units.py
    replace: weights.append(-1)
    with: weights.append(0)
  same_as:
  - zeros_do_not_inhibit
- name: parity_short
  question: q5
  about: Lacks the unit with threshold n; n=2 gives 1 on (1,1).
  edits:
  - file: units.py
    replace: range(1, n + 1)
    with: range(1, n)
- name: no_rows
  question: q5
  about: Reuses the and gate of one input for no rows, so (1,) gives 1 though true_rows is empty.
  near_miss: true
  edits:
  - file: units.py
    in: network_for
    replace: '    hidden = []

      '
    with: |2
          if len(true_rows) == 0:
              return [[gate("and", n)]]
          hidden = []
- name: energy_twice
  question: q6
  about: Counts each pair twice; the example gives 2.
  edits:
  - file: hopfield.py
    replace: range(i + 1, len(state))
    with: range(len(state))
  same_as:
  - pairs_counted_twice
- name: settle_one_sweep
  question: q6
  about: Flag never set, so one sweep only; a late flip that upsets an earlier unit.
  edits:
  - file: hopfield.py
    replace: '                changed = True

      '
    with: ''
  same_as:
  - one_sweep_only
- name: anneal_old_state
  question: q6
  about: Fields come from the starting state; two units joined by -1.
  edits:
  - file: hopfield.py
    replace: get_field(weights, current, i)
    with: get_field(weights, state, i)
  same_as:
  - fields_from_the_old_state
- name: exp_overflow
  question: q6
  about: No guard; field -5 at temperature 0.001 overflows.
  near_miss: true
  edits:
  - file: hopfield.py
    replace: |2
          if exponent > 700:
              return 0.0
    with: ''
  same_as:
  - cold_overflows
- name: returns_betas
  question: q7
  about: Returns betas; the example gives a negative alpha.
  edits:
  - file: svm.py
    replace: beta[k] * labels[k]
    with: beta[k]
  same_as:
  - signed_alphas_returned
- name: clips_only_i
  question: q7
  about: The step respects only the range of i; overlapping data with small c.
  edits:
  - file: svm.py
    replace: min(high[i] - beta[i], beta[j] - low[j])
    with: high[i] - beta[i]
- name: b_from_bound
  question: q7
  about: b comes from any support vector, even at c; overlapping data.
  edits:
  - file: svm.py
    replace: ' and alphas[i] < c - EPS'
    with: ''
  same_as:
  - intercept_from_first_support_vector
- name: q_zero_stops
  question: q7
  about: Stops when q is 0; coinciding examples with opposite labels.
  near_miss: true
  edits:
  - file: svm.py
    replace: |2
              if q > 1e-12:
                  t = min(t, (g[i] - g[j]) / q)
    with: |2
              if q <= 1e-12:
                  break
              t = min(t, (g[i] - g[j]) / q)
  same_as:
  - stops_at_no_curvature
- name: offset_no_root
  question: q8
  about: Appends offset, not its root; offset 2.
  edits:
  - file: kernels.py
    replace: math.sqrt(offset)
    with: offset
  same_as:
  - offset_without_root
- name: eigen_row
  question: q8
  about: Takes a row of the eigenvectors; most indefinite 3x3 matrices.
  edits:
  - file: kernels.py
    replace: vectors[i][index]
    with: vectors[index][i]
  same_as:
  - eigenvector_from_a_row
- name: offset_outside
  question: q8
  about: Adds the offset after the power; degree 2, offset 1.
  edits:
  - file: kernels.py
    replace: (dot + offset) ** degree
    with: dot ** degree + offset
  same_as:
  - offset_added_last
- name: no_tolerance
  question: q8
  about: No allowance for rounding; a singular Gram matrix gives a false witness.
  near_miss: true
  edits:
  - file: kernels.py
    replace: -1e-4
    with: '0.0'
  same_as:
  - no_room_for_rounding
