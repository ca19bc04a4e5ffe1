# q1 to q6.
- name: map_forgets_bans
  question: q1
  hint: Your map pays no heed to `banned`. A unary rule is a constraint on one variable, or a smaller domain.
  replace: not_banned(region) for region in banned
  with: not_banned(region) for region in []
- name: queens_one_diagonal
  question: q1
  hint: Queens attack along two diagonals, and you cover one. What if the row goes down as the column goes up?
  replace: abs(a - b)
  with: b - a
- name: queens_late_lambda
  question: q1
  hint: All your constraints seem to use the same two columns. A lambda in a loop sees the loop's last values.
  replace: "[at_peace(*pair) for pair in pairs]"
  with: "[Constraint([i, j], lambda a, b: a != b and abs(a - b) != j - i) for i, j in pairs]"
- name: queens_one_big_constraint
  question: q1
  hint: A constraint on all the queens says nothing until the last is placed. Use one for each pair.
  replace: "[at_peace(*pair) for pair in pairs]"
  with: "[Constraint(list(range(n)), lambda *r: all(abs(r[i] - r[j]) not in (0, j - i) for i, j in combinations(range(n), 2)))]"
- name: timetable_one_exam_a_day
  question: q1
  hint: A student may sit two exams in a day. Only three are too many.
  replace: for slot in slots}) > 1
  with: for slot in slots}) == 3
- name: timetable_no_trios
  question: q1
  hint: Three exams in a day must show as soon as those three have slots. That takes a constraint on each three of a student's exams.
  replace: combinations(exams, 3)
  with: "[]"
- name: timetable_whole_students
  question: q1
  hint: Three exams in a day must show as soon as those three have slots. That takes a constraint on each three of a student's exams.
  replace: "[Constraint(trio, spread_out) for trio in combinations(exams, 3)]"
  with: "[Constraint(exams, lambda *slots: all(spread_out(*trio) for trio in combinations(slots, 3)))]"
- name: timetable_before_or_with
  question: q1
  hint: The same slot is not an earlier one.
  replace: first < then
  with: first <= then

- name: generate_and_test
  question: q2
  hint: You test constraints only when the assignment is complete. Test each value as you assign it.
  replace: if any(constraint.is_broken(extended) for constraint in csp.constraints_on(variable))
  with: if len(extended) == len(csp.variables) and any(c.is_broken(extended) for c in csp.constraints)
- name: tests_only_pairs
  question: q2
  hint: "`compatible` knows only binary constraints. Unary and larger ones count too."
  replace: any(constraint.is_broken(extended) for constraint in csp.constraints_on(variable))
  with: not all(csp.compatible(variable, value, *pair) for pair in assignment.items())
- name: never_unassigns
  question: q2
  hint: Values from a branch that failed are still in your assignment. Take each out again, or work on copies.
  replace: "extended = {**assignment, variable: value}"
  with: "extended = assignment; extended[variable] = value"
- name: keeps_pruned_domains
  question: q2
  hint: What was inferred from one value is still in force when you try the next. Keep the old domains.
  replace: solution = backtrack(extended, narrowed)
  with: solution = backtrack(extended, domains := narrowed)
- name: drops_inference
  question: q2
  hint: You call infer, but go on with the old domains.
  replace: backtrack(extended, narrowed)
  with: backtrack(extended, domains)
- name: first_value_only
  question: q2
  hint: You return the result of the first value that fits, even if it is None. Try the next one.
  replace: "if solution is not None:"
  with: "if True:"
  in: backtracking_search
- name: ignores_order
  question: q2
  hint: Your values come straight from the domain. Ask `order` for them.
  replace: order(csp, variable, assignment, domains)
  with: domains[variable]

- name: prunes_in_place
  question: q3
  hint: The search needs the old domains when it goes back. Build new lists in a new dict, since a copy of a dict still shares its lists.
  replace: narrowed = dict(domains)
  with: narrowed = domains
- name: no_wipe_out
  question: q3
  hint: A variable with no value left is a dead end, and the search learns of it only from None.
  replace: "if not narrowed[other]:"
  with: "if False:"
- name: filters_only_pairs
  question: q3
  hint: A constraint of three variables also rules out values, once two of them are assigned.
  replace: "if len(waiting) == 1:"
  with: "if len(waiting) == 1 and len(constraint.scope) == 2:"
