kind: convergence
about: With a discount this close to 1, it takes well over a thousand sweeps.
corner: true
input:
  table:  # state, action, next state, probability, reward
    - [A, stay, A, 1, 1]
  discount: 0.995
  epsilon: 0.1
# From the reference; `grader generate` refreshes it until you edit it (043c76ce)
expected:
  sweeps: 1517
  values: {A: 199.900311861}
