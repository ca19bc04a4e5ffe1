# Made by `grader generate`, which will leave it alone once you edit it (8e0dfee3)
kind: chi_squared
about: A random split.
corner: true
input:
  tree:
    counts: [20, 28, 18, 0, 21]
    attribute: 2
    children:
      0:
        counts: [1, 5, 9, 0, 0]
      1:
        counts: [4, 11, 6, 0, 5]
      2:
        counts: [9, 6, 1, 0, 12]
      3:
        counts: [6, 6, 2, 0, 4]
# From the reference; `grader generate` refreshes it until you edit it (56c99d6c)
expected: {statistic: 30.1099510146, degrees: 9}
