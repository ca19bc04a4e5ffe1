"""Berkeley's search tests as cases. Their stored plans set the steps or the cost to match."""

from __future__ import annotations

import math
import re
from heapq import heappop, heappush
from typing import Any

from grader.api import Unsuitable
from grader.api.berkeley import Entries, converter, number
from test_cases.search.kinds.orders import exceeds
from worlds.maze import Maze
from worlds.routes import LANDMARK_KINDS, FoodProblem, FoodState

from .shapes import read_space

Draft = dict[str, Any]

ALGORITHMS = {
    "depthFirstSearch": ("q1", "depth_first"),
    "breadthFirstSearch": ("q2", "breadth_first"),
    "uniformCostSearch": ("q3", "cheapest_plan"),
    "aStarSearch": ("q4", "a_star"),
}
MAX_FOOD_STATES = 500
_POWER_OF_X = re.compile(r"lambda(\w+):\(?([0-9.]+)\)?\*\*\1\[0\]")


@converter("GraphSearchTest")
def graph_search(test: Entries, solution: Entries) -> Draft:
    rows = test.rows("graph")
    if [row[0] for row in rows[:2]] != ["start_state:", "goal_states:"] or len(rows[0]) != 2:
        raise Unsuitable("`graph` should begin with a start_state: line and a goal_states: line")
    edges = []
    for row in rows[2:]:
        if len(row) not in (3, 4):
            raise Unsuitable(f"the edge {' '.join(row)!r} should be: source action target [cost]")
        source, action, target, cost = [*row, "1"][:4]
        edges.append([source, target, number(cost, "an edge's cost"), action])
    if len({(source, action) for source, _, _, action in edges}) < len(edges):
        raise Unsuitable("two edges leave one state by the same action, so plans are ambiguous")
    world: Draft = {"start": rows[0][1], "goals": rows[1][1:], "edges": edges}
    if "heuristic" in test and test["algorithm"] == "aStarSearch":
        world["heuristic"] = {s: number(h, "an estimate") for s, h in test.rows("heuristic", 2)}
        _require_admissible(world)
    return _search(test, world, solution["solution"].split(), "A graph")


@converter("PacmanSearchTest")
def maze_search(test: Entries, solution: Entries) -> Draft:
    maze, plan = _maze(test), solution["solution"].lower().split()
    problem = test.get("searchProblemClass", "PositionSearchProblem")
    if problem == "FoodSearchProblem":
        return _search(test, _food_graph(maze), plan, "Eating all the food, as a graph")
    if problem != "PositionSearchProblem":
        raise Unsuitable(f"the problem {problem} is defined only in Python")
    world: Draft = {"maze": f"{maze}\n", "goals": [[1, 1]]}  # wherever the food lies
    if "costFn" not in test:
        return _search(test, world, plan, "A maze")
    if not (power := _POWER_OF_X.fullmatch("".join(test["costFn"].split()))):
        raise Unsuitable("`costFn` is Python, and only a number to the power pos[0] is recognised")
    base = number(power[2], "the base of `costFn`")
    world["costs"] = [[x, y, base**x] for x, y in maze.cells]
    return _search(test, world, plan, f"A maze where entering (x, y) costs {base} to the power x")


@converter("CornerProblemTest", "CornerHeuristicSanity", "CornerHeuristicPacman")
def corners(test: Entries, solution: Entries) -> Draft:
    maze = _maze(test)
    cells = {(x, y) for x in (1, maze.width - 2) for y in (1, maze.height - 2)}
    if walled := cells.difference(maze.cells):
        raise Unsuitable(f"the corner {min(walled)} is a wall")
    # With a kind of its own, each corner must be visited.
    landmarks = [[*cell, kind] for cell, kind in zip(sorted(cells), LANDMARK_KINDS)]
    return {
        "question": "q7",
        "kind": "landmark_tour",
        "about": "Your breadth_first_search, in your state space, tours the four corners.",
        "input": {"maze": f"{maze}\n", "landmarks": landmarks},
        "expected": {
            "steps": solution.integer("cost" if "cost" in solution else "solution_length")
        },
    }


