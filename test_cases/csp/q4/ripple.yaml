about: A has just been set to 0, and that is felt at the far end.
corner: true
input:
  domains: {A: [0]}
  changed: [A]
world:
  domains: {A: [0, 1], B: [0, 1], C: [0, 1], D: [0, 1]}
  constraints:
    - [different, A, B]
    - [different, C, B]
    - [different, C, D]
# From the reference; `grader generate` refreshes it until you edit it (25d4ba41)
expected:
  narrowed:
    B: [1]
    C: [0]
    D: [1]
  budget: 40
