kind: stochastic
about: One chance in a million is still a difference.
corner: true
input:
  a: {1: 0.49999904632568359375, 2: 0.50000095367431640625}
  b: {1: 0.5, 2: 0.5}
# From the reference; `grader generate` refreshes it until you edit it (15faa553)
expected:
  dominates: [true, false]
  tails:
  - [1, 1.0, 1.0]
  - [2, 0.500000953674, 0.5]
