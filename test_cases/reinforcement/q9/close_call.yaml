about: One action is better by only a little. That is no tie.
corner: true
input:
  actions: {A: [left, middle, right], end: []}
  episodes:  # state, action, reward, next state
    - - [A, middle, 0.0004, end]
  discount: 0.9
  alpha: 0.25
  k: 0.00002
# From the reference; `grader generate` refreshes it until you edit it (bc28d3fd)
expected:
  updated: [0.0001]
  untried: 4.0e-05
  promise: [0.00012]
