about: One action is better by only a little. That is no tie.
corner: true
input:
  actions: {A: [left, middle, right], end: []}
  episodes:  # state, action, reward, next state
    - - [A, middle, 0.0001, end]
  discount: 0.9
  alpha: 0.25
# From the reference; `grader generate` refreshes it until you edit it (5f61e945)
expected:
  updated: [2.5e-05]
