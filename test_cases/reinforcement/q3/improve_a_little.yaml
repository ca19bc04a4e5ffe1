kind: policy_iteration
about: The other action is better by only a little, but by far more than rounding.
corner: true
input:
  table:  # state, action, next state, probability, reward
    - [A, left, end, 1, 1]
    - [A, right, end, 1, 1.004]
  discount: 0.9
  policy: {A: left}
# From the reference; `grader generate` refreshes it until you edit it (e02d5bb5)
expected:
  rounds:
  - {policy: left, best: right}
  - {policy: right, best: right}
