- name: predicts_backwards
  question: q1
  hint: Your prediction seems to run the chain backwards. Which index of transition[i, j] is the state that the chaser leaves?
  in: predict
  replace: belief @ transition
  with: transition @ belief
- name: predicts_one_step_over
  question: q1
  hint: You seem to take one step more than was asked for. What should zero steps give?
  replace: range(steps)
  with: range(steps + 1)
- name: powers_each_entry
  question: q1
  hint: One step is right, but several are not. A power of each entry is not a power of the matrix.
  in: predict
  edits:
    - {replace: "range(steps)", with: "range(min(steps, 1))"}
    - {replace: "belief @ transition", with: "belief @ transition**steps"}
- name: iterates_a_fixed_time
  question: q1
  near_miss: true
  hint: You seem to predict far ahead and hope that the belief has settled. Periodic chains never do, and slow ones take long.
  replace: np.asarray(np.linalg.lstsq(equations, totals, rcond=None)[0])
  with: predict(np.full(n, 1 / n), transition, 1000)
- name: unit_length_eigenvector
  question: q1
  hint: Your stationary distribution has the right proportions. An eigenvector has length 1, which is not a sum of 1.
  replace: np.asarray(np.linalg.lstsq(equations, totals, rcond=None)[0])
  with: np.abs(np.linalg.svd(balance)[2][-1])
- name: balances_the_wrong_side
  question: q1
  hint: Your stationary distribution is always uniform. Balance what flows into each state, not what flows out.
  replace: transition.T - np.eye(n)
  with: transition - np.eye(n)
- name: keeps_the_older_state
  question: q1
  hint: Check which pair follows (a, b). After a step, what was the current state becomes the previous one.
  replace: b * n + c]
  with: a * n + c]
- name: pairs_the_other_way
  question: q1
  hint: Your pairs seem to be numbered with the current state first. The previous one comes first.
  replace: a * n + b, b * n + c
  with: b * n + a, c * n + b
- name: pins_the_last_state
  question: q1
  near_miss: true
  hint: Do you fix one state at 1 and solve for the rest? That state may have probability 0. Use "sums to 1" as the extra equation.
  replace: np.asarray(np.linalg.lstsq(equations, totals, rcond=None)[0])
  with: (x := np.linalg.solve(np.vstack([balance[:-1], np.eye(n)[-1]]), np.eye(n)[-1])) / x.sum()
- name: predicts_one_step_short
  question: q1
  hint: You seem to take one step fewer than was asked for. What should one step give?
  replace: range(steps)
  with: range(1, steps)
- name: predicts_only_once
  question: q1
  hint: One step is right, but several are not. Does each step start from the result of the one before?
  replace: range(steps)
  with: range(min(steps, 1))
# Rounding decides which of the tied eigenvalues wins. These two settle that alike on any machine.
- name: eigenvector_of_largest_size
  question: q1
  near_miss: true
  hint: A periodic chain has several eigenvalues of size 1. Only the one that equals 1 gives a belief that stays put.
  replace: return np.asarray(np.linalg.lstsq(equations, totals, rcond=None)[0])
  with: "values, vectors = np.linalg.eig(transition.T)\n    vector = vectors[:, np.lexsort((-values.real, abs(values).round(9)))[-1]].real\n    return vector / (vector.sum() or 1e-16)"
- name: eigenvector_of_largest_size_at_times
  question: q1
  near_miss: true
  hint: A periodic chain has several eigenvalues of size 1. Only the one that equals 1 gives a belief that stays put.
  replace: return np.asarray(np.linalg.lstsq(equations, totals, rcond=None)[0])
  with: "values, vectors = np.linalg.eig(transition.T)\n    vector = vectors[:, np.lexsort(((3.5 - n) * values.real, abs(values).round(9)))[-1]].real\n    return vector / (vector.sum() or 1e-16)"
