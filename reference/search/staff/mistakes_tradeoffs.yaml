# q5 and q6.
- name: deepening_is_breadth_first
  question: q5
  hint: Your plans are right, but you search once and keep the whole frontier. Start again for each limit.
- name: deepening_marks_the_whole_round
  question: q5
  hint: A state first met by a long way blocks a shorter way to it later in the round.
  replace: depth_limited_search(child, limit - 1, path | {child.state})
  with: depth_limited_search(child, limit - 1, path.add(child.state) or path)
- name: deepening_never_stops
  question: q5
  near_miss: true
  hint: With no goal, your rounds go on and on. What tells you that a deeper round would find nothing new?
  replace: " or not cut_off"
  with: ""
- name: deepening_walks_in_circles
  question: q5
  near_miss: true
  hint: A path that runs in a circle always reaches the limit, so the rounds never end.
  replace: "if child.state not in path:"
  with: "if True:"
- name: deepening_doubles_the_limit
  question: q5
  hint: If the limit jumps, a round can find a longer plan before a shorter one.
  replace: itertools.count()
  with: (2**power for power in itertools.count())
- name: deepening_drops_the_empty_plan
  question: q5
  near_miss: true
  hint: An empty list is false, but it is a plan. Compare with None.
  replace: "    return plan\n    # END"
  with: "    return plan or None\n    # END"
- name: deepening_has_a_highest_limit
  question: q5
  near_miss: true
  hint: Your limit stops rising at some number. Only a round that cuts nothing off may end the search.
  in: iterative_deepening_search
  replace: itertools.count()
  with: range(100)
- name: deepening_keeps_marks_between_rounds
  question: q5
  hint: States seen in one round seem to block the next. Each round starts afresh.
  edits:
    - {in: iterative_deepening_search, replace: "path | {child.state}", with: path.add(child.state) or path}
    - {in: iterative_deepening_search, replace: "limit, {problem.start})", with: "limit, seen)"}
    - {in: iterative_deepening_search, replace: "    for limit in", with: "    seen = {problem.start}\n    for limit in"}
- name: deepening_heeds_the_last_branch
  question: q5
  hint: You stop although the limit cut a branch off. Can a later branch wipe out the news of that?
  in: iterative_deepening_search
  replace: "        if limit == 0:"
  with: "        cut_off = False\n        if limit == 0:"
- name: deepening_never_notes_a_cut
  question: q5
  hint: You stop after the first round. Does the news that the limit cut something off reach your loop?
  in: iterative_deepening_search
  replace: cut_off = True
  with: pass
- name: deepening_takes_empty_for_failure
  question: q5
  hint: You reach the goal and go on. The plan from a goal is empty, and an empty list is false, so compare with None.
  in: iterative_deepening_search
  replace: return node.plan()
  with: "return None if node.came_from else []"
- name: deepening_ignores_the_limit
  question: q5
  hint: Your rounds run past their limit. Does it come one nearer with each step down?
  in: iterative_deepening_search
  replace: limit - 1
  with: limit
- name: deepening_follows_one_child
  question: q5
  hint: You give up at the first dead end. If one successor leads nowhere, the others still need their turn.
  in: iterative_deepening_search
  replace: "                if plan is not None:\n                    return plan"
  with: "                return plan"

- name: greedy_is_a_star
  question: q6
  hint: Greedy search takes no account of the cost so far.
  replace: "node: heuristic(node.state)"
  with: "node: node.cost + heuristic(node.state)"
- name: greedy_ignores_the_heuristic
  question: q6
  hint: Your order does not seem to depend on the estimates.
  replace: "node: heuristic(node.state)"
  with: "node: node.cost"
- name: greedy_among_children
  question: q6
  hint: You choose the best successor of the last state. Choose among all the states that are waiting.
  replace: "node: heuristic(node.state)"
  with: "node: (-len(node.plan()), heuristic(node.state))"
- name: greedy_tree_search
  question: q6
  hint: Your search goes back and forth between states that look good. What should it remember?
  in: greedy_search
  replace: expanded.add(node.state)
  with: pass
- name: greedy_keeps_one_child
  question: q6
  hint: You keep only the best successor, which is hill climbing. The others must wait in the frontier.
  in: greedy_search
  replace: frontier.extend(children(problem, node))
  with: "frontier.extend(sorted(children(problem, node), key=lambda c: heuristic(c.state))[:1])"
- name: greedy_estimates_the_parent
  question: q6
  hint: Whose estimate is a child's priority, its own or its parent's?
  in: greedy_search
  replace: heuristic(node.state)
  with: "heuristic((node.came_from[0] if node.came_from else node).state)"
- name: greedy_sums_estimates
  question: q6
  hint: Estimates seem to pile up along a path. A node's priority is its own estimate alone.
  edits:
    - {in: greedy_search, replace: heuristic(node.state), with: node.cost}
    - {in: greedy_search, replace: "children(problem, node)", with: "Node(c.state, c.came_from, node.cost + heuristic(c.state)) for c in children(problem, node)"}
- name: greedy_adds_the_last_step
  question: q6
  hint: Greedy search takes no account of costs, not even the last step's.
  in: greedy_search
  replace: heuristic(node.state)
  with: "heuristic(node.state) + node.cost - (node.came_from[0].cost if node.came_from else 0)"
