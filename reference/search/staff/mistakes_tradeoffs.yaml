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
  hint: With no goal, your rounds go on and on. What tells you that a deeper round would find nothing new?
  replace: " or not cut_off"
  with: ""
- name: deepening_walks_in_circles
  question: q5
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
  hint: An empty list is false, but it is a plan. Compare with None.
  replace: "    return plan\n    # END"
  with: "    return plan or None\n    # END"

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
