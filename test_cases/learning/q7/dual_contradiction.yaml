kind: dual
about: One point has both labels, so between those two examples the objective has no curvature.
corner: true
input: {points: [[1, 1], [1, 1], [3, 1], [-1, 0]], labels: [1, -1, 1, -1], c: 2}
# From the reference; `grader generate` refreshes it until you edit it (26008107)
expected:
  alphas: [2.0, 2.0, 0.11764706, 0.11764706]
  intercept: -0.529412
