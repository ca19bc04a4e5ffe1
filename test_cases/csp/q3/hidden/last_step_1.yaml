# Made by `grader generate`, which will leave it alone once you edit it (56061122)
about: One step of a search on a random problem.
input:
  variable: B
  assignment: {D: 3, E: 4, B: 1}
  domains:
    A: [2]
    B: [1, 2, 4]
    C: [1, 2]
    E: [3, 4]
    F: [1, 2, 4]
world:
  domains:
    A: [1, 2, 3, 4]
    B: [1, 2, 3, 4]
    C: [1, 2, 3, 4]
    D: [1, 2, 3, 4]
    E: [1, 2, 3, 4]
    F: [1, 2, 3, 4]
  constraints:
  - [different, C, B]
  - [different, C, E]
  - [forbid, F, A, 1/1 3/4 4/2]
  - [forbid, A, D, 1/2 1/3 1/4 3/1 3/2 3/3 4/1 4/3]
  - [less, A, B]
  - [less, C, D]
  - [forbid, D, E, 3/1 3/2]
  - [different, D, F]
  - [forbid, B, 3]
  - [sum, B, D, F]
# From the reference; `grader generate` refreshes it until you edit it (363618c9)
expected:
  narrowed:
    A: []
