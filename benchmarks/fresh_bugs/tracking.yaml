solution:
  chains.py: |
    import numpy as np


    def predict(belief, transition, steps):
        return belief @ np.linalg.matrix_power(transition, steps)


    def stationary(transition):
        n = len(transition)
        A = transition.T - np.eye(n)
        A[-1] = 1
        return np.linalg.solve(A, np.eye(n)[-1])


    def first_order(second):
        n = len(second)
        out = np.zeros((n * n, n * n))
        for (a, b, c), p in np.ndenumerate(second):
            out[a * n + b, b * n + c] = p
        return out
  filtering.py: |
    from collections import defaultdict

    import numpy as np

    from worlds.maze import manhattan


    def reading_likelihood(cells, forager, reading, sensor):
        dist = np.array([manhattan(c, forager) for c in cells])
        return np.where(dist, sensor[dist, reading], 0.0)


    def observe(belief, likelihood):
        post = np.asarray(belief, dtype=np.longdouble) * likelihood
        return (post / post.sum()).astype(float) if post.any() else None


    def elapse(belief, moves):
        new = defaultdict(float)
        for i, row in enumerate(moves):
            for j, p in row:
                new[j] += belief[i] * p
        return np.array([new[j] for j in range(len(belief))])


    def forward_matrix(transition, likelihood):
        return np.diag(likelihood) @ transition.T


    def forward(prior, transition, likelihoods):
        b, out = prior, []
        for like in likelihoods:
            b = (b @ transition) * like
            b = b / b.sum()
            out.append(b)
        return out
  hindsight.py: |
    import numpy as np

    from filtering import forward


    def smooth(prior, transition, likelihoods):
        fwd = forward(prior, transition, likelihoods)
        back, out = np.ones(len(prior)), []
        for f, like in zip(fwd[::-1], likelihoods[::-1]):
            s = f * back
            out.append(s / s.sum())
            back = transition @ (like * back)
            back /= back.sum()
        return out[::-1]


    def most_likely_path(prior, transition, likelihoods):
        if not len(likelihoods):
            return []
        logT, logL = np.log(transition), np.log(likelihoods)
        best, ptrs = np.log(prior @ transition) + logL[0], []
        for like in logL[1:]:
            scores = best[:, None] + logT
            ptrs.append(scores.argmax(0))
            best = scores.max(0) + like
        path = [best.argmax()]
        for ptr in ptrs[::-1]:
            path.append(ptr[path[-1]])
        return path[::-1]
  hunter.py: |
    """q4: a forager that hunts chasers which it cannot see."""

    import numpy as np

    from worlds.hunt import Floats
    from worlds.maze import Cell, Maze


    class Hunter:
        """One is made for each game, so it may remember things from turn to turn."""

        def __init__(self, maze: Maze) -> None:
            """Keep the maze, and work out whatever will not change during the game."""
            # Your code goes here.
            raise NotImplementedError

        def act(self, position: Cell, beliefs: list[Floats]) -> str:
            """Return "north", "south", "east", "west" or "wait".

            `beliefs` has one distribution over `maze.cells` for each chaser that is still free.
            """
            # Your code goes here.
            raise NotImplementedError
  joint.py: |
    import numpy as np


    def draw(probs, count, rng):
        return (rng.random((count, 1)) < probs.cumsum(-1)).argmax(1)


    def scatter(dbn, count, rng):
        cols = {}
        for n in dbn.start:
            cols[n.name] = draw(n.table[tuple(cols[p] for p, _ in n.parents)], count, rng)
        return np.column_stack([cols[x] for x in dbn.names])


    def move(dbn, particles, rng):
        old, new = dict(zip(dbn.names, particles.T)), {}
        for n in dbn.transition:
            idx = tuple((old if off else new)[p] for p, off in n.parents)
            new[n.name] = draw(n.table[idx], len(particles), rng)
        return np.column_stack([new[x] for x in dbn.names])


    def weigh(dbn, particles, evidence):
        cols, w = dict(zip(dbn.names, particles.T)), np.ones(len(particles))
        for s in dbn.sensors:
            if s.name in evidence:
                w *= s.table[(*[cols[p] for p, _ in s.parents], evidence[s.name])]
        return w


    def step(dbn, particles, evidence, rng):
        moved = move(dbn, particles, rng)
        w = weigh(dbn, moved, evidence)
        if not w.any():
            return scatter(dbn, len(w), rng)
        return moved[rng.choice(len(w), len(w), p=w / w.sum())]
  networks.py: |
    import numpy as np


    def unroll(dbn, steps):
        return {
            (n.name, t): ([(p, t + off) for p, off in n.parents], n.table)
            for t in range(steps + 1)
            for n in (dbn.transition + dbn.sensors if t else dbn.start)
        }


    def axes(dbn, node):
        # einsum labels: 0..k-1 for the old slice, k..2k-1 for the new one
        k = len(dbn.names)
        return [dbn.names.index(p) + k * (off + 1) for p, off in node.parents]


    def start_belief(dbn):
        k = len(dbn.names)
        ops = [x for i, n in enumerate(dbn.start) for x in (n.table, axes(dbn, n) + [k + i])]
        return np.einsum(*ops, list(range(k, 2 * k)))


    def rollup(dbn, belief, evidence):
        k = len(dbn.names)
        ops = [belief, list(range(k))]
        for i, n in enumerate(dbn.transition):
            ops += [n.table, axes(dbn, n) + [k + i]]
        for s in dbn.sensors:
            if s.name in evidence:
                ops += [s.table[..., evidence[s.name]], axes(dbn, s)]
        new = np.einsum(*ops, list(range(k, 2 * k)))
        return new / new.sum()
  particles.py: |
    from collections import Counter

    import numpy as np


    def move(particles, transition, rng):
        cdf = transition.cumsum(1)[particles]
        return (rng.random((len(particles), 1)) < cdf).argmax(1)


    def weigh(particles, likelihood):
        return likelihood[particles]


    def resample(particles, weights, rng):
        return rng.choice(particles, len(particles), p=weights / weights.sum())


    def step(particles, transition, likelihood, rng):
        moved = move(particles, transition, rng)
        w = weigh(moved, likelihood)
        if not w.any():
            return rng.choice(len(likelihood), len(particles), p=likelihood / likelihood.sum())
        return resample(moved, w, rng)


    def estimate(particles, states):
        counts = Counter(particles)
        return np.array([counts[s] for s in range(states)]) / len(particles)