@converter("HeuristicTest")
def food_heuristic(test: Entries, solution: Entries) -> Draft:
    if test["searchProblemClass"] != "FoodSearchProblem":
        raise Unsuitable(f"the problem {test['searchProblemClass']} is defined only in Python")
    return {
        "question": "q8",
        "kind": "food_heuristic",
        "weight": 0,  # it must pass, but leaves the mean, and so the tiers, as they were measured
        "input": {"maze": f"{_maze(test)}\n"},
        "expected": {"costs": [solution.integer("solution_cost")]},
    }


@converter("ClosestDotTest")
def nearest_food(test: Entries, solution: Entries) -> Draft:
    return {
        "question": "q9",
        "kind": "nearest_food",
        "world": {"maze": f"{_maze(test)}\n"},
        "expected": {"steps": solution.integer("solution_length")},
    }


@converter("HeuristicGrade", "EvalAgentTest")
def thresholds(test: Entries, solution: Entries) -> Draft:
    raise Unsuitable("it stores thresholds for Berkeley's own code, and no answer")


def _maze(test: Entries) -> Maze:
    rows = [row.strip() for row in test["layout"].split("\n") if row.strip()]
    if not rows or set(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) != {"%"}:
        raise Unsuitable("the `layout` should have walls all round")
    try:
        return Maze(re.sub(r"[^%.P\n]", " ", "\n".join(rows)))  # all else is floor to a search
    except ValueError as error:
        raise Unsuitable(f"in `layout`, {error}") from None


def _search(test: Entries, world: Draft, plan: list[str], about: str) -> Draft:
    if test["algorithm"] not in ALGORITHMS:
        raise Unsuitable(f"no question asks for the algorithm {test['algorithm']}")
    question, kind = ALGORITHMS[test["algorithm"]]
    space = read_space(world)
    here, total = space.start, 0.0
    for action in plan:
        steps = {way: (state, cost) for state, way, cost in space.successors(here)}
        if action not in steps:
            raise Unsuitable(f"its stored solution takes {action} at {here}, which cannot be done")
        here, cost = steps[action]
        total += cost
    if here not in space.goals:
        raise Unsuitable(f"its stored solution ends at {here}, which is no goal")
    facts: Draft = {"q1": {"solvable": True}, "q2": {"steps": len(plan)}}
    return {
        "question": question,
        "kind": kind,
        "about": f"{about}.",
        "world": world,
        "expected": {**facts.get(question, {"cost": total}), "plan": plan},
    }


def _require_admissible(world: Draft) -> None:
    """q4 promises it. The true costs come from Dijkstra's algorithm, run back from the goals."""
    arriving: dict[str, list[tuple[str, float]]] = {}
    for source, target, cost, _ in world["edges"]:
        arriving.setdefault(target, []).append((source, cost))
    left: dict[str, float] = {}
    frontier = [(0.0, goal) for goal in sorted(world["goals"])]
    while frontier:
        distance, state = heappop(frontier)
        if state not in left:
            left[state] = distance
            for source, cost in arriving.get(state, []):
                heappush(frontier, (distance + cost, source))
    for state, estimate in world["heuristic"].items():
        if exceeds(estimate, left.get(state, math.inf)):
            raise Unsuitable(f"its heuristic overestimates at {state}, and q4 says that none does")


def _food_graph(maze: Maze) -> Draft:
    problem, pieces = FoodProblem(maze), sorted(maze.food)

    def name(state: FoodState) -> str:
        (x, y), food = state
        return f"{x},{y}/" + "".join("." if piece in food else "-" for piece in pieces)

    states, edges = [problem.start], []
    for state in states:
        for child, action, cost in problem.successors(state):
            edges.append([name(state), name(child), cost, action])
            if child not in states:
                states.append(child)
        if len(states) > MAX_FOOD_STATES:
            raise Unsuitable(f"its food problem has over {MAX_FOOD_STATES} states to list")
    goals = [name(state) for state in states if problem.is_goal(state)]
    return {"start": name(problem.start), "goals": goals, "edges": edges}
