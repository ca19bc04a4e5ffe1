"""The edges of the reinforcement checks that no known mistake reaches."""

import pytest

from grader.testing import run_case
from test_cases.reinforcement.kinds.experience import learned_policy
from test_cases.reinforcement.kinds.planning import value_iteration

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
