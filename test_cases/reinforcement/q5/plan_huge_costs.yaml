kind: learned_policy
about: Even the best action costs more than any number that might stand in for infinity.
corner: true
input:
  episodes:  # state, action, reward, next state
    - - [pit, climb, -3e12, out]
    - - [pit, dig, -2e12, out]
  discount: 0.5
# From the reference; `grader generate` refreshes it until you edit it (98b98765)
expected:
  q_values:
    pit: {climb: -3000000000000.0, dig: -2000000000000.0}
