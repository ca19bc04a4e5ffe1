# Made by `grader generate`, which will leave it alone once you edit it (66f774cb)
kind: sample_size
about: A random hypothesis space.
corner: true
input: {base: 7, exponent: 2005, epsilon: 0.05, delta: 0.05}
# From the reference; `grader generate` refreshes it until you edit it (a4b46245)
expected: {examples: 78091}
