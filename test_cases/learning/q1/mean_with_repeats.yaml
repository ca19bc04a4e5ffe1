kind: empirical_loss
about: An example that occurs twice counts twice.
corner: true
input: {examples: [[1, 5], [1, 5], [2, 4]], slope: 2}
expected: {loss: 2}
