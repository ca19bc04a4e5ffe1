- name: only_filters
  question: q5
  hint: Your beliefs use only the readings so far. Smoothing also uses those that came later.
  replace: both = filtered[t] * backward
  with: both = filtered[t]
- name: backward_like_forward
  question: q5
  hint: Your backward message uses the transition as the forward one does. It should sum over the next state.
  replace: transition @ (likelihoods[t] * backward)
  with: (likelihoods[t] * backward) @ transition
- name: counts_a_reading_twice
  question: q5
  hint: Each step's own reading seems to count twice. The forward message already holds it.
  replace: both = filtered[t] * backward
  with: both = filtered[t] * backward * likelihoods[t]
- name: backward_underflows
  question: q5
  near_miss: true
  hint: Short sequences work and long ones underflow. The backward message needs rescaling as well.
  replace: backward = backward / backward.sum()
  with: pass
- name: smoothed_not_normalised
  question: q5
  hint: The product of the two messages is only proportional to the smoothed belief.
  replace: both / both.sum()
  with: both
- name: backward_reading_off_by_one
  question: q5
  hint: Check which reading enters each backward message. That for time t takes in the reading at time t + 1.
  replace: (likelihoods[t] * backward)
  with: (likelihoods[t - 1] * backward)
- name: pads_the_smoothed_total
  question: q5
  near_miss: true
  hint: Do you add a small number to a total, or keep messages above a floor? The true values can be smaller still.
  replace: both / both.sum()
  with: both / (both.sum() + 1e-12)
- name: smooths_without_the_first_move
  question: q5
  hint: The prior is for time 0, and the chaser moves once before the first reading.
  in: smooth
  replace: (belief @ transition)
  with: (belief @ transition if filtered else belief)
- name: forward_half_backwards
  question: q5
  hint: Your forward pass applies the transition backwards. transition[i, j] goes from i to j.
  in: smooth
  replace: (belief @ transition)
  with: (transition @ belief)
- name: reading_outside_the_sum
  question: q5
  hint: In the backward message, the reading is of the next state. Does it enter before you sum over that state, or after?
  replace: transition @ (likelihoods[t] * backward)
  with: likelihoods[t] * (transition @ backward)
- name: message_updated_too_soon
  question: q5
  hint: At the last step the backward message is all ones. Do you update it before you use it?
  replace: filtered[t] * backward
  with: filtered[t] * (transition @ (likelihoods[t] * backward))
- name: smoothed_in_reverse
  question: q5
  hint: These are the right beliefs, from the last to the first. Which should come first?
  replace: return smoothed
  with: return smoothed[::-1]
- name: looks_one_reading_ahead
  question: q5
  hint: Every later reading counts, and not only the next. Is each backward message built on the one after it?
  replace: (likelihoods[t] * backward)
  with: likelihoods[t]
- name: smooths_with_a_fixed_lag
  question: q5
  near_miss: true
  hint: Short sequences work, but a reading far in the future has no effect. Every later reading counts.
  replace: both = filtered[t] * backward
  with: "backward = np.ones(len(prior))\n        for row in likelihoods[t + 1 : t + 21][::-1]:\n            backward = transition @ (row * backward)\n        both = filtered[t] * backward"

- name: best_at_each_step
  question: q6
  hint: You seem to pick the likeliest state for each step on its own. Together they may not even be a possible path.
  replace: return path[::-1]
  with: return smooth(prior, transition, likelihoods).argmax(axis=1)
- name: path_reversed
  question: q6
  hint: Following the pointers gives the path from its end. Which end should come first?
  replace: return path[::-1]
  with: return path
- name: sums_over_routes
  question: q6
  hint: You seem to add up all the routes into a state, as filtering does. A path takes only one of them.
  replace: routes.max(axis=0)
  with: np.logaddexp.reduce(routes, axis=0)
- name: path_backwards
  question: q6
  hint: Your path seems to use the transition backwards. transition[i, j] goes from i to j.
  replace: best[:, None] + log_transition
  with: best[:, None] + log_transition.T
- name: path_underflows
  question: q6
  near_miss: true
  hint: Short sequences work and long ones underflow. Add logarithms, or rescale at each step.
  replace: routes = best[:, None] + log_transition
  with: routes = np.log(np.exp(best)[:, None] * transition)
- name: prior_at_time_one
  question: q6
  hint: The prior is for time 0, and the path starts at time 1. The chaser moves in between.
  replace: np.log(prior @ transition)
  with: np.log(prior)
- name: maximises_over_time_zero
  question: q6
  hint: X_0 is not part of the path, so all the ways of reaching X_1 count, and not only the best.
  replace: np.log(prior @ transition)
  with: np.log((prior[:, None] * transition).max(axis=0))
- name: pads_the_logarithm
  question: q6
  near_miss: true
  hint: Do you add a small number before taking logarithms? That makes impossible moves possible.
  replace: np.log(transition), np.log(likelihoods)
  with: np.log(transition + 1e-12), np.log(likelihoods + 1e-12)
