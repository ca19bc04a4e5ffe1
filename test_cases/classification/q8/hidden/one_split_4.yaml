# Made by `grader generate`, which will leave it alone once you edit it (76ec406b)
kind: chi_squared
about: A random split.
corner: true
input:
  tree:
    counts: [0, 27, 19, 14, 22]
    attribute: 3
    children:
      0:
        counts: [0, 9, 2, 0, 7]
      1:
        counts: [0, 4, 6, 9, 5]
      2:
        counts: [0, 4, 2, 4, 1]
      3:
        counts: [0, 10, 9, 1, 9]
# From the reference; `grader generate` refreshes it until you edit it (4355ced9)
expected: {statistic: 22.9058307308, degrees: 9}
