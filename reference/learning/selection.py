"""Choosing among learners, and saying honestly how good the choice is (q3)."""

from losses import empirical_loss
from validation import k_fold_loss

from worlds.learners import Example, Hypothesis, Learner, Loss


def select_model(
    learners: list[Learner], loss: Loss, examples: list[Example], k: int
) -> tuple[list[float], Hypothesis]:
    """Return each learner's k-fold loss, and what a best learner makes of all the examples."""
    # BEGIN SOLUTION
    # MODEL-SELECTION, over a given list of learners.
    losses = [k_fold_loss(learner, loss, examples, k) for learner in learners]
    best = learners[losses.index(min(losses))]
    return losses, best(examples)
    # END SOLUTION


def nested_loss(
    learners: list[Learner], loss: Loss, examples: list[Example], outer: int, inner: int
) -> float:
    """Return the `outer`-fold loss of choosing a learner by `inner`-fold validation."""
    # BEGIN SOLUTION
    # Nested cross-validation: the act of choosing is itself a learner.

    def choose_and_train(training: list[Example]) -> Hypothesis:
        return select_model(learners, loss, training, inner)[1]

    return k_fold_loss(choose_and_train, loss, examples, outer)
    # END SOLUTION


def learning_curve(
    learner: Learner, loss: Loss, training: list[Example], unseen: list[Example], sizes: list[int]
) -> list[tuple[float, float]]:
    """For each size, train on that many examples from the front of `training`.

    Return a pair for each size: the loss on those same examples, and the loss on all of `unseen`.
    """
    # BEGIN SOLUTION
    curve = []
    for size in sizes:
        seen = training[:size]
        hypothesis = learner(seen)
        on_seen = empirical_loss(loss, hypothesis, seen)
        curve.append((on_seen, empirical_loss(loss, hypothesis, unseen)))
    return curve
    # END SOLUTION
