# Made by `grader generate`, which will leave it alone once you edit it (64a8aea0)
kind: regression_loss
about: Random weights and examples.
corner: true
input:
  weights: [-288.14, 175.04, 285.72, -209.35, -42.55]
  examples:
  - [1.19, 0.17, 1.59, 1.3, -1.97]
  - [0.44, -0.62, 1.56, -1.16, 0.52]
  - [-0.55, -1.43, -1.57, 0.88, -0.42]
  - [0.21, 1.53, -1.32, -0.98, -0.13]
  - [-1.86, -1.55, -1.67, -1.45, -1.93]
  - [1.03, 1.19, 0.75, 0.11, 0.43]
  - [1.02, -1.14, -1.93, 0.9, 0.1]
  - [-1.76, -0.21, 1.04, 1.24, 0.9]
  labels: [0, 0, 0, 1, 1, 1, 0, 0]
  l2: 0.0001
# From the reference; `grader generate` refreshes it until you edit it (f4f839c4)
expected:
  loss: 124.64245023
  gradient: [-0.193814, -0.086246, 0.353572, -0.010935, 0.173245]
