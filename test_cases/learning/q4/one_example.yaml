kind: exact_fit
about: Every line through the one point is a best fit.
corner: true
input: {inputs: [[2]], targets: [5], penalty: 0}
# From the reference; `grader generate` refreshes it until you edit it (ac42b500)
expected:
  weights: [1.0, 2.0]
