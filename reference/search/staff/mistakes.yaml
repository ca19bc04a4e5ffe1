# q1 to q4.
- name: dfs_takes_the_oldest
  question: q1
  hint: Your search spreads level by level. Which end of the frontier should the next node come from?
  in: depth_first_search
  replace: frontier.pop()
  with: frontier.pop(0)
- name: dfs_tree_search
  question: q1
  hint: Your search goes round in circles. What should it remember?
  in: depth_first_search
  replace: expanded.add(node.state)
  with: pass
- name: dfs_remembers_only_the_path
  question: q1
  hint: You avoid circles, but explore a state again when another path leads to it. Keep it marked after you back out.
- name: dfs_never_takes_back_a_step
  question: q1
  hint: Your plan includes steps into dead ends. Does each node have a path of its own?
- name: dfs_plan_backwards
  question: q1
  hint: Following parents gives the actions from last to first.
  in: depth_first_search
  replace: node.plan()
  with: node.plan()[::-1]
- name: dfs_empty_plan_for_none
  question: q1
  near_miss: true
  hint: An empty plan says that the start is a goal. What says that there is no plan?
  in: depth_first_search
  replace: return None
  with: return []
- name: dfs_depth_limit
  question: q1
  near_miss: true
  hint: Your search gives up on long paths. A graph search needs no depth limit.
  in: depth_first_search
  replace: "if node.state not in expanded:"
  with: "if node.state not in expanded and node.cost < 1000:"
- name: dfs_remembers_between_calls
  question: q1
  near_miss: true
  hint: Your search keeps states from one call to the next. Make its sets and lists inside the function.
  in: depth_first_search
  replace: "expanded: set[State] = set()"
  with: "expanded = globals().setdefault('SEEN', set())"
- name: dfs_follows_one_child
  question: q1
  hint: You give up at the first dead end. If one successor leads nowhere, the others still need their turn.
  in: depth_first_search
  replace: "children(problem, node)"
  with: "children(problem, node)[:1]"
- name: dfs_takes_empty_for_failure
  question: q1
  hint: You reach the goal and go on. The plan from a goal is empty, and an empty list is false, so compare with None.

- name: bfs_takes_the_newest
  question: q2
  hint: Your search dives. Which end of the frontier should the next node come from?
  in: breadth_first_search
  replace: frontier.popleft()
  with: frontier.pop()
- name: bfs_heeds_costs
  question: q2
  hint: Your search prefers cheap actions. Breadth-first search only counts them.
  in: breadth_first_search
  replace: node = frontier.popleft()
  with: "frontier.remove(node := min(frontier, key=lambda node: node.cost))"
- name: bfs_expands_duplicates
  question: q2
  hint: A state that two parents add before it is expanded gets expanded twice, and so do all that follow it.
  edits:
    - {in: breadth_first_search, replace: "if node.state not in expanded:", with: "if True:"}
    - in: breadth_first_search
      replace: children(problem, node)
      with: child for child in children(problem, node) if child.state not in expanded
- name: bfs_never_tests_the_start
  question: q2
  near_miss: true
  hint: If you test states as you generate them, one state is never tested.
  in: breadth_first_search
  replace: "if problem.is_goal(node.state):"
  with: "if node.came_from and problem.is_goal(node.state):"
- name: bfs_overwrites_parents
  question: q2
  hint: A later, longer way to a waiting state seems to replace the first. When should a state's parent be set?
- name: bfs_by_deepening
  question: q2
  hint: Your search starts over for each depth, which is iterative deepening. Use a queue and one pass.
- name: bfs_stops_at_a_dead_end
  question: q2
  hint: A state with no successors ends one path, not the search. Others may be waiting.
  in: breadth_first_search
  replace: "children(problem, node)"
  with: "children(problem, node) or frontier.clear() or []"

- name: ucs_ignores_cost_so_far
  question: q3
  hint: Your frontier seems ordered by the last step's cost. What should decide which node comes next?
  in: uniform_cost_search
  replace: "key=lambda node: node.cost"
  with: "key=lambda node: node.cost - (node.came_from[0].cost if node.came_from else 0)"
- name: ucs_counts_steps
  question: q3
  hint: Your search finds the fewest actions, not the lowest cost.
  in: uniform_cost_search
  replace: "key=lambda node: node.cost"
  with: "key=lambda node: len(node.plan())"
- name: ucs_tests_on_generation
  question: q3
  hint: You seem to stop when a goal is first seen. Could a cheaper way to it still be waiting?
  in: uniform_cost_search
  replace: frontier.extend(children(problem, node))
  with: |-
    for child in children(problem, node):
                    if problem.is_goal(child.state):
                        return child.plan()
                    frontier.push(child)
- name: ucs_marks_on_push
  question: q3
  hint: You seem to keep the first way found to each state. What if a cheaper one turns up while it waits?
  edits:
    - {in: uniform_cost_search, replace: "if node.state not in expanded:", with: "if True:"}
    - in: uniform_cost_search
      replace: frontier.extend(children(problem, node))
      with: |-
        for child in children(problem, node):
                        if child.state not in expanded:
                            expanded.add(child.state)
                            frontier.push(child)