bugs:
- name: elementwise_power
  question: q1
  about: Uses ** on the matrix, an elementwise power. House, [0,1], 2 steps gives [0.16,0.36].
  edits:
  - file: chains.py
    in: predict
    replace: np.linalg.matrix_power(transition, steps)
    with: transition ** steps
  same_as:
  - powers_each_entry
- name: balance_not_transposed
  question: q1
  about: Solves T x = x, not x T = x. The house gives [0.5,0.5].
  edits:
  - file: chains.py
    in: stationary
    replace: transition.T -
    with: transition -
  same_as:
  - balances_the_wrong_side
- name: pair_keeps_previous
  question: q1
  about: The next pair is (a,c), not (b,c). Row 1 with n=2 is filled in columns 0 and 1.
  edits:
  - file: chains.py
    in: first_order
    replace: b * n + c
    with: a * n + c
  same_as:
  - keeps_the_older_state
- name: sensor_axes_swapped
  question: q2
  about: Reads sensor[reading, distance]. Shows on any asymmetric sensor.
  edits:
  - file: filtering.py
    in: reading_likelihood
    replace: sensor[dist, reading]
    with: sensor[reading, dist]
  same_as:
  - sensor_transposed
- name: own_cell_kept
  question: q2
  about: The forager's cell is not zeroed. Shows when sensor[0, reading] > 0.
  edits:
  - file: filtering.py
    in: reading_likelihood
    replace: np.where(dist, sensor[dist, reading], 0.0)
    with: sensor[dist, reading]
  same_as:
  - hears_own_cell
