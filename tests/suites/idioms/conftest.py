import pytest


@pytest.fixture
def stack():
    from kit import Stack

    return Stack([1, 2])