- name: ucs_rounds_costs
  question: q3
  near_miss: true
  hint: Costs need not be whole numbers.
  in: uniform_cost_search
  replace: "key=lambda node: node.cost"
  with: "key=lambda node: int(node.cost)"
- name: ucs_finite_infinity
  question: q3
  near_miss: true
  hint: Does a big number stand for infinity in your code? Use math.inf.
  in: uniform_cost_search
  replace: children(problem, node)
  with: child for child in children(problem, node) if child.cost < 999_999_999
- name: ucs_compares_nodes
  question: q3
  hint: When two costs tie, a heap goes on to compare the next items. Put a counter after the cost.
- name: ucs_one_action_for_each_state
  question: q3
  near_miss: true
  hint: Two actions may lead to the same state at different costs, and you seem to keep just one of them.
  in: uniform_cost_search
  replace: "children(problem, node)"
  with: "{child.state: child for child in children(problem, node)}.values()"
- name: ucs_gives_up_on_long_plans
  question: q3
  near_miss: true
  hint: Your search gives up on long paths. A graph search needs no limit on its steps.
  in: uniform_cost_search
  replace: "children(problem, node)"
  with: "children(problem, node) if len(node.plan()) < 100 else []"

- name: a_star_ignores_the_heuristic
  question: q4
  hint: Your plans are cheapest, but your order is that of uniform-cost search. Use the heuristic.
  in: a_star_search
  replace: node.cost + heuristic(node.state)
  with: node.cost
- name: a_star_is_greedy
  question: q4
  hint: Your frontier seems ordered by the estimate alone. The cost so far counts too.
  in: a_star_search
  replace: node.cost + heuristic(node.state)
  with: heuristic(node.state)
- name: a_star_never_reopens
  question: q4
  near_miss: true
  hint: With an inconsistent heuristic, the first expansion of a state may not be by its cheapest way.
  in: a_star_search
  replace: " or node.cost < expanded_at[node.state]"
  with: ""
- name: a_star_reopens_on_ties
  question: q4
  hint: Reopen a state only for a strictly cheaper way, or a circle of free steps never ends.
  in: a_star_search
  replace: node.cost < expanded_at
  with: node.cost <= expanded_at
- name: a_star_estimates_the_parent
  question: q4
  hint: Whose estimate goes into a child's priority, its own or its parent's?
  in: a_star_search
  replace: heuristic(node.state)
  with: heuristic((node.came_from[0] if node.came_from else node).state)
- name: a_star_sums_estimates
  question: q4
  hint: Estimates seem to pile up along a path. Keep the cost so far apart from the priority.
  in: a_star_search
  replace: children(problem, node)
  with: Node(c.state, c.came_from, c.cost + heuristic(node.state)) for c in children(problem, node)
- name: a_star_tests_on_generation
  question: q4
  hint: You seem to stop when a goal is first seen. Could a cheaper way to it still be waiting?
  in: a_star_search
  replace: frontier.extend(children(problem, node))
  with: |-
    for child in children(problem, node):
                    if problem.is_goal(child.state):
                        return child.plan()
                    frontier.push(child)
- name: a_star_one_action_for_each_state
  question: q4
  near_miss: true
  hint: Two actions may lead to the same state at different costs, and you seem to keep just one of them.
  in: a_star_search
  replace: "children(problem, node)"
  with: "{child.state: child for child in children(problem, node)}.values()"
- name: a_star_gives_up_on_long_plans
  question: q4
  near_miss: true
  hint: Your search gives up on long paths. A graph search needs no limit on its steps.
  in: a_star_search
  replace: "children(problem, node)"
  with: "children(problem, node) if len(node.plan()) < 100 else []"
- name: a_star_rounds_estimates
  question: q4
  near_miss: true
  hint: Estimates need not be whole numbers.
  in: a_star_search
  replace: "heuristic(node.state)"
  with: "int(heuristic(node.state))"
- name: a_star_inflates_estimates
  question: q4
  near_miss: true
  hint: An estimate that is scaled up, even to break ties, may overestimate. Break ties with a second key.
  in: a_star_search
  replace: "heuristic(node.state)"
  with: "1.01 * heuristic(node.state)"
- name: a_star_ignores_cost_so_far
  question: q4
  hint: Your priorities seem to hold the last step's cost. They need that of the whole way from the start.
  in: a_star_search
  replace: "node: node.cost"
  with: "node: node.cost - (node.came_from[0].cost if node.came_from else 0)"
- name: a_star_counts_steps
  question: q4
  hint: Your priorities seem to count actions. Add up their costs.
  in: a_star_search
  replace: "node: node.cost"
  with: "node: len(node.plan())"
- name: a_star_marks_on_push
  question: q4
  hint: You seem to keep the first way found to each state. What if a cheaper one turns up while it waits?
  edits:
    - {in: a_star_search, replace: "if node.state not in expanded_at or node.cost < expanded_at[node.state]:", with: "if True:"}
    - {in: a_star_search, replace: "children(problem, node)", with: "c for c in children(problem, node) if c.state not in expanded_at and not expanded_at.update({c.state: 0})"}
