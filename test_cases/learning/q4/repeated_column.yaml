kind: exact_fit
about: The second column is twice the first, so many weights are equally good.
corner: true
input: {inputs: [[0, 0], [1, 2], [2, 4], [5, 10]], targets: [1, 4, 4, 7], penalty: 0}
# From the reference; `grader generate` refreshes it until you edit it (69a8a272)
expected:
  weights: [1.8571428571, 0.2142857143, 0.4285714286]
