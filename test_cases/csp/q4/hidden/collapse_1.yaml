# Made by `grader generate`, which will leave it alone once you edit it (3a1099ae)
about: A random problem.
world:
  domains:
    A: [1, 2, 3]
    B: [1, 2, 3]
    C: [1, 2, 3]
    D: [1, 2, 3]
    E: [1, 2, 3]
    F: [1, 2, 3]
  constraints:
  - [forbid, C, D, 1/3 3/3]
  - [different, C, F]
  - [forbid, E, A, 1/1 3/3]
  - [less, A, F]
  - [less, B, A]
  - [forbid, B, C, 1/2 2/2 3/2]
  - [different, D, A]
  - [different, C, E]
  - [different, A, C]
  - [less, B, D]
# From the reference; `grader generate` refreshes it until you edit it (bb71c6d3)
expected:
  narrowed:
    A: [2]
    B: [1]
    C: [1, 3]
    D: []
  budget: 1440
