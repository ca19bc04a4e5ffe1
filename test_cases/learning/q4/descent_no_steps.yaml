kind: descent
about: With no steps, the starting weights come back unchanged.
corner: true
input: {inputs: [[0], [1]], targets: [1, 4], penalty: 1, weights: [2, -1], rate: 0.1, stops: [0]}
# From the reference; `grader generate` refreshes it until you edit it (79c05a9c)
expected:
  weights:
  - [2.0, -1.0]
