# What goes wrong in several of the six searches alike.
- name: plan_backwards
  questions: [q2, q3, q4, q5, q6]
  hint: Following parents gives the actions from last to first.
  edits:
    - {in: breadth_first_search, replace: node.plan(), with: "node.plan()[::-1]"}
    - {in: uniform_cost_search, replace: node.plan(), with: "node.plan()[::-1]"}
    - {in: a_star_search, replace: node.plan(), with: "node.plan()[::-1]"}
    - {in: iterative_deepening_search, replace: node.plan(), with: "node.plan()[::-1]"}
    - {in: greedy_search, replace: node.plan(), with: "node.plan()[::-1]"}
- name: plan_starts_with_none
  questions: [q1, q2, q3, q4, q6]
  hint: Your plan has something extra at its front. No action leads to the start.
  edits:
    - {in: depth_first_search, replace: node.plan(), with: "[None, *node.plan()]"}
    - {in: breadth_first_search, replace: node.plan(), with: "[None, *node.plan()]"}
    - {in: uniform_cost_search, replace: node.plan(), with: "[None, *node.plan()]"}
    - {in: a_star_search, replace: node.plan(), with: "[None, *node.plan()]"}
    - {in: greedy_search, replace: node.plan(), with: "[None, *node.plan()]"}
- name: plan_lacks_the_last_action
  questions: [q1, q2, q3, q4, q5, q6]
  hint: Your plans stop one action short. Is the action into the goal added?
  edits:
    - {in: depth_first_search, replace: node.plan(), with: "node.plan()[:-1]"}
    - {in: breadth_first_search, replace: node.plan(), with: "node.plan()[:-1]"}
    - {in: uniform_cost_search, replace: node.plan(), with: "node.plan()[:-1]"}
    - {in: a_star_search, replace: node.plan(), with: "node.plan()[:-1]"}
    - {in: iterative_deepening_search, replace: node.plan(), with: "node.plan()[:-1]"}
    - {in: greedy_search, replace: node.plan(), with: "node.plan()[:-1]"}
- name: plan_of_states
  questions: [q1, q2, q3, q4, q6]
  hint: Your plan lists states. It should list the actions that lead from each to the next.
  edits:
    - {in: depth_first_search, replace: "children(problem, node)", with: "Node(s, (node, s), node.cost + c) for s, _, c in problem.successors(node.state)"}
    - {in: breadth_first_search, replace: "children(problem, node)", with: "Node(s, (node, s), node.cost + c) for s, _, c in problem.successors(node.state)"}
    - {in: uniform_cost_search, replace: "children(problem, node)", with: "Node(s, (node, s), node.cost + c) for s, _, c in problem.successors(node.state)"}
    - {in: a_star_search, replace: "children(problem, node)", with: "Node(s, (node, s), node.cost + c) for s, _, c in problem.successors(node.state)"}
    - {in: greedy_search, replace: "children(problem, node)", with: "Node(s, (node, s), node.cost + c) for s, _, c in problem.successors(node.state)"}
- name: asks_about_a_node
  questions: [q1, q2, q3, q4, q5, q6]
  hint: You give the problem something that is not a state. A successor is (state, action, cost), in that order, and a node only holds a state.
  edits:
    - {in: depth_first_search, replace: is_goal(node.state), with: is_goal(node)}
    - {in: breadth_first_search, replace: is_goal(node.state), with: is_goal(node)}
    - {in: uniform_cost_search, replace: is_goal(node.state), with: is_goal(node)}
    - {in: a_star_search, replace: is_goal(node.state), with: is_goal(node)}
    - {in: iterative_deepening_search, replace: is_goal(node.state), with: is_goal(node)}
    - {in: greedy_search, replace: is_goal(node.state), with: is_goal(node)}
- name: calls_the_start
  questions: [q1, q2, q3, q4]
  hint: The start is an attribute of the problem, not a method.
  edits:
    - {in: depth_first_search, replace: problem.start, with: problem.start()}
    - {in: breadth_first_search, replace: problem.start, with: problem.start()}
    - {in: uniform_cost_search, replace: problem.start, with: problem.start()}
    - {in: a_star_search, replace: problem.start, with: problem.start()}
