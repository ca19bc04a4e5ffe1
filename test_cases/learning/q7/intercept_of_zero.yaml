kind: intercept
about: An intercept of 0 is an intercept like any other.
corner: true
input: {points: [[-1, 0], [1, 0], [4, 1]], labels: [-1, 1, 1], c: 10, alphas: [0.5, 0.5, 0]}
# From the reference; `grader generate` refreshes it until you edit it (25e93d5d)
expected: {least: 0.0, most: 0.0}
