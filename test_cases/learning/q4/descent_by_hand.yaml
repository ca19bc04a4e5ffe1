kind: descent
about: From zero weights, the first gradient is [-6, -8].
input: {inputs: [[0], [1], [2]], targets: [1, 4, 4], penalty: 0, weights: [0, 0], rate: 0.1, stops: [1, 2, 3]}
# From the reference; `grader generate` refreshes it until you edit it (58cc0682)
expected:
  weights:
  - [0.6, 0.8]
  - [0.92, 1.21333333333]
  - [1.09333333333, 1.42488888889]
