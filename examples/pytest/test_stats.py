import pytest
from stats import median, read_scores


@pytest.mark.parametrize(("values", "middle"), [([3, 1, 2], 2), ([4, 1, 2, 3], 2.5)])
def test_median(values, middle):
    assert median(values) == pytest.approx(middle)


def test_no_values():
    with pytest.raises(ValueError):
        median([])


def test_reading():
    assert read_scores("scores.csv") == {"ana": 71, "ben": 64.5}
