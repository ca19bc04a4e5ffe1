kind: policy_iteration
about: Two actions are equally good. Either passes, but the loop must end.
corner: true
input:
  table:  # state, action, next state, probability, reward
    - [A, left, end, 1, 2]
    - [A, right, end, 1, 2]
    - [A, wait, A, 1, 0]
  discount: 0.9
  policy: {A: wait}
# From the reference; `grader generate` refreshes it until you edit it (7f426bb6)
expected:
  rounds:
  - {policy: wait, best: left/right}
  - {policy: left, best: left/right}
  - {policy: right, best: left/right}
