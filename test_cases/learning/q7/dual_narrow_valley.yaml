kind: dual
about: Four points can take hundreds of steps. Stop when nothing can be gained, not after a fixed count.
corner: true
input: {points: [[0, 0], [15, 2], [12, 2], [6, 3]], labels: [1, 1, -1, -1], c: 10}
# From the reference; `grader generate` refreshes it until you edit it (ad60cb0a)
expected:
  alphas: [1.965065502, 8.034934498, 10.0, 0.0]
  intercept: 1.0
