# Made by `grader generate`, which will leave it alone once you edit it (afeb331f)
kind: chi_squared
about: A random split.
corner: true
input:
  tree:
    counts: [12, 21, 0, 18]
    attribute: 4
    children:
      0:
        counts: [10, 0, 0, 3]
      1:
        counts: [1, 9, 0, 4]
      2:
        counts: [1, 12, 0, 11]
# From the reference; `grader generate` refreshes it until you edit it (817c9f0e)
expected: {statistic: 30.2797673557, degrees: 4}
