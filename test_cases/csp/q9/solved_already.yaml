kind: repair_walk
about: The start breaks nothing.
corner: true
input:
  start: {A: 1, B: 2}
  max_steps: 5
world:
  domains: {A: [1, 2], B: [1, 2]}
  constraints:
    - [different, A, B]
  moves: []
# From the reference; `grader generate` refreshes it until you edit it (ab398857)
expected:
  penalties: [0]