- name: divides_by_likelihood_sum
  question: q2
  about: Divides by the sum of the likelihood. The example gives [0.13,0.28].
  edits:
  - file: filtering.py
    in: observe
    replace: post / post.sum()
    with: post / likelihood.sum()
  same_as:
  - divides_by_the_likelihoods
- name: allclose_zero
  question: q2
  about: np.allclose treats tiny as impossible. Likelihood [1e-200,2e-200] gives None.
  near_miss: true
  edits:
  - file: filtering.py
    in: observe
    replace: if post.any()
    with: if not np.allclose(post, 0)
  same_as:
  - tiny_is_impossible
- name: elapse_values_in_insertion_order
  question: q3
  about: Returns the defaultdict values in insertion order. Wrong when states are first reached out of order, as in a maze.
  edits:
  - file: filtering.py
    in: elapse
    replace: '[new[j] for j in range(len(belief))]'
    with: list(new.values())
- name: likelihood_broadcast_on_columns
  question: q3
  about: likelihood * T.T scales columns, not rows. House gives [[0.81,0.12],[0.09,0.18]].
  edits:
  - file: filtering.py
    in: forward_matrix
    replace: np.diag(likelihood) @ transition.T
    with: likelihood * transition.T
  same_as:
  - matrix_reads_first
- name: observe_then_move
  question: q3
  about: Weighs by the reading before moving. The house has [0.5,0.5] at time 1.
  edits:
  - file: filtering.py
    in: forward
    replace: (b @ transition) * like
    with: (b * like) @ transition
  same_as:
  - reads_before_moving
- name: carries_unnormalised
  question: q3
  about: Normalises only the output; the carried message underflows over 600 readings.
  near_miss: true
  edits:
  - file: filtering.py
    in: forward
    replace: |2-
              b = b / b.sum()
              out.append(b)
    with: '        out.append(b / b.sum())'
  same_as:
  - normalises_only_the_output
- name: backward_transposed
  question: q5
  about: The backward message goes through the transposed matrix. Wrong at time 1 in the house.
  edits:
  - file: hindsight.py
    in: smooth
    replace: transition @ (like * back)
    with: (like * back) @ transition
  same_as:
  - backward_like_forward
- name: likelihood_outside_sum
  question: q5
  about: Multiplies by the likelihood after the sum over next states. House message is [0.9,0.3].
  edits:
  - file: hindsight.py
    in: smooth
    replace: transition @ (like * back)
    with: like * (transition @ back)
  same_as:
  - reading_outside_the_sum
- name: likelihoods_not_reversed
  question: q5
  about: Walks the beliefs backward but the likelihoods forward. Wrong at time 1 in the house.
  edits:
  - file: hindsight.py
    in: smooth
    replace: likelihoods[::-1]
    with: likelihoods
  same_as:
  - backward_reading_off_by_one
- name: backward_not_rescaled
  question: q5
  about: The backward message underflows over 600 readings.
  near_miss: true
  edits:
  - file: hindsight.py
    in: smooth
    replace: '        back /= back.sum()

      '
    with: ''
  same_as:
  - backward_underflows
- name: starts_from_prior
  question: q6
  about: Uses the prior as P(X_1). The house gives [1,0].
  edits:
  - file: hindsight.py
    in: most_likely_path
    replace: np.log(prior @ transition)
    with: np.log(prior)
  same_as:
  - prior_at_time_one
- name: pointers_not_reversed
  question: q6
  about: Follows the back pointers first to last. Shows with three or more readings whose pointers differ.
  edits:
  - file: hindsight.py
    in: most_likely_path
    replace: in ptrs[::-1]
    with: in ptrs
  same_as:
  - pointers_followed_forwards
