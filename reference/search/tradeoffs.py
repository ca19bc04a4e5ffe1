"""Two searches that give something up: time to save memory (q5), and cost to save time (q6).

Each returns a list of actions, or None if no goal can be reached.
"""

import itertools
from collections.abc import Callable

from frontiers import Node, PriorityQueue, children

from worlds.problem import Action, Problem, State


def iterative_deepening_search(problem: Problem[State, Action]) -> list[Action] | None:
    """Return a plan with the fewest actions, by depth-first searches with ever higher limits."""
    # BEGIN SOLUTION
    # Iterative deepening search: depth-limited search with the limits 0, 1, 2 and so on.
    cut_off: bool  # whether this round's limit has stopped any path

    def depth_limited_search(
        node: Node[State, Action], limit: int, path: set[State]
    ) -> list[Action] | None:
        nonlocal cut_off
        if problem.is_goal(node.state):
            return node.plan()
        if limit == 0:
            cut_off = True
            return None
        for child in children(problem, node):
            if child.state not in path:
                plan = depth_limited_search(child, limit - 1, path | {child.state})
                if plan is not None:
                    return plan
        return None

    for limit in itertools.count():
        cut_off = False
        plan = depth_limited_search(Node(problem.start), limit, {problem.start})
        # If the limit stopped no path, a higher one would find nothing new.
        if plan is not None or not cut_off:
            break
    return plan
    # END SOLUTION


def greedy_search(
    problem: Problem[State, Action], heuristic: Callable[[State], float]
) -> list[Action] | None:
    """Return a plan, found by always expanding the waiting state that looks nearest to a goal."""
    # BEGIN SOLUTION
    # Greedy best-first search: best-first search with f = h.
    root: Node[State, Action] = Node(problem.start)
    frontier = PriorityQueue([root], key=lambda node: heuristic(node.state))
    expanded: set[State] = set()
    while frontier:
        node = frontier.pop()
        if problem.is_goal(node.state):
            return node.plan()
        if node.state not in expanded:
            expanded.add(node.state)
            frontier.extend(children(problem, node))
    return None
    # END SOLUTION
