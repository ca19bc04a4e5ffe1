import heapq


def uniform_cost_search(problem):
    return a_star_search(problem, lambda state: 0)


def a_star_search(problem, heuristic):
    heap, best, parents = [(0, 0, problem.start)], {}, {}
    while heap:
        _, cost, state = heapq.heappop(heap)
        if problem.is_goal(state):
            plan = []
            while state != problem.start:
                state, action = parents[state]
                plan.append(action)
            return plan[::-1]
        if state not in best or cost < best[state]:
            best[state] = cost
            for child, action, step in problem.successors(state):
                if child not in best:
                    parents[child] = state, action
                heapq.heappush(heap, (cost + step + heuristic(child), cost + step, child))
    return None
