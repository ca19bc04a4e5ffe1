# Made by `grader generate`, which will leave it alone once you edit it (53341b67)
kind: exact_fit
about: Random inputs and targets.
corner: true
input:
  inputs:
  - [2, 2, -4, 0]
  - [1, 1, 2, 0]
  - [1, 2, 2, -1]
  - [3, -4, 1, 7]
  - [-1, 2, 4, -3]
  - [1, 2, 2, -1]
  - [2, 4, -3, -2]
  targets: [-6.0, 8.9, 0.9, 1.4, -1.1, 6.1, 3.4]
  penalty: 0
# From the reference; `grader generate` refreshes it until you edit it (c8d8d9c3)
expected:
  weights: [-10.1984613252, 4.739720605, 3.4635184672, 2.7900194067, 1.2762021378]
