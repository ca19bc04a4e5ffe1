about: The best action is worth exactly 0, which is a value like any other.
corner: true
input:
  table:  # state, action, next state, probability, reward
    - [A, dig, end, 1, -2]
    - [A, rest, end, 1, 0]
    - [A, run, end, 1, -1]
  discount: 0.5
  values: {A: 0, end: 0}
# From the reference; `grader generate` refreshes it until you edit it (2394f5d2)
expected:
  q_values:
    A: {dig: -2.0, rest: 0.0, run: -1.0}