- name: gives_the_heuristic_the_problem
  questions: [q4, q6]
  hint: The heuristic takes a state, and nothing else.
  edits:
    - {in: a_star_search, replace: heuristic(node.state), with: "heuristic(node.state, problem)"}
    - {in: greedy_search, replace: heuristic(node.state), with: "heuristic(node.state, problem)"}
- name: tree_search
  questions: [q2, q3, q4]
  hint: You expand the same states over and over. Remember states, not nodes or paths, and skip those that you have dealt with.
  edits:
    - {in: breadth_first_search, replace: "if node.state not in expanded:", with: "if True:"}
    - {in: uniform_cost_search, replace: "if node.state not in expanded:", with: "if True:"}
    - {in: a_star_search, replace: "if node.state not in expanded_at or node.cost < expanded_at[node.state]:", with: "if True:"}
- name: expands_duplicates
  questions: [q3, q4, q6]
  hint: A state that two parents add before it is expanded gets expanded twice, and so do all that follow it.
  edits:
    - {in: uniform_cost_search, replace: "if node.state not in expanded:", with: "if True:"}
    - {in: uniform_cost_search, replace: "children(problem, node)", with: "c for c in children(problem, node) if c.state not in expanded"}
    - {in: a_star_search, replace: "if node.state not in expanded_at or node.cost < expanded_at[node.state]:", with: "if True:"}
    - {in: a_star_search, replace: "children(problem, node)", with: "c for c in children(problem, node) if c.cost < expanded_at.get(c.state, c.cost * 2 + 1)"}
    - {in: greedy_search, replace: "if node.state not in expanded:", with: "if True:"}
    - {in: greedy_search, replace: "children(problem, node)", with: "c for c in children(problem, node) if c.state not in expanded"}
- name: empty_plan_for_none
  questions: [q2, q3, q4, q5, q6]
  near_miss: true
  hint: An empty plan says that the start is a goal. What says that there is no plan?
  edits:
    - {in: breadth_first_search, replace: return None, with: "return []"}
    - {in: uniform_cost_search, replace: return None, with: "return []"}
    - {in: a_star_search, replace: return None, with: "return []"}
    - {in: iterative_deepening_search, replace: "break\n    return plan", with: "break\n    return plan or []"}
    - {in: greedy_search, replace: return None, with: "return []"}
- name: none_for_the_empty_plan
  questions: [q1, q2, q3, q4, q6]
  near_miss: true
  hint: If the start is a goal the plan is empty, which is not the same as no plan.
  edits:
    - {in: depth_first_search, replace: node.plan(), with: node.plan() or None}
    - {in: breadth_first_search, replace: node.plan(), with: node.plan() or None}
    - {in: uniform_cost_search, replace: node.plan(), with: node.plan() or None}
    - {in: a_star_search, replace: node.plan(), with: node.plan() or None}
    - {in: greedy_search, replace: node.plan(), with: node.plan() or None}
- name: never_tests_the_start
  questions: [q1, q5, q6]
  near_miss: true
  hint: If you test states as you generate them, one state is never tested.
  edits:
    - {in: depth_first_search, replace: "if problem.is_goal(", with: "if node.came_from and problem.is_goal("}
    - {in: iterative_deepening_search, replace: "if problem.is_goal(", with: "if node.came_from and problem.is_goal("}
    - {in: greedy_search, replace: "if problem.is_goal(", with: "if node.came_from and problem.is_goal("}
- name: remembers_between_calls
  questions: [q2, q3, q4, q6]
  near_miss: true
  hint: Your search keeps states from one call to the next. Make its sets and lists inside the function.
  edits:
    - {in: breadth_first_search, replace: "= set()", with: "= globals().setdefault('SEEN', set())"}
    - {in: uniform_cost_search, replace: "= set()", with: "= globals().setdefault('SEEN', set())"}
    - {in: a_star_search, replace: "= {}", with: "= globals().setdefault('BEST', {})"}
    - {in: greedy_search, replace: "= set()", with: "= globals().setdefault('SEEN', set())"}
