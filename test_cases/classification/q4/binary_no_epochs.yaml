kind: perceptron_steps
about: With no epochs, the starting weights come back unchanged.
corner: true
input:
  weights: [0.5, -1]
  examples: [[1, 2]]
  labels: [1]
  epochs: 0
# From the reference; `grader generate` refreshes it until you edit it (631b0cdc)
expected:
  after:
  - [0.5, -1.0]
