"""A multilayer network: back-propagation (q9) and training (q10).

A network is a list of layers, each a pair (weights, biases). weights[u][i] joins input i to unit u.
`network_scores` in worlds/classifiers.py shows how one reads an example.
"""

import numpy as np

from worlds.classifiers import Array, Layer


def backpropagate(layers: list[Layer], examples: Array, labels: Array) -> tuple[float, list[Layer]]:
    """Return (loss, gradients): the mean of -ln P(label | example), and its derivatives.

    Hidden layers use ReLU, and P is the softmax of the last layer's scores. `gradients` has the
    form of `layers`: a pair (for the weights, for the biases) for each layer, first layer first.
    """
    # BEGIN SOLUTION
    # Back-propagation. The forward pass keeps what flows into each layer.
    inputs = [examples]
    for weights, biases in layers[:-1]:
        inputs.append(np.maximum(inputs[-1] @ weights.T + biases, 0))
    weights, biases = layers[-1]
    scores = inputs[-1] @ weights.T + biases
    log_p = scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
    truth = np.eye(len(biases))[labels]
    loss = -np.sum(truth * log_p) / len(examples)

    # The backward pass: delta is the slope of the loss in the weighted sums of one layer.
    delta = (np.exp(log_p) - truth) / len(examples)
    gradients = []
    for (weights, _), below in zip(reversed(layers), reversed(inputs)):
        gradients.append((delta.T @ below, delta.sum(axis=0)))
        delta = (delta @ weights) * (below > 0)
    return float(loss), gradients[::-1]
    # END SOLUTION


def train_network(
    examples: Array, labels: Array, num_labels: int, rng: np.random.Generator
) -> list[Layer]:
    """Return a trained network with at least one hidden layer. Its design is up to you.

    Each example is a row of values from 0 to 1. The grader runs your network on other such rows.
    """
    # BEGIN SOLUTION
    # Minibatch stochastic gradient descent, from He initialisation.
    hidden, epochs, batch_size, rate = [64], 30, 32, 0.4
    sizes = [examples.shape[1], *hidden, num_labels]
    layers = [
        (rng.normal(0, np.sqrt(2 / below), (units, below)), np.zeros(units))
        for below, units in zip(sizes, sizes[1:])
    ]
    # Descent is much quicker on inputs whose mean is 0.
    mean = examples.mean(axis=0)
    centred = examples - mean
    batches = max(1, len(examples) // batch_size)
    for epoch in range(epochs):
        step = rate * (1 - epoch / epochs)
        for batch in np.array_split(rng.permutation(len(examples)), batches):
            _, gradients = backpropagate(layers, centred[batch], labels[batch])
            layers = [(w - step * dw, b - step * db) for (w, b), (dw, db) in zip(layers, gradients)]
    weights, biases = layers[0]
    return [(weights, biases - weights @ mean), *layers[1:]]
    # END SOLUTION