- name: drops_false_actions
  questions: [q1, q2, q3, q4, q6]
  near_miss: true
  hint: A state that is 0, or an action that is empty, counts like any other. Compare with None rather than testing for truth.
  edits:
    - {in: depth_first_search, replace: node.plan(), with: "[action for action in node.plan() if action]"}
    - {in: breadth_first_search, replace: node.plan(), with: "[action for action in node.plan() if action]"}
    - {in: uniform_cost_search, replace: node.plan(), with: "[action for action in node.plan() if action]"}
    - {in: a_star_search, replace: node.plan(), with: "[action for action in node.plan() if action]"}
    - {in: greedy_search, replace: node.plan(), with: "[action for action in node.plan() if action]"}
- name: gives_up_after_many_expansions
  questions: [q2, q6]
  near_miss: true
  hint: Your search gives up on long paths. A graph search needs no limit on its steps.
  edits:
    - {in: breadth_first_search, replace: "while frontier:", with: "while frontier and len(expanded) < 1000:"}
    - {in: greedy_search, replace: "while frontier:", with: "while frontier and len(expanded) < 1000:"}
- name: shares_one_plan
  questions: [q1, q2, q3, q4]
  hint: Your plan holds actions from other branches. Appending changes the list that other nodes hold too, so give each its own.
- name: overwrites_parents
  questions: [q3, q4]
  hint: A later, dearer way to a waiting state seems to replace its parent. When should a state's parent change?
- name: keeps_the_first_parent
  questions: [q3, q4]
  hint: You expand in the right order, but the plan follows the first way found to a state. A cheaper way changes its parent too.
- name: removes_from_the_heap
  questions: [q3, q4]
  hint: Now and then your frontier gives back a node that is not the lowest. Taking an entry out of a heap's list, or changing one in place, breaks the heap. Restore it, or leave the old entry and skip it later.
- name: overwrites_in_the_heap
  questions: [q3, q4]
  hint: Now and then your frontier gives back a node that is not the lowest. Taking an entry out of a heap's list, or changing one in place, breaks the heap. Restore it, or leave the old entry and skip it later.
- name: orders_by_state
  questions: [q3, q4, q6]
  hint: Your frontier seems ordered by the states' names. A heap compares its tuples from the first item on.
  edits:
    - {in: uniform_cost_search, replace: "node: node.cost)", with: "node: node.state)"}
    - {in: a_star_search, replace: node.cost + heuristic(node.state), with: node.state}
    - {in: greedy_search, replace: heuristic(node.state), with: node.state}
- name: takes_the_highest
  questions: [q3, q4, q6]
  hint: You seem to take the node with the highest priority. The lowest comes first.
  edits:
    - {in: uniform_cost_search, replace: "node: node.cost)", with: "node: -node.cost)"}
    - {in: a_star_search, replace: node.cost + heuristic(node.state), with: "-node.cost - heuristic(node.state)"}
    - {in: greedy_search, replace: heuristic(node.state), with: "-heuristic(node.state)"}
- name: ranks_by_the_parent
  questions: [q3, q4]
  hint: You seem to rank a child by the cost of the way to its parent. The last step counts too.
  edits:
    - {in: uniform_cost_search, replace: "node: node.cost", with: "node: (node.came_from[0].cost if node.came_from else 0)"}
    - {in: a_star_search, replace: "node: node.cost", with: "node: (node.came_from[0].cost if node.came_from else 0)"}
- name: counts_the_last_step_twice
  questions: [q3, q4]
  hint: The last step seems to count twice in your priorities. Does the child's cost already hold it?
  edits:
    - {in: uniform_cost_search, replace: "node: node.cost", with: "node: 2 * node.cost - (node.came_from[0].cost if node.came_from else 0)"}
    - {in: a_star_search, replace: "node: node.cost", with: "node: 2 * node.cost - (node.came_from[0].cost if node.came_from else 0)"}
- name: compares_nodes
  questions: [q4, q6]
  hint: When two priorities tie, a heap goes on to compare the next items. Put a counter after the priority.
  edits:
    - {in: a_star_search, replace: node.cost + heuristic(node.state), with: "(node.cost + heuristic(node.state), node)"}
    - {in: greedy_search, replace: heuristic(node.state), with: "(heuristic(node.state), node)"}
