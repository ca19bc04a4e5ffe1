- name: overwrites_rows
  question: q1
  hint: Many rows of the joint belong to one row of a marginal. Does each add to it, or replace it?
  replace: result[row] += probability
  with: result[row] = probability

- name: selects_only
  question: q1
  hint: You select the right rows, but what is left is P(query, evidence). What should it be divided by?
  replace: probability / total for _,
  with: probability for _,

- name: some_of_the_evidence
  question: q1
  hint: A row seems to count as soon as it agrees with one finding. It must agree with all of them.
  replace: if all(row[variable] == value
  with: if not evidence or any(row[variable] == value

- name: tiny_is_zero
  question: q1
  near_miss: true
  hint: Evidence that is very rare is still possible. Only a total of exactly 0 rules it out.
  in: conditional
  replace: total == 0
  with: total < 1e-9

- name: forgets_the_prior
  question: q1
  hint: Your posterior follows the likelihood alone. How common is each cause to begin with?
  replace: prior[cause] * likelihood[cause]
  with: likelihood[cause]

- name: exactly_equal
  question: q1
  hint: Products of floats that should be equal differ in their last digits. Compare within a tolerance.
  replace: abs(xyz[row] * z[row] - xz[row] * yz[row]) < 1e-9
  with: xyz[row] * z[row] == xz[row] * yz[row]

- name: ignores_given
  question: q1
  hint: You seem to test plain independence, whatever is given. Test it within each value of the given variables.
  replace: xyz = marginal(joint, [*xs, *ys, *given])
  with: xyz, given = marginal(joint, [*xs, *ys]), []

- name: one_row_is_enough
  question: q1
  hint: Independence must hold in every row, not just in one.
  replace: return all(abs(
  with: return any(abs(

- name: pair_by_pair
  question: q1
  hint: Groups can be dependent although each pair is independent. Treat xs as one variable, and ys as another.
  replace: xyz = marginal(joint, [*xs, *ys, *given])
  with: |-
    if len(xs) + len(ys) > 2:
            return all(independent(joint, [x], [y], given) for x in xs for y in ys)
        xyz = marginal(joint, [*xs, *ys, *given])
- name: pads_the_effect
  question: q1
  near_miss: true
  hint: Do you add a small number to the total before dividing? The true total can be smaller still.
  replace: probability / effect
  with: probability / (effect + 1e-12)

- name: counts_every_entry
  question: q2
  hint: You count every entry of each table. The last of each row follows from the others.
  replace: (len(graph.domains[variable]) - 1)
  with: len(graph.domains[variable])

- name: all_are_binary
  question: q2
  hint: Your count is right only where variables have two values. Look at the domains of the parents.
  replace: prod(len(graph.domains[parent]) for parent in graph.parents[variable])
  with: 2 ** len(graph.parents[variable])

- name: keeps_every_parent
  question: q2
  hint: Taking every earlier variable always fits the joint, but saves nothing. Which of them can be spared?
  replace: kept = fewer
  with: pass

- name: parents_by_correlation
  question: q2
  hint: Whether a candidate can be spared depends on which other parents are kept. What do you condition on?
  replace: "[candidate], fewer)"
  with: "[candidate], [])"

- name: drops_both_twins
  question: q2
  hint: Two candidates can each be spared, and yet not both. Condition on the parents that you still have.
  replace: "[candidate], fewer)"
  with: "[candidate], [other for other in earlier if other != candidate])"

- name: inhibitions_give_yes
  question: q2
  hint: An inhibition is the chance that a cause fails. Their product is the probability of which value?
  edits:
    - {replace: "variable: NO}] = all_fail", with: "variable: NO}] = 1 - all_fail"}
    - {replace: "variable: YES}] = 1 - all_fail", with: "variable: YES}] = all_fail"}

- name: leak_only_alone
  question: q2
  hint: The leak is one more cause, and is always present, even when others are.
  replace: (1 - leak) * prod(
  with: (1 if YES in given.values() else 1 - leak) * prod(

- name: only_values_that_occur
  question: q2
  hint: A deterministic table has a row for each of `values`, even one that the rule never gives.
  replace: "Factor({**parents, variable: values})"
  with: "Factor({**parents, variable: sorted({rule(row) for row in assignments(parents)})})"

- name: ignores_descendants
  question: q3
  hint: A common effect is active if it is observed, but also in another case. What about the variables below it?
  replace: reachable(b, graph.children))
  with: "[b])"

- name: children_only
  question: q3
  hint: You look at a common effect and its children. Its descendants go further down than that.
  replace: reachable(b, graph.children))
  with: "[b, *graph.children[b]])"

- name: observing_always_blocks
  question: q3
  hint: You treat a common effect like a chain. Does observing the effect separate its causes, or link them?
  replace: "if a in graph.parents[b] and c in graph.parents[b]:"
  with: "if False:"

- name: only_along_arrows
  question: q3
  hint: A path may run against the arrows, too. Go on to parents as well as to children.
  replace: for c in graph.neighbours(b)
  with: for c in graph.children[b]

- name: visits_once
  question: q3
  hint: Where a path can go from a variable depends on how it arrived. Having been there once does not settle it.
  edits:
    - {replace: "tried = set()", with: "tried = {start, *graph.neighbours(start)}"}
    - {replace: "(b, c) not in tried", with: "c not in tried"}
    - {replace: "tried.add((b, c))", with: "tried.add(c)"}

- name: walks_in_circles
  question: q3
  hint: Your search can come back to a variable by another arrow, and then returns the whole detour.
  replace: paths.popleft()
  with: paths.pop()

- name: one_active_triple
  question: q3
  hint: A path is active only if all its triples are. One inactive triple blocks it.
  replace: (b, c) not in tried and is_active(graph, a, b, c, observed)
  with: c not in path and (len(path) > 2 or is_active(graph, a, b, c, observed))

- name: one_separated_pair
  question: q3
  hint: Two groups are separated only if no variable of one has an active path to any of the other.
  replace: return all(active_path(
  with: return any(active_path(

- name: one_parent_each
  question: q3
  hint: That is the test for a tree. In a polytree a variable may have many parents, so long as they close no loop.
  replace: arrows == len(graph.variables) - len(pieces)
  with: all(len(parents) <= 1 for parents in graph.parents.values())

- name: counts_arrows_only
  question: q3
  hint: Counting arrows settles it only for a graph in one piece.
  replace: arrows == len(graph.variables) - len(pieces)
  with: arrows < len(graph.variables)
- name: one_line_of_descent
  question: q3
  hint: You seem to miss some descendants. Follow every child, all the way down.
  replace: reachable(b, graph.children)
  with: "reachable(b, {x: below[:1] for x, below in graph.children.items()})"

- name: keeps_observed_variables
  question: q4
  hint: A restricted factor no longer has the observed variables at all. That is what keeps later joins small.
  replace: "x: values for x, values in factor.domains.items() if x not in evidence"
  with: "x: [evidence[x]] if x in evidence else values for x, values in factor.domains.items()"

- name: joins_two_only
  question: q4
  hint: There may be any number of factors to join, not just two.
  replace: prod(factor[row] for factor in factors)
  with: prod(factor[row] for factor in factors[:2])

- name: joins_by_position
  question: q4
  hint: Factors may list the same variables in different orders. Match rows by variable, not by position.
  replace: prod(factor[row] for factor in factors)
  with: prod(f.table[tuple(row.values())] if tuple(row.values()) in f.table else f[row] for f in factors)

- name: normalises_when_summing
  question: q4
  hint: Summing out does not rescale. A factor's numbers need not add up to 1.
  replace: return summed
  with: return normalise(summed)

- name: keeps_the_largest
  question: q4
  hint: The rows that differ only in the eliminated variable must be added up. You seem to keep one of them.
  replace: summed[row] += number
  with: summed[row] = max(summed[row], number)

- name: normalises_in_place
  question: q4
  hint: A network's tables are used again by every query. Return a new factor, and leave the given one as it was.
  replace: return Factor(factor.domains, [factor[row] / total for row in assignments(factor.domains)])
  with: |-
    for row, number in list(factor.rows()):
            factor[row] = number / total
        return factor
- name: merges_twin_factors
  question: q4
  hint: Factors over the same variables seem to count only once. Multiply all of them.
  replace: factor[row] for factor in factors
  with: "factor[row] for factor in {f.variables: f for f in factors}.values()"
