"""Four ways to find a plan (q1 to q4).

A problem has `start`, `is_goal(state)` and `successors(state)`, a list of (state, action, cost).
Each function returns a list of actions, or None if no goal can be reached.
"""

from collections import deque
from collections.abc import Callable

from frontiers import Node, PriorityQueue, children

from worlds.problem import Action, Problem, State


def depth_first_search(problem: Problem[State, Action]) -> list[Action] | None:
    """Return a plan, found by always going on from the newest state that has a way on."""
    # BEGIN SOLUTION
    # Depth-first graph search: the frontier is a stack.
    frontier: list[Node[State, Action]] = [Node(problem.start)]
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


def breadth_first_search(problem: Problem[State, Action]) -> list[Action] | None:
    """Return a plan with the fewest actions, whatever they cost."""
    # BEGIN SOLUTION
    # Breadth-first graph search: the frontier is a first-in, first-out queue.
    frontier: deque[Node[State, Action]] = deque([Node(problem.start)])
    expanded: set[State] = set()
    while frontier:
        node = frontier.popleft()
        if problem.is_goal(node.state):
            return node.plan()
        if node.state not in expanded:
            expanded.add(node.state)
            frontier.extend(children(problem, node))
    return None
    # END SOLUTION


def uniform_cost_search(problem: Problem[State, Action]) -> list[Action] | None:
    """Return a cheapest plan."""
    # BEGIN SOLUTION
    # Uniform-cost search (Dijkstra's algorithm): best-first search with f = g.
    root: Node[State, Action] = Node(problem.start)
    frontier = PriorityQueue([root], key=lambda node: node.cost)
    expanded: set[State] = set()
    while frontier:
        node = frontier.pop()
        # Test on removal: until then, a cheaper route may appear.
        if problem.is_goal(node.state):
            return node.plan()
        if node.state not in expanded:
            expanded.add(node.state)
            frontier.extend(children(problem, node))
    return None
    # END SOLUTION


def a_star_search(
    problem: Problem[State, Action], heuristic: Callable[[State], float]
) -> list[Action] | None:
    """Return a cheapest plan, guided by a heuristic that is admissible but maybe not consistent."""
    # BEGIN SOLUTION
    # A* search: best-first search with f = g + h.
    root: Node[State, Action] = Node(problem.start)
    frontier = PriorityQueue([root], key=lambda node: node.cost + heuristic(node.state))
    expanded_at: dict[State, float] = {}
    while frontier:
        node = frontier.pop()
        if problem.is_goal(node.state):
            return node.plan()
        # An inconsistent heuristic can lead to a state by a dear route first, so reopen it.
        if node.state not in expanded_at or node.cost < expanded_at[node.state]:
            expanded_at[node.state] = node.cost
            frontier.extend(children(problem, node))
    return None
    # END SOLUTION
