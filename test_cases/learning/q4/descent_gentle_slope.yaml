kind: descent
about: The gradient is tiny, but 1,100 tiny steps add up. Take them all.
corner: true
input: {inputs: [[-0.001], [0.001]], targets: [-0.001, 0.001], penalty: 0, weights: [0, 0], rate: 0.5, stops: [1, 1100]}
# From the reference; `grader generate` refreshes it until you edit it (3eeed89b)
expected:
  weights:
  - [0.0, 1.0e-06]
  - [0.0, 0.00109939577117]
