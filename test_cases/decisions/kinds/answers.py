"""What several kinds ask of a table of numbers."""

from collections.abc import Mapping

from grader.api import Wrong, show

Numbers = dict[str, float]


def expect_keys(yours: Mapping[str, float], right: Mapping[str, float]) -> None:
    if yours.keys() != right.keys():
        sides = show(list(yours)), show(list(right))
        raise Wrong("wrong_keys", "your answer has the wrong keys.", *sides)
