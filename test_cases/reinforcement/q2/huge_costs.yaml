about: Even the best action costs more than any number that might stand in for infinity.
corner: true
input:
  table:  # state, action, next state, probability, reward
    - [pit, climb, out, 1, -3e12]
    - [pit, dig, out, 1, -2e12]
  discount: 0.9
  values: {pit: 0, out: 0}
# From the reference; `grader generate` refreshes it until you edit it (98b98765)
expected:
  q_values:
    pit: {climb: -3000000000000.0, dig: -2000000000000.0}
