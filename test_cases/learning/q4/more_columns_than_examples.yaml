kind: exact_fit
about: With a penalty there is just one best fit, however few the examples.
corner: true
input: {inputs: [[1, 0, 2], [0, 3, 1]], targets: [1, 4], penalty: 0.5}
# From the reference; `grader generate` refreshes it until you edit it (6e505060)
expected:
  weights: [1.9230769231, -0.2307692308, 0.6923076923, -0.2307692308]
