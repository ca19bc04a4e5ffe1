about: The only solution is all zeros, and 0 is a value like any other.
corner: true
world:
  domains: {A: [0, 1], B: [0, 1], C: [0, 1]}
  constraints:
    - [allow, A, B, 0/0]
    - [equal, B, C]
# From the reference; `grader generate` refreshes it until you edit it (2951d3ce)
expected: {solvable: true}
