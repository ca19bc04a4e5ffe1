kind: dual
about: The points are far apart, so the alphas are tiny. They are not 0.
corner: true
input: {points: [[0, 0], [60, 0]], labels: [-1, 1], c: 1}
# From the reference; `grader generate` refreshes it until you edit it (de9dbe32)
expected:
  alphas: [0.000555556, 0.000555556]
  intercept: -1.000001