- name: half_steps_a_fixed_time
  question: q1
  near_miss: true
  hint: You seem to predict far ahead and hope that the belief has settled. Periodic chains never do, and slow ones take long.
  replace: np.asarray(np.linalg.lstsq(equations, totals, rcond=None)[0])
  with: np.full(n, 1 / n) @ np.linalg.matrix_power((transition + np.eye(n)) / 2, 10_000)
- name: zero_is_a_balance_too
  question: q1
  hint: The balance equations alone hold for any multiple of the answer, even 0. Which equation fixes the total?
  replace: np.append(np.zeros(n), 1)
  with: np.zeros(n + 1)
- name: history_exchanged
  question: q1
  hint: The first index of `second` is the previous state, and the second the current one.
  replace: = second[a, b, c]
  with: = second[b, a, c]

- name: hears_own_cell
  question: q2
  hint: You give the forager's own cell a chance. What would have happened to a chaser there?
  replace: "if cell != forager:"
  with: "if True:"
- name: sensor_transposed
  question: q2
  hint: You seem to look up the distance given the reading. The table holds the reading given the distance.
  replace: sensor[manhattan(forager, cell), reading]
  with: sensor[reading, manhattan(forager, cell)]
- name: normalises_likelihood
  question: q2
  hint: A likelihood is not a distribution over cells, so it should not be normalised.
  in: reading_likelihood
  replace: return likelihood
  with: return likelihood / likelihood.sum()
- name: posterior_not_normalised
  question: q2
  hint: Your belief after a reading does not sum to 1. What is the denominator in Bayes' rule?
  replace: return joint / total
  with: return joint
- name: forgets_the_belief
  question: q2
  hint: Your new belief depends on the reading alone. Where does the old belief come in?
  replace: joint = belief * likelihood
  with: joint = likelihood
- name: tiny_is_impossible
  question: q2
  near_miss: true
  hint: You treat a very improbable reading as impossible. Only an exact zero is.
  replace: total == 0
  with: np.isclose(total, 0)
- name: divides_by_zero
  question: q2
  near_miss: true
  hint: Think about a reading that has probability 0 under the belief. What should come back?
  replace: total == 0
  with: total < 0
- name: straight_line_distance
  question: q2
  hint: "The sensor measures the Manhattan distance: steps across plus steps up."
  replace: manhattan(forager, cell)
  with: int(np.hypot(cell[0] - forager[0], cell[1] - forager[1]))
- name: signed_distance
  question: q2
  hint: Your distances are wrong on one side of the forager. Is each difference made positive before you add them?
  replace: manhattan(forager, cell)
  with: abs(cell[0] - forager[0] + cell[1] - forager[1])
- name: divides_by_the_likelihoods
  question: q2
  hint: Your belief after a reading does not sum to 1. What is the denominator in Bayes' rule?
  replace: joint / total
  with: joint / likelihood.sum()
- name: keeps_the_belief_if_impossible
  question: q2
  near_miss: true
  hint: Think about a reading that has probability 0 under the belief. What should come back?
  in: observe
  replace: return None
  with: return belief

- name: elapses_backwards
  question: q3
  hint: Your probability flows against the moves. moves[i] says where a chaser in state i goes.
  replace: later[j] += belief[i] * probability
  with: later[i] += belief[j] * probability
- name: overwrites_arrivals
  question: q3
  hint: Probability is getting lost as time passes. A state can be reached from several others.
  replace: later[j] += belief[i]
  with: later[j] = belief[i]
- name: matrix_not_transposed
  question: q3
  hint: Your matrix multiplies a belief from the left, so which of its indices must be the old state?
  replace: "@ transition.T"
  with: "@ transition"
- name: filters_backwards
  question: q3
  hint: Your forward pass applies the transition backwards. transition[i, j] goes from i to j.
  file: filtering.py
  replace: (belief @ transition)
  with: (transition @ belief)
- name: reads_before_moving
  question: q3
  hint: You seem to apply each reading before the move. The chaser moves first.
  file: filtering.py
  replace: likelihood * (belief @ transition)
  with: (likelihood * belief) @ transition
