about: One action is better by only a little. That is no tie.
corner: true
input:
  table:  # state, action, next state, probability, reward
    - [A, left, end, 1, 1]
    - [A, middle, end, 1, 1.004]
    - [A, right, end, 1, 1]
  discount: 0.9
  values: {A: 0, end: 0}
# From the reference; `grader generate` refreshes it until you edit it (b0f0995e)
expected:
  q_values:
    A: {left: 1.0, middle: 1.004, right: 1.0}
