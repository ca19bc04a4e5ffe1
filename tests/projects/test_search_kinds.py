"""The search project's checks: every right search passes, and no other does."""

import itertools
import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.api import Case, Wrong
from grader.testing import run_case
from test_cases.search.kinds import estimates, expeditions, strategies, tours
from tests.support import ROOT, reference_module

FOLDER = ROOT / "test_cases" / "search"
MAZES = ROOT / "reference" / "search" / "mazes"
search = reference_module("search", "search")
tradeoffs = reference_module("search", "tradeoffs")
LandmarkProblem = reference_module("search", "landmarks").LandmarkProblem
food_heuristic = reference_module("search", "food").food_heuristic
Explorer = reference_module("search", "explorer").Explorer

QUESTIONS = {
    "q1": (strategies.DepthFirst, search.depth_first_search),
    "q2": (strategies.BreadthFirst, search.breadth_first_search),
    "q3": (strategies.CheapestPlan, search.uniform_cost_search),
    "q4": (strategies.AStar, search.a_star_search),
    "q5": (strategies.Deepening, tradeoffs.iterative_deepening_search),
    "q6": (strategies.Greedy, tradeoffs.greedy_search),
    "q7": (tours.landmark_space, LandmarkProblem),
    "q8": (estimates.food_heuristic, food_heuristic),
    "q9": (expeditions.Expedition, Explorer),
}
INFORMED = {"q4", "q6"}


def parts(data):
    return [data.get(part) for part in ("input", "world", "expected")]


def make(kind, data):
    """The judge's side alone, for messages that no driver would send."""
    return kind.kind(Case("q/case", kind.__name__, FOLDER, *parts(data)))


def verdict(kind, data, solution):
    solutions = {"": solution, "search": search}
    return run_case(kind, solutions, *parts(data)).reason or "passed"


