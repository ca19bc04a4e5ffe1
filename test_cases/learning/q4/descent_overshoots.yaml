kind: descent
about: The rate is too high, so each step overshoots and the loss rises. Take the steps all the same.
corner: true
input: {inputs: [[0], [2]], targets: [1, 3], penalty: 0, weights: [0, 0], rate: 1, stops: [1, 2]}
# From the reference; `grader generate` refreshes it until you edit it (2252f860)
expected:
  weights:
  - [4.0, 6.0]
  - [-12.0, -20.0]
