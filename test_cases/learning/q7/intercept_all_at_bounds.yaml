kind: intercept
about: Every alpha is 0 or c, so no example need lie on a margin.
corner: true
input: {points: [[0, 0], [2, 0], [3, 0]], labels: [-1, 1, 1], c: 0.25, alphas: [0.25, 0.25, 0]}
expected: {least: -0.5, most: 0}
