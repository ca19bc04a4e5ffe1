- name: one_draw_for_all
  question: q7
  hint: Particles in one state all seem to move together. Each needs a random draw of its own.
  file: particles.py
  replace: rng.random((len(particles), 1))
  with: rng.random()
- name: reseeds_every_call
  question: q7
  hint: Your draws are the same in every call. Use the generator that you are given, and do not seed one.
  file: particles.py
  replace: rng.random((len(particles), 1))
  with: np.random.default_rng(0).random((len(particles), 1))
- name: moves_backwards
  question: q7
  hint: Your particles seem to move by a column of the transition matrix. Where a particle goes is in its row.
  replace: transition[particles].cumsum
  with: (transition / transition.sum(axis=0)).T[particles].cumsum
- name: rounds_instead_of_sampling
  question: q7
  hint: Your resampling is not random. Giving each particle its rounded share is biased when there are few.
  replace: rng.choice(particles, size=len(particles), p=weights / weights.sum())
  with: particles[np.searchsorted(weights.cumsum() / weights.sum(), (np.arange(len(particles)) + 0.5) / len(particles))]
- name: samples_the_exact_posterior
  question: q7
  hint: You seem to compute the exact belief and then sample from it. A particle filter weighs only the states that its particles reach.
  replace: return resample(moved, weights, rng)
  with: |-
    exact = estimate(particles, len(likelihood)) @ transition * likelihood
        return rng.choice(len(exact), size=len(particles), p=exact / exact.sum())
- name: samples_the_exact_prediction
  question: q7
  hint: You seem to predict the whole belief and then sample from it. Each particle should move from its own state.
  replace: transition[particles].cumsum
  with: transition[particles].mean(axis=0, keepdims=True).cumsum
- name: weighs_before_moving
  question: q7
  hint: Your weights seem to belong to where the particles were. The reading is of where they arrive.
  replace: weigh(moved, likelihood)
  with: weigh(particles, likelihood)
- name: restarts_uniformly
  question: q7
  near_miss: true
  hint: When every weight is zero, the new particles should follow the likelihood, and not be uniform.
  replace: size=len(moved), p=likelihood / likelihood.sum())
  with: size=len(moved))
- name: restarts_on_tiny_weights
  question: q7
  near_miss: true
  hint: You start afresh when the weights are only tiny. Do so only when all are exactly zero.
  file: particles.py
  replace: not weights.any()
  with: np.allclose(weights, 0)
- name: restarts_then_resamples
  question: q7
  near_miss: true
  hint: After a fresh start you seem to spread particles evenly and then resample. Draw them straight from the likelihood.
  replace: return rng.choice(len(likelihood), size=len(moved), p=likelihood / likelihood.sum())
  with: return resample(fresh := rng.choice(np.flatnonzero(likelihood), len(moved)), likelihood[fresh], rng)
- name: lost_before_moving
  question: q7
  hint: You seem to start afresh when the reading rules out the old particles. Only the moved ones count.
  file: particles.py
  replace: not weights.any()
  with: not weights.any() or not likelihood[particles].any()
