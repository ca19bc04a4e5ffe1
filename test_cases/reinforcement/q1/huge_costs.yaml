about: Even the best action costs more than any number that might stand in for infinity.
corner: true
input:
  table:  # state, action, next state, probability, reward
    - [pit, climb, out, 1, -3e12]
    - [pit, dig, out, 1, -2e12]
  discount: 0.9
  sweeps: [1]
# From the reference; `grader generate` refreshes it until you edit it (84caae9c)
expected:
  checkpoints:
  - k: 1
    values: {pit: -2000000000000.0, out: 0.0}
