kind: sample_size
about: Even a single hypothesis needs testing.
corner: true
input: {base: 1, exponent: 1, epsilon: 0.1, delta: 0.05}
expected: {examples: 30}
