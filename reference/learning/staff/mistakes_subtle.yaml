# Mistakes that are right on ordinary inputs, so each needs a case of its own.
- name: repeats_counted_once
  question: q1
  near_miss: true
  hint: A set or a dict drops repeated examples. Each one in the list counts.
  replace: in examples) / len(examples)
  with: in set(examples)) / len(set(examples))
- name: holdout_by_x
  question: q2
  near_miss: true
  hint: Two examples may share an x. Set examples aside by their place in the list.
  replace: examples[held_out:]
  with: '[e for e in examples if e[0] not in dict(examples[:held_out])]'
- name: losses_rounded
  question: q3
  near_miss: true
  hint: You seem to take close losses for a tie. Compare them without rounding.
  replace: losses.index(min(losses))
  with: 'min(range(len(losses)), key=lambda i: round(losses[i], 3))'
- name: descent_stops_early
  question: q4
  near_miss: true
  hint: You seem to stop once the gradient is small. Take every step that you are asked for.
  replace: '        weights = weights - rate'
  with: "        if np.abs(gradient).max() < 1e-3:\n            break\n        weights = weights - rate"
- name: small_directions_dropped
  question: q4
  near_miss: true
  hint: A small column is not a redundant one. Add nothing to the diagonal, and leave the cut-off of lstsq alone.
  replace: rcond=None
  with: rcond=1e-6
- name: annealing_stops_at_rest
  question: q6
  hint: Make a sweep for every temperature, in the order given and with fresh random numbers, even if the last changed nothing.
  edits:
    - replace: 'in temperatures:'
      with: "in temperatures:\n        before = state.copy()"
    - replace: "else -1\n    return state"
      with: "else -1\n        if (state == before).all():\n            break\n    return state"
- name: temperature_has_a_floor
  question: q6
  near_miss: true
  hint: Raising a low temperature changes the answer. Guard against overflow in some other way.
  replace: (field / temperature))
  with: (field / max(temperature, 0.01)))
- name: faint_fields_ignored
  question: q6
  near_miss: true
  hint: Weights need not be whole numbers. A unit opposes any field of the other sign, however faint.
  replace: state) < 0)
  with: state) <= -1)
- name: judges_by_the_determinant
  question: q8
  hint: The determinant is the product of the eigenvalues, so two negative ones hide each other. Look at the lowest.
  replace: values[lowest] < -1e-6
  with: np.linalg.det(gram) < -1e-9
- name: zero_offset_replaced
  question: q8
  near_miss: true
  hint: An offset of 0 is an offset like any other. Do not swap it for a default.
  replace: (x @ z + offset)
  with: (x @ z + (offset or 1))
- name: gives_up_after_100_steps
  question: q7
  near_miss: true
  hint: Your solver seems to give up after a fixed number of steps. Go on until no pair of alphas can be improved.
  edits:
    - replace: 'while True:'
      with: 'for taken in range(101):'
    - replace: gap < 1e-6
      with: gap < 1e-6 or taken == 100
- name: one_added_for_a_ceiling
  question: q1
  near_miss: true
  hint: Rounding down and adding 1 is one too many when the bound is met exactly.
  replace: math.ceil
  with: 1 + int
- name: numpy_logarithm
  question: q1
  near_miss: true
  hint: The number of hypotheses may not fit a float. Take math.log of it before any other arithmetic.
  replace: math.log(hypotheses)
  with: __import__("numpy").log(hypotheses)
- name: close_taken_for_equal
  question: q1
  near_miss: true
  hint: The 0/1 loss asks whether the two are equal. Take no difference, and allow no tolerance.
  replace: y == guess else
  with: abs(y - guess) < 1e-9 else
- name: zero_loss_taken_for_none
  question: q3
  near_miss: true
  hint: A best loss of 0 seems to be taken for "none yet".
  replace: best = learners[losses.index(min(losses))]
  with: "least = None\n    for learner, value in zip(learners, losses):\n        if not least or value < least:\n            best, least = learner, value"
- name: finite_infinity
  question: q3
  near_miss: true
  hint: Your search for the least loss starts from a number that a real loss can exceed.
  replace: best = learners[losses.index(min(losses))]
  with: "best, least = None, 1e9\n    for learner, value in zip(learners, losses):\n        if value < least:\n            best, least = learner, value"
- name: sizes_sorted
  question: q3
  near_miss: true
  hint: Give a pair for each of sizes as it is listed, without sorting them or dropping repeats.
  replace: 'in sizes:'
  with: 'in sorted(set(sizes)):'
- name: solves_a_singular_system
  question: q4
  near_miss: true
  hint: When one column follows from the others, the normal equations have many solutions and no inverse.
  replace: np.linalg.lstsq(left, right, rcond=None)[0]
  with: np.linalg.solve(left, right)
- name: descent_capped
  question: q4
  near_miss: true
  hint: Take every step that you are asked for, however many.
  replace: range(steps)
  with: range(min(steps, 1000))
- name: no_rows_no_network
  question: q5
  near_miss: true
  hint: A function that is never true still needs a network, with one weight for each unit below.
  replace: '[gate("or", len(detectors))]'
  with: '[gate("or", len(detectors) or n)]'
- name: zero_field_flips_for_ever
  question: q6
  near_miss: true
  hint: A unit whose field is 0 flips back and forth in your loop. It opposes nothing, so it may stay.
  edits:
    - replace: state) < 0)
      with: state) <= 0)
    - replace: flips.append(unit)
      with: "flips.append(unit)\n        if len(flips) > 100:\n            return flips * 100"
- name: at_most_n_flips
  question: q6
  near_miss: true
  hint: A unit may have to flip more than once. Go on until none opposes its field.
  replace: return flips
  with: 'return flips[: len(state)]'
- name: sweeps_capped
  question: q6
  near_miss: true
  hint: Make a sweep for every temperature, in the order given and with fresh random numbers, even if the last changed nothing.
  replace: 'in temperatures:'
  with: 'in temperatures[:100]:'
- name: mean_of_no_free_alphas
  question: q7
  near_miss: true
  hint: Every alpha may be 0 or c. Each example then only bounds the intercept from one side.
  replace: float(least + most) / 2
  with: on_margin[~may_be_outside & ~may_be_inside].mean()
- name: intercept_defaults_to_zero
  question: q7
  near_miss: true
  hint: Every alpha may be 0 or c. Each example then only bounds the intercept from one side.
  replace: float(least + most) / 2
  with: '[*on_margin[~may_be_outside & ~may_be_inside], 0][0]'
- name: gives_up_after_1000_steps
  question: q7
  near_miss: true
  hint: Your solver seems to give up after a fixed number of steps. Go on until no pair of alphas can be improved.
  edits:
    - replace: 'while True:'
      with: 'for taken in range(1001):'
    - replace: gap < 1e-6
      with: gap < 1e-6 or taken == 1000
- name: stops_at_no_curvature
  question: q7
  near_miss: true
  hint: Where two examples coincide, q is 0. The objective still rises there, as far as the range allows.
  replace: '        step = min('
  with: "        if curvature < 1e-12:\n            return betas * labels\n        step = min("
- name: no_room_for_rounding
  question: q8
  near_miss: true
  hint: An eigenvalue of 0 is no fault, even where rounding turns it into -1e-16.
  replace: < -1e-6
  with: < 0
