def depth_first_search(problem):
    seen = set()

    def visit(state):
        if problem.is_goal(state):
            return []
        seen.add(state)
        for child, action, _ in problem.successors(state):
            if child not in seen and (rest := visit(child)):
                return [action, *rest]
        return None

    return visit(problem.start)