- name: one_weight_per_state
  question: q7
  hint: Two particles in one state may have different weights. Use the weight of each.
  replace: return rng.choice(particles,
  with: |-
    by_state = dict(zip(particles, weights))
        weights = np.array([by_state[state] for state in particles])
        return rng.choice(particles,
- name: takes_the_likeliest_move
  question: q7
  hint: Each particle seems to take its likeliest move. It should draw one, by the chances in its row.
  replace: (draws < cumulative)
  with: transition[particles]
- name: weights_normalised
  question: q7
  hint: Return each particle's plain likelihood. Scaling is left to the resampling.
  replace: likelihood[particles]
  with: likelihood[particles] / (likelihood[particles].sum() or 1)
- name: resamples_places
  question: q7
  hint: You seem to return places in the array, and not the particles that stand there.
  replace: rng.choice(particles,
  with: rng.choice(len(particles),
- name: weights_as_chances
  question: q7
  hint: Weights need not sum to 1, but the chances of a random choice must.
  file: particles.py
  replace: p=weights / weights.sum()
  with: p=weights
- name: resamples_the_unmoved
  question: q7
  hint: Your particles seem not to move in a step. Which of them do you resample, the old or the moved ones?
  replace: resample(moved,
  with: resample(particles,
- name: estimate_too_short
  question: q7
  hint: Your estimate ends at the last state that has a particle. The states after it need a 0.
  replace: ", minlength=states"
  with: ""
- name: estimate_of_counts
  question: q7
  hint: The shares of an estimate sum to 1. What do you divide each count by?
  in: estimate
  replace: " / len(particles)"
  with: ""

- name: reads_the_old_slice
  question: q9
  hint: A parent with offset 0 should give the value that was just drawn, and not the particle's old one.
  replace: now[name] if offset == 0 else before[name]
  with: (before or now)[name]
- name: overwrites_the_old_slice
  question: q9
  hint: You seem to change a particle while later variables still need its old values.
  replace: now[name] if offset == 0 else before[name]
  with: now[name] if name in now else before[name]
- name: one_draw_for_all_variables
  question: q9
  hint: Your variables are more alike than they should be. Does each get a random draw of its own?
  file: joint.py
  in: move
  edits:
    - {replace: "now: dict[str, Ints] = {}", with: "now, seed = {}, rng.integers(2**32)"}
    - {replace: "len(particles), rng)", with: "len(particles), np.random.default_rng(seed))"}
- name: last_sensor_only
  question: q9
  hint: Only one sensor seems to count towards a weight. How do independent readings combine?
  replace: weights *= rows
  with: weights[:] = rows
- name: resamples_each_variable
  question: q9
  hint: You seem to resample each variable on its own, which breaks up the particles. Draw whole rows.
  replace: return moved[chosen]
  with: return np.column_stack([rng.permutation(column) for column in moved[chosen].T])
- name: samples_the_exact_joint
  question: q9
  hint: You seem to compute the exact belief and then sample from it. A particle filter weighs only the states that its particles reach.
  replace: return moved[chosen]
  with: |-
    from networks import rollup
        belief = np.zeros(dbn.shape)
        np.add.at(belief, tuple(particles.T), 1)
        exact = rollup(dbn, belief, evidence).ravel()
        drawn = rng.choice(len(exact), size=len(moved), p=exact)
        return np.column_stack(np.unravel_index(drawn, dbn.shape))
- name: never_scatters_again
  question: q9
  near_miss: true
  hint: When the evidence rules out every particle, keeping them leaves the filter lost for good.
  replace: return scatter(dbn, len(moved), rng)
  with: return moved
- name: counts_twins_once
  question: q9
  hint: Particles that are alike seem to count only once. Their weights add up.
  file: joint.py
  replace: "    chosen = "
  with: "    _, twin, copies = np.unique(moved, axis=0, return_inverse=True, return_counts=True)\n    weights /= copies[twin.ravel()]\n    chosen = "
- name: stops_at_a_silent_sensor
  question: q9
  hint: A sensor that reported seems to be skipped when an earlier one is silent.
  file: joint.py
  replace: "if node.name in evidence:"
  with: |-
    if node.name not in evidence:
                break
            else:
- name: one_offset_per_name
  question: q9
  near_miss: true
  hint: A variable can be a parent twice, once in each slice. Read each parent by its own offset.
  replace: if offset == 0 else before
  with: if dict(node.parents)[name] == 0 else before
- name: scatters_in_network_order
  question: q9
  hint: You seem to index a table in the order of dbn.names. Its axes follow the node's own parents.
  in: scatter
  replace: rows(node, now, {})
  with: node.table[tuple(now[name] for name in dbn.names if (name, 0) in node.parents)]
- name: silent_sensor_is_looked_up
  question: q9
  hint: A silent sensor has no entry in the evidence. What does it tell you then?
  file: joint.py
  replace: "if node.name in evidence:"
  with: "if True:"
- name: zero_reading_has_no_weight
  question: q9
  near_miss: true
  hint: A reading of 0 seems to be skipped. It is a value like any other, and not a silent sensor.
  file: joint.py
  replace: "if node.name in evidence:"
  with: "if evidence.get(node.name):"
- name: weighs_the_old_rows
  question: q9
  hint: Your weights seem to belong to where the particles were. The reading is of where they arrive.
  replace: weigh(dbn, moved,
  with: weigh(dbn, particles,
- name: resamples_the_old_rows
  question: q9
  hint: Your particles seem not to move in a step. Which of them do you resample, the old or the moved ones?
  replace: moved[chosen]
  with: particles[chosen]
