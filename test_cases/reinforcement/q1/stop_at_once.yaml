kind: convergence
about: The first sweep changes nothing, and it counts.
corner: true
input:
  table:  # state, action, next state, probability, reward
    - [A, stay, A, 1, 0]
  discount: 0.9
  epsilon: 0.1
# From the reference; `grader generate` refreshes it until you edit it (353ac688)
expected:
  sweeps: 1
  values: {A: 0.0}
