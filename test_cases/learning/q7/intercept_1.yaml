# Made by `grader generate`, which will leave it alone once you edit it (e86f738d)
kind: intercept
about: Real wines, with optimal alphas.
corner: true
input:
  points:
  - [0.16, 1.24]
  - [-0.31, -0.54]
  - [0.88, 1.56]
  - [-0.36, -0.59]
  - [0.48, -0.9]
  - [-0.07, 0.41]
  labels: [-1, 1, -1, 1, -1, -1]
  c: 0.2
  alphas: [0.0, 0.2, 0.0, 0.2, 0.2, 0.2]
# From the reference; `grader generate` refreshes it until you edit it (08fe5e0b)
expected: {least: -0.96264, most: -0.80672}
