"""Estimating how a learner will do on examples that it has not seen (q2).

learner(examples) returns a hypothesis, hypothesis(x) a guess, and loss(y, guess) its cost.
"""

from losses import empirical_loss

from worlds.learners import Example, Learner, Loss


def holdout_loss(learner: Learner, loss: Loss, examples: list[Example], held_out: int) -> float:
    """Set any `held_out` examples aside, train on the rest, and return the loss on those aside."""
    # BEGIN SOLUTION
    # Holdout cross-validation.
    validation, training = examples[:held_out], examples[held_out:]
    return empirical_loss(loss, learner(training), validation)
    # END SOLUTION


def make_folds(examples: list[Example], k: int) -> list[list[Example]]:
    """Return k lists that together hold each example once, and differ in size by at most 1."""
    # BEGIN SOLUTION
    return [examples[first::k] for first in range(k)]
    # END SOLUTION


def k_fold_loss(learner: Learner, loss: Loss, examples: list[Example], k: int) -> float:
    """Hold out each of k folds in turn, and return the mean of the losses on them."""
    # BEGIN SOLUTION
    # CROSS-VALIDATION, with k folds.
    folds = make_folds(examples, k)
    total = 0.0
    for held, validation in enumerate(folds):
        training = [example for fold in folds[:held] + folds[held + 1 :] for example in fold]
        total += empirical_loss(loss, learner(training), validation)
    return total / k
    # END SOLUTION


def leave_one_out_loss(learner: Learner, loss: Loss, examples: list[Example]) -> float:
    """Return the mean loss on each example of a hypothesis trained on all the others."""
    # BEGIN SOLUTION
    return k_fold_loss(learner, loss, examples, len(examples))
    # END SOLUTION
