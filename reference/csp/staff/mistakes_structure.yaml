# q7 to q11.
- name: parts_of_neighbours
  question: q7
  hint: A part also holds the neighbours of neighbours, however far that leads.
  replace: parts.append(list(parents_from(csp, variable)))
  with: parts.append([v for v in [variable, *csp.neighbours(variable)] if v not in placed])
- name: parts_drop_loners
  question: q7
  hint: A variable with no neighbour is a part by itself.
  replace: "if variable not in placed:"
  with: "if variable not in placed and csp.neighbours(variable):"
- name: tree_by_backtracking
  question: q7
  hint: Search can take exponential time even on a tree. Revise from the leaves up, and you never have to go back.
  replace: "    domains = dict(csp.domains)\n"
  with: |2
        import backtracking, filtering, ordering
        return backtracking.backtracking_search(csp, ordering.minimum_remaining_values, infer=filtering.forward_check)
  in: solve_tree
- name: tree_revises_downwards
  question: q7
  hint: A parent must be revised after its child has heard from all below. Start at the leaves.
  replace: reversed(links)
  with: links
- name: tree_takes_any_value
  question: q7
  hint: After the first pass some value of the child fits its parent's, but not every one.
  replace: if csp.compatible(parent, solution[parent], child, value)
  with: ""
- name: tree_only_one
  question: q7
  hint: The graph may be several trees. Solve each.
  replace: "_ in independent_parts(csp):"
  with: "_ in independent_parts(csp)[:1]:"

- name: cutset_by_degree
  question: q8
  hint: Your cutset cuts every cycle, but with variables to spare. Try putting each one back.
  replace: is_forest([*forest, variable])
  with: sum(other in forest for other in csp.neighbours(variable)) < 2 and len(csp.neighbours(variable)) < 3
- name: cutset_assumes_connected
  question: q8
  hint: Fewer edges than variables does not rule out a cycle when the graph is in several pieces.
  replace: edges == len(variables) - len(independent_parts(graph))
  with: edges < len(variables)
- name: cutset_unchecked
  question: q8
  hint: The constraints between two variables of the cutset are in no tree. Test them yourself.
  replace: any(constraint.is_broken(fixed) for constraint in csp.constraints)
  with: "False"
- name: cutset_not_conditioned
  question: q8
  hint: The tree knows nothing of the cutset's values, unless you cross off what they rule out.
  replace: if all(csp.compatible(variable, value, cut, fixed[cut]) for cut in cutset)
  with: ""
- name: cutset_first_try_only
  question: q8
  hint: If one assignment of the cutset leaves a tree with no solution, another may not.
  replace: solution = solve_tree(csp.part(domains))
  with: "if (solution := solve_tree(csp.part(domains))) is None: return None"
- name: cutset_then_backtracking
  question: q8
  hint: What is left once the cutset has values is a tree, and needs no search.
  replace: solution = solve_tree(csp.part(domains))
  with: import backtracking; solution = backtracking.backtracking_search(csp.part(domains))

- name: any_variable
  question: q9
  hint: Choose only among the variables that are in a broken constraint.
  replace: " if variable in conflicted]"
  with: "]"
- name: variable_per_conflict
  question: q9
  hint: A variable that is in several broken constraints is in your list several times.
  replace: "[variable for variable in csp.variables if variable in conflicted]"
  with: "[variable for constraint in broken for variable in constraint.scope]"
- name: first_best_value
  question: q9
  hint: Always taking the first of the best values can go round in circles for ever. Break ties at random.
  replace: rng.choice([value for value in penalties if penalties[value] == least])
  with: min(penalties, key=penalties.get)