- name: assumes_different
  question: q3
  hint: Not every constraint says "different". Ask the constraint which values it allows.
  replace: "not constraint.is_broken({**assignment, other: value})"
  with: value != assignment[variable]
- name: filters_whole_domains
  question: q3
  hint: Values that were crossed off come back. Narrow what is left, not the problem's own domains.
  replace: for value in narrowed[other]
  with: for value in csp.domains[other]
- name: last_unary_wins
  question: q3
  hint: A variable may be under several unary constraints. Each narrows what the one before has left.
  replace: for value in domains[variable] if constraint.test
  with: for value in csp.domains[variable] if constraint.test

- name: one_pass
  question: q4
  hint: When a domain shrinks, values of its neighbours may lose their support. Which arcs need another look?
  replace: queue.extend((other, tail) for other in csp.neighbours(tail) if other != head)
  with: pass
- name: requeues_outward
  question: q4
  hint: When a domain shrinks, values of its neighbours may lose their support. Which arcs need another look?
  replace: (other, tail) for other
  with: (tail, other) for other
- name: starts_outward
  question: q4
  hint: You start with the arcs that leave a changed variable. It is its neighbours that may have lost support.
  replace: (tail, head) for head in changed
  with: (head, tail) for head in changed
- name: ignores_changed
  question: q4
  hint: You start with every arc. Only those that point to a variable in `changed` can be inconsistent.
  replace: for head in changed
  with: for head in csp.variables
- name: sweeps_all_arcs
  question: q4
  hint: You go over every arc again after a change, which is AC-1. Queue only the arcs into the variable that shrank.
  replace: queue.extend((other, tail) for other in csp.neighbours(tail) if other != head)
  with: queue.extend([(x, y) for y in csp.variables for x in csp.neighbours(y) if (x, y) not in queue])
- name: needs_all_support
  question: q4
  hint: A value stays if some value of the neighbour goes with it. It need not go with all.
  replace: any(csp.compatible(tail,
  with: all(csp.compatible(tail,

- name: extends_inconsistent
  question: q5
  hint: Only consistent assignments have to be extendable. Skip the others.
  replace: "if not consistent(assignment):"
  with: "if False:"
- name: last_comes_last
  question: q5
  hint: Any variable may be the one that is left without a value, not just one later in the list.
  replace: others = [variable for variable in csp.variables if variable not in chosen]
  with: "others = csp.variables[csp.variables.index(chosen[-1]) + 1 :] if chosen else csp.variables"
- name: k_only_neighbours
  question: q5
  hint: A variable can be left with no value by its own constraints. Try every other variable, not only the neighbours.
  replace: "for last in others:"
  with: "for last in [o for o in others if not chosen or set(chosen) & set(csp.neighbours(o))]:"
- name: k_off_by_one
  question: q5
  hint: k counts the variable that is added, so the assignment has one fewer.
  replace: csp.variables, k - 1)
  with: csp.variables, k)
- name: k_only_pairs
  question: q5
  hint: Unary and larger constraints count towards consistency too.
  replace: for constraint in csp.constraints)
  with: for constraint in csp.constraints if len(constraint.scope) == 2)
  in: k_consistency_witness

- name: mrv_whole_domains
  question: q6
  hint: You count the values that a variable began with. Count those that are left in `domains`.
  replace: len(domains[variable])
  with: len(csp.domains[variable])
- name: mrv_among_assigned
  question: q6
  hint: An assigned variable may have the smallest domain, but it is not to be chosen again.
  replace: min(unassigned,
  with: min(csp.variables,
- name: lcv_most_first
  question: q6
  hint: Your order is backwards. The value that rules out the fewest comes first.
  replace: key=ruled_out
  with: key=ruled_out, reverse=True
- name: lcv_whole_domains
  question: q6
  hint: You count values that the neighbours have lost already. Go by `domains`.
  replace: theirs in domains[neighbour]
  with: theirs in csp.domains[neighbour]
- name: lcv_counts_assigned
  question: q6
  hint: A neighbour that has its value cannot lose any. Count only the unassigned ones.
  replace: if neighbour not in assignment
  with: ""
- name: lcv_assumes_different
  question: q6
  hint: Not every constraint says "different". Ask which of a neighbour's values are compatible.
  replace: not csp.compatible(variable, value, neighbour, theirs)
  with: value == theirs
