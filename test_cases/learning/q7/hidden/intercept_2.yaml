# Made by `grader generate`, which will leave it alone once you edit it (aaac4d05)
kind: intercept
about: Real wines, with optimal alphas.
corner: true
input:
  points:
  - [-0.16, -1.4]
  - [0.24, 0.63]
  - [0.3, 0.19]
  - [-0.13, -1.35]
  - [0.05, 0.43]
  - [-0.63, 1.75]
  - [-0.15, 0.37]
  - [0.86, 0.86]
  - [-0.63, 1.1]
  labels: [-1, -1, -1, -1, -1, 1, -1, 1, 1]
  c: 2
  alphas: [0.0, 2.0, 0.0, 0.0, 2.0, 0.0, 0.0, 2.0, 2.0]
# From the reference; `grader generate` refreshes it until you edit it (c2275783)
expected: {least: -1.768, most: -1.684}
