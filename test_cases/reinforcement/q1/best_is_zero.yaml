about: The best action is worth exactly 0, which is a value like any other.
corner: true
input:
  table:  # state, action, next state, probability, reward
    - [A, dig, end, 1, -2]
    - [A, rest, end, 1, 0]
    - [A, run, end, 1, -1]
  discount: 0.5
  sweeps: [1]
# From the reference; `grader generate` refreshes it until you edit it (239204ad)
expected:
  checkpoints:
  - k: 1
    values: {A: 0.0, end: 0.0}
