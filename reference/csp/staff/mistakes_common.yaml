# Slips that come of Python's ways or of a hasty reading, and other algorithms.
- name: map_late_lambda
  question: q1
  hint: Your constraints all seem to use the same data. A lambda in a loop sees the loop's last values.
  in: map_colouring
  replace: not_banned(region) for region in banned
  with: 'Constraint([r], lambda c: c not in banned[r]) for r in banned'
- name: map_bans_for_all
  question: q1
  hint: Only some regions have an entry in `banned`.
  in: map_colouring
  replace: for region in banned]
  with: for region in regions]
- name: queens_share_rows
  question: q1
  hint: Two queens in one row attack each other too.
  in: queens
  replace: 'a != b and '
  with: ''
- name: timetable_late_lambda
  question: q1
  hint: Your constraints all seem to use the same data. A lambda in a loop sees the loop's last values.
  in: timetable
  replace: is_open(exam) for exam in
  with: 'Constraint([e], lambda s: s not in term.closed[e]) for e in'
- name: timetable_neighbours_only
  question: q1
  hint: Any two of a student's exams can clash, not just two that stand side by side in the list.
  in: timetable
  replace: combinations(exams, 2)
  with: zip(exams, exams[1:])
- name: timetable_earlier_day
  question: q1
  hint: An earlier slot may be on the same day.
  in: timetable
  replace: first < then
  with: term.day(first) < term.day(then)

- name: tests_before_assigning
  question: q2
  hint: You test the assignment before the new value is in it, so nothing is ever broken.
  in: backtracking_search
  replace: is_broken(extended)
  with: is_broken(assignment)
- name: infers_before_assigning
  question: q2
  hint: '`infer` needs the new value to be in the assignment already.'
  in: backtracking_search
  replace: infer(csp, variable, extended,
  with: infer(csp, variable, assignment,
- name: dead_end_ends_the_loop
  question: q2
  hint: None from `infer` rules out this value alone. Go on to the next.
  in: backtracking_search
  replace: |-
    if narrowed is None:
                    continue
  with: |-
    if narrowed is None:
                    return None
- name: infers_from_whole_domains
  question: q2
  hint: You hand `infer` the problem's own domains, so what was inferred earlier is lost.
  in: backtracking_search
  replace: extended, domains)
  with: extended, csp.domains)
- name: dead_end_stays_assigned
  question: q2
  hint: Values from a branch that failed are still in your assignment. Take each out again, or work on copies.
  in: backtracking_search
  edits:
    - replace: 'extended = {**assignment, variable: value}'
      with: extended = assignment; extended[variable] = value
    - replace: |2
                        return solution
      with: |2
                        return solution
                    del assignment[variable]

- name: removes_while_looping
  question: q3
  hint: You take values out of a list while you loop over it, and the loop then skips the next one. Build a new list.
  in: forward_check
  replace: |2
                narrowed[other] = [
                    value
                    for value in narrowed[other]
                    if not constraint.is_broken({**assignment, other: value})
                ]
  with: |2
                narrowed[other] = list(narrowed[other])
                for value in narrowed[other]:
                    if constraint.is_broken({**assignment, other: value}):
                        narrowed[other].remove(value)
- name: shares_the_lists
  question: q3
  hint: The search needs the old domains when it goes back. Build new lists in a new dict, since a copy of a dict still shares its lists.
  in: forward_check
  replace: |2
                narrowed[other] = [
                    value
                    for value in narrowed[other]
                    if not constraint.is_broken({**assignment, other: value})
                ]
  with: |2
                for value in list(narrowed[other]):
                    if constraint.is_broken({**assignment, other: value}):
                        narrowed[other].remove(value)
- name: last_constraint_wins
  question: q3
  hint: Two constraints may narrow the same variable. The second must start from what the first has left.
  in: forward_check
  replace: for value in narrowed[other]
  with: for value in domains[other]
- name: filters_by_every_constraint
  question: q3
  hint: Only the constraints on the variable that was just assigned are to be looked at.
  in: forward_check
  replace: csp.constraints_on(variable)
  with: csp.constraints
- name: unary_removes_while_looping
  question: q3
  hint: You take values out of a list while you loop over it, and the loop then skips the next one. Build a new list.
  in: node_consistent
  replace: domains[variable] = [value for value in domains[variable] if constraint.test(value)]
  with: left = domains[variable] = list(domains[variable]); [left.remove(v) for v in left if not constraint.test(v)]
- name: unary_no_wipe_out
  question: q3
  hint: A variable with no value left is a dead end, and the search learns of it only from None.
  in: node_consistent
  replace: ' if all(domains.values()) else None'
  with: ''

