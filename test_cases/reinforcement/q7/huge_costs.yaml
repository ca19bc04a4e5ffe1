about: Even the best action costs more than any number that might stand in for infinity.
corner: true
input:
  actions: {A: [left, right], B: [left, right], end: []}
  episodes:  # state, action, reward, next state
    - - [B, left, -3e12, end]
    - - [B, right, -2e12, end]
  discount: 1
  alpha: 1
# From the reference; `grader generate` refreshes it until you edit it (63ae478d)
expected:
  updated: [-3000000000000.0, -2000000000000.0]
