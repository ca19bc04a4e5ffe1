# Made by `grader generate`, which will leave it alone once you edit it (3dc8fc51)
kind: sample_size
about: A random hypothesis space.
corner: true
input: {base: 7, exponent: 255, epsilon: 0.24, delta: 0.03}
# From the reference; `grader generate` refreshes it until you edit it (721de876)
expected: {examples: 2083}
