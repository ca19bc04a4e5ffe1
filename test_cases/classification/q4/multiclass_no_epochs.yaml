kind: perceptron_steps
about: With no epochs, the starting weights come back unchanged.
corner: true
input: {weights: [[1, 0], [0, 1]], examples: [[2, 1]], labels: [1], epochs: 0}
# From the reference; `grader generate` refreshes it until you edit it (7f13625d)
expected:
  after:
  - - [1.0, 0.0]
    - [0.0, 1.0]
