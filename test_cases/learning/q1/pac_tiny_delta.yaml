kind: sample_size
about: The chance of failure may be as small as one likes.
corner: true
input: {base: 10, exponent: 1, epsilon: 0.5, delta: 1.0e-30}
# From the reference; `grader generate` refreshes it until you edit it (e179e80f)
expected: {examples: 143}
