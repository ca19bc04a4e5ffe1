kind: cutset
about: Each island has a cycle of its own.
world:
  domains:
    A: [1, 2, 3]
    B: [1, 2, 3]
    C: [1, 2, 3]
    D: [1, 2, 3]
    E: [1, 2, 3]
    F: [1, 2, 3]
    G: [1, 2, 3]
  constraints:
    - [different, A, B]
    - [different, B, C]
    - [different, C, A]
    - [different, D, E]
    - [different, E, F]
    - [different, F, D]
# From the reference; `grader generate` refreshes it until you edit it (e314772f)
expected:
  cycles:
  - [A, B, C]
  - [D, E, F]
