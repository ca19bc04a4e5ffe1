about: Even the best action costs more than any number that might stand in for infinity.
corner: true
input:
  actions: {A: [jump], B: [left, middle, right], end: []}
  episodes:  # state, action, reward, next state
    - - [B, left, -3e12, end]
    - - [B, middle, -2e12, end]
    - - [B, right, -3e12, end]
    - - [A, jump, 0, B]
  discount: 1
  alpha: 1
  k: 1
# From the reference; `grader generate` refreshes it until you edit it (8bc846c9)
expected:
  updated: [-3000000000000.0, -2000000000000.0, -3000000000000.0, -1999999999999.0]
  untried: 2.0
  promise: [-2999999999999.0, -1999999999999.0, -2999999999999.0, -1999999999998.0]
