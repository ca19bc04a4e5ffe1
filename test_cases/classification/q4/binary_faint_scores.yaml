kind: perceptron_steps
about: Both scores are tiny. Only their signs count, so just example 1 is a mistake.
corner: true
input: {weights: [1.0e-12, 1.0e-12], examples: [[1, 0], [0, 0.12345]], labels: [1, -1], epochs: 1}
# From the reference; `grader generate` refreshes it until you edit it (49ebac94)
expected:
  after:
  - [1.0e-12, 1.0e-12]
  - [1.0e-12, -0.123449999999]
