# Made by `grader generate`, which will leave it alone once you edit it (f48b6bca)
kind: intercept
about: Real wines, with optimal alphas.
corner: true
input:
  points:
  - [-0.47, -1.4]
  - [-0.15, 0.37]
  - [0.48, -0.9]
  - [-0.96, -0.25]
  - [-1.0, -0.75]
  - [0.94, 1.54]
  labels: [-1, -1, -1, 1, 1, -1]
  c: 0.5
  alphas: [0.5, 0.5, 0.0, 0.5, 0.5, 0.0]
# From the reference; `grader generate` refreshes it until you edit it (4c855dd5)
expected: {least: -1.10605, most: -0.6649}
