"""The search project's reference against networkx, and its worlds."""

import itertools
from random import Random

import networkx
import pytest

from tests.support import ROOT, graded, reference_module, scores
from worlds.maze import Maze
from worlds.routes import FoodProblem, RouteProblem, as_landmarks, read_marked

search = reference_module("search", "search")
tradeoffs = reference_module("search", "tradeoffs")
landmarks = reference_module("search", "landmarks")
food = reference_module("search", "food")
explorer = reference_module("search", "explorer")
design = reference_module("search", "staff.generators_design")


class GraphProblem:
    """From node 0 to node 1. An action is the node that it leads to."""

    start = 0

    def __init__(self, graph):
        self.graph = graph

    def is_goal(self, state):
        return state == 1

    def successors(self, state):
        return [(node, node, edge["weight"]) for node, edge in self.graph[state].items()]


def random_maze(rng, loops, pieces):
    floor = design.carve(rng, 4, 3, loops)
    maze = Maze(design.scatter(rng, floor, "P" + "." * pieces))
    return maze, networkx.grid_2d_graph(maze.width, maze.height).subgraph(floor)


def shortest_tour(graph, start, stops):
    apart = dict(networkx.all_pairs_shortest_path_length(graph))
    return min(
        sum(apart[a][b] for a, b in itertools.pairwise((start, *order)))
        for order in itertools.permutations(stops)
    )


@pytest.mark.parametrize("seed", range(40))
def test_the_six_searches_agree_with_networkx(seed):
    rng = Random(seed)
    graph = networkx.gnp_random_graph(12, 0.2, seed=seed, directed=True)
    for edge in graph.edges.values():
        edge["weight"] = rng.choice([0, 0.25, 1, 3, 7])
    left = networkx.shortest_path_length(graph, target=1, weight="weight")
    admissible = {node: left.get(node, 9) * rng.choice([0, 0.5, 1]) for node in graph}
    problem = GraphProblem(graph)
    any_plan = [
        search.depth_first_search(problem),
        tradeoffs.greedy_search(problem, admissible.get),
    ]
    shortest = [search.breadth_first_search(problem), tradeoffs.iterative_deepening_search(problem)]
    cheapest = [search.uniform_cost_search(problem), search.a_star_search(problem, admissible.get)]
    if 0 not in left:
        assert any_plan + shortest + cheapest == [None] * 6
        return
    for plan in any_plan + shortest + cheapest:
        assert networkx.is_path(graph, [0, *plan]) and plan[-1] == 1
    for plan in shortest:
        assert len(plan) == networkx.shortest_path_length(graph, 0, 1)
    for plan in cheapest:
        assert networkx.path_weight(graph, [0, *plan], "weight") == left[0]


@pytest.mark.parametrize("loops", [0, 3])
@pytest.mark.parametrize("seed", range(8))
def test_tours_and_stored_costs_agree_with_trying_every_order(seed, loops):
    maze, graph = random_maze(Random(seed), loops, pieces=5)
    best = shortest_tour(graph, maze.start, maze.food)
    all_differ = landmarks.LandmarkProblem(maze, {cell: str(cell) for cell in maze.food})
    assert len(search.breadth_first_search(all_differ)) == best
    assert len(search.a_star_search(FoodProblem(maze), food.food_heuristic(maze))) == best
    assert design.true_costs(maze, [(maze.start, maze.food)]) == [best]


@pytest.mark.parametrize("seed", range(8))
def test_a_tour_of_kinds_agrees_with_trying_every_choice_of_landmarks(seed):
    maze, graph = random_maze(Random(seed), loops=3, pieces=6)
    kinds = as_landmarks(maze.food)
    choices = [[cell for cell in kinds if kinds[cell] == kind] for kind in set(kinds.values())]
    best = min(shortest_tour(graph, maze.start, cells) for cells in itertools.product(*choices))
    assert len(search.breadth_first_search(landmarks.LandmarkProblem(maze, kinds))) == best


@pytest.mark.parametrize("seed", range(8))
def test_the_heuristic_is_the_nearest_piece_plus_a_minimum_spanning_tree(seed):
    maze, graph = random_maze(Random(seed), loops=3, pieces=7)
    apart = dict(networkx.all_pairs_shortest_path_length(graph))
    links = networkx.Graph()
    links.add_weighted_edges_from((a, b, apart[a][b]) for a in maze.food for b in maze.food)
    tree = networkx.minimum_spanning_tree(links).size("weight")
    nearest = min(apart[maze.start][piece] for piece in maze.food)
    assert food.food_heuristic(maze)((maze.start, maze.food)) == nearest + tree


@pytest.mark.parametrize("seed", range(20))
def test_the_explorer_finds_the_nearest_food_round_rubble(seed):
    rng = Random(seed)
    maze, graph = random_maze(rng, loops=3, pieces=2)
    rubble = rng.sample(sorted(set(maze.cells) - maze.food - {maze.start}), 4)
    agent = explorer.Explorer(maze)
    for cell in rubble:
        agent.bump(cell)
    steps = networkx.shortest_path_length(graph.subgraph(set(graph) - set(rubble)), maze.start)
    plan = agent.plan(maze.start, maze.food)
    nearest = min((steps[piece] for piece in maze.food if piece in steps), default=None)
    assert (plan and len(plan)) == nearest


def test_marks_are_floor_even_at_the_edge_and_beside_chasers():
    maze, mud = read_marked("~P1G.~\n", "~")
    assert mud == {(0, 0), (5, 0)}
    assert (maze.width, maze.start, maze.chasers) == (6, (1, 0), ((2, 0), (3, 0)))


def test_mud_costs_five_to_enter():
    problem = RouteProblem.from_layout("%%%%%\n%.P~%\n%%%%%")
    assert sorted(problem.successors((2, 1))) == [((1, 1), "west", 1), ((3, 1), "east", 5)]
    assert problem.successors((3, 1)) == [((2, 1), "west", 1)]
    assert problem.is_goal((1, 1)) and not problem.is_goal(problem.start)


def test_entering_a_cell_eats_its_food():
    problem = FoodProblem(Maze("%P.%"))
    assert problem.successors(problem.start) == [(((2, 0), frozenset()), "east", 1)]
    assert problem.is_goal(((2, 0), frozenset())) and not problem.is_goal(problem.start)


@pytest.mark.slow
def test_a_lone_file_with_the_four_searches_earns_their_questions_and_no_other():
    folder = ROOT / "reference/search/staff/alternatives/library_queues"
    _, result = graded("-p", "search", "--submission", folder)
    earned = {question: score for question, score in scores(result).items() if score}
    assert earned == {"q1": 3, "q2": 3, "q3": 3, "q4": 3}
