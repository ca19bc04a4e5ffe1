kind: convergence
about: With a discount of 0 the first sweep is exact.
corner: true
input:
  table:  # state, action, next state, probability, reward
    - [cool, slow, cool, 1, 1]
    - [cool, fast, cool, 0.5, 2]
    - [cool, fast, warm, 0.5, 2]
    - [warm, slow, cool, 0.5, 1]
    - [warm, slow, warm, 0.5, 1]
    - [warm, fast, overheated, 1, -10]
  discount: 0
  epsilon: 0.01
# From the reference; `grader generate` refreshes it until you edit it (65942d2d)
expected:
  sweeps: 1
  values: {cool: 2.0, warm: 1.0, overheated: 0.0}
