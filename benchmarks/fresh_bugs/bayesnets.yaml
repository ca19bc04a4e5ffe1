solution:
  elimination.py: |
    from functools import reduce

    from factors import eliminate, join, normalise, restrict


    def elimination_step(factors, variable):
        hit = [f for f in factors if variable in f.variables]
        rest = [f for f in factors if variable not in f.variables]
        return rest + [eliminate(join(hit), variable)]


    def variable_elimination(net, query, evidence, order):
        fs = [restrict(f, evidence) for f in net.tables.values()]
        return normalise(join(reduce(elimination_step, order, fs)))
  enumeration.py: |
    from factors import normalise
    from networks import joint_probability

    from worlds.factor import Factor, assignments


    def enumerate_query(net, query, evidence):
        out = Factor({v: net.domains[v] for v in query})
        for r in assignments({v: d for v, d in net.domains.items() if v not in evidence}):
            out[r] += joint_probability(net, {**evidence, **r})
        return normalise(out)


    def most_likely(net, query, evidence):
        return max(enumerate_query(net, query, evidence).rows(), key=lambda rp: rp[1])[0]
  factors.py: |
    from math import prod

    import numpy as np

    from worlds.factor import Factor, assignments


    def restrict(factor, evidence):
        doms = {v: d for v, d in factor.domains.items() if v not in evidence}
        return Factor(doms, [factor[{**r, **evidence}] for r in assignments(doms)])


    def join(factors):
        doms = {v: d for f in factors for v, d in f.domains.items()}
        return Factor(doms, [prod(f[r] for f in factors) for r in assignments(doms)])


    def eliminate(factor, variable):
        arr = np.reshape([p for _, p in factor.rows()], [len(d) for d in factor.domains.values()])
        doms = {v: d for v, d in factor.domains.items() if v != variable}
        return Factor(doms, arr.sum(axis=factor.variables.index(variable)).ravel())


    def normalise(factor):
        arr = np.array([p for _, p in factor.rows()])
        return Factor(factor.domains, arr / arr.sum())
  gibbs.py: |
    from itertools import cycle, islice
    from math import prod

    import numpy as np

    from sampling import pick


    def markov_blanket(graph, variable):
        return {*graph.neighbours(variable), *(p for c in graph.children[variable] for p in graph.parents[c])} - {variable}


    def given_the_rest(net, variable, state):
        family = [variable, *net.children[variable]]
        w = np.array([prod(net.probability(v, {**state, variable: x}) for v in family) for x in net.domains[variable]])
        return dict(zip(net.domains[variable], w / w.sum()))


    def gibbs_walk(net, evidence, start, steps, rng):
        free = [v for v in net.variables if v not in evidence]
        state, walk = dict(start), []
        for v in islice(cycle(free), steps):
            state[v] = pick(given_the_rest(net, v, state), rng.random())
            walk.append((v, dict(state)))
        return walk
  networks.py: |
    from itertools import combinations
    from math import prod

    from tables import independent

    from worlds.factor import NO, YES, YES_NO, Factor, assignments


    def joint_probability(net, assignment):
        return prod(net.probability(v, assignment) for v in net.variables)


    def size(graph):
        k = {v: len(d) for v, d in graph.domains.items()}
        return sum((k[v] - 1) * prod(k[p] for p in graph.parents[v]) for v in k)


    def choose_parents(joint, order):
        def smallest(v, earlier):
            for n in range(len(earlier) + 1):
                for ps in combinations(earlier, n):
                    rest = [u for u in earlier if u not in ps]
                    if not rest or independent(joint, [v], rest, ps):
                        return list(ps)

        return {v: smallest(v, order[:i]) for i, v in enumerate(order)}


    def deterministic(variable, values, parents, rule):
        return Factor({**parents, variable: values}, [float(rule(r) == x) for r in assignments(parents) for x in values])


    def noisy_or(variable, inhibitions, leak):
        causes = dict.fromkeys(inhibitions, YES_NO)
        off = [(1 - leak) * prod(q for c, q in inhibitions.items() if r[c] == YES) for r in assignments(causes)]
        return Factor({**causes, variable: YES_NO}, [p for no in off for p in (1 - no, no)])
  ordering.py: |
    from math import prod


    def choose_order(graph, query, observed):
        scopes = [{v, *graph.parents[v]} - set(observed) for v in graph.variables]
        hidden = [v for v in graph.variables if v not in query and v not in observed]
        order = []
        while hidden:
            joined = {v: {u for s in scopes if v in s for u in s} for v in hidden}
            best = min(hidden, key=lambda v: prod(len(graph.domains[u]) for u in joined[v]))
            scopes = [s for s in scopes if best not in s] + [joined[best] - {best}]
            hidden.remove(best)
            order.append(best)
        return order
  sampling.py: |
    from collections import Counter
    from itertools import accumulate

    from worlds.factor import Factor, assignments


    def pick(distribution, u):
        live = {v: p for v, p in distribution.items() if p}
        return next((v for v, c in zip(live, accumulate(live.values())) if u < c), list(live)[-1])


    def prior_sample(net, rng):
        s = {}
        for v in net.variables:
            s[v] = pick(net.distribution(v, s), rng.random())
        return s


    def rejection_samples(net, evidence, attempts, rng):
        draws = (prior_sample(net, rng) for _ in range(attempts))
        return [s for s in draws if all(s[v] == x for v, x in evidence.items())]


    def estimate(query, samples):
        if not samples:
            return None
        counts = Counter(tuple(s[v] for v in query) for s in samples)
        return Factor(query, [counts[tuple(r.values())] / len(samples) for r in assignments(query)])
  separation.py: |
    def descendants(graph, v):
        return {d for c in graph.children[v] for d in {c} | descendants(graph, c)}


    def is_active(graph, a, b, c, observed):
        if {a, c} <= set(graph.parents[b]):
            return any(v in observed for v in {b} | descendants(graph, b))
        return b not in observed


    def active_path(graph, start, end, observed):
        stack = [[start]]
        while stack:
            path = stack.pop()
            if path[-1] == end:
                return path
            stack += [
                path + [n]
                for n in graph.neighbours(path[-1])
                if n not in path and (not path[1:] or is_active(graph, *path[-2:], n, observed))
            ]
        return None


    def d_separated(graph, xs, ys, observed):
        return not any(active_path(graph, x, y, observed) for x in xs for y in ys)


    def is_polytree(graph):
        piece = {v: {v} for v in graph.variables}
        for v, p in [(v, p) for v in graph.variables for p in graph.parents[v]]:
            if p in piece[v]:
                return False
            merged = piece[v] | piece[p]
            piece.update(dict.fromkeys(merged, merged))
        return True
  tables.py: |
    import numpy as np

    from worlds.factor import Factor


    def marginal(joint, variables):
        out = Factor({v: joint.domains[v] for v in variables})
        for row, p in joint.rows():
            out[row] += p
        return out


    def conditional(joint, query, evidence):
        out = Factor({v: joint.domains[v] for v in query})
        for row, p in joint.rows():
            if all(row[v] == x for v, x in evidence.items()):
                out[row] += p
        z = out.total()
        return Factor(out.domains, [p / z for _, p in out.rows()]) if z else None


    def bayes_rule(prior, likelihood):
        post = np.array([prior[c] * likelihood[c] for c in prior])
        return dict(zip(prior, post / post.sum()))


    def independent(joint, xs, ys, given):
        xyz, xz, yz, z = (marginal(joint, [*vs, *given]) for vs in ([*xs, *ys], xs, ys, []))
        return all(abs(p / z[r] - (xz[r] / z[r]) * (yz[r] / z[r])) <= 1e-9 for r, p in xyz.rows() if z[r])
  weighting.py: |
    from collections import defaultdict
    from math import prod

    from sampling import pick

    from worlds.factor import Factor, assignments


    def weighted_sample(net, evidence, rng):
        s = dict(evidence)
        for v in net.variables:
            if v not in evidence:
                s[v] = pick(net.distribution(v, s), rng.random())
        return s, prod(net.probability(v, s) for v in evidence)


    def weighted_estimate(query, samples):
        mass = defaultdict(float)
        for s, w in samples:
            mass[tuple(s[v] for v in query)] += w
        total = sum(w for _, w in samples)
        return Factor(query, [mass[tuple(r.values())] / total for r in assignments(query)]) if total else None
