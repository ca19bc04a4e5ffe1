kind: convergence
about: With a discount of 0 the first sweep is the last, however large its change.
corner: true
input:
  table:  # state, action, next state, probability, reward
    - [A, stay, A, 1, 3e12]
  discount: 0
  epsilon: 0.01
# From the reference; `grader generate` refreshes it until you edit it (9a67d1bd)
expected:
  sweeps: 1
  values: {A: 3000000000000.0}
