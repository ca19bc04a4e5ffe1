"""q5 and q6: what happened, now that all the readings are in.

`prior` is P(X_0), and `likelihoods[t - 1, i]` is P(e_t | X_t = i), as for `filtering.forward`.
"""

import numpy as np

from worlds.hunt import Floats


def smooth(prior: Floats, transition: Floats, likelihoods: Floats) -> Floats:
    """Return one belief per reading: P(X_t | e_1, ..., e_T) for t = 1, ..., T."""
    # BEGIN SOLUTION
    # The textbook's FORWARD-BACKWARD.
    belief, filtered = prior, []
    for likelihood in likelihoods:
        belief = likelihood * (belief @ transition)
        belief = belief / belief.sum()
        filtered.append(belief)

    smoothed = np.empty(likelihoods.shape)
    backward = np.ones(len(prior))
    for t in reversed(range(len(likelihoods))):
        both = filtered[t] * backward
        smoothed[t] = both / both.sum()
        backward = transition @ (likelihoods[t] * backward)
        backward = backward / backward.sum()  # only its proportions matter
    return smoothed
    # END SOLUTION


def most_likely_path(prior: Floats, transition: Floats, likelihoods: Floats) -> list[int]:
    """Return states x_1, ..., x_T that maximise P(x_1, ..., x_T | e_1, ..., e_T)."""
    # BEGIN SOLUTION
    # The Viterbi algorithm, in logarithms.
    if len(likelihoods) == 0:
        return []
    with np.errstate(divide="ignore"):
        log_first = np.log(prior @ transition)
        log_transition, log_likelihoods = np.log(transition), np.log(likelihoods)

    best = log_first + log_likelihoods[0]
    pointers = []
    for log_likelihood in log_likelihoods[1:]:
        routes = best[:, None] + log_transition
        pointers.append(routes.argmax(axis=0))
        best = routes.max(axis=0) + log_likelihood

    path = [int(best.argmax())]
    for came_from in reversed(pointers):
        path.append(int(came_from[path[-1]]))
    return path[::-1]
    # END SOLUTION