- name: drops_faint_routes
  question: q6
  near_miss: true
  hint: Do you drop routes that are far behind the best? A later reading can put one of them ahead.
  replace: best[:, None]
  with: np.where(best > best.max() - 30, best, -np.inf)[:, None]
- name: finite_minus_infinity
  question: q6
  near_miss: true
  hint: Does your search for the best route start from a number such as -9999? Logarithms go lower. Start from -np.inf.
  replace: routes.max(axis=0)
  with: routes.max(axis=0, initial=-9999)
- name: path_of_no_readings
  question: q6
  near_miss: true
  hint: With no readings there is no first step to start from. What is the path then?
  replace: len(likelihoods) == 0
  with: "False"
- name: logarithm_of_zero
  question: q6
  hint: A probability may be exactly 0, which `math.log` refuses. Its logarithm should be minus infinity.
  replace: np.log(transition)
  with: np.vectorize(__import__("math").log)(transition)
- name: first_reading_left_out
  question: q6
  hint: The first reading seems to have no effect. It belongs to the first state of the path.
  replace: log_first + log_likelihoods[0]
  with: log_first
- name: pointers_followed_forwards
  question: q6
  hint: Each pointer leads from a state to the one before it. In which order do you follow them?
  replace: reversed(pointers)
  with: pointers
- name: best_score_at_each_step
  question: q6
  hint: You seem to pick the likeliest state for each step on its own. Together they may not even be a possible path.
  replace: routes.argmax(axis=0)
  with: np.full(len(best), best.argmax())
- name: path_with_time_zero
  question: q6
  hint: Your path is one state too long. X_0 is not part of it.
  replace: return path[::-1]
  with: return [int(prior.argmax()), *path[::-1]]

- name: unrolls_one_short
  question: q8
  hint: Your unrolled network stops a slice early. It runs from time 0 to time steps, both included.
  replace: range(steps + 1)
  with: range(steps)
- name: sensors_at_time_zero
  question: q8
  hint: There is no reading at time 0. Sensors begin at time 1.
  replace: dbn.start if time == 0
  with: dbn.start + dbn.sensors if time == 0
- name: offset_sign
  question: q8
  hint: Your arcs point from the future. An offset of -1 means the slice before.
  replace: time + offset
  with: time - offset
- name: all_parents_in_the_past
  question: q8
  hint: You seem to read every parent from the old slice. One with offset 0 is in the new slice.
  replace: factors.append((node.table, axes(dbn, node)))
  with: |-
    old = [before[dbn.names.index(name)] for name, _ in node.parents]
            factors.append((node.table, old + axes(dbn, node)[-1:]))
- name: keeps_only_marginals
  question: q8
  hint: You seem to keep a belief about each variable on its own. Evidence and shared causes tie them together.
  replace: return joint / float(joint.sum())
  with: |-
    product = np.ones(())
        for axis in now(dbn):
            product = np.multiply.outer(product, np.einsum(joint / joint.sum(), now(dbn), [axis]))
        return product
- name: rollup_not_normalised
  question: q8
  hint: After evidence, your joint belief no longer sums to 1.
  replace: joint / float(joint.sum())
  with: joint
- name: zero_reading_is_silence
  question: q8
  near_miss: true
  hint: A reading of 0 seems to be skipped. It is a value like any other, and not a silent sensor.
  in: rollup
  replace: "if node.name in evidence:"
  with: "if evidence.get(node.name):"
- name: axes_in_network_order
  question: q8
  hint: You seem to index a table in the order of dbn.names. Its axes follow the node's own parents.
  replace: "evidence[node.name]], axes(dbn, node)"
  with: "evidence[node.name]], sorted(axes(dbn, node))"
- name: one_parent_per_name
  question: q8
  near_miss: true
  hint: A variable can be a parent twice, once in each slice. A dict by name keeps only one of the two.
  in: unroll
  replace: in node.parents
  with: in dict(node.parents).items()
- name: silent_sensor_crashes
  question: q8
  hint: A silent sensor has no entry in the evidence. What does it tell you then?
  in: rollup
  replace: "if node.name in evidence:"
  with: "if True:"
- name: evidence_of_the_old_slice
  question: q8
  hint: A sensor reads the new slice. Do you take in the evidence before the move?
  replace: evidence[node.name]], axes(dbn, node)
  with: evidence[node.name]], [before[axis] for axis in axes(dbn, node)]
- name: keeps_the_old_slice
  question: q8
  hint: You seem to sum out the new slice and keep the old one. Which of them does the next step need?
  replace: sum_product(factors, keep=now(dbn))
  with: sum_product(factors, keep=before)
- name: parents_keep_their_offsets
  question: q8
  hint: In the unrolled network a parent has a time, and not an offset. Count the offset from its child's time.
  replace: time + offset
  with: offset