- name: ignores_weights
  question: q9
  hint: You count the broken constraints. Add up their weights.
  replace: sum(constraint.weight for
  with: sum(1 for
- name: must_move
  question: q9
  hint: The value that a variable has now may still be its best.
  replace: for value in csp.domains[variable]
  with: for value in csp.domains[variable] if value != assignment[variable]
  in: min_conflicts_step
- name: best_is_an_alias
  question: q9
  hint: You return the last assignment, not the best. Do you keep a copy of the best, or the dict that goes on changing?
  edits:
    - {replace: best = current = start, with: best = current = dict(start)}
    - {replace: "current = {**current, variable: value}", with: "current[variable] = value"}

- name: clauses_rounded_down
  question: q10
  hint: "`int` rounds down. Use the nearest whole number."
  replace: range(round(ratio * n))
  with: range(int(ratio * n))
- name: clauses_late_lambda
  question: q10
  hint: All your clauses forbid the same values. A lambda in a loop sees the loop's last values.
  replace: "[clause() for _ in range(round(ratio * n))]"
  with: "[Constraint(rng.sample(range(n), 3), lambda *v: v != f) for f in [tuple(rng.random() < 0.5 for _ in 'xyz') for _ in range(round(ratio * n))]]"
- name: clauses_allow_one
  question: q10
  hint: A clause forbids one combination, and allows the other seven.
  replace: values != forbidden
  with: values == forbidden
- name: clauses_avoid_repeats_at_first
  question: q10
  hint: Draw each clause with no regard to the earlier ones. The same variables, and even the same clause, may come again.
  edits:
    - {file: hardness.py, replace: "    def clause()", with: "    seen = set()\n\n    def clause()"}
    - replace: "return Constraint(rng.sample(range(n), 3),"
      with: |-
        scope = tuple(sorted(rng.sample(range(n), 3)))
                if (scope, forbidden) in seen and len(seen) < 2 * n:
                    return clause()
                seen.add((scope, forbidden))
                return Constraint(scope,
- name: scopes_dealt_from_a_deck
  question: q10
  hint: Draw each clause with no regard to the earlier ones. The same variables, and even the same clause, may come again.
  file: hardness.py
  edits:
    - {replace: from random import, with: "from itertools import combinations, cycle\nfrom random import"}
    - replace: "    def clause()"
      with: "    trios = list(combinations(range(n), 3))\n    deck = cycle(rng.sample(trios, len(trios)))\n\n    def clause()"
    - {replace: "rng.sample(range(n), 3)", with: next(deck)}
- name: same_problem_every_call
  question: q10
  hint: Every call gives the same problem. Draw from the generator that you are handed, and do not seed it.
  replace: "    domains = {variable: [False, True]"
  with: "    rng.seed(0)\n    domains = {variable: [False, True]"
- name: hardest_by_mean
  question: q10
  hint: One unlucky run can swamp a mean or a maximum. Use the median.
  replace: median(efforts[ratio])
  with: sum(efforts[ratio]) / len(efforts[ratio])
- name: ratio_upside_down
  question: q10
  hint: The ratio is constraints to a variable, not variables to a constraint.
  replace: constraints / variables
  with: variables / constraints

- name: solver_in_one_piece
  question: q11
  hint: When one part has no solution, your search tries it again for each solution of the others. Split the problem.
  replace: "in independent_parts(csp):"
  with: "in [csp.variables]:"
  in: solve
- name: solver_without_mrv
  question: q11
  hint: Your search guesses while another variable has only one value left. Does it use node consistency, inference and MRV?
  replace: part, minimum_remaining_values,
  with: "part, lambda csp, assignment, _: min(sorted(set(csp.variables) - set(assignment)), key=lambda v: len(csp.domains[v])),"
- name: solver_skips_unary
  question: q11
  hint: Your search guesses while another variable has only one value left. Does it use node consistency, inference and MRV?
  replace: domains = node_consistent(csp)
  with: domains = csp.domains
- name: solver_keeps_last_part
  question: q11
  hint: A solution has the values of every part.
  replace: solution.update(found)
  with: solution = found

- name: variable_zero_never_pruned
  question: q3
  near_miss: true
  hint: A variable may be called 0. Does your code take that for "no variable"?
  in: forward_check
  replace: "if len(waiting) == 1:"
  with: "if len(waiting) == 1 and waiting[0]:"

- name: variable_zero_never_chosen
  question: q6
  near_miss: true
  hint: A variable may be called 0. Does your code take that for "none chosen yet"?
  in: minimum_remaining_values
  replace: "return min(unassigned,"
  with: "return min([x for x in unassigned if x] or unassigned,"
