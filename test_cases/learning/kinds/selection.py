"""Model selection, nested validation and learning curves (q3). Any folds and any tie pass."""

from itertools import islice, product

from grader.api import Count, Expected, Wrong, check, close, conform, expect_close, show
from grader.api.arrays import Matrix
from grader.api.pictures import Line, Markers, Picture, Plot, compare
from test_cases.learning.common import Pairs, numbers
from test_cases.learning.experiments import Experiment, Group, Split, averages, places
from worlds.learners import Array, nearest_neighbours

MOST_TIES = 256  # combinations of tied choices, over all the outer folds


def at_most(a: float, b: float) -> bool:
    return a < b or close(a, b)


class Selection(Experiment):
    k: Count

    def result(self, answer: object) -> tuple[Array, int, Group]:
        """The losses, and the learner and the examples behind the hypothesis."""
        losses, entry = conform(self.read(answer), tuple[object, int | None], "your result")
        losses = numbers(losses, (len(self.neighbours),), "your losses")
        if entry is None or not 0 <= entry < len(self.trainings):
            hint = "Return what the best learner gives when you call it, not the learner itself."
            raise Wrong("not_a_hypothesis", "no learner made the hypothesis you return.", hint=hint)
        learner, trained = self.trainings[entry]
        return losses, learner, trained

    def pictures(self, answer: object) -> list[Picture]:
        losses, chosen, trained = self.result(answer)
        guess = nearest_neighbours(self.neighbours[chosen], [self.examples[n] for n in trained])
        low, high = min(self.examples)[0], max(self.examples)[0]
        xs = [low + (high - low) * step / 200 for step in range(201)]
        fit = [
            Markers(self.examples, "circle", style="a", label="examples"),
            Line([(x, guess(x)) for x in xs], style="yours", label="your hypothesis"),
        ]
        names = [f"{learner}: {count} nearest" for learner, count in enumerate(self.neighbours)]
        bars = dict(zip(names, losses.tolist()))
        return [
            compare("Your validation losses", bars, None, x_label="learner", y_label="loss"),
            Plot("The model you chose", x_label="x", y_label="y", marks=fit),
            *super().pictures(answer),
        ]


@check(driver="drivers.selection")
def selection(case: Selection, answer: object) -> None:
    losses, chosen, trained = case.result(answer)
    for learner, loss in enumerate(losses.tolist()):
        when = f"for learner {learner}, "
        splits = case.splits(case.everything, case.k, learner, when)
        case.require_estimate(loss, learner, splits, when)
    if not at_most(losses[chosen], losses.min()):
        raise Wrong(
            "chose_worst" if losses[chosen] == losses.max() else "not_best",
            "your hypothesis does not come from a learner with the least loss.",
            yours=f"learner {chosen}, with {show(losses[chosen])}",
            expected=f"learner {losses.argmin()}, with {show(losses.min())}",
        )
    if trained != case.everything:
        missing = places(case.everything - trained)
        raise Wrong("not_retrained", f"your hypothesis was trained without examples {missing}.")


class Nesting(Experiment):
    outer: Count
    inner: Count

    def winners(self, fold: Group) -> list[int]:
        """The learners that won the inner contest without this fold, and were then retrained."""
        pool, when = self.everything - fold, f"with the outer fold {places(fold)} set aside, "
        if not self.left_out(pool):
            raise Wrong(
                "choice_saw_the_fold",
                f"{when}you run no validation on the other examples.",
                hint="The choice of learner must be made afresh without each outer fold.",
            )
        losses = []
        for learner in range(len(self.neighbours)):
            splits = self.splits(pool, self.inner, learner, f"{when}for learner {learner}, ")
            losses.append([v for s in splits for v in averages(self.fold_costs(learner, pool, s))])
        retrained = sorted({learner for learner, part in self.trainings if part == pool})
        best = min(map(max, losses))
        if winners := [learner for learner in retrained if at_most(min(losses[learner]), best)]:
            return winners
        message = f"{when}you go on with learner {retrained[0]}, which does not validate best."
        raise Wrong("not_best", message, f"inner losses {show([loss[0] for loss in losses])}")

    def estimates(self, split: Split) -> list[float]:
        options = [
            [self.costs(learner, self.everything - fold, fold) for learner in self.winners(fold)]
            for fold in split
        ]
        return [due for costs in islice(product(*options), MOST_TIES) for due in averages(costs)]


@check(driver="drivers.nested")
def nested(case: Nesting, answer: object) -> None:
    yours, faults = float(numbers(case.read(answer), (), "your loss")), []
    for split in case.splits(case.everything, case.outer, when="in the outer loop, "):
        try:
            estimates = case.estimates(split)
        except Wrong as fault:
            faults.append(fault)
            continue
        if any(close(yours, due) for due in estimates):
            return
        reason = "estimate_high" if yours > estimates[0] else "estimate_low"
        message = "your loss is not that of the inner winners on the outer folds."
        faults.insert(0, Wrong(reason, message, show(yours), show(estimates[0])))
    raise faults[0]


class Curve(Experiment):
    unseen: Pairs
    sizes: list[Count]
    curve: Expected[Matrix]

    def losses(self, answer: object) -> Array:
        return numbers(answer, (len(self.sizes), 2), "your curve")

    def drawing(self) -> str:
        return f"{super().drawing()}\nunseen  {show(self.unseen[:8])}"

    def pictures(self, answer: object) -> list[Picture]:
        return [self.plot("Your", self.losses(answer)), self.plot("Expected", self.curve)]

    def plot(self, side: str, curve: Array) -> Picture:
        seen, unseen = (sorted(zip(self.sizes, losses)) for losses in curve.T)
        marks = [
            Line(seen, style="a", label="on the training examples"),
            Line(unseen, style="b", label="on unseen ones"),
        ]
        title = f"{side} learning curve"
        return Plot(title, x_label="training examples", y_label="loss", marks=marks)


@check(driver="drivers.learning_curve")
def learning_curve(case: Curve, answer: object) -> None:
    for size, yours, due in zip(case.sizes, case.losses(answer), case.curve):
        loss = f"after training on the first {size}, the loss"
        expect_close(yours[0], due[0], f"{loss} on those examples", reason="seen")
        expect_close(yours[1], due[1], f"{loss} on the unseen examples", reason="unseen")
