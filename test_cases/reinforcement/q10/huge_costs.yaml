about: Even the best action costs more than any number that might stand in for infinity.
corner: true
input:
  features:
    A: {jump: {height: 1}}
    B: {left: {depth: 1}, middle: {depth: 0.5}, right: {depth: 1}}
    end: {}
  episodes:  # state, action, reward, next state
    - - [B, left, -4e12, end]
    - - [A, jump, 0, B]
  discount: 0.5
  alpha: 0.5
# From the reference; `grader generate` refreshes it until you edit it (e4daf077)
expected:
  weights:
  - {depth: -2000000000000.0}
  - {depth: -2000000000000.0, height: -250000000000.0}
  q_values:
  - [0.0, -2000000000000.0, -1000000000000.0, -2000000000000.0]
  - [-250000000000.0, -2000000000000.0, -1000000000000.0, -2000000000000.0]
