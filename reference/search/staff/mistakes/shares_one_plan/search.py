def _search(problem, choose):
    frontier, expanded = [(problem.start, [], 0)], set()
    while frontier:
        frontier.remove(node := choose(frontier))
        state, plan, cost = node
        if problem.is_goal(state):
            return plan
        if state not in expanded:
            expanded.add(state)
            for child, action, step in problem.successors(state):
                plan.append(action)
                frontier.append((child, plan, cost + step))
    return None


def depth_first_search(problem):
    return _search(problem, lambda nodes: nodes[-1])


def breadth_first_search(problem):
    return _search(problem, lambda nodes: nodes[0])


def uniform_cost_search(problem):
    return a_star_search(problem, lambda state: 0)


def a_star_search(problem, heuristic):
    return _search(problem, lambda nodes: min(nodes, key=lambda n: n[2] + heuristic(n[0])))
