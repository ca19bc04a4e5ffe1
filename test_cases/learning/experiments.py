"""Auditing a validation experiment from the notebook of what each learner was trained on.

The folds are the student's to choose. A number passes if some valid set of folds among those
trainings gives it, so the order of the calls and any extra calls make no difference. A forged
notebook gains nothing, since the number must still be right for it.
"""

from collections.abc import Collection, Iterable, Sequence

import numpy as np

from grader.api import Count, Parts, Wrong, close, conform, show
from grader.api.pictures import Fill, Grid, Picture
from grader.api.text import named
from test_cases.learning.common import DistinctPairs
from test_cases.learning.drivers import MOST_TRAININGS
from worlds.learners import cautious_loss, nearest_neighbours

Group = frozenset[int]  # examples, by their place in the case
Split = list[Group]  # folds
MOST_STEPS = 5000  # in the search for folds; one honest experiment takes k
MOST_SPLITS = 20


def fold_sizes(count: int, k: int) -> list[int]:
    return sorted({count // k, -(-count // k)})


def places(group: Iterable[int]) -> str:
    return show(sorted(group))


def partitions(pool: Group, folds: Collection[Group], k: int) -> list[Split]:
    """Ways to cover the pool with k of these folds that do not overlap."""
    found: list[Split] = []
    waiting: list[tuple[Group, Split]] = [(pool, [])]
    for _ in range(MOST_STEPS):
        if not waiting or len(found) == MOST_SPLITS:
            break
        left, taken = waiting.pop()
        if not left and len(taken) == k:
            found.append(taken)
        elif left and len(taken) < k:
            first = min(left)
            waiting += [(left - f, [*taken, f]) for f in folds if first in f and f <= left]
    return found


def averages(costs: Sequence[Sequence[float]]) -> list[float]:
    """Textbooks average either fold by fold or over all the examples, so both are right."""
    return [float(np.mean([np.mean(fold) for fold in costs])), float(np.concatenate(costs).mean())]


class Experiment(Parts):
    examples: DistinctPairs
    neighbours: list[Count]  # there is a nearest-neighbour learner for each

    def prepare(self) -> None:
        self.everything: Group = frozenset(range(len(self.examples)))
        self.trainings: list[tuple[int, Group]] = []

    def read(self, answer: object) -> object:
        """Take in the notebook, and return the student's own result."""
        shape = tuple[object, list[tuple[int, list[int]]]]
        result, entries = conform(answer, shape, "your result and its trainings")
        for learner, numbers in entries:
            known = 0 <= learner < len(self.neighbours) and self.everything.issuperset(numbers)
            if not (known and numbers and len(entries) <= MOST_TRAININGS):
                raise Wrong("malformed", "the record of your trainings is damaged.")
            if len(set(numbers)) < len(numbers):
                twice = next(number for number in numbers if numbers.count(number) > 1)
                message = f"one of your training lists holds example {twice} more than once."
                hint = "Does the list keep growing from one fold to the next?"
                raise Wrong("repeated", message, yours=places(numbers), hint=hint)
        self.trainings = [(learner, frozenset(numbers)) for learner, numbers in entries]
        return result

    def left_out(self, pool: Group, learner: int | None = None) -> list[Group]:
        """What each training on a part of the pool left out; by default, for all the learners."""
        parts = (part for who, part in self.trainings if learner in (None, who) and part < pool)
        return list(dict.fromkeys(pool - part for part in parts))

    def splits(
        self, pool: Group, k: int, learner: int | None = None, when: str = ""
    ) -> list[Split]:
        """The valid sets of k folds held out of the pool. Raises Wrong if there is none."""
        tried, sizes = self.left_out(pool, learner), fold_sizes(len(pool), k)
        fitting = [fold for fold in tried if len(fold) in sizes]
        if found := partitions(pool, fitting, k):
            return found
        if not tried:
            hint = "A loss says nothing about new examples if the learner has seen the answers."
            message = f"{when}you never train with an example held out."
            raise Wrong("nothing_held_out", message, hint=hint)
        if odd := [fold for fold in tried if fold not in fitting]:
            raise Wrong(
                "fold_too_large" if len(odd[0]) > sizes[-1] else "fold_too_small",
                f"{when}a training leaves out {len(odd[0])} of the {len(pool)} examples.",
                yours=f"without examples {places(odd[0])}",
                expected=f"without one of {k} folds: {' or '.join(map(str, sizes))} examples",
            )
        yours = "held out " + show([sorted(fold) for fold in tried])
        if never := pool.difference(*tried):
            message = f"{when}example {min(never)} is never held out."
            raise Wrong("never_held_out", message, yours, "each example held out once")
        message = f"{when}what you hold out does not make {k} folds with no overlap."
        raise Wrong("not_folds", message, yours, "each example held out once")

    def costs(self, learner: int, trained: Group, tested: Group) -> list[float]:
        guess = nearest_neighbours(self.neighbours[learner], [self.examples[n] for n in trained])
        return [cautious_loss(y, guess(x)) for x, y in (self.examples[n] for n in sorted(tested))]

    def fold_costs(self, learner: int, pool: Group, split: Split) -> list[list[float]]:
        return [self.costs(learner, pool - fold, fold) for fold in split]

    def require_estimate(
        self, yours: float, learner: int, splits: list[Split], when: str = ""
    ) -> None:
        """Hold a validation loss to the folds that the student chose."""
        tables = [self.fold_costs(learner, self.everything, split) for split in splits]
        if any(close(yours, due) for table in tables for due in averages(table)):
            return
        means = [float(np.mean(fold)) for fold in tables[0]]
        rests = [self.everything - fold for fold in splits[0]]
        on_training = averages([self.costs(learner, rest, rest) for rest in rests])
        on_all = averages([self.costs(learner, rest, self.everything) for rest in rests])
        due = averages(tables[0])[0]
        causes = [
            ("on_training", on_training, " It is the loss on the training examples."),
            ("on_all", on_all, " It is the loss on all the examples, seen and unseen."),
            ("summed", [sum(means), sum(map(sum, tables[0]))], " It is a sum, not a mean."),
            ("one_fold", means, " It is the loss on just one fold."),
            ("estimate_high" if yours > due else "estimate_low", [yours], ""),
        ]
        reason, _, cause = next(c for c in causes if any(close(yours, v) for v in c[1]))
        parts = [f"{mean:.6g} on {places(fold)}" for mean, fold in zip(means, splits[0])]
        detail = ", ".join(parts[:3] + ["..."] * (len(parts) > 3))
        message = f"{when}your loss is not that on the examples which you held out.{cause}"
        raise Wrong(reason, message, show(yours), f"{show(due)}, from {detail}")

    def drawing(self) -> str:
        settings = {key: v for key, v in self.inputs().items() if v and np.ndim(v) < 2}
        rows = [range(len(self.examples)), *zip(*self.examples)]
        table = [
            f"{name:8}" + "".join(f"{value:7.4g}" for value in row[:12]) + " ..." * (len(row) > 12)
            for name, row in zip(["example", "x", "y"], rows)
        ]
        return "\n".join([named(**settings), *table])

    def pictures(self, answer: object) -> list[Picture]:
        self.read(answer)
        shown, width = self.trainings[:40], len(self.examples)
        used = {(n, row) for row, (_, part) in enumerate(shown) for n in part}
        chart = Grid(
            "Your trainings, in order",
            width,
            max(len(shown), 1),
            origin="top",
            x_label="example",
            y_label="neighbours",
            columns=[n if n < 10 or n % 5 == 0 else "" for n in range(width)],
            rows=[self.neighbours[learner] for learner, _ in shown],
            marks=[
                Fill(used, style="done", label="trained on"),
                Fill(set(np.ndindex(width, len(shown))) - used, style="active", label="left out"),
            ],
        )
        return [chart]
