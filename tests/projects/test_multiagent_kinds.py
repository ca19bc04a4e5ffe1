"""What the multiagent checks accept and refuse, beyond the kept mistakes and alternatives."""

from math import inf, nan
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.api import Case, Wrong
from grader.api.pictures import to_data
from grader.testing import run_case
from test_cases.multiagent import drivers
from test_cases.multiagent.kinds.budgets import BudgetedSearch
from test_cases.multiagent.kinds.chance import ExpectimaxTree
from test_cases.multiagent.kinds.games import EvaluatedGames, ReflexGames
from test_cases.multiagent.kinds.pruning import AlphaBetaTree
from test_cases.multiagent.kinds.trees import MinimaxTree
from tests.support import reference_module

adversarial = reference_module("multiagent", "adversarial")

MOVES = {
    "top": {"west": "w", "east": "e"},
    "w": {"up": "w1", "down": "w2"},
    "e": {"up": "e1", "down": "e2"},
}
JUNK = [None, 3, "west", [], (nan, "west"), (1, 2), ("west", 1), {"a": 1}, (1, "x", 3), [[[]]]]


def judge(case):
    """The judge's side alone, for messages that no driver would send."""
    kind, *parts = case
    return kind.kind(Case("q/case", "kind", Path(), *parts))


def attempt(case, function, **options):
    result = run_case(case[0], function, *case[1:], **options)
    assert result.status == "passed", result.message
    return result


def reason(case, function):
    result = run_case(case[0], function, *case[1:])
    assert result.status == "failed"
    return result.reason


def recorded(kind, leaves, action, generated="top w e w1 w2 e1 e2"):
    """A case that stores one best action and the states that one search made, and no value."""
    given = {"agents": 2, "depth": 3, "start": "top", "moves": MOVES, "lost": ["e2"]}
    world = {"evaluation": dict(zip(["w1", "w2", "e1", "e2"], leaves))}
    return kind, given, world, {"action": action, "generated": generated.split()}


def ordered(order, strict=False):
    """Alpha-beta, trying the actions in `order(actions)`."""

    def search(state, depth, evaluate, alpha=-inf, beta=inf):
        if depth == 0 or state.is_over:
            return evaluate(state), None
        found = {}
        for action in order(state.actions()):
            child = state.result(action)
            found[action], _ = search(child, depth - (child.turn == 0), evaluate, alpha, beta)
            if state.turn:
                beta = min(beta, found[action])
            else:
                alpha = max(alpha, found[action])
            if alpha > beta or (alpha == beta and not strict):
                break
        best = (min if state.turn else max)(found, key=found.get)
        return found[best], best

    return search


@pytest.mark.parametrize("order", [list, reversed])
def test_a_recorded_case_accepts_any_order_and_tie_break(order):
    assert attempt(recorded(MinimaxTree, [5, 6, 7, 5], "west"), ordered(order)).measure is None
    pruned = recorded(AlphaBetaTree, [5, 6, 2, 9], "west", "top w e w1 w2 e1")
    assert attempt(pruned, ordered(order)).measure is None


def test_a_record_that_disagrees_with_the_answer_fails_it():
    assert reason(recorded(MinimaxTree, [5, 6, 2, 9], "east"), ordered(list)) == "not_as_recorded"
    sparser = recorded(AlphaBetaTree, [5, 6, 7, 9], "east", "top w e w1 w2 e1")
    assert reason(sparser, ordered(list)) == "missed_recorded_cut"


def test_the_recorded_action_alone_earns_nothing():
    def knows_the_action(state, depth, evaluate):
        value, action = adversarial.minimax(state, depth, evaluate)
        return (value, action) if state.is_over else (0, "west")

    assert (
        reason(recorded(MinimaxTree, [5, 6, 2, 9], "west"), knows_the_action)
        == "beats_every_action"
    )


def test_a_chasers_missing_action_fails_only_where_the_case_asks_for_it():
    def silent(state, depth, evaluate):
        value, action = adversarial.minimax(state, depth, evaluate)
        return value, None if state.turn else action

    kind, given, world, expected = case = recorded(MinimaxTree, [5, 6, 2, 9], "west")
    attempt(case, silent)
    assert reason((kind, given, {**world, "chasers_act": True}, expected), silent) == "no_action"


def test_a_second_search_may_not_reuse_values():
    known = {}

    def remembers(state, depth, evaluate):
        return known.setdefault(state, adversarial.minimax(state, depth, evaluate))

    kind, given, *rest = recorded(MinimaxTree, [5, 6, 2, 9], "west")
    case = kind, {**given, "twice": True}, *rest
    attempt(case, adversarial.minimax)
    assert reason(case, remembers) == "second_search"


