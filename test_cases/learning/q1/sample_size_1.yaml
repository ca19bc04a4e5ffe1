# Made by `grader generate`, which will leave it alone once you edit it (d43d3d65)
kind: sample_size
about: A random hypothesis space.
corner: true
input: {base: 4, exponent: 253, epsilon: 0.27, delta: 0.08}
# From the reference; `grader generate` refreshes it until you edit it (17fae5c9)
expected: {examples: 1309}
