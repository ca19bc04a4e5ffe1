kind: sample_size
about: All Boolean functions of 13 inputs. The bound asks for more examples than there are rows.
corner: true
input: {base: 2, exponent: 8192, epsilon: 0.1, delta: 0.05}
# From the reference; `grader generate` refreshes it until you edit it (9af44bd9)
expected: {examples: 56813}
