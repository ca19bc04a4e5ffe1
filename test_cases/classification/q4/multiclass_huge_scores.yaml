kind: perceptron_steps
about: Every score is far below 0. The highest still wins.
corner: true
input: {weights: [[-3, 0], [-1, 0], [-2, 0]], examples: [[1.0e+12, 1]], labels: [2], epochs: 1}
# From the reference; `grader generate` refreshes it until you edit it (b80fddb0)
expected:
  after:
  - - [-3.0, 0.0]
    - [-1000000000001.0, -1.0]
    - [999999999998.0, 1.0]
