"""The edges of the reinforcement checks that no known mistake reaches."""

from pathlib import Path

import pytest

from grader.course.yaml_file import read_yaml
from grader.testing import run_case
from test_cases.reinforcement.kinds.experience import learned_policy
from test_cases.reinforcement.kinds.learners import q_learning
from test_cases.reinforcement.kinds.planning import value_iteration
from tests.support import reference_module

ONE_STEP = {"table": [["A", "go", "end", 1, 100]], "discount": 0.5, "sweeps": [1]}
ITS_VALUES = {"checkpoints": [{"k": 1, "values": {"A": 100, "end": 0}}]}


def swept(values, given=ONE_STEP):
    return run_case(value_iteration, lambda *_: values, given, {"tolerance": 1e-3}, ITS_VALUES)


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"A": 100.0009}, ""),
        ({"A": 100.002}, "first_sweep_too_high"),
        ({"A": 100, "end": 1}, "terminal_value"),
        ({"A": 100, "B": 0}, "unknown_state"),
    ],
)
def test_values_are_of_states_and_within_an_absolute_tolerance(values, reason):
    assert swept(values).reason == reason


def test_a_missing_value_is_called_missing():
    assert "the value of A, which you leave out," in swept({}).message


def test_a_case_has_a_grid_or_a_table_but_not_both():
    with pytest.raises(AssertionError, match="either a grid or a table"):
        swept({}, ONE_STEP | {"grid": "S 1"})


@pytest.mark.parametrize(("gap", "reason"), [(5e-5, ""), (5e-4, "not_best")])
def test_the_slack_for_planning_does_not_grow_with_the_values(gap, reason):
    given = {"episodes": [[["A", "a", 50, "end"]], [["A", "b", 50 - gap, "end"]]], "discount": 0.5}
    expected = {"q_values": {"A": {"a": 50, "b": 50 - gap}}}
    assert run_case(learned_policy, lambda *_: {"A": "b"}, given, None, expected).reason == reason


def test_the_same_wrong_values_read_the_same_in_any_order():
    assert swept({"end": 0, "A": 50}).yours == swept({"A": 50}).yours


def test_a_wrong_value_is_shown_with_its_terms():
    assert swept({"A": 50}).expected.endswith("the value of A = 1 * (100 + 0.5 * 0) = 100")


def test_a_wrong_update_states_its_setting_and_its_terms():
    learner = reference_module("reinforcement", "qlearning").QLearner
    given = {
        "actions": {"A": ["go"], "B": ["left", "right"], "end": []},
        "episodes": [[["B", "left", 8, "end"]], [["A", "go", -2, "B"]]],
        "discount": 0.5,
        "alpha": 0.25,
    }

    def undiscounted(actions, discount, alpha):
        return learner(actions, 1, alpha)

    verdict = run_case(q_learning, undiscounted, given, None, {"updated": [2, -0.25]})
    assert "discount 0.5 and learning rate 0.25, after step 2 (episode 2: A, go" in verdict.message
    assert verdict.expected.endswith("(1 - 0.25) * 0 + 0.25 * (-2 + 0.5 * max(2, 0)) = -0.25")


def test_public_and_hidden_games_follow_the_same_training():
    folder = Path(__file__).parents[2] / "test_cases/reinforcement/q10"
    paths = list(folder.glob("orchard*.yaml"))
    assert len(paths) == 4
    for path in paths:
        public, hidden = read_yaml(path), read_yaml(folder / "hidden" / path.name)
        assert public["input"] == hidden["input"]
        assert not set(public["world"]["seeds"]) & set(hidden["world"]["seeds"])
