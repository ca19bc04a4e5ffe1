about: Each sweep adds only a little, and every one of them counts.
corner: true
input:
  table:  # state, action, next state, probability, reward
    - [A, stay, A, 1, 0.0000004]
  discount: 1
  sweeps: [1100]
# From the reference; `grader generate` refreshes it until you edit it (5b884e0f)
expected:
  checkpoints:
  - k: 1100
    values: {A: 0.00044}
