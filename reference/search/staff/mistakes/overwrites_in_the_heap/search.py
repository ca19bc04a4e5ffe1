import heapq


def uniform_cost_search(problem):
    return a_star_search(problem, lambda state: 0)


def a_star_search(problem, heuristic):
    heap, best = [(0, problem.start, [])], {problem.start: 0}
    while heap:
        _, state, plan = heapq.heappop(heap)
        if problem.is_goal(state):
            return plan
        for child, action, step in problem.successors(state):
            if child not in best or best[state] + step < best[child]:
                best[child] = best[state] + step
                entry = (best[child] + heuristic(child), child, [*plan, action])
                places = [place for place, old in enumerate(heap) if old[1] == child]
                if places:
                    heap[places[0]] = entry
                else:
                    heapq.heappush(heap, entry)
    return None
