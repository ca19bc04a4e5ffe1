"""Runs beside student code. Every call gets fresh lists and arrays, so it may change them."""

from __future__ import annotations

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from grader.worker.api import Run
from worlds.learners import Example, Hypothesis, cautious_loss, nearest_neighbours

Given = dict[str, Any]
Arguments = tuple[str, list[Any]]  # a function's name, and what to call it with
MOST_TRAININGS = 1000


def examples_of(rows: Any) -> list[Example]:
    return [(float(x), float(y)) for x, y in rows]


def call(run: Run, given: Arguments) -> object:
    function, arguments = given
    return run.load(function)(*deepcopy(arguments))


def loss_table(run: Run, given: Given) -> object:
    losses = {name: run.load(f"losses.{name}") for name in given["losses"]}
    return [[loss(y, guess) for y, guess in given["pairs"]] for loss in losses.values()]


def empirical_loss(run: Run, given: Given) -> object:
    measure = run.load("losses.empirical_loss")
    return measure(cautious_loss, lambda x: given["slope"] * x, examples_of(given["examples"]))


@dataclass(frozen=True)
class Trained:
    """A hypothesis that knows which entry of the notebook made it."""

    entry: int
    guess: Hypothesis

    def __call__(self, x: float) -> Any:
        return self.guess(x)


class Notebook:
    """Hands out learners and notes what each is trained on. The judge redoes the sums from that."""

    def __init__(self, run: Run, given: Given) -> None:
        self.run, self.counts = run, given["neighbours"]
        self.examples = examples_of(given["examples"])
        self.numbers = {example: number for number, example in enumerate(self.examples)}
        self.entries: list[tuple[int, list[int]]] = []
        self.learners = [partial(self.train, learner) for learner in range(len(self.counts))]

    def __deepcopy__(self, memo: object) -> Notebook:
        """A copy of a learner writes in the same notebook."""
        return self

    def numbered(self, examples: Any, what: str) -> list[int]:
        try:
            return [self.numbers[example] for example in examples_of(examples)]
        except (KeyError, TypeError, ValueError):
            message = f"{what} should be a list of the case's (x, y) examples: {examples!r:.120}"
            self.run.reject("not_examples", message, "Is it a list of folds, or of positions?")

    def train(self, learner: int, examples: Any) -> Trained:
        numbers = self.numbered(examples, "what you train on")
        if not numbers:
            self.run.reject("no_examples", "you called a learner with no examples.")
        if len(self.entries) == MOST_TRAININGS:
            self.run.reject("too_many_trainings", f"you train over {MOST_TRAININGS} times.")
        self.entries.append((learner, numbers))
        known = [self.examples[number] for number in numbers]
        return Trained(len(self.entries) - 1, nearest_neighbours(self.counts[learner], known))


def folds(run: Run, given: Given) -> object:
    return run.load("validation.make_folds")(examples_of(given["examples"]), given["k"])


def holdout(run: Run, given: Given) -> object:
    book, estimate = Notebook(run, given), run.load("validation.holdout_loss")
    loss = estimate(book.learners[0], cautious_loss, list(book.examples), given["held_out"])
    return loss, book.entries


def k_fold(run: Run, given: Given) -> object:
    book = Notebook(run, given)
    name, extra = ("k_fold_loss", [given["k"]]) if given["k"] else ("leave_one_out_loss", [])
    estimate = run.load(f"validation.{name}")
    return estimate(book.learners[0], cautious_loss, list(book.examples), *extra), book.entries


def selection(run: Run, given: Given) -> object:
    book, select = Notebook(run, given), run.load("selection.select_model")
    result = select(book.learners, cautious_loss, list(book.examples), given["k"])
    if not (isinstance(result, (tuple, list)) and len(result) == 2):
        run.reject("not_a_pair", "select_model must return a pair, (losses, hypothesis).")
    losses, hypothesis = result
    return (losses, hypothesis.entry if isinstance(hypothesis, Trained) else None), book.entries


def nested(run: Run, given: Given) -> object:
    book, estimate = Notebook(run, given), run.load("selection.nested_loss")
    folds = given["outer"], given["inner"]
    return estimate(book.learners, cautious_loss, list(book.examples), *folds), book.entries


def learning_curve(run: Run, given: Given) -> object:
    book, curve = Notebook(run, given), run.load("selection.learning_curve")
    unseen = examples_of(given["unseen"])
    return curve(book.learners[0], cautious_loss, list(book.examples), unseen, list(given["sizes"]))


def descent(run: Run, given: Arguments) -> object:
    function, (*arguments, stops) = given
    return [call(run, (function, [*arguments, steps])) for steps in stops]


def smudged_stamp(run: Run, given: Arguments) -> object:
    function, (patterns, state) = given
    weights = np.array(call(run, ("hopfield.store", [patterns])), dtype=float)
    return call(run, (function, [weights, state]))


def annealing(run: Run, given: Arguments) -> object:
    function, (weights, state, temperatures, runs) = given
    anneal, rng = run.load(function), np.random.default_rng(run.seed)
    ends = (anneal(weights.copy(), state.copy(), list(temperatures), rng) for _ in range(runs))
    return dict(Counter(tuple(np.ravel(end).tolist()) for end in ends))


def feature_map(run: Run, given: Arguments) -> object:
    function, (points, *settings) = given
    rows = (call(run, (function, [x, *settings])) for x in points)
    # Copies, in case the function fills in one array again and again.
    return [row.copy() if isinstance(row, (list, np.ndarray)) else row for row in rows]
