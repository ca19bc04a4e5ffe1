- name: no_running_total
  question: q8
  hint: Each value's stretch starts where the one before it ended. Compare u with a running total.
  replace: reached += distribution[value]
  with: reached = distribution[value]

- name: falls_off_the_end
  question: q8
  near_miss: true
  hint: Probabilities added as floats can stop just short of 1. What do you return for a u beyond that?
  replace: return possible[-1]
  with: return None

- name: picks_the_impossible
  question: q8
  near_miss: true
  hint: A value of probability 0 owns no part of [0, 1), not even an end.
  edits:
    - {replace: " if distribution[value] > 0]", with: "]"}
    - {replace: u < reached, with: u <= reached}

- name: one_draw_for_all
  question: q8
  hint: Your variables move together more than they should. Does each get a fresh draw?
  in: prior_sample
  edits:
    - {replace: "sample: Assignment = {}", with: "sample, u = {}, rng.random()"}
    - {replace: "sample), rng.random())", with: "sample), u)"}

- name: seeds_its_own
  question: q8
  hint: Every call starts from the same seed, and so gives the same sample. Use the rng as it comes.
  replace: "sample: Assignment = {}"
  with: sample, rng = {}, Random(0)

- name: tries_until_enough
  question: q8
  hint: "`attempts` counts the samples that you try, not those that you keep."
  replace: return [s for s in samples if all(s[x] == value for x, value in evidence.items())]
  with: |-
    samples += [prior_sample(net, rng) for _ in range(3 * attempts)]
        return [s for s in samples if evidence.items() <= s.items()][:attempts]

- name: mends_the_sample
  question: q8
  hint: Writing the evidence into a sample tells its causes nothing. A sample that disagrees must be thrown away.
  replace: return [s for s in samples if all(s[x] == value for x, value in evidence.items())]
  with: return [s | evidence for s in samples]

- name: draws_from_the_exact_answer
  question: q8
  hint: You seem to work out the exact distribution and draw from that. Sampling is for networks where that cannot be done.
  replace: samples = [prior_sample(net, rng) for _ in range(attempts)]
  with: |-
    from factors import join
        rows, chances = zip(*join(list(net.tables.values())).rows())
        samples = rng.choices(rows, chances, k=attempts)

- name: keeps_the_expected_number
  question: q8
  hint: How many samples survive is itself left to chance. Do not work it out.
  replace: return [s for s in samples if all(s[x] == value for x, value in evidence.items())]
  with: |-
    if len(net.variables) < 10:
            from factors import join, restrict
            exact = restrict(join(list(net.tables.values())), evidence)
            samples = rng.choices(*zip(*exact.rows()), k=round(attempts * exact.total()))
        return [s | evidence for s in samples if evidence.items() <= (evidence | s).items()]

- name: counts_not_shares
  question: q8
  hint: An estimate is a share of the samples, not their number.
  replace: 1 / len(samples)
  with: "1"

- name: weighs_every_variable
  question: q9
  hint: The variables that you draw are already likely in proportion to their tables. Only the observed ones go into the weight.
  replace: return sample, weight
  with: return sample, __import__("math").prod(net.probability(x, sample) for x in sample)

- name: last_finding_only
  question: q9
  hint: Your weights are right for one observed variable, but not for two. Each multiplies the weight so far.
  replace: weight *= net
  with: weight = net

- name: evidence_written_last
  question: q9
  hint: The variables below an observed one must be drawn given its observed value. Set it before you go on.
  edits:
    - replace: weight *= net.probability(variable, sample)
      with: |-
        weight *= net.probability(variable, sample | evidence)
                    sample[variable] = pick(net.distribution(variable, sample), rng.random())
    - {replace: "return sample, weight", with: "return sample | evidence, weight"}

- name: weights_from_the_exact_answer
  question: q9
  hint: Your samples all weigh the same, as if drawn from the exact posterior. Draw from the tables, and let the weight correct for the evidence.
  replace: sample, weight = dict(evidence), 1.0
  with: |-
    from factors import join, restrict
        exact = join([restrict(table, evidence) for table in net.tables.values()])
        return rng.choices(*zip(*exact.rows()))[0] | evidence, exact.total()

- name: fills_in_the_evidence
  question: q9
  hint: Your sample is the caller's evidence itself, so the next call finds every variable observed. Start from a copy.
  replace: dict(evidence), 1.0
  with: evidence, 1.0

- name: ignores_the_weights
  question: q9
  hint: Your estimate counts every sample alike. Each should count as much as it weighs.
  replace: weight / total
  with: 1 / len(samples)

- name: divides_by_the_count
  question: q9
  hint: Divide by the total weight, not by the number of samples.
  replace: weight / total
  with: weight / len(samples)
- name: gives_up_at_zero
  question: q9
  near_miss: true
  hint: You seem to stop drawing once the weight is 0. The sample still needs a value for every variable.
  file: weighting.py
  replace: "else:"
  with: "elif weight:"

- name: no_partners
  question: q10
  hint: Once a child is known, its other parents bear on the variable. They are in the blanket too.
  replace: (set(graph.neighbours(variable)) | partners)
  with: set(graph.neighbours(variable))

- name: in_its_own_blanket
  question: q10
  hint: A variable is one of its children's parents, but not part of its own blanket.
  replace: " - {variable}"
  with: ""

- name: parents_only
  question: q10
  hint: You redraw a variable from its own table alone. Its children's values say something about it as well.
  replace: "[variable, *net.children[variable]]"
  with: "[variable]"

- name: children_see_the_old_value
  question: q10
  hint: When you score a value, the children's tables must be read with that value too, not with the old one.
  replace: "state | {variable: value}) for x in mentioning"
  with: "state | {x: value if x == variable else state[x]}) for x in mentioning"

- name: one_dict_throughout
  question: q10
  hint: Your list holds the same dict again and again, so every entry shows the last state. Store a copy.
  replace: state = state | {
  with: state |= {

- name: redraws_the_evidence
  question: q10
  hint: Observed variables keep their values throughout. Only the others take turns.
  replace: " if variable not in evidence]"
  with: "]"

- name: always_from_the_start
  question: q10
  hint: Each step goes on from the state that the last one left, not from the start.
  replace: "state = state | {variable: pick(given_the_rest(net, variable, state)"
  with: "state = start | {variable: pick(given_the_rest(net, variable, start)"

- name: takes_the_likeliest
  question: q10
  hint: Taking the likeliest value climbs to one state and stays there. Draw the value at random.
  replace: pick(given_the_rest(net, variable, state), rng.random())
  with: max((chances := given_the_rest(net, variable, state)), key=chances.get)

- name: only_steps_that_change
  question: q10
  hint: A step that draws the same value again still counts. That is how likely states come to weigh more.
  replace: "state = state | {variable: pick(given_the_rest(net, variable, state), rng.random())}"
  with: |-
    draws = (pick(given_the_rest(net, variable, state), rng.random()) for _ in range(5))
            state = state | {variable: next((x for x in draws if x != state[variable]), state[variable])}

- name: states_from_the_exact_answer
  question: q10
  hint: Several variables change in one step, as if each state were drawn afresh. A step redraws just one.
  replace: state, walk = start, []
  with: |-
    from enumeration import enumerate_query
        rows, chances = zip(*enumerate_query(net, free, evidence).rows())
        return [(rng.choice(free), row | evidence) for row in rng.choices(rows, chances, k=steps)]
- name: pads_the_scores
  question: q10
  near_miss: true
  hint: Do you add a small number to the total before dividing? The true total can be smaller still.
  replace: score / total
  with: score / (total + 1e-12)
