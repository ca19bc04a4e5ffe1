about: For k = 1, the assignment to extend is the empty one.
corner: true
input:
  k: 1
world:
  domains: {A: [1, 2], B: [1, 2]}
  constraints:
    - [forbid, A, 1]
    - [forbid, B, 1 2]
# From the reference; `grader generate` refreshes it until you edit it (31d0c6a7)
expected: {consistent: false, witness: '{}, and then B'}
