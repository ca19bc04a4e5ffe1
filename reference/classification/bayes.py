"""Naive Bayes, for pixels (q1) and for words (q2)."""

import numpy as np

from worlds.classifiers import Array


def fit_pixels(images: Array, labels: Array, num_labels: int, k: float) -> tuple[Array, Array]:
    """Estimate a naive Bayes model from black and white images, one to a row of 0s and 1s.

    Return (prior, ink). prior[c] is P(label c), not smoothed. ink[c][j] is P(pixel j is 1 | c),
    with Laplace smoothing of strength k; k = 0 gives the maximum likelihood estimate.
    """
    # BEGIN SOLUTION
    # Parameter learning for Bernoulli naive Bayes.
    sizes = np.bincount(labels, minlength=num_labels)
    inked = np.array([images[labels == c].sum(axis=0) for c in range(num_labels)])
    return sizes / len(labels), (inked + k) / (sizes[:, None] + 2 * k)
    # END SOLUTION


def pixel_posterior(prior: Array, ink: Array, image: Array) -> Array:
    """Return P(c | image) for each label c. If every label is ruled out, return the prior."""
    # BEGIN SOLUTION
    # Bayes' rule, with the pixels independent given the label.
    joint = prior * np.where(image == 1, ink, 1 - ink).prod(axis=1)
    if not joint.any():
        return prior
    return np.asarray(joint / joint.sum())
    # END SOLUTION


def fit_words(
    letters: list[list[str]], labels: Array, num_labels: int, k: float
) -> tuple[Array, dict[str, Array]]:
    """Estimate a bag-of-words model from letters, each a list of words.

    Return (prior, likelihood). prior[c] is P(label c), not smoothed. likelihood[word][c] is
    P(word | c) for each word of any letter, with Laplace smoothing of strength k > 0.
    """
    # BEGIN SOLUTION
    # Parameter learning for multinomial naive Bayes.
    counts = {word: np.zeros(num_labels) for letter in letters for word in letter}
    totals = np.zeros(num_labels)
    for letter, label in zip(letters, labels):
        for word in letter:
            counts[word][label] += 1
            totals[label] += 1
    prior = np.bincount(labels) / len(labels)
    return prior, {word: (counts[word] + k) / (totals + k * len(counts)) for word in counts}
    # END SOLUTION


def word_posterior(prior: Array, likelihood: dict[str, Array], letter: list[str]) -> Array:
    """Return P(c | letter) for each label c, skipping unknown words. A letter can be very long."""
    # BEGIN SOLUTION
    # Bayes' rule, in log space.
    log_joint = np.log(prior)
    for word in letter:
        if word in likelihood:
            log_joint = log_joint + np.log(likelihood[word])
    # Dividing by the largest changes no ratio, and keeps exp from rounding them all to 0.
    joint = np.exp(log_joint - log_joint.max())
    return np.asarray(joint / joint.sum())
    # END SOLUTION
