kind: q_iteration
about: Even the best action in the pit costs more than any number that might stand in for infinity.
corner: true
input:
  table:  # state, action, next state, probability, reward
    - [edge, jump, pit, 1, 0]
    - [pit, climb, out, 1, -3e12]
    - [pit, dig, out, 1, -2e12]
  discount: 0.5
  sweeps: [1, 2]
# From the reference; `grader generate` refreshes it until you edit it (557a5781)
expected:
  checkpoints:
  - k: 1
    q_values:
      edge: {jump: 0.0}
      pit: {climb: -3000000000000.0, dig: -2000000000000.0}
  - k: 2
    q_values:
      edge: {jump: -1000000000000.0}
      pit: {climb: -3000000000000.0, dig: -2000000000000.0}
