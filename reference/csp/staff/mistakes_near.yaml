# The right algorithm, which misses only a corner.
- name: zero_is_unassigned
  question: q3
  near_miss: true
  hint: 0 is a value like any other, but it is false in an `if`. Ask whether the variable is in the assignment.
  in: forward_check
  replace: if other not in assignment
  with: if not assignment.get(other)

- name: empty_means_all_changed
  question: q4
  near_miss: true
  hint: An empty `changed` means that no arc needs a look.
  in: ac3
  replace: for head in changed
  with: for head in changed or csp.variables

- name: empty_witness_skipped
  question: q5
  near_miss: true
  hint: For k = 1 the assignment to extend is the empty one, which is false in an `if`.
  in: k_consistency_witness
  replace: 'if not consistent(assignment):'
  with: 'if not assignment or not consistent(assignment):'

- name: mrv_zero_is_unassigned
  question: q6
  near_miss: true
  hint: 0 is a value like any other, but it is false in an `if`. Ask whether the variable is in the assignment.
  in: minimum_remaining_values
  replace: if variable not in assignment
  with: if not assignment.get(variable)
- name: mrv_small_infinity
  question: q6
  near_miss: true
  hint: Your starting value for the best so far can be beaten by real data. Start from infinity, or from the first candidate.
  in: minimum_remaining_values
  replace: ': len(domains[variable]))'
  with: ': min(999, len(domains[variable])))'

- name: zero_is_no_parent
  question: q7
  near_miss: true
  hint: 0 can be a variable, and it is false in an `if`. Test with `is None`.
  in: solve_tree
  replace: 'in reversed(links):'
  with: 'in (link for link in reversed(links) if link[1]):'
- name: zero_is_no_parent_in_a_loop
  question: q7
  near_miss: true
  hint: 0 can be a variable, and it is false in an `if`. Test with `is None`.
  in: solve_tree
  edits:
    - replace: |2
                    solution[child] = next(
                        value
                        for value in domains[child]
                        if csp.compatible(parent, solution[parent], child, value)
                    )
      with: |2
                    for value in domains[child]:
                        if csp.compatible(parent, solution[parent], child, value):
                            solution[child] = value
                            break
    - replace: 'in reversed(links):'
      with: 'in (link for link in reversed(links) if link[1]):'

- name: empty_rest_is_failure
  question: q8
  near_miss: true
  hint: An empty dict is a solution, but it is false in an `if`, just as None is. Test with `is None`.
  in: solve_with_cutset
  replace: 'if solution is not None:'
  with: 'if solution:'

- name: walk_capped
  question: q9
  near_miss: true
  hint: You stop after a fixed number of steps. Only `max_steps` or a solution ends the walk.
  in: min_conflicts
  replace: range(max_steps)
  with: range(min(max_steps, 100))

- name: halves_rounded_up
  question: q10
  near_miss: true
  hint: Use Python's `round`, which takes a half to the even number.
  in: random_clauses
  replace: round(ratio * n))
  with: int(ratio * n + 0.5))
- name: ratios_rounded
  question: q10
  near_miss: true
  hint: Do not round the ratios. Close ones are still different groups.
  in: hardest_ratio
  replace: constraints / variables
  with: round(constraints / variables, 2)
