"""Holdout, k-fold and leave-one-out validation (q2). Any valid choice of folds passes."""

from collections import Counter
from typing import Any

from grader.api import Count, Parts, Wrong, check, show
from grader.api.pictures import Fill, Grid, Picture
from test_cases.learning.common import DistinctPairs, Pairs, numbers
from test_cases.learning.experiments import MOST_SPLITS, Experiment, fold_sizes, places


class Folding(Parts):
    examples: DistinctPairs
    k: Count

    def drawing(self) -> str:
        return f"{len(self.examples)} examples into {self.k} folds: {show(self.examples)}"

    def pictures(self, answer: list[Pairs] | None) -> list[Picture]:
        if answer is None or len(answer) != self.k:
            return []
        numbered = list(enumerate(self.examples))
        cells = [(n, f) for f, fold in enumerate(answer) for n, e in numbered if e in fold]
        marks = [Fill(cells, style="active", label="in this fold")]
        axes: dict[str, Any] = {"origin": "top", "x_label": "example", "y_label": "fold"}
        return [Grid("Your folds", len(numbered), self.k, marks=marks, **axes)]


@check(driver="drivers.folds", what="your folds")
def folds(case: Folding, folds: list[Pairs]) -> None:
    if len(folds) != case.k:
        raise Wrong("fold_count", f"you make {len(folds)} folds, not {case.k}.")
    sizes = f"folds of sizes {show(list(map(len, folds)))}"
    times = Counter(example for fold in folds for example in fold)
    if strange := [example for example in times if example not in case.examples]:
        raise Wrong("not_examples", f"{show(strange[0])} is not one of the examples.")
    for example in case.examples:
        if times[example] != 1:
            message = f"the example {show(example)} is in your folds {times[example]} times."
            reason = "repeated" if times[example] else "dropped"
            raise Wrong(reason, message, sizes, "each example exactly once")
    allowed = fold_sizes(len(case.examples), case.k)
    if any(len(fold) not in allowed for fold in folds):
        due = f"sizes of {' or '.join(map(str, allowed))}"
        raise Wrong("uneven", "your folds differ in size by more than 1.", sizes, due)


class KFold(Experiment):
    k: Count | None = None  # with none, leave one out


@check(driver="drivers.k_fold")
def k_fold(case: KFold, answer: object) -> None:
    yours = float(numbers(case.read(answer), (), "your loss"))
    case.require_estimate(yours, 0, case.splits(case.everything, case.k or len(case.examples)))


class Holdout(Experiment):
    held_out: Count


@check(driver="drivers.holdout")
def holdout(case: Holdout, answer: object) -> None:
    yours = float(numbers(case.read(answer), (), "your loss"))
    if not (tried := case.left_out(case.everything)):
        raise Wrong("nothing_held_out", "you never train with an example held out.")
    if not (fitting := [[group] for group in tried if len(group) == case.held_out]):
        message = f"you hold out {len(tried[0])} examples, not {case.held_out}."
        raise Wrong("held_out_count", message, yours=f"without examples {places(tried[0])}")
    case.require_estimate(yours, 0, fitting[-MOST_SPLITS:])
