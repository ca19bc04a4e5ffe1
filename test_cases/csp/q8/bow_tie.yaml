kind: cutset
about: Two triangles meet at C.
world:
  domains: {A: [1, 2, 3], B: [1, 2, 3], C: [1, 2, 3], D: [1, 2, 3], E: [1, 2, 3]}
  constraints:
    - [different, A, B]
    - [different, B, C]
    - [different, C, A]
    - [different, C, D]
    - [different, D, E]
    - [different, E, C]
# From the reference; `grader generate` refreshes it until you edit it (9f23d5af)
expected:
  cycles:
  - [A, B, C]
  - [C, D, E]
