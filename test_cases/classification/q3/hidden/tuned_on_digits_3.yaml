# Made by `grader generate`, which will leave it alone once you edit it (2f280b98)
about: These are the readings that naive Bayes gives on real digits.
corner: true
input:
  labels: [9, 8, 3, 5, 6, 1, 2, 0, 7, 4, 6, 8, 3, 6, 1, 8, 7, 2, 8, 3, 2, 7, 0, 4, 8, 6, 3, 4, 1, 3, 5,
    0, 1, 0, 6, 3, 3, 9, 4, 4, 0, 8, 5, 9, 6, 8, 2, 8, 5, 9, 4, 8, 7, 0, 4, 5, 0, 3, 3, 4, 5, 2, 4, 5,
    5, 0, 8, 7, 8, 9, 9, 1, 4, 3, 9]
  held_out: 27
  candidates: [3, 10, 0.5, 0]
world:
  readings:
  - [8, 8, 4, 8, 3, 0, 4, 6, 0, 3, 3, 4, 3, 2, 4, 3, 8, 0, 8, 3, 8, 8, 3, 8, 4, 8, 3]
  - [8, 8, 4, 8, 8, 0, 4, 6, 0, 3, 3, 4, 3, 8, 4, 3, 8, 0, 8, 3, 8, 8, 8, 8, 4, 8, 8]
  - [5, 9, 4, 8, 7, 0, 4, 5, 0, 3, 3, 4, 3, 2, 4, 3, 8, 0, 9, 5, 8, 9, 9, 9, 4, 3, 9]
  - [8, 8, 4, 8, 8, 8, 8, 8, 8, 8, 3, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]
# From the reference; `grader generate` refreshes it until you edit it (01027029)
expected:
  accuracies: [0.518518518519, 0.481481481481, 0.777777777778, 0.185185185185]