- name: revises_while_looping
  question: q4
  hint: You take values out of a list while you loop over it, and the loop then skips the next one. Build a new list.
  in: revise
  replace: |2
        domains[tail] = [
            value
            for value in before
            if any(csp.compatible(tail, value, head, support) for support in domains[head])
        ]
  with: |2
        domains[tail] = list(before)
        for value in domains[tail]:
            if not any(csp.compatible(tail, value, head, support) for support in domains[head]):
                domains[tail].remove(value)
- name: revises_shared_lists
  question: q4
  hint: A copy of a dict still shares the lists inside it. Copy each list that you change, or build new ones.
  in: revise
  replace: |2
        domains[tail] = [
            value
            for value in before
            if any(csp.compatible(tail, value, head, support) for support in domains[head])
        ]
  with: |2
        before = list(before)
        for value in before:
            if not any(csp.compatible(tail, value, head, support) for support in domains[head]):
                domains[tail].remove(value)
- name: support_from_whole_domains
  question: q4
  hint: A value that has been crossed off supports nothing. Look for support in what is left.
  in: revise
  replace: in domains[head]
  with: in csp.domains[head]
- name: values_swapped
  question: q4
  hint: A constraint's test takes its values in the order of its scope, whichever variable you came from. `is_broken` and `compatible` see to that.
  in: revise
  replace: tail, value, head, support
  with: tail, support, head, value