def read(case):
    return yaml.safe_load((FOLDER / f"{case}.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("asked", "written"), list(itertools.permutations(list(QUESTIONS)[:6], 2)))
def test_one_search_handed_in_as_another_fails_an_ordinary_case(asked, written):
    def solution(problem, heuristic=lambda state: 0):
        function = QUESTIONS[written][1]
        return function(problem, heuristic) if written in INFORMED else function(problem)

    cases = [read(f"{asked}/{path.stem}") for path in (FOLDER / asked).glob("*.yaml")]
    cases = [case for case in cases if not {"corner", "sweep"} & case.keys()]
    verdicts = {verdict(QUESTIONS[asked][0], case, solution) for case in cases}
    # With no heuristic to go by, A* is uniform-cost search and our greedy search is breadth-first.
    assert (verdicts == {"passed"}) == ((asked, written) in [("q3", "q4"), ("q2", "q6")])


def plan_of(kind, solution, world):
    plans = []
    run_case(kind, lambda *given: plans.append(solution(*given)), world=world)
    return plans[0]


NODES = st.integers(0, 7)
EDGES = st.dictionaries(
    st.tuples(NODES, NODES), st.sampled_from([0, 0.1, 0.2, 0.3, 1]), max_size=18
)


@pytest.mark.slow
@settings(max_examples=100, deadline=None)
@given(EDGES, st.sets(NODES, max_size=2), st.randoms(use_true_random=True))
def test_any_order_of_children_passes_on_any_graph(edges, goals, rng):
    world = {"start": 0, "goals": list(goals), "edges": [[*ends, edges[ends]] for ends in edges]}
    for kind, solution in list(QUESTIONS.values())[:6]:
        expected = make(kind, {"world": world}).expect(plan_of(kind, solution, world))
        shuffled = {**world, "edges": rng.sample(world["edges"], len(edges))}
        assert verdict(kind, {"world": shuffled, "expected": expected}, solution) == "passed"


def test_a_right_answer_without_a_search_earns_nothing():
    kind = strategies.CheapestPlan
    assert verdict(kind, read("q3/cheap_detour"), lambda problem: ["S->A", "A->G"]) == "guessed"
    assert verdict(kind, read("q3/no_goal"), lambda problem: None) == "gave_up_early"
    with pytest.raises(Wrong, match="not reached"):
        make(kind, read("q3/cheap_detour")).successors("A")


def test_a_plan_may_not_go_on_from_a_goal():
    def round_trip(problem):
        ((away, out, _),) = problem.successors(problem.start)
        return [out, problem.successors(away)[0][1]]

    assert verdict(strategies.DepthFirst, read("q1/start_is_goal"), round_trip) == "leaves_a_goal"


def test_rounds_of_breadth_first_search_are_not_iterative_deepening():
    def by_levels(problem):
        for limit in itertools.count():
            level = [(problem.start, [])]
            for _ in range(limit):
                level = [(s, [*p, a]) for at, p in level for s, a, _ in problem.successors(at)]
            if plans := [plan for state, plan in level if problem.is_goal(state)]:
                return plans[0]
        return None

    assert verdict(strategies.Deepening, read("q5/rounds"), by_levels) == "round_not_depth_first"


JUNK = [7, "east", {"a": 1}, [None], [[]], [{}], [float("nan")], [[], []], [[[]] * 6, []]]


@pytest.mark.parametrize("junk", JUNK, ids=repr)
@pytest.mark.parametrize(
    "case", ["q1/dead_ends", "q3/no_goal", "q6/pocket", "q7/there_and_back", "q8/both_sides"]
)
def test_junk_is_a_wrong_answer(case, junk):
    kind = make(QUESTIONS[case[:2]][0], read(case))
    with pytest.raises(Wrong):
        kind.check(junk)
    assert kind.drawing()


@pytest.mark.parametrize("junk", JUNK, ids=repr)
def test_an_expedition_cannot_be_talked_to_its_end(junk):
    kind = make(expeditions.Expedition, read("q9/detour"))
    with pytest.raises(Wrong):
        kind.follow(junk)
    with pytest.raises(Wrong):
        kind.check(junk)


def test_a_maze_may_name_its_goal_and_the_costs_of_cells():
    world = {"maze": "%%%%%\n%   %\n%  P%\n%%%%%", "goals": [[1, 1]], "costs": [[2, 1, 8]]}
    case = {"world": world, "expected": {"cost": 4}}
    assert verdict(strategies.CheapestPlan, case, search.uniform_cost_search) == "passed"
    assert verdict(strategies.CheapestPlan, case, search.breadth_first_search) == "not_cheapest"


@pytest.mark.parametrize("world", [{}, {"start": 0, "edges": []}, {"maze": "P.", "corridor": 2}])
def test_a_world_is_one_graph_maze_or_corridor(world):
    with pytest.raises(ValueError, match="a world has either"):
        make(strategies.DepthFirst, {"world": world})


@pytest.mark.parametrize(("steps", "reason"), [(6, "passed"), (5, "not_shortest")])
def test_a_tour_may_be_judged_by_its_length_alone(steps, reason):
    case = {"input": read("q7/there_and_back")["input"], "expected": {"steps": steps}}
    assert verdict(tours.landmark_tour, case, LandmarkProblem) == reason


@pytest.mark.parametrize(
    ("question", "maze"),
    [
        *[("q1", "warren"), ("q2", "meadow"), ("q3", "marsh"), ("q4", "marsh"), ("q6", "meadow")],
        *[("q5", "landmarks"), ("q7", "landmarks"), ("q8", "larder"), ("q9", "cave_in")],
    ],
)
def test_a_maze_file_is_run_and_drawn_with_nothing_expected(question, maze):
    kind, solution = QUESTIONS[question]
    case = kind.kind.from_file((MAZES / f"{maze}.lay").read_text(encoding="utf-8"))
    result = run_case(kind, solution, **case, pictures=True)
    drawn = result.pictures
    assert result.status == "passed"
    assert json.dumps(drawn, allow_nan=False)
    assert drawn[0]["walls"] and (question == "q8" or len(drawn[0]["frames"]) > 10)
