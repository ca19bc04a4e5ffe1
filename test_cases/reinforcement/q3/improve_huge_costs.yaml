kind: policy_iteration
about: Even the best action costs millions.
corner: true
input:
  table:  # state, action, next state, probability, reward
    - [pit, climb, out, 1, -3e6]
    - [pit, dig, out, 1, -2e6]
  discount: 0.9
  policy: {pit: climb}
# From the reference; `grader generate` refreshes it until you edit it (389bd714)
expected:
  rounds:
  - {policy: climb, best: dig}
  - {policy: dig, best: dig}