def test_a_wrong_expectation_is_worked_out_term_by_term():
    def sums(state, depth, evaluate, chances):
        return adversarial.expectimax(
            state, depth, evaluate, lambda s: dict.fromkeys(chances(s), 1)
        )

    kind, *parts = recorded(ExpectimaxTree, [5, 6, 2, 9], "west")
    result = run_case(kind, sums, *parts)
    assert (result.reason, result.yours) == ("plain_sum", "11")
    assert result.expected == "5.5, from 0.5 * 2 (up) + 0.5 * 9 (down)"


def test_the_answer_at_the_root_cannot_be_changed_once_the_evaluations_are_out():
    kind = judge(recorded(AlphaBetaTree, [5, 6, 2, 9], "west"))
    kind.evaluate(("west", "up"))
    kind.commit((0, "east"))
    kind.commit((5, "west"))
    right = [(5, "up"), (2, "up"), (5, None), (6, None), (2, None), (9, None)]
    with pytest.raises(Wrong) as wrong:
        kind.check([(choice, None) for choice in right])
    assert wrong.value.reason == "wrong_value"
    assert kind.at_root == (0, "east")


@pytest.mark.slow
@settings(max_examples=150, deadline=None)
@given(st.integers(0, 10**6), st.sampled_from([(2, 2), (3, 2), (2, 3)]), st.booleans())
def test_pruning_is_accepted_in_any_order_and_only_when_complete(seed, shape, strict):
    rng, (agents, depth), moves, level = Random(seed), shape, {}, ["s"]
    for _ in range(agents * depth):
        moves |= {name: {a: name + a for a in "ab"[: rng.choice([1, 2, 2])]} for name in level}
        level = [child for name in level for child in moves[name].values()]
    given = {"agents": agents, "depth": depth, "start": "s", "moves": moves}
    worth = {name: rng.randint(-4, 4) for name in level}
    root, seen = drivers.make_tree(given).root, []
    _, action = ordered(list, True)(root, depth, lambda s: seen.append(s.name) or worth[s.name])

    case = AlphaBetaTree, given, {"evaluation": worth}, {"action": action, "generated": seen}
    for order in list, lambda actions: rng.sample(actions, len(actions)):
        assert attempt(case, ordered(order, strict)).measure is None
    if len(seen) < len(level):
        assert reason(case, adversarial.minimax) in (
            "missed_cut_0",
            "missed_cut_1",
            "missed_deep_cut",
        )
    else:
        assert attempt(case, adversarial.minimax).measure is None


def race():
    given, world = {"agents": 2, "branching": 3, "max_depth": 8}, {"budget": 12, "seed": 1}
    return BudgetedSearch, given, world, {"values": [{"a": 1, "b": 2, "c": 0}], "at_least": 1}


def games(kind=ReflexGames):
    world = {"chasers": "wanderer", "seed": 1, "max_moves": 5}
    return kind, {"layout": "%G   P .%", "games": 3}, world


@pytest.mark.parametrize("junk", JUNK, ids=repr)
def test_junk_is_wrong_and_never_a_crash(junk):
    for case in recorded(AlphaBetaTree, [5, 6, 2, 9], "west"), race(), games():
        with pytest.raises(Wrong):
            judge(case).check(junk)
    assert reason(recorded(MinimaxTree, [5, 6, 2, 9], "west"), lambda *_: junk)
    assert reason(race(), lambda *_: junk)
    assert reason(games(), lambda _: [junk]) == "illegal_action"


def test_no_move_loses_an_ordinary_game_in_which_every_move_would():
    kind, given, world = games()
    doomed = kind, {**given, "layout": "%.GPG.%"}, world
    assert attempt(doomed, lambda state: None).measure == 0
    assert reason(games(), lambda state: None) == "illegal_action"


def test_the_judge_counts_the_budget():
    kind = judge(race())
    assert [kind.evaluate("/a") is None for _ in range(13)] == [False] * 12 + [True]
    assert reason(race(), lambda *_: (5, 2, "b")) == "unfinished_depth"


def test_the_judge_computes_the_scores_and_keeps_the_seed():
    assert attempt(games(), lambda state: "east").measure == 1
    assert attempt(games(EvaluatedGames), lambda state: state.forager[0]).measure == 203
    assert "seed" not in judge(games()).given()


def test_every_kind_draws_with_or_without_an_answer():
    tree, played = recorded(AlphaBetaTree, [5, 6, 2, 9], "west"), games()
    for case in tree, played, race():
        assert all(map(to_data, judge(case).pictures(None)))
    frames = attempt(tree, ordered(list), pictures=True).pictures[0]["frames"]
    captions = [frame["caption"] for frame in frames]
    assert captions == ["evaluate(w1)", "evaluate(w2)", "evaluate(e1)", "You chose west, worth 5"]
    frames = attempt(played, lambda state: "east", pictures=True).pictures[0]["frames"]
    assert frames[-1]["caption"] == "Move 2: score 203, power 0"
