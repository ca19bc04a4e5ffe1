kind: intercept
about: The points are far from the origin, so the intercept is huge.
corner: true
input: {points: [[4000000, 0], [4000002, 0]], labels: [-1, 1], c: 0.25, alphas: [0.25, 0.25]}
# From the reference; `grader generate` refreshes it until you edit it (9903faad)
expected: {least: -2000001.0, most: -2000000.0}