- name: wrong_broadcast
  question: q6
  about: best is broadcast along the new state, not the old. Shows on most chains, e.g. a deterministic cycle.
  edits:
  - file: hindsight.py
    in: most_likely_path
    replace: best[:, None] + logT
    with: best + logT
- name: no_readings_crash
  question: q6
  about: 'No guard for no readings: IndexError in place of [].'
  near_miss: true
  edits:
  - file: hindsight.py
    in: most_likely_path
    replace: |2
          if not len(likelihoods):
              return []
    with: ''
  same_as:
  - path_of_no_readings
- name: one_draw_for_all
  question: q7
  about: One uniform draw is shared by all particles, so a crowd in one state moves together.
  edits:
  - file: particles.py
    in: move
    replace: rng.random((len(particles), 1))
    with: rng.random()
  same_as:
  - one_draw_for_all
- name: resample_returns_indices
  question: q7
  about: Returns positions in the array, not the particles there. [5,5,5] gives numbers in 0..2.
  edits:
  - file: particles.py
    in: resample
    replace: rng.choice(particles,
    with: rng.choice(len(particles),
  same_as:
  - resamples_places
- name: weighs_before_move
  question: q7
  about: Weights come from the old particles but resample the moved ones. Shows in the house.
  edits:
  - file: particles.py
    in: step
    replace: weigh(moved,
    with: weigh(particles,
  same_as:
  - weighs_before_moving
- name: tiny_weights_lost
  question: q7
  about: np.isclose treats tiny weights as lost. Particles stuck in state 0 with likelihood [1e-200,1] jump to 1.
  near_miss: true
  edits:
  - file: particles.py
    in: step
    replace: not w.any()
    with: np.isclose(w.sum(), 0)
  same_as:
  - restarts_on_tiny_weights
- name: one_slice_short
  question: q8
  about: Unrolls times 0..steps-1. The house for one step has only (room,0).
  edits:
  - file: networks.py
    in: unroll
    replace: range(steps + 1)
    with: range(steps)
  same_as:
  - unrolls_one_short
- name: sensor_on_old_slice
  question: q8
  about: Applies the evidence to the old slice. The house gives [0.5,0.5].
  edits:
  - file: networks.py
    in: rollup
    replace: axes(dbn, s)]
    with: '[a - k for a in axes(dbn, s)]]'
  same_as:
  - evidence_of_the_old_slice
- name: sensor_first_axis
  question: q8
  about: Indexes the sensor table's first axis with the reading. Shows with an asymmetric sensor.
  edits:
  - file: networks.py
    in: rollup
    replace: s.table[..., evidence[s.name]]
    with: s.table[evidence[s.name]]
- name: reading_zero_is_silent
  question: q8
  about: 'Truthiness: a reading of 0 is taken for silence. House with noise=0 gives [0.65,0.35].'
  near_miss: true
  edits:
  - file: networks.py
    in: rollup
    replace: if s.name in evidence
    with: if evidence.get(s.name)
  same_as:
  - zero_reading_is_silence
- name: same_slice_parent_old
  question: q9
  about: Every parent gets its old value. The follower follows where the leader was.
  edits:
  - file: joint.py
    in: move
    replace: (old if off else new)[p]
    with: old[p]
  same_as:
  - reads_the_old_slice
- name: last_sensor_only
  question: q9
  about: Overwrites the weight. Shows with two sensors reporting.
  edits:
  - file: joint.py
    in: weigh
    replace: w *= s.table
    with: w = s.table
  same_as:
  - last_sensor_only
- name: columns_resampled_apart
  question: q9
  about: Resamples each column on its own, losing correlations. Shows with two correlated variables.
  edits:
  - file: joint.py
    in: step
    replace: moved[rng.choice(len(w), len(w), p=w / w.sum())]
    with: np.column_stack([rng.choice(col, len(w), p=w / w.sum()) for col in moved.T])