- name: each_arc_once
  question: q4
  hint: An arc that was revised earlier needs another look whenever its head shrinks again.
  in: ac3
  edits:
    - replace: '    while queue:'
      with: |2-
            seen = set()
            while queue:
    - replace: '        revised = revise('
      with: |2-
                if (tail, head) in seen:
                    continue
                seen.add((tail, head))
                revised = revise(
- name: ac3_no_wipe_out
  question: q4
  hint: A variable with no value left is a dead end, and the search learns of it only from None.
  in: ac3
  replace: 'if not domains[tail]:'
  with: 'if False:'
- name: ac3_from_whole_domains
  question: q4
  hint: Start from the `domains` that you are given, not from the problem's own.
  in: ac3
  replace: dict(domains)
  with: dict(csp.domains)
- name: ac1_with_memory
  question: q4
  hint: You go over every arc again after a change, which is AC-1. Queue only the arcs into the variable that shrank.
  in: ac3
  edits:
    - replace: '    while queue:'
      with: |2-
            import copy, functools
            csp = copy.copy(csp)
            csp.compatible = functools.cache(csp.compatible)
            heads = set(changed)
            while queue:
    - replace: |2
                    queue.extend((other, tail) for other in csp.neighbours(tail) if other != head)
      with: |2
                    heads.add(tail)
                    changed = None
                if not queue and changed is None:
                    changed = [y for y in csp.variables if y in heads]
                    queue.extend((x, y) for y in changed for x in csp.neighbours(y))

- name: k_any_failure
  question: q5
  hint: One value that fits is enough. A witness is a variable for which none does.
  in: k_consistency_witness
  replace: if not any(consistent(
  with: if not all(consistent(
- name: k_strong
  question: q5
  hint: Only assignments of exactly k - 1 variables count. Smaller ones belong to strong k-consistency.
  in: k_consistency_witness
  replace: combinations(csp.variables, k - 1)
  with: (c for n in range(k) for c in combinations(csp.variables, n))

- name: mrv_most_values
  question: q6
  hint: You choose the variable with the most values left. It is the fewest that fails soonest.
  in: minimum_remaining_values
  replace: min(unassigned
  with: max(unassigned
- name: lcv_own_whole_domain
  question: q6
  hint: Order the values that are left in `domains`, not all that the variable began with.
  in: least_constraining_values
  replace: sorted(domains[variable]
  with: sorted(csp.domains[variable]
- name: lcv_counts_kept
  question: q6
  hint: Your order is backwards. The value that rules out the fewest comes first.
  in: least_constraining_values
  replace: not csp.compatible
  with: csp.compatible
- name: lcv_values_swapped
  question: q6
  hint: A constraint's test takes its values in the order of its scope, whichever variable you came from. `is_broken` and `compatible` see to that.
  in: least_constraining_values
  replace: variable, value, neighbour, theirs
  with: variable, theirs, neighbour, value

- name: tree_assigns_from_whole_domains
  question: q7
  hint: On the way down, choose among the values that survived the pass up. The others lead nowhere.
  in: solve_tree
  replace: |2
                    for value in domains[child]
  with: |2
                    for value in csp.domains[child]
- name: tree_last_child_wins
  question: q7
  hint: A parent is revised once for each child, and each time from what the last has left.
  in: solve_tree
  replace: for value in domains[parent]
  with: for value in csp.domains[parent]
- name: tree_revises_children
  question: q7
  hint: It is the parent that loses values, those which none of its child's go with.
  in: solve_tree
  replace: for child, parent in reversed(links)
  with: for parent, child in reversed(links)
- name: tree_no_wipe_out
  question: q7
  hint: If a domain runs empty on the way up, there is no solution.
  in: solve_tree
  replace: 'if not domains[root]:'
  with: 'if False:'
- name: tree_by_search_with_arcs
  questions:
    - q7
    - q8
  hint: You run a general search. The question asks for a method that follows the shape of the graph.
  file: structure.py
  edits:
    - replace: def solve_tree(
      with: |-
        def search(csp):
            import consistency, copy, functools
            csp = copy.copy(csp)
            csp.compatible = functools.cache(csp.compatible)
            def go(domains, changed):
                if (left := consistency.ac3(csp, domains, changed)) is None:
                    return None
                for x in (x for x in left if len(left[x]) > 1):
                    return next(filter(None, (go({**left, x: [a]}, [x]) for a in left[x])), None)
                return {x: left[x][0] for x in left}
            return go(csp.domains, csp.variables)


        def solve_tree(
    - replace: '    # TREE-CSP'
      with: |2-
            return search(csp)
            # TREE-CSP
    - replace: '    # Cutset conditioning.'
      with: '    return search(csp)'
- name: tree_loops_over_whole_domains
  question: q7
  hint: On the way down, choose among the values that survived the pass up. The others lead nowhere.
  in: solve_tree
  replace: |2
                solution[child] = next(
                    value
                    for value in domains[child]
                    if csp.compatible(parent, solution[parent], child, value)
                )
  with: |2
                for value in csp.domains[child]:
                    if csp.compatible(parent, solution[parent], child, value):
                        solution[child] = value
                        break
- name: tree_revises_downwards_in_a_loop
  question: q7
  hint: A parent must be revised after its child has heard from all below. Start at the leaves.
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
    - replace: reversed(links)
      with: links

- name: cutset_left_out
  question: q8
  hint: A solution holds the cutset's values too.
  in: solve_with_cutset
  replace: fixed | solution
  with: solution
- name: cutset_last_value_wins
  question: q8
  hint: A value must be compatible with every variable of the cutset, not only with the last.
  in: solve_with_cutset
  replace: for cut in cutset)
  with: for cut in cutset[-1:])
- name: cutset_counts_constraints
  question: q8
  hint: Two constraints between the same two variables are one edge, and no cycle.
  in: find_cutset
  replace: sum(len(graph.neighbours(variable)) for variable in variables) // 2
  with: len(graph.constraints)

- name: first_in_conflict
  question: q9
  hint: You always repair the same variable. Choose at random among those in conflict.
  in: min_conflicts_step
  replace: rng.choice([variable for variable in csp.variables if variable in conflicted])
  with: '[variable for variable in csp.variables if variable in conflicted][0]'
- name: walk_forgets_start
  question: q9
  hint: The start counts among the assignments that you meet. It may be the best, or a solution already.
  in: min_conflicts
  replace: least = penalty(csp.constraints, start)
  with: least = float("inf")
- name: walk_only_downhill
  question: q9
  hint: Make every move, even one for the worse. Only what you return is the best so far.
  in: min_conflicts
  replace: '{**current, variable'
  with: '{**best, variable'
- name: walk_one_short
  question: q9
  hint: The assignment after the last step counts too.
  in: min_conflicts
  edits:
    - replace: for _ in range(max_steps)
      with: for taken in range(max_steps)
    - replace: ')) < least:'
      with: ')) < least and taken < max_steps - 1:'
- name: walk_changes_start
  question: q9
  hint: You make your moves on `start` itself. Work on a copy.
  in: min_conflicts
  edits:
    - replace: best = current = start
      with: best, current = dict(start), start
    - replace: 'current = {**current, variable: value}'
      with: current[variable] = value
    - replace: = current, now
      with: = dict(current), now

- name: hardest_by_upper_middle
  question: q10
  hint: The median of an even number of efforts lies half-way between the middle two.
  in: hardest_ratio
  replace: median(efforts[ratio])
  with: sorted(efforts[ratio])[len(efforts[ratio]) // 2]
- name: hardest_by_whole_ratio
  question: q10
  hint: A ratio need not be a whole number.
  in: hardest_ratio
  replace: constraints / variables
  with: constraints // variables

- name: solver_forgets_none
  question: q11
  hint: A part with no solution, or a variable with no value, means that the whole problem has none.
  in: solve
  replace: |2
            if found is None:
                return None
  with: |2
            if found is None:
                continue
