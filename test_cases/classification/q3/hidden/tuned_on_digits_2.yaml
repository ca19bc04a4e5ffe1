# Made by `grader generate`, which will leave it alone once you edit it (faff16cd)
about: These are the readings that naive Bayes gives on real digits.
corner: true
input:
  labels: [3, 7, 9, 8, 0, 5, 6, 2, 4, 1, 8, 7, 8, 5, 5, 7, 9, 4, 0, 2, 3, 2, 0, 8, 3, 9, 1, 3, 8, 4, 2,
    8, 0, 9, 6, 0, 3, 7, 2, 3, 4, 1, 0, 0, 5, 3, 9, 4, 7, 6, 0, 9, 2, 9, 4]
  held_out: 21
  candidates: [100, 0.1, 1, 0]
world:
  readings:
  - [8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]
  - [6, 0, 3, 9, 0, 3, 4, 8, 3, 0, 0, 3, 9, 4, 7, 6, 0, 3, 0, 9, 4]
  - [8, 0, 3, 9, 0, 3, 4, 8, 2, 0, 0, 3, 9, 2, 7, 8, 0, 9, 0, 9, 4]
  - [8, 0, 8, 8, 8, 8, 8, 8, 8, 0, 8, 8, 8, 8, 8, 8, 0, 8, 8, 8, 8]
# From the reference; `grader generate` refreshes it until you edit it (eb4b76c5)
expected:
  accuracies: [0.0, 0.666666666667, 0.571428571429, 0.142857142857]