- name: normalises_only_the_output
  question: q3
  near_miss: true
  hint: Short sequences work and long ones underflow. Normalise the message that you carry on, not only a copy of it.
  file: filtering.py
  edits:
    - {replace: "belief = belief / belief.sum()", with: pass}
    - {replace: "beliefs.append(belief)", with: "beliefs.append(belief / belief.sum())"}
- name: one_array_for_all_steps
  question: q3
  hint: All your beliefs equal the last one. Do you store the same array again and again, and change it in place?
  file: filtering.py
  edits:
    - {replace: "belief = likelihood * (belief", with: "belief[:] = likelihood * (belief"}
    - {replace: "belief = belief / belief.sum()", with: "belief /= belief.sum()"}
- name: drops_faint_states
  question: q3
  near_miss: true
  hint: Do you round tiny probabilities to 0, or raise them to a floor? A later reading can make them matter.
  file: filtering.py
  replace: belief / belief.sum()
  with: np.where(belief < 1e-12 * belief.sum(), 0, belief / belief.sum())
- name: skips_faint_states
  question: q3
  near_miss: true
  hint: Do you skip or round away small probabilities? Tiny is not zero, and a later reading can make it matter.
  replace: "in options:"
  with: "in options if belief[i] > 1e-4 else ():"
- name: skips_very_faint_states
  question: q3
  near_miss: true
  hint: Do you skip or round away small probabilities? Tiny is not zero, and a later reading can make it matter.
  replace: "in options:"
  with: "in options if belief[i] > 1e-12 else ():"
- name: arrivals_on_top_of_the_old
  question: q3
  hint: Your belief grows as time passes. Does the new one start from zeros, or from the old one?
  replace: np.zeros(len(belief))
  with: belief.copy()
- name: elapses_in_place
  question: q3
  hint: Your belief grows as time passes. Does the new one start from zeros, or from the old one?
  replace: np.zeros(len(belief))
  with: belief
- name: moves_without_the_belief
  question: q3
  hint: A move carries only as much probability as its state had. Where does the old belief come in?
  replace: belief[i] * probability
  with: probability
- name: matrix_reads_first
  question: q3
  hint: You seem to apply each reading before the move. The chaser moves first.
  replace: np.diag(likelihood) @ transition.T
  with: transition.T * likelihood
- name: includes_the_prior
  question: q3
  hint: You return one belief too many. The prior is for time 0, and is not one of them.
  file: filtering.py
  replace: prior, []
  with: prior, [prior]
- name: no_move_before_the_first_reading
  question: q3
  hint: The prior is for time 0, and the chaser moves once before the first reading.
  file: filtering.py
  replace: (belief @ transition)
  with: (belief @ transition if beliefs else belief)
- name: filters_from_the_prior
  question: q3
  hint: Your first belief is right, and the later ones are not. Does each step start from the one before?
  file: filtering.py
  replace: (belief @ transition)
  with: (prior @ transition)
- name: forward_not_normalised
  question: q3
  hint: After each reading, the belief must be scaled to sum to 1 again.
  file: filtering.py
  replace: belief = belief / belief.sum()
  with: pass

- name: returns_a_cell
  question: q4
  hint: act returns the name of a direction, not the cell that it leads to.
  replace: direction, _ = max
  with: _, direction = max
- name: walks_into_walls
  question: q4
  hint: Your hunter walks into walls. Choose only among the moves that the maze offers.
  replace: return direction
  with: return "east" if self.maze.cells[expected.argmax()][0] > position[0] else direction
- name: runs_away
  question: q4
  hint: Your hunter keeps away from the chasers. Do you pick the worst move instead of the best?
  replace: _ = max(moves
  with: _ = min(moves
- name: distances_outlive_the_maze
  question: q4
  near_miss: true
  hint: A new hunter uses the distances of another maze. A global, a class attribute or a default argument is shared, so keep them on `self`.
  replace: 0.7 ** distances(maze, cell)
  with: globals().setdefault(str(cell), 0.7 ** distances(maze, cell))