bugs:
- name: any_evidence
  question: q1
  about: Keeps rows that match any observed value, not all. Shows with two evidence variables.
  edits:
  - file: tables.py
    in: conditional
    replace: if all(
    with: if not evidence or any(
  same_as:
  - some_of_the_evidence
- name: bayes_zip_by_position
  question: q1
  about: Pairs prior and likelihood by position. Wrong when the dicts list the causes in different orders.
  edits:
  - file: tables.py
    in: bayes_rule
    replace: np.array([prior[c] * likelihood[c] for c in prior])
    with: np.array(list(prior.values())) * list(likelihood.values())
  same_as:
  - bayes_by_position
- name: independence_on_joints
  question: q1
  about: Compares P(x,y,z) with P(x,z)P(y,z), never dividing by P(z). A chain given its middle is called dependent.
  edits:
  - file: tables.py
    in: independent
    replace: p / z[r] - (xz[r] / z[r]) * (yz[r] / z[r])
    with: p - xz[r] * yz[r]
  same_as:
  - joints_for_conditionals
- name: impossible_given_divides
  question: q1
  about: 'Does not skip z with P(z)=0: ZeroDivisionError there.'
  near_miss: true
  edits:
  - file: tables.py
    in: independent
    replace: ' if z[r])'
    with: )
  same_as:
  - divides_by_impossible_given
- name: size_assumes_binary_parents
  question: q2
  about: Counts 2**parents rows. Wrong with a three-valued parent.
  edits:
  - file: networks.py
    in: size
    replace: prod(k[p] for p in graph.parents[v])
    with: 2 ** len(graph.parents[v])
  same_as:
  - all_are_binary
- name: independent_one_at_a_time
  question: q2
  about: Tests the other earlier variables singly, not together. An XOR child gets no parents.
  edits:
  - file: networks.py
    in: choose_parents
    replace: independent(joint, [v], rest, ps)
    with: all(independent(joint, [v], [u], ps) for u in rest)
- name: no_is_truthy
  question: q2
  about: The string "no" is truthy, so every cause counts as present. No causes gives 0.072, not 0.9.
  edits:
  - file: networks.py
    in: noisy_or
    replace: if r[c] == YES
    with: if r[c]
  same_as:
  - absent_causes_count
- name: children_only
  question: q3
  about: Looks at the children of a common effect only. Wrong with an observed grandchild.
  edits:
  - file: separation.py
    in: is_active
    replace: descendants(graph, b)
    with: set(graph.children[b])
  same_as:
  - children_only
- name: follows_arrows_only
  question: q3
  about: Paths go only down the arrows. Chill to Bite given Fever gives None.
  edits:
  - file: separation.py
    in: active_path
    replace: graph.neighbours(path[-1])
    with: graph.children[path[-1]]
  same_as:
  - only_along_arrows
- name: zip_pairs
  question: q3
  about: Tests zip(xs, ys), not all pairs. Wrong when only xs[0] and ys[1] are joined.
  edits:
  - file: separation.py
    in: d_separated
    replace: for x in xs for y in ys
    with: for x, y in zip(xs, ys)
  same_as:
  - one_separated_pair
- name: polytree_counts_edges
  question: q3
  about: Tests edges < variables, right for connected graphs. A diamond plus an isolated variable passes.
  near_miss: true
  edits:
  - file: separation.py
    in: is_polytree
    replace: |2-
          piece = {v: {v} for v in graph.variables}
          for v, p in [(v, p) for v in graph.variables for p in graph.parents[v]]:
              if p in piece[v]:
                  return False
              merged = piece[v] | piece[p]
              piece.update(dict.fromkeys(merged, merged))
          return True
    with: '    return sum(map(len, graph.parents.values())) < len(graph.variables)'
  same_as:
  - counts_arrows_only
- name: join_adds
  question: q4
  about: Adds the rows in place of multiplying. Any two factors.
  edits:
  - file: factors.py
    in: join
    replace: prod(f[r]
    with: sum(f[r]
- name: always_sums_last_axis
  question: q4
  about: Sums out the last axis whatever the variable. Eliminating Chill from the example gives 0.2, 0.8.
  edits:
  - file: factors.py
    in: eliminate
    replace: axis=factor.variables.index(variable)
    with: axis=-1
- name: normalise_in_place
  question: q4
  about: Changes the factor that it is given. Any factor with total other than 1.
  edits:
  - file: factors.py
    in: normalise
    replace: '    return Factor(factor.domains, arr / arr.sum())'
    with: |2-
          factor.table = dict(zip(factor.table, arr / arr.sum()))
          return factor
  same_as:
  - normalises_in_place
- name: empty_value_unobserved
  question: q4
  about: 'Truthiness: evidence with the value "" leaves the variable in the factor.'
  near_miss: true
  edits:
  - file: factors.py
    in: restrict
    replace: if v not in evidence
    with: if not evidence.get(v)
- name: overwrites_sum
  question: q5
  about: '= for +=: keeps only the last hidden assignment. P(Chill|Fever) is 0.75.'
  edits:
  - file: enumeration.py
    in: enumerate_query
    replace: out[r] +=
    with: out[r] =
  same_as:
  - hidden_overwritten
- name: evidence_summed_over
  question: q5
  about: Enumerates the observed variables too, overriding the evidence. P(Chill|Fever) is the prior 0.2.
  edits:
  - file: enumeration.py
    in: enumerate_query
    replace: '{v: d for v, d in net.domains.items() if v not in evidence}'
    with: net.domains
  same_as:
  - evidence_summed_over
- name: argmax_each_variable
  question: q5
  about: Maximises each query variable on its own. Joint [0.4,0,0.3,0.3] gives (no,yes).
  edits:
  - file: enumeration.py
    in: most_likely
    replace: 'max(enumerate_query(net, query, evidence).rows(), key=lambda rp: rp[1])[0]'
    with: '{v: max(enumerate_query(net, [v], evidence).rows(), key=lambda rp: rp[1])[0][v] for v in query}'
  same_as:
  - each_likeliest_alone
- name: sums_before_join
  question: q6
  about: Sums the variable out of each factor and then joins. Eliminating Bite in the example.
  edits:
  - file: elimination.py
    in: elimination_step
    replace: eliminate(join(hit), variable)
    with: join([eliminate(f, variable) for f in hit])
  same_as:
  - sums_before_joining
- name: drops_observed_tables
  question: q6
  about: Leaves out the tables of observed variables. P(Chill|Fever) is the prior.
  edits:
  - file: elimination.py
    in: variable_elimination
    replace: for f in net.tables.values()
    with: for v, f in net.tables.items() if v not in evidence
- name: not_normalised
  question: q6
  about: Returns P(query, evidence). The example gives 0.126, 0.1.
  edits:
  - file: elimination.py
    in: variable_elimination
    replace: normalise(join(reduce(elimination_step, order, fs)))
    with: join(reduce(elimination_step, order, fs))
  same_as:
  - not_scaled_at_the_end
- name: drops_constant_factors
  question: q6
  about: Filters out factors with no variables. Eliminating A from [P(A)] gives [].
  near_miss: true
  edits:
  - file: elimination.py
    in: elimination_step
    replace: return rest + [eliminate(join(hit), variable)]
    with: return [f for f in rest + [eliminate(join(hit), variable)] if f.variables]
- name: new_factor_forgotten
  question: q7
  about: Never adds the factor that a step leaves. Over budget on grids and tangled graphs.
  edits:
  - file: ordering.py
    in: choose_order
    replace: ' + [joined[best] - {best}]'
    with: ''
  same_as:
  - forgets_the_new_factor
- name: counts_variables
  question: q7
  about: Costs a step by its number of variables, not rows. Over budget with uneven domain sizes.
  edits:
  - file: ordering.py
    in: choose_order
    replace: prod(len(graph.domains[u]) for u in joined[v])
    with: len(joined[v])
- name: observed_stay_in_scopes
  question: q7
  about: Observed variables still count in the costs. Over budget when large observed parents hide the cheap steps.
  edits:
  - file: ordering.py
    in: choose_order
    replace: ' - set(observed)'
    with: ''
- name: not_cumulative
  question: q8
  about: Compares u with each probability, not the running sum. 0.5,0.3,0.2 never picks the second.
  edits:
  - file: sampling.py
    in: pick
    replace: accumulate(live.values())
    with: live.values()
  same_as:
  - no_running_total
- name: one_u_per_sample
  question: q8
  about: One uniform draw serves all the variables, correlating independent ones.
  edits:
  - file: sampling.py
    in: prior_sample
    replace: s = {}
    with: s, u = {}, rng.random()
  - file: sampling.py
    in: prior_sample
    replace: s), rng.random())
    with: s), u)
  same_as:
  - one_draw_for_all
