kind: exact_fit
about: The first column is always 0, so its weight may be anything.
corner: true
input: {inputs: [[0, 0], [0, 1], [0, 2], [0, 5]], targets: [1, 4, 4, 7], penalty: 0}
# From the reference; `grader generate` refreshes it until you edit it (99afd7e5)
expected:
  weights: [1.8571428571, 0.0, 1.0714285714]
