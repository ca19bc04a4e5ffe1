kind: sample_size
about: With no examples at all, the two sides are equal, and that is enough.
corner: true
input: {base: 1, exponent: 1, epsilon: 0.5, delta: 1}
# From the reference; `grader generate` refreshes it until you edit it (fc31079f)
expected: {examples: 0}