- name: divides_by_distinct_rows
  question: q8
  about: Divides by len(counts), the number of distinct rows. Three samples in two rows sum to 1.5.
  edits:
  - file: sampling.py
    in: estimate
    replace: / len(samples)
    with: / len(counts)
- name: fallback_may_be_impossible
  question: q8
  about: Falls back on the last value even at probability 0. Ten 0.1s then a 0, u just under 1.
  near_miss: true
  edits:
  - file: sampling.py
    in: pick
    replace: items() if p}
    with: items()}
- name: sample_aliases_evidence
  question: q9
  about: Fills in the evidence dict itself, so it is changed and the weight covers every variable. Any net with a hidden variable.
  edits:
  - file: weighting.py
    in: weighted_sample
    replace: s = dict(evidence)
    with: s = evidence
  same_as:
  - fills_in_the_evidence
- name: weight_of_all_variables
  question: q9
  about: The weight is the whole joint probability. The example weighs 0.108, not 0.6.
  edits:
  - file: weighting.py
    in: weighted_sample
    replace: for v in evidence)
    with: for v in s)
  same_as:
  - weighs_every_variable
- name: divides_by_count
  question: q9
  about: Divides by the number of samples, not the total weight. Any weights other than 1.
  edits:
  - file: weighting.py
    in: weighted_estimate
    replace: / total
    with: / len(samples)
  same_as:
  - divides_by_the_count
- name: all_zero_weights
  question: q9
  about: 'Checks for no samples rather than no weight: ZeroDivisionError when all the weights are 0.'
  near_miss: true
  edits:
  - file: weighting.py
    in: weighted_estimate
    replace: if total else
    with: if samples else
- name: blanket_has_itself
  question: q10
  about: The variable is left in its blanket as a parent of its children. Chill in the example.
  edits:
  - file: gibbs.py
    in: markov_blanket
    replace: ' - {variable}'
    with: ''
  same_as:
  - in_its_own_blanket
- name: parents_for_children
  question: q10
  about: Multiplies by the parents' tables, not the children's. Chill given Fever stays at 0.2.
  edits:
  - file: gibbs.py
    in: given_the_rest
    replace: net.children[variable]
    with: net.parents[variable]
  same_as:
  - parents_only
- name: same_state_each_step
  question: q10
  about: Every step holds the same dict, so all show the final state. Any walk of several steps.
  edits:
  - file: gibbs.py
    in: gibbs_walk
    replace: (v, dict(state))
    with: (v, state)
  same_as:
  - one_dict_throughout
