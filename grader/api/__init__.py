"""All that a project's kinds and generators use of the framework. See docs/kinds.md."""

from grader.api.chance import mean_margin, unlikely_count
from grader.api.checks import Parts, check
from grader.api.comparing import Difference, close, difference, frozen, show
from grader.api.expecting import best_of, expect_best, expect_close, expect_distribution
from grader.api.fields import Count, Expected, Fraction, Rule, World
from grader.api.kind import Case, Kind, Unsuitable, Wrong, served
from grader.api.schemas import ANY, BOOLEAN, INTEGER, NUMBER, TEXT, list_of, map_of, record
from grader.api.shapes import conform, conform_array, conform_each
from grader.api.staff import generator, oracle, sweep
from grader.worker.wire import Opaque

__all__ = [
    "ANY",
    "BOOLEAN",
    "INTEGER",
    "NUMBER",
    "TEXT",
    "Case",
    "Count",
    "Difference",
    "Expected",
    "Fraction",
    "Kind",
    "Opaque",
    "Parts",
    "Rule",
    "Unsuitable",
    "World",
    "Wrong",
    "best_of",
    "check",
    "close",
    "conform",
    "conform_array",
    "conform_each",
    "difference",
    "expect_best",
    "expect_close",
    "expect_distribution",
    "frozen",
    "generator",
    "list_of",
    "map_of",
    "mean_margin",
    "oracle",
    "record",
    "served",
    "show",
    "sweep",
    "unlikely_count",
]
